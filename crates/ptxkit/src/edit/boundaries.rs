//! Code that runs once as a function starts, or once as it ends.

use std::fmt::Display;

use super::splice::Rank;
use super::{Edit, EditErrorKind};
use crate::Parser;
use crate::analysis::Cfg;
use crate::build::overwrites_guard;
use crate::isa::Effect;
use crate::syntax::{Function, Instruction, StatementKind};

impl<'a> Edit<'a> {
    /// Inserts code that runs once, before all else in a function. It stands after the opening
    /// declarations and before any label, so no branch leads back to it.
    ///
    /// ```
    /// let module = ptxkit::parse(".version 8.0 .target sm_80 .entry k() { SPIN: bra SPIN; }")?;
    /// let mut edit = module.edit();
    /// edit.insert_at_entry(module.function("k").unwrap(), "membar.gl;");
    /// assert!(edit.finish()?.source().text().ends_with("{ membar.gl; SPIN: bra SPIN; }"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn insert_at_entry(&mut self, function: Function<'a>, code: impl Display) {
        if !self.begin_in_body("insert_at_entry", function) {
            return;
        }
        let code = self.printed(code);
        let first = function.statements().find(|statement| {
            use StatementKind::{Directive, Function, Variables};
            !matches!(statement.kind(), Variables(_) | Directive(_) | Function(_))
        });
        let placed = match first {
            Some(first) => self.lines.before(first, &code),
            None => self.lines.last_in(function, &code),
        };
        self.add(Rank::Entry, placed);
    }

    /// Inserts code that runs once as a thread leaves a function: at each `ret` and `exit`, and at the
    /// closing brace if control can reach that. It does not run at a `trap`, nor when a callee ends the thread.
    ///
    /// At a guarded exit, only the threads that leave run it, and it must not write the guard. If it
    /// has labels or declarations, each copy gets a scope of its own.
    pub fn insert_at_exits(&mut self, function: Function<'a>, code: impl Display) {
        if !self.begin_in_body("insert_at_exits", function) {
            return;
        }
        let code = scoped(self.printed(code));
        for exit in function.instructions().filter(|&instruction| leaves(instruction)) {
            let code = match super::guards::guard(exit) {
                Some(guard) => {
                    if overwrites_guard(&format!("{code}\nret;"), guard.name) {
                        let reason =
                            format!("its code writes `{}`, which guards an exit", guard.name);
                        return self.refuse(EditErrorKind::ChangesMeaning, reason);
                    }
                    self.behind_branch(guard, &code)
                }
                _ => code.clone(),
            };
            self.add(Rank::Exit, self.lines.before(exit.statement(), &code));
        }
        if reaches_its_end(function) {
            self.add(Rank::Exit, self.lines.last_in(function, &code));
        }
    }
}

/// An exit that has a further effect aborts the kernel.
fn leaves(instruction: Instruction<'_>) -> bool {
    matches!(instruction.effects(), [Effect::Return | Effect::Exit])
}

fn reaches_its_end(function: Function<'_>) -> bool {
    Cfg::new(function).blocks().last().is_some_and(|block| {
        let last = block.instructions().next_back();
        block.returns() && !last.is_some_and(|last| leaves(last) && last.guard().is_none())
    })
}

fn scoped(code: String) -> String {
    let fragment = Parser::new().parse_fragment(code.as_str());
    let mut symbols = fragment.definitions().flat_map(Function::symbols);
    if symbols.any(|symbol| symbol.scope() == 0) { format!("{{\n{code}\n}}") } else { code }
}
