//! Names that one scope declares twice. Functions against functions are in `linkage`.

use crate::check::context::{Checker, Map, Verdict, ensure};
use crate::diagnostic::wording::quote;
use crate::lex::scan::split_index;
use crate::syntax::{Linkage, Symbol, SymbolKind, Variable};
use crate::{Code, Diagnostic, Span};

/// The one name without a `%` that `ptxas` declares in every module.
const RESERVED: &str = "A7";

pub(in crate::check) fn duplicate(name: &str, again: Span, first: Span) -> Diagnostic {
    Diagnostic::new(Code::DuplicateName, again, format!("{} is declared twice", quote(name)))
        .label(first, "first declared here")
}

fn is_extern(symbol: Symbol<'_>) -> bool {
    symbol.variable().is_some_and(|variable| variable.linkage == Some(Linkage::Extern))
}

/// What the declarations so far have said of a variable that is declared more than once.
struct Redeclared<'a> {
    definition: Option<Symbol<'a>>,
    /// The size of its first dimension, once a declaration has given it.
    length: Option<u64>,
}

fn length(variable: &Variable) -> Option<u64> {
    variable
        .dimensions
        .first()?
        .or_else(|| variable.initializer.as_ref().map(|data| data.outer_length()))
}

impl<'a> Checker<'a> {
    /// `symbols` are all those of one body, or of the top level.
    pub fn duplicates(&mut self, symbols: impl Iterator<Item = Symbol<'a>> + Clone) {
        let (mut redeclared, mut ranges) = (Map::default(), Map::default());
        for symbol in symbols.clone().filter(|symbol| symbol.count().is_some()) {
            ranges.entry((symbol.scope(), symbol.name().as_bytes())).or_insert(symbol);
        }
        for symbol in symbols {
            let verdict = match symbol.kind() {
                _ if self.report.is_full() => return,
                _ if let Some(first) = symbol.redeclares() => again(first, symbol, &mut redeclared),
                SymbolKind::Label(_) => continue,
                _ if symbol.count().is_some() => continue,
                _ => self.taken_elsewhere(symbol).and_then(|()| member_of_range(symbol, &ranges)),
            };
            self.run(|_| verdict);
        }
    }

    /// Special registers, and the functions that bodies have prototypes of, are at the top level too.
    fn taken_elsewhere(&self, symbol: Symbol<'_>) -> Verdict {
        if symbol.function().is_some() {
            return Ok(());
        }
        let (name, span) = (symbol.name(), symbol.span());
        ensure(!name.starts_with('%') || ptxkit_isa::special_register(name).is_none(), || {
            Diagnostic::new(
                Code::DuplicateName,
                span,
                format!("{} is the name of a special register", quote(name)),
            )
        })?;
        ensure(name != RESERVED, || {
            let message = format!("ptxas keeps the name `{RESERVED}` for itself");
            Diagnostic::new(Code::DuplicateName, span, message)
        })?;
        let prototype = self.context.inner_prototypes.get(name).filter(|_| !symbol.is_function());
        prototype.map_or(Ok(()), |&other| Err(duplicate(name, span.max(other), span.min(other))))
    }
}

fn again<'a>(
    first: Symbol<'a>,
    symbol: Symbol<'a>,
    redeclared: &mut Map<Symbol<'a>, Redeclared<'a>>,
) -> Verdict {
    // A prototype in a body belongs to the module, so the body may still use its name.
    if first.is_function() && (symbol.is_function() || symbol.function().is_some()) {
        return Ok(());
    }
    let twice = |earlier: Symbol<'_>| duplicate(symbol.name(), symbol.span(), earlier.span());
    let (Some(old), Some(new)) = (first.variable(), symbol.variable()) else {
        return Err(twice(first));
    };
    let known = redeclared.entry(first).or_insert_with(|| Redeclared {
        definition: Some(first).filter(|&first| !is_extern(first)),
        length: length(old),
    });
    let mismatch = |message| {
        Diagnostic::new(Code::DeclarationMismatch, symbol.span(), message)
            .label(first.span(), "first declared here")
    };
    if !is_extern(symbol) {
        known.definition.map_or(Ok(()), |definition| Err(twice(definition)))?;
        known.definition = Some(symbol);
        ensure(new.linkage.is_some(), || {
            mismatch(format!(
                "{} is `.extern`, so its definition must be `.visible` or `.weak`",
                quote(symbol.name())
            ))
        })?;
    }
    let length = length(new);
    known.length = known.length.or(length);
    let has_same_type =
        (old.ty, old.vec, old.dimensions.get(1..)) == (new.ty, new.vec, new.dimensions.get(1..));
    ensure(has_same_type && (length.is_none() || length == known.length), || {
        let what = if has_same_type { "size" } else { "type" };
        mismatch(format!("{} is declared again with another {what}", quote(symbol.name())))
    })
}

fn member_of_range(symbol: Symbol<'_>, ranges: &Map<(u32, &[u8]), Symbol<'_>>) -> Verdict {
    let name = symbol.name().as_bytes();
    let Some((stem, index)) = split_index(name) else { return Ok(()) };
    let Some(&range) = ranges.get(&(symbol.scope(), stem)) else { return Ok(()) };
    let count = range.count().unwrap_or(0);
    // A new range looks for earlier variables, each under its shortest spelling.
    let is_hidden = symbol.precedes(range)
        && (symbol.is_function() || matches!(name[stem.len()..], [b'0', _, ..]));
    ensure(index >= count || is_hidden || is_extern(range) || is_extern(symbol), || {
        let (earlier, later) =
            if range.precedes(symbol) { (range, symbol) } else { (symbol, range) };
        duplicate(symbol.name(), later.span(), earlier.span())
            .note(describe_range(range.name(), count))
    })
}

/// "`%f<5>` declares `%f0` to `%f4`".
pub(in crate::check) fn describe_range(stem: &str, count: u32) -> String {
    let member = |index: u32| quote(&format!("{stem}{index}"));
    let members = match count {
        0 => "nothing".to_owned(),
        1 => format!("only {}", member(0)),
        _ => format!("{} to {}", member(0), member(count - 1)),
    };
    format!("{} declares {members}", quote(&format!("{stem}<{count}>")))
}
