//! The page of an opcode: each form with its modifiers, legal rows, rules and gates.

use ptxkit_isa::table::{Cond, Constraint, FormInfo, Gate, GateClause, Row, Slot, Table};
use ptxkit_isa::{Spelling, Word};

use super::example;
use super::notation::{condition, gates, words};
use super::page::{Page, join};
use super::spelling::{self, UNDOCUMENTED};
use crate::isa::Family;

/// `examples` has a legal spelling of each form to show, by family. Only the rows that allow `written`
/// are shown. `exact` are the readings of the query, if it is a full mnemonic too.
pub(super) fn page(examples: &[Spelling], written: &[Word], exact: &[Spelling]) -> Page {
    let mut page = Page::default();
    for examples in examples.chunk_by(|a, b| a.family == b.family) {
        let family = Family(examples[0].family);
        page.title(title(examples));
        page.text(family.summary());
        for example in examples {
            form(&mut page, example, written);
            let is_here = |s: &&Spelling| (s.family, s.form) == (example.family, example.form);
            if let Some(spelling) = exact.iter().find(is_here) {
                page.text(format!("Written as `{}`:", spelling.text()));
                spelling::details(&mut page, spelling);
            }
        }
        page.text("Example:");
        page.code(example::of_form(&examples[0]));
        page.manual(family.manual_url());
    }
    if exact.is_empty() {
        let example = examples[0].text();
        page.text(format!("A full spelling, such as `{example}`, gets its operands explained."));
    }
    page
}

/// The words that the syntax lines all start with.
fn title(examples: &[Spelling]) -> String {
    let fixed_start = |example: &Spelling| {
        let form = example.form_info();
        let fixed = form.slots.iter().filter(|slot| !slot.optional);
        let fixed = fixed.map_while(|slot| slot.words.iter().find(|word| word.name() == slot.name));
        let fixed = fixed.map(|word| word.text());
        std::iter::once(form.head).chain(fixed).collect::<String>()
    };
    let starts: Vec<String> = examples.iter().map(fixed_start).collect();
    let mut starts: Vec<&str> = starts.iter().map(String::as_str).collect();
    starts.sort_unstable();
    starts.dedup_by(|longer, shorter| format!("{longer}.").starts_with(&format!("{shorter}.")));
    starts.join(", ")
}

fn form(page: &mut Page, example: &Spelling, written: &[Word]) {
    let form = example.form_info();
    page.code(form.syntax);
    let mut facts = Vec::new();
    let is_tabled = |index| form.tables.iter().any(|table| table.slots.contains(&(index as u8)));
    let slots = form.slots.iter().enumerate().filter(|&(index, _)| !is_tabled(index));
    page.table(&["Modifier", "Words"], slots.filter_map(|(_, s)| modifier(example, s)).collect());
    for table in form.tables {
        rows(page, form, table, written);
    }
    facts.extend(form.undocumented.then(|| UNDOCUMENTED.to_owned()));
    facts.extend(form.constraints.iter().map(|constraint| rule(form, constraint)));
    facts.extend(operand_rules(example));
    page.list(facts);
    gate_table(page, form);
}

/// `None` for a slot that the syntax line spells out.
fn modifier(example: &Spelling, slot: &Slot) -> Option<Vec<String>> {
    let is_spelt_out = matches!(slot.words, [only] if only.name() == slot.name);
    let field = slot.field.map(|field| &example.family_info().modifiers[usize::from(field)]);
    let default = field.filter(|_| slot.optional).and_then(|field| match field.omitted {
        ptxkit_isa::table::Omitted::Word(word) => Some(format!("(default `{}`)", word.text())),
        _ => None,
    });
    let listed = join(words(slot, !0).chain(default), " ");
    (!is_spelt_out).then(|| vec![format!("`.{}`", slot.name), listed])
}

fn rows(page: &mut Page, form: &FormInfo, table: &Table, written: &[Word]) {
    let slots = || table.slots.iter().map(|&slot| &form.slots[usize::from(slot)]);
    let allows = |row: &Row, word: &Word| {
        let holders = |slot: &&Slot| slot.words.contains(word);
        let has = |(slot, cell): (&Slot, &u64)| {
            slot.words.iter().zip(1..).any(|(known, value)| known == word && cell >> value & 1 == 1)
        };
        let fits_elsewhere =
            form.slots.iter().filter(holders).count() > slots().filter(holders).count();
        fits_elsewhere || !slots().any(|slot| holders(&slot)) || slots().zip(row.cells).any(has)
    };
    let cells = |row: &Row| {
        let cell = |(slot, &set): (&Slot, &u64)| {
            join((set & 1 == 1).then(|| "-".to_owned()).into_iter().chain(words(slot, set)), " ")
        };
        let note = if row.undocumented { "not in the manual" } else { "" };
        slots().zip(row.cells).map(cell).chain([gates(row.gates), note.to_owned()]).collect()
    };
    let names = slots().map(|slot| format!("`.{}`", slot.name));
    let header: Vec<String> = names.chain(["Needs".to_owned(), "Note".to_owned()]).collect();
    let shown = table.rows.iter().filter(|row| written.iter().all(|word| allows(row, word)));
    let header: Vec<&str> = header.iter().map(String::as_str).collect();
    page.table(&header, shown.map(cells).collect());
}

fn rule(form: &FormInfo, constraint: &Constraint) -> String {
    let when = condition(form, &constraint.when);
    let rule = match &constraint.then {
        Some(then) => format!("With {when}, it needs {}", condition(form, then)),
        None => format!("Not legal: {when}"),
    };
    if constraint.help.is_empty() { rule } else { format!("{rule} ({})", constraint.help) }
}

/// The optional operands that modifiers call for.
fn operand_rules(example: &Spelling) -> impl Iterator<Item = String> {
    let (form, names) = (example.form_info(), example.family_info().operands);
    form.operands.iter().filter_map(move |operand| {
        let (_, name) = names[usize::from(operand.field)];
        let is_conditional = |cond: &&Cond| !matches!(cond, Cond::Always | Cond::Any([]));
        let text = |cond| Some(cond).filter(is_conditional).map(|cond| condition(form, cond));
        Some(match (text(&operand.required), text(&operand.allowed)) {
            (None, None) => return None,
            (Some(required), None) => format!("Operand `{name}` is required with {required}"),
            (None, Some(allowed)) => format!("Operand `{name}` is allowed only with {allowed}"),
            (Some(required), Some(allowed)) if required == allowed => {
                format!("Operand `{name}` is required with {required}, and not allowed otherwise")
            }
            (Some(required), Some(allowed)) => {
                format!(
                    "Operand `{name}` is allowed only with {allowed}, and required with {required}"
                )
            }
        })
    })
}

/// One row for each distinct gate, that of the whole form first.
fn gate_table(page: &mut Page, form: &FormInfo) {
    let is_own = |clause: &&GateClause| matches!(clause.when, Cond::Always) && !clause.closes;
    let own: Vec<Gate> = form.gates.iter().filter(is_own).map(|clause| clause.gate).collect();
    let own = Some(gates(&own)).filter(|text| !text.is_empty());
    let mut rows: Vec<Vec<String>> =
        own.map(|needs| vec!["this form".to_owned(), needs, String::new()]).into_iter().collect();
    let conditional = rows.len();
    for clause in form.gates.iter().filter(|clause| !is_own(clause)) {
        let subject = match clause.when {
            Cond::Always => "this form".to_owned(),
            _ => condition(form, &clause.when),
        };
        let mut row = vec![subject, String::new(), String::new()];
        row[1 + usize::from(clause.closes)] = gates(&[clause.gate]);
        match rows[conditional..].iter_mut().find(|known| known[1..] == row[1..]) {
            Some(known) => known[0] = format!("{}; {}", known[0], row[0]),
            None => rows.push(row),
        }
    }
    page.table(&["Feature", "Needs", "Removed in"], rows);
}
