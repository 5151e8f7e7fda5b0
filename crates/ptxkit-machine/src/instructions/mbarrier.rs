//! The instructions of mbarriers.

use ptxkit::inst::Inst;
use ptxkit::modifier::{MbarrierLayout, Space};
use ptxkit::syntax::Operand;
use smallvec::SmallVec;

use super::address::operand_address;
use super::cluster::Targets;
use super::ordering::semantics;
use crate::code::{Await, Op, Role};
use crate::execute::{
    Access, Address, Context, Fault, Mbarrier, MbarrierAction as Action, Reach, WAIT_STEPS,
};
use crate::lanes::{Mask, first_lane, lanes};
use crate::race::{Gate, Ordering, Scope, Semantics};
use crate::sanitize::Transfer;
use crate::translate::{Builder, Place, Translated};

#[derive(Default)]
struct Operands<'a> {
    operand: Option<Operand<'a>>,
    result: Option<Operand<'a>>,
    blocks: Option<Operand<'a>>,
    semantics: Semantics,
}

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    let (is_new, none) = (|layout| layout == MbarrierLayout::V1, Operands::default());
    macro_rules! arrive {
        ($it:ident, $drops:expr) => {{
            let (expects, may_complete) = ($it.expect_tx, !$it.no_complete);
            let operands = Operands {
                operand: $it.tx_count.or($it.count),
                result: Some($it.state),
                blocks: $it.cta_mask,
                semantics: semantics($it.sem_or_default()),
            };
            emit(
                b,
                Action::Arrive { expects, drops: $drops, may_complete },
                $it.mbar,
                $it.space,
                operands,
            )
        }};
    }
    macro_rules! transact {
        ($it:ident, $sign:expr) => {{
            let operands = Operands { operand: Some($it.tx_count), blocks: $it.cta_mask, ..none };
            emit(b, Action::Transact($sign), $it.mbar, $it.space, operands)
        }};
    }
    // Only copies that are refused make reports. With none, the conditional phase follows the primary one.
    macro_rules! test {
        ($it:ident) => {{
            let operands = Operands {
                operand: $it.phase_parity.or($it.state),
                result: Some($it.wait_complete),
                semantics: semantics($it.sem_or_default()),
                ..none
            };
            let mut report = $it.report_predicate.into_iter().chain($it.report_value);
            emit(b, Action::Test { by_parity: $it.parity }, $it.mbar, $it.space, operands)
                .and_then(|()| report.try_for_each(|part| b.assign(part, Place::constant(0))))
        }};
    }
    Some(match inst {
        Inst::MbarrierInit(it) => {
            let action = Action::Init { is_new_layout: is_new(it.layout_or_default()) };
            emit(b, action, it.mbar, it.space, Operands { operand: Some(it.count), ..none })
        }
        Inst::MbarrierInval(it) => emit(b, Action::Invalidate, it.mbar, it.space, none),
        Inst::MbarrierExpectTx(it) => transact!(it, 1),
        Inst::MbarrierCompleteTx(it) => transact!(it, -1),
        Inst::MbarrierArrive(it) => arrive!(it, false),
        Inst::MbarrierArriveDrop(it) => arrive!(it, true),
        Inst::MbarrierTestWait(it) => test!(it),
        Inst::MbarrierTryWait(it) => test!(it),
        Inst::MbarrierPendingCount(it) => pending_count(b, it.count, it.state),
        Inst::MbarrierCheckLayout(it) => {
            let action = Action::HasLayout { is_new_layout: is_new(it.layout) };
            emit(b, action, it.mbar, it.space, Operands { result: Some(it.p), ..none })
        }
        _ => return None,
    })
}

/// To the check for races, setting one up is a store, and any other use is a strong load.
pub fn transfer(address: Address, action: Action) -> Transfer {
    let writes = matches!(action, Action::Init { .. } | Action::Invalidate);
    let may_be_remote = matches!(action, Action::Arrive { .. } | Action::Transact(_));
    let reach = if may_be_remote { address.reach.in_shared() } else { Reach::Block };
    let scope = (!writes).then_some(Scope::Device);
    let ordering = Ordering { scope, is_mbarrier: true, ..Ordering::default() };
    Transfer::new(address, Access::new(8, writes, reach), ordering)
}

fn emit(
    b: &mut Builder<'_>,
    action: Action,
    mbarrier: Operand<'_>,
    space: Option<Space>,
    it: Operands<'_>,
) -> Translated {
    let transfer = transfer(operand_address(b, mbarrier, space)?, action);
    // What must come before the end of one is known in a plane of its own.
    b.features.is_asynchronous |= matches!(action, Action::Invalidate);
    b.features.counts_warps = true;
    if transfer.access.writes {
        give_way(b, transfer.address);
    }
    let operand = it.operand.map_or(Ok(Place::constant(1)), |operand| b.source(operand))?;
    let (result, targets) = (b.optional_destination(it.result)?, Targets::new(b, it.blocks)?);
    let (operand, result, semantics) = (b.readable(operand), b.writable(result), it.semantics);
    let is_test = matches!(action, Action::Test { .. });
    b.located_effect(Role::Decides, move |context| {
        let Transfer { address, access, .. } = &transfer;
        let polled = context.polls.address;
        if !is_test {
            context.check_lanes(&transfer, context.mask)?;
        }
        let (mut steps, mut last) = (SmallVec::<[Step; 1]>::new(), None);
        for lane in lanes(context.mask) {
            let given =
                (address.of_lane(context.registers, lane), operand.get(context.registers, lane));
            // Whole warps wait for one phase.
            if let Some((_, value)) = last.filter(|(before, _)| is_test && *before == given) {
                result.set(context.registers, lane, value);
                steps.last_mut().into_iter().for_each(|it| it.lanes |= (value as Mask) << lane);
                continue;
            }
            let place = context.mbarrier_place(lane, given.0, access.reach)?;
            if access.writes {
                context.block.complete_prompt(context.worker, place)?;
            }
            for place in targets.places(context, lane, place)? {
                let (value, completes) = act(context, lane, place, action, given.1)?;
                result.set(context.registers, lane, value);
                last = Some((given, value));
                if is_test && value == 0 {
                    context.polls.saw(0, false);
                    (context.polls.address, context.polls.has_missed_phase) = (given.0, true);
                    continue;
                }
                match steps.last_mut().filter(|last| last.place == place && !last.completes) {
                    Some(last) => {
                        (last.lanes, last.completes) = (last.lanes | 1 << lane, completes)
                    }
                    None => steps.push(Step { place, lanes: 1 << lane, completes }),
                }
            }
        }
        // A test that fails once more tells the checks nothing new.
        if is_test && steps.is_empty() && polled == context.polls.address {
            context.worker.tally.steps += WAIT_STEPS;
        } else if is_test {
            context.check_lanes(&transfer, context.mask)?;
        }
        steps.iter().for_each(|step| step.synchronise(context, action, semantics));
        Ok(())
    });
    Ok(())
}

/// On a GPU, the threads that wait at an mbarrier wake before another can end or reset it. Some
/// code counts on that. It is reported as a race, and need not also hang.
fn give_way(b: &mut Builder<'_>, address: Address) {
    b.emit(Op::Await(Box::new(Await {
        attempt: Box::new(move |context| {
            let own = address.of_lane(context.registers, first_lane(context.mask));
            let is_reused = context.block.has_had_mbarrier(context.worker.grid.place_of(own));
            context.polls.has_given_way ^= is_reused;
            Ok(!(is_reused && context.polls.has_given_way))
        }),
        wanted: Box::new(|_, _, _, _| "its turn".into()),
        code: None,
    })));
}

/// Gives the result, and whether a phase is complete by it.
fn act(
    context: &mut Context<'_, '_>,
    lane: usize,
    place: usize,
    action: Action,
    operand: u64,
) -> Result<(u64, bool), Fault> {
    let changed = context.block.change_mbarrier(place, action, operand, context.site);
    let changed = changed.map_err(|misuse| Fault::misuse(lane, misuse))?;
    if matches!(action, Action::Test { .. }) && changed.result == 0 {
        context.block.hasten(place);
    }
    Ok((changed.result, changed.completes))
}

/// Lanes that act on one mbarrier, within one of its phases.
struct Step {
    place: usize,
    lanes: Mask,
    completes: bool,
}

impl Step {
    fn synchronise(&self, context: &mut Context<'_, '_>, action: Action, semantics: Semantics) {
        let Some(sanitizer) = &mut context.worker.sanitizer else { return };
        let (races, seat) = (&mut sanitizer.races, context.block.seat);
        let (gate, lanes) = (Gate::Mbarrier(self.place), (context.warp, self.lanes));
        match action {
            Action::Init { .. } | Action::Invalidate => races.reset(seat, gate),
            Action::Test { .. } => races.pass(seat, gate, lanes, semantics.acquires),
            Action::HasLayout { .. } => {}
            _ => races.arrive(seat, gate, lanes, semantics.releases),
        }
        if self.completes {
            races.complete_phase(seat, gate);
        }
    }
}

fn pending_count(b: &mut Builder<'_>, count: Operand<'_>, state: Operand<'_>) -> Translated {
    let (count, state) = (b.destination(count)?, b.source(state)?);
    b.each(count, state, |state: u64| Mbarrier::from_bits(state).pending);
    Ok(())
}
