//! Which bits of an op's results depend on undefined bits of its sources.
//!
//! No instruction has a rule of its own. The op itself is run with other values in those bits, and
//! the bits of the results that change are undefined.

use ptxkit::inst::Inst;
use ptxkit::isa::Operation;
use ptxkit::syntax::Instruction;
use smallvec::SmallVec;

use super::{Taints, UndefinedRegisters};
use crate::code::{Compute, Flow};
use crate::lanes::{LANES, Mask, Register, Row, Shape, has_lane, lanes, truncate};

/// How far an undefined bit can reach, beyond the bits that are seen to change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spread {
    /// No further. The op moves or picks whole values.
    Move,
    /// No further. It moves or masks bits.
    Copy,
    /// The same, but it is arithmetic unless it moves whole bytes.
    Shift,
    /// No further, since the op computes on each part of a word by itself.
    Packed,
    /// To all higher bits, unless the terms cancel.
    Sum,
    /// To all higher bits.
    Carry,
    /// To all bits.
    Whole,
}

impl Spread {
    pub fn of(instruction: Instruction<'_>, inst: &Inst<'_>) -> Self {
        use Operation::*;
        let is_packed = |it: ptxkit::syntax::Operand<'_>| it.ty().is_some_and(|ty| ty.lanes() > 1);
        match (instruction.operation(), inst) {
            (Some(ShiftLeft | ShiftRight), _) => Self::Shift,
            (Some(Move | Select), _) => Self::Move,
            (Some(Convert | And | Or | Xor | Not | LookupBits), _)
            | (Some(ExtractBits | InsertBits), _)
            | (_, Inst::Prmt(_) | Inst::Shf(_) | Inst::Brev(_) | Inst::Slct(_)) => Self::Copy,
            _ if instruction.operands().into_iter().any(is_packed) => Self::Packed,
            (Some(Add | Subtract), _) => Self::Sum,
            (Some(Negate | MultiplyLow | MultiplyWide), _)
            | (Some(MultiplyAddLow | MultiplyAddWide), _) => Self::Carry,
            _ => Self::Whole,
        }
    }
}

/// To be called just before the op runs. It leaves the registers as they were.
#[inline]
pub fn propagate(
    (compute, flow, spread): (&Compute, &Flow, Spread),
    registers: &mut [Row],
    undefined: &mut UndefinedRegisters,
    mask: Mask,
) {
    if flow.reads.iter().all(|it| undefined.of(it.slot, mask).is_none()) {
        return flow.writes.iter().for_each(|it| undefined.define(it.slot, mask));
    }
    let mut sources = SmallVec::<[(Register, &Taints); 4]>::new();
    for &register in &flow.reads {
        let is_new = sources.iter().all(|(other, _)| other.slot != register.slot);
        sources
            .extend(undefined.of(register.slot, mask).filter(|_| is_new).map(|it| (register, it)));
    }
    let results = results(compute, flow, spread, &sources, registers, mask);
    drop(sources);
    flow.writes
        .iter()
        .zip(&results)
        .for_each(|(it, result)| undefined.assign(it.slot, mask, result));
}

fn results(
    compute: &Compute,
    flow: &Flow,
    spread: Spread,
    sources: &[(Register, &Taints)],
    registers: &mut [Row],
    mask: Mask,
) -> SmallVec<[Taints; 1]> {
    // No few values show that `x == 5` depends on `x`. But a defined predicate may settle the result.
    let is_predicate = |it: &Register| it.shape() == Shape::Predicate;
    let is_sure = spread == Spread::Whole
        && flow
            .reads
            .iter()
            .filter(|it| is_predicate(it))
            .all(|it| sources.iter().any(|s| s.0 == *it));
    let (mut tainted, mut sure, mut taints) = (0, 0, [Default::default(); LANES]);
    for (register, source) in sources.iter().rev() {
        let all = truncate(u64::MAX, register.bits);
        let is_copy = matches!(spread, Spread::Move | Spread::Copy | Spread::Shift)
            && !is_predicate(register);
        for lane in lanes(source.lanes & mask) {
            taints[lane] =
                if is_copy { source.taints[lane] } else { source.taints[lane].computed() };
            sure |= Mask::from(is_sure && source.bits[lane] & all == all) << lane;
        }
        tainted |= source.lanes & mask;
    }
    let mut trial = Trial { compute, flow, registers, mask: tainted & !sure };
    let changes = trial.changes(sources, spread);
    let is_linear = (spread == Spread::Move || spread == Spread::Sum && flow.writes.len() == 1)
        && sources.iter().all(|(register, _)| !is_predicate(register));
    let signatures = is_linear.then(|| trial.signatures(sources));
    let result = |(index, (register, changed)): (usize, (&Register, [u64; LANES]))| {
        let mut result = Taints::default();
        for lane in lanes(tainted) {
            let signature =
                signatures.as_ref().map(|all| truncate(all[index][lane], register.bits));
            let bits = match (spread, changed[lane]) {
                (Spread::Sum, _) if signature == Some(0) => 0,
                _ if has_lane(sure, lane) => u64::MAX,
                (Spread::Whole, 1..) => u64::MAX,
                (Spread::Sum | Spread::Carry, bits) => bits | bits.wrapping_neg(),
                (_, bits) => bits,
            };
            let splits_bytes = || bits.to_le_bytes().iter().any(|byte| !matches!(byte, 0 | 0xFF));
            let is_arithmetic = spread == Spread::Shift && splits_bytes();
            let taint = if is_arithmetic { taints[lane].computed() } else { taints[lane] };
            result.set(lane, truncate(bits, register.bits), taint);
            result.signatures[lane] = signature.unwrap_or(0);
        }
        result
    };
    flow.writes.iter().zip(changes).enumerate().map(result).collect()
}

type Columns = SmallVec<[[u64; LANES]; 1]>;

struct Trial<'a> {
    compute: &'a Compute,
    flow: &'a Flow,
    registers: &'a mut [Row],
    mask: Mask,
}

impl Trial<'_> {
    /// For each result, the bits that other values of the undefined ones change.
    fn changes(&mut self, sources: &[(Register, &Taints)], spread: Spread) -> Columns {
        let mut changes = Columns::from_elem([0; LANES], self.flow.writes.len());
        if self.mask == 0 {
            return changes;
        }
        let (plain, flow) = (self.run(&[], |_, _| 0), self.flow);
        let mut note = |results: Columns| {
            for ((changed, plain), result) in changes.iter_mut().zip(&plain).zip(results) {
                (0..LANES).for_each(|lane| changed[lane] |= plain[lane] ^ result[lane]);
            }
        };
        note(self.run(sources, |own, _| !own));
        for source in sources.chunks(1).filter(|_| sources.len() > 1) {
            note(self.run(source, |own, _| !own));
        }
        if matches!(spread, Spread::Packed | Spread::Whole) {
            note(self.run(sources, |_, _| 0x7F7F_7F7F_7F7F_7F7F >> 1));
        }
        let defined = flow.reads.iter().find(|it| sources.iter().all(|s| s.0.slot != it.slot));
        if let Some(other) = defined.filter(|_| spread == Spread::Whole) {
            let values = column(*other, self.registers);
            note(self.run(sources, |_, lane| values[lane]));
        }
        changes
    }

    /// The results when `fill`, given a lane's value and the lane, says what the undefined bits are.
    fn run(
        &mut self,
        sources: &[(Register, &Taints)],
        fill: impl Fn(u64, usize) -> u64,
    ) -> Columns {
        self.run_with(sources.iter().map(|it| it.0), |index, own, lane| {
            let bits = sources[index].1.get(lane).map_or(0, |(bits, _)| bits);
            own & !bits | fill(own, lane) & bits
        })
    }

    /// The results for the signatures of the sources. That of a defined value is zero.
    fn signatures(&mut self, sources: &[(Register, &Taints)]) -> Columns {
        let values = self.flow.reads.iter().copied().filter(|it| it.shape() != Shape::Predicate);
        let values: SmallVec<[_; 4]> = values.collect();
        self.run_with(values.iter().copied(), |index, _, lane| {
            let source = sources
                .iter()
                .find(|it| it.0.slot == values[index].slot && it.1.get(lane).is_some());
            source.map_or(0, |it| truncate(it.1.signatures[lane], it.0.bits))
        })
    }

    /// The results when some sources are replaced. `replace` gets the index of one, a lane's value and the lane.
    fn run_with(
        &mut self,
        sources: impl Iterator<Item = Register> + Clone,
        replace: impl Fn(usize, u64, usize) -> u64,
    ) -> Columns {
        let rows = sources.clone().chain(self.flow.writes.iter().copied()).flat_map(Register::rows);
        let saved: SmallVec<[_; 6]> = rows.map(|row| (row, self.registers[row])).collect();
        for (index, source) in sources.map(Register::whole).enumerate() {
            for lane in lanes(self.mask) {
                let value = replace(index, source.get(self.registers, lane), lane);
                source.set(self.registers, lane, value);
            }
        }
        (self.compute)(self.registers, self.mask);
        let results = self.flow.writes.iter().map(|&it| column(it, self.registers)).collect();
        saved.into_iter().for_each(|(index, row)| self.registers[index] = row);
        results
    }
}

fn column(register: Register, registers: &[Row]) -> [u64; LANES] {
    std::array::from_fn(|lane| register.get(registers, lane))
}
