//! Branches, the ends of threads, and instructions that only bear on timing.

use ptxkit::inst::{BrxIdx, Inst};
use ptxkit::resolve::Resolved;
use ptxkit::syntax::Operand;

use super::{call, register_pool};
use crate::FailureKind;
use crate::code::{Op, Refusal, Role};
use crate::execute::Fault;
use crate::lanes::first_lane;
use crate::translate::{Builder, Translated};

/// The longest that `nanosleep` sleeps.
const MAX_SLEEP: u32 = 1_000_000;

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    match inst {
        Inst::Bra(it) => return Some(target(b, it.target).map(|block| b.emit(Op::Jump(block)))),
        Inst::BrxIdx(it) => return Some(switch(b, it)),
        Inst::Nanosleep(it) => return Some(sleep(b, it.duration)),
        Inst::Ret(_) => call::leave(b),
        Inst::Exit(_) => b.emit(Op::Exit),
        Inst::Trap(_) | Inst::Brkpt(_) => fail(b, "ends the launch"),
        Inst::Setmaxnreg(it) => return Some(register_pool::translate(b, it)),
        // A launch starts only when those before it are complete.
        Inst::Griddepcontrol(_) => {}
        // No profiler listens.
        Inst::Pmevent(_) | Inst::TraceMark(_) => {}
        _ => return None,
    }
    Some(Ok(()))
}

/// The basic block that a branch goes to.
pub fn target(b: &Builder<'_>, label: Operand<'_>) -> Translated<u32> {
    match label.resolve() {
        Resolved::Label(label) => Ok(b.scope.block_of(label)),
        _ => Err(Refusal::new("its target is no label")),
    }
}

/// Ends a basic block that nothing should leave by its end.
pub fn unreachable(b: &mut Builder<'_>) {
    fail(b, "returned from a function that is marked `.noreturn`");
}

fn fail(b: &mut Builder<'_>, predicate: &'static str) {
    b.effect(Role::Decides, move |context| {
        Err(Fault::new(FailureKind::Trap, first_lane(context.mask), predicate))
    });
}

fn switch(b: &mut Builder<'_>, it: &BrxIdx<'_>) -> Translated {
    let (table, index) = (b.scope.table(it.targets.symbol())?, b.slot(it.index, 32)?);
    b.emit(Op::Switch { index, table });
    Ok(())
}

fn sleep(b: &mut Builder<'_>, duration: Operand<'_>) -> Translated {
    let duration = b.slot(duration, 32)?;
    b.effect(Role::Decides, move |context| {
        let duration = duration.narrow(context.registers)[first_lane(context.mask)];
        context.block.clock += u64::from(duration.min(MAX_SLEEP));
        context.polls.saw(0, false);
        Ok(())
    });
    Ok(())
}
