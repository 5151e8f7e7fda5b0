//! The page of one full mnemonic.

use ptxkit_isa::table::Gate;
use ptxkit_isa::{Expected, Spelling};

use super::notation;
use super::page::{Page, join};
use crate::isa::describe::describe_operand;
use crate::isa::{Effect, Family, Memory, Role};

/// `spellings` are the readings of one mnemonic, which differ in their operands.
pub(super) fn page(spellings: &[Spelling], has_drawings: bool) -> Page {
    let mut page = Page::default();
    for readings in spellings.chunk_by(|a, b| a.family == b.family) {
        let family = Family(readings[0].family);
        page.title(readings[0].text());
        page.text(family.summary());
        for spelling in readings {
            page.code(spelling.form_info().syntax);
            details(&mut page, spelling);
        }
        if has_drawings {
            super::fragments::draw(&mut page, &readings[0]);
        }
        page.text("Example:");
        page.code(super::example::statement(&readings[0]));
        page.manual(family.manual_url());
    }
    page
}

/// Its operands, effects and gates.
pub(super) fn details(page: &mut Page, spelling: &Spelling) {
    let operands: Vec<Expected> = spelling.operands().collect();
    let row = |operand: &Expected| {
        let optional = if operand.required { "" } else { " (optional)" };
        let name = format!("`{}`{optional}", operand.name);
        vec![name, role(Role::of(operand)).to_owned(), takes(spelling, operand)]
    };
    page.table(&["Operand", "Role", "Takes"], operands.iter().map(row).collect());

    let effects = join(Effect::all_of(spelling, &operands).into_iter().map(effect), "; ");
    let mut facts: Vec<String> = Vec::new();
    facts.extend((!effects.is_empty()).then(|| format!("Effects: {effects}")));
    let (mut opening, mut closing) = (Vec::<Gate>::new(), Vec::<Gate>::new());
    spelling.gates(|gate, clause| match clause {
        Some(clause) if clause.closes => closing.push(gate),
        _ => opening.push(gate),
    });
    facts.extend(notation::availability(&opening, &closing));
    let form = spelling.form_info();
    let mut rows = form.tables.iter().filter_map(|table| spelling.row(table));
    if form.undocumented || rows.any(|row| row.undocumented) {
        facts.push(UNDOCUMENTED.to_owned());
    }
    page.list(facts);
}

pub(super) const UNDOCUMENTED: &str = "Not in the manual, but `ptxas` takes it";

fn role(role: Role) -> &'static str {
    match role {
        Role::Read => "read",
        Role::Write => "written",
        Role::ReadWrite => "read and written",
    }
}

fn takes(spelling: &Spelling, operand: &Expected) -> String {
    let slot = operand.slot;
    let mut parts = vec![describe_operand(spelling, operand)];
    for (index, choice) in operand.choices.iter().enumerate().filter(|(_, c)| !c.gates.is_empty()) {
        let alone = Expected { choices: &operand.choices[index..=index], ..*operand };
        let subject = match operand.choices {
            [_] => "it".to_owned(),
            _ => describe_operand(spelling, &alone),
        };
        parts.push(format!("{subject} needs {}", notation::gates(choice.gates)));
    }
    parts.extend(slot.invertible.then(|| "may have `!`".to_owned()));
    parts.extend(slot.negatable.then(|| "may have `-`".to_owned()));
    if !slot.selectors.is_empty() {
        let selectors = join(slot.selectors.iter().map(|pattern| format!("`{pattern}`")), " or ");
        let verb = if slot.selector_required { "must" } else { "may" };
        parts.push(format!("{verb} end in {selectors}"));
    }
    parts.join("; ")
}

fn effect(effect: Effect) -> String {
    let memory = |memory| match memory {
        Memory::Generic => "memory at a generic address".to_owned(),
        Memory::Space(space) => format!("`{space}` memory"),
        Memory::Tensor => "tensor memory".to_owned(),
    };
    let text = match effect {
        Effect::Reads(place) => return format!("reads {}", memory(place)),
        Effect::Writes(place) => return format!("writes {}", memory(place)),
        Effect::Branch => "branches",
        Effect::Call => "calls a function",
        Effect::Return => "returns",
        Effect::Exit => "ends the thread",
        Effect::Barrier => "arrives at or waits on a barrier",
        Effect::Fence => "orders memory accesses",
        Effect::Convergent => "other threads must execute it too",
        Effect::Async => "may complete after the next instruction starts",
        Effect::Volatile => "must not be removed",
        Effect::ReadsCarry => "reads the carry flag",
        Effect::WritesCarry => "writes the carry flag",
        Effect::Unknown => "unknown",
    };
    text.to_owned()
}
