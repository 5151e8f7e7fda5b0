//! The top level of a module, and the threads that parse its bodies.

use std::sync::Mutex;

use super::body::BodyParser;
use super::recover::Level;
use crate::bind::Mnemonics;
use crate::diagnostic::sort_by_place;
use crate::diagnostic::wording::closest;
use crate::lex::scan;
use crate::parse::builder::{Outer, TreeBuilder};
use crate::parse::cursor::{Cursor, Errors, Parse};
use crate::parse::names::Names;
use crate::syntax::module::{Header, architecture};
use crate::syntax::store::{Arena, StatementData, Tag};
use crate::syntax::{Directive, Signature};
use crate::{Span, jobs};

pub(in crate::parse) struct Parsed {
    pub top: Arena,
    pub bodies: Vec<Arena>,
    pub tables: Vec<Mnemonics>,
    pub header: Header,
    pub faults: Errors,
}

/// The words that can start a statement at the top level.
pub(in crate::parse) const TOP_LEVEL_WORDS: [&str; 16] = [
    ".version",
    ".target",
    ".address_size",
    ".file",
    ".section",
    ".pragma",
    ".alias",
    ".entry",
    ".func",
    ".extern",
    ".visible",
    ".weak",
    ".common",
    ".global",
    ".const",
    ".shared",
];

/// Threads find the end of a body by its braces alone. That can differ from the parser's recovery, so
/// a module with syntax errors is parsed again on one thread.
pub(in crate::parse) fn parse(text: &str, jobs: usize) -> Parsed {
    let parallel = (jobs > 1).then(|| parse_in_parallel(text, jobs)).flatten();
    parallel.unwrap_or_else(|| {
        let mut top = TreeBuilder::top(text);
        let mut worker = BodyParser::new(0);
        let mut bodies = Vec::new();
        top.module(|top, owner| {
            let outer = Outer { arena: &top.arena, names: &top.names };
            make_room(&mut bodies, &top.cursor);
            bodies.push(worker.parse(&mut top.cursor, outer, owner, true));
        });
        top.finish(bodies, vec![worker.into_mnemonics()])
    })
}

/// Lets a long list grow towards the length that the text so far suggests. Doubling would leave
/// holes in the heap that are as large as the list.
fn make_room<T>(list: &mut Vec<T>, cursor: &Cursor<'_>) {
    if list.len() == list.capacity() && list.len() >= 1024 {
        list.reserve(list.len() * (cursor.text.len() / cursor.at).min(15));
    }
}

fn parse_in_parallel(text: &str, jobs: usize) -> Option<Parsed> {
    let mut top = TreeBuilder::top(text);
    let mut pending = Vec::new();
    top.module(|top, owner| {
        let start = top.cursor.at;
        top.cursor.at = scan::scope_end(top.cursor.bytes(), start).unwrap_or(top.cursor.text.len());
        pending.push((owner, Span::new(start, top.cursor.at)));
    });
    if !top.cursor.faults.errors.diagnostics.is_empty() {
        return None;
    }
    let outer = Outer { arena: &top.arena, names: &top.names };
    let bodies = Mutex::new(vec![Arena::default(); pending.len()]);
    let workers = jobs::run(jobs, pending.len(), |thread, queue| {
        let (mut worker, mut cursor) = (BodyParser::new(thread), top.cursor.fork(0));
        while let Some(index) = queue.take() {
            let (owner, span) = pending[index];
            cursor.at = span.start();
            let body = worker.parse(&mut cursor, outer, owner, true);
            if body.span != span || !cursor.faults.errors.diagnostics.is_empty() {
                return None;
            }
            bodies.lock().ok()?[index] = body;
        }
        Some((worker.into_mnemonics(), cursor.faults.findings))
    });
    let mut tables = Vec::new();
    let mut findings = std::mem::take(&mut top.cursor.faults.findings).diagnostics;
    for worker in workers {
        let (table, mut found) = worker?;
        tables.push(table);
        findings.append(&mut found.diagnostics);
    }
    sort_by_place(&mut findings);
    top.cursor.faults.findings = findings.into_iter().collect();
    Some(top.finish(bodies.into_inner().ok()?, tables))
}

pub(in crate::parse) fn parse_fragment(text: &str) -> Parsed {
    let mut top = TreeBuilder::top(text);
    let mut signature = Signature::default();
    signature.links.body = Some(0);
    top.arena.signatures.push(signature);
    top.arena.statements.push(StatementData::new(Span::new(0, text.len()), 0, Tag::Function, 0));
    let mut worker = BodyParser::new(0);
    let body =
        worker.parse(&mut top.cursor, Outer { arena: &top.arena, names: &top.names }, 0, false);
    top.finish(vec![body], vec![worker.into_mnemonics()])
}

impl<'s> TreeBuilder<'s, '_> {
    fn top(text: &'s str) -> Self {
        let cursor = Cursor::new(text);
        Self {
            cursor,
            arena: Arena::default(),
            names: Names::default(),
            mnemonics: Mnemonics::default(),
            outer: None,
        }
    }

    /// `body` is called at the `{` of each definition, with its signature, and must move past the body.
    fn module(&mut self, mut body: impl FnMut(&mut Self, usize)) {
        let mut body_count = 0;
        while !self.cursor.is_done() && !self.cursor.faults.errors.is_full() {
            let (start, first_node) = (self.cursor.at, self.arena.nodes.len());
            self.arena.signatures.0.iter_mut().for_each(|list| make_room(list, &self.cursor));
            make_room(&mut self.arena.symbols, &self.cursor);
            match self.top_statement(start, first_node) {
                Ok(None) => {}
                Ok(Some(signature)) => {
                    self.arena.signatures[signature].links.body = Some(body_count);
                    body_count += 1;
                    body(self, signature);
                    self.push_statement(start, first_node, Tag::Function, signature);
                }
                Err(_) => self.recover(start, first_node, Level::Top),
            }
        }
    }

    /// Returns the signature of a definition, whose body comes next.
    fn top_statement(&mut self, start: usize, first_node: usize) -> Parse<Option<usize>> {
        let directive = match self.cursor.word() {
            ".version" => self.cursor.version()?,
            ".target" => self.cursor.target()?,
            ".address_size" => self.cursor.address_size()?,
            ".file" => self.cursor.file()?,
            ".section" => self.cursor.section()?,
            ".pragma" => Directive::Pragma(self.cursor.pragma()?),
            ".alias" => self.alias()?,
            "" if self.cursor.text[start..].starts_with("@@DWARF") => self.cursor.dwarf(),
            _ => return self.top_declaration(start, first_node),
        };
        self.push_directive(start, first_node, directive);
        Ok(None)
    }

    fn top_declaration(&mut self, start: usize, first_node: usize) -> Parse<Option<usize>> {
        let linkage = self.cursor.linkage();
        match self.cursor.word() {
            ".entry" | ".func" => self.function(start, first_node, linkage),
            _ if self.cursor.starts_variables() => {
                self.variables(start, first_node, linkage).map(|()| None)
            }
            word => {
                let expected = if linkage.is_some() {
                    "`.entry`, `.func` or a state space"
                } else {
                    "a directive"
                };
                let found = if word.is_empty() {
                    format!(".{}", self.cursor.name())
                } else {
                    word.to_owned()
                };
                let meant =
                    TOP_LEVEL_WORDS.into_iter().find(|known| word.is_empty() && *known == found);
                let error = self.cursor.describe_unexpected(expected);
                Err(self
                    .cursor
                    .fail(error.did_you_mean(meant.or_else(|| closest(&found, TOP_LEVEL_WORDS)))))
            }
        }
    }

    fn finish(mut self, bodies: Vec<Arena>, tables: Vec<Mnemonics>) -> Parsed {
        self.arena.sort_long_ends();
        Parsed {
            header: header(&self.arena),
            top: self.arena,
            bodies,
            tables,
            faults: self.cursor.faults,
        }
    }
}

fn header(top: &Arena) -> Header {
    let mut header = Header::default();
    for stored in top.statements.iter().filter(|stored| stored.tag() == Tag::Directive) {
        match &top.directives[stored.index()] {
            Directive::Version(version) => {
                header.version = header.version.or(Some((*version, stored.span)))
            }
            Directive::Target(names) => header.target = architecture(names).or(header.target),
            _ => {}
        }
    }
    header
}
