//! What holds an argument or a result once its call is gone: registers if they can, or else local memory.

use std::collections::BTreeMap;

use ptxkit_isa::TypeExt;

use crate::inst::Inst;
use crate::modifier::{Space, Type};
use crate::resolve::{Component, Resolved};
use crate::syntax::{Instruction, Operand, Variable};

/// One scalar that goes into a slot or comes out of it.
pub(super) struct Transfer {
    offset: i64,
    ty: Type,
    value: Value,
    is_store: bool,
}

enum Value {
    Constant(u64),
    /// With the type that it is declared with.
    Register(String, Type),
    Other(String),
}

/// The text of an operand in the code that is made.
pub(super) type Naming<'n> = &'n dyn Fn(Operand<'_>) -> String;

impl Transfer {
    /// The variable that an `ld.param` or `st.param` names, and its transfers; `None` for any other instruction.
    pub fn of_access<'a>(
        instruction: Instruction<'a>,
        naming: Naming<'_>,
    ) -> Option<(Operand<'a>, Vec<Self>)> {
        let (space, lanes, ty, address, value, is_store) = match instruction.decode() {
            Inst::Ld(it) => (it.space, it.vec, it.ty, it.a, it.d, false),
            Inst::St(it) => (it.space, it.vec, it.ty, it.a, it.b, true),
            _ => return None,
        };
        let (Resolved::Address { base: Some(base), offset }
        | Resolved::Element { array: base, index: None, offset, .. }) = address.resolve()
        else {
            return None;
        };
        let scalars = scalars(value);
        let is_plain = space?.base() == Space::Param && (scalars.len() > 1) == lanes.is_some();
        let transfers = Self::in_a_row(offset, ty, scalars, is_store, naming);
        is_plain.then_some((base, transfers))
    }

    /// Those of a register, a constant or a `_` in a list of the call.
    pub fn of_actual(actual: Operand<'_>, is_store: bool) -> Vec<Self> {
        let scalars = scalars(actual);
        let ty = match scalars[0].resolve() {
            Resolved::Register(register) => register.ty(),
            _ => actual.ty().unwrap_or(Type::B64),
        };
        Self::in_a_row(0, Type::B8.with_bits(ty.bits()), scalars, is_store, &|it| it.to_string())
    }

    /// Those of a parameter or result in `.reg`, which is now called `name`.
    pub fn of_formal(formal: &Variable, name: &str, is_store: bool) -> Vec<Self> {
        let ty = Type::B8.with_bits(formal.ty.bits());
        let components = Component::ALL.into_iter().take(formal.lanes() as usize);
        let transfer = |component: Component| {
            let name = match formal.vec {
                Some(_) => format!("{name}.{}", component.as_str()),
                None => name.to_owned(),
            };
            let offset = component as i64 * i64::from(ty.bytes());
            Self { offset, ty, value: Value::Register(name, formal.ty), is_store }
        };
        components.map(transfer).collect()
    }

    fn in_a_row(
        start: i64,
        ty: Type,
        scalars: Vec<Operand<'_>>,
        is_store: bool,
        naming: Naming<'_>,
    ) -> Vec<Self> {
        let transfers = scalars.into_iter().zip(0..).filter_map(|(scalar, index)| {
            let value = match scalar.resolve() {
                Resolved::Sink => return None,
                Resolved::Constant { bits, .. } => Value::Constant(bits),
                Resolved::Register(register) => Value::Register(naming(scalar), register.ty()),
                _ => Value::Other(naming(scalar)),
            };
            Some(Self {
                offset: start.saturating_add(index * i64::from(ty.bytes())),
                ty,
                value,
                is_store,
            })
        });
        transfers.collect()
    }

    /// Whether a `mov` or a `cvt` can do it, with a register that holds `bits` on the other side.
    fn fits_register(&self, bits: u32) -> bool {
        let covers = !self.is_store || self.ty.bits() == bits;
        covers
            && match self.value {
                Value::Constant(_) => true,
                Value::Register(_, declared) => {
                    self.is_move(declared, bits)
                        || (declared.is_integer() && declared.bits().max(bits) <= 64)
                }
                Value::Other(_) => false,
            }
    }

    fn is_move(&self, declared: Type, bits: u32) -> bool {
        bits >= NARROWEST_MOVE && [declared.bits(), self.ty.bits()] == [bits; 2]
    }
}

const NARROWEST_MOVE: u32 = 16;

fn scalars(operand: Operand<'_>) -> Vec<Operand<'_>> {
    match operand.resolve() {
        Resolved::Vector(elements) => elements.iter().collect(),
        _ => vec![operand],
    }
}

pub(super) struct Slot {
    pub name: String,
    size: u64,
    align: u64,
    /// The bits at each offset, each in a register; `None` if the slot is in memory.
    pieces: Option<BTreeMap<i64, u32>>,
}

impl Slot {
    /// `transfers` are all that it has. `like` gives its size and alignment.
    pub fn new<'t>(
        name: String,
        like: &Variable,
        mut transfers: impl Iterator<Item = &'t Transfer> + Clone,
        is_address_taken: bool,
    ) -> Self {
        let mut pieces = BTreeMap::<i64, u32>::new();
        for transfer in transfers.clone() {
            let bits = pieces.entry(transfer.offset).or_default();
            *bits = transfer.ty.bits().max(*bits);
        }
        let ends = pieces.iter().map(|(offset, &bits)| offset.saturating_add((bits / 8).into()));
        let are_apart =
            std::iter::once(0).chain(ends).zip(pieces.keys()).all(|(end, &at)| end <= at);
        let fits = are_apart && transfers.all(|it| it.fits_register(pieces[&it.offset]));
        let pieces = (fits && !is_address_taken).then_some(pieces);
        Self { name, size: like.size().max(1), align: like.alignment(), pieces }
    }

    pub fn declarations(&self) -> Vec<String> {
        let Self { name, size, align, pieces } = self;
        let register = |(offset, &bits): (_, &u32)| {
            format!(".reg .b{} {name}_{offset};", bits.max(NARROWEST_MOVE))
        };
        match pieces {
            Some(pieces) => pieces.iter().map(register).collect(),
            None => vec![format!(".local .align {align} .b8 {name}[{size}];")],
        }
    }

    /// The instruction that makes one of its transfers.
    pub fn code(&self, transfer: &Transfer) -> String {
        let (name, &Transfer { offset, mut ty, is_store, .. }) = (&self.name, transfer);
        let value = match &transfer.value {
            Value::Constant(bits) => {
                ty = Type::B8.with_bits(ty.bits());
                format!("{bits:#x}")
            }
            Value::Register(text, _) | Value::Other(text) => text.clone(),
        };
        let Some(pieces) = &self.pieces else {
            return match is_store {
                true => format!("st.local{ty} [{name}+{offset}], {value};"),
                false => format!("ld.local{ty} {value}, [{name}+{offset}];"),
            };
        };
        let (piece, held) = (format!("{name}_{offset}"), pieces[&offset].max(NARROWEST_MOVE));
        let (to, from) = if is_store { (&piece, &value) } else { (&value, &piece) };
        match transfer.value {
            Value::Register(_, declared) if !transfer.is_move(declared, pieces[&offset]) => {
                let kind = if ty.is_signed() { Type::S8 } else { Type::U8 };
                let wide = kind.with_bits(if is_store { held } else { declared.bits() });
                format!("cvt{wide}{} {to}, {from};", kind.with_bits(ty.bits()))
            }
            _ => format!("mov.b{held} {to}, {from};"),
        }
    }
}
