//! Replaces a call with a copy of its callee's body.

mod callee;
mod caller;
mod obstacle;
mod plan;
mod slot;

use foldhash::{HashMap, HashSet};

use super::splice::Rank;
use super::{Edit, EditErrorKind};
use crate::Span;
use crate::diagnostic::wording::quote;
use crate::inst::Inst;
use crate::resolve::Callee;
use crate::syntax::{Directive, Function, Instruction, Statement, SymbolKind};
use callee::Inlinable;
use caller::Caller;
use obstacle::Obstacle;
use plan::Plan;

/// What the inlined calls of one edit share.
#[derive(Default)]
pub(super) struct Inlining<'a> {
    /// The functions that have been given a prototype after the header.
    announced: HashSet<&'a str>,
    /// By the span of the function.
    callers: HashMap<Span, Caller<'a>>,
    callees: HashMap<Span, Result<Inlinable<'a>, Obstacle>>,
}

impl<'a> Edit<'a> {
    /// Replaces a direct call with a copy of the callee's body under fresh names. The callee stays.
    ///
    /// The `st.param`s and `ld.param`s on both sides become moves between registers. A value goes through
    /// `.local` memory only if its address is taken, or if it is stored and loaded in pieces that differ.
    /// The copy is of the callee as it is in the module, so the calls in it take another edit.
    ///
    /// ```
    /// let module = ptxkit::parse(include_str!("../../../../../samples/reduce.ptx"))?;
    /// let call = module.instructions().find(|it| it.call_site().is_some()).unwrap();
    /// let mut edit = module.edit();
    /// assert!(edit.can_inline(call));
    /// edit.inline_call(call);
    /// assert!(edit.finish()?.instructions().all(|it| it.call_site().is_none()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn inline_call(&mut self, call: Instruction<'a>) {
        self.at_statement("inline_call", call.into(), |edit, _| {
            let fresh = edit.fresh_name('$');
            match edit.plan(call, &fresh) {
                Ok((plan, unannounced)) => {
                    edit.announce(unannounced);
                    edit.carry_out(call, &plan, &fresh);
                }
                Err(Obstacle { kind, reason, at }) => edit.refuse_at(kind, reason, at),
            }
        });
    }

    /// Whether [`inline_call`](Self::inline_call) would take this instruction.
    ///
    /// It must call a `.func` of the module by name. The callee must declare no variable that outlives the call, and
    /// name none that the caller hides or cannot see yet. A `.param` variable must carry values for this call
    /// alone, with no label or branch in between.
    pub fn can_inline(&mut self, call: Instruction<'a>) -> bool {
        std::ptr::eq(call.statement().module(), self.module) && self.plan(call, "$_").is_ok()
    }

    /// With the functions that the callee names, and that are declared only after the call.
    fn plan(
        &mut self,
        call: Instruction<'a>,
        fresh: &str,
    ) -> Result<(Plan<'a>, Vec<Function<'a>>), Obstacle> {
        let invalid = |reason| Obstacle::new(EditErrorKind::InvalidArgument, reason);
        let site = call.call_site().ok_or_else(|| invalid("it is not a call"))?;
        let Callee::Direct(function) = site.callee() else {
            return Err(invalid("the call goes through a pointer"));
        };
        let Inlining { callers, callees, .. } = &mut self.inlining;
        let callee = callees.entry(function.span()).or_insert_with(|| Inlinable::new(function));
        let callee = callee.as_ref().map_err(Obstacle::clone)?;
        let (hiding, mut unannounced) =
            (self.declarations.local_names(call.function()), Vec::new());
        for name in &callee.outside {
            let symbol = name.symbol();
            let refuse = |kind, why: &str| {
                let reason =
                    format!("the caller {why} {}, which the callee names", quote(name.as_str()));
                Err(Obstacle::new(kind, reason).at(name.span()))
            };
            let is_later = symbol.filter(|it| it.redeclares().unwrap_or(*it).span() > call.span());
            match is_later.map(|symbol| symbol.kind()) {
                _ if hiding.has(name.as_str(), None) => {
                    return refuse(EditErrorKind::NameConflict, "has its own");
                }
                Some(SymbolKind::Function(function)) => unannounced.push(function),
                Some(_) => return refuse(EditErrorKind::InvalidArgument, "stands before"),
                None => {}
            }
        }
        let caller =
            callers.entry(call.function().span()).or_insert_with(|| Caller::new(call.function()));
        Ok((Plan::new(site, caller, callee, fresh)?, unannounced))
    }

    fn announce(&mut self, functions: Vec<Function<'a>>) {
        for function in functions {
            if self.inlining.announced.insert(function.name()) {
                self.add_after_header(&format!("{};", function.signature()));
            }
        }
    }

    fn carry_out(&mut self, call: Instruction<'a>, plan: &Plan<'a>, fresh: &str) {
        if !plan.slots.is_empty() {
            self.add(
                Rank::Declaration,
                self.lines.first_in(call.function(), &plan.slots.join("\n")),
            );
        }
        for &declaration in &plan.unused {
            self.delete(declaration);
        }
        for (carrier, code) in &plan.carriers {
            self.add(Rank::Replacement, self.lines.instead_of(carrier.statement(), code));
        }
        let mut code = body(plan, fresh);
        if let Some(guard) = super::guards::guard(call) {
            code = self.behind_branch(guard, &code);
        }
        if plan.callee.directives().iter().any(|it| matches!(it, Directive::Loc(_))) {
            code.extend(
                self.inlining.callers[&call.function().span()]
                    .loc_of(call)
                    .map(|loc| format!("\n{loc}")),
            );
        }
        self.add(Rank::Replacement, self.lines.instead_of(call.statement(), &code));
    }
}

/// The scope that takes the place of the call. `fresh` becomes the label at its end.
fn body(plan: &Plan<'_>, fresh: &str) -> String {
    let (callee, mut has_jump) = (plan.callee, false);
    let is_code = |it: &Statement<'_>| it.instruction().is_some();
    let last = callee.statements().rfind(is_code).map(Statement::index);
    let copy = plan.names.copy(callee, |instruction| {
        let index = instruction.statement().index();
        match (instruction.decode(), plan.accesses.get(&index)) {
            (Inst::Ret(_), _) if Some(index) == last => String::new(),
            (Inst::Ret(ret), _) => {
                has_jump = true;
                let guard = plan.guard(instruction).map(|it| format!("@{it} ")).unwrap_or_default();
                format!("{guard}bra{} {fresh};", if ret.uni { ".uni" } else { "" })
            }
            (_, Some(code)) => code.clone(),
            _ => plan.names.instruction(instruction, |operand| {
                let symbol = operand.symbol().filter(|_| operand.parts().next().is_none())?;
                plan.addresses.get(&symbol).cloned()
            }),
        }
    });
    let (mut prologue, mut epilogue) = (plan.prologue.clone(), plan.epilogue.clone());
    // A return frees what `alloca` took.
    if callee.instructions().any(|it| matches!(it.decode(), Inst::Alloca(_))) {
        let (bits, top) = (callee.module().address_size(), format!("{fresh}$stack"));
        prologue.extend([format!(".reg .u{bits} {top};"), format!("stacksave.u{bits} {top};")]);
        epilogue.push(format!("stackrestore.u{bits} {top};"));
    }
    let indented =
        |lines: &[String]| -> String { lines.iter().flat_map(|it| ["    ", it, "\n"]).collect() };
    let end = if has_jump { format!("{fresh}:\n") } else { String::new() };
    format!("{{\n{}{copy}{end}{}}}", indented(&prologue), indented(&epilogue))
}
