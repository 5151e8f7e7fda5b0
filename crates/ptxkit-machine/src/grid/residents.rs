//! Runs a block, and with it as many later ones as it waits for.

use std::ops::ControlFlow;

use super::watch::Watch;
use crate::execute::{Block, Standstill, Status, Worker, where_threads_are};
use crate::limits::MAX_RESIDENT_BYTES;
use crate::memory::Global;
use crate::{Failure, FailureKind};

pub struct Ran {
    pub blocks: u64,
    pub most_resident: u64,
}

/// Called between slices with the number of finished blocks. `Break` interrupts.
pub type Tick<'a, 'm> = dyn FnMut(&mut Worker<'m>, u64) -> ControlFlow<()> + 'a;

/// Starts the block whose turn is `first`, and returns when none is resident.
pub fn run<'m>(
    worker: &mut Worker<'m>,
    first: u64,
    tick: &mut Tick<'_, 'm>,
) -> Result<Ran, Failure> {
    let grid = worker.grid;
    let mut blocks = vec![Block::start(grid.block_in_turn(first), worker)];
    let (mut next, mut most_resident) = (first + 1, 1);
    let (mut watch, mut last_finish) = (Watch::default(), worker.tally.steps);
    loop {
        let (count, mut is_waiting, mut index) = (blocks.len(), false, 0);
        while index < blocks.len() {
            match blocks[index].run(worker)? {
                Status::Finished => {
                    let block = blocks.remove(index);
                    worker.tally.ticks += block.state.clock.wrapping_sub(grid.clock);
                    if let Some(sanitizer) = &mut worker.sanitizer {
                        sanitizer.races.finish_block(block.state.seat);
                    }
                    worker.spare_blocks.push(block);
                    last_finish = worker.tally.steps;
                }
                Status::Stuck => {
                    let (what, stuck) = ("no thread of a block can go on", &blocks[index..=index]);
                    return Err(stopped(FailureKind::Deadlock, what, stuck, next, worker));
                }
                status => {
                    (is_waiting, index) = (is_waiting || status == Status::Waiting, index + 1)
                }
            }
            if worker.tally.steps - last_finish > grid.launch.budget {
                let what = format!("no block has finished in {} steps", grid.launch.budget);
                return Err(stopped(FailureKind::Exhausted, &what, &blocks, next, worker));
            }
            if tick(worker, next - blocks.len() as u64).is_break() {
                return Err(interrupted(&blocks, worker));
            }
        }
        if blocks.is_empty() {
            return Ok(Ran { blocks: next - first, most_resident });
        }
        if blocks.len() < count {
            watch = Watch::default();
            continue;
        }

        let resident = blocks.len() as u64;
        let on_gpu = resident.min(grid.capacity - resident).min(grid.blocks - next);
        let room = on_gpu.min(grid.affordable_blocks() - resident);
        let is_wanted = is_waiting && room > 0;
        if !is_wanted && !watch.sees_a_repeat(&mut blocks, worker.changes - worker.idle_stores) {
            continue;
        }
        if matches!(worker.global, Global::Overlay(_)) {
            return Err(interrupted(&blocks, worker));
        }
        watch = Watch::default();
        if !is_wanted && blocks.iter().any(|block| !block.state.is_fair) {
            // Lanes that spin on a plain load may be keeping others of their warp from running.
            blocks.iter_mut().for_each(|block| block.state.is_fair = true);
        } else if room > 0 {
            blocks
                .extend((next..next + room).map(|it| Block::start(grid.block_in_turn(it), worker)));
            (next, most_resident) = (next + room, most_resident.max(resident + room));
        } else if on_gpu > 0 {
            let what = format!(
                "blocks wait for others, which would need more than {MAX_RESIDENT_BYTES} bytes"
            );
            return Err(stopped(FailureKind::Unsupported, &what, &blocks, next, worker));
        } else if blocks
            .iter()
            .flat_map(Block::polled_addresses)
            .any(|it| worker.global.is_pinned(it))
        {
            let what = "threads wait for the host, which cannot act until the launch ends";
            return Err(stopped(FailureKind::Unsupported, what, &blocks, next, worker));
        } else {
            let what = "threads go round a loop in which nothing changes";
            return Err(stopped(FailureKind::Deadlock, what, &blocks, next, worker));
        }
    }
}

pub fn interrupted(blocks: &[Block<'_>], worker: &Worker<'_>) -> Failure {
    stopped(
        FailureKind::Interrupted,
        "the launch was interrupted",
        blocks,
        worker.grid.blocks,
        worker,
    )
}

/// The failure of some blocks, when so many have `started`.
fn stopped(
    kind: FailureKind,
    what: &str,
    blocks: &[Block<'_>],
    started: u64,
    worker: &Worker<'_>,
) -> Failure {
    let others = [started - blocks.len() as u64, worker.grid.blocks - started];
    where_threads_are(kind, what, Standstill { blocks, others }, worker)
}
