//! Instructions in which the lanes of a warp exchange values.

use ptxkit::inst::Inst;
use ptxkit::modifier::{AtomOp, ShflMode, Type, VoteMode};
use ptxkit::syntax::Operand;
use ptxkit_ops::atomic::combine;

use crate::code::{Op, Refusal};
use crate::lanes::{
    ALL_LANES, LANES, Mask, Register, Row, Slot, blend, first_lane, lanes, lanes_where, per_lane,
    spread,
};
use crate::simd::Cpu;
use crate::translate::{Builder, Place, Translated};
use crate::values::{Format, Word};

/// Lanes at different instructions take part in one exchange if these are equal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Sync,
    Shuffle(ShflMode),
    Vote(VoteMode),
    Match(VoteMode),
    Reduce { op: AtomOp, ty: Type, abs: bool, nan: bool },
    Elect,
}

pub struct Collective {
    pub kind: Kind,
    /// `None` for the old instructions, which take whichever lanes are there.
    pub members: Option<Slot>,
    /// The first is a predicate in a vote. The halves of a 64-bit value are the first two.
    pub sources: [Slot; 3],
    pub result: Option<Slot>,
    pub predicate: Option<Slot>,
    cpu: Cpu,
}

#[derive(Clone, Default)]
pub struct Operands {
    pub members: [Mask; LANES],
    pub sources: [[u32; LANES]; 3],
}

impl Operands {
    pub fn merge(&mut self, other: &Self, mask: Mask) {
        blend(&mut self.members, mask, &other.members);
        self.sources.iter_mut().zip(&other.sources).for_each(|(old, new)| blend(old, mask, new));
    }

    /// The lanes that have this member mask.
    #[inline(always)]
    pub fn lanes_with(&self, members: Mask) -> Mask {
        lanes_where(
            #[inline(always)]
            |lane| self.members[lane] == members,
        )
    }
}

#[derive(Default)]
pub struct Results {
    pub values: [u32; LANES],
    pub predicate: Mask,
}

impl Collective {
    #[inline(always)]
    pub fn operands(&self, registers: &[Row]) -> Operands {
        let [a, b, c] = self.sources;
        let a = match self.kind {
            Kind::Vote(_) => spread(a.mask(registers)),
            _ => *a.narrow(registers),
        };
        Operands {
            members: self.members.map_or([ALL_LANES; LANES], |members| *members.narrow(registers)),
            sources: [a, *b.narrow(registers), *c.narrow(registers)],
        }
    }

    #[inline(always)]
    pub fn store(&self, registers: &mut [Row], mask: Mask, results: &Results) {
        if let Some(result) = self.result {
            Word::write(registers, result, mask, &results.values);
        }
        if let Some(predicate) = self.predicate {
            predicate.set_mask(registers, mask, results.predicate);
        }
    }

    /// Whether the lanes of `mask` need no others.
    #[inline]
    pub fn is_converged(&self, registers: &[Row], mask: Mask, alive: Mask) -> bool {
        self.members.filter(|_| mask != alive).is_none_or(|members| {
            let members = members.narrow(registers);
            lanes(mask).all(|lane| members[lane] & alive & !mask == 0)
        })
    }

    /// Executes it for such lanes.
    pub fn run_converged(&self, registers: &mut [Row], mask: Mask) {
        if self.kind != Kind::Sync {
            self.cpu.run(
                #[inline(always)]
                move || {
                    self.store(registers, mask, &self.kind.compute(&self.operands(registers), mask))
                },
            );
        }
    }
}

impl Kind {
    /// The results of the lanes that are present. Nothing is read of the others.
    #[inline(always)]
    pub fn compute(self, operands: &Operands, present: Mask) -> Results {
        if let Self::Shuffle(mode) = self {
            return shuffle(mode, &operands.sources, present);
        }
        let (mut results, mut rest) = (Results::default(), present);
        while rest != 0 {
            let members = operands.members[first_lane(rest)];
            let group = rest & operands.lanes_with(members);
            // A lane that leaves itself out of its mask is counted all the same.
            let (values, predicate) = self.of_group(&operands.sources, members & present | group);
            blend(&mut results.values, group, &values);
            results.predicate |= predicate & group;
            rest &= !group;
        }
        results
    }

    #[inline(always)]
    fn of_group(self, [a, b, _]: &[[u32; LANES]; 3], members: Mask) -> ([u32; LANES], Mask) {
        let for_all = |value: u32, holds: bool| ([value; LANES], if holds { ALL_LANES } else { 0 });
        let leader = first_lane(members);
        match self {
            Self::Sync | Self::Shuffle(_) => for_all(0, false),
            Self::Elect => ([leader as u32; LANES], 1 << leader),
            Self::Vote(mode) => {
                let ayes = members
                    & lanes_where(
                        #[inline(always)]
                        |lane| a[lane] != 0,
                    );
                match mode {
                    VoteMode::All => for_all(ayes, ayes == members),
                    VoteMode::Any => for_all(ayes, ayes != 0),
                    _ => for_all(ayes, ayes == 0 || ayes == members),
                }
            }
            Self::Match(mode) => {
                let mut peers = [0; LANES];
                for lane in lanes(if mode == VoteMode::All { 1 << leader } else { members }) {
                    peers[lane] = members
                        & lanes_where(
                            #[inline(always)]
                            |other| (a[other] == a[lane]) & (b[other] == b[lane]),
                        );
                }
                match mode {
                    VoteMode::All if peers[leader] == members => for_all(members, true),
                    VoteMode::All => for_all(0, false),
                    _ => (peers, 0),
                }
            }
            Self::Reduce { op, ty, abs, nan } => {
                for_all(reduce(a, members, op, ty, abs, nan), false)
            }
        }
    }
}

#[inline(always)]
fn shuffle(mode: ShflMode, [a, b, c]: &[[u32; LANES]; 3], present: Mask) -> Results {
    // Masks stand for the mode, so that the loop has no branch.
    let modes = [ShflMode::Up, ShflMode::Down, ShflMode::Bfly, ShflMode::Idx];
    let [up, down, butterfly, index] = modes.map(|other| -i32::from(mode == other));
    let (mut sources, mut excess) = ([0; LANES], [0; LANES]);
    for own in 0..LANES {
        let (lane, delta) = (own as i32, b[own] as i32 & 31);
        let (clamp, segment) = (c[own] as i32 & 31, c[own] as i32 >> 8 & 31);
        let bound = lane & segment | clamp & !segment;
        let source = (lane - delta) & up
            | (lane + delta) & down
            | (lane ^ delta) & butterfly
            | (lane & segment | delta & !segment) & index;
        excess[own] = (bound - source) & up | (source - bound) & !up;
        sources[own] = (if excess[own] <= 0 { source } else { lane }) as u32;
    }
    // What an absent lane gives is not defined. Zero is at least the same on each run.
    let mut offered = [0; LANES];
    blend(&mut offered, present, a);
    Results {
        values: per_lane(
            #[inline(always)]
            |lane| offered[sources[lane] as usize % LANES],
        ),
        predicate: lanes_where(
            #[inline(always)]
            |lane| excess[lane] <= 0,
        ),
    }
}

fn reduce(values: &[u32; LANES], members: Mask, op: AtomOp, ty: Type, abs: bool, nan: bool) -> u32 {
    const CANONICAL_NAN: u32 = u32::MAX >> 1;
    let combine = combine(op, ty, false).expect("this was tried when it was translated");
    let values =
        lanes(members).map(|lane| if abs { values[lane] & CANONICAL_NAN } else { values[lane] });
    let is_nan = |value: u32| ty.is_float() && f32::from_bits(value).is_nan();
    let result = values.clone().reduce(|all, value| combine(all.into(), value.into(), 0) as u32);
    let gives_nan = result.is_some_and(is_nan) || nan && values.clone().any(is_nan);
    result.filter(|_| !gives_nan).unwrap_or(CANONICAL_NAN)
}

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    Some(match inst {
        Inst::Activemask(it) => active_mask(b, it.d),
        Inst::BarWarpSync(it) => emit(b, Kind::Sync, Some(it.membermask), &[], None, None),
        Inst::Shfl(it) => {
            emit(b, Kind::Shuffle(it.mode), None, &[it.a, it.b, it.c], Some(it.d), it.p)
        }
        Inst::ShflSync(it) => emit(
            b,
            Kind::Shuffle(it.mode),
            Some(it.membermask),
            &[it.a, it.b, it.c],
            Some(it.d),
            it.p,
        ),
        Inst::Vote(it) => vote(b, it.mode, None, it.a, it.d),
        Inst::VoteSync(it) => vote(b, it.mode, Some(it.membermask), it.a, it.d),
        Inst::MatchSync(it) => {
            emit(b, Kind::Match(it.mode), Some(it.membermask), &[it.a], Some(it.d), it.p)
        }
        Inst::ReduxSync(it) if combine(it.op, it.ty, false).is_none() => {
            Err(Refusal::new("the machine does not know this reduction"))
        }
        Inst::ReduxSync(it) => {
            let kind = Kind::Reduce { op: it.op, ty: it.ty, abs: it.abs, nan: it.nan };
            emit(b, kind, Some(it.membermask), &[it.a], Some(it.d), None)
        }
        Inst::ElectSync(it) => {
            emit(b, Kind::Elect, Some(it.membermask), &[], Some(it.d), Some(it.p))
        }
        _ => return None,
    })
}

/// What `bar.warp.sync` does for the whole warp.
pub fn sync_warp(b: &mut Builder<'_>) {
    let members = Some(b.input(Place::constant(ALL_LANES.into()), 32));
    let (kind, sources, cpu) = (Kind::Sync, [b.input(Place::constant(0), 32); 3], b.cpu);
    let sync = Collective { kind, members, sources, result: None, predicate: None, cpu };
    b.emit(Op::Collective(Box::new(sync)));
}

fn vote(
    b: &mut Builder<'_>,
    mode: VoteMode,
    members: Option<Operand<'_>>,
    a: Operand<'_>,
    d: Operand<'_>,
) -> Translated {
    let (result, predicate) =
        if mode == VoteMode::Ballot { (Some(d), None) } else { (None, Some(d)) };
    emit(b, Kind::Vote(mode), members, &[a], result, predicate)
}

fn emit(
    b: &mut Builder<'_>,
    kind: Kind,
    members: Option<Operand<'_>>,
    operands: &[Operand<'_>],
    result: Option<Operand<'_>>,
    predicate: Option<Operand<'_>>,
) -> Translated {
    let members = members.map(|members| b.slot(members, 32)).transpose()?;
    let mut sources = [b.input(Place::constant(0), 32); 3];
    for (source, &operand) in sources.iter_mut().zip(operands) {
        *source = b.slot(operand, if matches!(kind, Kind::Vote(_)) { 1 } else { 32 })?;
    }
    if let (Kind::Match(_), &[operand]) = (kind, operands)
        && operand.ty().is_some_and(|ty| ty.bits() == 64)
    {
        let (whole, high) = (b.source(operand)?, b.temporary(32));
        b.map(high, whole, |whole: u64| (whole >> 32) as u32);
        sources[1] = b.input(high, 32);
    }
    let mut output = |operand: Option<Operand<'_>>, bits| {
        let place = b.optional_destination(operand)?;
        Ok((place != Place::Sink).then(|| b.output(place, Format::unsigned(bits))))
    };
    let (result, predicate) = (output(result, 32)?, output(predicate, 1)?);
    let cpu = b.cpu;
    b.emit(Op::Collective(Box::new(Collective { kind, members, sources, result, predicate, cpu })));
    Ok(())
}

fn active_mask(b: &mut Builder<'_>, d: Operand<'_>) -> Translated {
    let d = b.destination(d)?;
    let d = b.output(d, Format::unsigned(32));
    b.compute(&[Register { slot: d, bits: 32 }], &[], move |registers, mask| {
        Word::write(registers, d, mask, &[mask; LANES])
    });
    Ok(())
}
