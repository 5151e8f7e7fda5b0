//! Follows the directives of the preprocessor.

use ptxkit::Span;

use super::lexer::{Kind, Lexer};
use super::macros::Branch;
use super::{Scanner, condition, include};
use crate::host::note_comment;
use crate::limits::MAX_DEPTH;

/// An `#if` whose `#endif` is still to come.
pub(super) struct Group {
    branch: Branch,
    /// Whether the branch at hand is taken.
    is_taken: Option<bool>,
    /// Whether an earlier one was.
    was_taken: Option<bool>,
    nesting: (usize, usize),
}

impl Scanner<'_, '_> {
    pub fn is_skipping(&self) -> bool {
        self.groups.last().is_some_and(|group| group.is_taken == Some(false))
    }

    pub fn directive(&mut self, line: Span) {
        let was_skipping = self.is_skipping();
        self.follow(line);
        let is_skipping = self.is_skipping();
        let (left_out, end) = (&mut self.census.left_out, self.unit.own_end);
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
        let (word, mut tokens) = condition::split(self.text, line);
        match word {
            "if" | "ifdef" | "ifndef" if self.is_skipping() || self.groups.len() >= MAX_DEPTH => {
                self.ignored_groups += 1
            }
            "endif" if self.ignored_groups > 0 => self.ignored_groups -= 1,
            "if" | "ifdef" | "ifndef" => {
                let is_taken = if self.is_include_guard(line) {
                    condition::evaluate(self.context(), line).or(Some(true))
                } else {
                    condition::evaluate(self.context(), line)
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
        let (headers, from) = (&self.unit.headers, self.including.last().map(|&(it, _)| it));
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
        include::unquoted(self.text, &operand).or_else(|| {
            let defined = self.macros.certain(operand.text(self.text))?.of.as_ref()?;
            include::unquoted(self.text, defined.body.first()?)
        })
    }

    fn next_branch(&mut self, line: Span) {
        let Some(mut group) = self.groups.pop() else { return };
        self.update_branches();
        if group.is_taken != Some(false) && group.was_taken != Some(true) {
            group.was_taken = group.is_taken;
        }
        let holds = condition::evaluate(self.context(), line);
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
            let (word, tokens) = condition::split(self.text, next.span);
            let tokens = tokens.filter(|it| it.kind != Kind::Comment);
            word == "define"
                && condition::required_undefined(self.text, line)
                    .is_some_and(|name| tokens.map(|it| &self.text[it.span.range()]).eq([name]))
        })
    }
}
