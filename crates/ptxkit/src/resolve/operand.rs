//! The one place where operands are decoded.

use std::fmt;

use ptxkit_isa::{Sreg, Type, TypeExt};

use super::{Component, RegisterRef};
use crate::syntax::module::ArenaRef;
use crate::syntax::store::{Definition, NodeKind};
use crate::syntax::{Constant, NameRef, Operand, OperandKind, Symbol, Variable};

/// What an operand stands for.
///
/// Whatever changes the value of a name, such as a `!` or an offset, is a variant of its own around an operand
/// that resolves in turn. So a `match` cannot overlook it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Resolved<'a> {
    /// A scalar register, or one component of a vector register.
    Register(RegisterRef<'a>),
    /// A constant, as `ptxas` hands it to the instruction.
    Constant {
        /// Its bits as a value of `ty`, with zeros above them. A predicate is 0 or 1.
        bits: u64,
        /// Its [`Operand::ty`], or that of the literal where the instruction gives it none.
        ty: Type,
    },
    /// A special register, with its component if it is a vector.
    Special(Sreg, Option<Component>),
    /// The address of a variable. In the lists of a call, the `.param` variable itself.
    Variable(VariableRef<'a>),
    /// The address of a `.param` parameter of this function, with its index in the signature.
    Param(usize, VariableRef<'a>),
    /// The address of a `.param` result of this function, with its index in the signature.
    Result(usize, VariableRef<'a>),
    /// A kernel or a function.
    Function(Symbol<'a>),
    /// A label.
    Label(Symbol<'a>),
    /// A `.branchtargets`, `.calltargets` or `.callprototype`.
    Targets(Symbol<'a>),
    /// `[base+offset]`.
    Address {
        /// A register, variable or parameter; `None` for an absolute address.
        base: Option<Operand<'a>>,
        /// In bytes.
        offset: i64,
    },
    /// `array[index+constant]`: the address `array + index * stride + offset`.
    Element {
        /// The variable.
        array: Operand<'a>,
        /// The register in the index, if there is one.
        index: Option<Operand<'a>>,
        /// The bytes of the array's type. `ptxas` leaves `.v2` and `.v4` out of it.
        stride: u64,
        /// In bytes.
        offset: i64,
    },
    /// A vector: in braces, a whole vector register, or a whole special register such as `%tid`.
    Vector(Elements<'a>),
    /// The arguments or the results of a call.
    List(Elements<'a>),
    /// `_`.
    Sink,
    /// `!p`.
    Not(Operand<'a>),
    /// `-a`, in a video instruction.
    Negated(Operand<'a>),
    /// `a+4`, of a register or of an address in bytes.
    Sum(Operand<'a>, i64),
    /// `a.b1`: some bytes or halves of a register, in a video instruction.
    Selected(Operand<'a>, Selector<'a>),
    /// A name with no declaration, as in a fragment or in an operand built by hand, or a component that its vector lacks.
    Unknown,
}

/// A variable or a parameter that an operand names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariableRef<'a> {
    /// Its symbol.
    pub symbol: Symbol<'a>,
    /// Its declaration.
    pub variable: &'a Variable,
    /// Its number, if it is declared as one of a run such as `table<4>`.
    pub member: Option<u32>,
}

/// The members of a [`Resolved::Vector`] or a [`Resolved::List`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Elements<'a> {
    whole: Operand<'a>,
    /// Those of a vector register; 0 for braces and parentheses.
    lanes: u8,
}

impl<'a> Elements<'a> {
    /// Each of them, in order.
    pub fn iter(self) -> impl Iterator<Item = Operand<'a>> + Clone {
        let components = Component::ALL.into_iter().take(self.lanes.into());
        let written = (self.lanes == 0).then(|| self.whole.elements());
        components.map(move |it| self.whole.component(it)).chain(written.into_iter().flatten())
    }
}

impl fmt::Debug for Elements<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

/// The bytes or halves that a video instruction picks, or writes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Selector<'a> {
    bits: u8,
    digits: &'a str,
}

impl<'a> Selector<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let (bits, digits) = match text.split_at_checked(1)? {
            ("b", digits) => (8, digits),
            ("h", digits) => (16, digits),
            _ => return None,
        };
        let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
        is_number.then_some(Self { bits, digits })
    }

    /// The width of each: 8 or 16.
    pub fn bits(self) -> u32 {
        self.bits.into()
    }

    /// Their numbers, from the lowest lane up: 0, 2 and 3 for `.b320`.
    pub fn indices(self) -> impl Iterator<Item = u8> + Clone + use<'a> {
        self.digits.bytes().rev().map(|digit| digit - b'0')
    }
}

impl<'a> Operand<'a> {
    /// What it stands for. See [`resolve`](crate::resolve).
    #[inline]
    pub fn resolve(self) -> Resolved<'a> {
        self.resolve_as(Self::ty)
    }

    /// `ty` is asked only about a constant.
    #[inline(always)]
    pub(super) fn resolve_as(self, ty: impl FnOnce(Self) -> Option<Type>) -> Resolved<'a> {
        let Some((place, node)) = self.stored() else { return self.resolve_built() };
        if let Some(register) = self.scalar_register() {
            return Resolved::Register(register);
        }
        match place.arena.constant(node) {
            Some(value) => constant(value, ty(self)),
            None => self.resolve_stored(place, node),
        }
    }

    /// Most operands are just that, and it is quick to tell.
    #[inline(always)]
    pub(super) fn scalar_register(self) -> Option<RegisterRef<'a>> {
        let name = self.stored().map(|(place, node)| NameRef { place, node })?;
        name.is_scalar_register().then_some(RegisterRef { name, component: None })
    }

    fn resolve_stored(self, place: ArenaRef<'a>, node: usize) -> Resolved<'a> {
        let arena = place.arena;
        let (inner, number) = (self.at(node + 1), || arena.unpack(arena.nodes[node].data));
        match arena.nodes[node].kind {
            NodeKind::Symbol | NodeKind::Special => self.resolve_name(NameRef { place, node }),
            NodeKind::Address => {
                let base = arena.nodes[node + 1].kind.is_name().then_some(inner);
                Resolved::Address { base, offset: number() }
            }
            NodeKind::Vector => Resolved::Vector(Elements { whole: self, lanes: 0 }),
            NodeKind::List => Resolved::List(Elements { whole: self, lanes: 0 }),
            NodeKind::Sink => Resolved::Sink,
            NodeKind::Not => Resolved::Not(inner),
            NodeKind::Negate => Resolved::Negated(inner),
            NodeKind::Offset => Resolved::Sum(inner, number()),
            NodeKind::Select => {
                let text = &place.tree().selector(node)[1..];
                match (inner.resolve(), Component::of(text), Selector::of(text)) {
                    (Resolved::Vector(_), Some(component), _) => {
                        inner.component(component).resolve()
                    }
                    (_, _, Some(selector)) => Resolved::Selected(inner, selector),
                    // `.unified` is only a hint.
                    (address @ Resolved::Address { .. }, ..) => address,
                    _ => Resolved::Unknown,
                }
            }
            NodeKind::Element => {
                let array = inner.symbol().and_then(Symbol::variable);
                let stride = array.map_or(1, |array| u64::from(array.ty.bytes()));
                let (index, count) = match self.at(node + 2).resolve_as(|_| None) {
                    Resolved::Constant { bits, .. } => (None, bits as i64),
                    Resolved::Sum(index, count) => (Some(index), count),
                    _ => (Some(self.at(node + 2)), 0),
                };
                let offset = count.wrapping_mul(stride as i64);
                Resolved::Element { array: inner, index, stride, offset }
            }
            NodeKind::Undeclared | NodeKind::Integer | NodeKind::F32 | NodeKind::F64 => {
                Resolved::Unknown
            }
        }
    }

    fn resolve_name(self, name: NameRef<'a>) -> Resolved<'a> {
        let (lanes, component) = (name.lanes(), self.chosen_component());
        match component {
            None if lanes > 1 => {
                return Resolved::Vector(Elements { whole: self, lanes: lanes as u8 });
            }
            Some(component) if component as usize >= lanes => return Resolved::Unknown,
            _ => {}
        }
        let Some(symbol) = name.symbol() else {
            let special = name.special_register();
            return special.map_or(Resolved::Unknown, |it| Resolved::Special(it.id(), component));
        };
        if name.register().is_some() {
            return Resolved::Register(RegisterRef { name, component });
        }
        let variable = symbol.variable().map(|variable| VariableRef {
            symbol,
            variable,
            member: name.index_in(symbol),
        });
        match (symbol.data().definition, variable) {
            (Definition::Parameter(index), Some(it)) => Resolved::Param(index as usize, it),
            (Definition::Result(index), Some(it)) => Resolved::Result(index as usize, it),
            (_, Some(it)) => Resolved::Variable(it),
            (Definition::Function(_), _) => Resolved::Function(symbol),
            (Definition::Label(_), _) => Resolved::Label(symbol),
            _ => Resolved::Targets(symbol),
        }
    }

    #[cold]
    fn resolve_built(self) -> Resolved<'a> {
        match self.kind() {
            OperandKind::Constant(value) => constant(value, None),
            OperandKind::Address(address) => {
                Resolved::Address { base: address.base.map(Operand::from), offset: address.offset }
            }
            OperandKind::Vector(_) => Resolved::Vector(Elements { whole: self, lanes: 0 }),
            OperandKind::List(_) => Resolved::List(Elements { whole: self, lanes: 0 }),
            OperandKind::Sink => Resolved::Sink,
            OperandKind::Name(_) | OperandKind::Element(_) => Resolved::Unknown,
        }
    }
}

/// `ptxas` converts a literal only from a double to an `.f32`. It makes any float 0 in a narrower type, and
/// otherwise keeps the low bits, so a `0f` literal is the low half of an `.f64`.
#[inline]
fn constant(value: Constant, ty: Option<Type>) -> Resolved<'static> {
    let ty = ty.unwrap_or(value.literal().ty());
    let bits = match value {
        Constant::Integer(value) if ty == Type::Pred => u64::from(value != 0),
        Constant::F64(value) if ty == Type::F32 => (value as f32).to_bits().into(),
        Constant::F32(_) | Constant::F64(_) if ty.bits() < 32 => 0,
        _ => value.to_bits() & crate::isa::mask(ty.bits() as u8),
    };
    Resolved::Constant { bits, ty }
}
