//! Instructions under a guard.

use std::fmt::{self, Display};

use crate::Parser;
use crate::isa::Role;
use crate::syntax::{Function, Instruction, Operand, StatementKind};

/// Code that displays with a guard on each of its instructions that has none.
///
/// ```
/// use ptxkit::build::Guarded;
///
/// assert_eq!(Guarded::new("!%p1", "ret;").to_string(), "@!%p1 ret;");
///
/// let module = ptxkit::parse_fragment("@%p2 ld.u32 %0, [%1];")?;
/// let load = module.instructions().next().unwrap();
/// assert_eq!(Guarded::like(load, "membar.gl; exit;").to_string(), "@%p2 membar.gl; @%p2 exit;");
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct Guarded<'a, T> {
    guard: Option<Operand<'a>>,
    code: T,
}

impl<'a, T: Display> Guarded<'a, T> {
    /// `code` under a predicate register, which may have a `!` before it.
    pub fn new(guard: impl Into<Operand<'a>>, code: T) -> Self {
        Self { guard: Some(guard.into()), code }
    }

    /// `code` under the guard of `instruction`, or as it is if that has none.
    pub fn like(instruction: Instruction<'a>, code: T) -> Self {
        Self { guard: instruction.guard(), code }
    }
}

impl<T: Display> Display for Guarded<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(guard) = self.guard else { return self.code.fmt(f) };
        let fragment = Parser::new().parse_fragment(self.code.to_string());
        let (text, mut written) = (fragment.source().text(), 0);
        for statement in fragment.definitions().flat_map(Function::statements) {
            let needs_guard = match statement.kind() {
                StatementKind::Instruction(instruction) => instruction.guard().is_none(),
                kind => matches!(kind, StatementKind::Invalid(_)),
            };
            if needs_guard {
                let start = statement.span().start();
                write!(f, "{}@{guard} ", &text[std::mem::replace(&mut written, start)..start])?;
            }
        }
        f.write_str(&text[written..])
    }
}

/// Whether `code` may write the predicate `name` before an instruction that has no guard of its own.
pub(crate) fn overwrites_guard(code: &str, name: &str) -> bool {
    if !code.contains(name) {
        return false;
    }
    let fragment = Parser::new().parse_fragment(code);
    let writes = |instruction: &Instruction<'_>| {
        let mut written = instruction.named_operands().filter(|it| it.role != Role::Read);
        written.any(|it| it.operand.names().any(|written| written.as_str() == name))
    };
    let Some(writer) = fragment.instructions().find(writes) else { return false };
    // A branch back to a label can run an earlier instruction again.
    let mut statements = fragment.definitions().flat_map(Function::statements);
    let label = statements.find(|it| matches!(it.kind(), StatementKind::Label(_)));
    let from = label.map_or(usize::MAX, |label| label.span().end()).min(writer.span().end());
    fragment.instructions().any(|later| later.span().start() >= from && later.guard().is_none())
}
