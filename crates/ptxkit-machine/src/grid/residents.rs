//! Runs a cluster, and with it as many later ones as it waits for.

use std::ops::ControlFlow;

use super::watch::Watch;
use crate::execute::{Cluster, Standstill, Status, Worker, where_threads_are};
use crate::limits::MAX_RESIDENT_BYTES;
use crate::memory::Global;
use crate::{Failure, FailureKind};

pub struct Ran {
    pub blocks: u64,
    pub most_resident: u64,
}

/// Called between slices with the number of finished clusters. `Break` interrupts.
pub type Tick<'a, 'm> = dyn FnMut(&mut Worker<'m>, u64) -> ControlFlow<()> + 'a;

/// Starts the cluster whose turn is `first`, and returns when none is resident.
pub fn run<'m>(
    worker: &mut Worker<'m>,
    first: u64,
    tick: &mut Tick<'_, 'm>,
) -> Result<Ran, Failure> {
    let grid = worker.grid;
    let mut clusters = vec![Cluster::start(grid.cluster_in_turn(first), worker)];
    let mut most_resident = 1;
    worker.next_turn = first + 1;
    let (mut watch, mut last_finish) = (Watch::default(), worker.tally.steps);
    loop {
        let (count, mut is_waiting, mut index) = (clusters.len(), false, 0);
        while index < clusters.len() {
            let status = clusters[index].run(worker)?;
            let next = worker.next_turn;
            match status {
                Status::Finished => {
                    clusters.remove(index).finish(worker);
                    last_finish = worker.tally.steps;
                }
                Status::Stuck => {
                    let (what, stuck) =
                        ("no thread of a block can go on", &clusters[index..=index]);
                    return Err(stopped(FailureKind::Deadlock, what, stuck, next, worker));
                }
                status => {
                    (is_waiting, index) = (is_waiting || status == Status::Waiting, index + 1)
                }
            }
            if worker.tally.steps - last_finish > grid.launch.budget {
                let what = format!("no block has finished in {} steps", grid.launch.budget);
                return Err(stopped(FailureKind::Exhausted, &what, &clusters, next, worker));
            }
            if tick(worker, next - clusters.len() as u64).is_break() {
                return Err(interrupted(&clusters, worker));
            }
        }
        let next = worker.next_turn;
        if clusters.is_empty() {
            return Ok(Ran { blocks: next - first, most_resident });
        }
        if clusters.len() < count {
            watch = Watch::default();
            continue;
        }

        let resident = clusters.len() as u64;
        let on_gpu = resident.min(grid.capacity - resident).min(grid.turns - next);
        let room = on_gpu.min(grid.affordable_clusters() - resident);
        let is_wanted = is_waiting && room > 0;
        if !is_wanted && !watch.sees_a_repeat(&mut clusters, worker.changes - worker.idle_stores) {
            continue;
        }
        if matches!(worker.global, Global::Overlay(_)) {
            return Err(interrupted(&clusters, worker));
        }
        watch = Watch::default();
        if !is_wanted && clusters.iter().any(|it| !it.state.is_fair) {
            // Lanes that spin on a plain load may be keeping others of their warp from running.
            clusters.iter_mut().for_each(|it| it.state.is_fair = true);
        } else if room > 0 {
            clusters.extend(
                (next..next + room).map(|it| Cluster::start(grid.cluster_in_turn(it), worker)),
            );
            (worker.next_turn, most_resident) = (next + room, most_resident.max(resident + room));
        } else if on_gpu > 0 {
            let what = format!(
                "blocks wait for others, which would need more than {MAX_RESIDENT_BYTES} bytes"
            );
            return Err(stopped(FailureKind::Unsupported, &what, &clusters, next, worker));
        } else if clusters
            .iter()
            .flat_map(Cluster::polled_addresses)
            .any(|it| worker.global.is_pinned(it))
        {
            let what = "threads wait for the host, which cannot act until the launch ends";
            return Err(stopped(FailureKind::Unsupported, what, &clusters, next, worker));
        } else {
            let what = "threads go round a loop in which nothing changes";
            return Err(stopped(FailureKind::Deadlock, what, &clusters, next, worker));
        }
    }
}

pub fn interrupted(clusters: &[Cluster<'_>], worker: &Worker<'_>) -> Failure {
    stopped(
        FailureKind::Interrupted,
        "the launch was interrupted",
        clusters,
        worker.grid.turns,
        worker,
    )
}

/// The failure of some clusters, when so many have `started`.
fn stopped(
    kind: FailureKind,
    what: &str,
    clusters: &[Cluster<'_>],
    started: u64,
    worker: &Worker<'_>,
) -> Failure {
    let others = [started - clusters.len() as u64, worker.grid.turns - started];
    let others = others.map(|it| it * worker.grid.cluster_size as u64);
    where_threads_are(kind, what, Standstill { clusters, others }, worker)
}
