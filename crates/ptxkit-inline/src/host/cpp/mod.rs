//! CUDA C++: follows the preprocessor as far as one file allows.

mod asm;
mod condition;
mod expand;
mod lexer;
mod macros;
mod scope;

use std::cell::Cell;

use ptxkit::Span;

use self::expand::{Context, Expander, Input};
use self::lexer::{Kind, Lexer, Token};
use self::macros::{Branch, Macros, is_asm};
use self::scope::Scopes;
use super::{Build, note_comment};
use crate::limits::{MAX_DEPTH, MAX_READINGS, MAX_TEMPLATE_BYTES, STEPS_PER_BYTE};
use crate::statement::{Asm, Dialect, Sink, Statement};

const PAST_LIMIT: &str = "its macros expand past the limit";

/// An `#if` whose `#endif` is still to come.
struct Group {
    branch: Branch,
    /// Whether the branch at hand is taken.
    is_taken: Option<bool>,
    /// Whether an earlier one was.
    was_taken: Option<bool>,
    nesting: (usize, usize),
}

struct Scanner<'t, 's> {
    text: &'t str,
    build: Build,
    sink: Sink<'s>,
    input: Input<'t>,
    macros: Macros<'t>,
    groups: Vec<Group>,
    /// How many `#if`s are open inside a branch that is not taken, or past the deepest nesting.
    ignored_groups: usize,
    scopes: Scopes,
    steps: Cell<usize>,
    comments: Vec<Span>,
    /// Whether the input is the body of a macro that the file never uses.
    is_in_unused_macro: bool,
}

pub(super) fn scan(text: &str, build: Build, sink: Sink<'_>) -> Vec<Span> {
    let mut scanner = Scanner {
        text,
        build,
        sink,
        input: Input { lexer: Lexer::new(text), ..Input::of(Vec::new()) },
        macros: Macros::default(),
        groups: Vec::new(),
        ignored_groups: 0,
        scopes: Scopes::default(),
        steps: Cell::new(text.len() * STEPS_PER_BYTE + 4 * MAX_TEMPLATE_BYTES),
        comments: Vec::new(),
        is_in_unused_macro: false,
    };
    scanner.run();
    scanner.unused_macros();
    scanner.comments
}

impl<'t> Scanner<'t, '_> {
    fn context(&self) -> Context<'_, 't> {
        Context { text: self.text, macros: &self.macros, build: self.build, steps: &self.steps }
    }

    fn is_skipping(&self) -> bool {
        self.groups.last().is_some_and(|group| group.is_taken == Some(false))
    }

    fn run(&mut self) {
        while let Some(token) = self.input.next() {
            match token.kind {
                Kind::Directive => self.directive(token.span),
                _ if self.is_skipping() => {}
                Kind::Comment => note_comment(&mut self.comments, self.text, token.span),
                Kind::Name if is_asm(token.text(self.text)) => self.statement(token.span),
                Kind::Name if self.macros.has_asm(token.text(self.text)) => self.expand(&token),
                _ => self.scopes.step(&token, self.text),
            }
        }
    }

    /// Another file may use them, so they are checked with their parameters unknown.
    fn unused_macros(&mut self) {
        (self.is_in_unused_macro, self.groups, self.macros.branches) =
            (true, Vec::new(), [].into());
        // An outer macro comes later, and gives an inner one its arguments.
        for defined in self.macros.with_asm.clone().into_iter().rev().filter(|it| !it.is_used.get())
        {
            let count = defined.parameters.as_ref().map_or(0, Vec::len);
            let mut expander = Expander::new(self.context(), Input::of(Vec::new()));
            expander.push_expansion(
                &defined,
                &vec![vec![Token::new(Kind::Unknown, defined.span)]; count],
            );
            (self.input, self.scopes) = (expander.input, Scopes::anywhere());
            self.run();
        }
    }

    fn expand(&mut self, name: &Token) {
        let input = std::mem::replace(&mut self.input, Input::of(Vec::new()));
        let (start, mut expander) = (input.lexer.clone(), Expander::new(self.context(), input));
        expander.expand(name);
        let Expander { mut input, is_exhausted, has_met_directive, .. } = expander;
        if is_exhausted || has_met_directive {
            // The arguments are read again as ordinary code, so that no `#if` among them is missed.
            input = Input { lexer: start, ..Input::of(Vec::new()) };
            (self.sink)(Statement::new(
                name.span,
                Err(if is_exhausted {
                    PAST_LIMIT
                } else {
                    "an `#if` stands among the arguments of its macro"
                }),
            ));
        }
        self.input = input;
    }

    fn directive(&mut self, line: Span) {
        let (word, mut tokens) = condition::split(self.text, line);
        match word {
            "if" | "ifdef" | "ifndef" if self.is_skipping() || self.groups.len() >= MAX_DEPTH => {
                self.ignored_groups += 1
            }
            "endif" if self.ignored_groups > 0 => self.ignored_groups -= 1,
            "if" | "ifdef" | "ifndef" => {
                let is_taken = if self.is_include_guard(line) {
                    Some(true)
                } else {
                    condition::evaluate(self.context(), line)
                };
                let (branch, nesting) = (Branch { group: line, index: 0 }, self.scopes.nesting());
                self.groups.push(Group { branch, is_taken, was_taken: Some(false), nesting });
                self.update_branches();
            }
            "else" | "elif" | "elifdef" | "elifndef" if self.ignored_groups == 0 => {
                self.next_branch(line)
            }
            "endif" => {
                self.groups.pop();
                self.update_branches();
            }
            _ if self.is_skipping() => {}
            "define" => {
                let comments = tokens.clone().filter(|token| token.kind == Kind::Comment);
                comments
                    .for_each(|comment| note_comment(&mut self.comments, self.text, comment.span));
                self.macros.define(self.text, tokens);
            }
            "undef" => tokens
                .next()
                .into_iter()
                .for_each(|name| self.macros.set(&self.text[name.span.range()], None)),
            _ => {}
        }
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
        let words = |line: Span| {
            let tokens = Lexer::in_directive(self.text, line)
                .filter(|token| token.kind == Kind::Name || token.kind == Kind::Number);
            tokens.take(4).map(|token| &self.text[token.span.range()]).collect::<Vec<_>>()
        };
        let next = self.input.lexer.clone().find(|token| token.kind != Kind::Comment);
        let next = next.filter(|next| next.kind == Kind::Directive && self.groups.is_empty());
        next.is_some_and(|next| match (&words(line)[..], &words(next.span)[..]) {
            (["ifndef", name] | ["if", "defined", name], ["define", defined]) => name == defined,
            _ => false,
        })
    }

    fn statement(&mut self, keyword: Span) {
        let scope = self.scopes.current();
        let is_reached = self.macros.branches.is_empty()
            && self.ignored_groups == 0
            && !scope.may_be_dropped
            && !self.is_in_unused_macro;
        let asm =
            Asm { is_reached, is_device_code: scope.is_device_only(), ..Asm::new(Dialect::Gnu) };
        let (mut readings, mut span, mut groups) = (Vec::new(), keyword, Vec::new());
        for wanted in 0..MAX_READINGS {
            let mut expander = Expander::new(self.context(), self.input.clone());
            expander.spend(self.input.pending.len() / 8);
            expander.choices.wanted = wanted;
            let read = asm::read(&mut expander, keyword, asm.clone());
            let Expander { input, choices, is_exhausted, has_met_directive, .. } = expander;
            if is_exhausted {
                return (self.sink)(Statement::new(keyword, Err(PAST_LIMIT)));
            }
            let Some((mut reading, end)) = read else { break };
            reading.asm.is_reached &= choices.groups.is_empty();
            readings.push(reading);
            span = if end > span { span.to(end) } else { span };
            groups.extend(choices.groups.iter().map(|group| &self.text[group.range()]));
            // Otherwise its tokens are read again as ordinary code, which follows its `#if`s.
            if !has_met_directive && choices.groups.is_empty() {
                self.note_comments_until(input.lexer.offset());
                self.input = input;
            }
            if !choices.has_more {
                break;
            }
        }
        let Some(first) = readings.first() else { return };
        let is_declaration = !scope.is_function
            && first.asm.operands.is_empty()
            && first.asm.template.trim_start().starts_with('.');
        groups.dedup();
        (self.sink)(Statement {
            span,
            readings: if is_declaration {
                Err("it stands outside any function")
            } else {
                Ok(readings)
            },
            may_mix_branches: groups.len() > 1,
            is_in_kernel: scope.is_kernel,
        });
    }

    fn note_comments_until(&mut self, end: usize) {
        let skipped = self.text.get(self.input.lexer.offset()..end).unwrap_or_default();
        if skipped.contains(ptxkit::AllowComments::MARKER) {
            let tokens = self.input.lexer.clone().take_while(|token| token.span.end() <= end);
            for comment in tokens.filter(|token| token.kind == Kind::Comment) {
                note_comment(&mut self.comments, self.text, comment.span);
            }
        }
    }
}
