//! Copies the statements of a body under fresh names.

use std::fmt::{self, Display};

use super::Edit;
use super::lines::Placed;
use super::splice::spliced;
use crate::syntax::{
    Directive, Function, Instruction, Operand, Statement, StatementKind, Symbol, SymbolKind,
};

/// Deeper scopes are indented no further, so that the text grows no faster than the body.
const MAX_INDENT: usize = 8;

/// What [`Edit::clone_body`] gives. It displays as statements in a scope of their own.
#[derive(Debug, Clone)]
pub struct BodyCopy {
    text: String,
    names: Renaming,
}

impl BodyCopy {
    /// What a register, variable or label of the body is called in the copy.
    pub fn name(&self, old: &str) -> String {
        self.names.name(old)
    }
}

impl Display for BodyCopy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl<'a> Edit<'a> {
    /// A copy of a function's body, to insert anywhere. The registers, variables and labels that the body
    /// declares get names that no scope has. Parameters, results and `ret` stay as they are, and comments are left out.
    ///
    /// `map` may replace operands first, as in [`Instruction::map_operands`].
    ///
    /// ```
    /// let module = ptxkit::parse(
    ///     ".version 8.0 .target sm_80
    ///      .func wait(.reg .b32 time) { .reg .b32 r; add.u32 r, time, 1; nanosleep.u32 r; }
    ///      .entry k() { ret; }",
    /// )?;
    /// let mut edit = module.edit();
    /// let wait = module.function("wait").unwrap();
    /// let time = module.symbol_of(&wait.params()[0]);
    /// let copy = edit.clone_body(wait, |operand| (operand.symbol() == time).then_some(99));
    /// edit.insert_at_entry(module.function("k").unwrap(), &copy);
    /// let sum = format!("add.u32 {}, 99, 1;", copy.name("r"));
    /// assert!(edit.finish()?.source().text().contains(&sum));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn clone_body<T: Display>(
        &mut self,
        function: Function<'a>,
        mut map: impl FnMut(Operand<'a>) -> Option<T>,
    ) -> BodyCopy {
        let names = Renaming::new(&self.fresh_name('$'), false);
        self.begin_in_body("clone_body", function);
        let statements = names.copy(function, |instruction| {
            names.instruction(instruction, |operand| self.printed_operand(map(operand)?))
        });
        BodyCopy { text: format!("{{\n{statements}}}"), names }
    }
}

/// Puts a fresh word before each name of a body. A range such as `%r<8>` or `L<3>` thus keeps its
/// members, and nested scopes hide what they hid.
#[derive(Debug, Clone)]
pub(super) struct Renaming {
    word: String,
    includes_params: bool,
}

impl Renaming {
    /// `fresh` is a name that no scope has, nor has as the start of one.
    pub fn new(fresh: &str, includes_params: bool) -> Self {
        Self { word: fresh[1..].to_owned(), includes_params }
    }

    pub fn name(&self, old: &str) -> String {
        match old.strip_prefix('%') {
            Some(rest) => format!("%{}_{rest}", self.word),
            None => format!("${}_{old}", self.word),
        }
    }

    /// A prototype or an `.extern` variable stands for something outside the body.
    pub fn applies_to(&self, symbol: Symbol<'_>) -> bool {
        symbol.function().is_some()
            && match symbol.kind() {
                SymbolKind::Param(_) | SymbolKind::Result(_) => self.includes_params,
                SymbolKind::Variable(variable) => variable.linkage.is_none(),
                SymbolKind::Function(_) => false,
                SymbolKind::Label(_) | SymbolKind::List(_) => true,
            }
    }

    /// Its text, with the operands that `map` leaves alone renamed.
    pub fn instruction<'a>(
        &self,
        instruction: Instruction<'a>,
        mut map: impl FnMut(Operand<'a>) -> Option<String>,
    ) -> String {
        instruction.map_operands(|operand| {
            map(operand).or_else(|| {
                let symbol = operand.symbol().filter(|_| operand.parts().next().is_none())?;
                self.applies_to(symbol).then(|| self.name(operand.written()))
            })
        })
    }

    /// The statements of a body, each on its own indented lines.
    pub fn copy<'a>(
        &self,
        function: Function<'a>,
        mut instruction: impl FnMut(Instruction<'a>) -> String,
    ) -> String {
        let (mut text, mut depth) = (String::new(), 1_usize);
        for statement in function.statements() {
            let kind = statement.kind();
            depth = depth.saturating_sub(usize::from(matches!(kind, StatementKind::Close)));
            let code = match kind {
                StatementKind::Instruction(it) => instruction(it),
                _ => self.declaration(statement),
            };
            let levels = if statement.is_label() { 0 } else { depth.min(MAX_INDENT) };
            // Only a directive can have a string, whose lines must stay as they are.
            let lines = match kind {
                StatementKind::Directive(Directive::Pragma(_)) => vec![&*code],
                _ => code.lines().map(str::trim).collect(),
            };
            for line in lines {
                text.extend([&"    ".repeat(levels), line, "\n"]);
            }
            depth += usize::from(matches!(kind, StatementKind::Open));
        }
        text
    }

    /// Any statement but an instruction.
    fn declaration(&self, statement: Statement<'_>) -> String {
        let declared = statement.symbols().map(|symbol| (symbol.span(), symbol));
        let used = statement.names().filter_map(|name| Some((name.span(), name.symbol()?)));
        let renamed = declared.chain(used).filter(|&(_, symbol)| self.applies_to(symbol));
        let mut spans: Vec<_> = renamed.map(|(span, _)| span).collect();
        if let StatementKind::Directive(Directive::BranchTargets(list)) = statement.kind() {
            spans.extend(list.targets.iter().map(|target| target.label.span()));
        }
        spans.sort_unstable();
        spans.dedup();
        let source = statement.module().source().text();
        let change = |span: crate::Span| Placed { span, text: self.name(&source[span.range()]) };
        spliced(statement, &spans.into_iter().map(change).collect::<Vec<_>>())
    }
}
