//! The whole check: the front end, then the checks of each code that is on.

use super::{Body, BodyPass, Check, Findings, FunctionContext, IsAllowed, ModuleContext, Registry};
use crate::check::{CheckOptions, Checked, Incomplete, codegen, front_end};
use crate::diagnostic::wording::printable;
use crate::diagnostic::{Report, limit_diagnostics};
use crate::limits::MAX_DIAGNOSTICS;
use crate::syntax::{BindingMap, Function, StatementKind};
use crate::{AllowComments, Code, Diagnostic, Group, Level, Module, jobs};

/// The errors of `module`, and the findings of those of `lints` and `pass` that are on.
pub(crate) fn run<'a>(
    module: &'a Module,
    options: &'a CheckOptions,
    lints: &[Registry],
    pass: Option<&dyn BodyPass>,
    is_allowed_elsewhere: IsAllowed<'_>,
) -> Checked {
    if module.is_unread() {
        return Checked { diagnostics: module.syntax_errors.clone(), incomplete: Vec::new() };
    }
    let mut diagnostics = front_end(module, options.version, options.target).errors;
    let offsets = diagnostics.iter().map(|error| error.span.start());
    let offsets = (diagnostics.len() <= MAX_DIAGNOSTICS).then(|| offsets.collect());
    let context = ModuleContext::new(module, options, offsets);
    let comments =
        if options.ignores_comments { AllowComments::default() } else { module.allow_comments() };
    let is_allowed = |found: &Diagnostic| {
        comments.allows(found) || (found.can_be_allowed() && is_allowed_elsewhere(found))
    };
    let runner = Runner::new(&context, &is_allowed, lints, pass);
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

/// What the checks have found on one thread, or in one body.
type Found = (Vec<Diagnostic>, Vec<Incomplete>);

struct Runner<'r, 'a> {
    context: &'r ModuleContext<'a>,
    is_allowed: IsAllowed<'r>,
    /// Those of the codes that are on, in the order of the codes.
    checks: Vec<(Code, &'static Check)>,
    pass: Option<&'r dyn BodyPass>,
    /// For each mnemonic, the indices of the checks that look at its instructions.
    interested: BindingMap<Vec<usize>>,
}

impl<'r, 'a> Runner<'r, 'a> {
    fn new(
        context: &'r ModuleContext<'a>,
        is_allowed: IsAllowed<'r>,
        lints: &[Registry],
        pass: Option<&'r dyn BodyPass>,
    ) -> Self {
        let is_on = |code: Code| {
            code.default_level() == Level::Deny || context.options.levels.of(code) != Level::Allow
        };
        let mut checks = Vec::new();
        for code in Code::all().filter(|&code| code.group().is_some() && is_on(code)) {
            let own = codegen::checks(code).iter().chain(lints.iter().flat_map(|of| of(code)));
            checks.extend(own.map(|check| (code, check)));
        }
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
        let pass = pass.filter(|it| it.codes().iter().copied().any(is_on));
        Self { context, is_allowed, checks, pass, interested }
    }

    fn findings(&self, code: Code) -> Findings<'r> {
        let (levels, is_allowed) = (&self.context.options.levels, self.is_allowed);
        Findings { code, levels, is_allowed, report: Report::default(), incomplete: Vec::new() }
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
        if let Some(pass) = self.pass {
            drop_repeats(&mut found, pass.codes());
        }
        // What cannot be assembled gets its error alone.
        let refused: Vec<_> = found
            .iter()
            .filter(|it| it.code.default_level() == Level::Deny)
            .map(|it| it.span)
            .collect();
        let is_refused = |span: crate::Span| {
            refused.iter().any(|it| it.start() < span.end() && span.start() < it.end())
        };
        found.retain(|it| it.code.group() != Some(Group::Bug) || !is_refused(it.span));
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
        if !self.context.is_valid(function.span()) || self.context.module.is_fragment {
            return drain(findings);
        }
        for ((_, check), findings) in self.checks.iter().zip(&mut *findings) {
            if let Check::Function(check) = check {
                check(&context, findings);
            }
        }
        let (mut found, mut gaps) = drain(findings);
        if let Some(pass) = self.pass {
            let (context, is_allowed, report) = (self.context, self.is_allowed, Report::default());
            let mut body = Body { context, function, is_allowed, report, incomplete: gaps };
            pass.run(&mut body);
            found.append(&mut body.report.diagnostics);
            gaps = body.incomplete;
        }
        (found, gaps)
    }
}

/// Several kernels can meet one bug in a function that they call. Which is kept must not depend on the threads.
fn drop_repeats(found: &mut Vec<Diagnostic>, codes: &[Code]) {
    let mut own: Vec<_> = found.extract_if(.., |it| codes.contains(&it.code)).collect();
    own.sort_by(|a, b| {
        (a.span, a.code.as_str(), &a.notes).cmp(&(b.span, b.code.as_str(), &b.notes))
    });
    own.dedup_by_key(|it| (it.span, it.code));
    found.append(&mut own);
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
        diagnostic.notes.push(format!("{}{place}{call}", Diagnostic::ORIGIN_NOTE));
    }
}
