//! What would make inlined code mean something else than its call.

use crate::Span;
use crate::diagnostic::wording::quote;
use crate::edit::EditErrorKind::{self, ChangesMeaning, InvalidArgument};
use crate::isa::{Effect, Operation};
use crate::modifier::Space;
use crate::resolve::{CallSite, Callee, Passed, VariableRef};
use crate::syntax::{Function, Instruction, StatementKind};

/// Why a call cannot be inlined.
pub(super) struct Obstacle {
    pub kind: EditErrorKind,
    pub reason: String,
    pub at: Option<Span>,
}

impl Obstacle {
    pub fn new(kind: EditErrorKind, reason: impl Into<String>) -> Self {
        Self { kind, reason: reason.into(), at: None }
    }

    pub fn at(self, span: Span) -> Self {
        Self { at: Some(span), ..self }
    }
}

/// The function that a call goes to, if a copy of its body would do the same.
pub(super) fn inlinable_callee(site: CallSite<'_>) -> Result<Function<'_>, Obstacle> {
    let Callee::Direct(callee) = site.callee() else {
        return Err(Obstacle::new(InvalidArgument, "the call goes through a pointer"));
    };
    let (name, signature) = (quote(callee.name()), callee.signature());
    if !callee.has_body() || callee.is_kernel() {
        return Err(Obstacle::new(
            InvalidArgument,
            format!("the module has no `.func` {name} with a body"),
        ));
    }
    let is_open = signature.params.last().is_some_and(|it| it.dimensions.first() == Some(&None));
    let missing = signature.params.len().checked_sub(site.arguments().count());
    if site.results().count() != signature.results.len()
        || missing.is_none_or(|missing| missing > usize::from(is_open))
        || signature.params.iter().chain(&signature.results).any(|it| it.count.is_some())
    {
        return Err(Obstacle::new(InvalidArgument, format!("the call does not match {name}")));
    }
    let is_unread = |it: &crate::syntax::Statement<'_>| match it.kind() {
        StatementKind::Instruction(instruction) => instruction.form().is_none(),
        kind => matches!(kind, StatementKind::Invalid(_)),
    };
    if let Some(unread) = callee.statements().find(is_unread) {
        let reason = format!("{name} has a statement that ptxkit does not know");
        return Err(Obstacle::new(InvalidArgument, reason).at(unread.span()));
    }
    let is_own = |space| matches!(space, Space::Reg | Space::Local | Space::Param);
    if let Some(it) = callee.variables().find(|it| !is_own(it.space) && !it.is_unsized_extern()) {
        let reason = format!(
            "all calls of {name} share {}, but each copy would have its own; it is declared",
            quote(it.name.as_str())
        );
        return Err(Obstacle::new(ChangesMeaning, reason).at(it.name.span()));
    }
    Ok(callee)
}

/// Refuses a `.param` variable whose carriers are not all that gives or takes its value at this call. Otherwise
/// it tells whether nothing else names the variable.
pub(super) fn check_carriers(
    call: Instruction<'_>,
    passed: &Passed<'_>,
    variable: VariableRef<'_>,
    is_result: bool,
) -> Result<bool, Obstacle> {
    let name = || quote(&passed.operand.to_string());
    let (before, after) = passed.operand.param_uses();
    let ((before, previous), (after, next)) = (up_to_call(before), up_to_call(after));
    let fills = |stores: &[Instruction<'_>]| {
        let stores = stores.iter().filter(|it| it.does(Operation::Store));
        let sizes = stores.flat_map(|it| it.accesses()).filter_map(|access| access.size);
        sizes.sum::<u64>() >= variable.variable.size()
    };
    let is_own = if is_result {
        let returns_it = |next: CallSite<'_>| {
            next.results().any(|it| it.operand.resolve() == passed.operand.resolve())
        };
        after.len() == passed.carriers.len() && next.is_none_or(returns_it)
    } else {
        (previous.is_none() || fills(&before))
            && (next.is_none() || fills(&after))
            && after.iter().all(|it| it.does(Operation::Store))
    };
    if !is_own {
        let reason = format!("the value of {} is also used outside this call", name());
        return Err(Obstacle::new(ChangesMeaning, reason));
    }
    let index = |it: &Instruction<'_>| it.statement().index();
    let indices = || passed.carriers.iter().map(index).chain([index(&call)]);
    let between = indices().min().unwrap_or(0)..indices().max().unwrap_or(0);
    let mut statements = between.filter_map(|index| call.statement().sibling(index));
    let branches = |it: Instruction<'_>| it.effects().contains(&Effect::Branch);
    if let Some(it) = statements.find(|it| it.is_label() || it.instruction().is_some_and(branches))
    {
        let reason =
            format!("between the call and an access to {} stands a label or a branch", name());
        return Err(Obstacle::new(ChangesMeaning, reason).at(it.span()));
    }
    Ok(previous.or(next).is_none() && before.len() + after.len() == passed.carriers.len())
}

/// Those before the first call among them, and that call.
fn up_to_call<'a>(
    uses: impl Iterator<Item = Instruction<'a>>,
) -> (Vec<Instruction<'a>>, Option<CallSite<'a>>) {
    let mut call = None;
    let others = uses.take_while(|it| {
        call = it.call_site();
        call.is_none()
    });
    (others.collect(), call)
}
