//! Reports undefined values where they decide what a thread does.

use std::sync::Arc;

use ptxkit::{Code, Diagnostic, Module, Span};

use super::Sanitizer;
use crate::code::{Callee, Code as Ops, Op, Role};
use crate::execute::Context;
use crate::lanes::{Mask, Register, Slot, first_lane};
use crate::program::span_at;
use crate::undefined::{Source, Taint, propagate};

impl<'m> Context<'_, 'm> {
    /// The hook before each op, while any register is undefined.
    #[inline(never)]
    pub fn follow_registers(&mut self, code: &Ops, pc: usize) {
        let (op, flow) = (&code.ops[pc], &code.flows[pc]);
        self.site = flow.site;
        for &Register { slot, .. } in flow.reads.iter().filter(|it| it.slot.0 < code.lasting_rows) {
            self.undefined.note_read(slot, self.mask, || {
                let (module, sanitizer) = (&self.worker.grid.program.module, self.worker.sanitizer.as_mut());
                let sources = &mut sanitizer.expect("only checks make registers undefined").sources;
                sources.taint(module, flow.site, (!slot.0).into(), || {
                    let unset = code.unset.iter().find(|(register, _)| register.slot == slot);
                    let subject = format!("`{}`", unset.map_or("", |(_, name)| name));
                    (Code::UnsetRegister, subject.clone(), format!("reads {subject}, which nothing has written"))
                })
            });
        }
        match (op, flow.role) {
            (Op::Compute(compute), Role::Computes(spread)) => {
                propagate((compute, flow, spread), self.registers, self.undefined, self.mask);
            }
            (_, Role::Accesses(address)) => self.require(address, "takes its address from"),
            (&Op::Branch { predicate, .. }, _) => self.require(predicate, "depends on"),
            (Op::Call(call), _) => {
                if let Callee::Pointer(pointer) = call.callee {
                    self.require(pointer, "takes its target from");
                }
            }
            (Op::Collective(_), _) => {}
            (_, role) => {
                for register in flow.reads.iter().filter(|_| role != Role::Produces) {
                    self.require(register.slot, "depends on");
                }
                flow.writes.iter().for_each(|it| self.undefined.define(it.slot, self.mask));
            }
        }
    }

    #[inline]
    fn require(&mut self, slot: Slot, verb: &str) {
        let Some(taints) = self.undefined.of(slot, self.mask) else { return };
        let lanes = taints.lanes & self.mask;
        let taint = taints.taints[first_lane(lanes)];
        self.check(|context, sanitizer| context.report_use(sanitizer, lanes, taint, verb));
    }

    #[cold]
    pub(super) fn report_use(&self, sanitizer: &mut Sanitizer<'m>, lanes: Mask, taint: Taint, verb: &str) {
        let (grid, source) = (self.worker.grid, sanitizer.sources.of(taint));
        sanitizer.log.report(source.code, [source.site, self.site], lanes.count_ones(), || {
            let thread = grid.thread_name(self.block.index, self.thread(first_lane(lanes)));
            let (span, name) = grid.program.named(self.site);
            let message = format!("in {thread}, {name} {verb} an undefined value");
            let used = (span, format!("{thread} uses it here"));
            (undefined_value(source, &grid.program.module, message, used), source.subject.clone())
        });
    }
}

/// A diagnostic in `module` on a value that is `used` at a place. It stands at the source if that is there too.
pub(super) fn undefined_value(
    source: &Source,
    module: &Arc<Module>,
    message: String,
    (span, used): (Span, String),
) -> Diagnostic {
    let Source { code, site, predicate, .. } = source;
    let diagnostic = if Arc::ptr_eq(&source.module, module) {
        let origin = span_at(module, *site);
        let message = format!("{message}: it comes from code that {predicate}");
        Diagnostic::new(*code, origin, message).label(origin, format!("this {predicate}"))
    } else {
        Diagnostic::new(*code, span, format!("{message}: it comes from another module, which {predicate}"))
    };
    diagnostic.label(span, used).note(match *code {
        Code::WarpMask => "name that lane in the mask and let it take part, or guard the use of the value",
        Code::UnsetRegister => "give the variable a value on every path",
        _ => "write the memory first, or guard the read so that it stays within what was written",
    })
}
