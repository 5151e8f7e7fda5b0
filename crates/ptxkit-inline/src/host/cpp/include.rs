//! The headers that a file includes, as far as their macros go.

use std::borrow::Cow;
use std::sync::Arc;

use foldhash::HashMap;
use ptxkit::{Source, Span};

use super::directive::{self, unquoted};
use super::lexer::{Kind, Lexer};
use super::macros::{Macros, is_asm};
use crate::host::lexing::with_line_feeds;
use crate::host::quoted;
use crate::limits::MAX_INCLUDED_BYTES;

/// The directives of a header, which is all that other files need of it.
#[derive(Debug, Default)]
pub struct Header {
    name: String,
    /// One after the other, each with a line break.
    directives: String,
    /// For each, where it starts in that, and its line in the header.
    lines: Vec<(usize, usize)>,
    includes: Vec<String>,
    has_asm: bool,
    has_pragma_once: bool,
    /// The name in an `#ifndef` around all of its directives.
    guard: Option<String>,
}

/// The headers that a file includes, directly or through others.
#[derive(Debug, Default)]
pub struct Included {
    /// The position in `headers` of what each name in the file's own `#include`s stands for.
    pub own: HashMap<String, usize>,
    /// Each with the same for its [`Header::includes`], in their order.
    pub headers: Vec<(Arc<Header>, Vec<Option<usize>>)>,
}

/// Collects the files that the directives of a text may include.
#[derive(Default)]
struct Names<'t> {
    found: Vec<String>,
    /// The strings that each macro has stood for since it was last included.
    strings: HashMap<&'t str, Vec<&'t str>>,
}

impl<'t> Names<'t> {
    fn add(&mut self, text: &'t str, (word, tokens): (&str, Lexer<'_>)) {
        let mut tokens = tokens.filter(|it| it.kind != Kind::Comment);
        let Some(first) = tokens.next() else { return };
        let name = &text[first.span.range()];
        match word {
            "include" => {
                let computed = self.strings.remove(name).into_iter().flatten();
                self.found.extend(computed.chain(unquoted(text, &first)).map(str::to_owned));
            }
            "define" if let Some(string) = tokens.next().and_then(|it| unquoted(text, &it)) => {
                self.strings.entry(name).or_default().push(string)
            }
            _ => {}
        }
    }
}

fn directives(text: &str, end: usize) -> impl Iterator<Item = Span> {
    let tokens = Lexer::new(text).take_while(move |token| token.span.start() < end);
    tokens.filter(|token| token.kind == Kind::Directive).map(|token| token.span)
}

/// The name of each `#include "name"` in CUDA C++, whatever `#if` it stands under. A macro of the same text may give it.
pub fn included_names(source: &Source) -> Vec<String> {
    let text = &*with_line_feeds(source.text());
    let end = memchr::memmem::find_iter(text.as_bytes(), "include").last().unwrap_or(0);
    let mut names = Names::default();
    directives(text, end).for_each(|line| names.add(text, directive::split(text, line)));
    names.found
}

impl Header {
    /// `name` is what messages call it.
    pub fn new(name: String, source: &Source) -> Self {
        let text = &*with_line_feeds(source.text());
        let (mut header, mut names) = (Self { name, ..Self::default() }, Names::default());
        let mut depth = 0_usize;
        for line in directives(text, text.len()) {
            let (word, mut tokens) = directive::split(text, line);
            header.has_asm |= word == "define"
                && quoted::keywords(text, line).next().is_some()
                && tokens.clone().any(|it| is_asm(it.text(text)));
            names.add(text, (word, tokens.clone()));
            header.has_pragma_once |=
                word == "pragma" && tokens.next().is_some_and(|it| it.text(text) == "once");
            if header.lines.is_empty() {
                header.guard = directive::required_undefined(text, line).map(str::to_owned);
            } else if depth == 0 || (depth == 1 && word.starts_with("el")) {
                header.guard = None;
            }
            depth = (depth + usize::from(word.starts_with("if")))
                .saturating_sub(usize::from(word == "endif"));
            header.lines.push((header.directives.len(), source.location(line.start()).line));
            // The empty line ends a directive that a backslash at the end of the file would continue.
            header.directives.extend([&text[line.range()], "\n\n"]);
        }
        Self { includes: names.found, ..header }
    }

    /// What its own `#include "name"`s name.
    pub fn includes(&self) -> &[String] {
        &self.includes
    }
}

impl Included {
    /// Whether a macro of theirs has a statement.
    pub(crate) fn has_asm(&self) -> bool {
        self.headers.iter().any(|(header, _)| header.has_asm)
    }
}

/// The headers of a file, with their directives laid out after its text.
pub(crate) struct Headers<'i> {
    included: &'i Included,
    /// Those past the limit have none.
    places: Vec<Span>,
}

impl<'i> Headers<'i> {
    pub fn append(included: &'i Included, text: &mut Cow<'_, str>) -> Self {
        let (mut places, end) = (Vec::new(), text.len() + MAX_INCLUDED_BYTES);
        for (header, _) in &included.headers {
            if text.len() + header.directives.len() > end {
                break;
            }
            places.push(Span::new(text.len(), text.len() + header.directives.len()));
            text.to_mut().push_str(&header.directives);
        }
        Self { included, places }
    }

    /// The header that the file itself, or else the header `from`, includes as `name`, and its directives.
    pub(super) fn find(&self, from: Option<usize>, name: &str) -> Option<(usize, Span)> {
        let found = match from.map(|from| &self.included.headers[from]) {
            None => *self.included.own.get(name)?,
            Some((header, found)) => {
                (*found.get(header.includes.iter().position(|it| it == name)?)?)?
            }
        };
        Some((found, *self.places.get(found)?))
    }

    /// Whether one more `#include` of a header that was read does nothing.
    pub(super) fn is_guarded(&self, header: usize, macros: &Macros<'_>) -> bool {
        let Header { has_pragma_once, guard, .. } = &*self.included.headers[header].0;
        let latest = guard.as_ref().and_then(|name| macros.candidates(name).next_back());
        *has_pragma_once || latest.is_some_and(|it| it.of.is_some())
    }

    /// `name:line` for an offset of `text` that is in a header.
    pub fn describe(&self, text: &str, offset: usize) -> Option<String> {
        let index = self.places.partition_point(|place| place.start() <= offset).checked_sub(1)?;
        let (header, start) = (&self.included.headers[index].0, self.places[index].start());
        let before = &header.lines[..header.lines.partition_point(|it| start + it.0 <= offset)];
        let &(directive, line) = before.last()?;
        let more =
            memchr::memchr_iter(b'\n', text.as_bytes().get(start + directive..offset)?).count();
        Some(format!("{}:{}", header.name, line + more))
    }
}
