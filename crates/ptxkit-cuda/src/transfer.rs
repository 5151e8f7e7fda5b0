//! Copies and fills of up to three dimensions.

use crate::call::Call;
use crate::error::{Error, Result};

/// Bytes in a row, rows in a slice, and slices.
pub type Extent = [u64; 3];

/// How much of a row is moved at a time, so that no copy is held whole.
const CHUNK_BYTES: u64 = 1 << 20;

/// Where a box of memory lies.
#[derive(Clone, Copy)]
pub struct Place {
    pub address: u64,
    /// From one row to the next.
    pub pitch: u64,
    /// From one slice to the next.
    pub slice_pitch: u64,
}

impl Place {
    pub fn linear(address: u64) -> Self {
        Self::pitched(address, 0)
    }

    pub fn pitched(address: u64, pitch: u64) -> Self {
        Self { address, pitch, slice_pitch: 0 }
    }

    /// The box of `extent` at `position` in an array whose slices have so many `rows`.
    pub fn within(
        base: u64,
        pitch: u64,
        rows: u64,
        position: Extent,
        extent: Extent,
    ) -> Result<Self> {
        let ([x, y, z], [width, height, depth]) = (position, extent);
        let is_one_slice = depth <= 1 && z == 0;
        let is_one_row = is_one_slice && height <= 1 && y == 0;
        Error::InvalidPitch.unless(is_one_row || width <= pitch)?;
        Error::InvalidValue.unless(is_one_row || x <= pitch - width)?;
        Error::InvalidValue.unless(is_one_slice || y.saturating_add(height) <= rows)?;
        let array = Self { address: base, pitch, slice_pitch: pitch.saturating_mul(rows) };
        Ok(Self { address: array.at(position).ok_or(Error::InvalidValue)?, ..array })
    }

    fn at(self, [x, y, z]: Extent) -> Option<u64> {
        let offset = self.pitch.checked_mul(y)?.checked_add(self.slice_pitch.checked_mul(z)?)?;
        self.address.checked_add(offset)?.checked_add(x)
    }

    /// The address and the length of each piece of a box that has been checked.
    fn chunks(self, [width, height, depth]: Extent) -> impl Iterator<Item = (u64, usize)> {
        let rows = (0..depth).flat_map(move |z| (0..height).map(move |y| (y, z)));
        rows.flat_map(move |(y, z)| {
            let row = self.address + y * self.pitch + z * self.slice_pitch;
            let starts = (0..width).step_by(CHUNK_BYTES as usize);
            starts.map(move |x| (row + x, CHUNK_BYTES.min(width - x) as usize))
        })
    }
}

/// Where the program says that one end of a copy is.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Host,
    Device,
    Any,
}

#[derive(Clone)]
pub struct Transfer {
    to: Place,
    from: Place,
    extent: Extent,
    sides: [Side; 2],
}

#[derive(Clone)]
pub struct Fill {
    to: Place,
    extent: Extent,
    pattern: Vec<u8>,
}

impl Call<'_, '_> {
    /// `sides` are those of `to` and `from`.
    pub fn new_transfer(
        &self,
        to: Place,
        from: Place,
        extent: Extent,
        sides: [Side; 2],
    ) -> Result<Transfer> {
        self.is_in_machine(to, extent, sides[0])?;
        self.is_in_machine(from, extent, sides[1])?;
        Ok(Transfer { to, from, extent, sides })
    }

    pub fn new_fill(&self, to: Place, extent: Extent, pattern: &[u8]) -> Result<Fill> {
        let step = pattern.len() as u64;
        let is_aligned = |bytes: u64| bytes.is_multiple_of(step);
        Error::InvalidValue
            .unless(is_aligned(to.address) && (extent[1] <= 1 || is_aligned(to.pitch)))?;
        self.is_in_machine(to, extent, Side::Device)?;
        Ok(Fill { to, extent, pattern: pattern.to_vec() })
    }

    /// Checks a box, and tells whether the machine or the program holds it.
    fn is_in_machine(&self, place: Place, extent: Extent, side: Side) -> Result<bool> {
        if extent.contains(&0) {
            return Ok(false);
        }
        let end = place.at([extent[0], extent[1] - 1, extent[2] - 1]).ok_or(Error::InvalidValue)?;
        // Whether a graph's memory is allocated does not matter until the graph runs.
        match self.process.regions.overlapping(place.address, 1) {
            Some(region) if region.holds(place.address, end - place.address) => {
                Ok(!region.is_mirrored())
            }
            None if side != Side::Device && place.address != 0 => Ok(false),
            _ => Err(Error::InvalidValue),
        }
    }

    pub fn transfer(&mut self, &Transfer { to, from, extent, sides }: &Transfer) -> Result {
        if extent.contains(&0) {
            return Ok(());
        }
        let is_to_machine = self.is_in_machine(to, extent, sides[0])?;
        let is_from_machine = self.is_in_machine(from, extent, sides[1])?;
        let mut buffer = vec![0; CHUNK_BYTES.min(extent[0]) as usize];
        for ((to, length), (from, _)) in to.chunks(extent).zip(from.chunks(extent)) {
            let bytes = &mut buffer[..length];
            match (is_to_machine, is_from_machine) {
                (true, true) => self.process.device.copy(to, from, length as u64)?,
                (true, false) => {
                    self.remote.read_bytes(from, bytes)?;
                    self.process.device.write(to, bytes)?;
                }
                (false, true) => {
                    let outcome = self.process.device.read(from, bytes);
                    self.process.files.pass_on(outcome, self.session.observer)?;
                    self.remote.write_bytes(to, bytes)?;
                }
                (false, false) => {
                    self.remote.read_bytes(from, bytes)?;
                    self.remote.write_bytes(to, bytes)?;
                }
            }
        }
        Ok(())
    }

    pub fn fill(&mut self, Fill { to, extent, pattern }: &Fill) -> Result {
        if extent.contains(&0) {
            return Ok(());
        }
        let is_in_machine = self.is_in_machine(*to, *extent, Side::Device)?;
        for (address, length) in to.chunks(*extent) {
            if is_in_machine {
                self.process.device.fill(address, length as u64, pattern)?;
            } else {
                self.remote.write_bytes(address, &pattern.repeat(length / pattern.len()))?;
            }
        }
        Ok(())
    }
}
