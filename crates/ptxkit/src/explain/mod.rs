//! What the spec says of an instruction, for people.
//!
//! - `forms`: an opcode, with `notation` for its conditions and gates
//! - `spelling`: one full mnemonic, with `fragments` for the drawings of its matrices
//! - `descriptors`: a number
//! - `page`: the layout, as plain text and as Markdown

mod descriptors;
mod example;
mod forms;
mod fragments;
mod notation;
mod page;
mod platform;
mod spelling;

use std::fmt;

use ptxkit_isa::{Keyword, Opcode, Platform, SPECIAL_REGISTERS, Spelling};

use crate::diagnostic::wording::{closest, one_of, quote};
use crate::isa::SpecialRegister;
use crate::syntax::Instruction;
use crate::{Code, Parser};
use page::Page;

/// The answer of [`explain`]. It displays as plain text; the wording and the layout may change.
#[derive(Debug, Clone)]
pub struct Explanation(Page);

impl Explanation {
    /// The same in Markdown, with tables as on GitHub.
    pub fn to_markdown(&self) -> String {
        self.0.markdown()
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.plain())
    }
}

/// The error of [`explain`]. It displays why the query names nothing, and what may have been meant.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ExplainError(String);

impl ExplainError {
    fn unknown(what: &str, query: &str, known: impl Iterator<Item = &'static str>) -> Self {
        let help = closest(query, known).map(|meant| format!("\nhelp: did you mean `{meant}`?"));
        Self(format!("no {what} is called {}{}", quote(query), help.unwrap_or_default()))
    }
}

impl fmt::Display for ExplainError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ExplainError {}

/// Describes a part of PTX, or a diagnostic.
///
/// | Query | Answer |
/// |---|---|
/// | An opcode, or the start of a mnemonic: `ld`, `mbarrier`, `mma.m16n8k8` | What it does; its forms, modifiers and gates |
/// | A full spelling: `ld.global.v4.f32` | Its operands and effects, its oldest version and its targets; where the lanes hold its matrices |
/// | A whole instruction: `@p ld.u32 %r1, [%rd1];` | The same, for the form that its operands select |
/// | A descriptor: `0x4000004000010040`, `kind::f16 0x8400010` | Its fields |
/// | A directive or a target: `.reqntid`, `sm_90a` | What it is for; its limits and what it runs on |
/// | A common word: `tma` | The instructions that it stands for |
/// | A special register: `%tid` | What it holds, its type and its gate |
/// | A [`Code`]: `operand-type` | What it means |
///
/// # Errors
///
/// If the query is none of these.
///
/// # Examples
///
/// ```
/// let text = ptxkit::explain("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32")?.to_string();
/// assert!(text.contains("a vector of 2 .f16x2 registers"));
/// assert!(text.contains("sm_80 or higher"));
///
/// let error = ptxkit::explain("ld.gloabl").unwrap_err();
/// assert!(error.to_string().contains("did you mean `.global`?"));
/// # Ok::<(), ptxkit::ExplainError>(())
/// ```
pub fn explain(query: &str) -> Result<Explanation, ExplainError> {
    let query = query.trim();
    let page = if let Ok(code) = query.parse() {
        code_page(code)
    } else if let Some(register) = special_register(query) {
        register_page(register)
    } else if let Ok(target) = query.parse() {
        platform::target(target)
    } else if let Some(page) = descriptors::page(query).or_else(|| instruction_page(query)) {
        page
    } else if let Some(keyword) = keyword(query) {
        platform::keyword(keyword)
    } else {
        return pasted(query);
    };
    Ok(Explanation(page))
}

impl Instruction<'_> {
    /// As [`explain`] describes its mnemonic, but only the form that its operands select, and with no
    /// drawings; `None` if it matches no form.
    pub fn explain(self) -> Option<Explanation> {
        self.bound().map(|bound| Explanation(spelling::page(&[bound.spelling], false)))
    }
}

impl From<Code> for Explanation {
    fn from(code: Code) -> Self {
        Self(code_page(code))
    }
}

/// Takes `.reqntid 128`, `reqntid` and `TMA` too.
fn keyword(query: &str) -> Option<&'static Keyword> {
    let first = query.split_whitespace().next().filter(|first| first.starts_with('.'));
    let word = query.to_ascii_lowercase().replace([' ', '-'], "");
    let word = word.trim_start_matches('_');
    [first.unwrap_or(word), &format!(".{word}"), word.trim_end_matches('s')]
        .into_iter()
        .find_map(Keyword::find)
}

/// A whole instruction, as it stands in a module or in a template.
fn pasted(query: &str) -> Result<Explanation, ExplainError> {
    let end = if query.contains(';') { "" } else { "\n;" };
    let fragment = Parser::new().parse_fragment(format!("{query}{end}"));
    let mut instructions = fragment.instructions();
    match (instructions.next(), instructions.next()) {
        (Some(only), None)
            if fragment.syntax_errors().is_empty()
                && only.mnemonic() != query
                && (only.form().is_some() || query.contains(char::is_whitespace)) =>
        {
            let page =
                only.bound().map(|bound| Explanation(spelling::page(&[bound.spelling], true)));
            page.map_or_else(|| explain(only.mnemonic()), Ok)
        }
        _ => Err(refusal(query)),
    }
}

fn code_page(code: Code) -> Page {
    let mut page = Page::default();
    page.title(format!("{}[{code}]", code.severity()));
    page.markdown_text(code.explanation());
    page
}

/// Takes `%tid.x` for `%tid`.
fn special_register(query: &str) -> Option<SpecialRegister> {
    let element_of = [".x", ".y", ".z", ".w"].iter().find_map(|lane| query.strip_suffix(lane));
    let index = ptxkit_isa::special_register(element_of.unwrap_or(query))?;
    Some(SpecialRegister(&SPECIAL_REGISTERS[index]))
        .filter(|register| element_of.is_none() || register.is_vector())
}

fn register_page(register: SpecialRegister) -> Page {
    let mut page = Page::default();
    page.title(register.name());
    page.text(register.summary());
    let elements = if register.is_vector() { " in each of `.x`, `.y`, `.z` and `.w`" } else { "" };
    let mut facts = vec![format!("Type: `{}`{elements}, read-only", register.ty())];
    if !register.0.also.is_empty() {
        let types = register.0.also.iter().map(|ty| format!("`{ty}`"));
        facts.push(format!("Can also be read as {}", one_of(types)));
    }
    facts.extend(notation::availability(register.0.gates, &[]));
    page.list(facts);
    page
}

fn instruction_page(query: &str) -> Option<Page> {
    let written = Opcode::find(query).and_then(|opcode| Some((opcode, opcode.words_after(query)?)));
    let (mut spellings, mut forms) = (Vec::new(), Vec::new());
    if let Some((opcode, words)) = &written {
        spellings.extend(opcode.spellings(words));
        if spellings.is_empty() && !words.is_empty() {
            forms.extend(opcode.completions(&[], words, Platform::default()));
        }
    }
    let longer = Opcode::all().filter(|opcode| opcode.starts_with(query));
    forms.extend(longer.flat_map(|opcode| opcode.completions(&[], &[], Platform::default())));
    forms.sort_by_key(|form: &Spelling| (form.family as u32, form.form));
    forms.dedup_by_key(|form| (form.family as u32, form.form));

    let words = written.map(|(_, words)| words).unwrap_or_default();
    match (&spellings[..], &forms[..]) {
        ([], []) => None,
        (_, []) => Some(spelling::page(&spellings, true)),
        _ => Some(forms::page(&forms, &words, &spellings)),
    }
}

fn refusal(query: &str) -> ExplainError {
    let registers = || SpecialRegister::all().map(SpecialRegister::name);
    let codes = || Code::all().map(Code::as_str);
    let is_mnemonic = query.starts_with(|first: char| first.is_ascii_alphabetic())
        && query.chars().all(|c| c.is_ascii_alphanumeric() || "._:".contains(c));
    if query.starts_with('%') || special_register(&format!("%{query}")).is_some() {
        ExplainError::unknown("special register", query, registers())
    } else if query.starts_with("sm_") {
        ExplainError::unknown(
            "target",
            query,
            ptxkit_isa::Target::all().map(ptxkit_isa::Target::as_str),
        )
    } else if query.starts_with('.') {
        ExplainError::unknown(
            "directive",
            query,
            ptxkit_isa::KEYWORDS.iter().map(|keyword| keyword.text),
        )
    } else if let Some(reason) = is_mnemonic.then(|| checker_reason(query)).flatten() {
        ExplainError(reason)
    } else if query.contains('-') && !query.contains(char::is_whitespace) {
        ExplainError::unknown("diagnostic code", query, codes())
    } else {
        ExplainError(format!(
            "{} is not an opcode, one instruction, a directive, a target, a special register or a diagnostic code",
            quote(query)
        ))
    }
}

fn checker_reason(mnemonic: &str) -> Option<String> {
    let fragment = Parser::new().parse_fragment(format!("{mnemonic};"));
    let fault =
        fragment.syntax_errors().is_empty().then(|| fragment.check())?.into_iter().next()?;
    let notes = fault.notes.iter().map(|note| format!("\nnote: {note}"));
    let helps = fault.suggestions.iter().map(|fix| format!("\nhelp: {}", fix.message));
    Some(fault.message.clone() + &notes.chain(helps).collect::<String>())
}
