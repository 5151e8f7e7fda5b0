//! Whether an address, or a variable as a value, fits.

use ptxkit_isa::table::{RoleClause, SpaceRef, TypeKind};
use ptxkit_isa::{Space, Type, TypeExt};

use super::fit::{Fault, Fits, Misfit, Site};
use super::term::Term;
use crate::syntax::Variable;
use crate::syntax::store::{Definition, NodeKind, SymbolId, View};

pub(super) fn can_be_base(ty: Type) -> bool {
    ty.is_integer() && ty.bits() <= 64
}

/// What a variable in `.param` is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ParamUse {
    KernelInput,
    FunctionInput,
    Result,
    /// Declared in a body, to pass to a call.
    Argument,
}

/// `node` is an operand whose first name is a variable in `.param`.
pub(crate) fn param_use(view: View<'_>, node: usize) -> Option<ParamUse> {
    let name = view.unit.nodes[node..view.unit.after(node)]
        .iter()
        .find(|node| node.kind == NodeKind::Symbol)?;
    let symbol = SymbolId(name.data);
    Some(match view.home(symbol).symbols[symbol.index()].definition {
        Definition::Parameter(_) if view.top.signatures[view.unit.owner as usize].is_kernel => {
            ParamUse::KernelInput
        }
        Definition::Parameter(_) => ParamUse::FunctionInput,
        Definition::Result(_) => ParamUse::Result,
        _ => ParamUse::Argument,
    })
}

impl Site<'_> {
    pub fn address(self, space: SpaceRef, term: Term<'_>, operand: usize) -> Fits {
        let (base, node) = match term {
            Term::Address => (Term::of(self.view, operand + 1)?, operand + 1),
            Term::Element(variable) | Term::Displaced(variable) => {
                (Term::Variable(variable), operand)
            }
            _ => return Err(Misfit::new(operand, Fault::Kind)),
        };
        let needs = self.spelling.space(space);
        let fault = match base {
            Term::Undeclared => None,
            Term::Register { .. } if needs == Some(Space::ParamFunc) => {
                Some(Fault::Other("`.param::func` takes a variable, not a register"))
            }
            Term::Register { ty, lanes: 1 }
            | Term::Special {
                info: &ptxkit_isa::table::SpecialRegisterInfo { ty, .. },
                lanes: 1,
            } => match space {
                SpaceRef::TensorMemory => (!Type::U32.takes_register(ty, false)
                    || !can_be_base(ty))
                .then_some(Fault::Register { found: ty, needs: Type::B32 }),
                _ => (!can_be_base(ty)).then_some(Fault::Other(
                    "an address must be in an integer register of at most 64 bits",
                )),
            },
            Term::Constant(_) => (needs != Some(Space::Local))
                .then_some(Fault::Other("a bare number is an address only in `.local`")),
            Term::Variable(_) if space == SpaceRef::TensorMemory => {
                Some(Fault::Other("an address in tensor memory must be in a register"))
            }
            Term::Variable(variable) => self.variable_fault(variable, needs, node),
            _ => Some(Fault::Other("an address must be a register or a variable")),
        };
        fault.map_or(Ok(()), |fault| Err(Misfit::new(node, fault)))
    }

    fn variable_fault(
        self,
        variable: &Variable,
        needs: Option<Space>,
        node: usize,
    ) -> Option<Fault> {
        let found = variable.space;
        let is_in_space = match needs {
            None => matches!(found, Space::Global | Space::Shared | Space::Local),
            Some(needs) => needs.base() == found,
        };
        if variable.ty.kind() == TypeKind::Opaque && found != Space::Param {
            return Some(Fault::Other("a texture, sampler or surface has no address"));
        }
        if !is_in_space {
            return Some(Fault::Space { found, needs });
        }
        let is_written = matches!(self.role, RoleClause::Out | RoleClause::InOut);
        let why = match (needs?, param_use(self.view, node).filter(|_| found == Space::Param)?) {
            (_, ParamUse::KernelInput | ParamUse::FunctionInput) if is_written => {
                "an input parameter cannot be written"
            }
            (_, ParamUse::Result) if self.role == RoleClause::In => {
                "a result parameter cannot be read"
            }
            (Space::ParamFunc, ParamUse::KernelInput) => {
                "`.param::func` does not take a kernel's parameter"
            }
            (Space::ParamEntry, used) if used != ParamUse::KernelInput => {
                "`.param::entry` takes only a kernel's parameters"
            }
            _ => return None,
        };
        Some(Fault::Other(why))
    }

    pub fn symbol(self, space: SpaceRef, term: Term<'_>, node: usize) -> Fits {
        let (Term::Variable(variable) | Term::Displaced(variable) | Term::Element(variable)) = term
        else {
            return Err(Misfit::new(node, Fault::Kind));
        };
        let (found, needs) = (variable.space, self.spelling.space(space));
        let fault = if variable.ty.kind() == TypeKind::Opaque {
            Fault::Kind
        } else if needs.is_some_and(|needs| needs.base() != found) {
            Fault::Space { found, needs }
        } else if found == Space::Param && param_use(self.view, node) == Some(ParamUse::Argument) {
            Fault::Other("the address of a call's `.param` cannot be taken")
        } else {
            return Ok(());
        };
        Err(Misfit::new(node, fault))
    }
}
