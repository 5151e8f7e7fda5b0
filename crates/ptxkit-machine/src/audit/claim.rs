//! What the analyses say of one register at one place, and whether that is so.

use std::sync::atomic::{AtomicU64, Ordering};

use ptxkit::analysis::Value;
use ptxkit::isa::Uniformity;
use ptxkit::resolve::RegisterRef;

use super::log::{self, Kind};
use super::rounds::mix;
use super::{Facts, witnesses};
use crate::execute::{Context, Fault};
use crate::lanes::{
    LANES, Mask, Register, Shape, Slot, first_lane, lanes_where, per_lane, truncate,
};
use crate::memory::Global;

pub struct Claim {
    name: String,
    bits: u32,
    holder: Register,
    value: Option<Value>,
    uniformity: Option<Uniformity>,
    /// See [`Rounds`](super::Rounds). `None` outside loops.
    round: Option<Slot>,
    /// No other claim has it.
    number: u64,
}

type Column = [u64; LANES];

impl Claim {
    /// `None` if it says nothing.
    pub fn new(
        register: RegisterRef<'_>,
        holder: Register,
        (value, uniformity): Facts,
        round: Option<Slot>,
    ) -> Option<Self> {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let bits = register.ty().bits().min(64);
        let all = truncate(u64::MAX, bits);
        let value =
            value.filter(|it| (it.min, it.max, it.unknown, it.affine) != (0, all, all, None));
        let uniformity = uniformity.filter(|&it| it <= Uniformity::Warp);
        (value.is_some() || uniformity.is_some()).then(|| {
            let number = mix(NEXT.fetch_add(1, Ordering::Relaxed), 0);
            Self { name: register.to_string(), bits, holder, value, uniformity, round, number }
        })
    }

    pub fn check(&self, context: &Context<'_, '_>, mask: Mask) -> Result<(), Fault> {
        let (slot, rows, all) =
            (self.holder.slot, &*context.registers, truncate(u64::MAX, self.bits));
        let held = match self.holder.shape() {
            Shape::Predicate => per_lane(|lane| u64::from(slot.mask(rows) >> lane & 1)),
            Shape::Narrow => slot.narrow(rows).map(|it| u64::from(it) & all),
            Shape::Wide | Shape::Pair => slot.wide(rows).map(|it| it & all),
        };
        let wrong_value = self.value.and_then(|it| check_value(it, context, &held, mask));
        let wrong =
            wrong_value.or_else(|| self.check_agreement(self.uniformity?, context, &held, mask));
        let Some((lane, claimed)) = wrong else { return Ok(()) };

        let (name, value) = (&self.name, held[lane]);
        let predicate = format!("has {value} in `{name}`, of which the analysis claims {claimed}");
        log::append(&format!("false: {}, a thread {predicate}\n", context.worker.grid));
        Err(Fault::illegal(lane, predicate).note("this is a bug in ptxkit, and not in the kernel"))
    }

    /// Gives a lane that differs from another in the same round, and what is claimed.
    fn check_agreement(
        &self,
        level: Uniformity,
        context: &Context<'_, '_>,
        held: &Column,
        mut mask: Mask,
    ) -> Option<(usize, String)> {
        let rounds = self.round.map_or(&[0; LANES], |slot| slot.wide(context.registers));
        let claimed =
            |other: u64| format!("that the {level} agrees on it, but another thread has {other}");
        while mask != 0 {
            let first = first_lane(mask);
            let together = mask & lanes_where(|lane| rounds[lane] == rounds[first]);
            log::count(Kind::WithinWarp);
            let differing = together & lanes_where(|lane| held[lane] != held[first]);
            if differing != 0 {
                return Some((first_lane(differing), claimed(held[first])));
            }
            if let Some((kind, group)) = group(level, context) {
                let occasion = mix(mix(self.number, group), rounds[first]);
                let other =
                    witnesses::exchange(occasion, held[first]).inspect(|_| log::count(kind));
                if let Some(other) = other.filter(|&other| other != held[first]) {
                    return Some((first, claimed(other)));
                }
            }
            mask &= !together;
        }
        None
    }
}

/// A number for the threads that must agree, if their values can be compared at different times.
fn group(level: Uniformity, context: &Context<'_, '_>) -> Option<(Kind, u64)> {
    // The result of a vote differs from call to call. And a block that runs ahead may run again, on other data.
    let runs_once =
        context.callers().count() == 1 && matches!(context.worker.global, Global::Direct(_));
    match level {
        Uniformity::Grid => Some((Kind::AcrossGrid, 0)),
        _ if !runs_once => None,
        Uniformity::Cta => Some((Kind::AcrossWarps, context.block.index)),
        _ => Some((Kind::WithinWarp, mix(context.block.index, 0) ^ context.warp as u64)),
    }
}

/// Gives a lane that has another value, and what is claimed.
fn check_value(
    value: Value,
    context: &Context<'_, '_>,
    held: &Column,
    mask: Mask,
) -> Option<(usize, String)> {
    let is_constant = value.constant().is_some();
    log::count(if is_constant { Kind::Constant } else { Kind::Range });
    let mut wrong = lanes_where(|lane| !value.contains(held[lane]));
    if let Some(affine) = value.affine {
        if !is_constant {
            log::count(Kind::Affine);
        }
        let ([x, y, z], all) =
            (&context.worker.grid.thread_ids[context.warp], truncate(u64::MAX, value.bits.into()));
        let [by_x, by_y, by_z] = affine.tid;
        wrong |= lanes_where(|lane| {
            let terms = [
                (by_x, x.0[lane]),
                (by_y, y.0[lane]),
                (by_z, z.0[lane]),
                (affine.lane, lane as u32),
            ];
            let add = |sum: i64, (factor, index): (i64, u32)| {
                sum.wrapping_add(factor.wrapping_mul(index.into()))
            };
            terms.into_iter().fold(affine.constant, add) as u64 & all != held[lane]
        });
    }
    (wrong & mask != 0).then(|| (first_lane(wrong & mask), format!("{value:?}")))
}
