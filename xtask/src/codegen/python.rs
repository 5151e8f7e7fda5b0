//! What Python needs of the spec: the stubs of the attributes of `Instruction`, and the special registers.

use std::collections::{BTreeMap, BTreeSet};

use crate::spec::model::{FieldType, Omitted, Spec};

pub const PATH: &str = "python/ptxkit/_fields.pyi";
pub const SREG_PATH: &str = "python/ptxkit/_sreg.py";
const NOTICE: &str = "# Written by `cargo xtask codegen` from `isa/`. Do not edit.\n\n";
const HEADER: &str = "\
import builtins
from typing import Any, Literal, TypeAlias, type_check_only

from ._native import Operand

";
/// How many families the documentation of one attribute names.
const MAX_NAMED: usize = 6;

#[derive(Default)]
struct Attribute<'a> {
    types: BTreeSet<String>,
    families: Vec<&'a str>,
}

pub fn stubs(spec: &Spec) -> String {
    let mut attributes = BTreeMap::<String, Attribute<'_>>::new();
    for family in &spec.families {
        let modifiers = family.modifiers.iter().map(|field| match &field.ty {
            FieldType::Enum(name) => (&field.name, vec![format!("_{name}"), "None".to_owned()]),
            FieldType::Flag(_) => (&field.name, vec!["bool".to_owned()]),
        });
        // `Any` stands for `None`, so that `inst.a.register` needs no test in a family that has `a`.
        let operand = || vec!["Operand".to_owned(), "Any".to_owned()];
        let with_defaults = family.modifiers.iter().filter_map(|field| {
            let FieldType::Enum(name) = &field.ty else { return None };
            let mut types = vec![format!("_{name}")];
            match field.omitted {
                Omitted::Nothing => return None,
                Omitted::Word(_) => {}
                Omitted::Generic => types.push("Literal[\"generic\"]".to_owned()),
                Omitted::Depends => types.push("None".to_owned()),
            }
            Some((format!("{}_or_default", field.name), types))
        });
        let written = modifiers.chain(family.operands.iter().map(|it| (&it.name, operand())));
        for (name, types) in written.map(|(name, types)| (name.clone(), types)).chain(with_defaults)
        {
            let attribute = attributes.entry(name).or_default();
            attribute.types.extend(types);
            attribute.families.push(&family.name);
        }
    }
    let mut text =
        NOTICE.to_owned() + HEADER + &alias("Family", spec.families.iter().map(|it| &*it.name));
    for words in &spec.enums {
        text +=
            &alias(&words.name, words.variants.iter().map(|it| it.word.trim_start_matches('.')));
    }
    text += "\n@type_check_only\nclass _Fields:\n";
    for (name, Attribute { types, families }) in attributes {
        let types: Vec<_> = types.into_iter().rev().collect();
        let named = families[..families.len().min(MAX_NAMED)].join(", ");
        let more = if families.len() > MAX_NAMED { " and others" } else { "" };
        // One of the fields is called `property`.
        text +=
            &format!("    @builtins.property\n    def {name}(self) -> {}:\n", types.join(" | "));
        text += &format!("        \"\"\"A field of {named}{more}.\"\"\"\n");
    }
    text
}

pub fn special_registers(spec: &Spec) -> String {
    let members = spec.special_registers.iter().map(|register| {
        let name = &register.name;
        format!("    {} = {name:?}\n", name[1..].to_uppercase())
    });
    format!(
        "{NOTICE}from enum import StrEnum\n\n\nclass Sreg(StrEnum):\n    \
         \"\"\"A special register. It equals its name.\"\"\"\n\n{}",
        members.collect::<String>()
    )
}

fn alias<'a>(name: &str, words: impl Iterator<Item = &'a str>) -> String {
    let words: Vec<_> = words.map(|word| format!("{word:?}")).collect();
    format!("_{name}: TypeAlias = Literal[{}]\n", words.join(", "))
}
