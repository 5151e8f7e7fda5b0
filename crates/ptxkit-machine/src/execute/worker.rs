//! What one host thread keeps while it runs blocks.

use foldhash::HashMap;

use super::Cluster;
use super::frames::Registers;
use crate::code::{Code, Constant};
use crate::grid::Grid;
use crate::invented::Tracker;
use crate::lanes::Row;
use crate::memory::{Global, from_bytes, map};
use crate::program::FunctionId;
use crate::sanitize::Sanitizer;

/// The work that some blocks did.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    pub steps: u64,
    /// What their clocks counted.
    pub ticks: u64,
}

pub struct Worker<'m> {
    pub grid: &'m Grid<'m>,
    pub global: Global<'m>,
    /// What was printed and not yet passed on.
    pub output: Vec<u8>,
    /// Grows whenever something changes that lies outside the blocks, such as global memory.
    pub changes: u64,
    /// How many of those were stores that the checks saw to change nothing.
    pub idle_stores: u64,
    pub tally: Tally,
    /// Clusters that are done, for their memory.
    pub(super) spare_clusters: Vec<Cluster<'m>>,
    /// That of the block that runs.
    pub(super) rank: usize,
    /// The turn of the first cluster that has not started.
    pub next_turn: u64,
    /// The registers of calls that have returned, with their constants in place. Shared addresses depend on the rank.
    spare_registers: HashMap<(FunctionId, usize), Vec<Registers>>,
    /// `None` without checks.
    pub sanitizer: Option<Box<Sanitizer<'m>>>,
    /// `None` unless the launch is made up.
    pub tracker: Option<Box<Tracker>>,
}

impl<'m> Worker<'m> {
    pub fn new(grid: &'m Grid<'m>, global: Global<'m>) -> Self {
        Self {
            grid,
            global,
            output: Vec::new(),
            changes: 0,
            idle_stores: 0,
            tally: Tally::default(),
            spare_clusters: Vec::new(),
            rank: 0,
            next_turn: 0,
            spare_registers: HashMap::default(),
            sanitizer: None,
            tracker: None,
        }
    }

    /// Registers for a call. No op reads the rows that are left as they were before it writes them.
    pub(super) fn registers(&mut self, code: &Code) -> Registers {
        if let Some(mut registers) =
            self.spare_registers.get_mut(&(code.id, self.rank)).and_then(Vec::pop)
        {
            registers.rows[..code.lasting_rows as usize].fill(Row::ZERO);
            registers.undefined.clear();
            registers.busy.clear();
            return registers;
        }
        let mut rows = vec![Row::ZERO; code.rows as usize].into_boxed_slice();
        for &(register, constant) in &code.constants {
            register.fill(&mut rows, self.value(constant));
        }
        Registers { rows, ..Registers::default() }
    }

    pub(super) fn recycle(&mut self, code: &Code, registers: Registers) {
        self.spare_registers.entry((code.id, self.rank)).or_default().push(registers);
    }

    fn value(&self, constant: Constant) -> u64 {
        match constant {
            Constant::Bits(bits) => bits,
            // A function that the kernel was not known to reach gets an address where nothing is.
            Constant::Shared(variable, offset) => (self.grid.kernel.shared.get(&variable))
                .map_or(1 << 31, |&start| {
                    map::in_block(start, self.rank).wrapping_add_signed(offset)
                }),
            Constant::InBlock(address) => map::in_block(address.into(), self.rank),
            Constant::Argument { offset, bytes } => {
                from_bytes(&self.grid.arguments[offset as usize..][..bytes as usize]) as u64
            }
        }
    }
}
