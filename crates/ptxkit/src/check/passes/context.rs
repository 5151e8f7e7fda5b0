//! What the checks know of a module. Each analysis runs when the first check asks for it.

use std::sync::OnceLock;

use ptxkit_isa::table::{Warning, WarningKind};
use ptxkit_isa::{Target, Version};

use crate::analysis::{CallGraph, SourceMap, StaticMemory};
use crate::bind::Bound;
use crate::syntax::{Directive, Function, Instruction, Statement, StatementKind, Variable};
use crate::{CheckOptions, Code, Diagnostic, Module, Severity, Span};

pub(crate) struct ModuleContext<'a> {
    pub module: &'a Module,
    pub options: &'a CheckOptions,
    /// What the module is judged as, which need not be what its header says.
    pub version: Version,
    pub target: Option<Target>,
    /// The GPUs that it is compiled for. There is none if the target is unknown.
    pub architectures: Vec<Target>,
    /// Where each error of the front end starts, in order; `None` if there were too many to find all.
    error_offsets: Option<Vec<usize>>,
    calls: OnceLock<CallGraph<'a>>,
    source_map: OnceLock<SourceMap<'a>>,
    memory: OnceLock<StaticMemory<'a>>,
    reachable: OnceLock<foldhash::HashSet<&'a str>>,
}

impl<'a> ModuleContext<'a> {
    pub fn new(
        module: &'a Module,
        options: &'a CheckOptions,
        error_offsets: Option<Vec<usize>>,
    ) -> Self {
        let target = options.target.or(module.target());
        let mut architectures = options.architectures.clone();
        architectures.retain(|&arch| target.is_none_or(|target| target.compiles_for(arch)));
        if options.architectures.is_empty() {
            architectures.extend(target.map(Target::default_arch));
        }
        Self {
            module,
            options,
            version: options.version.or(module.version()).unwrap_or_else(Version::latest),
            target,
            architectures,
            error_offsets,
            calls: OnceLock::new(),
            source_map: OnceLock::new(),
            memory: OnceLock::new(),
            reachable: OnceLock::new(),
        }
    }

    pub fn calls(&self) -> &CallGraph<'a> {
        self.calls.get_or_init(|| CallGraph::new(self.module))
    }

    pub fn source_map(&self) -> &SourceMap<'a> {
        self.source_map.get_or_init(|| SourceMap::new(self.module))
    }

    pub fn memory(&self) -> &StaticMemory<'a> {
        self.memory.get_or_init(|| StaticMemory::new(self.calls()))
    }

    /// Whether `ptxas` generates code for it even when nothing else is linked in.
    pub fn is_reachable(&self, function: Function<'_>) -> bool {
        let names = || self.calls().reachable().map(Function::name).collect();
        function.is_kernel() || self.reachable.get_or_init(names).contains(function.name())
    }

    /// Makes a warning of an error in a function that only separate compilation generates code for.
    pub fn in_function(&self, function: Function<'_>, error: Diagnostic) -> Diagnostic {
        if self.module.is_fragment || self.is_reachable(function) {
            return error;
        }
        let note = "no kernel reaches this function, so ptxas refuses it only with `-c`";
        error.with_severity(Severity::Warning).note(note)
    }

    /// The first token in `span` that starts with `prefix`, or else all of `span`.
    pub fn token_in(&self, span: Span, prefix: &str) -> Span {
        self.module.source().token_in(span, prefix)
    }

    /// Whether the front end found no error in `span`.
    pub fn is_valid(&self, span: Span) -> bool {
        self.error_offsets.as_ref().is_some_and(|offsets| {
            let next = offsets.partition_point(|&offset| offset < span.start());
            offsets.get(next).is_none_or(|&offset| offset > span.end())
        })
    }

    /// Whether all of a whole module was read, so that what is not in the tree is not in the text.
    pub fn is_complete(&self) -> bool {
        !self.module.is_fragment && self.module.syntax_errors().is_empty()
    }

    /// The instructions of the forms that `select` accepts. It reads no body if the module has none.
    pub fn instructions(
        &self,
        select: impl Fn(&Bound) -> bool,
    ) -> impl Iterator<Item = Instruction<'a>> {
        let selected = self.module.map_bindings(|bound| bound.is_some_and(&select));
        let has_any = selected.values().any(|&is_selected| is_selected);
        let functions = self.module.definitions().take_while(move |_| has_any);
        functions.flat_map(move |function| selected.selected_in(function))
    }

    /// A warning for each instruction that the spec gives a `warn` clause of this kind.
    pub fn declared_warnings(
        &self,
        kind: WarningKind,
        code: Code,
    ) -> impl Iterator<Item = Diagnostic> {
        let message = move |bound: &Bound| {
            let applies =
                |it: &&Warning| self.target.is_some_and(|target| it.applies(self.version, target));
            Some(bound.spelling.warnings().filter(|it| it.kind == kind).find(applies)?.message)
        };
        let instructions = self.instructions(move |bound| message(bound).is_some());
        instructions.filter(|it| self.is_valid(it.span())).filter_map(move |instruction| {
            Some(Diagnostic::new(code, instruction.mnemonic_span(), message(instruction.bound()?)?))
        })
    }

    /// The directives at the top level.
    pub fn directives(&self) -> impl Iterator<Item = (Statement<'a>, &'a Directive)> + use<'a> {
        self.module.statements().filter_map(|statement| match statement.kind() {
            StatementKind::Directive(directive) => Some((statement, directive)),
            _ => None,
        })
    }

    /// The variables at the top level, then those that bodies declare, without parameters.
    pub fn variables(&self) -> impl Iterator<Item = &'a Variable> + Clone + use<'a> {
        self.module.variables().chain(self.module.definitions().flat_map(Function::variables))
    }

    pub fn text(&self, span: Span) -> &'a str {
        &self.module.source().text()[span.range()]
    }
}
