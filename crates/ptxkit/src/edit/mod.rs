//! Lossless editing: every byte that no edit touches stays as it is.
//!
//! [`Module::edit`] starts an [`Edit`], whose methods collect changes. [`Edit::finish`] splices them
//! into the text, then parses and checks the result. New code is anything printable: a typed struct
//! from [`inst`](crate::inst), or text.
//!
//! ```
//! let module = ptxkit::parse(".version 8.0 .target sm_80 .entry k() { ret; /* kept */ }")?;
//! let mut edit = module.edit();
//! for instruction in module.instructions() {
//!     edit.insert_before(instruction, "membar.gl;");
//! }
//! assert!(edit.finish()?.source().text().ends_with("{ membar.gl; ret; /* kept */ }"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boundaries;
mod call_tree;
mod clone;
mod declare;
mod error;
pub(crate) mod files;
mod guards;
mod header;
mod inline;
mod lines;
pub(crate) mod modifiers;
mod names;
mod operands;
mod rename;
mod splice;
mod verify;

use std::fmt::{self, Display};

pub use clone::BodyCopy;
pub use error::{EditError, EditErrorKind};

use crate::lex::token::{TokenKind, tokens};

use crate::syntax::{Statement, StatementKind};
use crate::{Module, Parser, Span};
use declare::Declarations;
use error::{Calls, Refusal};
use lines::{Lines, Placed};
use rename::Renames;
use splice::{Rank, Spliced, Splices};

/// Changes to a module, which take effect together in [`finish`](Self::finish).
///
/// Each call of a method that changes something is one edit, numbered from 0. None of them fails:
/// `finish` reports the edit at fault. Text inserted at the same place keeps the order of the calls.
#[must_use = "nothing changes until `finish` is called"]
pub struct Edit<'a> {
    module: &'a Module,
    lines: Lines<'a>,
    calls: Calls,
    splices: Splices,
    declarations: Declarations<'a>,
    renames: Renames<'a>,
    inlining: inline::Inlining<'a>,
    files: Option<files::FileTable>,
    /// The calls and call prototypes whose lists have grown.
    extended: foldhash::HashSet<Span>,
    /// The last edit of `.version` or `.target`.
    header_edit: Option<usize>,
    /// The first edit that was wrong in itself.
    refusal: Option<Refusal>,
}

impl Module {
    /// Starts a set of changes. The module itself never changes; see [`edit`](crate::edit).
    pub fn edit(&self) -> Edit<'_> {
        Edit {
            module: self,
            lines: Lines::new(self.source()),
            calls: Calls::default(),
            splices: Splices::default(),
            declarations: Declarations::default(),
            renames: Renames::default(),
            inlining: inline::Inlining::default(),
            files: None,
            extended: foldhash::HashSet::default(),
            header_edit: None,
            refusal: None,
        }
    }
}

impl<'a> Edit<'a> {
    /// Inserts statements before a statement. A branch to a label skips what is inserted before the label.
    pub fn insert_before(&mut self, statement: impl Into<Statement<'a>>, code: impl Display) {
        self.at_statement("insert_before", statement.into(), |edit, statement| {
            let code = edit.printed(code);
            edit.add(Rank::Before, edit.lines.before(statement, &code));
        });
    }

    /// Inserts statements after a statement, and after the comment that ends its line.
    pub fn insert_after(&mut self, statement: impl Into<Statement<'a>>, code: impl Display) {
        self.at_statement("insert_after", statement.into(), |edit, statement| {
            let code = edit.printed(code);
            edit.add(Rank::After, edit.lines.after(statement, &code));
        });
    }

    /// Replaces a statement with any number of statements.
    ///
    /// The new code runs only under the guard of a replaced instruction. That goes to each new instruction,
    /// or if one has another guard of its own, a branch leads around them all. To drop or invert a guard,
    /// [`remove`](Self::remove) the instruction and insert another. The edit is refused if one new
    /// instruction could change the predicate before a later one is guarded by it.
    ///
    /// ```
    /// use ptxkit::inst::Inst;
    /// use ptxkit::modifier::Scope;
    ///
    /// let module = ptxkit::parse_fragment("@%p atom.add.u32 %0, [%1], 1;")?;
    /// let mut edit = module.edit();
    /// for instruction in module.instructions() {
    ///     if let Inst::Atom(mut atom) = instruction.decode() {
    ///         atom.scope = Some(Scope::Sys);
    ///         edit.replace(instruction, atom);
    ///     }
    /// }
    /// assert_eq!(edit.finish()?.source().text(), "@%p atom.sys.add.u32 %0, [%1], 1;");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replace(&mut self, statement: impl Into<Statement<'a>>, code: impl Display) {
        self.at_statement("replace", statement.into(), |edit, statement| {
            let code = match statement.kind() {
                StatementKind::Instruction(old) => {
                    let code = edit.printed(code);
                    edit.under_guard(old, code)
                }
                _ => edit.printed(code),
            };
            edit.add(Rank::Replacement, edit.lines.instead_of(statement, &code));
        });
    }

    /// Removes a statement, with its line if nothing else stands there.
    pub fn remove(&mut self, statement: impl Into<Statement<'a>>) {
        self.at_statement("remove", statement.into(), Self::delete);
    }

    fn delete(&mut self, statement: Statement<'a>) {
        let span = self.lines.with_its_line(statement.span());
        self.add(Rank::Replacement, Placed { span, text: String::new() });
    }

    /// Applies the edits, and returns the new module.
    ///
    /// # Errors
    ///
    /// If an edit has a bad argument, if edits overlap, if the result has an error that the module did not
    /// have, or if it would silently mean something else. A module with more than
    /// [`MAX_DIAGNOSTICS`](crate::limits::MAX_DIAGNOSTICS) errors takes only edits that leave it with none.
    pub fn finish(mut self) -> Result<Module, EditError> {
        self.apply().map_err(|refusal| self.calls.explain(refusal, self.module.source()))
    }

    fn apply(&mut self) -> Result<Module, Refusal> {
        self.refusal.take().map_or(Ok(()), Err)?;
        let renamed = self.renames.expand(self.module, &mut self.splices)?;
        self.splices.sort()?;
        let (result, spliced) = self.result_of(self.calls.len());
        if result.syntax_errors().len() <= self.module.syntax_errors().len() {
            self.renames.verify(&renamed, &result, &spliced)?;
        }
        let result = verify::verify(self, result, &spliced)?;
        match self.header_edit.map(|edit| (edit, header::changes_of_meaning(self.module, &result)))
        {
            Some((edit, changes)) if !changes.is_empty() => {
                Err(Refusal::changes_meaning(edit, result, changes))
            }
            _ => Ok(result),
        }
    }

    /// The module with only the first `count` edits.
    fn result_of(&self, count: usize) -> (Module, Spliced) {
        let (bytes, spliced) = self.splices.apply(self.module.source().bytes(), count);
        let parser = Parser::new().jobs(self.module.jobs);
        (
            if self.module.is_fragment {
                parser.parse_fragment(bytes)
            } else {
                parser.parse(bytes)
            },
            spliced,
        )
    }

    /// Numbers a new edit, and returns whether its subject is part of the module.
    fn begin(&mut self, method: &'static str, home: Option<&Module>, span: Span) -> bool {
        let is_here = home.is_some_and(|home| std::ptr::eq(home, self.module));
        self.calls.push(method, is_here.then_some(span));
        if !is_here {
            self.refuse(EditErrorKind::InvalidArgument, "its subject is not part of this module");
        }
        is_here
    }

    fn at_statement(
        &mut self,
        method: &'static str,
        statement: Statement<'a>,
        change: impl FnOnce(&mut Self, Statement<'a>),
    ) {
        if self.begin(method, Some(statement.module()), statement.span()) {
            change(self, statement);
        }
    }

    fn add(&mut self, rank: Rank, placed: Placed) {
        self.splices.push(self.calls.len() - 1, rank, placed.span, &placed.text);
    }

    fn refuse(&mut self, kind: EditErrorKind, reason: impl Into<String>) {
        self.refuse_at(kind, reason, None);
    }

    /// `place` ends the reason.
    fn refuse_at(&mut self, kind: EditErrorKind, reason: impl Into<String>, place: Option<Span>) {
        let mut refusal = Refusal::new(self.calls.len() - 1, kind, reason);
        if let Some(place) = place {
            refusal = refusal.at(place.start());
        }
        self.refusal.get_or_insert(refusal);
    }

    /// An open comment or string would swallow the code after it, and the result might still check.
    fn printed(&mut self, code: impl Display) -> String {
        let text = code.to_string();
        let last = text.contains(['"', '*']).then(|| tokens(&text).last()).flatten();
        if last.is_some_and(|last| {
            last.kind == TokenKind::Invalid && text[last.span.range()].starts_with(['"', '/'])
        }) {
            self.refuse(
                EditErrorKind::InvalidArgument,
                "its text ends inside a comment or a string",
            );
        }
        text
    }
}

impl fmt::Debug for Edit<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Edit").field("edits", &self.calls.len()).finish_non_exhaustive()
    }
}
