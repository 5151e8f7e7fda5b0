//! The values of an initialiser or a debug section, stored at about a byte for each small integer.

use std::fmt;

use ptxkit_isa::{TYPES, Type};

use super::{Constant, Ident};
use crate::Span;
use crate::lex::token::{TokenKind, tokens_from};
use crate::source::IgnoredSpan;

/// The contents of an initialiser or of a `.section`, as a flat run of [`Datum`]s.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Data {
    /// A byte below [`FIRST_MARK`] is that integer. The others are marks, some with a payload after them.
    pub(crate) encoded: Vec<u8>,
    addresses: Vec<DataAddress>,
    names: Vec<Ident>,
    pub(crate) at: IgnoredSpan,
}

/// An item of [`Data`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Datum<'a> {
    /// `{` in an initialiser.
    Open,
    /// `}` in an initialiser.
    Close,
    /// A number.
    Constant(Constant),
    /// `mask(value)`: the byte of the value that the mask selects.
    #[non_exhaustive]
    Masked {
        /// The mask.
        mask: u64,
        /// The value.
        value: i64,
    },
    /// The address of a variable, function, label or section.
    Address(&'a DataAddress),
    /// `name =` in the initialiser of a texture, sampler or surface. Its value follows.
    Field(&'a Ident),
    /// A named value of such a field, such as `nearest`.
    Keyword(&'a Ident),
    /// In a section, the type of the values that follow.
    Type(Type),
    /// In a section, a label.
    Label(&'a Ident),
}

/// An address among [`Data`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct DataAddress {
    /// What it is the address of. The name of a section has its dot.
    pub name: Ident,
    /// Whether it is written `generic(name)`.
    pub generic: bool,
    /// What is added to it.
    pub offset: Option<i64>,
    /// For `mask(address)`, the mask.
    pub mask: Option<u64>,
    /// In a section, the label that is subtracted.
    pub minus: Option<Ident>,
}

pub(crate) const FIRST_MARK: u8 = 0xF0;
const BYTE: u8 = 0xF0;
const INTEGER: u8 = 0xF1;
const F32: u8 = 0xF2;
const F64: u8 = 0xF3;
const MASKED: u8 = 0xF4;
const OPEN: u8 = 0xF5;
const CLOSE: u8 = 0xF6;
const TYPE: u8 = 0xF7;
const ADDRESS: u8 = 0xF8;
const FIELD: u8 = 0xF9;
const KEYWORD: u8 = 0xFA;
const LABEL: u8 = 0xFB;

impl Data {
    /// Its items, in order.
    pub fn iter(&self) -> impl Iterator<Item = Datum<'_>> + Clone {
        fn take<const N: usize>(rest: &mut &[u8]) -> Option<[u8; N]> {
            let (head, tail) = rest.split_first_chunk()?;
            *rest = tail;
            Some(*head)
        }
        let integer = |value: i64| Datum::Constant(Constant::Integer(value));
        let (mut rest, mut addresses, mut names) =
            (&self.encoded[..], self.addresses.iter(), self.names.iter());
        std::iter::from_fn(move || {
            let rest = &mut rest;
            Some(match take::<1>(rest)?[0] {
                small @ ..FIRST_MARK => integer(small.into()),
                BYTE => integer(take::<1>(rest)?[0].into()),
                INTEGER => integer(i64::from_le_bytes(take(rest)?)),
                F32 => Datum::Constant(Constant::F32(f32::from_le_bytes(take(rest)?))),
                F64 => Datum::Constant(Constant::F64(f64::from_le_bytes(take(rest)?))),
                MASKED => Datum::Masked {
                    mask: u64::from_le_bytes(take(rest)?),
                    value: i64::from_le_bytes(take(rest)?),
                },
                OPEN => Datum::Open,
                CLOSE => Datum::Close,
                TYPE => Datum::Type(TYPES[usize::from(take::<1>(rest)?[0])].ty),
                ADDRESS => Datum::Address(addresses.next()?),
                FIELD => Datum::Field(names.next()?),
                KEYWORD => Datum::Keyword(names.next()?),
                _ => Datum::Label(names.next()?),
            })
        })
    }

    /// Where it stands.
    pub fn span(&self) -> Span {
        self.at.0
    }

    /// The span of each [`Datum`] of an initialiser, read from the `text` of its module again.
    pub(crate) fn item_spans(&self, text: &str) -> impl Iterator<Item = Span> {
        let span = self.span();
        let mut tokens = tokens_from(&text[..span.end()], span.start())
            .filter(|token| !matches!(token.kind, TokenKind::Comment | TokenKind::Line))
            .map(|token| (&text[token.span.range()], token.span))
            .peekable();
        let is_separator = |text: &str| matches!(text, "," | "=");
        let is_brace = |text: &str| matches!(text, "{" | "}");
        std::iter::from_fn(move || {
            let (first, mut span) = tokens.find(|(text, _)| !is_separator(text))?;
            while !is_brace(first)
                && let Some((_, last)) =
                    tokens.next_if(|(text, _)| !is_separator(text) && !is_brace(text))
            {
                span = span.to(last);
            }
            Some(span)
        })
    }

    pub(crate) fn addresses(&self) -> &[DataAddress] {
        &self.addresses
    }

    /// Its fields, keywords and labels.
    pub(crate) fn names(&self) -> &[Ident] {
        &self.names
    }

    /// The number of items in the outermost braces.
    pub(crate) fn outer_length(&self) -> u64 {
        self.integer_list_length().unwrap_or_else(|| {
            let (mut depth, mut length) = (0_usize, 0);
            for datum in self.iter() {
                length += u64::from(depth == 1 && datum != Datum::Close);
                match datum {
                    Datum::Open => depth += 1,
                    Datum::Close => depth = depth.saturating_sub(1),
                    _ => {}
                }
            }
            length
        })
    }

    /// Its length, if it is one pair of braces around integers, as nearly all big tables are.
    pub(crate) fn integer_list_length(&self) -> Option<u64> {
        let [OPEN, items @ .., CLOSE] = &self.encoded[..] else { return None };
        let (mut at, mut length) = (0, 0);
        while let Some(&byte) = items.get(at) {
            match byte {
                ..FIRST_MARK => at += 1,
                BYTE => at += 2,
                INTEGER => at += 1 + size_of::<i64>(),
                _ => return None,
            }
            length += 1;
        }
        Some(length)
    }

    #[inline(always)]
    pub(crate) fn push_integer(&mut self, value: i64) {
        match u8::try_from(value) {
            Ok(small @ ..FIRST_MARK) => self.encoded.push(small),
            Ok(byte) => self.push_marked(BYTE, &[byte]),
            Err(_) => self.push_marked(INTEGER, &value.to_le_bytes()),
        }
    }

    #[inline(always)]
    pub(crate) fn push_type(&mut self, ty: Type) {
        self.push_marked(TYPE, &[ty as u8]);
    }

    pub(crate) fn push_constant(&mut self, constant: Constant) {
        match constant {
            Constant::Integer(value) => self.push_integer(value),
            Constant::F32(value) => self.push_marked(F32, &value.to_le_bytes()),
            Constant::F64(value) => self.push_marked(F64, &value.to_le_bytes()),
        }
    }

    #[inline]
    pub(crate) fn push(&mut self, datum: Datum<'_>) {
        let mut named = |mark, name: &Ident| {
            self.encoded.push(mark);
            self.names.push(name.clone());
        };
        match datum {
            Datum::Field(name) => named(FIELD, name),
            Datum::Keyword(name) => named(KEYWORD, name),
            Datum::Label(name) => named(LABEL, name),
            Datum::Open => self.encoded.push(OPEN),
            Datum::Close => self.encoded.push(CLOSE),
            Datum::Constant(constant) => self.push_constant(constant),
            Datum::Type(ty) => self.push_type(ty),
            Datum::Address(address) => self.push_address(address.clone()),
            Datum::Masked { mask, value } => {
                self.push_marked(MASKED, &mask.to_le_bytes());
                self.encoded.extend(value.to_le_bytes());
            }
        }
    }

    pub(crate) fn push_address(&mut self, address: DataAddress) {
        self.encoded.push(ADDRESS);
        self.addresses.push(address);
    }

    #[inline(always)]
    fn push_marked(&mut self, mark: u8, payload: &[u8]) {
        self.encoded.push(mark);
        self.encoded.extend_from_slice(payload);
    }
}

impl fmt::Debug for Data {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
