//! Whether a vector operand fits.
//!
//! `ptxas` gives the elements in braces one type: theirs if they all have the same, and otherwise
//! untyped bits. It holds that type to the instruction, and each element only to its neighbour.

use ptxkit_isa::table::{Kind, RoleClause, TypeKind, TypeRef, Value};
use ptxkit_isa::{Literal, Type, TypeExt, fragment_registers};

use super::classify::Classified;
use super::fit::{Fits, Misfit, Mismatch, OperandContext, inexact};

/// What the elements of a vector must be.
#[derive(Clone, Copy)]
struct Elements {
    /// The type of one register.
    needs: Type,
    value: Value,
    /// For the fragment of a matrix, the type of the values that its registers hold.
    fragment: Option<Type>,
}

impl Elements {
    fn take_register(self, found: Type) -> bool {
        let (needs, wider) = (self.needs, self.value.wider);
        if let Some(held) = self.fragment {
            let is_alike = found == needs || (held.is_integer() && found.is_integer());
            return found.bits() == needs.bits() && (is_alike || found.kind() == TypeKind::Bits);
        }
        let is_typed_integer = matches!(found.kind(), TypeKind::Signed | TypeKind::Unsigned);
        match found {
            Type::F16x2 if matches!(self.value.ty, TypeRef::Fixed(Type::U32 | Type::S32)) => false,
            // Unlike a lone integer register, a vector of them may hold floats of their width.
            _ if is_typed_integer && matches!(needs, Type::F16 | Type::F32 | Type::F64) => {
                found.bits() == needs.bits()
            }
            _ => needs.takes_register(found, wider),
        }
    }

    /// For a vector with no register in it.
    fn take_constant(self, literal: Literal) -> bool {
        match self.fragment {
            Some(held) if held.is_integer() => literal == Literal::Integer,
            Some(Type::F32) => literal == Literal::Single,
            Some(held) => held.takes_literal(literal),
            None if self.are_containers() => literal == Literal::Single,
            None => self.needs.takes_literal(literal),
        }
    }

    /// Half and packed floats have no constants, though one passes after a register.
    fn can_start_with_constant(self) -> bool {
        self.fragment.is_some()
            || self.needs.is_integer()
            || self.needs.takes_literal(Literal::Single)
    }

    /// Whether the registers are containers for packed values. Such a vector holds no special
    /// register, and not only integer constants.
    fn are_containers(self) -> bool {
        self.fragment.is_some() || matches!(self.value.ty, TypeRef::Fixed(Type::B32))
    }
}

/// A register or a constant in braces.
#[derive(Clone, Copy)]
struct Element {
    ty: Type,
    literal: Option<Literal>,
    node: usize,
}

impl Element {
    fn constant(literal: Literal, node: usize) -> Self {
        Self { ty: literal.ty(), literal: Some(literal), node }
    }

    fn can_stand_beside(self, other: Self) -> bool {
        let (this, that) = (self.ty, other.ty);
        let is_float = |ty| matches!(ty, Type::F16 | Type::F32 | Type::F64);
        this == that
            || [this, that].iter().any(|ty| ty.kind() == TypeKind::Bits)
            || (this.is_integer() && that.is_integer())
            || (is_float(this) && is_float(that))
    }

    fn misfit(self, needs: Type) -> Misfit {
        let fault = match self.literal {
            Some(_) => Mismatch::Literal { needs },
            None => Mismatch::Register { found: self.ty, needs },
        };
        Misfit::new(self.node, fault)
    }
}

impl OperandContext<'_> {
    pub fn vector(self, value: Value, count: i64, classified: Classified<'_>, node: usize) -> Fits {
        let elements = Elements { needs: self.spelling.ty(value.ty), value, fragment: None };
        self.vector_of(elements, count, classified, node)
    }

    /// `count` is the number of values, which may share registers.
    pub fn fragment(
        self,
        value: Value,
        count: i64,
        classified: Classified<'_>,
        node: usize,
    ) -> Fits {
        let held = self.spelling.ty(value.ty);
        let (needs, count) = fragment_registers(held, count);
        self.vector_of(Elements { needs, value, fragment: Some(held) }, count, classified, node)
    }

    fn vector_of(
        self,
        elements: Elements,
        count: i64,
        classified: Classified<'_>,
        node: usize,
    ) -> Fits {
        let needs = elements.needs;
        let (length, whole) = match classified {
            Classified::Vector => (self.tree.arena.children(node).count(), None),
            Classified::Register { lanes: 2.., .. } | Classified::Special { lanes: 2.., .. }
                if elements.value.braced =>
            {
                return Err(Misfit::new(node, Mismatch::Other("write its elements in braces")));
            }
            Classified::Register { ty, lanes: lanes @ 2.. } => (lanes as usize, Some(ty)),
            Classified::Special { info, lanes: lanes @ 2.. } if self.is_read_only() => {
                let narrow = info.also.iter().copied().find(|also| also.bits() == needs.bits());
                (lanes as usize, Some(narrow.unwrap_or(info.ty)))
            }
            _ => return Err(Misfit::new(node, Mismatch::Kind)),
        };
        if length as i64 != count {
            return Err(Misfit::new(
                node,
                Mismatch::Length { found: length, needs: count as usize },
            ));
        }
        match whole {
            Some(ty) if elements.take_register(ty) => Ok(()),
            Some(found) => Err(Misfit::new(node, Mismatch::Register { found, needs })),
            None => self.braces(elements, node),
        }
    }

    fn braces(self, elements: Elements, vector: usize) -> Fits {
        let needs = elements.needs;
        let (mut first_register, mut previous) = (None::<Element>, None::<Element>);
        let (mut is_mixed, mut has_value) = (false, false);
        for node in self.tree.arena.children(vector) {
            let classified = Classified::of(self.tree, node)?;
            has_value |= !matches!(classified, Classified::Sink);
            let Some(element) = self.element(elements, classified, node)? else { continue };
            if element.literal.is_none() {
                let first = *first_register.get_or_insert(element);
                if first.ty.bits() != element.ty.bits() {
                    return Err(blame(elements, first, element));
                }
            } else if previous.is_none() && !elements.can_start_with_constant() {
                return Err(element.misfit(needs));
            }
            if let Some(previous) = previous.replace(element) {
                if !previous.can_stand_beside(element) {
                    return Err(blame(elements, previous, element));
                }
                is_mixed |= previous.ty != element.ty;
            }
        }
        match (first_register, previous) {
            (Some(first), _) => {
                let ty = if is_mixed { Type::B8.with_bits(first.ty.bits()) } else { first.ty };
                if elements.take_register(ty) { Ok(()) } else { Err(first.misfit(needs)) }
            }
            (None, Some(last @ Element { literal: Some(literal), .. }))
                if !elements.take_constant(literal) =>
            {
                Err(last.misfit(needs))
            }
            _ if has_value => Ok(()),
            _ => Err(Misfit::new(vector, Mismatch::Other("at least one element must not be `_`"))),
        }
    }

    /// `None` for one that has no type: the sink, or an undeclared name.
    fn element(
        self,
        elements: Elements,
        classified: Classified<'_>,
        node: usize,
    ) -> Result<Option<Element>, Misfit> {
        let (is_read, needs_register) = (self.is_read_only(), elements.value.register_only);
        let register = |ty| Ok(Some(Element { ty, literal: None, node }));
        let refuse = |why| Err(Misfit::new(node, Mismatch::Other(why)));
        match classified {
            Classified::Register { ty, lanes: 1 } => register(ty),
            Classified::Special { info, lanes: 1 } if is_read && !elements.are_containers() => {
                register(Type::B8.with_bits(info.ty.bits()))
            }
            Classified::Constant(constant)
                if is_read
                    && let Some(fault) = inexact(elements.value, elements.needs, constant) =>
            {
                Err(Misfit::new(node, fault))
            }
            Classified::Constant(constant) if is_read && !needs_register => {
                Ok(Some(Element::constant(constant.literal(), node)))
            }
            Classified::Sink if self.role == RoleClause::Out && !needs_register => Ok(None),
            Classified::Undeclared => Ok(None),
            Classified::Sink => refuse("this vector cannot hold `_`"),
            _ if is_read && !needs_register => {
                refuse("this element must be an ordinary register or a constant")
            }
            _ => refuse("this element must be an ordinary register"),
        }
    }

    /// The error is that of the nearest kind.
    fn fits_any(self, kinds: &[Kind], classified: Classified<'_>, node: usize) -> Fits {
        let mut nearest = Misfit::new(node, Mismatch::Kind);
        for kind in kinds {
            match self.fits(kind, classified, node) {
                Ok(()) => return Ok(()),
                Err(misfit) if misfit.distance() < nearest.distance() => nearest = misfit,
                Err(_) => {}
            }
        }
        Err(nearest)
    }

    pub fn tuple(self, elements: &[&[Kind]], classified: Classified<'_>, vector: usize) -> Fits {
        let length = match classified {
            Classified::Vector => self.tree.arena.children(vector).count(),
            Classified::Register { lanes: lanes @ 2.., .. } => lanes as usize,
            _ => return Err(Misfit::new(vector, Mismatch::Kind)),
        };
        if length != elements.len() {
            return Err(Misfit::new(
                vector,
                Mismatch::Length { found: length, needs: elements.len() },
            ));
        }
        let mut children = self.tree.arena.children(vector);
        let mut first_register = None;
        for kinds in elements {
            let (classified, node) = match (classified, children.next()) {
                (Classified::Register { ty, .. }, _) => {
                    (Classified::Register { ty, lanes: 1 }, vector)
                }
                (_, node) => {
                    (Classified::of(self.tree, node.unwrap_or(vector))?, node.unwrap_or(vector))
                }
            };
            let classified = match classified {
                Classified::Special { info, lanes: 1 } if self.is_read_only() => {
                    Classified::Register { ty: info.ty, lanes: 1 }
                }
                other => other,
            };
            self.fits_any(kinds, classified, node)?;
            if let Classified::Register { ty: found, .. } = classified {
                let needs: Type = *first_register.get_or_insert(found);
                if needs.bits() != found.bits() {
                    return Err(Misfit::new(node, Mismatch::Register { found, needs }));
                }
            }
        }
        Ok(())
    }
}

/// Of two elements that do not go together, the one that does not suit the instruction; else the later.
fn blame(elements: Elements, earlier: Element, later: Element) -> Misfit {
    let suits = |element: Element| match element.literal {
        Some(literal) => elements.take_constant(literal),
        None => elements.take_register(element.ty),
    };
    match [earlier, later].into_iter().find(|&element| !suits(element)) {
        Some(unsuited) => unsuited.misfit(elements.needs),
        None if earlier.literal.is_some() => earlier.misfit(later.ty),
        None => later.misfit(earlier.ty),
    }
}
