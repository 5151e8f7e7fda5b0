//! Applies to one form the clauses that bear on it.

use super::condition::Context;
use super::globals::find;
use super::scope::Scoped;
use super::{LACKS, Lowered, one_of, slots};
use crate::spec::ast::{self, Body, OperandUse, SyntaxLine};
use crate::spec::mistake::Mistakes;
use crate::spec::model::{Cond, Constraint, Effect, Form, GateClause, Operand, Row, Table};
use crate::spec::model::{Fact, Size};

const EFFECTS: &str =
    "branch call return exit barrier fence convergent async volatile reads_carry writes_carry";

/// The `has` clauses on one side of one operand: those of the nearest level count.
#[derive(Default)]
struct Presence {
    level: Option<usize>,
    conds: Vec<Cond>,
}

impl Presence {
    fn add(&mut self, level: usize, cond: &Cond) {
        if *self.level.get_or_insert(level) == level {
            self.conds.push(cond.clone());
        }
    }
}

pub struct FormBuilder<'l> {
    /// Its slots are still held by the family.
    form: Form,
    line: &'l SyntaxLine,
    /// For each operand, when it is required and when it is allowed.
    presence: Vec<(Presence, Presence)>,
}

impl<'l> FormBuilder<'l> {
    pub fn new(
        mut form: Form,
        line: &'l SyntaxLine,
        context: Context,
        mistakes: &mut Mistakes,
    ) -> Self {
        for range in line.together.iter().filter(|range| range.len() > 1) {
            for (slot, next) in range.clone().zip(range.clone().cycle().skip(1)) {
                let [when, then] = [slot, next].map(|slot| Cond::filled(context.slots, slot));
                form.constraints.push(Constraint { when, then: Some(then), help: String::new() });
            }
        }
        for written in &line.operands {
            let selectors = mistakes.ok(&form.place, selectors(context, written));
            form.operands.push(operand(written, selectors.unwrap_or_default()));
        }
        let presence = line.operands.iter().map(|_| Default::default()).collect();
        FormBuilder { form, line, presence }
    }

    /// An error says why the clause does not fit this form.
    pub fn apply<'a>(
        &mut self,
        context: Context<'a, '_>,
        scoped: Scoped<'a>,
        mistakes: &mut Mistakes,
    ) -> Lowered<()> {
        let form = &mut self.form;
        match &scoped.clause.body {
            Body::Undocumented => form.undocumented = true,
            Body::Check(name) => form.rules.push(name.clone()),
            Body::Slot(slot) => drop(context.required_slot(&slot.name)?),
            Body::Table(written) => form.tables.extend(table(context, scoped, written, mistakes)?),
            Body::Constraint { when, then, help } => {
                let when = context.cond(when)?;
                let then = then.as_ref().map(|then| context.cond(then)).transpose()?;
                if when != Cond::NEVER && then != Some(Cond::Always) {
                    let then = then.filter(|then| *then != Cond::NEVER);
                    form.constraints.push(Constraint { when, then, help: help.clone() });
                }
            }
            Body::Gate { when, gates, closes } => {
                let (when, gates) = (context.cond(when)?, context.globals.gates(gates)?);
                for gate in gates.into_iter().filter(|_| when != Cond::NEVER) {
                    form.gates.push(GateClause { when: when.clone(), gate, closes: *closes });
                }
            }
            Body::Effects(effects, when) => {
                let when = context.cond(when)?;
                for written in effects.iter().filter(|_| when != Cond::NEVER) {
                    form.effects.push((when.clone(), effect(context, written)?));
                }
            }
            Body::Facts(facts, when) => {
                let when = context.cond(when)?;
                for written in facts.iter().filter(|_| when != Cond::NEVER) {
                    let fact = self.fact(context, written)?;
                    self.form.facts.push((when.clone(), fact));
                }
            }
            Body::Operands(written) => self.declare(context, written)?,
            Body::Has { operands, cond, requires, allows } => {
                let cond = context.cond(cond)?;
                for index in self.named(operands, true)? {
                    let (required, allowed) = &mut self.presence[index];
                    requires.then(|| required.add(scoped.level, &cond));
                    allows.then(|| allowed.add(scoped.level, &cond));
                }
            }
            Body::Class(_) | Body::Manual(_) if scoped.level == 0 => {
                return Err("this clause belongs before the family's first form".into());
            }
            Body::Class(_) | Body::Manual(_) | Body::Use(_) => {}
            Body::Selector(..) | Body::Let { .. } => {}
        }
        Ok(())
    }

    /// The operands that have one of the names.
    fn named(&self, names: &[String], only_optional: bool) -> Lowered<Vec<usize>> {
        let fits = |o: &OperandUse| names.contains(&o.name) && (o.optional || !only_optional);
        let operands = &self.line.operands;
        let found: Vec<_> = (0..operands.len()).filter(|&index| fits(&operands[index])).collect();
        if found.is_empty() {
            let what = if only_optional { "optional operand" } else { "operand" };
            return Err(format!("{LACKS} {what} `{}`", names[0]));
        }
        Ok(found)
    }

    fn fact<'a>(&self, context: Context<'a, '_>, written: &'a ast::Fact) -> Lowered<Fact> {
        let operand =
            |name: &String| self.named(std::slice::from_ref(name), false).map(|_| name.clone());
        Ok(match written {
            Fact::Does(name) => {
                find(&context.globals.written.operations, name, "operation", 0)?;
                Fact::Does(name.clone())
            }
            Fact::Default { slot, word } => {
                Fact::Default { slot: slot.clone(), word: word.clone() }
            }
            Fact::Bytes { operand: name, size, align } => Fact::Bytes {
                operand: operand(name)?,
                size: match size {
                    Size::Fixed(count) => Size::Fixed(context.count(count)?),
                    Size::Operand(name, limit) => {
                        Size::Operand(operand(name)?, limit.as_ref().map(operand).transpose()?)
                    }
                    Size::Unknown => Size::Unknown,
                },
                align: context.count(align)?,
            },
            Fact::Registers(count) => Fact::Registers(context.count(count)?),
            Fact::Warning { kind, message, gates, unless } => Fact::Warning {
                kind: one_of(kind, "deprecated slow differs stricter", "kind of warning")?,
                message: message.clone(),
                gates: context.globals.gates(gates)?,
                unless: *unless,
            },
        })
    }

    fn declare<'a>(&mut self, context: Context<'a, '_>, written: &'a ast::Operands) -> Lowered<()> {
        for index in self.named(&written.names, false)? {
            let declarations = &mut self.form.operands[index].declarations;
            if declarations.last().is_none_or(|last| last.when != Cond::Always) {
                declarations.extend(context.declaration(written)?);
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Form {
        let operands = self.form.operands.iter_mut().zip(&self.line.operands);
        for ((operand, written), (required, allowed)) in operands.zip(self.presence) {
            if written.optional {
                operand.required = Cond::any(required.conds);
                operand.allowed = Cond::all(allowed.conds);
            }
        }
        self.form
    }
}

fn operand(written: &OperandUse, selectors: Vec<String>) -> Operand {
    Operand {
        name: written.name.clone(),
        field: 0,
        join: written.join,
        bracketed: written.bracketed,
        required: Cond::Always,
        allowed: Cond::Always,
        invertible: written.invertible,
        negatable: written.negatable,
        selectors,
        selector_required: written.selector.as_ref().is_some_and(|selector| !selector.optional),
        declarations: Vec::new(),
    }
}

fn selectors(context: Context, operand: &OperandUse) -> Lowered<Vec<String>> {
    let Some(wanted) = &operand.selector else { return Ok(Vec::new()) };
    let local = context.scope.iter().find_map(|scoped| match &scoped.clause.body {
        Body::Selector(name, patterns) if *name == wanted.name => Some(patterns.clone()),
        _ => None,
    });
    let global = || find(&context.globals.written.selectors, &wanted.name, "selector", 0);
    local.map_or_else(|| Ok(global()?.value.clone()), Ok)
}

fn effect(context: Context, written: &ast::Effect) -> Lowered<Effect> {
    Ok(match written {
        ast::Effect::Plain(name) => Effect::Plain(one_of(name, EFFECTS, "effect")?),
        ast::Effect::Reads(space) => Effect::Reads(context.space(space)?),
        ast::Effect::Writes(space) => Effect::Writes(context.space(space)?),
    })
}

/// `None` if a nearer clause redefines a slot that the table defines.
fn table<'a>(
    context: Context<'a, '_>,
    scoped: Scoped<'a>,
    written: &'a ast::Table,
    mistakes: &mut Mistakes,
) -> Lowered<Option<Table>> {
    let slots = written.columns.iter().map(|column| context.required_slot(&column.slot));
    let slots = slots.collect::<Lowered<Vec<_>>>()?;
    let mut defined = written.columns.iter().filter(|column| column.enum_name.is_some());
    if defined.any(|column| slots::definition(context.scope, &column.slot)[0].level < scoped.level)
    {
        return Ok(None);
    }
    let mut rows = Vec::new();
    for written in &written.rows {
        match mistakes.ok(&written.place, row(context, &slots, written)) {
            Some(row) if !row.cells.contains(&0) => rows.push(row),
            Some(_) if !scoped.is_shared() => {
                mistakes
                    .add(&written.place, "a cell holds nothing that its slot takes in this form");
            }
            _ => {}
        }
    }
    if rows.is_empty() {
        mistakes.add(&scoped.clause.place, "the table leaves a form with no legal row");
    }
    Ok(Some(Table { slots, rows }))
}

fn row<'a>(context: Context<'a, '_>, slots: &[usize], written: &'a ast::Row) -> Lowered<Row> {
    let cells = slots.iter().zip(&written.cells).map(|(&slot, members)| {
        let slot = &context.slots[slot];
        Ok(context.values(&slot.name, members)? & slot.value_set())
    });
    Ok(Row {
        cells: cells.collect::<Lowered<_>>()?,
        gates: context.globals.gates(&written.gates)?,
        undocumented: written.undocumented,
    })
}
