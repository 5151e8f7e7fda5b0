//! Variables and signatures.

use std::fmt::{self, Display, Formatter};

use super::{commas, optional};
use crate::syntax::{Attribute, Ident, Linkage, Property, PropertyKind, Signature, Variable};

impl Display for Ident {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Display for Linkage {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, ".{}", self.as_str())
    }
}

impl Display for Attribute {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Managed => f.write_str(".managed"),
            Self::Unified(high, low) => write!(f, ".unified({high}, {low})"),
        }
    }
}

fn attributes(attributes: &[Attribute]) -> impl Display {
    optional(" .attribute(", (!attributes.is_empty()).then(|| commas(attributes)), ")")
}

/// As a declaration of this one name, without a `;`.
impl Display for Variable {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}{}",
            optional("", self.linkage, " "),
            self.space,
            optional("[", self.bank, "]")
        )?;
        write!(f, "{}{}", attributes(&self.attributes), optional(" .align ", self.align, ""))?;
        write!(f, "{} {}", optional(" ", self.vec, ""), self.ty)?;
        if let Some(pointer) = self.pointer {
            write!(
                f,
                " .ptr{}{}",
                optional(" ", pointer.space, ""),
                optional(" .align ", pointer.align, "")
            )?;
        }
        write!(f, " {}", declarator(self))
    }
}

pub(super) fn declarator(variable: &Variable) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, "{}{}", variable.name, optional("<", variable.count, ">"))?;
        variable
            .dimensions
            .iter()
            .try_for_each(|size| write!(f, "[{}]", optional("", *size, "")))?;
        optional(" = ", variable.initializer.as_ref(), "").fmt(f)
    })
}

pub(super) fn quoted(text: &String) -> impl Display {
    fmt::from_fn(move |f| write!(f, "\"{text}\""))
}

impl Display for PropertyKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, ".{}", self.as_str())
    }
}

impl Display for Property {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let values = self.values.iter().map(u64::to_string);
        let items: Vec<String> =
            values.chain(self.strings.iter().map(|text| quoted(text).to_string())).collect();
        write!(
            f,
            ".{}{}",
            self.kind.as_str(),
            optional(" ", (!items.is_empty()).then(|| commas(&items)), "")
        )?;
        f.write_str(if self.kind == PropertyKind::Pragma { ";" } else { "" })
    }
}

/// All that follows `.entry`, `.func` or `.callprototype`, under the given name.
pub(super) fn after_keyword(signature: &Signature, name: &str) -> impl Display {
    fmt::from_fn(move |f| {
        let results = (!signature.results.is_empty()).then(|| commas(&signature.results));
        write!(
            f,
            "{}{} {name}({})",
            attributes(&signature.attributes),
            optional(" (", results, ")"),
            commas(&signature.params)
        )?;
        signature.properties.iter().try_for_each(|property| write!(f, " {property}"))
    })
}

/// Without a body or a `;`.
impl Display for Signature {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let keyword = if self.is_kernel { ".entry" } else { ".func" };
        write!(
            f,
            "{}{keyword}{}",
            optional("", self.linkage, " "),
            after_keyword(self, self.name.as_str())
        )
    }
}
