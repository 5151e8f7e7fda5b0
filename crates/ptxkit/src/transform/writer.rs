//! Puts a module together from the text of others, with a new table of source files and of the names
//! of inlined functions.

use std::fmt::Write;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::items::with_inner_declarations;
use crate::analysis::SourceMap;
use crate::edit::files::FileTable;
use crate::lex::token::{TokenKind, token_from};
use crate::source::BOM;
use crate::syntax::{Directive, File, InlinedAt, Loc, Statement, StatementKind};
use crate::{Module, Parser, Span};

const STRING_SECTION: &str = ".debug_str";

/// A module that text is taken from.
pub(super) struct Origin<'a> {
    module: &'a Module,
    files: HashMap<u32, &'a File>,
    map: SourceMap<'a>,
}

#[derive(Default)]
pub(super) struct Writer<'a> {
    text: String,
    /// Whether debug information is copied as it is, and not rebuilt.
    keeps_dwarf: bool,
    /// The names that the label of a string must not have.
    taken: HashSet<&'a str>,
    files: FileTable,
    file_directives: String,
    labels: HashMap<String, String>,
    last_label: usize,
    strings: String,
    /// The file, line and column of each `.loc` so far.
    positions: HashSet<(u32, u32, u32)>,
}

impl<'a> Origin<'a> {
    pub fn new(module: &'a Module) -> Self {
        let files = directives(module).filter_map(|directive| match directive {
            Directive::File(file) => Some((file.index, &**file)),
            _ => None,
        });
        Self { module, files: files.collect(), map: SourceMap::new(module) }
    }

    /// A statement of the top level, with the comments above it and the rest of its line.
    fn extent(&self, statement: Statement<'_>) -> Range<usize> {
        let text = self.module.source().text().trim_end_matches('\0');
        let end_of = |statement: Statement<'_>| {
            let end = statement.span().end().min(text.len());
            let comment = token_from(text, end).filter(|token| {
                token.kind == TokenKind::Comment && !text[end..token.span.start()].contains('\n')
            });
            let end = comment.map_or(end, |comment| comment.span.end());
            let rest = text[end..].trim_start_matches([' ', '\t', '\r']);
            rest.strip_prefix('\n').map_or(end, |rest| text.len() - rest.len())
        };
        let previous = statement.index().checked_sub(1).and_then(|it| self.module.statement_at(it));
        let first = if text.starts_with(BOM) { BOM.len() } else { 0 };
        let start = previous.map_or(first, end_of).min(statement.span().start());
        start..end_of(statement).max(start)
    }
}

impl<'a> Writer<'a> {
    pub fn new(keeps_dwarf: bool, taken: HashSet<&'a str>) -> Self {
        Self { keeps_dwarf, taken, ..Self::default() }
    }

    /// Whether some input has a function or a variable of this name.
    pub fn is_taken(&self, name: &str) -> bool {
        self.taken.contains(name)
    }

    pub fn line(&mut self, line: impl std::fmt::Display) {
        let _ = writeln!(self.text, "{line}");
    }

    /// Copies a statement of the top level. `changes` replace parts of it.
    pub fn copy(
        &mut self,
        origin: &Origin<'_>,
        statement: Statement<'_>,
        mut changes: Vec<(Span, String)>,
    ) {
        if !self.keeps_dwarf {
            for inner in with_inner_declarations(statement) {
                let StatementKind::Directive(directive) = inner.kind() else { continue };
                let text = match directive {
                    Directive::Loc(loc) => self.loc(origin, loc).map(|loc| self.placed(&loc)),
                    Directive::File(_) | Directive::Section(_) | Directive::Dwarf(_) => None,
                    Directive::Target(names) if names.iter().any(|name| name == "debug") => {
                        let rest = names.iter().filter(|&name| name != "debug").cloned();
                        Some(Directive::Target(rest.collect()).to_string())
                    }
                    _ => continue,
                };
                if text.is_none() && inner.function().is_none() {
                    return;
                }
                changes.push((inner.span(), text.unwrap_or_default()));
            }
        }
        changes.sort_by_key(|(span, _)| (span.start(), std::cmp::Reverse(span.end())));
        let (text, extent) = (origin.module.source().text(), origin.extent(statement));
        let mut copied = extent.start;
        for (span, new) in changes {
            if span.start() >= copied {
                self.text.extend([&text[copied..span.start()], &new]);
                copied = span.end();
            }
        }
        self.text += &text[copied.min(extent.end)..extent.end];
        if !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    /// `last_line` is a comment, or empty.
    pub fn finish(mut self, last_line: &str) -> Module {
        self.taken = HashSet::default();
        self.text += &self.file_directives;
        if !self.strings.is_empty() {
            let _ = writeln!(self.text, ".section {STRING_SECTION}\n{{\n{}}}", self.strings);
        }
        self.text += last_line;
        let text =
            if self.text.contains('\r') { self.text.replace("\r\n", "\n") } else { self.text };
        Parser::new().parse(text)
    }

    /// `None` if its file is not declared, since the number could come to mean another.
    fn loc(&mut self, origin: &Origin<'_>, loc: &Loc) -> Option<Loc> {
        let file = self.file(origin, loc.file)?;
        let inlined_at = loc.inlined_at.as_deref().and_then(|call| {
            let file = self.file(origin, call.file)?;
            let name = origin.map.inlined_name(call).unwrap_or(call.function_name.as_str());
            let function_name = self.label(name).into();
            Some(Box::new(InlinedAt { function_name, name_offset: None, file, ..*call }))
        });
        Some(Loc { file, inlined_at, ..*loc })
    }

    /// An `inlined_at` must name the position of an earlier `.loc`, which may have been in code that is gone.
    fn placed(&mut self, loc: &Loc) -> String {
        let call = loc.inlined_at.as_deref().map(|it| (it.file, it.line, it.column));
        let missing = call.filter(|&position| self.positions.insert(position));
        self.positions.extend((!loc.is_intermediate).then_some((loc.file, loc.line, loc.column)));
        let before = missing.map(|(file, line, column)| format!(".loc {file} {line} {column}\n\t"));
        format!("{}{loc}", before.unwrap_or_default())
    }

    fn file(&mut self, origin: &Origin<'_>, number: u32) -> Option<u32> {
        let (number, directive) = self.files.add(origin.files.get(&number)?);
        self.file_directives.extend(directive.map(|directive| format!("{directive}\n")));
        Some(number)
    }

    /// The label of a string in the new string section.
    fn label(&mut self, string: &str) -> &str {
        if !self.labels.contains_key(string) {
            let label = loop {
                let label = format!("$L__info_string{}", self.last_label);
                self.last_label += 1;
                if !self.taken.contains(label.as_str()) {
                    break label;
                }
            };
            let bytes: String = string.bytes().map(|byte| format!("{byte},")).collect();
            let _ = writeln!(self.strings, "{label}:\n.b8 {bytes}0");
            self.labels.insert(string.to_owned(), label);
        }
        &self.labels[string]
    }
}

/// Those of the top level, and those in bodies.
pub(super) fn directives(module: &Module) -> impl Iterator<Item = &Directive> {
    module.directives().iter().chain(module.definitions().flat_map(|it| it.directives()))
}

/// Whether it has more debug information than the source lines, which a [`Writer`] can rebuild.
pub(super) fn has_dwarf(module: &Module) -> bool {
    module.has_target_option("debug")
        || directives(module).any(|directive| match directive {
            Directive::Section(section) => {
                section.name != STRING_SECTION && section.data.iter().next().is_some()
            }
            Directive::Dwarf(_) => true,
            _ => false,
        })
}
