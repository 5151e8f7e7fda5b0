//! Gives each slot and operand its field in the family's struct.

use super::Lowered;
use super::globals::Globals;
use crate::spec::ast::{self, Body, Clause};
use crate::spec::mistake::Mistakes;
use crate::spec::model::{Family, FieldType, ModifierField, OperandField, Slot};
use crate::spec::names::field_name;

/// Takes the clauses of all the family's forms, for their doc comments and defaults.
pub fn assign(
    globals: &Globals,
    family: &mut Family,
    clauses: &[&Clause],
    mistakes: &mut Mistakes,
) {
    let slots = family.forms.iter().flat_map(|form| &form.slots);
    let flags = slots.filter(|slot| slot.optional && slot.enum_name.is_none());
    let flags: Vec<_> = flags.map(|slot| slot.name.clone()).collect();
    for form in &mut family.forms {
        let mut taken = Vec::new();
        for slot in &mut form.slots {
            let is_fixed = slot.enum_name.is_none() && !slot.optional;
            let is_repeated = taken.contains(&slot.name);
            if is_fixed && (is_repeated || !flags.contains(&slot.name)) {
                continue;
            }
            if is_repeated {
                mistakes.add(&form.place, format!("the slot `.{}` is used twice", slot.name));
            }
            taken.push(slot.name.clone());
            slot.field = mistakes.ok(&form.place, modifier_field(&mut family.modifiers, slot));
        }
        for operand in &mut form.operands {
            let known = family.operands.iter().position(|field| field.name == operand.name);
            operand.field = known.unwrap_or_else(|| {
                family
                    .operands
                    .push(OperandField { name: operand.name.clone(), doc: String::new() });
                family.operands.len() - 1
            });
        }
    }
    for clause in clauses {
        match &clause.body {
            Body::Slot(slot) => {
                let name = field_name(&slot.name);
                if let Some(field) = family.modifiers.iter_mut().find(|field| field.name == name) {
                    keep_first(&mut field.doc, &clause.doc);
                    mistakes.ok(&clause.place, set_default(globals, field, slot));
                }
            }
            Body::Operands(operands) => {
                let fields =
                    family.operands.iter_mut().filter(|f| operands.names.contains(&f.name));
                fields.for_each(|field| keep_first(&mut field.doc, &clause.doc));
            }
            _ => {}
        }
    }
}

fn keep_first(doc: &mut String, candidate: &str) {
    if doc.is_empty() {
        doc.push_str(candidate);
    }
}

fn modifier_field(fields: &mut Vec<ModifierField>, slot: &Slot) -> Lowered<usize> {
    let name = field_name(&slot.name);
    let ty = slot.enum_name.clone().map_or(FieldType::Flag(slot.words[0].clone()), FieldType::Enum);
    let describe = |ty: &FieldType| match ty {
        FieldType::Enum(name) => format!("a `{name}`"),
        FieldType::Flag(word) => format!("the flag `.{word}`"),
    };
    match fields.iter().position(|field| field.name == name) {
        Some(index) if fields[index].ty == ty => Ok(index),
        Some(index) => {
            let (here, before) = (describe(&ty), describe(&fields[index].ty));
            Err(format!("the field `{name}` is {here} here, but {before} in an earlier form"))
        }
        None => {
            fields.push(ModifierField { name, doc: String::new(), ty, default: None });
            Ok(fields.len() - 1)
        }
    }
}

fn set_default(globals: &Globals, field: &mut ModifierField, slot: &ast::Slot) -> Lowered<()> {
    let Some(word) = &slot.default else { return Ok(()) };
    let FieldType::Enum(enum_name) = &field.ty else { return Err("a flag has no default".into()) };
    let first = field.default.get_or_insert(globals.word_of(enum_name, word)?);
    if first != word {
        return Err(format!("`.{}` already has the default `.{first}`", slot.name));
    }
    Ok(())
}
