//! Makes a kernel of one statement, as the compiler would paste it.

use std::fmt::Write;

use ptxkit::token::{TokenKind, tokens};
use ptxkit::{Diagnostic, Span, Target, Version};

use crate::constraint::{self, Binding, register_type};
use crate::statement::{Asm, Dialect, HOLE, UNKNOWN};
use crate::template::{self, Replacement};
use crate::text::MappedText;

/// Stands for an unknown constant where a name cannot, as in `[%0+%1]`.
const ANY_NUMBER: &str = "16";

/// A statement whose constraints and escapes are right.
pub(crate) struct Template<'a> {
    pub asm: &'a Asm,
    pub bindings: Vec<Binding>,
    pub replacements: Vec<(Span, Replacement)>,
}

/// The text of a statement after substitution.
#[derive(Default)]
pub(crate) struct Body {
    /// Maps to the places of the statement.
    pub text: MappedText,
    /// The places of the unknown constants that were given a value.
    pub guessed: Vec<Span>,
    /// Whether PTX statements were left out, since part of their text is unknown.
    pub has_holes: bool,
    /// Each `}` that closes a scope of an earlier statement.
    pub closed: Vec<Span>,
    /// Each `{` that it leaves open.
    pub opened: Vec<Span>,
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"_$.:".contains(&byte)
}

impl<'a> Template<'a> {
    pub fn new(asm: &'a Asm) -> Result<Self, Vec<Diagnostic>> {
        match (constraint::bindings(asm), template::replacements(asm)) {
            (Ok(bindings), Ok(replacements)) => Ok(Self { asm, bindings, replacements }),
            (bindings, replacements) => {
                Err(bindings.err().into_iter().chain(replacements.err()).flatten().collect())
            }
        }
    }

    /// The name of an operand's register. It is what the template calls it, so that messages can quote it.
    pub fn register(&self, index: usize) -> String {
        match (self.asm.dialect, &self.asm.operands[index].name) {
            (Dialect::Gnu, _) => format!("%{index}"),
            (_, Some(name)) if name.is_ascii() => format!("${name}"),
            _ => format!("${index}"),
        }
    }

    /// An operand as the template writes it.
    pub fn written(&self, index: usize) -> String {
        let (register, name) = (self.register(index), &self.asm.operands[index].name);
        match self.asm.dialect {
            Dialect::Rust => format!("{{{}}}", name.as_deref().unwrap_or(&register[1..])),
            Dialect::Nvvm if name.is_some() => format!("{{{register}}}"),
            _ => register,
        }
    }

    /// Whether the part at `span` is glued to a word, as in `.v%0`.
    pub fn is_in_word(&self, span: Span) -> bool {
        let bytes = self.asm.template.as_bytes();
        bytes[..span.start()]
            .last()
            .into_iter()
            .chain(bytes.get(span.end()))
            .any(|&byte| is_word_byte(byte) && byte != b':')
            || self.asm.template[..span.start()].ends_with("::")
    }

    /// Whether a name could stand at `span`, in the PTX statement that `line` starts.
    fn takes_name(&self, span: Span, line: &str) -> bool {
        let template = &self.asm.template;
        let (before, after) =
            (template[..span.start()].trim_end(), template[span.end()..].trim_start());
        !line.starts_with('.')
            && !before.ends_with(['+', '-', '*', '/', '<', '>', '&', '~', '^'])
            && !before.ends_with('(')
            && !after.starts_with(['*', '/', '<', '>', '&', '-', '^', '?', '='])
    }

    /// `guesses` gives values to unknown constants, by operand.
    pub fn body(&self, guesses: &[(usize, i64)]) -> Body {
        let (mut body, template, mut copied) = (Body::default(), &self.asm.template, 0);
        let mut line = 0;
        for &(span, replacement) in &self.replacements {
            line = template[copied..span.start()].rfind(';').map_or(line, |at| copied + at + 1);
            body.text.copy(&template[copied..span.start()], copied);
            copied = span.end();
            let text = match replacement {
                Replacement::Text(text) => text.to_owned(),
                Replacement::Unique => "0".to_owned(),
                Replacement::Operand(index) => match self.bindings.get(index) {
                    Some(Binding::Register(_)) => self.register(index),
                    Some(&Binding::Tied(output)) => self.register(output),
                    Some(Binding::Constant(Some(value))) => value.to_string(),
                    Some(Binding::Constant(None)) if self.is_in_word(span) => {
                        body.guessed.push(span);
                        guesses
                            .iter()
                            .find(|(operand, _)| *operand == index)
                            .map_or(0, |&(_, value)| value)
                            .to_string()
                    }
                    Some(Binding::Text) => HOLE.to_string(),
                    _ if self.is_in_word(span) => HOLE.to_string(),
                    _ if self.takes_name(
                        span,
                        template[line..].trim_start_matches([' ', '\t', '\r', '\n', '{', '}']),
                    ) =>
                    {
                        UNKNOWN.to_owned()
                    }
                    _ => {
                        body.guessed.push(span);
                        ANY_NUMBER.to_owned()
                    }
                },
            };
            if text == template[span.range()] {
                body.text.copy(&text, span.start())
            } else {
                body.text.substitute(&text, span)
            }
        }
        body.text.copy(&template[copied..], copied);
        body.drop_unknown_statements();
        body.match_braces();
        body
    }

    /// A module whose one kernel is `body`, and where in it that starts.
    pub fn module(&self, body: &Body, version: Version, target: Target) -> (MappedText, usize) {
        let (mut text, keyword) = (MappedText::default(), self.asm.keyword());
        text.substitute(
            &format!(
                ".version {version}\n.target {target}\n.address_size 64\n.entry $ptxkit() {{\n"
            ),
            keyword,
        );
        let mut declaration = String::new();
        for (index, binding) in self.bindings.iter().enumerate() {
            if let &Binding::Register(letter) = binding
                && let Some(ty) = register_type(letter, self.asm.dialect, target)
            {
                declaration.clear();
                let _ = writeln!(declaration, ".reg {ty} {};", self.register(index));
                text.substitute(&declaration, self.asm.constraint(index));
            }
        }
        text.substitute(&"{\n".repeat(body.closed.len()), keyword);
        let start = text.text.len();
        text.append(&body.text);
        let end = self.asm.template.trim_end().len();
        let last = Span::new(self.asm.template.floor_char_boundary(end.saturating_sub(1)), end);
        text.substitute(&"\n}".repeat(body.opened.len() + 1), last);
        (text, start)
    }
}

impl Body {
    fn drop_unknown_statements(&mut self) {
        self.has_holes = self.text.text.contains(HOLE);
        if self.has_holes {
            let known = |statement: &str| {
                if statement.contains(HOLE) {
                    " ".repeat(statement.len())
                } else {
                    statement.to_owned()
                }
            };
            self.text.text = self.text.text.split_inclusive(';').map(known).collect();
        }
    }

    pub fn match_braces(&mut self) {
        let text = &self.text.text;
        for token in tokens(text).filter(|token| token.kind == TokenKind::Punctuation) {
            match &text[token.span.range()] {
                "{" => self.opened.push(self.text.origin(token.span)),
                "}" if self.opened.pop().is_none() => {
                    self.closed.push(self.text.origin(token.span))
                }
                _ => {}
            }
        }
    }
}
