//! What all the threads of one check share, and the state of each.

use std::fmt;

use ptxkit_isa::{Space, Target, Version};

use super::explain::undeclared::{Undeclared, hidden_names};
use super::gate::{Feature, Gates};
use crate::diagnostic::Report;
use crate::lex::token::{TokenKind, tokens_from};
use crate::syntax::module::{ArenaRef, Header, architecture};
use crate::syntax::store::Tag;
use crate::syntax::{Directive, Signature, Statement, StatementKind, Variable};
use crate::{Diagnostic, Module, Span};

pub(super) type Map<K, V> = foldhash::HashMap<K, V>;
pub(super) type Set<T> = foldhash::HashSet<T>;

/// The first fault of one construct. Stopping there keeps one mistake to one error.
pub(super) type Verdict = Result<(), Diagnostic>;

/// Passes if `holds`.
pub(super) fn ensure(holds: bool, fault: impl FnOnce() -> Diagnostic) -> Verdict {
    if holds { Ok(()) } else { Err(fault()) }
}

pub(super) struct Context<'a> {
    pub module: &'a Module,
    /// The header that the module is judged under, which need not be its own.
    pub header: Header,
    pub judged_version: Option<Version>,
    pub judged_target: Option<Target>,
    /// The statements in bodies that concern the whole module: `.target`, `.alias` and prototypes.
    pub far_reaching: Vec<Statement<'a>>,
    /// Each architecture that a `.target` in a body names. It holds to the end of the module.
    later_targets: Vec<(Target, Span)>,
    /// Whether samplers are declared apart from textures.
    pub has_independent_samplers: bool,
    /// Where each function that has a prototype in a body first has one.
    pub inner_prototypes: Map<&'a str, Span>,
    pub hidden_names: Set<&'a [u8]>,
    pub section_names: Map<&'a str, Span>,
    /// The size of all `.shared` variables at the top level.
    pub shared_bytes: u64,
}

impl<'a> Context<'a> {
    pub fn new(
        module: &'a Module,
        judged_version: Option<Version>,
        judged_target: Option<Target>,
    ) -> Self {
        // A version that does not exist is reported once, and nothing is held against it.
        let version =
            judged_version.map(|version| (version, Span::default())).or(module.header.version);
        let header = Header {
            version: version.filter(|(version, _)| version.is_known()),
            target: judged_target.map(|target| (target, Span::default())).or(module.header.target),
        };
        let (mut far_reaching, mut inner_prototypes) = (Vec::new(), Map::default());
        for arena in &module.bodies {
            add_far_reaching(ArenaRef { module, arena }, &mut far_reaching);
            for Signature { name, .. } in &arena.signatures {
                inner_prototypes.entry(name.as_str()).or_insert(name.span());
            }
        }
        let later_targets = far_reaching
            .iter()
            .filter_map(|statement| match statement.kind() {
                StatementKind::Directive(Directive::Target(names)) => architecture(names),
                _ => None,
            })
            .collect();
        let hidden_names = hidden_names(module);
        let has_independent_samplers = hidden_names
            .contains(super::module::header::INDEPENDENT.as_bytes())
            || module.top.directives.iter().any(|directive| {
                matches!(directive, Directive::Target(names)
                if names.iter().any(|name| name.as_str() == super::module::header::INDEPENDENT))
            });
        let shared =
            module.variables().filter(|variable| super::lint::takes_room(variable, Space::Shared));
        Self {
            module,
            header,
            judged_version,
            judged_target,
            far_reaching,
            later_targets,
            has_independent_samplers,
            inner_prototypes,
            hidden_names,
            section_names: super::module::debug::section_names(module),
            shared_bytes: shared.map(Variable::size).fold(0, u64::saturating_add),
        }
    }

    /// The version and target in force where `span` starts.
    pub fn header_at(&self, span: Span) -> Header {
        let passed = self.later_targets.partition_point(|(_, at)| at.start < span.start);
        let target = self.later_targets[..passed].last().copied().or(self.header.target);
        Header { target, ..self.header }
    }

    pub fn text(&self, span: Span) -> &'a str {
        &self.module.source.text()[span.range()]
    }

    /// The first token in `span` that starts with `prefix`, or else all of `span`.
    pub fn token_in(&self, span: Span, prefix: &str) -> Span {
        tokens_from(&self.module.source.text()[..span.end()], span.start())
            .find(|token| {
                token.kind != TokenKind::Comment && self.text(token.span).starts_with(prefix)
            })
            .map_or(span, |token| token.span)
    }
}

fn add_far_reaching<'a>(place: ArenaRef<'a>, found: &mut Vec<Statement<'a>>) {
    let reaches =
        |directive: &Directive| matches!(directive, Directive::Target(_) | Directive::Alias(_));
    let arena = place.arena;
    if arena.signatures.is_empty() && !arena.directives.iter().any(reaches) {
        return;
    }
    for statement in place.statements() {
        let stored = statement.stored();
        if stored.tag() == Tag::Function
            || (stored.tag() == Tag::Directive && reaches(&arena.directives[stored.index()]))
        {
            found.push(statement);
        }
    }
}

/// Checks everything but instructions. Its methods are in the modules beside this one.
pub(super) struct Checker<'a> {
    pub context: &'a Context<'a>,
    pub gates: Gates,
    pub report: Report,
    pub undeclared: Undeclared<'a>,
}

impl<'a> Checker<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        Self {
            context,
            gates: Gates::new(context.header),
            report: Report::default(),
            undeclared: Undeclared::new(context),
        }
    }

    /// Reports the fault that `check` finds, if any. Returns whether it found none.
    pub fn run(&mut self, check: impl FnOnce(&mut Self) -> Verdict) -> bool {
        check(self).map_err(|fault| self.report.push(fault)).is_ok()
    }

    /// Holds `feature`, which is used at `span`, against the version and target.
    pub fn require(&mut self, feature: Feature, span: Span, subject: impl fmt::Display) -> Verdict {
        self.gates.header = self.context.header_at(span);
        self.gates.require_feature(feature, span, &subject).map_or(Ok(()), Err)
    }

    /// The same for a dotted word somewhere in `span`.
    pub fn require_word(&mut self, feature: Feature, span: Span, word: &str) -> Verdict {
        self.require(feature, span, fmt::from_fn(|f| write!(f, "`{word}`")))
            .map_err(|fault| Diagnostic { span: self.context.token_in(span, word), ..fault })
    }
}
