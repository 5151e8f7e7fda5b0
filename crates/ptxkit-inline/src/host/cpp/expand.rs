//! Reads tokens with their macros expanded, through the `#if`s that stand among them.

use std::borrow::Cow;
use std::rc::Rc;

use ptxkit::Span;

use super::context::Context;
use super::lexer::{Kind, Lexer, Token};
use super::macros::Macro;
use super::{condition, directive};
use crate::limits::{MAX_DEPTH, MAX_EXPANSION_TOKENS};
use crate::statement::HOLE;
use crate::text::MappedText;

/// What is left to read: tokens that macros gave, and then the file.
#[derive(Clone)]
pub(super) struct Input<'t> {
    /// The next is the last.
    pub pending: Vec<Token>,
    pub lexer: Lexer<'t>,
    /// The macros whose expansions are being read.
    pub active: Vec<Span>,
}

/// Picks among branches and definitions where it cannot be told which is in force.
#[derive(Default)]
pub(super) struct Choices {
    /// It takes the alternative of this number, or else the last.
    pub wanted: usize,
    /// Whether some choice had a later alternative.
    pub has_more: bool,
    /// The `#if`s that it chose in.
    pub groups: Vec<Span>,
}

impl Choices {
    fn pick(&mut self, group: Span, count: usize) -> usize {
        if count > 1 {
            self.groups.push(group);
            self.has_more |= self.wanted + 1 < count;
        }
        self.wanted.min(count - 1)
    }
}

pub(super) struct Expander<'c, 't> {
    pub context: Context<'c, 't>,
    pub input: Input<'t>,
    pub choices: Choices,
    /// Expands only the macros whose definitions are certain.
    is_strict: bool,
    pub has_met_directive: bool,
    /// Once a limit is passed, it gives no more tokens.
    pub is_exhausted: bool,
    tokens_left: usize,
    depth: usize,
}

/// Whether the condition of a directive holds, by the macros whose definitions are certain.
pub(super) fn holds(context: Context<'_, '_>, directive: Span) -> Option<bool> {
    condition::evaluate(context, directive, |tokens| Expander {
        is_strict: true,
        ..Expander::new(context, Input::of(tokens))
    })
}

impl condition::Tokens for Expander<'_, '_> {
    fn next_expanded(&mut self) -> Option<Token> {
        self.next()
    }

    fn next_as_written(&mut self) -> Option<Token> {
        self.next_raw()
    }

    fn is_cut_short(&self) -> bool {
        self.is_exhausted
    }
}

impl<'t> Input<'t> {
    pub fn of(mut tokens: Vec<Token>) -> Self {
        tokens.reverse();
        Self { pending: tokens, lexer: Lexer::new(""), active: Vec::new() }
    }

    #[inline]
    pub fn next(&mut self) -> Option<Token> {
        while let Some(token) = self.pending.pop() {
            if token.kind != Kind::MacroEnd {
                return Some(token);
            }
            self.active.pop();
        }
        self.lexer.next()
    }
}

impl<'c, 't> Expander<'c, 't> {
    pub fn new(context: Context<'c, 't>, input: Input<'t>) -> Self {
        let (choices, tokens_left) = (Choices::default(), MAX_EXPANSION_TOKENS);
        Self {
            context,
            input,
            choices,
            is_strict: false,
            has_met_directive: false,
            is_exhausted: false,
            tokens_left,
            depth: 0,
        }
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) {
        let left = self.context.steps.get().checked_sub(steps);
        self.context.steps.set(left.unwrap_or(0));
        self.is_exhausted |= left.is_none();
    }

    /// The next token, unexpanded.
    fn next_raw(&mut self) -> Option<Token> {
        loop {
            let token = self.input.next().filter(|_| !self.is_exhausted)?;
            self.spend(token.span.range().len());
            match token.kind {
                Kind::Comment => {}
                Kind::Directive => {
                    self.has_met_directive = true;
                    match directive::split(self.context.text, token.span).0 {
                        "include" => return Some(Token::new(Kind::Unknown, token.span)),
                        word => self.follow(word, token.span),
                    }
                }
                _ => return Some(token),
            }
        }
    }

    pub fn next(&mut self) -> Option<Token> {
        loop {
            let token = self.next_raw()?;
            if token.kind != Kind::Name || !self.expand(&token) {
                return Some(token);
            }
        }
    }

    /// Goes into one branch of an `#if`, or out of the branch that has ended.
    fn follow(&mut self, word: &str, directive: Span) {
        if !word.starts_with("if") && !word.starts_with("el") {
            return;
        }
        let (mut possible, mut next, mut is_settled) =
            (Vec::new(), Some(directive), !word.starts_with("if"));
        while let Some(line) = next {
            let is_taken = if is_settled { Some(false) } else { holds(self.context, line) };
            possible.extend((is_taken != Some(false)).then(|| self.input.lexer.clone()));
            is_settled |= is_taken == Some(true);
            next = self.skip_branch();
        }
        possible.extend((!is_settled || possible.is_empty()).then(|| self.input.lexer.clone()));
        self.input.lexer = possible.swap_remove(self.choices.pick(directive, possible.len()));
    }

    /// Returns the `#elif` or `#else` that ends it.
    fn skip_branch(&mut self) -> Option<Span> {
        let mut depth = 0_usize;
        loop {
            let token = self.input.lexer.next().filter(|_| !self.is_exhausted)?;
            self.spend(token.span.range().len());
            if token.kind == Kind::Directive {
                match directive::split(self.context.text, token.span).0 {
                    "endif" => depth = depth.checked_sub(1)?,
                    word if word.starts_with("if") => depth += 1,
                    word if word.starts_with("el") && depth == 0 => return Some(token.span),
                    _ => {}
                }
            }
        }
    }

    fn definition(&mut self, name: &str) -> Option<Rc<Macro<'t>>> {
        let macros = self.context.macros;
        if let Some(certain) = macros.certain(name) {
            return certain.of.clone();
        }
        let mut candidates =
            macros.candidates(name).filter(|it| it.of.is_some() && !self.is_strict);
        let (group, count) =
            (candidates.clone().next_back()?.branches.last()?.group, candidates.clone().count());
        candidates.nth(self.choices.pick(group, count))?.of.clone()
    }

    /// If `name` is a use of a macro, takes its arguments, and puts the expansion in their place.
    pub fn expand(&mut self, name: &Token) -> bool {
        let defined = self.definition(name.text(self.context.text));
        let Some(defined) = defined.filter(|it| !self.input.active.contains(&it.span)) else {
            return false;
        };
        let mut arguments = Vec::new();
        if let Some(parameters) = &defined.parameters {
            match self.next_raw() {
                Some(open) if open.is(b'(') => {
                    arguments = self.arguments(parameters.len(), defined.is_variadic)
                }
                other => {
                    self.input.pending.extend(other);
                    return false;
                }
            }
        }
        defined.is_used.set(true);
        self.push_expansion(&defined, &arguments);
        true
    }

    pub fn push_expansion(&mut self, defined: &Macro<'t>, arguments: &[Vec<Token>]) {
        self.is_exhausted |= self.input.active.len() + self.depth >= MAX_DEPTH;
        let expansion = self.substitute(defined, arguments);
        self.input.pending.push(Token::new(Kind::MacroEnd, defined.span));
        self.input.pending.extend(expansion.into_iter().rev());
        self.input.active.push(defined.span);
    }

    fn arguments(&mut self, count: usize, is_variadic: bool) -> Vec<Vec<Token>> {
        let (mut all, mut current, mut depth) = (Vec::new(), Vec::new(), 0_usize);
        while let Some(token) = self.next_raw().filter(|token| depth > 0 || !token.is(b')')) {
            depth = depth + usize::from(token.is(b'(')) - usize::from(token.is(b')'));
            if token.is(b',') && depth == 0 && !(is_variadic && all.len() + 1 == count) {
                all.push(std::mem::take(&mut current));
            } else {
                self.count_tokens(1);
                current.push(token);
            }
        }
        all.push(current);
        all
    }

    fn count_tokens(&mut self, count: usize) {
        self.is_exhausted |= count > self.tokens_left;
        self.tokens_left = self.tokens_left.saturating_sub(count);
        self.spend(count);
    }

    fn substitute(&mut self, defined: &Macro<'t>, arguments: &[Vec<Token>]) -> Vec<Token> {
        let text = self.context.text;
        let parameters = defined.parameters.as_deref().unwrap_or_default();
        let argument = |token: &Token| {
            let position = parameters
                .iter()
                .position(|&it| token.kind == Kind::Name && it == token.text(text))?;
            Some(arguments.get(position).map_or(&[][..], Vec::as_slice))
        };
        let body = self.with_options(defined, arguments);
        let (mut expansion, mut body) = (Vec::<Token>::new(), body.iter().peekable());
        // After a `##`, whether its left side has a token.
        let (mut joins, mut was_empty) = (None, false);
        while let Some(token) = body.next().filter(|_| !self.is_exhausted) {
            let is_pasted =
                joins.is_some() || body.peek().is_some_and(|next| next.kind == Kind::Paste);
            let mut tokens = match argument(token) {
                _ if token.kind == Kind::Paste => {
                    joins = Some(!was_empty);
                    continue;
                }
                Some(tokens) if is_pasted => tokens.to_vec(),
                Some(tokens) => self.expanded(tokens),
                None => match body.next_if(|next| token.is(b'#') && argument(next).is_some()) {
                    Some(parameter) => vec![
                        self.stringify(argument(parameter).unwrap_or_default(), parameter.span),
                    ],
                    None => vec![token.clone()],
                },
            };
            self.count_tokens(tokens.len() + parameters.len() / 16);
            tokens.iter_mut().take(1).for_each(|first| first.follows_blank = token.follows_blank);
            let has_left = joins.take() == Some(true);
            was_empty = tokens.is_empty() && !has_left;
            // In `, ## __VA_ARGS__` the comma goes if there are no such arguments.
            if has_left && tokens.is_empty() && defined.is_variadic {
                expansion
                    .pop_if(|last| last.is(b',') && parameters.last() == Some(&token.text(text)));
            }
            if let (true, Some(right), Some(left)) =
                (has_left, tokens.first_mut(), expansion.last())
                && !matches!(left.kind, Kind::Mark(_) | Kind::String)
            {
                *right = self.paste(left, right);
                expansion.pop();
            }
            expansion.append(&mut tokens);
        }
        expansion
    }

    /// The body of a macro, with each `__VA_OPT__(…)` opened if there are variable arguments, or else dropped.
    fn with_options<'m>(
        &mut self,
        defined: &'m Macro<'t>,
        arguments: &[Vec<Token>],
    ) -> Cow<'m, [Token]> {
        let text = self.context.text;
        let is_option =
            |token: &Token| token.kind == Kind::Name && token.text(text) == "__VA_OPT__";
        if !defined.is_variadic || !defined.body.iter().any(is_option) {
            return Cow::Borrowed(&defined.body);
        }
        self.count_tokens(defined.body.len());
        let position = defined.parameters.as_ref().map_or(0, Vec::len).saturating_sub(1);
        let is_kept = arguments.get(position).is_some_and(|it| !self.expanded(it).is_empty());
        let (mut body, mut tokens) = (Vec::new(), defined.body.iter());
        while let Some(token) = tokens.next() {
            if !is_option(token) {
                body.push(token.clone());
                continue;
            }
            let mut depth = 1;
            let inside = tokens.by_ref().skip(1).take_while(|it| {
                depth += i32::from(it.is(b'(')) - i32::from(it.is(b')'));
                depth > 0
            });
            body.extend(inside.filter(|_| is_kept).cloned());
        }
        Cow::Owned(body)
    }

    /// An argument, with its own macros expanded.
    fn expanded(&mut self, tokens: &[Token]) -> Vec<Token> {
        let inner = Input { active: self.input.active.clone(), ..Input::of(tokens.to_vec()) };
        let outer = std::mem::replace(&mut self.input, inner);
        self.depth += 1;
        let mut expanded: Vec<Token> = std::iter::from_fn(|| self.next()).collect();
        (self.depth, self.input) = (self.depth - 1, outer);
        for token in expanded.iter_mut().filter(|token| token.kind == Kind::Name) {
            let name = token.text(self.context.text);
            token.is_doubtful =
                name.starts_with('_') || !name.contains(|c: char| c.is_ascii_lowercase());
        }
        expanded
    }

    fn spell(&mut self, token: &Token, spelling: &mut MappedText) {
        match &token.made {
            _ if token.is_doubtful || token.kind == Kind::Unknown => {
                spelling.substitute(&HOLE.to_string(), token.span)
            }
            Some(made) => spelling.append(made),
            None => spelling.copy(token.text(self.context.text), token.span.start()),
        }
        self.count_tokens(token.text(self.context.text).len() / 8);
    }

    fn stringify(&mut self, tokens: &[Token], span: Span) -> Token {
        let mut value = MappedText::default();
        for (index, token) in tokens.iter().enumerate() {
            value.substitute(if index > 0 && token.follows_blank { " " } else { "" }, token.span);
            self.spell(token, &mut value);
        }
        Token { made: Some(value.into()), ..Token::new(Kind::String, span) }
    }

    fn paste(&mut self, left: &Token, right: &Token) -> Token {
        let mut spelling = MappedText::default();
        [left, right].into_iter().for_each(|token| self.spell(token, &mut spelling));
        let kind = if spelling.text.contains(HOLE) { Kind::Unknown } else { left.kind };
        Token { kind, made: Some(spelling.into()), ..left.clone() }
    }
}
