//! The stubs of the attributes that Python's `Instruction` has for modifiers and operands.

use std::collections::{BTreeMap, BTreeSet};

use crate::spec::model::{FieldType, Spec};

pub const PATH: &str = "python/ptxkit/_fields.pyi";
const HEADER: &str = "\
# Written by `cargo xtask codegen` from `isa/`. Do not edit.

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
    let mut attributes = BTreeMap::<&str, Attribute<'_>>::new();
    for family in &spec.families {
        let modifiers = family.modifiers.iter().map(|field| match &field.ty {
            FieldType::Enum(name) => (&field.name, vec![format!("_{name}"), "None".to_owned()]),
            FieldType::Flag(_) => (&field.name, vec!["bool".to_owned()]),
        });
        // `Any` stands for `None`, so that `inst.a.register` needs no test in a family that has `a`.
        let operand = || vec!["Operand".to_owned(), "Any".to_owned()];
        for (name, types) in modifiers.chain(family.operands.iter().map(|it| (&it.name, operand())))
        {
            let attribute = attributes.entry(name).or_default();
            attribute.types.extend(types);
            attribute.families.push(&family.name);
        }
    }
    let mut text = HEADER.to_owned() + &alias("Family", spec.families.iter().map(|it| &*it.name));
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

fn alias<'a>(name: &str, words: impl Iterator<Item = &'a str>) -> String {
    let words: Vec<_> = words.map(|word| format!("{word:?}")).collect();
    format!("_{name}: TypeAlias = Literal[{}]\n", words.join(", "))
}
