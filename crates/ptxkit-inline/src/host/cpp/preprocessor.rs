//! Follows the directives of a file and of its headers, and keeps what they have defined and opened.

use std::cell::Cell;
use std::rc::Rc;

use foldhash::HashMap;
use ptxkit::Span;

use super::context::Context;
use super::directive;
use super::expand::{self, Input};
use super::include::Headers;
use super::lexer::{Kind, Lexer};
use super::macros::{Branch, Macros};
use super::scope::Scopes;
use crate::host::scan::{Build, note_comment};
use crate::limits::{MAX_DEPTH, MAX_READINGS, MAX_TEMPLATE_BYTES, STEPS_PER_BYTE};
use crate::text::MappedText;

/// An `#if` whose `#endif` is still to come.
struct Group {
    branch: Branch,
    /// Whether the branch at hand is taken.
    is_taken: Option<bool>,
    /// Whether an earlier one was.
    was_taken: Option<bool>,
    nesting: (usize, usize),
}

pub(super) struct Preprocessor<'t> {
    text: &'t str,
    /// Where the file itself ends, and the directives of its headers start.
    own_end: usize,
    headers: &'t Headers<'t>,
    build: Build,
    pub input: Input<'t>,
    pub macros: Macros<'t>,
    /// Each branch of an `#if` starts in the scopes that were open at the `#if`.
    pub scopes: Scopes,
    /// Those that have ptxkit's marker.
    pub comments: Vec<Span>,
    /// The branches of `#if` in the file itself that were not taken, in order.
    pub left_out: Vec<Span>,
    groups: Vec<Group>,
    /// How many `#if`s are open inside a branch that is not taken, or past the deepest nesting.
    ignored_groups: usize,
    steps: Cell<usize>,
    /// The headers that are being read, each with how many `#if`s were open before it.
    including: Vec<(usize, usize)>,
    /// The doubtful branches in which each header was last read.
    read_under: HashMap<usize, Rc<[Branch]>>,
    header_bytes_left: usize,
}

impl<'t> Preprocessor<'t> {
    pub fn new(text: &'t str, own_end: usize, headers: &'t Headers<'t>, build: Build) -> Self {
        Self {
            text,
            own_end,
            headers,
            build,
            input: Input { lexer: Lexer::new(&text[..own_end]), ..Input::of(Vec::new()) },
            macros: Macros::default(),
            scopes: Scopes::default(),
            comments: Vec::new(),
            left_out: Vec::new(),
            groups: Vec::new(),
            ignored_groups: 0,
            steps: Cell::new(text.len() * STEPS_PER_BYTE + 4 * MAX_TEMPLATE_BYTES),
            including: Vec::new(),
            read_under: HashMap::default(),
            header_bytes_left: (text.len() - own_end) * MAX_READINGS + MAX_TEMPLATE_BYTES,
        }
    }

    pub fn context(&self) -> Context<'_, 't> {
        Context { text: self.text, macros: &self.macros, build: self.build, steps: &self.steps }
    }

    /// Whether some `#if` around the input could not be evaluated.
    pub fn is_in_doubt(&self) -> bool {
        !self.macros.branches.is_empty() || self.ignored_groups > 0
    }

    /// Leaves the `#if`s that the file never ended.
    pub fn close_groups(&mut self) {
        self.groups.clear();
        self.update_branches();
    }

    /// Follows `_Pragma("…")`.
    pub fn pragma(&mut self) {
        let (mut ahead, mut text) = (self.input.lexer.clone(), MappedText::default());
        if self.input.pending.is_empty()
            && let Some(literal) = ahead.nth(1).filter(|it| it.kind == Kind::String)
        {
            literal.add_value(self.text, &mut text);
            self.macros.pragma(&text.text);
        }
    }

    pub fn note_comments_until(&mut self, end: usize) {
        let skipped = self.text.get(self.input.lexer.offset()..end).unwrap_or_default();
        if skipped.contains(ptxkit::AllowComments::MARKER) {
            let tokens = self.input.lexer.clone().take_while(|token| token.span.end() <= end);
            for comment in tokens.filter(|token| token.kind == Kind::Comment) {
                note_comment(&mut self.comments, self.text, comment.span);
            }
        }
    }

    pub fn is_skipping(&self) -> bool {
        self.groups.last().is_some_and(|group| group.is_taken == Some(false))
    }

    pub fn directive(&mut self, line: Span) {
        let was_skipping = self.is_skipping();
        self.follow(line);
        let is_skipping = self.is_skipping();
        let (left_out, end) = (&mut self.left_out, self.own_end);
        match (was_skipping, is_skipping) {
            _ if !self.including.is_empty() => {}
            (false, true) => left_out.push(Span::new(line.end(), end)),
            (true, false) if let Some(last) = left_out.last_mut() => *last = last.to(line),
            _ => {}
        }
    }

    /// How many `#if`s were open where the file at hand was included.
    fn outer_groups(&self) -> usize {
        self.including.last().map_or(0, |&(_, groups)| groups)
    }

    fn follow(&mut self, line: Span) {
        let (word, mut tokens) = directive::split(self.text, line);
        match word {
            "if" | "ifdef" | "ifndef" if self.is_skipping() || self.groups.len() >= MAX_DEPTH => {
                self.ignored_groups += 1
            }
            "endif" if self.ignored_groups > 0 => self.ignored_groups -= 1,
            "if" | "ifdef" | "ifndef" => {
                let is_taken = if self.is_include_guard(line) {
                    expand::holds(self.context(), line).or(Some(true))
                } else {
                    expand::holds(self.context(), line)
                };
                let (branch, nesting) = (Branch { group: line, index: 0 }, self.scopes.nesting());
                self.groups.push(Group { branch, is_taken, was_taken: Some(false), nesting });
                self.update_branches();
            }
            "else" | "elif" | "elifdef" | "elifndef" | "endif"
                if self.groups.len() == self.outer_groups() => {}
            "else" | "elif" | "elifdef" | "elifndef" if self.ignored_groups == 0 => {
                self.next_branch(line)
            }
            "endif" => {
                self.groups.pop();
                self.update_branches();
            }
            _ if self.is_skipping() => {}
            "define" => {
                let is_own = self.including.is_empty();
                let comments = tokens.clone().filter(|token| is_own && token.kind == Kind::Comment);
                comments
                    .for_each(|comment| note_comment(&mut self.comments, self.text, comment.span));
                self.macros.define(self.text, tokens);
            }
            "undef" => tokens
                .find(|token| token.kind == Kind::Name)
                .into_iter()
                .for_each(|name| self.macros.set(&self.text[name.span.range()], None)),
            "pragma" => self.macros.pragma(&self.text[tokens.offset()..line.end()]),
            "include" => self.include(tokens),
            _ => {}
        }
    }

    /// Follows the directives of a header. Its statements are checked when it is checked itself.
    fn include(&mut self, tokens: Lexer<'_>) {
        let (headers, from) = (self.headers, self.including.last().map(|&(it, _)| it));
        let found = self.included_name(tokens).and_then(|name| headers.find(from, name));
        let Some((header, directives)) = found else { return };
        let was_read =
            self.read_under.get(&header).is_some_and(|it| self.macros.branches.starts_with(it));
        if (was_read && headers.is_guarded(header, &self.macros))
            || self.including.iter().any(|&(open, _)| open == header)
            || self.including.len() >= MAX_DEPTH
            || self.ignored_groups > 0
            || directives.range().len() > self.header_bytes_left
        {
            return;
        }
        self.header_bytes_left -= directives.range().len();
        self.read_under.insert(header, self.macros.branches.clone());
        self.including.push((header, self.groups.len()));
        let outer =
            std::mem::replace(&mut self.input.lexer, Lexer::in_lines(self.text, directives));
        while let Some(token) = self.input.lexer.next() {
            if token.kind == Kind::Directive {
                self.directive(token.span);
            }
        }
        self.groups.truncate(self.outer_groups());
        self.including.pop();
        (self.input.lexer, self.ignored_groups) = (outer, 0);
        self.update_branches();
    }

    fn included_name(&self, mut tokens: Lexer<'_>) -> Option<&str> {
        let operand = tokens.find(|it| it.kind != Kind::Comment)?;
        directive::unquoted(self.text, &operand).or_else(|| {
            let defined = self.macros.certain(operand.text(self.text))?.of.as_ref()?;
            directive::unquoted(self.text, defined.body.first()?)
        })
    }

    fn next_branch(&mut self, line: Span) {
        let Some(mut group) = self.groups.pop() else { return };
        self.update_branches();
        if group.is_taken != Some(false) && group.was_taken != Some(true) {
            group.was_taken = group.is_taken;
        }
        let holds = expand::holds(self.context(), line);
        group.is_taken = match (group.was_taken, holds) {
            (Some(true), _) | (_, Some(false)) => Some(false),
            (Some(false), _) => holds,
            (None, _) => None,
        };
        if group.is_taken != Some(false) {
            self.scopes.restore(group.nesting);
        }
        if holds == Some(true) {
            group.was_taken = Some(true);
        }
        group.branch.index += 1;
        self.groups.push(group);
        self.update_branches();
    }

    fn update_branches(&mut self) {
        self.macros.branches =
            self.groups.iter().filter(|it| it.is_taken.is_none()).map(|it| it.branch).collect();
    }

    /// An outermost `#ifndef NAME`, whose next line is a bare `#define NAME`.
    fn is_include_guard(&self, line: Span) -> bool {
        let next = self.input.lexer.clone().find(|token| token.kind != Kind::Comment);
        let next = next.filter(|next| {
            next.kind == Kind::Directive && self.groups.len() == self.outer_groups()
        });
        next.is_some_and(|next| {
            let (word, tokens) = directive::split(self.text, next.span);
            let tokens = tokens.filter(|it| it.kind != Kind::Comment);
            word == "define"
                && directive::required_undefined(self.text, line)
                    .is_some_and(|name| tokens.map(|it| &self.text[it.span.range()]).eq([name]))
        })
    }
}
