//! Walks the code that the preprocessor leaves, and gives each statement in it.

use foldhash::HashSet;
use ptxkit::Span;

use super::asm;
use super::census::Census;
use super::expand::{Expander, Input};
use super::include::Headers;
use super::lexer::{Kind, Lexer, Token};
use super::macros::is_asm;
use super::preprocessor::Preprocessor;
use super::scope::Scopes;
use crate::host::scan::{Build, Scan, note_comment};
use crate::limits::MAX_READINGS;
use crate::statement::{Asm, Dialect, Sink, Statement};

const PAST_LIMIT: &str = "its macros expand past the limit";

struct Scanner<'t, 's> {
    text: &'t str,
    own_end: usize,
    sink: Sink<'s>,
    preprocessor: Preprocessor<'t>,
    /// Whether the input is the body of a macro that the file never uses.
    is_in_unused_macro: bool,
    /// The latest use of a macro in the file's own text.
    last_use: Span,
    /// Where the keyword of each statement that was given starts.
    seen: HashSet<usize>,
}

/// `text` is the file up to `own_end`, and then the directives of its `headers`.
pub(in crate::host) fn scan(
    text: &str,
    own_end: usize,
    headers: &Headers<'_>,
    build: Build,
    sink: Sink<'_>,
) -> Scan {
    let mut scanner = Scanner {
        text,
        own_end,
        sink,
        preprocessor: Preprocessor::new(text, own_end, headers, build),
        is_in_unused_macro: false,
        last_use: Span::default(),
        seen: HashSet::default(),
    };
    scanner.run();
    scanner.unused_macros();
    let Preprocessor { comments, left_out, .. } = scanner.preprocessor;
    Scan { unread: Census { seen: scanner.seen, left_out }.rest(&text[..own_end]), comments }
}

impl Scanner<'_, '_> {
    fn run(&mut self) {
        while let Some(token) = self.preprocessor.input.next() {
            match token.kind {
                Kind::Directive => self.preprocessor.directive(token.span),
                _ if self.preprocessor.is_skipping() => {}
                Kind::Comment => {
                    note_comment(&mut self.preprocessor.comments, self.text, token.span)
                }
                Kind::Name => match token.text(self.text) {
                    name if is_asm(name) => self.statement(token.span),
                    name if self.preprocessor.macros.has_asm(name) => self.expand(&token),
                    "_Pragma" => self.preprocessor.pragma(),
                    name => {
                        self.preprocessor.scopes.qualify(self.preprocessor.macros.qualifiers(name));
                        self.preprocessor.scopes.step(&token, self.text)
                    }
                },
                _ => self.preprocessor.scopes.step(&token, self.text),
            }
        }
    }

    /// Another file may use them, so they are checked with their parameters unknown.
    fn unused_macros(&mut self) {
        self.is_in_unused_macro = true;
        self.preprocessor.close_groups();
        // An outer macro comes later, and gives an inner one its arguments.
        let own =
            self.preprocessor.macros.with_asm.iter().filter(|it| it.span.start() < self.own_end);
        for defined in
            own.cloned().collect::<Vec<_>>().into_iter().rev().filter(|it| !it.is_used.get())
        {
            self.last_use = defined.span;
            let count = defined.parameters.as_ref().map_or(0, Vec::len);
            let mut expander = Expander::new(self.preprocessor.context(), Input::of(Vec::new()));
            expander.push_expansion(
                &defined,
                &vec![vec![Token::new(Kind::Unknown, defined.span)]; count],
            );
            (self.preprocessor.input, self.preprocessor.scopes) =
                (expander.input, Scopes::anywhere());
            self.run();
        }
    }

    fn expand(&mut self, name: &Token) {
        if self.preprocessor.input.active.is_empty() {
            self.last_use = name.span;
        }
        let input = std::mem::replace(&mut self.preprocessor.input, Input::of(Vec::new()));
        let (start, mut expander) =
            (input.lexer.clone(), Expander::new(self.preprocessor.context(), input));
        expander.expand(name);
        let Expander { mut input, is_exhausted, has_met_directive, .. } = expander;
        if is_exhausted || has_met_directive {
            // The arguments are read again as ordinary code, so that no `#if` among them is missed.
            input = Input { lexer: start, ..Input::of(Vec::new()) };
            self.give(Statement::new(
                self.last_use,
                Err(if is_exhausted {
                    PAST_LIMIT
                } else {
                    "an `#if` stands among the arguments of its macro"
                }),
            ));
        }
        self.preprocessor.input = input;
    }

    fn statement(&mut self, keyword: Span) {
        let scope = self.preprocessor.scopes.current();
        let is_reached =
            !self.preprocessor.is_in_doubt() && !scope.may_be_dropped && !self.is_in_unused_macro;
        let asm = Asm {
            is_reached,
            is_device_code: scope.qualifiers.is_device_only(),
            ..Asm::new(Dialect::Gnu)
        };
        let (mut readings, mut span, mut groups) = (Vec::new(), keyword, Vec::new());
        for wanted in 0..MAX_READINGS {
            let mut expander =
                Expander::new(self.preprocessor.context(), self.preprocessor.input.clone());
            expander.spend(self.preprocessor.input.pending.len() / 8);
            expander.choices.wanted = wanted;
            let read = asm::read(&mut expander, keyword, asm.clone());
            let Expander { input, choices, is_exhausted, has_met_directive, .. } = expander;
            if is_exhausted {
                self.seen.insert(keyword.start());
                return self.give(Statement::new(keyword, Err(PAST_LIMIT)));
            }
            let Some((mut reading, [open, end])) = read else { break };
            // After `#define ASM asm volatile`, each use is a statement of its own.
            if wanted == 0 && !self.opens(keyword, open) {
                span = open;
            }
            reading.asm.is_reached &= choices.groups.is_empty();
            readings.push(reading);
            span = if end > span && end.end() <= self.own_end { span.to(end) } else { span };
            groups.extend(choices.groups.iter().map(|group| &self.text[group.range()]));
            // Otherwise its tokens are read again as ordinary code, which follows its `#if`s.
            if !has_met_directive && choices.groups.is_empty() {
                self.preprocessor.note_comments_until(input.lexer.offset());
                self.preprocessor.input = input;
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
        self.seen.insert(keyword.start());
        self.give(Statement {
            span,
            readings: if is_declaration {
                Err("it stands outside any function")
            } else {
                Ok(readings)
            },
            may_mix_branches: groups.len() > 1,
            is_in_kernel: scope.qualifiers.is_kernel,
            is_borrowed: false,
        });
    }

    /// Whether `open` is written just after `keyword` and its qualifiers, or else comes from their macros.
    fn opens(&self, keyword: Span, open: Span) -> bool {
        let after = Lexer::in_lines(self.text, Span::new(keyword.end(), self.text.len()));
        let mut tokens = after.filter(|it| it.kind != Kind::Comment).take(asm::MAX_QUALIFIERS + 1);
        self.preprocessor.input.active.is_empty() || tokens.any(|it| it.span == open)
    }

    fn give(&mut self, mut statement: Statement) {
        if statement.span.start() >= self.own_end {
            (statement.span, statement.is_borrowed) = (self.last_use, true);
        }
        (self.sink)(statement);
    }
}
