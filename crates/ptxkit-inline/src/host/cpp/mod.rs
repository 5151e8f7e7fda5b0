//! CUDA C++: follows the preprocessor as far as a file and the headers beside it allow.

mod asm;
mod census;
mod condition;
mod directive;
mod expand;
mod include;
mod lexer;
mod macros;
mod scope;

use std::cell::Cell;
use std::rc::Rc;

use foldhash::HashMap;
use ptxkit::Span;

use self::census::Census;
use self::directive::Group;
use self::expand::{Context, Expander, Input};
pub(crate) use self::include::Headers;
pub use self::include::{Header, Included, included_names};
use self::lexer::{Kind, Lexer, Token};
use self::macros::{Branch, Macros, is_asm};
use self::scope::Scopes;
use super::{Build, Scan, Unit, note_comment};
use crate::limits::{MAX_READINGS, MAX_TEMPLATE_BYTES, STEPS_PER_BYTE};
use crate::statement::{Asm, Dialect, Sink, Statement};
use crate::text::MappedText;

const PAST_LIMIT: &str = "its macros expand past the limit";

struct Scanner<'t, 's> {
    unit: &'t Unit<'t>,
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
    /// The latest use of a macro in the file's own text.
    last_use: Span,
    /// The headers that are being read, each with how many `#if`s were open before it.
    including: Vec<(usize, usize)>,
    /// The doubtful branches in which each header was last read.
    read_under: HashMap<usize, Rc<[Branch]>>,
    header_bytes_left: usize,
    census: Census,
}

pub(super) fn scan(unit: &Unit<'_>, build: Build, sink: Sink<'_>) -> Scan {
    let (text, own) = (&*unit.text, &unit.text[..unit.own_end]);
    let mut scanner = Scanner {
        unit,
        text,
        build,
        sink,
        input: Input { lexer: Lexer::new(own), ..Input::of(Vec::new()) },
        macros: Macros::default(),
        groups: Vec::new(),
        ignored_groups: 0,
        scopes: Scopes::default(),
        steps: Cell::new(text.len() * STEPS_PER_BYTE + 4 * MAX_TEMPLATE_BYTES),
        comments: Vec::new(),
        is_in_unused_macro: false,
        last_use: Span::default(),
        including: Vec::new(),
        read_under: HashMap::default(),
        header_bytes_left: (text.len() - own.len()) * MAX_READINGS + MAX_TEMPLATE_BYTES,
        census: Census::default(),
    };
    scanner.run();
    scanner.unused_macros();
    Scan { unread: scanner.census.rest(own), comments: scanner.comments }
}

impl<'t> Scanner<'t, '_> {
    fn context(&self) -> Context<'_, 't> {
        Context { text: self.text, macros: &self.macros, build: self.build, steps: &self.steps }
    }

    fn run(&mut self) {
        while let Some(token) = self.input.next() {
            match token.kind {
                Kind::Directive => self.directive(token.span),
                _ if self.is_skipping() => {}
                Kind::Comment => note_comment(&mut self.comments, self.text, token.span),
                Kind::Name => match token.text(self.text) {
                    name if is_asm(name) => self.statement(token.span),
                    name if self.macros.has_asm(name) => self.expand(&token),
                    "_Pragma" => self.pragma(),
                    name => {
                        self.scopes.qualify(self.macros.qualifiers(name));
                        self.scopes.step(&token, self.text)
                    }
                },
                _ => self.scopes.step(&token, self.text),
            }
        }
    }

    /// Follows `_Pragma("…")`.
    fn pragma(&mut self) {
        let (mut ahead, mut text) = (self.input.lexer.clone(), MappedText::default());
        if self.input.pending.is_empty()
            && let Some(literal) = ahead.nth(1).filter(|it| it.kind == Kind::String)
        {
            literal.add_value(self.text, &mut text);
            self.macros.pragma(&text.text);
        }
    }

    /// Another file may use them, so they are checked with their parameters unknown.
    fn unused_macros(&mut self) {
        (self.is_in_unused_macro, self.groups, self.macros.branches) =
            (true, Vec::new(), [].into());
        // An outer macro comes later, and gives an inner one its arguments.
        let own = self.macros.with_asm.iter().filter(|it| it.span.start() < self.unit.own_end);
        for defined in
            own.cloned().collect::<Vec<_>>().into_iter().rev().filter(|it| !it.is_used.get())
        {
            self.last_use = defined.span;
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
        if self.input.active.is_empty() {
            self.last_use = name.span;
        }
        let input = std::mem::replace(&mut self.input, Input::of(Vec::new()));
        let (start, mut expander) = (input.lexer.clone(), Expander::new(self.context(), input));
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
        self.input = input;
    }

    fn statement(&mut self, keyword: Span) {
        let scope = self.scopes.current();
        let is_reached = self.macros.branches.is_empty()
            && self.ignored_groups == 0
            && !scope.may_be_dropped
            && !self.is_in_unused_macro;
        let asm = Asm {
            is_reached,
            is_device_code: scope.qualifiers.is_device_only(),
            ..Asm::new(Dialect::Gnu)
        };
        let (mut readings, mut span, mut groups) = (Vec::new(), keyword, Vec::new());
        for wanted in 0..MAX_READINGS {
            let mut expander = Expander::new(self.context(), self.input.clone());
            expander.spend(self.input.pending.len() / 8);
            expander.choices.wanted = wanted;
            let read = asm::read(&mut expander, keyword, asm.clone());
            let Expander { input, choices, is_exhausted, has_met_directive, .. } = expander;
            if is_exhausted {
                self.census.seen.insert(keyword.start());
                return self.give(Statement::new(keyword, Err(PAST_LIMIT)));
            }
            let Some((mut reading, [open, end])) = read else { break };
            // After `#define ASM asm volatile`, each use is a statement of its own.
            if wanted == 0 && !self.opens(keyword, open) {
                span = open;
            }
            reading.asm.is_reached &= choices.groups.is_empty();
            readings.push(reading);
            span = if end > span && end.end() <= self.unit.own_end { span.to(end) } else { span };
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
        self.census.seen.insert(keyword.start());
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
        self.input.active.is_empty() || tokens.any(|it| it.span == open)
    }

    fn give(&mut self, mut statement: Statement) {
        if statement.span.start() >= self.unit.own_end {
            (statement.span, statement.is_borrowed) = (self.last_use, true);
        }
        (self.sink)(statement);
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
