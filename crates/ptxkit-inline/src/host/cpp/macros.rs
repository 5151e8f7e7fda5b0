//! The macros of a file and its headers, and the branches of `#if` that they were defined in.

use std::cell::Cell;
use std::rc::Rc;

use foldhash::HashMap;
use ptxkit::Span;

use super::lexer::{Kind, Lexer, Token};
use super::scope::Qualifiers;
use crate::limits::MAX_READINGS;

pub(super) struct Macro<'t> {
    /// Where its name stands.
    pub span: Span,
    /// `None` unless it is like a function. A last `...` has the name `__VA_ARGS__`.
    pub parameters: Option<Vec<&'t str>>,
    pub is_variadic: bool,
    pub body: Vec<Token>,
    /// Whether it may expand to an `asm` statement.
    pub has_asm: bool,
    /// Those that it may expand to.
    pub qualifiers: Qualifiers,
    pub is_used: Cell<bool>,
}

/// A branch of an `#if` that may or may not be taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Branch {
    /// The first line of its `#if`.
    pub group: Span,
    pub index: usize,
}

/// A `#define`, or with no macro an `#undef`.
#[derive(Clone)]
pub(super) struct Definition<'t> {
    pub of: Option<Rc<Macro<'t>>>,
    /// The doubtful branches around it, outermost first.
    pub branches: Rc<[Branch]>,
}

type Saved<'t> = (Vec<Definition<'t>>, Rc<[Branch]>);

#[derive(Default)]
pub(super) struct Macros<'t> {
    by_name: HashMap<&'t str, Vec<Definition<'t>>>,
    /// The doubtful branches that are open.
    pub branches: Rc<[Branch]>,
    /// All those that may expand to a statement.
    pub with_asm: Vec<Rc<Macro<'t>>>,
    has_qualifiers: bool,
    /// What `#pragma push_macro` has saved, each with the branches that were open.
    pushed: HashMap<String, Vec<Saved<'t>>>,
}

pub(super) fn is_asm(name: &str) -> bool {
    matches!(name, "asm" | "__asm" | "__asm__")
}

impl<'t> Macros<'t> {
    /// `tokens` follow the word `define`.
    pub fn define(&mut self, text: &'t str, tokens: Lexer<'t>) {
        let mut tokens = tokens.filter(|token| token.kind != Kind::Comment).peekable();
        let Some(name) = tokens.next_if(|token| token.kind == Kind::Name) else { return };
        let mut is_variadic = false;
        let parameters = tokens.next_if(|token| token.is(b'(') && !token.follows_blank).map(|_| {
            let (mut names, mut follows_name) = (Vec::new(), false);
            for token in tokens.by_ref().take_while(|token| !token.is(b')')) {
                if token.kind == Kind::Name {
                    names.push(&text[token.span.range()]);
                } else if token.is(b'.')
                    && !std::mem::replace(&mut is_variadic, true)
                    && !follows_name
                {
                    names.push("__VA_ARGS__");
                }
                follows_name = token.kind == Kind::Name;
            }
            names
        });
        let body: Vec<Token> = tokens.collect();
        let names =
            body.iter().filter(|token| token.kind == Kind::Name).map(|token| token.text(text));
        let has_asm = names.clone().any(|name| is_asm(name) || self.has_asm(name));
        let qualifiers =
            names.map(|name| self.qualifiers(name)).fold(Qualifiers::default(), Qualifiers::or);
        self.has_qualifiers |= qualifiers != Qualifiers::default();
        let defined = Rc::new(Macro {
            span: name.span,
            parameters,
            is_variadic,
            body,
            has_asm,
            qualifiers,
            is_used: Cell::new(false),
        });
        self.with_asm.extend(has_asm.then(|| defined.clone()));
        self.set(&text[name.span.range()], Some(defined));
    }

    pub fn set(&mut self, name: &'t str, of: Option<Rc<Macro<'t>>>) {
        let definitions = self.by_name.entry(name).or_default();
        definitions.retain(|earlier| !earlier.branches.starts_with(&self.branches));
        if definitions.len() > 2 * MAX_READINGS {
            definitions.remove(MAX_READINGS);
        }
        definitions.push(Definition { of, branches: self.branches.clone() });
    }

    /// Follows the text of a `#pragma`.
    pub fn pragma(&mut self, text: &str) {
        let Some((verb, rest)) = text.split_once('(') else { return };
        let Some(name) = rest.split('"').nth(1) else { return };
        if verb.trim() == "push_macro" {
            let saved =
                (self.by_name.get(name).cloned().unwrap_or_default(), self.branches.clone());
            self.pushed.entry(name.to_owned()).or_default().push(saved);
        } else if verb.trim() == "pop_macro"
            && let saved = self.pushed.get_mut(name).and_then(Vec::pop)
            && let Some(definitions) = self.by_name.get_mut(name)
        {
            // If it may not pair with that push, nothing is known of the name.
            *definitions =
                saved.filter(|it| it.1 == self.branches).map(|it| it.0).unwrap_or_default();
        }
    }

    /// The definitions that may be in force here, oldest first.
    pub fn candidates(
        &self,
        name: &str,
    ) -> impl DoubleEndedIterator<Item = &Definition<'t>> + Clone + use<'_, 't> {
        self.by_name.get(name).into_iter().flatten().filter(|definition| {
            let mut pairs = definition.branches.iter().zip(self.branches.iter());
            !pairs.any(|(its, open)| its.group == open.group && its.index != open.index)
        })
    }

    /// The definition that is in force for certain.
    pub fn certain(&self, name: &str) -> Option<&Definition<'t>> {
        self.candidates(name).next_back().filter(|last| self.branches.starts_with(&last.branches))
    }

    /// What a word says of a function, by itself or as a macro.
    #[inline]
    pub fn qualifiers(&self, name: &str) -> Qualifiers {
        let own = Qualifiers::of(name);
        if !self.has_qualifiers {
            return own;
        }
        self.candidates(name)
            .filter_map(|it| it.of.as_ref())
            .fold(own, |all, it| all.or(it.qualifiers))
    }

    #[inline]
    pub fn has_asm(&self, name: &str) -> bool {
        !self.with_asm.is_empty()
            && self.candidates(name).any(|it| it.of.as_ref().is_some_and(|it| it.has_asm))
    }
}
