//! What all the threads of one check share, and the state of each.

use ptxkit_isa::{Construct, Keyword, Target, Version};

use super::explain::undeclared::{Undeclared, hidden_names};
use super::gate::Gates;
use crate::diagnostic::Report;

use crate::syntax::module::{Header, architecture};

use crate::syntax::{Directive, Signature, Statement, StatementKind};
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
        for function in module.definitions() {
            let reaches = |directive: &Directive| {
                matches!(directive, Directive::Target(_) | Directive::Alias(_))
            };
            if function.prototypes().is_empty() && !function.directives().iter().any(reaches) {
                continue;
            }
            far_reaching.extend(function.declarations().filter(
                |statement| match statement.kind() {
                    StatementKind::Directive(directive) => reaches(directive),
                    kind => matches!(kind, StatementKind::Function(_)),
                },
            ));
            for Signature { name, .. } in function.prototypes() {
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
            || module.has_target_option(super::module::header::INDEPENDENT);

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

    pub fn token_in(&self, span: Span, prefix: &str) -> Span {
        self.module.source().token_in(span, prefix)
    }
}

/// Checks everything but instructions. Its methods are in the modules beside this one.
pub(super) struct Checker<'a> {
    pub context: &'a Context<'a>,
    pub gates: Gates,
    pub report: Report,
    pub undeclared: Undeclared<'a>,
    last_directive: Option<&'static Keyword>,
}

impl<'a> Checker<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        Self {
            context,
            gates: Gates::new(context.header),
            report: Report::default(),
            undeclared: Undeclared::new(context),
            last_directive: None,
        }
    }

    /// Reports the fault that `check` finds, if any. Returns whether it found none.
    pub fn run(&mut self, check: impl FnOnce(&mut Self) -> Verdict) -> bool {
        check(self).map_err(|fault| self.report.push(fault)).is_ok()
    }

    /// Holds a keyword that is used at `span` against the version and target.
    pub fn require_keyword(&mut self, keyword: &Keyword, span: Span) -> Verdict {
        if keyword.gates.is_empty() && keyword.until.is_none() {
            return Ok(());
        }
        self.gates.header = self.context.header_at(span);
        self.gates.require_keyword(keyword, span).map_or(Ok(()), Err)
    }

    /// A body can have thousands of one directive in a row, so the last look-up is kept.
    pub fn require_directive(&mut self, directive: &Directive, span: Span) -> Verdict {
        let word = directive.keyword();
        if self.last_directive.is_none_or(|keyword| keyword.text != word) {
            self.last_directive = Keyword::find(word);
        }
        self.last_directive.map_or(Ok(()), |keyword| self.require_keyword(keyword, span))
    }

    pub fn require(&mut self, construct: Construct, span: Span) -> Verdict {
        self.require_keyword(construct.keyword(), span)
    }

    /// The same for a word somewhere in `span`. One that the spec does not list has no gate.
    pub fn require_word(&mut self, word: &str, span: Span) -> Verdict {
        let Some(keyword) = Keyword::find(word) else { return Ok(()) };
        self.require_keyword(keyword, span)
            .map_err(|error| Diagnostic { span: self.context.token_in(span, word), ..error })
    }
}
