//! Lowers a family: copies what `like` names, then gives each form its clauses.

use std::collections::HashMap;

use super::condition::Context;
use super::form::FormBuilder;
use super::globals::{Globals, find};
use super::scope::{Scoped, flatten};
use super::slots::{self, DefinedSlot};
use super::{LACKS, Lowered, documented, fields, one_of};
use crate::spec::ast::{self, Body, Clause, Named, SyntaxLine};
use crate::spec::mistake::{Mistakes, Place};
use crate::spec::model::{Cond, Family, Form, GateClause, Slot};
use crate::spec::parser::syntax_line;

const CLASSES: &str = "arithmetic logic compare move convert memory atomic copy texture control \
    sync warp matrix video other";

/// A family with all that it copies.
#[derive(Default)]
struct Resolved<'a> {
    /// Its own clauses come first.
    levels: Vec<&'a [Clause]>,
    /// Each form with its syntax line.
    forms: Vec<(&'a ast::Form, String)>,
    broken: bool,
}

/// A form whose slots are known.
struct Draft<'a> {
    place: &'a Place,
    text: String,
    line: SyntaxLine,
    scope: Vec<Scoped<'a>>,
    slots: Vec<Slot>,
    slot_gates: Vec<GateClause>,
}

pub fn lower<'a>(
    globals: &Globals<'a>,
    written: &'a Named<ast::Family>,
    mistakes: &mut Mistakes,
) -> Option<Family> {
    let place = &written.place;
    let resolved = mistakes.ok(place, resolve(globals, &written.value, 0))?;
    let levels = resolved.levels.iter().zip(1..);
    let shared: Vec<_> = levels.flat_map(|(list, n)| flatten(globals, list, n, mistakes)).collect();
    let drafts = resolved.forms.into_iter();
    let drafts: Vec<_> =
        drafts.map(|(f, text)| draft(globals, f, text, &shared, mistakes)).collect();
    let drafts: Vec<_> = drafts.into_iter().collect::<Option<_>>().filter(|_| !resolved.broken)?;

    let mut forms = forms(globals, &drafts, mistakes);
    let mut clauses = Vec::new();
    for (form, draft) in forms.iter_mut().zip(drafts) {
        form.slots = draft.slots;
        form.gates.splice(..0, draft.slot_gates);
        clauses.extend(draft.scope.iter().map(|scoped| scoped.clause));
    }
    let mut family = Family {
        place: place.clone(),
        name: written.name.clone(),
        summary: mistakes.ok(place, documented(written)).unwrap_or_default(),
        manual: mistakes.ok(place, manual(&shared)).unwrap_or_default(),
        class: mistakes.ok(place, class(&shared)).unwrap_or_default(),
        modifiers: Vec::new(),
        operands: Vec::new(),
        forms,
    };
    fields::assign(globals, &mut family, &clauses, mistakes);
    Some(family)
}

fn resolve<'a>(
    globals: &Globals<'a>,
    family: &'a ast::Family,
    depth: usize,
) -> Lowered<Resolved<'a>> {
    let mut resolved = Resolved::default();
    if let Some(like) = &family.like {
        let original = find(&globals.written.families, &like.family, "family", depth)?;
        resolved = resolve(globals, &original.value, depth + 1)?;
        for (_, line) in &mut resolved.forms {
            let mut replacements = like.replacements.iter();
            let new =
                replacements.find_map(|(from, to)| Some(to.clone() + line.strip_prefix(from)?));
            *line = new.ok_or_else(|| format!("`with` replaces nothing in `{line}`"))?;
        }
    }
    resolved.levels.insert(0, &family.clauses);
    resolved.forms.extend(family.forms.iter().map(|form| (form, form.line.clone())));
    resolved.broken |= family.broken;
    Ok(resolved)
}

fn manual(shared: &[Scoped]) -> Lowered<String> {
    let anchor = shared.iter().find_map(|scoped| match &scoped.clause.body {
        Body::Manual(anchor) if scoped.level == 1 => Some(anchor.clone()),
        _ => None,
    });
    anchor.ok_or("the family needs a `manual` anchor".into())
}

fn class(shared: &[Scoped]) -> Lowered<String> {
    let class = shared.iter().find_map(|scoped| match &scoped.clause.body {
        Body::Class(name) => Some(name),
        _ => None,
    });
    one_of(class.ok_or("the family needs a `class`")?, CLASSES, "class")
}

fn draft<'a>(
    globals: &Globals<'a>,
    form: &'a ast::Form,
    text: String,
    shared: &[Scoped<'a>],
    mistakes: &mut Mistakes,
) -> Option<Draft<'a>> {
    let line = mistakes.ok(&form.place, syntax_line(&text))?;
    let mut scope = flatten(globals, &form.clauses, 0, mistakes);
    scope.extend(shared);
    let (mut slots, mut slot_gates) = (Vec::new(), Vec::new());
    for (index, written) in line.slots.iter().enumerate() {
        let DefinedSlot { slot, gates } = slots::lower(globals, &scope, written, mistakes);
        slots.push(slot);
        slot_gates.extend(gates.into_iter().map(|(values, gate)| GateClause {
            when: Cond::among(&slots, index, values),
            gate,
            closes: false,
        }));
    }
    Some(Draft { place: &form.place, text, line, scope, slots, slot_gates })
}

/// A shared clause is a mistake only if it fits no form. One from a group need not fit any, but
/// what it says of global names must be right.
fn forms<'a>(globals: &Globals<'a>, drafts: &[Draft<'a>], mistakes: &mut Mistakes) -> Vec<Form> {
    let family_slots: Vec<_> = drafts.iter().flat_map(|draft| &draft.slots).collect();
    let mut outcomes: HashMap<*const Clause, (&Place, Lowered<()>)> = HashMap::new();
    let mut forms = Vec::new();
    for draft in drafts {
        let (scope, slots) = (&draft.scope, &draft.slots);
        let context = Context { globals, scope, slots, family_slots: None, depth: 0 };
        let mut builder = FormBuilder::new(empty_form(draft), &draft.line, context, mistakes);
        for &scoped in scope {
            let family_slots = (!scoped.from_group).then_some(family_slots.as_slice());
            let outcome = builder.apply(Context { family_slots, ..context }, scoped, mistakes);
            let place = &scoped.clause.place;
            let lacks_something = outcome.as_ref().is_err_and(|why| why.starts_with(LACKS));
            if !lacks_something || !scoped.is_shared() {
                mistakes.ok(place, outcome);
                outcomes.insert(scoped.clause, (place, Ok(())));
            } else if !scoped.from_group {
                outcomes.entry(scoped.clause).or_insert((place, outcome));
            }
        }
        forms.push(builder.finish());
    }
    for (place, outcome) in outcomes.into_values() {
        mistakes.ok(place, outcome.map_err(|why| why.replace(LACKS, "no form has the")));
    }
    forms
}

fn empty_form(draft: &Draft) -> Form {
    Form {
        place: draft.place.clone(),
        syntax: draft.text.replace('~', "").replace(" .", ".").replace(" {.", "{.") + ";",
        head: draft.line.head.clone(),
        opcode_slots: draft.line.opcode_slots,
        slots: Vec::new(),
        operands: Vec::new(),
        tables: Vec::new(),
        constraints: Vec::new(),
        gates: Vec::new(),
        effects: Vec::new(),
        facts: Vec::new(),
        rules: Vec::new(),
        undocumented: false,
    }
}
