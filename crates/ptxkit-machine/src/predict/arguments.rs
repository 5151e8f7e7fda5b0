//! Makes up the arguments of a kernel, and what its buffers hold.

use std::fmt;

use ptxkit::modifier::Type;

use super::pointers::{self, Use};
use crate::Param;
use crate::code::{Code, Constant};
use crate::grid::Inventions;
use crate::memory::{Contents, MadeUp, map, to_bytes};
use crate::program::Prepared;

/// From one buffer to the next. Each pointer is in the middle of its share.
const BUFFER_STRIDE: u64 = 1 << 40;
/// How many values the note on a launch names.
const MAX_SHOWN: usize = 24;

/// A choice of all that is made up, apart from the shape of the launch.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Values {
    /// Round numbers, each larger than the last, that keep every thread of two blocks busy.
    Large,
    /// Odd ones, which leave a part of a warp, and let loops end.
    Small,
    Zero,
    /// Other round numbers, each smaller than the last.
    Falling,
    /// Even ones that are small, each smaller than the last.
    Few,
    /// As `Large`, but flags start with all bits set, as where -1 means "not yet".
    FlagsSet,
    /// As `Large`, but one buffer is moved, so that this address in it is aligned.
    Aligning(u64),
}

impl Values {
    pub fn are_small(self) -> bool {
        matches!(self, Self::Small | Self::Few | Self::Zero)
    }

    fn number(self, large: u64, index: u64, count: u64) -> u64 {
        match self {
            Self::Zero => 0,
            Self::Small => 5 + 2 * (index % 13),
            Self::Few => 2 + 2 * ((count - index) % 13),
            Self::Falling => large + 256 + 256 * ((count - 1 - index) % 16),
            _ => large + 128 * (index % 32),
        }
    }

    pub fn memory(self) -> MadeUp {
        match self {
            Self::Zero => MadeUp::new(Contents::Zeros, Contents::Zeros),
            Self::Small => MadeUp::new(Contents::Floats, Contents::Zeros),
            Self::Falling | Self::Few => MadeUp::new(Contents::Numbers(2), Contents::Zeros),
            Self::FlagsSet => MadeUp::new(Contents::Numbers(0), Contents::Ones),
            Self::Large | Self::Aligning(_) => MadeUp::new(Contents::Numbers(0), Contents::Zeros),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Pointer,
    Integer,
    Float,
}

/// A parameter, or a member of one that is a struct.
#[derive(Debug, Clone, Copy)]
struct Field {
    offset: u32,
    bytes: u32,
    kind: Kind,
    /// The position of its parameter.
    param: usize,
}

/// What a function takes.
pub struct Signature {
    /// In the order of their offsets.
    fields: Vec<Field>,
    bytes: usize,
    /// The least of the large numbers.
    large: u64,
}

impl Signature {
    pub fn new(kernel: &Prepared, code: &Code) -> Self {
        let (params, uses) = (&kernel.description.params, pointers::uses(code));
        let mut read: Vec<_> = (code.constants.iter())
            .filter_map(|it| {
                if let Constant::Argument { offset, bytes } = it.1 {
                    Some((offset, bytes))
                } else {
                    None
                }
            })
            .collect();
        read.sort_unstable_by_key(|&(offset, bytes)| (offset, !bytes));
        let mut fields = Vec::new();
        for (param, Param { offset, size, ty, .. }) in params.iter().enumerate() {
            let (mut next, end) = (*offset as u32, (offset + size) as u32);
            let whole = [(next, *size as u32)];
            let is_scalar = u64::from(ty.bits()) == size * 8 && *size <= 8;
            let members = &read
                [read.partition_point(|it| it.0 < next)..read.partition_point(|it| it.0 < end)];
            for &(offset, bytes) in if is_scalar { &whole } else { members } {
                let field = |offset, bytes, kind| Field { offset, bytes, kind, param };
                let own = uses
                    .binary_search_by_key(&offset, |it| it.0)
                    .map_or(Use::Pointer, |it| uses[it].1);
                match (bytes, own) {
                    _ if offset < next => continue,
                    _ if is_scalar && matches!(ty, Type::F32 | Type::F64) => {
                        fields.push(field(offset, bytes, Kind::Float))
                    }
                    (8, Use::Pointer) => fields.push(field(offset, 8, Kind::Pointer)),
                    (8, Use::Pair) if !is_scalar => {
                        fields.extend([offset, offset + 4].map(|it| field(it, 4, Kind::Integer)))
                    }
                    _ => fields.push(field(offset, bytes, Kind::Integer)),
                }
                next = offset + bytes;
            }
        }
        // The loops of a pipeline must run to their end.
        let large = if kernel.features.is_asynchronous { 512 } else { 2048 };
        Self { fields, large, bytes: params.last().map_or(0, |it| it.offset + it.size) as usize }
    }

    pub fn pointers(&self) -> Vec<u32> {
        self.fields.iter().filter(|it| it.kind == Kind::Pointer).map(|it| it.offset).collect()
    }

    /// What is read only through an address gets the same number in each word.
    pub fn arguments(&self, values: Values) -> Arguments<'_> {
        let filler = (values.number(self.large, 0, 1) as u32).to_le_bytes();
        let mut bytes: Vec<u8> = filler.into_iter().cycle().take(self.bytes).collect();
        let (count, mut index) =
            (self.fields.iter().filter(|it| it.kind != Kind::Pointer).count() as u64, 0);
        for (position, field) in (0..).zip(&self.fields) {
            let number =
                values.number(self.large, index.min(count.saturating_sub(1)), count.max(1));
            let float = if values == Values::Zero { 0.0 } else { 1.5 + index as f64 };
            let value = match (field.kind, field.bytes, values) {
                (Kind::Pointer, _, Values::Aligning(address))
                    if buffer_of(address) == Some(position) =>
                {
                    buffer(position) + address.wrapping_neg() % 128
                }
                (Kind::Pointer, ..) => buffer(position),
                (Kind::Float, 4, _) => (float as f32).to_bits().into(),
                (Kind::Float, ..) => float.to_bits(),
                // It may be a `bool`.
                (_, 1, _) => number.min(1),
                _ => number,
            };
            index += u64::from(field.kind != Kind::Pointer);
            let end = bytes.len().min((field.offset + field.bytes) as usize);
            to_bytes(&mut bytes[field.offset as usize..end], value.into());
        }
        Arguments { signature: self, bytes }
    }
}

fn buffer(field: u64) -> u64 {
    map::MADE_UP.start + field * BUFFER_STRIDE + BUFFER_STRIDE / 2
}

fn buffer_of(address: u64) -> Option<u64> {
    Some(address.checked_sub(map::MADE_UP.start)? / BUFFER_STRIDE)
}

pub struct Arguments<'a> {
    signature: &'a Signature,
    bytes: Vec<u8>,
}

impl Inventions for Arguments<'_> {
    fn arguments(&self) -> &[u8] {
        &self.bytes
    }

    fn buffer(&self, address: u64) -> Option<(String, i64)> {
        let position = buffer_of(address)?;
        let Field { param, .. } = self.signature.fields.get(usize::try_from(position).ok()?)?;
        Some((
            format!("a buffer that argument {} points to", param + 1),
            address.wrapping_sub(buffer(position)) as i64,
        ))
    }
}

impl fmt::Display for Arguments<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = &self.signature.fields;
        if all.is_empty() {
            return Ok(());
        }
        let show = |field: &Field| {
            let bytes = self.bytes.iter().skip(field.offset as usize).take(field.bytes as usize);
            let bits = bytes.rfold(0, |high, &byte| high << 8 | u64::from(byte));
            match (field.kind, field.bytes) {
                (Kind::Pointer, _) => "buffer".into(),
                (Kind::Float, 4) => format!("{:?}", f32::from_bits(bits as u32)),
                (Kind::Float, _) => format!("{:?}", f64::from_bits(bits)),
                (Kind::Integer, _) => bits.to_string(),
            }
        };
        let params =
            all[..all.len().min(MAX_SHOWN)].chunk_by(|a, b| a.param == b.param).map(|members| {
                match members {
                    [only] => show(only),
                    _ => format!("{{{}}}", Vec::from_iter(members.iter().map(show)).join(", ")),
                }
            });
        let more = (all.len() > MAX_SHOWN).then(|| "…".into());
        write!(f, ", on the arguments ({})", Vec::from_iter(params.chain(more)).join(", "))
    }
}
