//! Short cuts for what compilers write by the million: `%rd12`, `16`, `[%rd1+8]`, `.b8 3`.
//!
//! Each takes only text that the general rule would read the same way, and leaves all else to that rule.

pub(super) mod swar;

use std::hint::select_unpredictable;

use ptxkit_isa::Type;

use super::builder::TreeBuilder;
use super::cursor::Cursor;
use super::fast::swar::Swar;
use super::names::{Names, Recent};
use crate::Span;
use crate::bind::Shapes;
use crate::lex::scan;
use crate::syntax::Data;
use crate::syntax::store::{Class, NO_OFFSET, Node, NodeKind};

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
    fn swar(self, offset: usize) -> Swar {
        Swar::at(self.bytes, offset & 15)
    }

    /// A register of a run that was used lately, if no name continues after it.
    #[inline(always)]
    fn register(self, names: &Names<'_>) -> Option<Node> {
        let stem = self.swar(0).stem_len();
        let key = self.swar(0).first(stem);
        self.member(names.recent(key), key, stem)
    }

    /// The same, or a small integer. Which of the two comes cannot be predicted, so an integer is read as
    /// a member of a run that has no stem.
    #[inline(always)]
    fn register_or_integer(self, names: &Names<'_>) -> Option<Node> {
        const INTEGERS: &Recent = &Recent { stem: 0, count: u32::MAX, node: Node::ZERO };
        let is_integer = self.bytes[0].is_ascii_digit();
        let stem = select_unpredictable(is_integer, 0, self.swar(0).stem_len());
        let key = self.swar(0).first(stem);
        self.member(select_unpredictable(is_integer, INTEGERS, names.recent(key)), key, stem)
    }

    #[inline(always)]
    fn member(self, run: &Recent, key: u64, stem: usize) -> Option<Node> {
        let (number, digits) = self.decimal(stem)?;
        (run.stem == key && number < run.count).then_some(run.node.numbered(
            self.at,
            stem + digits,
            number,
        ))
    }

    /// The value and length of a short decimal integer at `offset`, if no literal continues after it.
    #[inline(always)]
    fn decimal(self, offset: usize) -> Option<(u32, usize)> {
        let eight = self.swar(offset);
        let len = eight.digits_len();
        // One test for all, since whether a number has one digit cannot be predicted.
        let longest = select_unpredictable(eight.byte(0) == b'0', 1, 7);
        (len.wrapping_sub(1) < longest).then(|| (eight.decimal(len), len))
    }
}

impl TreeBuilder<'_, '_> {
    /// Takes a register without hashing its name.
    #[inline(always)]
    pub fn recent_register(&mut self) -> bool {
        self.register_before(|next| !scan::continues_name(next))
    }

    /// The same, if it is a whole operand or element.
    #[inline(always)]
    pub fn fast_register(&mut self) -> bool {
        self.register_before(|next| matches!(next, b',' | b';' | b'}'))
    }

    #[inline(always)]
    fn register_before(&mut self, can_follow: impl Fn(u8) -> bool) -> bool {
        let Some(window) = Window::at(self.cursor.bytes(), self.cursor.at) else { return false };
        match window.register(&self.names) {
            Some(node) if can_follow(window.swar(node.len.into()).byte(0)) => {
                self.cursor.at += usize::from(node.len);
                self.arena.nodes.push(node);
                true
            }
            _ => false,
        }
    }

    /// Takes `[register]` or `[register+123]`, if it is a whole operand.
    #[inline(always)]
    pub fn fast_address(&mut self) -> Option<()> {
        let (bytes, start) = (self.cursor.bytes(), self.cursor.at);
        let base = Window::at(bytes, start + 1)?.register(&self.names)?;
        let rest = Window::at(bytes, start + 1 + usize::from(base.len))?;
        let (data, len) = match rest.bytes[0] {
            b'+' => rest.decimal(1).map(|(offset, len)| (offset << 1, 1 + len))?,
            _ => (NO_OFFSET, 0),
        };
        let [b']', b',' | b';', ..] = rest.swar(len).0.to_le_bytes() else { return None };
        self.cursor.at = rest.at + len + 1;
        let address =
            self.node(NodeKind::Address, Class::ADDRESS, Span::new(start, self.cursor.at), data);
        self.arena.nodes.extend([address, base]);
        Some(())
    }

    /// Takes registers and small integers as long as `, ` follows. Returns whether it also took the last one and its `;`.
    #[inline(always)]
    pub fn fast_operands(&mut self, shapes: &mut Shapes) -> bool {
        let (bytes, mut at, first) = (self.cursor.bytes(), self.cursor.at, self.arena.nodes.len());
        let is_done = loop {
            let Some(window) = Window::at(bytes, at) else { break false };
            let Some(node) = window.register_or_integer(&self.names) else { break false };
            let len = usize::from(node.len);
            match window.swar(len).0.to_le_bytes() {
                [b',', b' ', ..] => {
                    self.arena.nodes.push(node);
                    at += len + 2;
                }
                [b';', ..] => {
                    self.arena.nodes.push(node);
                    at += len + 1;
                    break true;
                }
                _ => break false,
            }
        };
        self.cursor.at = at;
        shapes.push_scalars(self.arena.nodes.len() - first);
        is_done
    }
}

impl Cursor<'_> {
    /// Takes a run of `123,` or `123, ` that another number follows, while the numbers fit in `bits`.
    pub fn fast_elements(&mut self, data: &mut Data, bits: u32) {
        let (bytes, mut at) = (self.bytes(), self.at);
        while let Some(window) = Window::at(bytes, at)
            && let Some((value, len)) = window.decimal(0)
            && value.unbounded_shr(bits) == 0
        {
            at += match window.swar(len).0.to_le_bytes() {
                [b',', b' ', b'0'..=b'9', ..] => len + 2,
                [b',', b'0'..=b'9', ..] => len + 1,
                _ => break,
            };
            data.push_integer(value.into());
        }
        self.at = at;
    }

    /// Takes a run of lines `.b8 123` that another directive follows, in a section.
    pub fn fast_bytes(&mut self, data: &mut Data) {
        let (bytes, mut at) = (self.bytes(), self.at);
        while let Some(window) = Window::at(bytes, at)
            && window.bytes.starts_with(b".b8 ")
            && let Some((value @ ..=0xFF, len)) = window.decimal(4)
            && let [b'\n', b'.', ..] = window.swar(4 + len).0.to_le_bytes()
        {
            data.push_type(Type::B8);
            data.push_integer(value.into());
            at += 4 + len + 1;
        }
        self.at = at;
    }
}
