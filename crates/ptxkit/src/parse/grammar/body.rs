//! The statements of a function body.

use super::recover::Level;
use crate::bind::Mnemonics;
use crate::diagnostic::wording::{closest, quote};
use crate::lex::scan;
use crate::limits::MAX_BLOCK_DEPTH;
use crate::parse::builder::{Outer, TreeBuilder};
use crate::parse::cursor::{Cursor, Failed, Parse};
use crate::parse::names::Names;
use crate::syntax::store::{Arena, Class, Definition, Tag};
use crate::syntax::{Directive, Ident};
use crate::{Code, Diagnostic, Span};

pub(super) const BODY_WORDS: [&str; 8] =
    [".reg", ".local", ".shared", ".param", ".const", ".global", ".loc", ".pragma"];

/// Parses bodies one after another, reusing its buffers.
pub(in crate::parse) struct BodyParser<'s> {
    arena: Arena,
    names: Option<Names<'s>>,
    mnemonics: Mnemonics,
}

impl<'s> BodyParser<'s> {
    /// `table` is the index that its mnemonics will have in the module.
    pub fn new(table: usize) -> Self {
        Self {
            arena: Arena { table: table as u32, ..Arena::default() },
            names: None,
            mnemonics: Mnemonics::default(),
        }
    }

    pub fn into_mnemonics(self) -> Mnemonics {
        self.mnemonics.finished()
    }

    /// Parses from the `{` at the cursor to its `}`; or, for a fragment, to the end of the text.
    pub fn parse(
        &mut self,
        cursor: &mut Cursor<'s>,
        outer: Outer<'s, '_>,
        owner: usize,
        has_braces: bool,
    ) -> Arena {
        let start = cursor.at;
        let mut parser = TreeBuilder {
            cursor: std::mem::replace(cursor, cursor.fork(start)),
            arena: std::mem::take(&mut self.arena),
            names: self.names.take().unwrap_or_default(),
            mnemonics: std::mem::take(&mut self.mnemonics),
            outer: Some(outer),
        };
        parser.arena.owner = owner as u32;
        let signature = &outer.arena.signatures[owner];
        for (index, result) in signature.results.iter().enumerate() {
            parser.declare_variable(result, Definition::Result(index as u32));
        }
        for (index, param) in signature.params.iter().enumerate() {
            parser.declare_variable(param, Definition::Parameter(index as u32));
        }
        if has_braces {
            parser.cursor.eat(b'{');
        }
        parser.statements(has_braces.then_some(start));
        parser.arena.span = parser.cursor.span_from(start);
        parser.names.reset();
        let body = parser.arena.take_finished();
        (*cursor, self.arena, self.names, self.mnemonics) =
            (parser.cursor, parser.arena, Some(parser.names), parser.mnemonics);
        body
    }
}

impl TreeBuilder<'_, '_> {
    fn statements(&mut self, opening: Option<usize>) {
        loop {
            self.fast_instructions();
            if self.cursor.faults.errors.is_full() {
                return;
            }
            let byte = self.cursor.peek();
            let (start, first_node) = (self.cursor.at, self.arena.nodes.len());
            let parsed = match byte {
                b'a'..=b'z' | b'@' => self.instruction_or_label(start, first_node),
                b'{' => self.open_scope(start, first_node),
                b'}' if self.names.depth() > 0 => {
                    self.cursor.at += 1;
                    self.names.close();
                    self.push_statement(start, first_node, Tag::Close, 0);
                    Ok(())
                }
                b'}' if opening.is_some() => {
                    self.cursor.at += 1;
                    return;
                }
                _ if self.cursor.is_done() || self.starts_next_function() => {
                    return self.end_early(opening);
                }
                b'.' => self.body_directive(start, first_node),
                _ => self.instruction_or_label(start, first_node),
            };
            if parsed.is_err() {
                self.recover(start, first_node, Level::Body);
                if self.cursor.faults.errors.is_full() {
                    return;
                }
            }
        }
    }

    /// Whether what comes next can only stand at the top level, so that a `}` must be missing.
    fn starts_next_function(&mut self) -> bool {
        if !matches!(self.cursor.byte(1), b'v' | b'e' | b'w') {
            return false;
        }
        let mut ahead = self.cursor.fork(self.cursor.at);
        ahead.linkage();
        let starts_line = self.cursor.bytes()[..self.cursor.at].ends_with(b"\n");
        starts_line && ahead.word() == ".entry"
    }

    fn end_early(&mut self, opening: Option<usize>) {
        let already_told = self
            .cursor
            .faults
            .damaged
            .last()
            .is_some_and(|span| span.end() >= self.cursor.last_end());
        if (opening.is_none() && self.names.depth() == 0) || (already_told && self.cursor.is_done())
        {
            return;
        }
        let end = Span::new(self.cursor.last_end(), self.cursor.last_end());
        let mut error = Diagnostic::new(Code::Unterminated, end, "a `}` is missing");
        if let Some(opening) = opening {
            error = error.label(Span::new(opening, opening + 1), "this body is never closed");
        }
        self.cursor.fail(error.suggest(end, "\n}", "add a `}`"));
    }

    fn open_scope(&mut self, start: usize, first_node: usize) -> Parse {
        self.cursor.at += 1;
        if self.names.depth() < MAX_BLOCK_DEPTH {
            self.names.open(first_node);
            self.push_statement(start, first_node, Tag::Open, 0);
            return Ok(());
        }
        let message = format!("scopes nest more than {MAX_BLOCK_DEPTH} deep here");
        self.cursor.fail(Diagnostic::new(
            Code::LimitExceeded,
            self.cursor.span_from(start),
            message,
        ));
        self.cursor.at =
            scan::scope_end(self.cursor.bytes(), start).unwrap_or(self.cursor.text.len());
        self.push_invalid(start, first_node);
        Ok(())
    }

    fn body_directive(&mut self, start: usize, first_node: usize) -> Parse {
        let directive = match self.cursor.word() {
            word @ (".loc" | ".loc_intermediate") => self.cursor.loc(word)?,
            ".pragma" => Directive::Pragma(self.cursor.pragma()?),
            ".target" => self.cursor.target()?,
            ".alias" => self.alias()?,
            _ if self.cursor.starts_variables() => return self.variables(start, first_node, None),
            _ => {
                let linkage = self.cursor.linkage();
                if self.cursor.word() == ".func" {
                    return self.function(start, first_node, linkage).map(drop);
                }
                self.cursor.at = start;
                return Err(self.not_a_statement());
            }
        };
        self.push_directive(start, first_node, directive);
        Ok(())
    }

    #[cold]
    pub(in crate::parse) fn not_a_statement(&mut self) -> Failed {
        let word = self.cursor.word();
        let error = self.cursor.describe_unexpected("an instruction, a label or a declaration");
        self.cursor.fail(match word {
            "" if self.cursor.byte(0) == b';' => error.note("PTX has no empty statement"),
            _ if super::top::TOP_LEVEL_WORDS.contains(&word) => {
                error.note(format!("{} cannot stand inside a function", quote(word)))
            }
            _ => error.did_you_mean(closest(word, BODY_WORDS)),
        })
    }

    /// Parses what follows `name:`.
    pub(in crate::parse) fn label(&mut self, name: Span, first_node: usize) -> Parse {
        let text = self.cursor.text;
        let label = || Ident::new(&text[name.range()], name);
        let word = self.cursor.word();
        let directive = match word {
            ".branchtargets" => self.branch_targets(label()),
            ".calltargets" => self.call_targets(label()),
            ".callprototype" => self.cursor.call_prototype(label()),
            _ => {
                let symbol = self.declare_label(name);
                self.push_statement(name.start(), first_node, Tag::Label, symbol);
                return Ok(());
            }
        }?;
        self.declare(
            name,
            Definition::List(self.arena.statements.len() as u32),
            None,
            Class::OTHER,
        );
        self.push_directive(name.start(), first_node, directive);
        Ok(())
    }
}
