//! Edits that declare something new.

use foldhash::HashMap;
use std::fmt::Display;
use std::sync::OnceLock;

use super::files::FileTable;
use super::lines::Placed;
use super::names::{FreshNames, NameSet};
use super::splice::Rank;
use super::{Edit, EditErrorKind};
use crate::Module;
use crate::build::require_name;
use crate::diagnostic::wording::quote;
use crate::lex::token::{TokenKind, tokens_from};
use crate::modifier::{Space, Type};
use crate::syntax::{Directive, Function, Statement, StatementKind, SymbolKind, Variable};

/// What is worked out once for all declarations, when the first needs it.
#[derive(Default)]
pub(super) struct Declarations<'a> {
    fresh: Option<FreshNames>,
    header_end: OnceLock<Option<Statement<'a>>>,
    all_names: OnceLock<NameSet<'a>>,
    top_names: OnceLock<NameSet<'a>>,
    /// By the name of the function.
    local_names: HashMap<&'a str, NameSet<'a>>,
    signatures: OnceLock<HashMap<&'a str, Vec<Function<'a>>>>,
    added_params: HashMap<&'a str, usize>,
}

impl<'a> Declarations<'a> {
    /// Those of all the scopes of a function.
    pub fn local_names(&mut self, function: Function<'a>) -> &NameSet<'a> {
        self.local_names.entry(function.name()).or_insert_with(|| function.symbols().collect())
    }
}

impl<'a> Edit<'a> {
    /// Declares a register at the start of a function, and returns its name, which no scope has.
    ///
    /// ```
    /// use ptxkit::modifier::Type;
    ///
    /// let module = ptxkit::parse(".version 8.0 .target sm_80 .entry k() { ret; }")?;
    /// let ret = module.instructions().next().unwrap();
    /// let mut edit = module.edit();
    /// let time = edit.add_register(ret.function(), Type::U64);
    /// edit.insert_before(ret, format_args!("mov.u64 {time}, %clock64;"));
    /// assert_eq!(edit.finish()?.instructions().count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn add_register(&mut self, function: Function<'a>, ty: Type) -> String {
        let name = self.fresh_name('%');
        if self.begin_in_body("add_register", function) {
            let declaration = format!("{};", Variable::new(Space::Reg, ty, &name));
            self.add(Rank::Declaration, self.lines.first_in(function, &declaration));
        }
        name
    }

    /// Puts a label on a statement, and returns its name, which no scope has. A branch to it skips all
    /// that is inserted before the statement.
    #[must_use]
    pub fn add_label(&mut self, statement: impl Into<Statement<'a>>) -> String {
        let name = self.fresh_name('$');
        self.at_statement("add_label", statement.into(), |edit, statement| {
            edit.add(Rank::Label, edit.lines.before(statement, &format!("{name}:")));
        });
        name
    }

    /// Declares a variable right after the header. No scope may have its name yet.
    pub fn add_variable(&mut self, variable: &Variable) {
        self.calls.push("add_variable", None);
        self.require_free(variable, None);
        self.add_after_header(&format!("{variable};"));
    }

    /// Declares a variable at the start of a function. Neither the function nor the top level may have its name yet.
    pub fn add_local_variable(&mut self, function: Function<'a>, variable: &Variable) {
        if self.begin_in_body("add_local_variable", function) {
            self.require_free(variable, Some(function));
            self.add(Rank::Declaration, self.lines.first_in(function, &format!("{variable};")));
        }
    }

    /// Adds a last parameter to a kernel or function, and to its prototypes. Calls of it are yours to change,
    /// unless you use [`add_param_to_call_tree`](Self::add_param_to_call_tree).
    /// Neither the function nor the top level may have the name yet.
    pub fn add_param(&mut self, function: Function<'a>, parameter: &Variable) {
        if self.begin("add_param", Some(function.module()), function.span()) {
            self.extend_signatures(function, parameter);
        }
    }

    pub(super) fn extend_signatures(&mut self, function: Function<'a>, parameter: &Variable) {
        let by_name = self.declarations.signatures.get_or_init(|| signatures(self.module));
        let Some(declared) = by_name.get(function.name()).cloned() else {
            return self.refuse(EditErrorKind::InvalidArgument, "a fragment has no parameters");
        };
        self.require_free(
            parameter,
            declared.iter().copied().find(|declared| declared.has_body()).or(Some(function)),
        );
        let added = self.declarations.added_params.entry(function.name()).or_default();
        let is_first_added = std::mem::replace(added, *added + 1) == 0;
        for function in declared {
            let name_end = function.signature().name.span().end();
            self.append_parameter(function.params(), name_end, parameter, is_first_added);
        }
    }

    /// Adds a kernel, a function or a prototype, as text or as a [`FunctionBuilder`](crate::build::FunctionBuilder).
    ///
    /// A definition goes to the end of the module, where it sees every name. A prototype goes right after the
    /// header, and a new `.func` gets one there, so that any code can call it.
    ///
    /// A [`Function`] of any module keeps its source lines: its files are added, and its `.loc`s are renumbered.
    /// Text must bring the `.file`s of its `.loc`s, or else those are dropped.
    pub fn add_function(&mut self, function: impl Display) {
        self.calls.push("add_function", None);
        let code = self.printed(format_args!("{function:#}"));
        let parsed = crate::Parser::new().parse(code.as_str());
        if parsed.definitions().next().is_none() {
            return self.add_after_header(&code);
        }
        if parsed.syntax_errors().is_empty() {
            for function in parsed.functions() {
                self.add_after_header(&format!("{};", function.signature()));
            }
        }
        let code = self.files.get_or_insert_with(|| FileTable::of(self.module)).adopt(&parsed);
        self.add(Rank::Label, self.lines.last(&code));
    }

    pub(super) fn fresh_name(&mut self, sigil: char) -> String {
        let source = self.module.source().bytes();
        self.declarations.fresh.get_or_insert_with(|| FreshNames::new(source)).next(sigil)
    }

    pub(super) fn begin_in_body(&mut self, method: &'static str, function: Function<'a>) -> bool {
        let is_here = self.begin(method, Some(function.module()), function.span());
        if !function.has_body() {
            self.refuse(EditErrorKind::InvalidArgument, "a prototype has no body");
        }
        is_here && function.has_body()
    }

    pub(super) fn add_after_header(&mut self, code: &str) {
        let is_header = |statement: &Statement<'_>| {
            use Directive::{AddressSize, Target, Version};
            matches!(
                statement.kind(),
                StatementKind::Directive(Version(_) | Target(_) | AddressSize(_))
            )
        };
        let last =
            self.declarations.header_end.get_or_init(|| self.module.statements().rfind(is_header));
        let placed =
            last.map_or_else(|| self.lines.first(code), |last| self.lines.after(last, code));
        self.add(Rank::Declaration, placed);
    }

    /// A name that some scope has would hide, or be hidden by, the new one.
    fn require_free(&mut self, variable: &Variable, function: Option<Function<'a>>) {
        let (name, count, module) = (variable.name.as_str(), variable.count, self.module);
        if let Err(reason) = require_name(name) {
            return self.refuse(EditErrorKind::InvalidArgument, reason);
        }
        let known = &mut self.declarations;
        let is_declared = match function {
            None => known.all_names.get_or_init(|| module.all_symbols().collect()).has(name, count),
            Some(function) => {
                known.local_names(function).has(name, count)
                    || known.top_names.get_or_init(|| module.symbols().collect()).has(name, count)
            }
        };
        if is_declared || ptxkit_isa::special_register(name).is_some() {
            self.refuse(EditErrorKind::NameConflict, format!("the name {} is taken", quote(name)));
        }
    }

    /// `name_end` is where the list of `params` would start if it is not written.
    pub(super) fn append_parameter(
        &mut self,
        params: &[Variable],
        name_end: usize,
        parameter: &Variable,
        is_first_added: bool,
    ) {
        if let Some(last) = params.last() {
            let separator = self.lines.separator_like(last.span().start());
            return self.add(
                Rank::After,
                Placed::at(last.span().end(), format!("{separator}{parameter}")),
            );
        }
        let text = self.module.source().text();
        let open = tokens_from(text, name_end)
            .find(|token| !matches!(token.kind, TokenKind::Comment | TokenKind::Line))
            .filter(|token| &text[token.span.range()] == "(");
        let offset = open.map_or(name_end, |open| open.span.end());
        if open.is_none() && is_first_added {
            self.add(Rank::Declaration, Placed::at(offset, "(".to_owned()));
            self.add(Rank::Before, Placed::at(offset, ")".to_owned()));
        }
        let separator = if is_first_added { "" } else { ", " };
        self.add(Rank::Declaration, Placed::at(offset, format!("{separator}{parameter}")));
    }
}

/// The definition and the prototypes of each function, by its name.
fn signatures(module: &Module) -> HashMap<&str, Vec<Function<'_>>> {
    let mut by_name = HashMap::<_, Vec<_>>::default();
    for symbol in module.all_symbols() {
        if let SymbolKind::Function(function) = symbol.kind() {
            by_name.entry(function.name()).or_default().push(function);
        }
    }
    by_name
}
