//! Explains a name that has no declaration, once for each function.

use ptxkit_isa::{SPECIAL_REGISTERS, Space};

use crate::check::context::{Context, Set};
use crate::check::declarations::duplicate::describe_range;
use crate::diagnostic::wording::{closest, quote};
use crate::lex::scan::split_index;
use crate::lex::token::{TokenKind, tokens_from};
use crate::syntax::{Function, NameRef, Symbol, SymbolKind};
use crate::{Code, Diagnostic, Module, Span};

/// How many declarations are looked at for a hint: at the start of a body or the module, and on each side of the use.
const NEIGHBOURS: usize = 100;

/// The names that text which was misread may have declared.
pub(in crate::check) fn hidden_names(module: &Module) -> Set<&[u8]> {
    let text = module.source.text();
    // A label that lacks its `:` is read as an instruction.
    let mut names: Set<_> = module.unknown_mnemonics().map(str::as_bytes).collect();
    for span in &module.damaged {
        let is_declaration = text[span.range()].starts_with('.');
        for token in tokens_from(&text[..span.end()], span.start())
            .filter(|token| token.kind == TokenKind::Name)
        {
            let name = &text.as_bytes()[token.span.range()];
            names.insert(name);
            if is_declaration && let Some((stem, _)) = split_index(name) {
                names.insert(stem);
            }
        }
    }
    names
}

pub(in crate::check) struct Undeclared<'a> {
    context: &'a Context<'a>,
    /// By the span of its body, if it is in one: each name, or the stem of a missing range, that has been reported.
    reported: Set<(Option<Span>, &'a [u8])>,
}

impl<'a> Undeclared<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        Self { context, reported: Set::default() }
    }

    pub fn explain(&mut self, name: NameRef<'a>) -> Option<Diagnostic> {
        let (text, body) = (name.as_str(), name.function().and_then(Function::body_span));
        let stem = split_index(text.as_bytes()).map(|(stem, _)| stem);
        let is_settled = |key: &[u8]| {
            self.context.hidden_names.contains(key) || self.reported.contains(&(body, key))
        };
        let has_prototype = self
            .context
            .inner_prototypes
            .get(text)
            .is_some_and(|&prototype| prototype < name.span());
        if self.context.module.is_fragment
            || has_prototype
            || is_settled(text.as_bytes())
            || stem.is_some_and(is_settled)
        {
            return None;
        }
        let nearby: Vec<_> = name.nearby_symbols(NEIGHBOURS).collect();
        let is_its_range = |symbol: &&Symbol<'_>| {
            symbol.count().is_some()
                && [stem, Some(text.as_bytes())].contains(&Some(symbol.name().as_bytes()))
        };
        let range = nearby.iter().find(is_its_range).copied();
        let lacks_whole_range = range.is_none() && text.starts_with('%');
        self.reported.insert((body, stem.filter(|_| lacks_whole_range).unwrap_or(text.as_bytes())));
        let error = Diagnostic::new(
            Code::UndeclaredName,
            name.span(),
            format!("{} is not declared", quote(text)),
        );
        Some(
            match (
                nearby.iter().find(|symbol| symbol.name() == text && symbol.count().is_none()),
                range,
            ) {
                (Some(&symbol), _) => out_of_reach(error, symbol),
                (None, Some(range)) => outside_range(error, text, range),
                (None, None) => misspelt(error, text, &nearby),
            },
        )
    }
}

fn out_of_reach(mut error: Diagnostic, symbol: Symbol<'_>) -> Diagnostic {
    let definition = symbol.kind();
    if symbol.span() < error.span || matches!(definition, SymbolKind::Label(_)) {
        error.message += " in this scope or around it";
        return error.label(symbol.span(), "this is visible only inside its own scope");
    }
    error.message += " yet";
    error.label(symbol.span(), "it is declared here, too late").note(match definition {
        SymbolKind::Function(_) => "move the function up, or give it a prototype before this use",
        _ => "only a label can be used before it is declared",
    })
}

fn outside_range(error: Diagnostic, name: &str, range: Symbol<'_>) -> Diagnostic {
    let count = range.count().unwrap_or(0);
    match split_index(name.as_bytes()).filter(|_| name != range.name()) {
        Some((_, index)) if index < count => out_of_reach(error, range),
        numbered => {
            let error = error.label(range.span(), describe_range(range.name(), count));
            let Some(needed) = numbered.and_then(|(_, index)| index.checked_add(1)) else {
                return error;
            };
            let Some(variable) = range.variable() else { return error };
            // One past the end is a miscount. Further off, a larger range would only hide a typo.
            if needed - count == 1 {
                let replacement = format!("{}<{needed}>", range.name());
                let message = format!("if the register is new, declare {}", quote(&replacement));
                return error.suggest(range.span().to(variable.span()), replacement, message);
            }
            let digits = &name[range.name().len()..];
            let shorter =
                (0..digits.len()).rev().map(|at| [&digits[..at], &digits[at + 1..]].concat());
            let mut in_range =
                shorter.filter(|it| it.parse().is_ok_and(|index: u32| index < count));
            error.did_you_mean(in_range.next().map(|digits| format!("{}{digits}", range.name())))
        }
    }
}

fn misspelt(error: Diagnostic, name: &str, nearby: &[Symbol<'_>]) -> Diagnostic {
    let numbered = split_index(name.as_bytes());
    let declared = nearby.iter().filter_map(|symbol| match (symbol.count(), numbered) {
        (None, _) => Some(symbol.name().to_owned()),
        (Some(count), Some((_, index))) if index < count => {
            Some(format!("{}{index}", symbol.name()))
        }
        _ => None,
    });
    let special = SPECIAL_REGISTERS.iter().map(|register| register.name.to_owned());
    let candidates: Vec<String> = declared.chain(special).collect();
    let is_same_but_for_sigil = |candidate: &&String| {
        candidate.trim_start_matches('%').eq_ignore_ascii_case(name.trim_start_matches('%'))
    };
    // `%p1` is more likely a range that was never declared than a slip for `%r1`.
    let is_register = name.starts_with('%') && numbered.is_some();
    let is_telling = name.len() > if is_register { 5 } else { 2 };
    let meant = candidates
        .iter()
        .find(is_same_but_for_sigil)
        .or_else(|| closest(name, &candidates).filter(|_| is_telling));
    match (meant, numbered) {
        (None, Some((stem, _))) if is_register => {
            let declaration = format!("{} .type {}<N>;", Space::Reg, &name[..stem.len()]);
            error.note(format!("numbered registers are declared as in {}", quote(&declaration)))
        }
        _ => error.did_you_mean(meant),
    }
}
