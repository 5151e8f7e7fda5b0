//! The barriers of a block.

use std::ops::Add;

use ptxkit::inst::Inst;
use ptxkit::isa::Operation;
use ptxkit::modifier::BitOp;
use ptxkit::syntax::Operand;

use crate::code::{Op, Role, Site};
use crate::execute::Fault;
use crate::lanes::{ALL_LANES, LANES, Mask, Row, Slot, first_lane, lanes};
use crate::translate::{Builder, Translated};
use crate::values::{Format, Word};

/// How many a block has.
pub const BARRIERS: usize = 16;

pub struct Barrier {
    number: Slot,
    is_number_known: bool,
    threads: Option<Slot>,
    waits: bool,
    vote: Option<Slot>,
    is_aligned: bool,
}

/// The predicates that threads brought to a barrier.
#[derive(Debug, Clone, Copy, Default, Hash)]
pub struct Votes {
    ayes: u32,
    all: u32,
}

impl Add for Votes {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { ayes: self.ayes + other.ayes, all: self.all + other.all }
    }
}

/// Lanes of one warp at a barrier.
#[derive(Debug, Clone, Copy)]
pub struct Arrival {
    pub lanes: Mask,
    pub barrier: usize,
    /// How many it is to wait for, if not all.
    pub warps: Option<u32>,
    pub waits: bool,
    pub votes: Votes,
    pub site: Site,
    pub is_aligned: bool,
}

impl Arrival {
    /// Lanes at different barriers never make a whole warp.
    #[inline]
    pub fn join(self, other: Self) -> Self {
        let lanes = if self.barrier == other.barrier { self.lanes | other.lanes } else { 0 };
        Self { lanes, waits: self.waits || other.waits, votes: self.votes + other.votes, ..self }
    }
}

impl Barrier {
    /// Whether it waits for the whole block.
    pub fn is_for_all(&self) -> bool {
        self.threads.is_none() && self.waits
    }

    /// The arrival of some lanes.
    #[inline]
    pub fn arrival(&self, registers: &[Row], mask: Mask, site: Site) -> Result<Arrival, Fault> {
        let (lane, numbers) = (first_lane(mask), self.number.narrow(registers));
        let number = numbers[lane];
        if number as usize >= BARRIERS {
            return Err(Fault::illegal(
                lane,
                format!("names barrier {number}, and there are {BARRIERS}"),
            ));
        }
        let threads = self.threads.map_or(0, |threads| threads.narrow(registers)[lane]);
        if !threads.is_multiple_of(LANES as u32) {
            return Err(Fault::illegal(
                lane,
                format!("counts {threads} threads, which are not whole warps"),
            ));
        }
        let agree = self.is_number_known || lanes(mask).all(|other| numbers[other] == number);
        let votes = self.vote.map(|vote| Votes {
            ayes: (vote.mask(registers) & mask).count_ones(),
            all: mask.count_ones(),
        });
        Ok(Arrival {
            lanes: if agree { mask } else { 0 },
            barrier: number as usize,
            warps: (threads != 0).then_some(threads / LANES as u32),
            waits: self.waits,
            votes: votes.unwrap_or_default(),
            site,
            is_aligned: self.is_aligned,
        })
    }
}

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    let is_aligned = inst.instruction()?.does(Operation::Aligned);
    let arrive = |b: &mut Builder<'_>, number, threads, waits, vote| {
        arrive(b, number, threads, [waits, is_aligned], vote)
    };
    Some(match inst {
        Inst::BarSync(it) => arrive(b, it.a, it.b, true, None),
        Inst::BarrierSync(it) => arrive(b, it.a, it.b, true, None),
        Inst::BarArrive(it) => arrive(b, it.a, Some(it.b), false, None),
        Inst::BarrierArrive(it) => arrive(b, it.a, Some(it.b), false, None),
        Inst::BarRed(it) => {
            arrive(b, it.a, it.b, true, Some(it.c)).and_then(|()| count(b, it.d, it.op))
        }
        Inst::BarrierRed(it) => {
            arrive(b, it.a, it.b, true, Some(it.c)).and_then(|()| count(b, it.d, it.op))
        }
        _ => return None,
    })
}

fn arrive(
    b: &mut Builder<'_>,
    number: Operand<'_>,
    threads: Option<Operand<'_>>,
    [waits, is_aligned]: [bool; 2],
    vote: Option<Operand<'_>>,
) -> Translated {
    let number = b.source(number)?;
    let (is_number_known, number) = (number.known().is_some(), b.input(number, 32));
    let threads = threads.map(|threads| b.slot(threads, 32)).transpose()?;
    b.features.counts_warps |= threads.is_some();
    let vote = vote.map(|vote| b.slot(vote, 1)).transpose()?;
    b.emit(Op::Barrier(Box::new(Barrier {
        number,
        is_number_known,
        threads,
        waits,
        vote,
        is_aligned,
    })));
    Ok(())
}

fn count(b: &mut Builder<'_>, d: Operand<'_>, op: BitOp) -> Translated {
    let d = b.destination(d)?;
    let d = b.output(d, Format::unsigned(if op == BitOp::Popc { 32 } else { 1 }));
    b.effect(Role::Decides, move |context| {
        let Votes { ayes, all } = context.votes;
        if op == BitOp::Popc {
            Word::write(context.registers, d, context.mask, &[ayes; LANES]);
        } else {
            let holds = if op == BitOp::And { ayes == all } else { ayes > 0 };
            d.set_mask(context.registers, context.mask, if holds { ALL_LANES } else { 0 });
        }
        Ok(())
    });
    Ok(())
}
