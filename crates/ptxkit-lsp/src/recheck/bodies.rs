//! Where the bodies of a module stand, and which of them can change the diagnostics of which.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use ptxkit::analysis::CallGraph;
use ptxkit::isa::Effect;
use ptxkit::modifier::Space;
use ptxkit::syntax::{Directive, Function, NameRef, Statement, StatementKind, SymbolKind};
use ptxkit::{AllowComments, Diagnostic, Group, Module, Span};

/// A body is known by its index among the module's definitions.
#[derive(Clone)]
pub struct Bodies {
    all: Vec<Body>,
    callers: Rc<[Vec<usize>]>,
    callees: Rc<[Vec<usize>]>,
}

#[derive(Clone)]
struct Body {
    /// With its signature.
    function: Range<usize>,
    /// The lines between those of its braces. `None` if a brace shares its line with a statement.
    lines: Option<Range<usize>>,
    /// Whether it [reaches out](reaches_out).
    is_always_kept: bool,
    /// Whether a call through a register may lead to it or from it.
    is_linked_by_pointer: bool,
    /// Whether it is a kernel that can be taken out whole, since no call, pointer or comment leads to it.
    is_detached: bool,
}

impl Bodies {
    /// `None` if two have the same name.
    pub fn new(module: &Module) -> Option<Self> {
        let (calls, functions) = (CallGraph::new(module), Vec::from_iter(module.definitions()));
        let indices: HashMap<&str, usize> = functions.iter().map(|it| it.name()).zip(0..).collect();
        if indices.len() < functions.len() {
            return None;
        }
        let uses_pointer =
            |&it: &Function<'_>| calls.has_unknown_callees(it) || calls.is_address_taken(it);
        let has_pointers = functions.iter().any(uses_pointer);
        let body = |(index, &function): (usize, &Function<'_>)| Body {
            function: function.span().range(),
            lines: inner_lines(function),
            is_always_kept: reaches_out(function),
            is_detached: function.is_kernel()
                && !calls.is_address_taken(function)
                && calls.callers(function).next().is_none()
                && stands_alone(
                    function,
                    index.checked_sub(1).map_or(0, |it| functions[it].span().end()),
                ),
            is_linked_by_pointer: has_pointers
                && (!function.is_kernel()
                    || uses_pointer(&function)
                    || function.statements().any(links)),
        };
        let index = |function: Function<'_>| indices.get(function.name()).copied();
        Some(Self {
            all: functions.iter().enumerate().map(body).collect(),
            callers: functions
                .iter()
                .map(|&it| calls.callers(it).filter_map(index).collect())
                .collect(),
            callees: functions
                .iter()
                .map(|&it| calls.callees(it).filter_map(index).collect())
                .collect(),
        })
    }

    pub fn function(&self, body: usize) -> Range<usize> {
        self.all[body].function.clone()
    }

    pub fn lines(&self, body: usize) -> Option<Range<usize>> {
        self.all[body].lines.clone()
    }

    pub fn is_detached(&self, body: usize) -> bool {
        self.all[body].is_detached
    }

    /// The one whose inner lines hold or end at `offset`.
    pub fn at(&self, offset: usize) -> Option<usize> {
        let body = self.last_from(offset)?;
        self.lines(body).filter(|lines| (lines.start..=lines.end).contains(&offset)).map(|_| body)
    }

    fn last_from(&self, offset: usize) -> Option<usize> {
        self.all.partition_point(|body| body.function.start <= offset).checked_sub(1)
    }

    fn owner(&self, span: Span) -> Option<usize> {
        let start = span.start();
        self.last_from(start).filter(|&body| start <= self.all[body].function.end)
    }

    /// The diagnostics of one function, and the others.
    pub fn split(&self, body: usize, all: &[Diagnostic]) -> (Vec<Diagnostic>, Vec<Diagnostic>) {
        all.iter().cloned().partition(|diagnostic| self.owner(diagnostic.span) == Some(body))
    }

    /// Gives the inner lines of a body another length.
    pub fn resize(&mut self, body: usize, length: usize) {
        let Some(old) = self.lines(body) else { return };
        for (index, it) in self.all.iter_mut().enumerate().skip(body) {
            for range in it.lines.iter_mut().chain([&mut it.function]) {
                range.end = range.end + length - old.len();
                if index > body {
                    range.start = range.start + length - old.len();
                }
            }
        }
    }

    pub fn set_always_kept(&mut self, body: usize, is_always_kept: bool) {
        self.all[body].is_always_kept = is_always_kept;
    }

    /// For each body, whether it and `edited` can change each other's diagnostics.
    pub fn bearing_on(&self, edited: usize, diagnostics: &[Diagnostic]) -> Vec<bool> {
        let is_linked = self.all[edited].is_linked_by_pointer;
        let mut kept: Vec<bool> =
            self.all.iter().map(|it| is_linked && it.is_linked_by_pointer).collect();
        kept[edited] = true;
        // A kernel is judged with all that it calls.
        spread(&mut kept, &self.callers);
        spread(&mut kept, &self.callees);
        for (kept, body) in kept.iter_mut().zip(&self.all) {
            *kept |= body.is_always_kept;
        }
        for diagnostic in diagnostics.iter().filter(|it| !is_local(it)) {
            let spans = diagnostic.labels.iter().map(|label| label.span).chain([diagnostic.span]);
            spans.filter_map(|span| self.owner(span)).for_each(|body| kept[body] = true);
        }
        kept
    }
}

/// Whether it follows from its function and the callees alone. Any other may be reported once for a whole
/// module, or only if that has no syntax error.
pub fn is_local(diagnostic: &Diagnostic) -> bool {
    matches!(diagnostic.code.group(), Some(Group::Bug | Group::Suspicious | Group::Performance))
}

/// Marks all that the marked ones lead to.
fn spread(marked: &mut [bool], edges: &[Vec<usize>]) {
    let mut pending: Vec<usize> = (0..marked.len()).filter(|&index| marked[index]).collect();
    while let Some(index) = pending.pop() {
        pending.extend(
            edges[index].iter().filter(|&&next| !std::mem::replace(&mut marked[next], true)),
        );
    }
}

/// Whether it shares no line with other text, and no comment to ptxkit stands between `from` and it.
fn stands_alone(function: Function<'_>, from: usize) -> bool {
    let (text, span) = (function.module().source().text(), function.span());
    let (before, after) = (&text[from..span.start()], &text[span.end()..]);
    before.trim_end_matches([' ', '\t']).ends_with('\n')
        && after.trim_start_matches([' ', '\t', '\r']).starts_with('\n')
        && marked_lines(before).next().is_none()
}

fn inner_lines(function: Function<'_>) -> Option<Range<usize>> {
    let body = function.body_span()?;
    let text = function.module().source().text()[body.range()].strip_prefix('{')?;
    let (first, last) = (text.split_once('\n')?.0, text.rsplit_once('\n')?.1);
    let is_bare = first.trim().is_empty() || first.trim_start().starts_with("//");
    (is_bare && last.trim_start() == "}")
        .then(|| body.start() + first.len() + 2..body.end() - last.len())
}

/// The lines with a comment to ptxkit or with a NUL, which may both concern the whole file.
pub fn marked_lines(text: &str) -> impl Iterator<Item = &str> {
    let is_marked = |text: &str| text.contains(AllowComments::MARKER) || text.contains('\0');
    let text = if is_marked(text) { text } else { "" };
    text.lines().filter(move |line| is_marked(line))
}

/// Whether a body can bear on those that it neither calls nor is called by.
pub fn reaches_out(function: Function<'_>) -> bool {
    // Text that was misread may have declared any name in it, for the whole module.
    let reaches = |statement: Statement<'_>| match statement.kind() {
        StatementKind::Instruction(it) => {
            it.form().is_none() || statement.names().any(is_undeclared)
        }
        StatementKind::Directive(Directive::Target(_) | Directive::Alias(_)) => true,
        StatementKind::Invalid(_) | StatementKind::Function(_) => true,
        _ => statement.names().any(is_undeclared),
    };
    let text = &function.module().source().text()[function.span().range()];
    marked_lines(text).next().is_some()
        || function.variables().any(|variable| variable.space == Space::Const)
        || function.statements().any(reaches)
}

pub fn is_undeclared(name: NameRef<'_>) -> bool {
    name.symbol().is_none() && name.special_register().is_none()
}

fn names_function(statement: Statement<'_>) -> bool {
    let mut symbols = statement.names().filter_map(NameRef::symbol);
    symbols.any(|symbol| matches!(symbol.kind(), SymbolKind::Function(_)))
}

fn calls(statement: Statement<'_>) -> bool {
    statement.instruction().is_some_and(|it| it.effects().contains(&Effect::Call))
}

/// Whether it can add to the call graph.
fn links(statement: Statement<'_>) -> bool {
    calls(statement) || names_function(statement)
}

/// A statement that other bodies may depend on: its text, whether it has a form, and whether it names a function.
pub type Tie = (String, bool, bool);

/// As long as these stay, so does all that [`Bodies`] knows of calls.
pub fn ties(function: Function<'_>) -> Vec<Tie> {
    let text = function.module().source().text();
    let is_tie = |statement: &Statement<'_>| match statement.kind() {
        StatementKind::Directive(Directive::Pragma(_)) => false,
        StatementKind::Directive(_) | StatementKind::Function(_) => true,
        _ => links(*statement),
    };
    let tie = |it: Statement<'_>| {
        (
            text[it.span().range()].to_owned(),
            it.instruction().is_some_and(|it| it.form().is_some()),
            names_function(it),
        )
    };
    function.statements().filter(is_tie).map(tie).collect()
}
