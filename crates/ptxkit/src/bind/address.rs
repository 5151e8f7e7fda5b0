//! Whether an address, or a variable as a value, fits.

use ptxkit_isa::table::{Base, Kind, RoleClause, SpaceRef, TypeKind};
use ptxkit_isa::{Space, Type, TypeExt};

use super::classify::Classified;
use super::fit::{Fits, Misfit, Mismatch, OperandContext};
use crate::syntax::store::{Definition, NodeKind, TreeRef};
use crate::syntax::{Attribute, Variable};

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
pub(super) fn param_use(tree: TreeRef<'_>, node: usize) -> Option<ParamUse> {
    let name = tree.arena.nodes[node..tree.arena.after(node)]
        .iter()
        .find(|node| node.kind == NodeKind::Symbol)?;
    let symbol = name.symbol();
    Some(match tree.home(symbol).symbols[symbol.index()].definition {
        Definition::Parameter(_) if tree.top.signatures[tree.arena.owner as usize].is_kernel => {
            ParamUse::KernelInput
        }
        Definition::Parameter(_) => ParamUse::FunctionInput,
        Definition::Result(_) => ParamUse::Result,
        _ => ParamUse::Argument,
    })
}

impl OperandContext<'_> {
    /// `window` is where the address must point if it is generic.
    pub fn address(
        self,
        space: SpaceRef,
        window: Option<Space>,
        wanted: Base,
        classified: Classified<'_>,
        operand: usize,
    ) -> Fits {
        let (base, node) = match classified {
            Classified::Address => (Classified::of(self.tree, operand + 1)?, operand + 1),
            Classified::Element(array) if self.is_plain_access() => {
                (Classified::Variable(array), operand)
            }
            _ => return Err(Misfit::new(operand, Mismatch::Kind)),
        };
        let needs = self.spelling.space(space);
        let fault = match base {
            Classified::Undeclared => None,
            Classified::Register { ty, lanes: 1 } if space == SpaceRef::TensorMemory => {
                (!can_be_base(ty) || ty.bits() != 32)
                    .then_some(Mismatch::Register { found: ty, needs: Type::B32 })
            }
            _ if space == SpaceRef::TensorMemory => {
                Some(Mismatch::Other("an address in tensor memory must be in a register"))
            }
            Classified::Register { .. } if needs == Some(Space::ParamFunc) => {
                Some(Mismatch::Other("`.param::func` takes a variable, not a register"))
            }
            Classified::Register { ty, .. }
                if can_be_base(ty) && ty.bits() < wanted.bits.into() =>
            {
                Some(Mismatch::Register { found: ty, needs: ty.with_bits(wanted.bits.into()) })
            }
            Classified::Variable(_) if wanted.register_only => {
                Some(Mismatch::Other("`mov` its address into a register first"))
            }
            Classified::Register { ty, lanes: 1 } => (!can_be_base(ty)).then_some(Mismatch::Other(
                "an address must be in an integer register of at most 64 bits",
            )),
            Classified::Special { info, lanes: 1 }
                if can_be_base(info.ty) && self.is_plain_access() =>
            {
                None
            }
            Classified::Special { .. } => Some(Mismatch::Other(
                "move a special register into a register to use it as an address",
            )),
            Classified::Constant(_) => (needs != Some(Space::Local))
                .then_some(Mismatch::Other("a bare number is an address only in `.local`")),
            Classified::Variable(variable) => self.variable_fault(variable, needs.or(window), node),
            _ => Some(Mismatch::Other("an address must be a register or a variable")),
        };
        let fault = fault.or_else(|| self.unified_fault(base, needs, operand));
        fault.map_or(Ok(()), |fault| Err(Misfit::new(node, fault)))
    }

    /// Whether this is a load or a store with the looser rules of `.type+`, which let `array[i]` be an address.
    fn is_plain_access(self) -> bool {
        self.spelling.operands().flat_map(|operand| operand.choices).any(|choice| {
            matches!(choice.kind, Kind::VectorIfFilled(value, _) | Kind::Vector(value, _) if value.wider)
        })
    }

    /// `.unified`, the only selector that an address can have, is stored just before it.
    fn unified_fault(
        self,
        base: Classified<'_>,
        needs: Option<Space>,
        operand: usize,
    ) -> Option<Mismatch> {
        if self.tree.arena.nodes[operand.checked_sub(1)?].kind != NodeKind::Select {
            return None;
        }
        let is_unified = |attribute: &Attribute| matches!(attribute, Attribute::Unified(..));
        match base {
            _ if needs.is_some_and(|space| space != Space::Global) => {
                Some(Mismatch::Other("`.unified` is only for a global or a generic address"))
            }
            Classified::Variable(variable) if !variable.attributes.iter().any(is_unified) => {
                Some(Mismatch::Other("`.unified` needs a variable with the attribute `.unified`"))
            }
            _ => None,
        }
    }

    fn variable_fault(
        self,
        variable: &Variable,
        needs: Option<Space>,
        node: usize,
    ) -> Option<Mismatch> {
        let found = variable.space;
        let is_in_space = match needs {
            None => matches!(found, Space::Global | Space::Shared | Space::Local),
            Some(needs) => needs.base() == found,
        };
        if variable.ty.kind() == TypeKind::Opaque && found != Space::Param {
            return Some(Mismatch::Other("a texture, sampler or surface has no address"));
        }
        if !is_in_space {
            return Some(Mismatch::Space { found, needs });
        }
        let is_written = matches!(self.role, RoleClause::Out | RoleClause::InOut);
        let why = match (needs?, param_use(self.tree, node).filter(|_| found == Space::Param)?) {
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
        Some(Mismatch::Other(why))
    }

    pub fn symbol(self, space: SpaceRef, classified: Classified<'_>, node: usize) -> Fits {
        let (Classified::Variable(variable)
        | Classified::Displaced(variable)
        | Classified::Element(variable)) = classified
        else {
            return Err(Misfit::new(node, Mismatch::Kind));
        };
        let (found, needs) = (variable.space, self.spelling.space(space));
        // With an offset, `ptxas` asks only for the right state space.
        let is_displaced = matches!(classified, Classified::Displaced(_));
        let fault = if variable.ty.kind() == TypeKind::Opaque && !is_displaced {
            Mismatch::Kind
        } else if needs.is_some_and(|needs| needs.base() != found) {
            Mismatch::Space { found, needs }
        } else if found == Space::Param
            && !is_displaced
            && param_use(self.tree, node) == Some(ParamUse::Argument)
        {
            Mismatch::Other("the address of a call's `.param` cannot be taken")
        } else {
            return Ok(());
        };
        Err(Misfit::new(node, fault))
    }
}
