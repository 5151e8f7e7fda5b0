//! What the statements of a file share: names, braces and the carry flag. nvcc pastes them all into one function.

use foldhash::HashSet;
use ptxkit::syntax::{NameRef, SymbolKind};
use ptxkit::{Code, Diagnostic, Span};
use ptxkit_isa::Opcode;
use ptxkit_isa::table::Kind;

use crate::kernel::{Body, Template};
use crate::lint::carry::{self, Carry};
use crate::lint::unscoped_name;
use crate::pasted::Pasted;

/// What one statement needs from others, and leaves for them.
#[derive(Debug, Default, Clone)]
pub(crate) struct Interface {
    /// Whether it could not be read in full, so that it may declare, open or close anything.
    is_unknown: bool,
    /// The names that later statements can see, each with the warning that it draws outside all braces.
    declared: Vec<(String, Option<Diagnostic>)>,
    undeclared: Vec<Undeclared>,
    /// The errors for its first stray `}` and its first stray `{`, and how many it has of each.
    closed: Option<(Diagnostic, usize)>,
    opened: Option<(Diagnostic, usize)>,
    pub carry: Carry,
}

#[derive(Debug, Clone)]
struct Undeclared {
    name: String,
    error: Diagnostic,
    /// Whether a `__device__` variable or function could stand in its place.
    may_be_global: bool,
    /// Whether the statement declares something like it, or a special register is.
    is_near_miss: bool,
}

/// The members of `r<4>` share a stem.
fn stem(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit())
}

impl Interface {
    pub fn unknown() -> Self {
        Self { is_unknown: true, ..Self::default() }
    }

    pub fn of(template: &Template<'_>, body: &Body, pasted: &Pasted, found: &[Diagnostic]) -> Self {
        let is_balanced = body.opened.is_empty() && body.closed.is_empty();
        let symbols = pasted.module.kernels().flat_map(|kernel| kernel.symbols());
        let visible = symbols
            .filter(|it| it.span().start() >= pasted.start && (it.scope() == 0 || !is_balanced));
        let declared = visible.map(|symbol| {
            let is_exposed =
                symbol.scope() == 0 && !matches!(symbol.kind(), SymbolKind::Function(_));
            let warning = is_exposed.then(|| {
                unscoped_name::warning(template, symbol, pasted.places.origin(symbol.span()))
            });
            (symbol.name().to_owned(), warning.flatten())
        });
        let undeclared =
            found.iter().filter(|found| found.code == Code::UndeclaredName).map(|error| {
                let name = &pasted.places.text[error.span.range()];
                let statement = pasted.module.statement_from(error.span.start());
                let used =
                    statement.and_then(|it| it.names().find(|name| name.span() == error.span));
                Undeclared {
                    name: name.to_owned(),
                    may_be_global: !name.starts_with('%') && used.is_none_or(may_be_global),
                    is_near_miss: !error.suggestions.is_empty() || !error.labels.is_empty(),
                    error: pasted.to_statement(error.clone(), template),
                }
            });
        let stray = |braces: &[Span], message: &str| {
            Some((Diagnostic::new(Code::UnexpectedToken, *braces.first()?, message), braces.len()))
        };
        Self {
            is_unknown: false,
            declared: declared.collect(),
            undeclared: undeclared.collect(),
            closed: stray(
                &body.closed,
                "no statement of this file opens the scope that this `}` closes",
            ),
            opened: stray(&body.opened, "no statement of this file closes this `{`"),
            carry: Carry::default(),
        }
    }

    /// Whether its neighbours need not know of it.
    pub fn is_empty(&self) -> bool {
        !self.is_unknown
            && self.declared.is_empty()
            && self.undeclared.is_empty()
            && self.opened.is_none()
            && self.closed.is_none()
            && self.carry.takes.is_none()
            && self.carry.leaves.is_none()
    }

    pub fn map(&self, carry: impl Fn(Diagnostic) -> Diagnostic) -> Self {
        let mut mapped = self.clone();
        let warnings = mapped.declared.iter_mut().filter_map(|(_, warning)| warning.as_mut());
        let errors = mapped.undeclared.iter_mut().map(|it| &mut it.error);
        let strays = mapped.closed.iter_mut().chain(&mut mapped.opened).map(|(error, _)| error);
        let carries = mapped.carry.takes.iter_mut().chain(&mut mapped.carry.leaves).flatten();
        warnings
            .chain(errors)
            .chain(strays)
            .chain(carries)
            .for_each(|found| *found = carry(found.clone()));
        mapped
    }
}

fn may_be_global(name: NameRef<'_>) -> bool {
    let Some(instruction) = name.statement().instruction() else { return true };
    let holder = instruction
        .named_operands()
        .find(|it| it.operand.span().range().contains(&name.span().start()));
    let Some((holder, opcode)) = holder.zip(Opcode::find(instruction.mnemonic())) else {
        return instruction.form().is_none();
    };
    let words = opcode.words_after(instruction.mnemonic()).unwrap_or_default();
    opcode.spellings(&words).any(|spelling| {
        let mut choices =
            spelling.operands().filter(|it| it.name == holder.name).flat_map(|it| it.choices);
        choices.any(|it| {
            matches!(
                it.kind,
                Kind::Address(..)
                    | Kind::Symbol(_)
                    | Kind::Function
                    | Kind::Opaque(_)
                    | Kind::Callees
            )
        })
    })
}

/// A statement that has something to do with others.
pub(crate) struct Neighbour {
    pub span: Span,
    pub interface: Interface,
    pub is_in_kernel: bool,
}

/// The findings that hang on all the statements of a file, each with its statement. `has_word` says
/// whether the file has a word anywhere but in one statement.
pub(crate) fn resolve(
    all: &[Neighbour],
    has_word: impl Fn(&str, Span) -> bool,
) -> Vec<(Span, Diagnostic)> {
    let interfaces = || all.iter().map(|neighbour| &neighbour.interface);
    let declared: HashSet<&str> =
        interfaces().flat_map(|it| &it.declared).map(|(name, _)| stem(name)).collect();
    let borrowed: HashSet<&str> =
        interfaces().flat_map(|it| &it.undeclared).map(|it| stem(&it.name)).collect();
    let has_unknown = interfaces().any(|it| it.is_unknown);
    let (has_opened, has_closed) =
        (interfaces().any(|it| it.opened.is_some()), interfaces().any(|it| it.closed.is_some()));
    let (mut found, mut depth) = (Vec::new(), 0_usize);
    for Neighbour { span, interface, is_in_kernel } in all {
        let is_certain = |it: &&Undeclared| match it.may_be_global {
            _ if declared.contains(stem(&it.name)) => false,
            true => it.is_near_miss && !has_word(&it.name, *span),
            false => it.is_near_miss || !has_unknown || !has_word(&it.name, *span),
        };
        let undeclared = interface.undeclared.iter().filter(is_certain).map(|it| &it.error);
        // Nothing inlines a kernel, so its statements can share a register.
        let exposed = interface
            .declared
            .iter()
            .filter(|(name, _)| depth == 0 && !(*is_in_kernel && borrowed.contains(stem(name))));
        let closed = interface.closed.iter().filter(|_| !has_opened);
        let strays =
            closed.chain(interface.opened.iter().filter(|_| !has_closed)).filter(|_| !has_unknown);
        let own = undeclared
            .chain(exposed.filter_map(|(_, warning)| warning.as_ref()).take(1))
            .chain(strays.map(|(error, _)| error));
        found.extend(own.map(|diagnostic| (*span, diagnostic.clone())));
        let count =
            |strays: &Option<(Diagnostic, usize)>| strays.as_ref().map_or(0, |&(_, count)| count);
        depth = depth.saturating_sub(count(&interface.closed)) + count(&interface.opened);
    }
    let carries = carry::resolve(interfaces().map(|it| &it.carry));
    found.extend(carries.into_iter().map(|(index, warning)| (all[index].span, warning.clone())));
    found
}
