//! `.file`, `.loc` and `.section`. The parser checks the values in a section, since it sees their signs.

use crate::check::context::{Checker, Map, Set, Verdict};
use crate::check::declarations::duplicate::duplicate;
use crate::syntax::{Directive, File, InlinedAt, Loc, Section, StatementKind};
use crate::{Code, Diagnostic, Module, Span};
use ptxkit_isa::Construct;

/// A file, a line and a column.
type Position = (u32, u32, u32);

/// The `.loc`s of the body at hand.
#[derive(Default)]
pub(in crate::check) struct Positions<'a> {
    /// Filled only in a body that has an `inlined_at`.
    seen: Option<Set<Position>>,
    /// The calls whose position no earlier `.loc` of their own body has. One of an earlier body will do.
    pub unplaced: Vec<(&'a InlinedAt, Span)>,
}

impl Positions<'_> {
    pub fn begin_body(&mut self, directives: &[Directive]) {
        let has_calls = directives
            .iter()
            .any(|directive| matches!(directive, Directive::Loc(loc) if loc.inlined_at.is_some()));
        self.seen = has_calls.then(Set::default);
    }
}

impl<'a> Checker<'a> {
    pub fn file(&mut self, file: &File, span: Span, files: &mut Map<u32, Span>) -> Verdict {
        let first = *files.entry(file.index).or_insert(span);
        if first != span {
            let message = format!("file {} is declared twice", file.index);
            return Err(Diagnostic::new(Code::InvalidDebugInfo, span, message)
                .label(first, "first declared here"));
        }
        file.timestamp.map_or(Ok(()), |_| self.require(Construct::FileTimestamp, span))
    }

    pub fn section(&mut self, section: &Section) -> Verdict {
        for label in section.data.names() {
            self.require(Construct::SectionLabel, label.span())?;
            let first = self.context.section_names.get(label.as_str()).copied();
            if let Some(first) = first.filter(|&first| first != label.span()) {
                self.report.push(duplicate(label.as_str(), label.span(), first));
            }
        }
        for address in section.data.addresses() {
            let span = address.name.span();
            if address.offset.is_some() {
                self.require(Construct::SectionLabelOffset, span)?;
            }
            if address.minus.is_some() {
                self.require(Construct::SectionLabelDifference, span)?;
            }
        }
        let negative = Some(section.first_negative.0).filter(|&span| span != Span::default());
        negative.map_or(Ok(()), |span| self.require(Construct::SectionNegativeNumber, span))
    }

    #[inline]
    pub fn loc(&mut self, loc: &'a Loc, span: Span, positions: &mut Positions<'a>) -> Verdict {
        if loc.is_intermediate {
            return Ok(());
        }
        let Some(seen) = &mut positions.seen else { return Ok(()) };
        let call = loc.inlined_at.as_deref();
        let unplaced = call.filter(|call| !seen.contains(&(call.file, call.line, call.column)));
        positions.unplaced.extend(unplaced.map(|call| (call, span)));
        seen.insert((loc.file, loc.line, loc.column));
        call.map_or(Ok(()), |_| self.require(Construct::InlinedAt, span))
    }

    pub fn unplaced_calls(&mut self, mut calls: Vec<(&InlinedAt, Span)>) {
        let module = self.context.module;
        if calls.is_empty() || module.is_fragment || !module.damaged.is_empty() {
            return;
        }
        calls.sort_by_key(|(_, span)| span.start);
        let first_uses = first_uses(module);
        for (&InlinedAt { file, line, column, .. }, span) in calls {
            if first_uses.get(&(file, line, column)).is_none_or(|&first| first >= span) {
                let message = format!("no earlier `.loc` has the position {file} {line} {column}");
                let span = Span::new(self.context.token_in(span, "inlined_at").start(), span.end());
                self.report.push(Diagnostic::new(Code::InvalidDebugInfo, span, message));
            }
        }
    }
}

fn first_uses(module: &Module) -> Map<Position, Span> {
    let mut first_uses = Map::default();
    for statement in module.definitions().flat_map(|function| function.statements()) {
        if let StatementKind::Directive(Directive::Loc(loc)) = statement.kind()
            && !loc.is_intermediate
        {
            first_uses.entry((loc.file, loc.line, loc.column)).or_insert(statement.span());
        }
    }
    first_uses
}

/// Where each section and each label in one is first named.
pub(in crate::check) fn section_names(module: &Module) -> Map<&str, Span> {
    let mut names = Map::default();
    for directive in module.directives() {
        if let Directive::Section(section) = directive {
            for name in std::iter::once(&section.name).chain(section.data.names()) {
                names.entry(name.as_str()).or_insert(name.span());
            }
        }
    }
    names
}
