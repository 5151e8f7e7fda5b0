//! What inlining needs to know of the code around a call.

use super::obstacle::Obstacle;
use crate::diagnostic::wording::quote;
use crate::edit::EditErrorKind::ChangesMeaning;
use crate::isa::{Effect, Operation};
use crate::resolve::{CallSite, Passed, VariableRef};
use crate::syntax::{Directive, Function, Instruction, Statement, StatementKind};

/// It is worked out once for all the calls of a function.
pub(super) struct Caller<'a> {
    locs: Vec<Statement<'a>>,
    /// Its labels and branches.
    joints: Vec<Statement<'a>>,
}

impl<'a> Caller<'a> {
    pub fn new(function: Function<'a>) -> Self {
        let is_loc =
            |it: &Statement<'_>| matches!(it.kind(), StatementKind::Directive(Directive::Loc(_)));
        let branches = |it: Instruction<'_>| it.effects().contains(&Effect::Branch);
        let is_joint = |it: &Statement<'_>| it.is_label() || it.instruction().is_some_and(branches);
        Self {
            locs: function.declarations().filter(is_loc).collect(),
            joints: function.statements().filter(is_joint).collect(),
        }
    }

    /// The `.loc` that the code after a call is under.
    pub fn loc_of(&self, call: Instruction<'_>) -> Option<Statement<'a>> {
        self.locs[..self.locs.partition_point(|loc| loc.span() < call.span())].last().copied()
    }

    /// Refuses a `.param` variable whose carriers are not all that gives or takes its value at this call. Otherwise
    /// it tells whether nothing else names the variable.
    pub fn check_carriers(
        &self,
        call: Instruction<'_>,
        passed: &Passed<'_>,
        variable: VariableRef<'_>,
        is_result: bool,
    ) -> Result<bool, Obstacle> {
        let name = || quote(&passed.operand.to_string());
        let (before, after) = passed.operand.param_uses();
        let ((before, previous), (after, next)) = (up_to_call(before), up_to_call(after));
        let is_store = |it: &Instruction<'_>| it.does(Operation::Store);
        let fills = |uses: &[Instruction<'_>]| {
            let sizes = uses
                .iter()
                .filter(|it| is_store(it))
                .flat_map(|it| it.accesses())
                .filter_map(|access| access.size);
            sizes.sum::<u64>() >= variable.variable.size()
        };
        let is_own = if is_result {
            let returns_it = |next: CallSite<'_>| {
                next.results().any(|it| it.operand.resolve() == passed.operand.resolve())
            };
            after.len() == passed.carriers.len()
                && next.is_none_or(returns_it)
                && !before.iter().any(is_store)
        } else {
            (previous.is_none() || fills(&before))
                && (next.is_none() || fills(&after))
                && after.iter().chain(&before[..passed.carriers.len()]).all(is_store)
        };
        if !is_own {
            let reason = format!("the value of {} is also used outside this call", name());
            return Err(Obstacle::new(ChangesMeaning, reason));
        }
        let index = |it: &Instruction<'_>| it.statement().index();
        let indices = || passed.carriers.iter().map(index).chain([index(&call)]);
        let between = indices().min().unwrap_or(0)..indices().max().unwrap_or(0);
        let first = self.joints.get(self.joints.partition_point(|it| it.index() < between.start));
        if let Some(it) = first.filter(|it| between.contains(&it.index())) {
            let reason =
                format!("between the call and an access to {} stands a label or a branch", name());
            return Err(Obstacle::new(ChangesMeaning, reason).at(it.span()));
        }
        Ok(previous.or(next).is_none() && before.len() + after.len() == passed.carriers.len())
    }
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
