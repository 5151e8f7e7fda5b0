//! New code that must run only where the guard of an instruction holds.

use super::{Edit, EditErrorKind};
use crate::Parser;
use crate::build::{Guarded, overwrites_guard};
use crate::syntax::{Instruction, Name, OperandKind};

pub(super) fn guard(instruction: Instruction<'_>) -> Option<Name<'_>> {
    match instruction.guard()?.kind() {
        OperandKind::Name(name) => Some(name),
        _ => None,
    }
}

impl Edit<'_> {
    /// The code that replaces `old`.
    pub(super) fn under_guard(&mut self, old: Instruction<'_>, code: String) -> String {
        let Some(outer) = guard(old) else { return code };
        let fragment = code.contains('@').then(|| Parser::new().parse_fragment(code.as_str()));
        let own: Vec<_> =
            fragment.iter().flat_map(|it| it.instructions()).filter_map(guard).collect();
        let name = outer.name;
        if overwrites_guard(&code, name) {
            let reason = format!("its code writes `{name}`, which also guards what follows");
            self.refuse(EditErrorKind::ChangesMeaning, reason);
        } else if own.iter().any(|it| it.name == name && it.inverted != outer.inverted) {
            let reason =
                format!("its code has the opposite of the guard `{name}`, so it could never run");
            self.refuse(EditErrorKind::ChangesMeaning, reason);
        }
        match own.iter().all(|it| it.name == name) {
            true => Guarded::like(old, &code).to_string(),
            false => self.behind_branch(outer, &code),
        }
    }

    /// `code`, with a branch around it for the threads in which `guard` does not hold.
    pub(super) fn behind_branch(&mut self, guard: Name<'_>, code: &str) -> String {
        let (skip, not) = (self.fresh_name('$'), if guard.inverted { "" } else { "!" });
        format!("@{not}{} bra {skip};\n{code}\n{skip}:", guard.name)
    }
}
