//! What `cuda.h` asks of a tensor map.

use ptxkit::modifier::Type;

use super::{Element, Error, MAX_RANK, Pixels, Swizzle, TensorMap, Window, require};

const MAX_BOX: u32 = 256;

impl TensorMap {
    pub(super) fn check(&self) -> Result<(), Error> {
        let rank = self.rank;
        require!((1..=MAX_RANK).contains(&rank), "the rank is {rank}, and not from 1 to 5");
        self.check_tensor()?;
        self.check_layout()?;
        for &step in &self.element_strides[..rank] {
            require!((1..=8).contains(&step), "an element stride is {step}, and not from 1 to 8");
        }
        match &self.window {
            Window::Tile(sizes) => sizes[..rank].iter().try_for_each(|size| {
                require!((1..=MAX_BOX).contains(size), "a side of the box is not from 1 to 256");
                Ok(())
            }),
            Window::Im2col(pixels) => self.check_pixels(pixels, rank.saturating_sub(2)),
            Window::Im2colWide(pixels) => {
                let is_wide = matches!(
                    self.swizzle,
                    Swizzle::Bytes64 | Swizzle::Bytes128 | Swizzle::Bytes128Atom32
                );
                require!(is_wide && !self.flips, "wide im2col needs a swizzle of 64 or 128 bytes");
                self.check_pixels(pixels, 1)
            }
        }
    }

    fn check_tensor(&self) -> Result<(), Error> {
        let unit = if self.element.is_padded() { 32 } else { self.interleave.unwrap_or(16) }.into();
        require!(
            Misaligned: self.address.is_multiple_of(unit),
            "the tensor's address {:#x} is not a multiple of {unit}", self.address
        );
        for &stride in &self.strides[..self.rank - 1] {
            require!(
                Misaligned: stride.is_multiple_of(unit),
                "a stride of {stride} bytes is not a multiple of {unit}"
            );
            require!(stride < 1 << 40, "a stride of {stride} bytes is not less than 2^40");
        }
        let group = match self.element {
            Element::B4 => 2,
            Element::B4Padded | Element::B6Padded => 128,
            _ => 1,
        };
        let size = self.sizes[0];
        require!(
            size.is_multiple_of(group),
            "a row of {size} elements is not a multiple of {group}"
        );
        let is_float = self.element.ty().is_some_and(Type::is_float);
        require!(is_float || !self.fills_nan, "only floats can be filled with NaN");
        Ok(())
    }

    fn check_layout(&self) -> Result<(), Error> {
        let (width, span) = (self.window.width(), self.swizzle.row_bytes());
        if self.element.is_padded() {
            require!(width == 128, "a box of padded elements is {width} wide, and not 128");
            let is_wide = matches!(self.window, Window::Im2colWide(_));
            let fits = match self.swizzle {
                Swizzle::None | Swizzle::Bytes128 | Swizzle::Bytes128Atom32 => !self.flips,
                Swizzle::Bytes128Atom64 => self.element == Element::B6Padded,
                Swizzle::Bytes64 => self.element == Element::B6Padded && is_wide,
                Swizzle::Bytes32 => false,
            };
            require!(fits, "padded elements cannot have this swizzle");
        }
        if let Some(slice) = self.interleave {
            require!(matches!(slice, 16 | 32), "an interleaved slice has {slice} bytes");
            require!(self.rank >= 3, "an interleaved tensor needs 3 dimensions or more");
            require!(self.element != Element::B6Padded, "six-bit elements cannot be interleaved");
            let fits = slice == 16 || self.swizzle == Swizzle::Bytes32;
            require!(fits, "an interleave of 32 bytes needs the swizzle of 32 bytes");
            return Ok(());
        }
        let bits = u64::from(width) * u64::from(self.element.bits());
        let bytes = bits as f64 / 8.0;
        require!(
            bits.is_multiple_of(128),
            "a row of the box has {bytes} bytes, not a multiple of 16"
        );
        require!(
            self.swizzle == Swizzle::None || bits / 8 <= span.into(),
            "a row of the box has {bytes} bytes, more than the {span} of its swizzle"
        );
        Ok(())
    }

    /// The corners share 16 bits among the `walked` dimensions.
    fn check_pixels(&self, pixels: &Pixels, walked: usize) -> Result<(), Error> {
        let Pixels { lower, upper, channels, count } = *pixels;
        require!(self.rank >= 3, "im2col needs 3 dimensions or more");
        require!(
            (1..=MAX_BOX).contains(&channels),
            "a pixel has {channels} channels, not 1 to 256"
        );
        require!((1..=1024).contains(&count), "a column has {count} pixels, not 1 to 1024");
        let limit = 1 << (16 / walked - 1);
        for at in 0..walked {
            for corner in [lower[at], upper[at]] {
                require!(
                    (-limit..limit).contains(&corner),
                    "a corner is at {corner}, and not from -{limit} to {}",
                    limit - 1
                );
            }
            let end = i64::from(self.sizes[at + 1]) + i64::from(upper[at]);
            require!(i64::from(lower[at]) < end, "the corners leave no pixel between them");
        }
        Ok(())
    }
}
