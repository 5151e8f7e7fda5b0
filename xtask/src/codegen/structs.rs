//! The typed structs of `ptxkit::inst`, with their documentation.

use super::Modules;
use super::text::{block, doc, indent};
use crate::spec::model::{Cond, Family, FieldType, Form, Kind, ModifierField, Omitted, Role, Spec};
use crate::spec::names::struct_field;

const MANUAL: &str = "https://docs.nvidia.com/cuda/parallel-thread-execution/";
/// How many words of a slot stand on one line of the documentation.
const WORDS_PER_LINE: usize = 8;

pub fn index(modules: &Modules) -> String {
    let declarations = modules.keys().map(|name| format!("#[rustfmt::skip]\nmod {name};\n"));
    let exports = modules.keys().map(|name| format!("#[rustfmt::skip]\npub use {name}::*;\n"));
    let variants = modules.values().flatten().map(|family| doc(&family.summary) + &family.name);
    let (declarations, exports): (String, String) = (declarations.collect(), exports.collect());
    format!("{declarations}\n{exports}\n{}", block("inst_enum! {", variants, "}"))
}

pub fn module(spec: &Spec, families: &[&Family]) -> String {
    let invocations = families.iter().map(|member| family(spec, member));
    invocations.fold("use crate::inst::prelude::*;\n".to_owned(), |text, next| text + "\n" + &next)
}

fn family(spec: &Spec, family: &Family) -> String {
    let (mut required_modifiers, mut optional_modifiers, mut defaults) = (vec![], vec![], vec![]);
    for (index, field) in family.modifiers.iter().enumerate() {
        let start = format!("{}{index} {}", doc(&modifier_doc(field)), struct_field(&field.name));
        match &field.ty {
            FieldType::Flag(_) => optional_modifiers.push(format!("{start}: bool")),
            FieldType::Enum(name) if is_required_modifier(family, index) => {
                required_modifiers.push(format!("{start}: modifier::{name}"));
            }
            FieldType::Enum(name) => {
                optional_modifiers.push(format!("{start}: Option<modifier::{name}>"));
                defaults.extend(default_method(spec, family, index, name));
            }
        }
    }
    let (mut required_operands, mut optional_operands) = (vec![], vec![]);
    for (index, field) in family.operands.iter().enumerate() {
        let is_required = is_required_operand(family, index);
        let list = if is_required { &mut required_operands } else { &mut optional_operands };
        list.push(format!(
            "{}{index} {}",
            doc(&operand_doc(family, index)),
            struct_field(&field.name)
        ));
    }
    let body = [
        format!("{}{};\n", doc(&family_doc(family)), family.name),
        block("required_modifiers {", required_modifiers, "}\n"),
        block("optional_modifiers {", optional_modifiers, "}\n"),
        block("required_operands {", required_operands, "}\n"),
        block("optional_operands {", optional_operands, "}\n"),
        block("defaults {", defaults, "}\n"),
    ];
    format!("family! {{\n{}}}\n", indent(&body.concat()))
}

pub fn is_required_modifier(family: &Family, field: usize) -> bool {
    let fills = |form: &Form| form.slots.iter().any(|s| s.field == Some(field) && !s.optional);
    family.forms.iter().all(fills)
}

pub fn is_required_operand(family: &Family, field: usize) -> bool {
    let needs =
        |form: &Form| form.operands.iter().any(|o| o.field == field && o.required == Cond::Always);
    family.forms.iter().all(needs)
}

fn default_method(spec: &Spec, family: &Family, index: usize, enum_name: &str) -> Option<String> {
    let field = &family.modifiers[index];
    let (name, ty) = (struct_field(&field.name), format!("modifier::{enum_name}"));
    let (text, result, body) = match &field.omitted {
        Omitted::Nothing => return None,
        Omitted::Word(word) => {
            let body = format!("it.{name}.unwrap_or({ty}::{})", spec.variant(enum_name, word)?);
            (format!("`{name}`, or `.{word}` if none is written."), ty, body)
        }
        Omitted::Generic => (
            format!("`{name}`, or a generic address if none is written."),
            "Memory".to_owned(),
            format!("it.{name}.map_or(Memory::Generic, Memory::Space)"),
        ),
        Omitted::Depends => (
            format!("`{name}`, or the default that the other modifiers give it, if they give one."),
            format!("Option<{ty}>"),
            format!("it.{name}.or_else(|| it.fields().default({index}))"),
        ),
    };
    Some(format!("{}{name}_or_default(it) -> {result} = {body}", doc(&text)))
}

fn family_doc(family: &Family) -> String {
    let forms: Vec<_> = family.forms.iter().map(form_doc).collect();
    let Family { summary, manual, .. } = family;
    format!(
        "{summary}\n\n```text\n{}```\n\nSee the [PTX manual]({MANUAL}#{manual}).",
        forms.join("\n")
    )
}

fn form_doc(form: &Form) -> String {
    let mark = if form.undocumented { "  // not in the manual" } else { "" };
    let mut text = format!("{}{mark}\n", form.syntax);
    for slot in form.slots.iter().filter(|slot| slot.words != [slot.name.as_str()]) {
        let lines: Vec<_> =
            slot.words.chunks(WORDS_PER_LINE).map(|line| line.join(", .")).collect();
        text += &format!("    .{} = {{ .{} }}\n", slot.name, lines.join(",\n        ."));
    }
    text
}

fn modifier_doc(field: &ModifierField) -> String {
    match &field.ty {
        _ if !field.doc.is_empty() => field.doc.clone(),
        FieldType::Flag(word) => format!("Whether `.{word}` is written."),
        FieldType::Enum(_) => format!("The word in the `.{}` slot.", field.name),
    }
}

fn operand_doc(family: &Family, field: usize) -> String {
    let operands = family.forms.iter().flat_map(|form| &form.operands);
    let mut sentences = vec![family.operands[field].doc.clone()];
    for declaration in operands.filter(|o| o.field == field).flat_map(|o| &o.declarations) {
        let is_address = matches!(declaration.choices[0].kind, Kind::Address(..));
        let role = match (declaration.role, is_address) {
            (Role::In, false) => "Read",
            (Role::Out, false) => "Written",
            (Role::InOut, false) => "Read and written",
            (Role::In, true) => "Memory that is read",
            (Role::Out, true) => "Memory that is written",
            (Role::InOut, true) => "Memory that is read and written",
            (Role::Ref, _) => "Memory that is not accessed",
        };
        let sentence = format!("{role}: `{}`.", declaration.text);
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences.join("\n").trim().to_owned()
}
