//! The operands that a spelling takes.

use crate::table::{Choice, OperandSlot, RoleClause};
use crate::{OperandName, Spelling, Type};

/// An operand that a spelling takes.
#[derive(Debug, Clone, Copy)]
pub struct Expected {
    pub id: OperandName,
    pub name: &'static str,
    pub slot: &'static OperandSlot,
    pub required: bool,
    pub role: RoleClause,
    pub choices: &'static [Choice],
}

impl Spelling {
    /// The operands that it requires or allows, in order.
    pub fn operands(&self) -> impl Iterator<Item = Expected> {
        self.form_info().operands.iter().filter_map(|slot| self.operand(slot))
    }

    fn operand(&self, slot: &'static OperandSlot) -> Option<Expected> {
        if !self.holds(&slot.allowed) {
            return None;
        }
        let declaration =
            slot.declarations.iter().find(|declaration| self.holds(&declaration.when));
        let (id, name) = self.family_info().operands[usize::from(slot.field)];
        Some(Expected {
            id,
            name,
            slot,
            required: self.holds(&slot.required),
            role: declaration.map_or(RoleClause::In, |declaration| declaration.role),
            choices: declaration.map_or(&[], |declaration| declaration.choices),
        })
    }
}

/// The type and number of the registers that hold `elements` values of type `element`.
pub fn fragment_registers(element: Type, elements: i64) -> (Type, i64) {
    let register = match element {
        Type::F32 | Type::S32 | Type::U32 | Type::F64 => element,
        Type::F16 => Type::F16x2,
        _ => Type::B32,
    };
    let width = i64::from(register.bits());
    (register, (elements * i64::from(element.bits()) + width - 1) / width)
}
