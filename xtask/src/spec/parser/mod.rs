//! Parses the top level of a file, and recovers from a mistake at the next `;`.

mod clause;
mod condition;
mod operand;
mod platform;
mod syntax_line;
mod table;
mod words;

use std::sync::Arc;

use super::ast::{Body, Clause, Enum, Family, Form, Like, Named, Spec, SpecialRegister, Type};
use super::lexer::{Lexer, Parsed};
use super::mistake::{Mistakes, Place};
pub use syntax_line::syntax_line;

pub fn parse_file(path: &str, text: &str, spec: &mut Spec, mistakes: &mut Mistakes) {
    let first_family = spec.families.len();
    let mut parser =
        Parser { lexer: Lexer::new(text), file: path.into(), spec, mistakes, first_family };
    while !parser.lexer.peek().is_empty() {
        if let Err(message) = parser.item() {
            parser.recover(message);
        }
    }
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    file: Arc<str>,
    spec: &'a mut Spec,
    mistakes: &'a mut Mistakes,
    /// Where this file's families start in `spec`.
    first_family: usize,
}

/// What precedes a declaration's name.
#[derive(Clone)]
struct Heading {
    place: Place,
    doc: String,
}

impl Heading {
    fn named<T>(self, name: String, value: T) -> Named<T> {
        Named { place: self.place, doc: self.doc, name, value }
    }
}

impl Parser<'_> {
    fn place(&self) -> Place {
        Place { file: self.file.clone(), line: self.lexer.line() }
    }

    fn heading(&mut self) -> Heading {
        let doc = self.lexer.doc();
        Heading { place: self.place(), doc }
    }

    fn family(&mut self) -> Option<&mut Family> {
        self.spec.families[self.first_family..].last_mut().map(|family| &mut family.value)
    }

    fn report(&mut self, message: String) {
        self.mistakes.add(&self.place(), message);
        if let Some(family) = self.family() {
            family.broken = true;
        }
    }

    fn recover(&mut self, message: String) {
        self.report(message);
        self.lexer.skip_to_semicolon();
        self.lexer.eat(";");
    }

    fn item(&mut self) -> Parsed<()> {
        let heading = self.heading();
        let start = self.lexer;
        let (lexer, spec) = (&mut self.lexer, &mut *self.spec);
        match lexer.name().unwrap_or_default().as_str() {
            "versions" => {
                spec.versions.extend(lexer.separated(",", platform::version_range)?.concat());
            }
            "cuda" => spec.cuda_releases.extend(platform::cuda_releases(lexer)?),
            "parameter_space" => {
                let size = lexer.integer()?.to_string();
                spec.parameter_spaces.push(heading.named(size, words::gates(lexer)?));
            }
            "target" => spec.targets.push(heading.named(lexer.name()?, platform::target(lexer)?)),
            kind @ ("directive" | "space" | "linkage" | "attribute" | "declared" | "option"
            | "pragma" | "construct" | "topic") => {
                let (name, keyword) = platform::keyword(lexer, kind)?;
                spec.keywords.push(heading.named(name, keyword));
            }
            "type" => spec.types.push(heading.named(lexer.word()?, data_type(lexer)?)),
            "operation" => {
                let name = lexer.name()?;
                let uniform = lexer.eat("uniform").then(|| lexer.name()).transpose()?;
                spec.operations.push(heading.named(name, uniform));
            }
            "sreg" => spec.special_registers.extend(special_registers(lexer, heading)?),
            "set" => spec.sets.push(heading.named(assigned(lexer)?, words::list(lexer)?)),
            "feature" => spec.features.push(heading.named(assigned(lexer)?, words::gates(lexer)?)),
            "selector" if start.at_line_start() => {
                let (name, patterns) = words::selector(lexer)?;
                spec.selectors.push(heading.named(name, patterns));
            }
            "family" => {
                spec.families.push(heading.named(lexer.name()?, Family::default()));
                let like = lexer.eat("like").then(|| like(lexer)).transpose()?;
                self.family().expect("one was just added").like = like;
            }
            "form" => self.form(heading.place)?,
            "enum" => return self.enumeration(heading, false),
            "ordered" => {
                return lexer.expect("enum").and_then(|()| self.enumeration(heading, true));
            }
            "group" => return self.group(heading),
            _ => {
                self.lexer = start;
                return self.family_clause(heading);
            }
        }
        self.lexer.expect(";")
    }

    fn enumeration(&mut self, heading: Heading, ordered: bool) -> Parsed<()> {
        let name = self.lexer.name()?;
        let members = words::list(&mut self.lexer)?;
        self.spec.enums.push(heading.named(name, Enum { ordered, members }));
        self.lexer.eat(";");
        Ok(())
    }

    fn group(&mut self, heading: Heading) -> Parsed<()> {
        let name = self.lexer.name()?;
        self.lexer.expect("{")?;
        let mut clauses = Vec::new();
        while !self.lexer.at("}") && !self.lexer.peek().is_empty() {
            let heading = self.heading();
            match self.clause(heading) {
                Ok(clause) => clauses.push(clause),
                Err(message) => self.recover(message),
            }
        }
        self.spec.groups.push(heading.named(name, clauses));
        self.lexer.expect("}")?;
        self.lexer.eat(";");
        Ok(())
    }

    fn form(&mut self, place: Place) -> Parsed<()> {
        let start = self.lexer;
        self.lexer.skip_to_semicolon();
        let form = Form { place, line: self.lexer.since(start), clauses: Vec::new() };
        self.family().ok_or("a form must follow a `family`")?.forms.push(form);
        Ok(())
    }

    fn family_clause(&mut self, heading: Heading) -> Parsed<()> {
        let clause = self.clause(heading)?;
        match self.family() {
            Some(Family { forms, clauses, .. }) => {
                forms.last_mut().map_or(clauses, |form| &mut form.clauses).push(clause);
            }
            None => self.mistakes.add(&clause.place, "this clause must follow a `family`"),
        }
        Ok(())
    }

    fn clause(&mut self, Heading { place, doc }: Heading) -> Parsed<Clause> {
        if self.lexer.at("|") {
            return Ok(Clause { place, doc, body: Body::Table(self.table()) });
        }
        let body = clause::body(&mut self.lexer)?;
        self.lexer.expect(";")?;
        Ok(Clause { place, doc, body })
    }
}

/// `name =`
fn assigned(lexer: &mut Lexer) -> Parsed<String> {
    let name = lexer.name()?;
    lexer.expect("=")?;
    Ok(name)
}

fn data_type(lexer: &mut Lexer) -> Parsed<Type> {
    lexer.expect("=")?;
    let (bits, kind, mut holds, mut format) = (lexer.integer()?, lexer.name()?, None, None);
    if lexer.eat("holds") {
        holds = Some((lexer.integer()?, lexer.word()?));
    }
    if lexer.eat("exponent") {
        format = Some((lexer.integer()?, lexer.expect("mantissa").and_then(|()| lexer.integer())?));
    }
    Ok(Type { bits, kind, holds, format })
}

fn special_registers(lexer: &mut Lexer, heading: Heading) -> Parsed<Vec<Named<SpecialRegister>>> {
    let pattern = lexer.pattern('%')?;
    let names = words::expand_run(&pattern)?;
    lexer.expect(":")?;
    let ty = lexer.word()?;
    let lanes = if lexer.eat("[4]") { 4 } else { 1 };
    let mut also = Vec::new();
    while lexer.eat("also") || !also.is_empty() && (lexer.eat(",") || lexer.at(".")) {
        also.push(lexer.word()?);
    }
    lexer.expect("uniform")?;
    let (uniform, is_volatile) = (lexer.name()?, lexer.eat("volatile"));
    let register = SpecialRegister {
        ty,
        lanes,
        also,
        uniform,
        is_volatile,
        numbered: None,
        gates: words::optional_gates(lexer)?,
    };
    let around = pattern.split_once('[').zip(pattern.rsplit_once(']'));
    let named = |name: String| {
        let numbered = around.map(|((before, _), (_, after))| {
            (format!("{before}{after}"), name[before.len()..name.len() - after.len()].to_owned())
        });
        heading.clone().named(format!("%{name}"), SpecialRegister { numbered, ..register.clone() })
    };
    Ok(names.into_iter().map(named).collect())
}

fn like(lexer: &mut Lexer) -> Parsed<Like> {
    let family = lexer.name()?;
    lexer.expect("with")?;
    let replacements = lexer.separated(",", |lexer| {
        let from = leading_words(lexer)?;
        lexer.expect("->")?;
        Ok((from, leading_words(lexer)?))
    })?;
    Ok(Like { family, replacements })
}

fn leading_words(lexer: &mut Lexer) -> Parsed<String> {
    let start = *lexer;
    lexer.name()?;
    while ["~", "{", "}"].iter().any(|mark| lexer.eat(mark)) || lexer.word().is_ok() {}
    Ok(lexer.since(start))
}
