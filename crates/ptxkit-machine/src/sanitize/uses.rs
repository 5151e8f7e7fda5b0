//! Reports undefined values where they decide what a thread does.

use std::sync::Arc;

use ptxkit::{Code, Diagnostic};

use super::Sanitizer;
use crate::code::{Callee, Code as Ops, Op, Role, Site};
use crate::execute::Context;
use crate::lanes::{Mask, Register, Slot, first_lane};
use crate::program::Sites;
use crate::undefined::{Source, Taint, propagate};

pub(super) const SET_THE_RESULT: &str = "store all of the result on every path that returns";

impl<'m> Context<'_, 'm> {
    /// The hook before each op, while any register is undefined.
    #[inline(never)]
    pub fn follow_registers(&mut self, code: &Ops, pc: usize) {
        let (op, flow) = (&code.ops[pc], &code.flows[pc]);
        for &Register { slot, .. } in flow.reads.iter().filter(|it| it.slot.0 < code.lasting_rows) {
            self.undefined.note_read(slot, self.mask, || {
                let (sites, sanitizer) =
                    (&self.worker.grid.program.sites, self.worker.sanitizer.as_mut());
                let sources = &mut sanitizer.expect("only checks make registers undefined").sources;
                sources.taint(
                    sites,
                    self.frames.0[self.frames.1 as usize].site(pc as u32, sites),
                    (!slot.0).into(),
                    || {
                        let unset = code.unset.iter().find(|(register, _)| register.slot == slot);
                        let subject = format!("`{}`", unset.map_or("", |(_, name)| name));
                        (
                            self.worker.grid.code_of(Code::UnsetRegister, true),
                            subject.clone(),
                            format!("reads {subject}, which nothing has written"),
                        )
                    },
                )
            });
        }
        match (op, flow.role) {
            (Op::Compute(compute), Role::Computes(spread)) => {
                propagate((compute, flow, spread), self.registers, self.undefined, self.mask);
            }
            (_, Role::Accesses(address)) => self.require(pc, address, "takes its address from"),
            (_, Role::AccessesIn(address, lanes)) => {
                let all = std::mem::replace(&mut self.mask, lanes);
                self.require(pc, address, "takes its address from");
                self.mask = all;
            }
            (&Op::Branch { predicate, .. }, _) => self.require(pc, predicate, "depends on"),
            (Op::Call(call), _) => {
                if let Callee::Pointer(pointer) = call.callee {
                    self.require(pc, pointer, "takes its target from");
                }
            }
            (Op::Collective(_), _) | (_, Role::Exchanges | Role::Multiplies) => {}
            (_, role) => {
                for register in flow.reads.iter().filter(|_| role != Role::Produces) {
                    self.require(pc, register.slot, "depends on");
                }
                flow.writes.iter().for_each(|it| self.undefined.define(it.slot, self.mask));
            }
        }
    }

    #[inline]
    fn require(&mut self, pc: usize, slot: Slot, verb: &str) {
        if self.undefined.of(slot, self.mask).is_some() {
            self.move_site_to(pc);
            self.require_in(self.mask, slot, verb);
        }
    }

    /// The hook for an operand that only some lanes need.
    #[inline]
    pub fn require_in(&mut self, lanes: Mask, slot: Slot, verb: &str) {
        let Some(taints) = self.undefined.of(slot, lanes) else { return };
        let lanes = taints.lanes & lanes;
        let taint = taints.taints[first_lane(lanes)];
        self.check(|context, sanitizer| context.report_use(sanitizer, lanes, taint, verb));
    }

    /// Lets reports name an op of the running function.
    pub(super) fn move_site_to(&mut self, pc: usize) {
        let frame = &self.frames.0[self.frames.1 as usize];
        self.site = frame.site(pc as u32, &self.worker.grid.program.sites);
    }

    #[cold]
    pub(super) fn report_use(
        &self,
        sanitizer: &mut Sanitizer<'m>,
        lanes: Mask,
        taint: Taint,
        verb: &str,
    ) {
        let (grid, source) = (self.worker.grid, sanitizer.sources.of(taint));
        sanitizer.log.report(source.code, [source.site, self.site], lanes.count_ones(), || {
            let thread = grid.thread_name(self.block.index, self.thread(first_lane(lanes)));
            let (_, name) = grid.program.sites.named(self.site);
            let message = format!("in {thread}, {name} {verb} an undefined value");
            let used = (self.site, format!("{thread} uses it here"));
            (undefined_value(source, &grid.program.sites, message, used), source.subject.clone())
        });
    }
}

/// A diagnostic on a value that is `used` at a site. It stands at the source, if that is in the same module.
pub(super) fn undefined_value(
    source: &Source,
    sites: &Arc<Sites>,
    message: String,
    (site, used): (Site, String),
) -> Diagnostic {
    let Source { code, predicate, .. } = source;
    let diagnostic = if Arc::ptr_eq(&source.sites, sites) {
        let message = format!("{message}, after a thread {predicate}");
        let diagnostic = Diagnostic::new(*code, sites.span(source.site), message);
        sites.label(diagnostic, source.site, format!("this {predicate}"))
    } else {
        let message = format!("{message}, after a thread of another module {predicate}");
        Diagnostic::new(*code, sites.span(site), message)
    };
    sites.label(diagnostic, site, used).note(match *code {
        Code::WarpMask => {
            "name that lane in the mask and let it take part, or guard the use of the value"
        }
        Code::MissingReturn => SET_THE_RESULT,
        Code::UnsetRegister => "give the variable a value on every path",
        _ => "write the memory first, or guard the read so that it stays within what was written",
    })
}
