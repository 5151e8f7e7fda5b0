//! An item as a list of lines, each split into its shape and the local names that fill it.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use foldhash::HashMap;

use crate::syntax::{
    Address, Datum, Directive, Element, Function, Instruction, Name, NameRef, Operand, OperandKind,
    Signature, StatementKind, Symbol, SymbolKind, Variable,
};
use crate::transform::items::{Declaration, Item, is_item};
use crate::{Module, Span, modifier::Space};

/// An initialiser with more values than this is compared in rows.
const ROW_LENGTH: usize = 16;
/// One statement can declare any number of variables, and the later ones are shown without the rest.
const MAX_BYTES_BEFORE_NAME: usize = 200;

#[derive(Default)]
pub(super) struct Listing {
    pub lines: Vec<Line>,
    locals: Vec<u32>,
    /// How many different registers, labels, parameters and local variables there are.
    pub local_count: usize,
}

pub(super) struct Line {
    /// Equal for lines that differ at most in their local names.
    pub shape: u32,
    pub span: Span,
    locals: Range<usize>,
}

/// What stands for each name of a literal, whose number a compiler changes at will.
pub(super) type Literals<'a> = HashMap<&'a str, usize>;

/// Numbers the shapes of all listings that are compared.
#[derive(Default)]
pub(super) struct Shapes(HashMap<Vec<u8>, u32>);

/// Keeps all that is hashed, so that no two shapes can collide.
#[derive(Default)]
struct Shape(Vec<u8>);

impl Hasher for Shape {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        self.0.len() as u64
    }
}

struct Builder<'s, 'a> {
    text: &'a str,
    shapes: &'s mut Shapes,
    literals: &'s Literals<'s>,
    shape: Shape,
    listing: Listing,
    /// Local names are numbered in the order of their first mention.
    numbers: HashMap<(Symbol<'a>, Option<u32>), u32>,
}

impl Listing {
    pub fn locals(&self, line: usize) -> &[u32] {
        &self.locals[self.lines[line].locals.clone()]
    }

    pub fn of_header(module: &Module, shapes: &mut Shapes) -> Self {
        let literals = Literals::default();
        let mut builder = Builder::new(module, &literals, shapes);
        for statement in module.statements() {
            match statement.kind() {
                // It is the default.
                StatementKind::Directive(Directive::AddressSize(32)) => continue,
                StatementKind::Directive(Directive::Target(names)) => {
                    let names = names.iter().filter(|&name| name != "debug");
                    names.for_each(|name| builder.add(name));
                }
                StatementKind::Directive(
                    Directive::Version(_) | Directive::AddressSize(_) | Directive::Pragma(_),
                )
                | StatementKind::Invalid(_) => builder.add(statement.to_string()),
                _ => continue,
            }
            builder.end_line(statement.span());
        }
        builder.listing
    }

    pub fn of_item(item: &Item<'_>, literals: &Literals<'_>, shapes: &mut Shapes) -> Self {
        let mut builder = Builder::new(item.main.module(), literals, shapes);
        builder.add_item(item.name);
        builder.add((item.linkage, item.is_defined()));
        match item.main {
            Declaration::Variable(_, variable) => {
                builder.variable(variable, item.main.uses().into_iter())
            }
            Declaration::Function(function) => builder.function(function),
        }
        if let Some(alias) = item.alias {
            builder.add(alias.to_string());
            builder.end_line(alias.span());
        }
        Self { local_count: builder.numbers.len(), ..builder.listing }
    }
}

impl<'s, 'a> Builder<'s, 'a> {
    fn new(module: &'a Module, literals: &'s Literals<'s>, shapes: &'s mut Shapes) -> Self {
        let (shape, listing, numbers) = Default::default();
        Self { text: module.source().text(), shapes, literals, shape, listing, numbers }
    }

    fn add(&mut self, part: impl Hash) {
        part.hash(&mut self.shape);
    }

    fn add_item(&mut self, name: &str) {
        self.add(self.literals.get(name).ok_or(name));
    }

    fn add_local(&mut self, symbol: Symbol<'a>, index: Option<u32>) {
        let next = self.numbers.len() as u32;
        self.listing.locals.push(*self.numbers.entry((symbol, index)).or_insert(next));
        self.add("");
    }

    fn end_line(&mut self, span: Span) {
        let (shapes, bytes) = (&mut self.shapes.0, &mut self.shape.0);
        let next = shapes.len() as u32;
        let shape = shapes.get(bytes).copied().unwrap_or(next);
        if shape == next {
            shapes.insert(bytes.clone(), next);
        }
        bytes.clear();
        let start = self.listing.lines.last().map_or(0, |line| line.locals.end);
        self.listing.lines.push(Line { shape, span, locals: start..self.listing.locals.len() });
    }

    fn function(&mut self, function: Function<'a>) {
        let signature = function.signature();
        let declared: HashMap<_, _> = function.symbols().map(|it| (it.span(), it)).collect();
        let declare = |builder: &mut Self, name: Span| {
            declared.get(&name).into_iter().for_each(|&symbol| builder.add_local(symbol, None));
        };
        self.add((signature.is_kernel, format!("{:?}", signature.attributes)));
        for result in &signature.results {
            declare(self, result.name.span());
            self.add(unnamed(result));
        }
        // After a syntax error, it may have no name.
        let start = function.span().start();
        self.end_line(Span::new(start, signature.name.span().end().max(start)));
        for param in &signature.params {
            declare(self, param.name.span());
            self.variable(param, std::iter::empty());
        }
        for property in &signature.properties {
            self.add(property.to_string());
            self.end_line(property.span());
        }
        let (targets, has_label_ranges) = jump_targets(function);
        for statement in function.statements() {
            match statement.kind() {
                StatementKind::Instruction(instruction) => self.instruction(instruction),
                // A range such as `L<4>` finds its labels by their names, so there the names count.
                StatementKind::Label(name)
                    if has_label_ranges || targets.contains_key(&statement.index()) =>
                {
                    self.add((':', has_label_ranges.then_some(name)));
                    targets
                        .get(&statement.index())
                        .into_iter()
                        .for_each(|&it| self.add_local(it, None));
                }
                StatementKind::Variables(variables) => {
                    let mut names = statement.names();
                    for variable in variables.iter().filter(|it| it.space != Space::Reg) {
                        declare(self, variable.name.span());
                        self.variable(variable, names.by_ref());
                    }
                    continue;
                }
                StatementKind::Label(_)
                | StatementKind::Directive(
                    Directive::Loc(_)
                    | Directive::File(_)
                    | Directive::Section(_)
                    | Directive::Dwarf(_),
                ) => continue,
                StatementKind::Directive(Directive::BranchTargets(list)) => {
                    declare(self, list.label.span());
                    let ranges =
                        list.targets.iter().map(|it| it.count.map(|count| (&it.label, count)));
                    self.add(Vec::from_iter(ranges));
                }
                StatementKind::Directive(Directive::CallTargets(list)) => {
                    declare(self, list.label.span())
                }
                StatementKind::Directive(Directive::CallPrototype(prototype)) => {
                    declare(self, prototype.name.span());
                    self.prototype(prototype);
                }
                _ => self.add(statement.to_string()),
            }
            statement.names().for_each(|name| self.name(name));
            self.end_line(statement.span());
        }
    }

    fn prototype(&mut self, signature: &Signature) {
        for variables in [&signature.results, &signature.params] {
            self.add(Vec::from_iter(variables.iter().map(unnamed)));
        }
        signature.properties.iter().for_each(|property| self.add(property.to_string()));
    }

    /// `names` start with those in its initialiser.
    fn variable(&mut self, variable: &Variable, mut names: impl Iterator<Item = NameRef<'a>>) {
        self.add((unnamed(variable), variable.size()));
        let name = variable.name.span();
        let is_far = name.start() > variable.span().start() + MAX_BYTES_BEFORE_NAME;
        let head = if is_far { name } else { variable.span() };
        let Some(data) = &variable.initializer else {
            return self.end_line(head);
        };
        let mut values = data.iter().peekable();
        let is_long = data.iter().nth(ROW_LENGTH).is_some();
        if is_long {
            self.end_line(Span::new(head.start(), data.span().start()));
        }
        let mut spans = data.item_spans(self.text);
        while values.peek().is_some() {
            for value in values.by_ref().take(ROW_LENGTH) {
                match value {
                    Datum::Constant(constant) => self.add((constant.literal() as u8, constant)),
                    Datum::Address(address) if let Some(name) = names.next() => {
                        self.add((
                            b'a',
                            address.generic,
                            address.offset.unwrap_or(0),
                            address.mask,
                        ));
                        self.name(name);
                    }
                    other => self.add((u8::MAX, other.to_string())),
                }
            }
            let row = spans.by_ref().take(ROW_LENGTH).reduce(Span::to).filter(|_| is_long);
            self.end_line(row.unwrap_or(head.to(data.span())));
        }
    }

    fn instruction(&mut self, instruction: Instruction<'a>) {
        self.add(instruction.bound().map_or(instruction.mnemonic(), |bound| bound.text()));
        self.add(instruction.guard().is_some());
        instruction.guard().into_iter().for_each(|guard| self.operand(guard));
        for (link, operand) in instruction.links().zip(instruction.operands()) {
            self.add(link as u8);
            self.operand(operand);
        }
        self.add(u8::MAX);
    }

    /// All of an operand but its names.
    fn operand(&mut self, operand: Operand<'a>) {
        match operand.kind() {
            OperandKind::Name(Name { selector, offset, inverted, negated, .. }) => {
                self.add((b'n', selector, offset.unwrap_or(0), inverted, negated));
            }
            OperandKind::Address(Address { base, offset, selector }) => {
                self.add((b'[', base.is_some(), offset, selector));
            }
            OperandKind::Element(Element { index, offset, .. }) => {
                self.add((b'e', index.is_some(), offset));
            }
            OperandKind::Constant(constant) => self.add((b'c', constant.literal() as u8, constant)),
            OperandKind::Sink => self.add(b'_'),
            OperandKind::Vector(members) => self.group(b'{', members),
            OperandKind::List(members) => self.group(b'(', members),
        }
    }

    fn group(&mut self, bracket: u8, members: impl Iterator<Item = Operand<'a>>) {
        self.add(bracket);
        members.for_each(|member| self.operand(member));
        self.add(b')');
    }

    fn name(&mut self, name: NameRef<'a>) {
        let Some(symbol) = name.symbol().filter(|&symbol| !is_item(symbol)) else {
            return self.add_item(name.as_str());
        };
        match (symbol.kind(), name.register()) {
            // Registers are declared in bulk, so their types are part of each line that names them.
            (SymbolKind::Variable(variable), Some(register)) => {
                self.add_local(symbol, register.index());
                self.add((variable.ty, variable.vec));
            }
            _ => {
                self.add_local(symbol, None);
                self.add(name.as_str().get(symbol.name().len()..));
            }
        }
    }
}

/// The declaration without its name and initialiser.
fn unnamed(variable: &Variable) -> String {
    Variable { name: "".into(), initializer: None, ..variable.clone() }.to_string()
}

/// The labels that code names, by the index of their statement, and whether a range names some more.
fn jump_targets(function: Function<'_>) -> (HashMap<usize, Symbol<'_>>, bool) {
    let labels = function.named_symbols().filter_map(|symbol| match symbol.kind() {
        SymbolKind::Label(statement) => Some((statement.index(), symbol)),
        _ => None,
    });
    let has_range = |directive: &Directive| matches!(directive, Directive::BranchTargets(it) if it.targets.iter().any(|it| it.count.is_some()));
    (labels.collect(), function.directives().iter().any(has_range))
}
