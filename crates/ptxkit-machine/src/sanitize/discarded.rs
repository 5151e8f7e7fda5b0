//! Excuses a racing load whose value the thread throws away.
//!
//! Triton lets redundant threads load an element, and guards the store so that only its owner
//! makes it. Whether a thread makes such a store is known only when the launch ends.

use foldhash::{HashMap, HashSet};
use ptxkit::inst::Inst;
use ptxkit::isa::Role;
use ptxkit::syntax::Instruction;
use ptxkit::{Code, Diagnostic};

use super::Sanitizer;
use crate::code::Site;
use crate::lanes::{LANES, Mask};
use crate::program::Sites;
use crate::race::{Distance, Plane, Race};
use crate::translate::visit;

/// A value that goes through more instructions is taken to be used.
const MAX_STEPS: usize = 4096;

/// Some threads of a block, by warp.
type Threads = [Mask; LANES];

#[derive(Default)]
pub struct Discards<'m> {
    /// For each guarded store, the threads that have made it in any block.
    stored: HashMap<Site, Threads>,
    /// For each load, the guarded stores that its value reaches, if it reaches nothing else.
    stores: HashMap<Site, Option<Vec<Site>>>,
    /// For each function, by its name, the instructions that read each register.
    readers: HashMap<&'m str, Vec<Vec<Instruction<'m>>>>,
    /// In the order in which they were met.
    held: Vec<Held>,
    known: HashMap<(Code, [Site; 2]), usize>,
}

struct Held {
    /// The load, and the write.
    sites: [Site; 2],
    readers: Threads,
    count: u32,
    found: (Diagnostic, String),
}

impl<'m> Discards<'m> {
    pub fn note_store(&mut self, store: Site, warp: usize, lanes: Mask) {
        self.stored.entry(store).or_default()[warp] |= lanes;
    }

    /// Keeps back a race until the launch ends, if it may be harmless.
    pub fn hold(
        &mut self,
        sites: &'m Sites,
        (code, race): (Code, &Race),
        describe: impl FnOnce() -> (Diagnostic, String),
    ) -> bool {
        let (load, lanes) = match race.earlier.kind.writes {
            true => (race.later, race.later.lanes),
            false => (race.earlier, race.earlier_lanes),
        };
        let is_near = race.distance <= Distance::SameBlock && load.plane() == Plane::Threads;
        if load.kind.writes || !is_near || self.guarded_stores(sites, load.site).is_none() {
            return false;
        }
        let both =
            [load.site, if race.earlier.kind.writes { race.earlier.site } else { race.later.site }];
        let index = *self.known.entry((code, both)).or_insert_with(|| {
            let found = describe();
            self.held.push(Held { sites: both, readers: [0; LANES], count: 0, found });
            self.held.len() - 1
        });
        let held = &mut self.held[index];
        held.readers[load.warp_in_plane()] |= lanes;
        held.count = held.count.saturating_add(race.later.lanes.count_ones());
        true
    }

    fn guarded_stores(&mut self, sites: &'m Sites, load: Site) -> Option<&[Site]> {
        let stores = self.stores.entry(load).or_insert_with(|| {
            let load = sites.instruction(load).filter(|it| matches!(it.decode(), Inst::Ld(_)))?;
            let function = load.statement().function().filter(|it| it.is_kernel())?;
            let readers = self.readers.entry(function.name()).or_insert_with(|| {
                let mut readers = vec![Vec::new(); function.registers().len()];
                for it in function.instructions() {
                    let read = it.named_operands().filter(|it| it.role != Role::Write);
                    for operand in read.map(|it| it.operand).chain(it.guard()) {
                        visit(operand, &mut |register| readers[register.id()].push(it));
                    }
                }
                readers
            });
            follow(load, readers)
        });
        stores.as_deref()
    }
}

/// The guarded stores that a loaded value reaches, if it has no other effect.
fn follow(load: Instruction<'_>, readers: &[Vec<Instruction<'_>>]) -> Option<Vec<Site>> {
    let (mut pending, mut seen, mut stores) = (vec![load], HashSet::default(), Vec::new());
    while let Some(instruction) = pending.pop() {
        let mut written = Vec::new();
        for it in instruction.named_operands().filter(|it| it.role != Role::Read) {
            visit(it.operand, &mut |register| written.push(register.id()));
        }
        for register in written.into_iter().filter(|&it| seen.insert(it)) {
            for &reader in &readers[register] {
                let mut is_guard = false;
                reader.guard().inspect(|&it| visit(it, &mut |it| is_guard |= it.id() == register));
                match reader.decode() {
                    _ if is_guard => return None,
                    Inst::St(_) if reader.guard().is_some() => {
                        stores.push(reader.span().start() as Site)
                    }
                    Inst::Ld(_) => pending.push(reader),
                    _ if reader.effects().is_empty() => pending.push(reader),
                    _ => return None,
                }
            }
        }
        if seen.len() > MAX_STEPS {
            return None;
        }
    }
    Some(stores).filter(|it| !it.is_empty())
}

impl Sanitizer<'_> {
    /// Reports the races that were kept back.
    pub(super) fn settle_discards(&mut self) {
        let Discards { stored, stores, held, .. } = std::mem::take(&mut self.discards);
        for Held { sites, readers, count, found: (mut found, subject) } in held {
            let mut made = stores[&sites[0]].iter().flatten().filter_map(|it| stored.get(it));
            if !made.any(|threads| {
                threads.iter().zip(readers).any(|(stores, reads)| stores & reads != 0)
            }) {
                found.code = Code::BenignRace;
                found.notes = vec!["the threads that read it throw the value away".into()];
            }
            self.log.report(found.code, sites, count, || (found, subject));
        }
    }
}
