//! The tables of each family.

use std::collections::BTreeSet;

use super::Modules;
use super::expressions::{Writer, cond, word};
use super::tables::ORDERED_DERIVES;
use super::text::{array, block, option, slice, tall_slice};
use crate::spec::model::{
    Choice, Constraint, Declaration, Family, FieldType, Form, GateClause, ModifierField, Omitted,
    Operand, Row, Slot, Spec, Table,
};
use crate::spec::names::{camel_case, constant_case};

const IMPORTS: &str = "\
#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};
";

pub fn index(spec: &Spec, modules: &Modules) -> String {
    let families = || modules.iter().flat_map(|(module, all)| all.iter().map(move |f| (module, f)));
    let forms = spec.families.iter().flat_map(|family| &family.forms);
    let mut rules: BTreeSet<_> =
        forms.flat_map(|f| &f.rules).map(|name| camel_case(name)).collect();
    rules.insert("CallSignature".into());
    let statics = families().map(|(module, f)| format!("&{module}::{}", constant_case(&f.name)));
    [
        &modules.keys().map(|name| format!("mod {name};\n")).collect::<String>(),
        "\nuse crate::table::FamilyInfo;\n\n",
        "/// A family of instructions; an index into `FAMILIES`.\n#[allow(missing_docs)]\n",
        ORDERED_DERIVES,
        &block("pub enum FamilyId {", families().map(|(_, family)| family.name.clone()), "}\n\n"),
        "/// Indexed by `FamilyId`.\n",
        &array("FAMILIES", "&FamilyInfo", statics),
        "/// A hand-written rule that the spec names with `check`.\n#[allow(missing_docs)]\n",
        "#[derive(Debug, Clone, Copy, PartialEq, Eq)]\n",
        &block("pub enum Rule {", rules, "}\n"),
    ]
    .concat()
}

pub fn module(spec: &Spec, families: &[&Family]) -> String {
    let writer = Writer::new(spec);
    let statics: String = families.iter().map(|member| family(&writer, member)).collect();
    format!("{IMPORTS}\n{statics}{}", writer.gate_constants())
}

fn family(writer: &Writer, family: &Family) -> String {
    let Family { name, summary, manual, .. } = family;
    let operands = family.operands.iter().map(|field| &field.name);
    let operands = operands.map(|name| format!("(O::{}, {name:?})", camel_case(name)));
    let fields = [
        format!(
            "id: FamilyId::{name}, name: {name:?}, class: Class::{}",
            camel_case(&family.class)
        ),
        format!("summary: {summary:?}"),
        format!("manual: {manual:?}"),
        format!("modifiers: {}", tall_slice(family.modifiers.iter().map(modifier_field))),
        format!("operands: {}", slice(operands)),
        format!("forms: {}", tall_slice(family.forms.iter().map(|each| form(writer, each)))),
    ];
    let open = format!("pub static {}: FamilyInfo = FamilyInfo {{", constant_case(name));
    block(&open, fields, "};\n\n")
}

fn modifier_field(ModifierField { name, ty, omitted, .. }: &ModifierField) -> String {
    let flag = option(if let FieldType::Flag(text) = ty { Some(word(text)) } else { None });
    let omitted = match omitted {
        Omitted::Nothing => "Nothing".to_owned(),
        Omitted::Word(text) => format!("Word({})", word(text)),
        Omitted::Generic => "Generic".to_owned(),
        Omitted::Depends => "Depends".to_owned(),
    };
    let id = camel_case(name);
    format!(
        "ModifierField {{ id: M::{id}, name: {name:?}, flag: {flag}, omitted: Omitted::{omitted} }}"
    )
}

fn form(writer: &Writer, form: &Form) -> String {
    let Form { syntax, head, opcode_slots, undocumented, .. } = form;
    let rules = slice(form.rules.iter().map(|name| format!("Rule::{}", camel_case(name))));
    let gates = form.gates.iter().map(|GateClause { when, gate, closes }| {
        let (when, gate) = (cond(when), writer.gate(gate));
        format!("GateClause {{ when: {when}, gate: {gate}, closes: {closes} }}")
    });
    let fact = |(when, fact): &_| format!("({}, {})", cond(when), writer.fact(fact));
    let effect = |(when, effect): &_| format!("({}, {})", cond(when), writer.effect(effect));
    let fields = [
        format!("syntax: {syntax:?}"),
        format!("head: {head:?}, opcode_slots: {opcode_slots}, undocumented: {undocumented}"),
        format!("slots: {}", tall_slice(form.slots.iter().map(slot))),
        format!("operands: {}", tall_slice(form.operands.iter().map(|each| operand(writer, each)))),
        format!("tables: {}", tall_slice(form.tables.iter().map(|each| table(writer, each)))),
        format!("constraints: {}", tall_slice(form.constraints.iter().map(constraint))),
        format!("gates: {}", tall_slice(gates)),
        format!("facts: {}", tall_slice(form.facts.iter().map(fact))),
        format!("effects: {}, rules: {rules}", slice(form.effects.iter().map(effect))),
    ];
    block("FormInfo {", fields, "}")
}

fn slot(Slot { name, field, optional, words, .. }: &Slot) -> String {
    let words = slice(words.iter().map(|text| word(text)));
    format!("Slot {{ name: {name:?}, field: {field:?}, optional: {optional}, words: {words} }}")
}

fn table(writer: &Writer, Table { slots, rows }: &Table) -> String {
    let rows = rows.iter().map(|Row { cells, gates, undocumented }| {
        let cells = slice(cells.iter().map(|cell| format!("{cell:#x}")));
        let gates = writer.gates(gates);
        format!("Row {{ cells: {cells}, gates: {gates}, undocumented: {undocumented} }}")
    });
    format!("Table {{ slots: &{slots:?}, rows: {} }}", tall_slice(rows))
}

fn constraint(Constraint { when, then, help }: &Constraint) -> String {
    let (when, then) = (cond(when), option(then.as_ref().map(cond)));
    format!("Constraint {{ when: {when}, then: {then}, help: {help:?} }}")
}

fn operand(writer: &Writer, operand: &Operand) -> String {
    let Operand { field, join, bracketed, invertible, negatable, selector_required, .. } = operand;
    let (required, allowed) = (cond(&operand.required), cond(&operand.allowed));
    let selectors = slice(operand.selectors.iter().map(|pattern| format!("\".{pattern}\"")));
    let declarations =
        tall_slice(operand.declarations.iter().map(|each| declaration(writer, each)));
    format!(
        "OperandSlot {{ field: {field}, join: Join::{join:?}, bracketed: {bracketed}, \
         required: {required}, allowed: {allowed}, invertible: {invertible}, \
         negatable: {negatable}, selectors: {selectors}, selector_required: {selector_required}, \
         declarations: {declarations} }}"
    )
}

fn declaration(writer: &Writer, Declaration { when, role, choices, .. }: &Declaration) -> String {
    let choices = slice(choices.iter().map(|Choice { kind, gates, is_quirk }| {
        format!(
            "Choice {{ kind: {}, gates: {}, is_quirk: {is_quirk} }}",
            writer.kind(kind),
            writer.gates(gates)
        )
    }));
    let when = cond(when);
    format!("OperandDeclaration {{ when: {when}, role: RoleClause::{role:?}, choices: {choices} }}")
}
