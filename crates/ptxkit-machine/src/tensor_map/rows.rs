//! The rows of a tensor that each mode of a copy takes.

use ptxkit::modifier::TensorMode as Mode;

use super::{Error, MAX_RANK, Pixels, TensorCopy, TensorMap, Window, padded, require};

/// The coordinates of a row, from dimension 1 on.
type Row = [i64; MAX_RANK - 1];

impl TensorMap {
    /// In their order in shared memory, which has room for `most`.
    pub(super) fn rows(&self, copy: &TensorCopy<'_>, most: u64) -> Result<Vec<Row>, Error> {
        let start: Row = padded(&copy.coordinates[1..], 0).map(i64::from);
        let [first, second, third] = padded(copy.im2col, 0).map(i64::from);
        match (self.window, copy.mode) {
            (Window::Tile(sizes), Mode::Tile) => self.tile_rows(&sizes, start, most),
            (Window::Tile(sizes), Mode::TileGather4 | Mode::TileScatter4) => {
                require!(
                    sizes[1] == 1,
                    "the box has {} rows; four are taken of a box of 1",
                    sizes[1]
                );
                Ok(start.map(|row| [row, 0, 0, 0]).into())
            }
            (Window::Im2col(pixels), Mode::Im2col | Mode::Im2colNoOffs) => {
                let (walked, offsets) = (self.rank - 2, [first, second, third]);
                let limit = 1 << (16 / walked);
                require!(
                    offsets.iter().all(|&it| it < limit),
                    "an offset is not less than {limit}"
                );
                let is_inside = (0..walked).all(|at| self.range(&pixels, at).contains(&start[at]));
                require!(is_inside, "the first pixel is outside the corners of the tensor map");
                self.pixel_rows(&pixels, walked, start, offsets, copy.stores)
            }
            (
                Window::Im2colWide(mut pixels),
                Mode::Im2colW | Mode::Im2colNoOffsW | Mode::Im2colW128,
            ) => {
                let (halo, offset) = (first as u32, second);
                require!(
                    halo < 512 && offset < 32,
                    "the halo {halo} or the offset {offset} is too large"
                );
                if copy.mode == Mode::Im2colW128 {
                    require!(Unsupported: halo == 0, "a halo is not supported in `.im2col::w::128`");
                    pixels.count = 128;
                }
                pixels.count += halo;
                require!(
                    start[0] < self.range(&pixels, 0).end,
                    "the first pixel is past the upper corner"
                );
                self.pixel_rows(&pixels, 1, start, [offset, 0, 0], copy.stores)
            }
            (window, mode) => {
                let made = match window {
                    Window::Tile(_) => "tiles",
                    Window::Im2col(_) => "im2col",
                    Window::Im2colWide(_) => "wide im2col",
                };
                let reason =
                    format!("the copy's mode is `{mode}`, and its tensor map is for {made}");
                Err(Error::new(crate::FailureKind::IllegalOperation, reason))
            }
        }
    }

    fn tile_rows(&self, sizes: &[u32], start: Row, most: u64) -> Result<Vec<Row>, Error> {
        let counts = (1..self.rank).map(|at| sizes[at].div_ceil(self.element_strides[at]));
        let total: u64 = counts.clone().map(u64::from).product();
        require!(total <= most, "a box of {total} rows is larger than shared memory");
        let row = |mut index: u32| {
            let mut row = start;
            for (at, count) in counts.clone().enumerate() {
                row[at] += i64::from(index % count * self.element_strides[at + 1]);
                index /= count;
            }
            row
        };
        Ok((0..total as u32).map(row).collect())
    }

    /// Where the base of a filter may be, in W, H or D.
    fn range(&self, pixels: &Pixels, at: usize) -> std::ops::Range<i64> {
        pixels.lower[at].into()..i64::from(self.sizes[at + 1]) + i64::from(pixels.upper[at])
    }

    /// The base of a filter goes through the first `walked` of W, H and D, and on into the next image.
    fn pixel_rows(
        &self,
        pixels: &Pixels,
        walked: usize,
        mut base: Row,
        offsets: [i64; 3],
        stores: bool,
    ) -> Result<Vec<Row>, Error> {
        let is_within = (0..walked).all(|at| pixels.lower[at] >= 0 && pixels.upper[at] <= 0);
        require!(is_within || !stores, "the corners of a store lie outside the tensor");
        let next = |_| {
            let mut row = base;
            (0..walked).for_each(|at| row[at] += offsets[at]);
            let wraps = (0..walked).all(|at| {
                let range = self.range(pixels, at);
                base[at] += i64::from(self.element_strides[at + 1]);
                let wraps = base[at] >= range.end;
                if wraps {
                    base[at] = range.start;
                }
                wraps
            });
            base[self.rank - 2] += i64::from(wraps);
            row
        };
        Ok((0..pixels.count).map(next).collect())
    }

    /// `None` outside the tensor.
    pub(super) fn row_address(&self, row: &Row) -> Option<u64> {
        (0..self.rank - 1).try_fold(self.address, |address, at| {
            let index = u64::try_from(row[at]).ok().filter(|&it| it < self.sizes[at + 1].into())?;
            Some(address.wrapping_add(index.wrapping_mul(self.strides[at])))
        })
    }
}
