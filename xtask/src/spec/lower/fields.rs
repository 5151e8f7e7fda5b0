//! Gives each slot and operand its field in the family's struct.

use super::Lowered;
use super::globals::Globals;
use crate::spec::ast::{self, Body, Clause};
use crate::spec::mistake::Mistakes;
use crate::spec::model::{
    Fact, Family, FieldType, Form, Kind, ModifierField, Omitted, OperandField, Slot, SpaceRef,
};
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
    for form in &family.forms {
        mistakes.ok(&form.place, set_defaults_of_form(globals, &mut family.modifiers, form));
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
            fields.push(ModifierField { name, doc: String::new(), ty, omitted: Omitted::Nothing });
            Ok(fields.len() - 1)
        }
    }
}

fn set_default(globals: &Globals, field: &mut ModifierField, slot: &ast::Slot) -> Lowered<()> {
    match &slot.default {
        None => Ok(()),
        Some(word) if word == ast::GENERIC && field.ty == FieldType::Enum("Space".into()) => {
            set_omitted(field, Omitted::Generic)
        }
        Some(word) => set_omitted(field, Omitted::Word(word_of(globals, field, word)?)),
    }
}

/// Those of its `default` clauses, and the generic address of an `addr(.space)` with an empty slot.
fn set_defaults_of_form(
    globals: &Globals,
    fields: &mut [ModifierField],
    form: &Form,
) -> Lowered<()> {
    for (_, fact) in &form.facts {
        let Fact::Default { slot, word } = fact else { continue };
        let field = fields.iter_mut().find(|field| field.name == field_name(slot));
        let field = field.ok_or_else(|| format!("no form of the family has a slot `.{slot}`"))?;
        word_of(globals, field, word)?;
        set_omitted(field, Omitted::Depends)?;
    }
    let declarations = form.operands.iter().flat_map(|operand| &operand.declarations);
    for choice in declarations.flat_map(|declaration| &declaration.choices) {
        if let Kind::Address(SpaceRef::Slot(slot), ..) = choice.kind
            && let Slot { optional: true, field: Some(field), .. } = form.slots[slot]
        {
            set_omitted(&mut fields[field], Omitted::Generic)?;
        }
    }
    Ok(())
}

fn word_of(globals: &Globals, field: &ModifierField, word: &str) -> Lowered<String> {
    let FieldType::Enum(enum_name) = &field.ty else { return Err("a flag has no default".into()) };
    globals.word_of(enum_name, word)
}

fn set_omitted(field: &mut ModifierField, omitted: Omitted) -> Lowered<()> {
    if field.omitted != Omitted::Nothing && field.omitted != omitted {
        return Err(format!("`.{}` already has another default", field.name));
    }
    field.omitted = omitted;
    Ok(())
}
