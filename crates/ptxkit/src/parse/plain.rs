//! Short cuts for what compilers write by the million: `%rd12`, `16`, `.b8 3`.
//!
//! Each takes only text that the general rule would read the same way, and leaves all else to that rule.

use ptxkit_isa::Type;

use super::cursor::Cursor;
use super::eight::Eight;
use super::names::Names;
use super::scan;
use super::unit::UnitParser;
use crate::bind::Shapes;
use crate::syntax::Data;
use crate::syntax::store::{Class, Node};

/// Enough of the source for a stem, a number and two more bytes, with one bounds check for all.
#[derive(Clone, Copy)]
struct Window<'s> {
    bytes: &'s [u8; 24],
    at: usize,
}

impl<'s> Window<'s> {
    /// `None` near the end of the source.
    #[inline(always)]
    fn at(bytes: &'s [u8], at: usize) -> Option<Self> {
        Some(Self { bytes: bytes.get(at..)?.first_chunk()?, at })
    }

    #[inline(always)]
    fn eight(self, offset: usize) -> Eight {
        Eight::at(self.bytes, offset & 15)
    }

    /// A register of a run that was used lately, if no name continues after it.
    #[inline(always)]
    fn register(self, names: &Names<'_>) -> Option<Node> {
        let stem = self.eight(0).len_before_digit();
        let run = names.recent(self.eight(0).first(stem))?;
        let rest = self.eight(stem);
        let digits = rest.digits_len();
        let is_member = (1..8).contains(&digits) && rest.sortable(digits) < run.sortable_count;
        is_member.then_some(Node { start: self.at as u32, len: (stem + digits) as u16, ..run.node })
    }

    /// The value and length of a short decimal integer at `offset`, if no literal continues after it.
    #[inline(always)]
    fn decimal(self, offset: usize) -> Option<(u32, usize)> {
        let eight = self.eight(offset);
        let len = eight.digits_len();
        (len == 1 || ((2..8).contains(&len) && eight.byte(0) != b'0'))
            .then(|| (eight.decimal(len), len))
    }

    #[inline(always)]
    fn integer(self) -> Option<Node> {
        let (value, len) = self.decimal(0)?;
        Some(Node::small_integer(self.at, len, value))
    }
}

impl UnitParser<'_, '_> {
    /// Takes a register without hashing its name.
    #[inline(always)]
    pub fn recent_register(&mut self) -> bool {
        self.register_before(|next| !scan::continues_name(next))
    }

    /// The same, if it is a whole operand or element.
    #[inline(always)]
    pub fn plain_register(&mut self) -> bool {
        self.register_before(|next| matches!(next, b',' | b';' | b'}'))
    }

    #[inline(always)]
    fn register_before(&mut self, can_follow: impl Fn(u8) -> bool) -> bool {
        let Some(window) = Window::at(self.cursor.bytes(), self.cursor.at) else { return false };
        match window.register(&self.names) {
            Some(node) if can_follow(window.eight(node.len.into()).byte(0)) => {
                self.cursor.at += usize::from(node.len);
                self.unit.nodes.push(node);
                true
            }
            _ => false,
        }
    }

    /// Takes registers and small integers as long as `, ` follows. Returns whether it also took the last one and its `;`.
    #[inline(always)]
    pub fn plain_operands(&mut self, shapes: &mut Shapes) -> bool {
        let (bytes, mut at, mut local_shapes) = (self.cursor.bytes(), self.cursor.at, *shapes);
        let mut is_done = false;
        while !is_done
            && let Some(window) = Window::at(bytes, at)
            && let Some(node) = if window.bytes[0].is_ascii_digit() {
                window.integer()
            } else {
                window.register(&self.names)
            }
            && node.class() != Class::VECTOR
        {
            let len = usize::from(node.len);
            match window.eight(len).0.to_le_bytes() {
                [b',', b' ', ..] => at += len + 2,
                [b';', ..] => (at, is_done) = (at + len + 1, true),
                _ => break,
            }
            self.unit.nodes.push(node);
            local_shapes.push_scalar();
        }
        (self.cursor.at, *shapes) = (at, local_shapes);
        is_done
    }
}

impl Cursor<'_> {
    /// Takes a run of `123,` or `123, ` that another number follows, while the numbers fit in `bits`.
    pub fn plain_elements(&mut self, data: &mut Data, bits: u32) {
        let (bytes, mut at) = (self.bytes(), self.at);
        while let Some(window) = Window::at(bytes, at)
            && let Some((value, len)) = window.decimal(0)
            && value.unbounded_shr(bits) == 0
        {
            at += match window.eight(len).0.to_le_bytes() {
                [b',', b' ', b'0'..=b'9', ..] => len + 2,
                [b',', b'0'..=b'9', ..] => len + 1,
                _ => break,
            };
            data.push_integer(value.into());
        }
        self.at = at;
    }

    /// Takes a run of lines `.b8 123` that another directive follows, in a section.
    pub fn plain_bytes(&mut self, data: &mut Data) {
        let (bytes, mut at) = (self.bytes(), self.at);
        while let Some(window) = Window::at(bytes, at)
            && window.bytes.starts_with(b".b8 ")
            && let Some((value @ ..=0xFF, len)) = window.decimal(4)
            && let [b'\n', b'.', ..] = window.eight(4 + len).0.to_le_bytes()
        {
            data.push_type(Type::B8);
            data.push_integer(value.into());
            at += 4 + len + 1;
        }
        self.at = at;
    }
}
