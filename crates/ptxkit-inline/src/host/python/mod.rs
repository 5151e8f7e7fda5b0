//! Python: Triton's `inline_asm_elementwise`, and the `llvm.inline_asm` of CuTe DSL.

mod lexer;

use std::cell::Cell;

use foldhash::HashMap;
use ptxkit::Span;

use self::lexer::{Kind, Token};
use crate::limits::{MAX_DEPTH, MAX_TEMPLATE_BYTES, STEPS_PER_BYTE};
use crate::statement::{Asm, Dialect, HOLE, Operand, Reading, Sink, Statement};
use crate::text::MappedText;

/// A function that takes a template: the keyword and position of each argument that matters.
struct Signature {
    template: (&'static str, usize),
    constraints: (&'static str, usize),
    effects: (&'static str, usize),
    /// The value of `effects` that lets the compiler remove the statement.
    removable: &'static str,
}

fn signature(name: &str) -> Option<Signature> {
    match name {
        "inline_asm_elementwise" => Some(Signature {
            template: ("asm", 0),
            constraints: ("constraints", 1),
            effects: ("is_pure", 4),
            removable: "True",
        }),
        "inline_asm" | "InlineAsmOp" => Some(Signature {
            template: ("asm_string", 2),
            constraints: ("constraints", 3),
            effects: ("has_side_effects", usize::MAX),
            removable: "False",
        }),
        _ => None,
    }
}

struct File<'t> {
    text: &'t str,
    /// The value of each name that is bound just once, and that by an assignment.
    constants: HashMap<&'t str, Option<&'t [Token]>>,
    steps: Cell<usize>,
}

pub(super) fn scan(text: &str, sink: Sink<'_>) -> Vec<Span> {
    let mut comments = Vec::new();
    let tokens = lexer::tokens(text, &mut comments);
    let steps = Cell::new(text.len() * STEPS_PER_BYTE + MAX_TEMPLATE_BYTES);
    let file = File { text, constants: constants(text, &tokens), steps };
    for (index, pair) in tokens.windows(2).enumerate() {
        let is_definition = index > 0 && &text[tokens[index - 1].span.range()] == "def";
        if let [name, open] = pair
            && open.kind == Kind::Mark(b'(')
            && open.reach > 0
            && let Some(signature) = signature(&text[name.span.range()]).filter(|_| !is_definition)
        {
            let (arguments, close) =
                (&tokens[index + 2..index + 1 + open.reach], tokens[index + 1 + open.reach]);
            let is_alone = stands_alone(&tokens[..index], &tokens[index + 2 + open.reach..]);
            let reading = file.call(name.span, arguments, &signature, is_alone);
            reading
                .into_iter()
                .for_each(|reading| sink(Statement::new(name.span.to(close.span), reading)));
        }
    }
    comments
}

/// Whether a call is a whole line, given what comes before its name and after its arguments.
fn stands_alone(mut before: &[Token], after: &[Token]) -> bool {
    while let [rest @ .., module, dot] = before
        && (module.kind, dot.kind) == (Kind::Word, Kind::Mark(b'.'))
    {
        before = rest;
    }
    before.last().into_iter().chain(after.first()).all(|token| token.kind == Kind::Newline)
}

/// Splits at a mark that no bracket encloses.
fn split(mut tokens: &[Token], mark: u8) -> impl Iterator<Item = &[Token]> + Clone {
    std::iter::from_fn(move || {
        let mut end = tokens.first().map(|_| 0)?;
        while let Some(token) = tokens.get(end).filter(|token| token.kind != Kind::Mark(mark)) {
            end += 1 + token.reach;
        }
        let part = &tokens[..end.min(tokens.len())];
        tokens = tokens.get(end + 1..).unwrap_or_default();
        Some(part)
    })
}

fn constants<'t>(text: &'t str, tokens: &'t [Token]) -> HashMap<&'t str, Option<&'t [Token]>> {
    let (mut constants, word) = (HashMap::default(), |token: &Token| &text[token.span.range()]);
    for line in tokens.split(|token| token.kind == Kind::Newline) {
        let target = split(line, b'=').next().unwrap_or_default();
        let (bound, value) = match target {
            [first, ..]
                if matches!(word(first), "def" | "for" | "with" | "import" | "from" | "global") =>
            {
                (line, None)
            }
            _ if target.len() == line.len() => continue,
            [_] => (target, line.get(2..)),
            [_, colon, ..] if colon.kind == Kind::Mark(b':') => {
                (&target[..1], line.get(target.len() + 1..))
            }
            _ => (target, None),
        };
        for name in bound.iter().filter(|token| token.kind == Kind::Word) {
            constants.entry(word(name)).and_modify(|known| *known = None).or_insert(value);
        }
    }
    constants
}

impl File<'_> {
    fn word(&self, token: &Token) -> &str {
        &self.text[token.span.range()]
    }

    fn argument<'k>(
        &self,
        arguments: &'k [Token],
        (keyword, position): (&str, usize),
    ) -> Option<&'k [Token]> {
        split(arguments, b',').enumerate().find_map(|(index, argument)| match argument {
            [name, equals, value @ ..] if equals.kind == Kind::Mark(b'=') => {
                (self.word(name) == keyword).then_some(value)
            }
            _ => (index == position).then_some(argument),
        })
    }

    /// `None` for a call of some other function of that name.
    fn call(
        &self,
        name: Span,
        arguments: &[Token],
        signature: &Signature,
        is_result_unused: bool,
    ) -> Option<Result<Reading, &'static str>> {
        let (mut template, mut constraints) = (MappedText::default(), MappedText::default());
        let mut asm = Asm { is_device_code: true, is_result_unused, ..Asm::new(Dialect::Llvm) };
        self.string(
            self.argument(arguments, signature.template)?,
            &mut template,
            &mut asm.joints,
            0,
        );
        self.string(
            self.argument(arguments, signature.constraints)?,
            &mut constraints,
            &mut Vec::new(),
            0,
        );
        if self.steps.get() == 0 || template.text.len() > MAX_TEMPLATE_BYTES {
            return Some(Err("its strings are longer than the limit"));
        }
        let effects = self.argument(arguments, signature.effects);
        asm.is_volatile =
            !matches!(effects, Some([value]) if self.word(value) == signature.removable);

        let (mut parts, mut start) = (vec![name], 0);
        for written in constraints.text.split(',').filter(|_| !constraints.text.is_empty()) {
            let span = constraints.origin(Span::new(start, start + written.len()));
            start += written.len() + 1;
            asm.has_unknown_operands |= written.contains(HOLE);
            if written.trim().starts_with('~') {
                asm.is_volatile = true;
            } else if !asm.has_unknown_operands {
                let constraint = written.trim().to_owned();
                asm.operands.push(Operand {
                    is_output: constraint.starts_with(['=', '+']),
                    constraint,
                    ..Operand::default()
                });
                parts.push(span);
            }
        }
        Some(Ok(Reading::new(asm, template, parts)))
    }

    /// Adds the value of an expression, with a hole for each term of a sum that is not made of literals.
    fn string(
        &self,
        expression: &[Token],
        value: &mut MappedText,
        joints: &mut Vec<usize>,
        depth: usize,
    ) {
        let is_choice = split(expression, b'+').any(|term| {
            std::iter::successors(Some(0), |&at| Some(at + 1 + term.get(at)?.reach))
                .any(|at| term.get(at).is_some_and(|it| self.word(it) == "if"))
        });
        for term in split(expression, b'+').filter(|term| !term.is_empty()) {
            let length = term[term.len() - 1].span.end() - term[0].span.start();
            self.steps.set(self.steps.get().saturating_sub(length));
            match term {
                _ if is_choice || depth >= MAX_DEPTH || self.steps.get() == 0 => {
                    value.substitute(&HOLE.to_string(), term[0].span)
                }
                _ if term.iter().all(|token| token.kind == Kind::String) => {
                    for literal in term {
                        joints.extend((!value.text.is_empty()).then_some(value.text.len()));
                        lexer::add_value(self.text, literal.span, value);
                    }
                }
                [open, inner @ .., _]
                    if open.kind == Kind::Mark(b'(') && open.reach == inner.len() + 1 =>
                {
                    self.string(inner, value, joints, depth + 1)
                }
                [name] if let Some(Some(bound)) = self.constants.get(self.word(name)) => {
                    self.string(bound, value, joints, depth + 1)
                }
                _ => value.substitute(&HOLE.to_string(), term[0].span),
            }
        }
    }
}
