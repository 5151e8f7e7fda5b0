//! Instructions and operands.

use std::fmt::{self, Display, Formatter};

use super::{commas, optional};
use crate::syntax::Link;
use crate::syntax::{Address, Constant, Instruction, Operand, OperandKind};

/// Floats are written as their bits, which is exact.
impl Display for Constant {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(value) => write!(f, "{value}"),
            Self::F32(value) => write!(f, "0f{:08X}", value.to_bits()),
            Self::F64(value) => write!(f, "0d{:016X}", value.to_bits()),
        }
    }
}

impl Display for Operand<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(text) = self.built_name() {
            return f.write_str(text);
        }
        match self.kind() {
            OperandKind::Name(name) => {
                if name.inverted || name.negated {
                    f.write_str(if name.inverted { "!" } else { "-" })?;
                }
                f.write_str(name.name)?;
                optional(".", name.selector, "").fmt(f)?;
                optional("+", name.offset, "").fmt(f)
            }
            OperandKind::Constant(constant) => constant.fmt(f),
            OperandKind::Address(address) => {
                let inside = inside_brackets(address, self.has_written_offset());
                write!(f, "[{inside}]{}", optional(".", address.selector, ""))
            }
            OperandKind::Element(element) => {
                let index = Address { base: element.index, offset: element.offset, selector: None };
                write!(f, "{}[{}]", element.array, inside_brackets(index, false))
            }
            OperandKind::Vector(elements) => write!(f, "{{{}}}", commas(elements)),
            OperandKind::List(elements) => write!(f, "({})", commas(elements)),
            OperandKind::Sink => f.write_str("_"),
        }
    }
}

fn inside_brackets(address: Address<'_>, keeps_zero: bool) -> impl Display {
    fmt::from_fn(move |f| match (address.base, address.offset) {
        (None, offset) => write!(f, "{offset}"),
        (Some(base), 0) if !keeps_zero => f.write_str(base),
        (Some(base), offset) => write!(f, "{base}+{offset}"),
    })
}

/// Writes all that follows the mnemonic, with the `;`.
pub(crate) fn write_operands<'a>(
    f: &mut Formatter<'_>,
    operands: impl Iterator<Item = (Link, Operand<'a>)>,
) -> fmt::Result {
    let mut operands = operands.enumerate().peekable();
    while let Some((index, (link, operand))) = operands.next() {
        f.write_str(if index == 0 {
            " "
        } else if link == Link::Pipe {
            "|"
        } else {
            ", "
        })?;
        let has_more_members = operands.peek().is_some_and(|(_, (next, _))| *next == Link::Bracket);
        match (link == Link::Bracket, has_more_members) {
            (false, true) if let OperandKind::Address(address) = operand.kind() => {
                write!(f, "[{}", inside_brackets(address, false))?
            }
            (false, true) => write!(f, "[{operand}")?,
            (true, false) => write!(f, "{operand}]")?,
            _ => operand.fmt(f)?,
        }
    }
    f.write_str(";")
}

pub(crate) fn write_unguarded(f: &mut Formatter<'_>, instruction: Instruction<'_>) -> fmt::Result {
    match instruction.bound() {
        Some(bound) => f.write_str(bound.text())?,
        None => {
            // A blank inside an opcode is a fault, which printing must not hide.
            let (unbroken, rest) = instruction.mnemonic().split_at(instruction.spelt().unbroken);
            write!(f, "{unbroken}{}{rest}", if rest.is_empty() { "" } else { " " })?;
        }
    }
    write_operands(f, instruction.links().zip(instruction.operands()))
}

impl Display for Instruction<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        optional("@", self.guard(), " ").fmt(f)?;
        write_unguarded(f, *self)
    }
}
