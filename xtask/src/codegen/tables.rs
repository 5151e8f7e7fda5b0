//! The tables of `ptxkit-isa` that span all families.

use std::collections::{BTreeMap, BTreeSet};

use super::expressions::{Writer, word};
use super::text::option;
use super::text::{array, block, doc, indent, slice};
use crate::spec::eval::{Spelling, numbers};
use crate::spec::model::{Enum, Spec, Type, Variant};
use crate::spec::names::{camel_case, identifier};

pub const ORDERED_DERIVES: &str =
    "#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]\n#[repr(u16)]\n";

pub const ROOT: &str = "\
#[rustfmt::skip]
mod families;
#[rustfmt::skip]
mod fields;
#[rustfmt::skip]
mod keywords;
#[rustfmt::skip]
mod machine;
/// The enums of modifiers.
#[rustfmt::skip]
pub mod modifiers;
#[rustfmt::skip]
mod opcodes;
#[rustfmt::skip]
mod targets;
#[rustfmt::skip]
mod words;

pub use families::{FAMILIES, FamilyId, Rule};
pub use fields::{ModifierName, OperandName};
pub use keywords::{CONSTRUCTS, Construct, KEYWORDS};
pub use machine::{OPERATIONS, Operation, SPECIAL_REGISTERS, Sreg, TYPES};
pub use modifiers::{Space, Type};
pub use opcodes::OPCODES;
pub use targets::{CUDA_RELEASES, PARAMETER_SPACES, TARGETS, VERSIONS};
pub use words::{WORDS, Word};
";

pub fn words(spec: &Spec) -> String {
    let forms = spec.families.iter().flat_map(|family| &family.forms);
    let in_slots = forms.flat_map(|form| &form.slots).flat_map(|slot| &slot.words);
    let in_enums = spec.enums.iter().flat_map(|e| &e.variants).map(|variant| &variant.word);
    let words: BTreeSet<_> = in_slots.chain(in_enums).collect();
    let info = |text: &&String| {
        let mut ordered = spec.enums.iter().filter(|e| e.ordered);
        let order = ordered.position(|e| e.variants.iter().any(|variant| variant.word == **text));
        let (order, numbers) = (order.map_or(0, |index| index + 1), numbers(text));
        let word = word(text);
        format!(
            "WordInfo {{ word: {word}, text: \".{text}\", order: {order}, numbers: {numbers:?} }}"
        )
    };
    [
        "use self::Word as W;\nuse crate::table::WordInfo;\n\n",
        "/// A dotted word; an index into `WORDS`.\n#[allow(missing_docs, non_camel_case_types)]\n",
        ORDERED_DERIVES,
        &block("pub enum Word {", words.iter().map(|text| identifier(text)), "}\n\n"),
        "/// Sorted by text.\n",
        &array("WORDS", "WordInfo", words.iter().map(info)),
    ]
    .concat()
}

pub fn opcodes(spec: &Spec) -> String {
    let mut opcodes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for family in &spec.families {
        for (index, form) in family.forms.iter().enumerate() {
            for spelling in Spelling::first(spec, form).variations(0..form.opcode_slots) {
                let forms = opcodes.entry(spelling.prefix(form.opcode_slots)).or_default();
                forms.push(format!("(super::FamilyId::{}, {index})", family.name));
            }
        }
    }
    let info = |(text, forms)| format!("OpcodeInfo {{ text: {text:?}, forms: {} }}", slice(forms));
    let array = array("OPCODES", "OpcodeInfo", opcodes.into_iter().map(info));
    format!("use crate::table::OpcodeInfo;\n\n/// Sorted by text.\n{array}")
}

pub fn modifiers(spec: &Spec) -> String {
    let variant = |Variant { name, word, doc: text }: &Variant| {
        let text =
            if text.is_empty() { format!("`.{word}`") } else { format!("`.{word}`: {text}") };
        format!("{}{name} = {}", doc(&text), identifier(word))
    };
    let invocation = |Enum { name, doc: text, variants, .. }: &Enum| {
        let body = doc(text) + &block(&format!("{name} {{"), variants.iter().map(variant), "}");
        format!("modifier_enum! {{\n{}}}\n\n", indent(&body))
    };
    spec.enums.iter().map(invocation).collect()
}

/// The names of all families' fields.
pub fn fields(spec: &Spec) -> String {
    let names = |what: &str, name: &str, fields: BTreeSet<String>| {
        format!("/// The name of {what} in the spec.\n#[allow(missing_docs)]\n{ORDERED_DERIVES}")
            + &block(&format!("pub enum {name} {{"), fields, "}\n\n")
    };
    let modifiers = spec.families.iter().flat_map(|family| &family.modifiers);
    let operands = spec.families.iter().flat_map(|family| &family.operands);
    names("a modifier", "ModifierName", modifiers.map(|field| camel_case(&field.name)).collect())
        + &names("an operand", "OperandName", operands.map(|f| camel_case(&f.name)).collect())
}

/// Types and special registers.
pub fn machine(spec: &Spec) -> String {
    let writer = Writer::new(spec);
    let types = spec.types.iter().map(|ty| {
        let (name, kind) = (writer.variant("Type", &ty.word), camel_case(&ty.kind));
        let Type { bits, lanes, format, .. } = ty;
        let element = writer.variant("Type", &ty.element);
        format!(
            "TypeInfo {{ ty: {name}, bits: {bits}, kind: TypeKind::{kind}, lanes: {lanes}, element: {element}, format: {format:?} }}"
        )
    });
    let registers = spec.special_registers.iter().map(|register| {
        let (variant, number) = &register.variant;
        let number = number.as_ref().map(|it| format!("({it})")).unwrap_or_default();
        format!(
            "SpecialRegisterInfo {{ id: Sreg::{variant}{number}, name: {:?}, ty: {}, lanes: {}, also: {}, gates: {}, uniformity: Uniformity::{}, is_volatile: {}, summary: {:?} }}",
            register.name,
            writer.variant("Type", &register.ty),
            register.lanes,
            slice(register.also.iter().map(|word| writer.variant("Type", word))),
            writer.gates(&register.gates),
            camel_case(&register.uniform), register.is_volatile, register.summary,
        )
    });
    let sregs = spec.special_registers.iter().map(|register| {
        let (name, number) = &register.variant;
        let payload = if number.is_some() { "(u8)" } else { "" };
        (name, format!("{}{name}{payload}", doc(&register.summary)))
    });
    let sregs: BTreeMap<_, _> = sregs.collect();
    let operations = spec.operations.iter().map(|it| doc(&it.doc) + &camel_case(&it.name));
    let infos = spec.operations.iter().map(|operation| {
        let uniform =
            operation.uniform.as_ref().map(|it| format!("Uniformity::{}", camel_case(it)));
        format!("({:?}, {})", operation.name, option(uniform))
    });
    let tables = [
        "use super::Type;\nuse crate::Uniformity;\nuse crate::table::*;\n\n",
        "/// Indexed by `Type`.\n",
        &array("TYPES", "TypeInfo", types),
        "/// A special register, to match on. One of a run, such as `%envreg3`, has its number.\n",
        "#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]\n#[non_exhaustive]\n",
        &block("pub enum Sreg {", sregs.into_values(), "}\n\n"),
        "/// Sorted by name.\n",
        &array("SPECIAL_REGISTERS", "SpecialRegisterInfo", registers),
        "/// What an instruction computes, or its part in a protocol between threads or engines.\n#[non_exhaustive]\n",
        ORDERED_DERIVES,
        &block("pub enum Operation {", operations, "}\n\n"),
        "/// The name of each `Operation`, and the threads that its result is the same for.\n",
        &array("OPERATIONS", "(&str, Option<Uniformity>)", infos),
    ];
    tables.concat() + &writer.gate_constants()
}
