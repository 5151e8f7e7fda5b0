//! Mbarriers. All the state of one is in its eight bytes of shared memory.

use ptxkit::inst::Inst;
use ptxkit::modifier::{MbarrierLayout, Space};
use ptxkit::syntax::Operand;
use smallvec::SmallVec;

use super::CLUSTERS;
use super::address::operand_address;
use super::ordering::semantics;
use crate::code::{Refusal, Role};
use crate::execute::{Access, Fault, Reach};
use crate::lanes::{Mask, lanes};
use crate::race::{BlockOrder, Ordering, Scope};
use crate::sanitize::Transfer;
use crate::translate::{Builder, Place, Translated};

/// The most arrivals that a phase can expect, and the most bytes.
const MAX_COUNT: u32 = (1 << 20) - 1;

#[derive(Debug, Clone, Copy)]
struct Mbarrier {
    pending: u32,
    expected: u32,
    /// The asynchronous work that the phase still waits for.
    transactions: i32,
    phase: bool,
    is_new_layout: bool,
}

/// What is said of an instruction that misuses one.
type Misuse = String;

impl Mbarrier {
    const IS_VALID: u64 = 1 << 61;

    fn from_bits(bits: u64) -> Self {
        Self {
            pending: bits as u32 & MAX_COUNT,
            expected: (bits >> 20) as u32 & MAX_COUNT,
            transactions: ((bits << 3) as i64 >> 43) as i32,
            is_new_layout: bits >> 62 & 1 != 0,
            phase: bits >> 63 != 0,
        }
    }

    fn to_bits(self) -> u64 {
        u64::from(self.pending)
            | u64::from(self.expected) << 20
            | (self.transactions as u64) << 43 >> 3
            | Self::IS_VALID
            | u64::from(self.is_new_layout) << 62
            | u64::from(self.phase) << 63
    }

    fn add_transactions(&mut self, more: i64) -> Result<(), Misuse> {
        let sum = i64::from(self.transactions) + more;
        if sum.unsigned_abs() > MAX_COUNT.into() {
            return Err(format!("brings an mbarrier's count of transactions to {sum}"));
        }
        self.transactions = sum as i32;
        Ok(())
    }

    fn arrive(&mut self, count: u32, drops: bool) -> Result<(), Misuse> {
        self.pending = self.pending.checked_sub(count).ok_or_else(|| {
            format!("makes {count} arrivals at an mbarrier that lacks only {}", self.pending)
        })?;
        self.expected = self.expected.saturating_sub(if drops { count } else { 0 });
        Ok(())
    }

    fn complete_phase_if_due(&mut self) {
        if self.pending == 0 && self.transactions == 0 {
            (self.phase, self.pending) = (!self.phase, self.expected);
        }
    }
}

#[derive(Debug, Clone, Copy)]
enum Action {
    Init {
        is_new_layout: bool,
    },
    Invalidate,
    /// With the sign of the change.
    Transact(i64),
    /// Its operand is the number of transactions to expect, or else of arrivals.
    Arrive {
        expects: bool,
        drops: bool,
        releases: bool,
    },
    /// Its operand is a parity, or else a state.
    Test {
        by_parity: bool,
        acquires: bool,
    },
    HasLayout {
        is_new_layout: bool,
    },
}

impl Action {
    /// The new bits, and the result.
    fn apply(self, bits: u64, operand: u64) -> Result<(u64, u64), Misuse> {
        let (mut it, count) = (Mbarrier::from_bits(bits), operand as u32);
        match self {
            Self::Init { .. } if !(1..=MAX_COUNT).contains(&count) => {
                return Err(format!("sets up an mbarrier for {count} arrivals"));
            }
            Self::Init { is_new_layout } => {
                it = Mbarrier {
                    pending: count,
                    expected: count,
                    transactions: 0,
                    phase: false,
                    is_new_layout,
                };
            }
            Self::Invalidate => return Ok((0, 0)),
            _ if bits & Mbarrier::IS_VALID == 0 => {
                return Err("uses an mbarrier that is not initialised".into());
            }
            Self::Transact(sign) => {
                it.add_transactions(sign * i64::from(count))?;
                it.complete_phase_if_due();
            }
            Self::Arrive { expects, drops, .. } => {
                it.add_transactions(if expects { count.into() } else { 0 })?;
                it.arrive(if expects { 1 } else { count }, drops)?;
                it.complete_phase_if_due();
            }
            Self::Test { by_parity, .. } => {
                let awaited =
                    if by_parity { count & 1 != 0 } else { Mbarrier::from_bits(operand).phase };
                return Ok((bits, (it.phase != awaited).into()));
            }
            Self::HasLayout { is_new_layout } => {
                return Ok((bits, (it.is_new_layout == is_new_layout).into()));
            }
        }
        Ok((it.to_bits(), bits))
    }
}

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    let is_new = |layout| layout == MbarrierLayout::V1;
    macro_rules! arrive {
        ($it:ident, $drops:expr) => {{
            let action = Action::Arrive {
                expects: $it.expect_tx,
                drops: $drops,
                releases: semantics($it.sem_or_default()).releases,
            };
            let operand = $it.tx_count.or($it.count);
            alone($it.cta_mask)
                .and_then(|()| emit(b, action, $it.mbar, $it.space, operand, Some($it.state)))
        }};
    }
    macro_rules! transact {
        ($it:ident, $sign:expr) => {
            alone($it.cta_mask).and_then(|()| {
                emit(b, Action::Transact($sign), $it.mbar, $it.space, Some($it.tx_count), None)
            })
        };
    }
    // Only asynchronous copies make reports. With none, the conditional phase follows the primary one.
    macro_rules! test {
        ($it:ident) => {{
            let action = Action::Test {
                by_parity: $it.parity,
                acquires: semantics($it.sem_or_default()).acquires,
            };
            let operand = $it.phase_parity.or($it.state);
            let mut report = $it.report_predicate.into_iter().chain($it.report_value);
            emit(b, action, $it.mbar, $it.space, operand, Some($it.wait_complete))
                .and_then(|()| report.try_for_each(|part| b.assign(part, Place::constant(0))))
        }};
    }
    Some(match inst {
        Inst::MbarrierInit(it) => {
            let action = Action::Init { is_new_layout: is_new(it.layout_or_default()) };
            emit(b, action, it.mbar, it.space, Some(it.count), None)
        }
        Inst::MbarrierInval(it) => emit(b, Action::Invalidate, it.mbar, it.space, None, None),
        Inst::MbarrierExpectTx(it) => transact!(it, 1),
        Inst::MbarrierCompleteTx(it) => transact!(it, -1),
        Inst::MbarrierArrive(it) => arrive!(it, false),
        Inst::MbarrierArriveDrop(it) => arrive!(it, true),
        Inst::MbarrierTestWait(it) => test!(it),
        Inst::MbarrierTryWait(it) => test!(it),
        Inst::MbarrierPendingCount(it) => pending_count(b, it.count, it.state),
        Inst::MbarrierCheckLayout(it) => {
            let action = Action::HasLayout { is_new_layout: is_new(it.layout) };
            emit(b, action, it.mbar, it.space, None, Some(it.p))
        }
        _ => return None,
    })
}

fn alone(other_blocks: Option<Operand<'_>>) -> Translated {
    other_blocks.map_or(Ok(()), |_| Err(Refusal::new(CLUSTERS)))
}

fn emit(
    b: &mut Builder<'_>,
    action: Action,
    mbarrier: Operand<'_>,
    space: Option<Space>,
    operand: Option<Operand<'_>>,
    result: Option<Operand<'_>>,
) -> Translated {
    let address = operand_address(b, mbarrier, space)?;
    let operand = operand.map_or(Ok(Place::constant(1)), |operand| b.source(operand))?;
    let result = b.optional_destination(result)?;
    let (operand, result) = (b.readable(operand), b.writable(result));
    let is_test = matches!(action, Action::Test { .. });
    let access = Access::new(8, !is_test, Reach::Shared);
    // To the check for races, setting one up is a store, and any other use is a strong load.
    let writes = matches!(action, Action::Init { .. } | Action::Invalidate);
    let ordering = Ordering { scope: (!writes).then_some(Scope::Block), ..Ordering::default() };
    let transfer = Transfer::new(address, Access { writes, ..access }, ordering);
    b.effect(Role::Decides, move |context| {
        context.check_lanes(&transfer, context.mask)?;
        let mut steps = SmallVec::<[Step; 1]>::new();
        for lane in lanes(context.mask) {
            let (address, operand) =
                (address.of_lane(context.registers, lane), operand.get(context.registers, lane));
            let (mut outcome, mut completes) = (Ok(0), false);
            context.update(lane, address, access, |old| {
                let applied = action.apply(old as u64, operand);
                let new = applied.as_ref().map_or(old, |&(new, _)| new.into());
                completes =
                    Mbarrier::from_bits(new as u64).phase != Mbarrier::from_bits(old as u64).phase;
                outcome = applied.map(|(_, result)| result);
                new
            })?;
            let value = outcome.map_err(|misuse| Fault::illegal(lane, misuse))?;
            result.set(context.registers, lane, value);
            if is_test && value == 0 {
                context.polls.saw(0, false);
                context.polls.address = address;
                continue;
            }
            match steps.last_mut().filter(|last| last.address == address && !last.completes) {
                Some(last) => (last.lanes, last.completes) = (last.lanes | 1 << lane, completes),
                None => steps.push(Step { address, lanes: 1 << lane, completes }),
            }
        }
        if let Some(sanitizer) = &mut context.worker.sanitizer {
            let order = sanitizer.races.order(context.block.seat);
            steps.iter().for_each(|step| step.synchronise(action, order, context.warp));
        }
        Ok(())
    });
    Ok(())
}

/// Lanes that act on one mbarrier, within one of its phases.
struct Step {
    address: u64,
    lanes: Mask,
    completes: bool,
}

impl Step {
    fn synchronise(&self, action: Action, order: &mut BlockOrder, warp: usize) {
        let Self { address, lanes, completes } = *self;
        match action {
            Action::Init { .. } | Action::Invalidate => return order.init_mbarrier(address),
            Action::Arrive { releases, .. } => {
                order.arrive_at_mbarrier(warp, lanes, address, releases)
            }
            Action::Test { acquires, .. } => order.pass_mbarrier(warp, lanes, address, acquires),
            Action::Transact(_) | Action::HasLayout { .. } => {}
        }
        if completes {
            order.complete_phase(address);
        }
    }
}

fn pending_count(b: &mut Builder<'_>, count: Operand<'_>, state: Operand<'_>) -> Translated {
    let (count, state) = (b.destination(count)?, b.source(state)?);
    b.each(count, state, |state: u64| Mbarrier::from_bits(state).pending);
    Ok(())
}
