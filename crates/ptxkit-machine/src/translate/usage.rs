//! What a function does with each of its registers.

use ptxkit::analysis::{Cfg, Loops};
use ptxkit::isa::{Operation, Role};
use ptxkit::modifier::Space;
use ptxkit::syntax::SymbolKind;

use super::unset::{Crossings, unset};

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Usage {
    pub bits: u16,
    pub is_read: bool,
    /// Whether a value can reach it from outside its block.
    pub is_lasting: bool,
    /// Whether it can be read before it is written.
    pub may_be_unset: bool,
    /// The most there can be, if no write makes it a constant.
    pub writes: u32,
    /// The statement that names it last.
    pub last: u32,
    /// The block that names it last, and the first statement there that is sure to write it.
    block: u32,
    set_at: u32,
}

/// For each register, by its id.
pub fn usage(cfg: &Cfg<'_>, loops: &Loops, order: &[usize]) -> Vec<Usage> {
    let function = cfg.function();
    let unused = function.registers().map(|register| Usage {
        bits: register.ty().bits() as u16,
        is_read: false,
        is_lasting: false,
        may_be_unset: false,
        writes: 0,
        last: 0,
        block: NONE,
        set_at: NONE,
    });
    let mut all: Vec<_> = unused.collect();
    let mut crossings = note_instructions(cfg, &mut all);

    let (signature, mut params) = (function.signature(), Vec::new());
    if signature.params.iter().chain(&signature.results).any(|it| it.space == Space::Reg) {
        for (id, register) in function.registers().enumerate() {
            match register.register().symbol().kind() {
                SymbolKind::Param(_) => params.push(id),
                SymbolKind::Result(_) => crossings.results.push(id as u32),
                _ => continue,
            }
            // A call writes a parameter, and reads a result.
            all[id] = Usage { is_read: true, is_lasting: true, writes: u32::MAX, ..all[id] };
        }
    }
    for id in unset(cfg, loops, order, &crossings) {
        if all[id].is_lasting && params.binary_search(&id).is_err() {
            (all[id].may_be_unset, all[id].writes) = (true, u32::MAX);
        }
    }
    all
}

fn note_instructions(cfg: &Cfg<'_>, all: &mut [Usage]) -> Crossings {
    let mut crossings = Crossings::with_capacity(cfg.blocks().len(), all.len());
    for (instructions, block) in cfg.blocks().iter().map(|it| it.instructions()).zip(0..) {
        for instruction in instructions {
            let statement = instruction.statement().index() as u32;
            let is_guarded = instruction.guard().is_some();
            let runs_on = instruction.does(Operation::WgmmaStart);
            instruction.for_each_register(
                #[inline(always)]
                |register, role| {
                    let id = register.id();
                    let usage = &mut all[id];
                    let is_new = usage.block != block;
                    usage.is_lasting |= is_new & (usage.block != NONE);
                    usage.set_at = if is_new { NONE } else { usage.set_at };
                    // An instruction reads before it writes.
                    if usage.set_at >= statement {
                        if role != Role::Write {
                            crossings.reads.push(id as u32);
                        }
                        if role != Role::Read && !is_guarded {
                            crossings.writes.push(id as u32);
                            usage.set_at = statement;
                        }
                        usage.is_lasting |= role != Role::Write || is_guarded;
                    }
                    // The checks follow the rows of an MMA that runs on, so no other register may get them.
                    usage.is_lasting |= runs_on & (usage.bits == 32);
                    usage.is_read |= role != Role::Write;
                    usage.writes += u32::from(role != Role::Read);
                    (usage.block, usage.last) = (block, statement);
                },
            );
        }
        crossings.end_block();
    }
    crossings
}
