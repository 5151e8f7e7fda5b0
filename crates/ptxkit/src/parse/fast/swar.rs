//! Looks at eight bytes at once. A loop over the bytes of a name mispredicts its end, and that costs more than the rest of parsing it.

const ONES: u64 = u64::MAX / 0xFF;
const HIGH_BITS: u64 = ONES * 0x80;

/// Eight bytes of the source, the first in the lowest place.
#[derive(Clone, Copy)]
pub(in crate::parse) struct Swar(pub u64);

impl Swar {
    /// Zeros stand for what lies past the end.
    #[inline(always)]
    pub fn at(bytes: &[u8], at: usize) -> Self {
        match bytes.get(at..at + 8).and_then(|eight| eight.first_chunk()) {
            Some(eight) => Self(u64::from_le_bytes(*eight)),
            None => Self::padded(bytes.get(at..).unwrap_or_default()),
        }
    }

    /// `bytes` are at most eight.
    #[cold]
    pub fn padded(bytes: &[u8]) -> Self {
        Self(bytes.iter().rfold(0, |sum, &byte| sum << 8 | u64::from(byte)))
    }

    /// The high bit of each byte that is not a digit, up to the first that is not ASCII.
    #[inline(always)]
    fn non_digits(self) -> u64 {
        let values = self.0 ^ (ONES * u64::from(b'0'));
        (values.wrapping_add(ONES * (0x80 - 10)) | values) & HIGH_BITS
    }

    /// The length of the first byte and of the letters after it; 8 if no other follows. It looks at one
    /// bit, which is set in `_` and some punctuation too, but in no digit.
    #[inline(always)]
    pub fn stem_len(self) -> usize {
        (!self.0 & (ONES * 0x40) << 8).trailing_zeros() as usize / 8
    }

    #[inline(always)]
    pub fn digits_len(self) -> usize {
        self.non_digits().trailing_zeros() as usize / 8
    }

    /// How many bytes precede the first space or control character; 8 if there is none.
    #[inline(always)]
    pub fn len_before_blank(self) -> usize {
        (self.0.wrapping_sub(ONES * 0x21) & !self.0 & HIGH_BITS).trailing_zeros() as usize / 8
    }

    /// The first `len` bytes, which is less than 8.
    #[inline(always)]
    pub fn first(self, len: usize) -> u64 {
        self.0 & !(u64::MAX << (8 * (len & 7)))
    }

    /// The byte at `index`, which is less than 8.
    #[inline(always)]
    pub fn byte(self, index: usize) -> u8 {
        (self.0 >> (8 * (index & 7))) as u8
    }

    /// The value of the first `len` bytes, which are from 1 to 8 decimal digits.
    #[inline(always)]
    pub fn decimal(self, len: usize) -> u32 {
        let digits = (self.0 & (ONES * 0x0F)).wrapping_shl(64 - 8 * len as u32);
        let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
        let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
        (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32
    }

    /// The value of all eight, if they are hexadecimal digits.
    #[inline(always)]
    pub fn hexadecimal(self) -> Option<u32> {
        let lower = (self.0 | (ONES * 0x20)) & !HIGH_BITS;
        let letters = (lower + ONES * (0x80 - u64::from(b'a')))
            & !(lower + ONES * (0x7F - u64::from(b'f')))
            & !self.0
            & HIGH_BITS;
        let digits = ((self.0 & (ONES * 0x0F)) + (letters >> 7) * 9).swap_bytes();
        let pairs = (digits | digits >> 4) & 0x00FF_00FF_00FF_00FF;
        let fours = (pairs | pairs >> 8) & 0x0000_FFFF_0000_FFFF;
        (self.non_digits() == letters).then_some((fours | fours >> 16) as u32)
    }
}

/// The bytes before the first blank as two numbers, and how many they are, if they are fewer than 32.
#[inline(always)]
pub(in crate::parse) fn text_before_blank(bytes: &[u8]) -> Option<([u128; 2], usize)> {
    let bytes: &[u8; 32] = bytes.first_chunk()?;
    let (first, second) = (*bytes.first_chunk()?, *bytes.last_chunk()?);
    Some(match sixteen_before_blank(first) {
        Some((text, len)) => ([text, 0], len),
        None => {
            let (rest, len) = sixteen_before_blank(second)?;
            ([u128::from_le_bytes(first), rest], 16 + len)
        }
    })
}

/// The bytes before the first blank as a number, and how many they are; `None` if there is no blank.
#[inline(always)]
fn sixteen_before_blank(bytes: [u8; 16]) -> Option<(u128, usize)> {
    static MASKS: [u128; 16] = {
        let (mut masks, mut len) = ([0; 16], 0);
        while len < 16 {
            masks[len] = !(u128::MAX << (8 * len));
            len += 1;
        }
        masks
    };
    let text = u128::from_le_bytes(bytes);
    let (low, high) =
        (Swar(text as u64).len_before_blank(), Swar((text >> 64) as u64).len_before_blank());
    let len = std::hint::select_unpredictable(low < 8, low, 8 + high);
    Some((text & MASKS.get(len)?, len))
}

#[cfg(test)]
mod tests {
    use super::Swar;

    /// Every byte in every place of a few texts, against the plain way of doing the same.
    #[test]
    fn agrees_with_a_loop_over_the_bytes() {
        for base in [b"12345678", b"%rd907, ", b"3F80aBc9", b"add.s32\t", b"zzzzzzzz"] {
            for (place, byte) in (0..8).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
                let mut bytes = *base;
                bytes[place] = byte;
                let eight = Swar::at(&bytes, 0);
                let len_while =
                    |test: fn(&u8) -> bool| bytes.iter().take_while(|byte| test(byte)).count();
                let value = |len: usize, radix| {
                    u32::from_str_radix(std::str::from_utf8(&bytes[..len]).unwrap(), radix).unwrap()
                };
                let digits = len_while(u8::is_ascii_digit);
                assert_eq!(eight.digits_len(), digits);
                let letters = bytes[1..].iter().take_while(|&byte| byte & 0x40 != 0).count();
                assert_eq!(eight.stem_len(), 1 + letters);
                assert_eq!(eight.len_before_blank(), len_while(|&byte| byte > b' '));
                assert_eq!(
                    eight.hexadecimal(),
                    (len_while(u8::is_ascii_hexdigit) == 8).then(|| value(8, 16))
                );
                if digits > 0 {
                    assert_eq!(eight.decimal(digits), value(digits, 10));
                }
            }
        }
    }

    #[test]
    fn pads_the_end_with_zeros() {
        assert_eq!(Swar::at(b"abc", 1).0, 0x6362);
        assert_eq!(Swar::at(b"abc", 9).0, 0);
    }
}
