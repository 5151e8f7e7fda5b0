//! Registers of a whole warp, and loops over their lanes that the compiler vectorises.

use bytemuck::{Pod, Zeroable};

pub const LANES: usize = 32;

/// A bit for each lane.
pub type Mask = u32;

pub const ALL_LANES: Mask = Mask::MAX;

/// The lanes of a mask, from the lowest.
#[inline(always)]
pub fn lanes(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| first_lane(mask));
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// The lowest lane of a mask that is not empty.
#[inline(always)]
pub fn first_lane(mask: Mask) -> usize {
    mask.trailing_zeros() as usize % LANES
}

#[inline(always)]
pub fn has_lane(mask: Mask, lane: usize) -> bool {
    mask & (1 << lane) != 0
}

/// The lanes for which `test` holds.
#[inline(always)]
pub fn lanes_where(test: impl Fn(usize) -> bool) -> Mask {
    const BITS: Row = {
        let (mut bits, mut lane) = (Row::ZERO, 0);
        while lane < LANES {
            bits.0[lane] = 1 << lane;
            lane += 1;
        }
        bits
    };
    // If the compiler sees the constants, it tests each lane by itself.
    let (bits, mut mask) = (std::hint::black_box(&BITS), 0);
    for lane in 0..LANES {
        mask |= bits.0[lane] & u32::from(test(lane)).wrapping_neg();
    }
    mask
}

/// All ones for each lane of a mask, and zero for the others.
///
/// Without mask registers, a table is the way that the compiler vectorises.
#[inline(always)]
pub fn spread(mask: Mask) -> [u32; LANES] {
    #[repr(align(32))]
    struct Table([[u32; 8]; 256]);

    static TABLE: Table = {
        let (mut table, mut index) = ([[0; 8]; 256], 0);
        while index < 256 * 8 {
            table[index / 8][index % 8] = ((index / 8) >> (index % 8) & 1).wrapping_neg() as u32;
            index += 1;
        }
        Table(table)
    };
    let [a, b, c, d] = mask.to_le_bytes();
    let eight = |byte: u8| TABLE.0[usize::from(byte)];
    bytemuck::cast([eight(a), eight(b), eight(c), eight(d)])
}

/// As `array::from_fn`, but certain to be inlined, and so compiled for the caller's CPU features.
#[inline(always)]
pub fn per_lane<T: Copy + Default>(value: impl Fn(usize) -> T) -> [T; LANES] {
    let mut values = [T::default(); LANES];
    #[expect(clippy::needless_range_loop, reason = "an index is what vectorises best")]
    for lane in 0..LANES {
        values[lane] = value(lane);
    }
    values
}

/// A word for each lane.
#[derive(Clone, Copy, Hash, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [u32; LANES]);

impl Row {
    pub const ZERO: Self = Self([0; LANES]);
}

/// How a register lies in rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    /// A [`Mask`] in the first word of a row.
    Predicate,
    /// Up to 32 bits in each word of a row.
    Narrow,
    /// 32 values of 64 bits, over two rows.
    Wide,
    /// The low halves as a `Wide`, then the high halves.
    Pair,
}

impl Shape {
    pub const fn of(bits: u32) -> Self {
        match bits {
            ..=1 => Self::Predicate,
            2..=32 => Self::Narrow,
            33..=64 => Self::Wide,
            _ => Self::Pair,
        }
    }

    pub fn rows(self) -> u32 {
        match self {
            Self::Predicate | Self::Narrow => 1,
            Self::Wide => 2,
            Self::Pair => 4,
        }
    }
}

/// The first row of a register.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Slot(pub u32);

impl Slot {
    #[inline(always)]
    pub fn mask(self, registers: &[Row]) -> Mask {
        registers[self.0 as usize].0[0]
    }

    #[inline(always)]
    pub fn set_mask(self, registers: &mut [Row], lanes: Mask, value: Mask) {
        let old = &mut registers[self.0 as usize].0[0];
        *old = *old & !lanes | value & lanes;
    }

    #[inline(always)]
    pub fn narrow(self, registers: &[Row]) -> &[u32; LANES] {
        &registers[self.0 as usize].0
    }

    #[inline(always)]
    pub fn narrow_mut(self, registers: &mut [Row]) -> &mut [u32; LANES] {
        &mut registers[self.0 as usize].0
    }

    #[inline(always)]
    pub fn wide(self, registers: &[Row]) -> &[u64; LANES] {
        let rows = registers[self.0 as usize..].first_chunk::<2>();
        bytemuck::cast_ref(rows.expect("a wide register has two rows"))
    }

    #[inline(always)]
    pub fn wide_mut(self, registers: &mut [Row]) -> &mut [u64; LANES] {
        let rows = registers[self.0 as usize..].first_chunk_mut::<2>();
        bytemuck::cast_mut(rows.expect("a wide register has two rows"))
    }
}

/// A register of up to 64 bits whose width is not known when the machine is compiled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Register {
    pub slot: Slot,
    /// The bits above these are always zero.
    pub bits: u32,
}

impl Register {
    pub fn predicate(slot: Slot) -> Self {
        Self { slot, bits: 1 }
    }

    pub fn shape(self) -> Shape {
        Shape::of(self.bits)
    }

    /// With all the bits that its rows have.
    pub fn whole(self) -> Self {
        Self { bits: if self.bits == 1 { 1 } else { self.shape().rows() * 32 }, ..self }
    }

    pub fn rows(self) -> std::ops::Range<usize> {
        self.slot.0 as usize..(self.slot.0 + self.shape().rows()) as usize
    }

    /// Its own bits, where its rows may belong to a wider register.
    pub fn low_bits(self, registers: &[Row], lane: usize) -> u64 {
        truncate(self.get(registers, lane), self.bits)
    }

    #[inline]
    pub fn get(self, registers: &[Row], lane: usize) -> u64 {
        match self.shape() {
            Shape::Predicate => has_lane(self.slot.mask(registers), lane).into(),
            Shape::Narrow => self.slot.narrow(registers)[lane].into(),
            Shape::Wide | Shape::Pair => self.slot.wide(registers)[lane],
        }
    }

    #[inline]
    pub fn set(self, registers: &mut [Row], lane: usize, value: u64) {
        let value = truncate(value, self.bits);
        match self.shape() {
            Shape::Predicate => self.slot.set_mask(registers, 1 << lane, (value as u32) << lane),
            Shape::Narrow => self.slot.narrow_mut(registers)[lane] = value as u32,
            Shape::Wide | Shape::Pair => self.slot.wide_mut(registers)[lane] = value,
        }
    }

    /// Gives every lane one value.
    pub fn fill(self, registers: &mut [Row], value: u64) {
        let value = truncate(value, self.bits);
        match self.shape() {
            Shape::Predicate => {
                self.slot.set_mask(registers, ALL_LANES, (value as u32).wrapping_neg());
            }
            Shape::Narrow => self.slot.narrow_mut(registers).fill(value as u32),
            Shape::Wide | Shape::Pair => self.slot.wide_mut(registers).fill(value),
        }
    }
}

#[inline(always)]
pub fn truncate(value: u64, bits: u32) -> u64 {
    value & ptxkit_ops::bits::mask(bits)
}

/// Replaces the values of some lanes.
#[inline(always)]
pub fn blend(old: &mut [u32; LANES], mask: Mask, new: &[u32; LANES]) {
    if mask == ALL_LANES {
        *old = *new;
        return;
    }
    let chosen = spread(mask);
    for lane in 0..LANES {
        old[lane] ^= (old[lane] ^ new[lane]) & chosen[lane];
    }
}

#[inline(always)]
pub fn blend_wide(old: &mut [u64; LANES], mask: Mask, new: &[u64; LANES]) {
    if mask == ALL_LANES {
        *old = *new;
        return;
    }
    let chosen = spread(mask);
    for lane in 0..LANES {
        old[lane] ^= (old[lane] ^ new[lane]) & i64::from(chosen[lane] as i32) as u64;
    }
}
