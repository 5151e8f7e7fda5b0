//! Literals.

use crate::diagnostic::wording::quote;
use crate::lex::scan;
use crate::parse::cursor::{Cursor, Parse};
use crate::parse::fast::swar::Swar;
use crate::syntax::Constant;
use crate::{Code, Diagnostic, Span};

pub(in crate::parse) const WARP_SIZE: i64 = 32;

/// A constant while it is being evaluated, when the sign of an integer still matters.
#[derive(Debug, Clone, Copy)]
pub(in crate::parse) struct Value {
    pub constant: Constant,
    pub is_unsigned: bool,
}

impl Value {
    #[inline]
    pub fn integer(value: i64, is_unsigned: bool) -> Self {
        Self { constant: Constant::Integer(value), is_unsigned }
    }

    #[inline]
    pub fn float(constant: Constant) -> Self {
        Self { constant, is_unsigned: false }
    }
}

enum LiteralError {
    Malformed,
    Overflow,
}

impl Cursor<'_> {
    /// Takes a short decimal integer that stands right here, the commonest literal by far.
    #[inline(always)]
    pub fn fast_decimal(&mut self) -> Option<i64> {
        let eight = self.swar(0);
        let len = eight.digits_len();
        let next = eight.byte(len);
        let is_octal = len > 1 && eight.byte(0) == b'0';
        if len == 0 || len == 8 || is_octal || next == b'.' || scan::continues_name(next) {
            return None;
        }
        self.at += len;
        Some(eight.decimal(len).into())
    }

    /// Takes a number or `WARP_SZ`.
    #[inline]
    pub fn literal(&mut self, expected: &str) -> Parse<Value> {
        self.peek();
        match self.fast_decimal() {
            Some(value) => Ok(Value::integer(value, false)),
            None => self.other_literal(expected),
        }
    }

    fn other_literal(&mut self, expected: &str) -> Parse<Value> {
        let start = self.at;
        if !scan::starts_number(self.bytes(), start) {
            return match self.name() {
                name @ "WARP_SZ" => {
                    self.take(name);
                    Ok(Value::integer(WARP_SIZE, false))
                }
                _ => Err(self.unexpected(expected)),
            };
        }
        self.at = scan::number_end(self.bytes(), start);
        let (text, span) = (&self.text[start..self.at], Span::new(start, self.at));
        match value_of(text) {
            Ok(value) => Ok(value),
            Err(LiteralError::Malformed) => Err(self.fail(malformed(text, span))),
            Err(LiteralError::Overflow) => {
                self.find(Diagnostic::new(
                    Code::InvalidNumber,
                    span,
                    format!("{} is out of range", quote(text)),
                ));
                let is_float = !text.starts_with("0x") && text.contains(['.', 'e', 'E']);
                Ok(if is_float {
                    Value::float(Constant::F64(1.0))
                } else {
                    Value::integer(1, false)
                })
            }
        }
    }

    /// Takes one integer literal, where PTX allows no expression.
    #[inline]
    pub fn count(&mut self, expected: &str) -> Parse<u64> {
        let start = self.start();
        match self.literal(expected)?.constant {
            Constant::Integer(value) => Ok(value as u64),
            _ => {
                self.at = start;
                Err(self.unexpected(expected))
            }
        }
    }

    /// The same, where it must fit 32 bits.
    pub fn count32(&mut self, expected: &str) -> Parse<u32> {
        let start = self.start();
        if let Some(count) = self.fast_decimal() {
            return Ok(count as u32);
        }
        let count = self.count(expected)?;
        Ok(u32::try_from(count).unwrap_or_else(|_| {
            self.find(Diagnostic::new(
                Code::InvalidNumber,
                self.span_from(start),
                format!("{count} does not fit in 32 bits"),
            ));
            u32::MAX
        }))
    }
}

fn value_of(text: &str) -> Result<Value, LiteralError> {
    let bits = |len: usize| {
        let eights = Some(&text.as_bytes()[2..]).filter(|digits| digits.len() == len)?.chunks(8);
        eights
            .map(|eight| Swar::at(eight, 0))
            .try_fold(0, |high, eight| Some(high << 32 | u64::from(eight.hexadecimal()?)))
    };
    match text.as_bytes() {
        [b'0', b'f' | b'F', ..] => bits(8)
            .map(|b| Value::float(Constant::F32(f32::from_bits(b as u32))))
            .ok_or(LiteralError::Malformed),
        [b'0', b'd' | b'D', ..] => bits(16)
            .map(|b| Value::float(Constant::F64(f64::from_bits(b))))
            .ok_or(LiteralError::Malformed),
        [b'0', b'x' | b'X', ..] => integer(&text[2..], 16),
        [b'0', b'b' | b'B', ..] => integer(&text[2..], 2),
        bytes if bytes.iter().any(|byte| matches!(byte, b'.' | b'e' | b'E')) => decimal_float(text),
        [b'0', ..] => integer(text, 8),
        _ => integer(text, 10),
    }
}

/// As in `ptxas`, the value wraps, and overflows only if a digit follows once its top bit is set.
fn integer(text: &str, radix: u8) -> Result<Value, LiteralError> {
    let digits = text.strip_suffix('U').unwrap_or(text);
    let (mut value, mut overflows) = (0_i64, false);
    for byte in digits.bytes() {
        let digit = match byte {
            b'0'..=b'9' => byte - b'0',
            _ => (byte | 0x20).wrapping_sub(b'a').saturating_add(10),
        };
        if digit >= radix {
            return Err(LiteralError::Malformed);
        }
        overflows |= value < 0;
        value = value.wrapping_mul(radix.into()).wrapping_add(digit.into());
    }
    match digits.len() {
        0 => Err(LiteralError::Malformed),
        _ if overflows => Err(LiteralError::Overflow),
        len => Ok(Value::integer(value, len < text.len() || value < 0)),
    }
}

fn decimal_float(text: &str) -> Result<Value, LiteralError> {
    let value: f64 = text.parse().map_err(|_| LiteralError::Malformed)?;
    let is_zero =
        text.bytes().take_while(|byte| byte | 0x20 != b'e').all(|byte| matches!(byte, b'0' | b'.'));
    if value.is_normal() || is_zero {
        Ok(Value::float(Constant::F64(value)))
    } else {
        Err(LiteralError::Overflow)
    }
}

#[cold]
fn malformed(text: &str, span: Span) -> Diagnostic {
    let error = Diagnostic::new(
        Code::InvalidNumber,
        span,
        format!("{} is not a valid number", quote(text)),
    );
    error.note(match text.as_bytes() {
        [b'0', b'f' | b'F', ..] => "`0f` takes exactly 8 hexadecimal digits",
        [b'0', b'd' | b'D', ..] => "`0d` takes exactly 16 hexadecimal digits",
        [b'0', ..] if text.bytes().all(|byte| byte.is_ascii_digit()) => {
            "a leading 0 makes a number octal"
        }
        _ => "the prefixes are `0x`, `0b`, `0`, `0f` and `0d`, and the only suffix is `U`",
    })
}
