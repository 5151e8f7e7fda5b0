//! A matrix that the registers of a warp hold.

use ptxkit::syntax::Operand;
use ptxkit_ops::bits::mask;
use ptxkit_ops::matrix::Fragment;

use crate::code::{Refusal, Role};
use crate::lanes::{ALL_LANES, LANES, Row, Slot, lanes, per_lane};
use crate::translate::{Builder, Place, Translated};
use crate::undefined::{Taint, Taints, UndefinedRegisters};
use crate::values::Format;

/// The undefined bits of each element of a matrix, row by row.
pub type Unknowns = Vec<Option<(u64, Taint)>>;

/// It is read and written row by row, with an element in each word.
pub struct Held {
    slots: Vec<Slot>,
    bits: u32,
    /// An element's index in the matrix is the sum of one of each.
    of_lanes: [u16; LANES],
    of_elements: Vec<u16>,
    /// The elements of the matrix.
    pub len: usize,
}

impl Held {
    /// Of an operand that is read. Only the first copy of an element counts.
    pub fn input(b: &mut Builder<'_>, fragment: Fragment, places: &[Place]) -> Translated<Self> {
        let slots = places.iter().map(|&place| b.input(place, fragment.bits.max(32))).collect();
        let mut held = Self::new(fragment, slots)?;
        held.of_elements.truncate(held.len / LANES);
        Ok(held)
    }

    /// Of all the registers of an operand that is read.
    pub fn of_operand(
        b: &mut Builder<'_>,
        fragment: Fragment,
        operand: Operand<'_>,
    ) -> Translated<Self> {
        let places = b.sources(operand)?;
        Self::input(b, fragment, &places)
    }

    /// Of the result of the next op.
    pub fn output(b: &mut Builder<'_>, fragment: Fragment, places: &[Place]) -> Translated<Self> {
        let format = Format::unsigned(fragment.bits.max(32));
        Self::new(fragment, places.iter().map(|&place| b.output(place, format)).collect())
    }

    /// Of an operand that the next op reads and writes, which has only the first `columns` of its fragment.
    pub fn updated(
        b: &mut Builder<'_>,
        fragment: Fragment,
        columns: u32,
        places: &[Place],
    ) -> Translated<Self> {
        let slots = places.iter().map(|&place| (b.readable(place), b.writable(place)).1.slot);
        Self::cut(fragment, columns, slots.collect())
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    fn new(fragment: Fragment, slots: Vec<Slot>) -> Translated<Self> {
        Self::cut(fragment, fragment.size()[1], slots)
    }

    fn cut(fragment: Fragment, columns: u32, slots: Vec<Slot>) -> Translated<Self> {
        let [rows, all_columns] = fragment.size();
        let kept = |count: u32| count * columns / all_columns;
        let count = kept(fragment.registers());
        if slots.len() != count as usize {
            return Err(Refusal(format!("it has {} registers where {count} belong", slots.len())));
        }
        let index = |[row, column]: [u32; 2]| (row * columns + column) as u16;
        Ok(Self {
            slots,
            bits: fragment.bits,
            of_lanes: per_lane(|lane| index(fragment.place(lane as u32, 0))),
            of_elements: (0..kept(fragment.elements()))
                .map(|it| index(fragment.place(0, it)))
                .collect(),
            len: (rows * columns) as usize,
        })
    }

    /// For each element of a lane: its register, its lowest bit there, and its part of the index.
    fn elements(&self) -> impl Iterator<Item = (Slot, u32, usize)> {
        let width = self.bits.max(32).ilog2();
        (0..).zip(&self.of_elements).map(move |(element, &index): (u32, _)| {
            let first = element * self.bits;
            (self.slots[(first >> width) as usize], first & ((1 << width) - 1), index.into())
        })
    }

    /// Whether each group of four lanes has eight neighbours in a row, in pairs. Most have, and those move at once.
    fn has_runs(&self) -> bool {
        matches!(self.bits, 16 | 32)
            && self.of_elements.get(1) == Some(&1)
            && self.of_lanes[..4] == [0, 2, 4, 6]
    }

    /// For each pair of a lane's elements: the one or two registers, and their part of the index.
    fn pairs(&self) -> impl Iterator<Item = (&[Slot], usize)> {
        let indices = self.of_elements.iter().step_by(2).map(|&it| usize::from(it));
        self.slots.chunks(self.bits as usize / 16).zip(indices)
    }

    pub fn read(&self, registers: &[Row]) -> Vec<u32> {
        // All of it is overwritten, and the allocator is slower to give zeros.
        let (mut matrix, kept) = (vec![u32::MAX; self.len], mask(self.bits) as u32);
        if self.has_runs() {
            for (slots, index) in self.pairs() {
                let [low, high] =
                    [0, slots.len() - 1].map(|it| slots[it].narrow(registers).as_chunks::<4>().0);
                for (quad, (low, high)) in low.iter().zip(high).enumerate() {
                    let (low, high) =
                        (low.map(|it| it & kept), high.map(|it| it >> (32 - self.bits)));
                    let run = [low[0], high[0], low[1], high[1], low[2], high[2], low[3], high[3]];
                    matrix[index + usize::from(self.of_lanes[4 * quad])..][..8]
                        .copy_from_slice(&run);
                }
            }
            return matrix;
        }
        for (slot, shift, index) in self.elements() {
            let matrix = &mut matrix[index..];
            for (&at, word) in self.of_lanes.iter().zip(slot.narrow(registers)) {
                matrix[usize::from(at)] = word >> shift & kept;
            }
        }
        matrix
    }

    pub fn write(&self, registers: &mut [Row], matrix: &[u32]) {
        if self.has_runs() && self.bits == 32 {
            for (slots, index) in self.pairs() {
                for (quad, &at) in self.of_lanes.iter().step_by(4).enumerate() {
                    let run = &matrix[index + usize::from(at)..][..8];
                    for (half, slot) in slots.iter().enumerate().take(2) {
                        slot.narrow_mut(registers).as_chunks_mut().0[quad] =
                            [0, 2, 4, 6].map(|it| run[it + half]);
                    }
                }
            }
            return;
        }
        for (slot, shift, index) in self.elements() {
            let (matrix, kept) = (&matrix[index..], mask(shift) as u32);
            for (&at, word) in self.of_lanes.iter().zip(slot.narrow_mut(registers)) {
                *word = *word & kept | matrix[usize::from(at)] << shift;
            }
        }
    }

    /// [`read`](Self::read) for elements of 64 bits.
    pub fn read_wide(&self, registers: &[Row]) -> Vec<u64> {
        let mut matrix = vec![0; self.len];
        for (slot, _, index) in self.elements() {
            for (&at, &value) in self.of_lanes.iter().zip(slot.wide(registers)) {
                matrix[index + usize::from(at)] = value;
            }
        }
        matrix
    }

    pub fn write_wide(&self, registers: &mut [Row], matrix: &[u64]) {
        for (slot, _, index) in self.elements() {
            *slot.wide_mut(registers) = self.of_lanes.map(|at| matrix[index + usize::from(at)]);
        }
    }

    /// `None` if all of it is defined.
    pub fn unknowns(&self, undefined: &UndefinedRegisters) -> Option<Unknowns> {
        let mut unknowns = None;
        for (slot, shift, index) in self.elements().take_while(|_| undefined.is_any()) {
            let Some(taints) = undefined.of(slot, ALL_LANES) else { continue };
            let unknowns = unknowns.get_or_insert_with(|| vec![None; self.len]);
            for lane in lanes(taints.lanes) {
                let bits = taints.bits[lane] >> shift & mask(self.bits);
                unknowns[index + usize::from(self.of_lanes[lane])] =
                    (bits != 0).then_some((bits, taints.taints[lane]));
            }
        }
        unknowns
    }

    pub fn set_unknowns(&self, undefined: &mut UndefinedRegisters, unknowns: Option<Unknowns>) {
        let Some(unknowns) = unknowns else {
            return self.slots.iter().for_each(|&slot| undefined.define(slot, ALL_LANES));
        };
        let mut taints = Taints::default();
        for (slot, shift, index) in self.elements() {
            if shift == 0 {
                taints.lanes = 0;
            }
            for (lane, &at) in self.of_lanes.iter().enumerate() {
                if let Some(&Some((bits, taint))) = unknowns.get(index + usize::from(at)) {
                    let (lower, _) = taints.get(lane).unwrap_or_default();
                    taints.set(lane, lower | bits << shift, taint);
                }
            }
            if shift + self.bits >= 32 {
                undefined.assign(slot, ALL_LANES, &taints);
            }
        }
    }
}

/// Moves a matrix from one arrangement to another. Either may have rows that the other lacks.
pub fn rearrange(
    b: &mut Builder<'_>,
    (mut to, results): (Fragment, &[Place]),
    (mut from, sources): (Fragment, &[Place]),
) -> Translated {
    while let Some(wider) = to.paired().zip(from.paired()) {
        (to, from) = wider;
    }
    let (from, to) = (Held::input(b, from, sources)?, Held::output(b, to, results)?);
    b.effect(Role::Exchanges, move |context| {
        if to.bits == 64 {
            let mut matrix = from.read_wide(context.registers);
            matrix.resize(to.len, 0);
            to.write_wide(context.registers, &matrix);
        } else {
            let mut matrix = from.read(context.registers);
            matrix.resize(to.len, 0);
            to.write(context.registers, &matrix);
        }
        let unknowns = from.unknowns(context.undefined);
        to.set_unknowns(context.undefined, unknowns);
        Ok(())
    });
    Ok(())
}
