//! Whether a vector operand fits.

use ptxkit_isa::table::{Kind, TypeKind, Value};
use ptxkit_isa::{Type, TypeExt};

use super::fit::{Fault, Fits, Misfit, Site};
use super::term::Term;

impl Site<'_> {
    pub fn vector(self, value: Value, count: i64, term: Term<'_>, node: usize) -> Fits {
        let needs = self.spelling.ty(value.ty);
        let (length, element) = match term {
            Term::Vector => (self.view.unit.children(node).count(), None),
            Term::Register { ty, lanes: lanes @ 2.. } => (lanes as usize, Some(ty)),
            Term::Special { info, lanes: lanes @ 2.. } if self.is_read_only() => (
                lanes as usize,
                Some(
                    info.also
                        .iter()
                        .copied()
                        .find(|also| also.bits() == needs.bits())
                        .unwrap_or(info.ty),
                ),
            ),
            _ => return Err(Misfit::new(node, Fault::Kind)),
        };
        if length as i64 != count {
            return Err(Misfit::new(node, Fault::Length { found: length, needs: count as usize }));
        }
        match element.map_or_else(|| self.element_type(value, node), |ty| Ok(Some((ty, node))))? {
            Some((found, at)) if !needs.takes_register(as_element(found), value.wider) => {
                Err(Misfit::new(at, Fault::Register { found, needs }))
            }
            _ => Ok(()),
        }
    }

    /// The type that the registers in braces share, and the first of them.
    fn element_type(self, value: Value, vector: usize) -> Result<Option<(Type, usize)>, Misfit> {
        let needs = self.spelling.ty(value.ty);
        let mut shared: Option<(Type, usize)> = None;
        let mut has_value = false;
        for node in self.view.unit.children(vector) {
            let term = Term::of(self.view, node)?;
            has_value |= !matches!(term, Term::Sink);
            let found = match term {
                Term::Register { ty, lanes: 1 } => ty,
                Term::Special { info, lanes: 1 } if self.is_read_only() => info.ty,
                Term::Constant(constant) if self.is_read_only() && !value.register_only => {
                    let holder = if needs.is_integer() || matches!(needs, Type::F32 | Type::F64) {
                        needs
                    } else {
                        Type::B8.with_bits(needs.bits())
                    };
                    if holder.takes_literal(constant.literal()) {
                        continue;
                    }
                    return Err(Misfit::new(node, Fault::Literal { needs }));
                }
                Term::Sink if !self.is_read_only() => continue,
                Term::Undeclared => continue,
                _ => return Err(Misfit::new(node, Fault::Kind)),
            };
            shared = Some(match shared {
                None => (found, node),
                Some((ty, first)) if ty == found => (ty, first),
                Some((ty, first)) if ty.bits() == found.bits() => {
                    (Type::B8.with_bits(ty.bits()), first)
                }
                Some((ty, first)) if !needs.takes_register(as_element(ty), value.wider) => {
                    (ty, first)
                }
                Some((ty, _)) => {
                    return Err(Misfit::new(node, Fault::Register { found, needs: ty }));
                }
            });
        }
        if has_value {
            Ok(shared)
        } else {
            Err(Misfit::new(vector, Fault::Other("at least one element must not be `_`")))
        }
    }

    pub fn tuple(self, elements: &[&[Kind]], term: Term<'_>, vector: usize) -> Fits {
        let length = match term {
            Term::Vector => self.view.unit.children(vector).count(),
            Term::Register { lanes: lanes @ 2.., .. } => lanes as usize,
            _ => return Err(Misfit::new(vector, Fault::Kind)),
        };
        if length != elements.len() {
            return Err(Misfit::new(
                vector,
                Fault::Length { found: length, needs: elements.len() },
            ));
        }
        let mut children = self.view.unit.children(vector);
        for kinds in elements {
            let (term, node) = match (term, children.next()) {
                (Term::Register { ty, .. }, _) => (Term::Register { ty, lanes: 1 }, vector),
                (_, node) => (Term::of(self.view, node.unwrap_or(vector))?, node.unwrap_or(vector)),
            };
            let term = match term {
                Term::Special { info, lanes: 1 } if self.is_read_only() => {
                    Term::Register { ty: info.ty, lanes: 1 }
                }
                other => other,
            };
            let misfits: Option<Vec<Misfit>> =
                kinds.iter().map(|kind| self.fits(kind, term, node).err()).collect();
            if let Some(nearest) = misfits.into_iter().flatten().min_by_key(Misfit::distance) {
                return Err(nearest);
            }
        }
        Ok(())
    }
}

/// In a vector, an integer register counts as untyped bits.
fn as_element(ty: Type) -> Type {
    if matches!(ty.kind(), TypeKind::Unsigned | TypeKind::Signed) {
        Type::B8.with_bits(ty.bits())
    } else {
        ty
    }
}
