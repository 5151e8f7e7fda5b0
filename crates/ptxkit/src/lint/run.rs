//! The whole check: the front end, then the lints.

use ptxkit_isa::{Target, Version};

use super::{
    Check, CheckOptions, Checked, Findings, FunctionContext, Incomplete, ModuleContext, comments,
};
use crate::diagnostic::wording::printable;
use crate::diagnostic::{Report, limit_diagnostics};
use crate::limits::MAX_DIAGNOSTICS;
use crate::syntax::{BindingMap, Function, StatementKind};
use crate::{AllowComments, Code, Diagnostic, Group, Level, Module, check, jobs};

impl Module {
    /// The verdict of `ptxas`: all its errors and warnings, syntax errors included, in source order.
    ///
    /// It leaves out the lints that follow the flow of data; [`Module::check_with`] runs those too.
    ///
    /// ```
    /// let module = ptxkit::parse(".version 8.0 .target sm_80 .entry k() { .reg .f32 x; ld.gloabl.f32 x, [0]; }")?;
    /// let diagnostics = module.check();
    /// assert_eq!(diagnostics[0].code, ptxkit::Code::UnknownModifier);
    /// assert_eq!(diagnostics[0].suggestions[0].replacement, ".global");
    /// # Ok::<(), ptxkit::ParseError>(())
    /// ```
    #[must_use]
    pub fn check(&self) -> Vec<Diagnostic> {
        self.verdict(CheckOptions::default())
    }

    /// The same, as if its header named this version and target. A fragment gets its gates checked this way.
    #[must_use]
    pub fn check_for(&self, version: Version, target: Target) -> Vec<Diagnostic> {
        let (version, target) = (Some(version), Some(target));
        self.verdict(CheckOptions { version, target, ..CheckOptions::default() })
    }

    fn verdict(&self, mut options: CheckOptions) -> Vec<Diagnostic> {
        options.levels.set(Group::Bug, Level::Allow);
        self.check_with(&options).diagnostics
    }

    /// The verdict of `ptxas` and the findings of the lints, as `ptxkit check` reports them.
    #[must_use]
    pub fn check_with(&self, options: &CheckOptions) -> Checked {
        if self.is_unread() {
            return Checked { diagnostics: self.syntax_errors.clone(), incomplete: Vec::new() };
        }
        let mut diagnostics = check::front_end(self, options.version, options.target).errors;
        let offsets = diagnostics.iter().map(|error| error.span.start());
        let offsets = (diagnostics.len() <= MAX_DIAGNOSTICS).then(|| offsets.collect());
        let context = ModuleContext::new(self, options, offsets);
        let comments =
            if options.ignores_comments { AllowComments::default() } else { comments::read(self) };
        let runner = Runner::new(&context, &comments);
        let (found, incomplete) = runner.run();
        let is_exhaustive = diagnostics.is_empty() && found.len() <= MAX_DIAGNOSTICS;
        diagnostics.extend(found);

        let mut remarks = runner.findings(Code::UnusedAllow);
        remarks.extend(comments.faults().iter().cloned());
        if is_exhaustive {
            // What a lint could not see may need its comment.
            let mut sought = options.levels.clone();
            incomplete.iter().for_each(|gap| sought.set(gap.code, Level::Allow));
            remarks.extend(comments.unused(&sought));
        }
        diagnostics.extend(remarks.report.diagnostics);

        let mut diagnostics = limit_diagnostics(diagnostics);
        diagnostics.iter_mut().for_each(|diagnostic| note_origin(&context, diagnostic));
        Checked { diagnostics, incomplete }
    }
}

/// What the lints have found on one thread, or in one body.
type Found = (Vec<Diagnostic>, Vec<Incomplete>);

struct Runner<'r, 'a> {
    context: &'r ModuleContext<'a>,
    comments: &'r AllowComments,
    /// Those of the lints that are on.
    checks: Vec<(Code, &'static Check)>,
    /// For each mnemonic, the indices of the checks that look at its instructions.
    interested: BindingMap<Vec<usize>>,
}

impl<'r, 'a> Runner<'r, 'a> {
    fn new(context: &'r ModuleContext<'a>, comments: &'r AllowComments) -> Self {
        let is_on = |code: Code| {
            code.default_level() == Level::Deny || context.options.levels.of(code) != Level::Allow
        };
        let lints = Code::all().filter(|&code| is_on(code));
        let checks: Vec<_> =
            lints.flat_map(|code| super::checks(code).map(move |it| (code, it))).collect();
        let selectors: Vec<_> = (checks.iter().enumerate())
            .filter_map(|(index, (_, check))| match check {
                Check::Instruction(select, _) => Some((index, select)),
                _ => None,
            })
            .collect();
        let interested = context.module.map_bindings(|bound| {
            let selecting = selectors.iter().filter(|(_, select)| bound.is_some_and(select));
            selecting.map(|&(index, _)| index).collect()
        });
        Self { context, comments, checks, interested }
    }

    fn findings(&self, code: Code) -> Findings<'r> {
        let (levels, comments) = (&self.context.options.levels, self.comments);
        Findings { code, levels, comments, report: Report::default(), incomplete: Vec::new() }
    }

    fn all_findings(&self) -> Vec<Findings<'r>> {
        self.checks.iter().map(|&(code, _)| self.findings(code)).collect()
    }

    fn run(&self) -> Found {
        let module = self.context.module;
        let functions: Vec<Function<'a>> = module.definitions().collect();
        let by_thread = jobs::run(module.jobs, functions.len(), |_, queue| {
            let (mut report, mut incomplete) = (Report::default(), Vec::new());
            let mut findings = self.all_findings();
            while let Some(index) = queue.take().filter(|_| !report.is_full()) {
                let (found, gaps) = self.body(functions[index], &mut findings);
                report.absorb(found);
                incomplete.extend(gaps);
            }
            (report.diagnostics, incomplete)
        });
        let mut findings = self.all_findings();
        for ((_, check), findings) in self.checks.iter().zip(&mut findings) {
            if let Check::Module(check) = check {
                check(self.context, findings);
            }
        }
        let (mut found, mut incomplete) = drain(&mut findings);
        for (diagnostics, gaps) in by_thread {
            found.extend(diagnostics);
            incomplete.extend(gaps);
        }
        incomplete.sort_by_key(|gap| gap.span);
        // What cannot be assembled gets its error alone.
        let refused: Vec<_> = found
            .iter()
            .filter(|it| it.code.default_level() == Level::Deny)
            .map(|it| it.span)
            .collect();
        let is_refused = |span: crate::Span| {
            refused.iter().any(|it| it.start() < span.end() && span.start() < it.end())
        };
        found.retain(|it| it.code.group() != Some(crate::Group::Bug) || !is_refused(it.span));
        (found, incomplete)
    }

    /// Each body starts with empty findings, so what it gives does not depend on which thread took it.
    fn body(&self, function: Function<'a>, findings: &mut [Findings<'r>]) -> Found {
        let context = FunctionContext::new(self.context, function);
        for (instruction, interested) in self.interested.in_body(function) {
            for &index in interested {
                if let Check::Instruction(_, check) = self.checks[index].1
                    && !findings[index].is_full()
                {
                    check(&context, instruction, &mut findings[index]);
                }
            }
        }
        if self.context.is_valid(function.span()) && !self.context.module.is_fragment {
            for ((_, check), findings) in self.checks.iter().zip(&mut *findings) {
                if let Check::Function(check) = check {
                    check(&context, findings);
                }
            }
            let watchers =
                self.checks.iter().enumerate().filter_map(|(index, (_, check))| match check {
                    Check::Watch(watcher) => Some((index, watcher(&context)?)),
                    _ => None,
                });
            super::watch::run(&context, watchers.collect(), findings);
        }
        drain(findings)
    }
}

fn drain(findings: &mut [Findings<'_>]) -> Found {
    let mut found = Found::default();
    for findings in findings {
        found.0.extend(findings.report.take());
        found.1.append(&mut findings.incomplete);
    }
    found
}

/// Notes the line of CUDA, Python or other source that a faulty instruction was compiled from.
fn note_origin(context: &ModuleContext<'_>, diagnostic: &mut Diagnostic) {
    let at = diagnostic.span.start();
    let statement =
        context.module.statement_from(at.saturating_sub(usize::from(at == diagnostic.span.end())));
    let is_code = |kind| matches!(kind, StatementKind::Instruction(_) | StatementKind::Invalid(_));
    let Some(statement) = statement.filter(|it| it.span().start() <= at && is_code(it.kind()))
    else {
        return;
    };
    let describe = |position: Option<crate::analysis::SourcePosition<'_>>| {
        let position = position.filter(|position| position.line() > 0)?;
        let place = format!("{}:{}", printable(position.file()?), position.line());
        Some(if position.column() > 0 { format!("{place}:{}", position.column()) } else { place })
    };
    let position = context.source_map().statement_position(statement);
    if let Some(place) = describe(position) {
        let call = describe(position.and_then(|position| position.inlined_at()));
        let call = call.map(|call| format!(", inlined at {call}")).unwrap_or_default();
        diagnostic.notes.push(format!("compiled from {place}{call}"));
    }
}
