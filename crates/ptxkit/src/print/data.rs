//! Initialisers and debug sections.

use std::fmt::{self, Display, Formatter};

use ptxkit_isa::Type;

use super::optional;
use crate::syntax::{Constant, Data, DataAddress, Datum, Section};

impl Display for DataAddress {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(mask) = self.mask {
            write!(f, "0x{mask:X}(")?;
        }
        if self.generic { write!(f, "generic({})", self.name) } else { self.name.fmt(f) }?;
        write!(f, "{}{}", optional("+", self.offset, ""), optional("-", self.minus.as_ref(), ""))?;
        f.write_str(if self.mask.is_some() { ")" } else { "" })
    }
}

impl Display for Datum<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open => f.write_str("{"),
            Self::Close => f.write_str("}"),
            Self::Constant(constant) => constant.fmt(f),
            Self::Masked { mask, value } => write!(f, "0x{mask:X}({value})"),
            Self::Address(address) => address.fmt(f),
            Self::Field(name) => write!(f, "{name} = "),
            Self::Keyword(name) => name.fmt(f),
            Self::Type(ty) => write!(f, "\n    {ty} "),
            Self::Label(name) => write!(f, "\n{name}:"),
        }
    }
}

impl Display for Data {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (mut follows_value, mut is_wide) = (false, false);
        for datum in self.iter() {
            if follows_value && !matches!(datum, Datum::Close | Datum::Type(_) | Datum::Label(_)) {
                f.write_str(", ")?;
            }
            follows_value =
                !matches!(datum, Datum::Open | Datum::Field(_) | Datum::Type(_) | Datum::Label(_));
            match datum {
                Datum::Type(ty) => is_wide = ty == Type::B64,
                // Before PTX 7.5, a section has no negative numbers.
                Datum::Constant(Constant::Integer(value)) if is_wide => {
                    write!(f, "{}", value as u64)?;
                    continue;
                }
                _ => {}
            }
            datum.fmt(f)?;
        }
        Ok(())
    }
}

impl Display for Section {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, ".section {}\n{{{}\n}}", self.name, self.data)
    }
}
