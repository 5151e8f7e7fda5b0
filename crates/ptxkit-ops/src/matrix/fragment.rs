//! How a matrix is spread over the registers of a warp.

/// Each bit of a lane's number, and of an element's number in its lane, moves a fixed way through the matrix.
///
/// A lane's elements fill its registers from the low bits of the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fragment {
    /// What an element takes of a register.
    pub bits: u32,
    lanes: Steps,
    elements: Steps,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Row,
    Column,
}

/// The row and the column that each bit of a number adds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Steps {
    all: [[u8; 2]; 7],
    len: usize,
}

impl Steps {
    fn push(&mut self, step: [u8; 2]) {
        self.all[self.len] = step;
        self.len += 1;
    }

    fn sum(&self, number: u32, axis: Axis) -> u32 {
        let set = self.all.iter().enumerate().filter(|(bit, _)| number >> bit & 1 == 1);
        set.map(|(_, step)| u32::from(step[axis as usize])).sum()
    }
}

impl Fragment {
    /// The row and the column of an element of a lane.
    pub fn place(&self, lane: u32, element: u32) -> [u32; 2] {
        [Axis::Row, Axis::Column]
            .map(|it| self.lanes.sum(lane, it) + self.elements.sum(element, it))
    }

    /// The rows and the columns of the matrix.
    pub fn size(&self) -> [u32; 2] {
        self.place(u32::MAX, u32::MAX).map(|last| last + 1)
    }

    /// How many elements a lane has.
    pub fn elements(&self) -> u32 {
        1 << self.elements.len
    }

    /// How many registers they take.
    pub fn registers(&self) -> u32 {
        self.elements() * self.bits / self.bits.max(32)
    }

    pub fn transposed(mut self) -> Self {
        self.lanes.all.iter_mut().chain(&mut self.elements.all).for_each(|step| step.reverse());
        self
    }

    /// The same with elements twice as wide, if neighbours in a row are neighbours in a register.
    pub fn paired(mut self) -> Option<Self> {
        if self.bits >= 32 || self.elements.all[0] != [0, 1] {
            return None;
        }
        self.elements.all[0] = [0, 0];
        self.elements.all.rotate_left(1);
        self.elements.len -= 1;
        self.lanes.all.iter_mut().chain(&mut self.elements.all).for_each(|step| step[1] /= 2);
        Some(Self { bits: 2 * self.bits, ..self })
    }

    /// One element, which the methods below repeat.
    pub(super) fn new(bits: u32) -> Self {
        Self { bits, lanes: Steps::default(), elements: Steps::default() }
    }

    /// Lays `count` of what there is side by side, in further lanes.
    pub(super) fn in_lanes(mut self, axis: Axis, count: u32) -> Self {
        for _ in 0..count.max(1).ilog2() {
            self.lanes.push(self.next_step(axis));
        }
        self
    }

    /// The same in further elements of each lane.
    pub(super) fn in_elements(mut self, axis: Axis, count: u32) -> Self {
        for _ in 0..count.max(1).ilog2() {
            self.elements.push(self.next_step(axis));
        }
        self
    }

    /// Adds elements until there are `extent` rows or columns.
    pub(super) fn up_to(self, axis: Axis, extent: u32) -> Self {
        self.in_elements(axis, extent / self.size()[axis as usize])
    }

    /// Repeats a lane's elements until it has `count`.
    pub(super) fn copied_to(mut self, count: u32) -> Self {
        self.elements.len = count.ilog2() as usize;
        self
    }

    /// Exchanges the roles of two bits of a lane's number.
    pub(super) fn with_lane_bits_swapped(mut self, one: usize, other: usize) -> Self {
        self.lanes.all.swap(one, other);
        self
    }

    fn next_step(&self, axis: Axis) -> [u8; 2] {
        let mut step = [0; 2];
        step[axis as usize] = self.size()[axis as usize] as u8;
        step
    }
}
