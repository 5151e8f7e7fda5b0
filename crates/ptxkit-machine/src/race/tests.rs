//! Holds the detector to one with a plain vector clock for each thread, and every access on record.

use fastrand::Rng;

use super::shadow::PAGE;
use super::*;
use crate::lanes::{ALL_LANES, per_lane};

const WARPS: usize = 3;
const BLOCK: usize = WARPS * LANES;

/// Far enough apart that the clocks need two levels for them.
const BLOCKS: [u32; 4] = [0, 1, 37, 900];
const THREADS: usize = BLOCKS.len() * BLOCK;

/// For each thread, how many of its accesses are known. Zeros at the end are left out.
#[derive(Clone, Default)]
struct Vector(Vec<u32>);

impl Vector {
    fn reach(&mut self, len: usize) -> &mut [u32] {
        self.0.resize(self.0.len().max(len), 0);
        &mut self.0
    }

    fn join(&mut self, other: &Self) {
        if self.0 != other.0 {
            let own = self.reach(other.0.len());
            own.iter_mut().zip(&other.0).for_each(|(own, other)| *own = *other.max(own));
        }
    }
}

/// What it has seen; what its fences released, by scope; and what they would acquire.
#[derive(Clone, Default)]
struct Thread([Vector; 7]);

const SEEN: usize = 0;
const FENCED: usize = 1;
const PENDING: usize = 4;

impl Thread {
    fn join(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| own.join(other));
    }

    fn pour(&mut self, to: usize, from: usize) {
        let from = self.0[from].clone();
        self.0[to].join(&from);
    }
}

#[derive(Clone, Copy)]
struct Past {
    thread: usize,
    /// Its number among its thread's accesses, from 1.
    count: u32,
    kind: Kind,
}

#[derive(Default)]
struct Released {
    device: Vector,
    clusters: [Vector; BLOCKS.len()],
    blocks: [Vector; BLOCKS.len()],
    by: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    /// A strong access that happens before this one has followed that write.
    Followed,
    /// A weak store lies between. Whether that had followed the write was its own race, or none.
    Replaced,
    Race,
}

/// An address, with the block if it is in shared memory.
type Location = (Option<usize>, u64);

struct Plain {
    /// With 2, the first two blocks are in one cluster. Each keeps to its own shared memory.
    cluster_size: u32,
    threads: Vec<Thread>,
    pasts: HashMap<Location, Vec<Past>>,
    flags: HashMap<Location, Released>,
}

fn apart(one: usize, other: usize, size: u32) -> Distance {
    match (one / BLOCK == other / BLOCK, one / LANES == other / LANES) {
        (_, true) => Distance::SameWarp,
        (true, _) => Distance::SameBlock,
        _ if cluster_of(one, size) == cluster_of(other, size) => Distance::SameCluster,
        _ => Distance::OtherCluster,
    }
}

fn cluster_of(thread: usize, size: u32) -> usize {
    BLOCKS.partition_point(|block| block / size < BLOCKS[thread / BLOCK] / size)
}

impl Plain {
    fn pool(&self, threads: &[usize]) -> Thread {
        let mut all = Thread::default();
        threads.iter().for_each(|&thread| all.join(&self.threads[thread]));
        all
    }

    fn learn(&mut self, threads: &[usize], all: &Thread) {
        threads.iter().for_each(|&thread| self.threads[thread].join(all));
    }

    fn fence(&mut self, thread: usize, scope: Scope, semantics: Semantics) {
        let thread = &mut self.threads[thread];
        for scope in (0..=scope as usize).filter(|_| semantics.acquires) {
            thread.pour(SEEN, PENDING + scope);
        }
        for scope in (0..=scope as usize).filter(|_| semantics.releases) {
            thread.pour(FENCED + scope, SEEN);
        }
    }

    fn location(thread: usize, it: &Accesses<'_>) -> Location {
        (it.is_shared.then_some(thread / BLOCK), it.address(thread % LANES))
    }

    fn observe(&mut self, thread: usize, it: &Accesses<'_>) {
        let scope = it.ordering.scope.filter(|_| it.ordering.observes);
        let Some((scope, flag)) = scope.zip(self.flags.get(&Self::location(thread, it))) else {
            return;
        };
        let found = [
            &flag.blocks[thread / BLOCK],
            &flag.clusters[cluster_of(thread, self.cluster_size)],
            &flag.device,
        ];
        for (index, found) in found.into_iter().enumerate().take(scope as usize + 1) {
            let to = if it.ordering.semantics.acquires { SEEN } else { PENDING + index };
            self.threads[thread].0[to].join(found);
        }
    }

    /// Gives the threads whose accesses conflict and are not before it, each with what that comes to.
    fn access(&mut self, thread: usize, it: &Accesses<'_>) -> Vec<(usize, Verdict)> {
        let (block, Ordering { scope, semantics, .. }) = (thread / BLOCK, it.ordering);
        let ((space, address), me) = (Self::location(thread, it), &mut self.threads[thread]);
        me.0[SEEN].reach(THREADS)[thread] += 1;
        let seen = me.0[SEEN].clone();
        let is_before = |past: &Past| seen.0[past.thread] >= past.count;
        let kind = Kind {
            writes: it.writes,
            scope,
            needs_lockstep: it.ordering.needs_lockstep && it.is_shared,
        };
        let mut racers = Vec::new();
        let apart = |one, other| apart(one, other, self.cluster_size);
        for byte in address..address + it.size {
            let pasts = self.pasts.entry((space, byte)).or_default();
            for (index, past) in pasts.iter().enumerate() {
                let follows_it = |later: &Past| {
                    is_before(later)
                        && later.kind.is_morally_strong(past.kind, apart(later.thread, past.thread))
                        && (scope.is_none()
                            || kind.conflicts(later.kind, apart(later.thread, thread)))
                };
                if kind.conflicts(past.kind, apart(thread, past.thread)) && !is_before(past) {
                    let is_followed = past.kind.writes && pasts[index + 1..].iter().any(follows_it);
                    let replaces_it = |later: &Past| later.kind.is_weak_write() && is_before(later);
                    let verdict = match (is_followed, past.kind.is_strong_write()) {
                        (true, _) => Verdict::Followed,
                        (_, true) if pasts[index + 1..].iter().any(replaces_it) => {
                            Verdict::Replaced
                        }
                        _ => Verdict::Race,
                    };
                    racers.push((past.thread, verdict));
                }
            }
            pasts.push(Past { thread, count: seen.0[thread], kind });
        }

        if it.writes {
            let flag = self.flags.entry((space, address)).or_default();
            if scope.is_none() || !it.ordering.is_atomic && flag.by != Some(thread) {
                *flag = Released::default();
            }
            for index in scope
                .map_or(0..0, |scope| 0..(scope as usize + 1).min(if it.is_shared { 2 } else { 3 }))
            {
                let to = match index {
                    0 => &mut flag.blocks[block],
                    1 => &mut flag.clusters[cluster_of(thread, self.cluster_size)],
                    _ => &mut flag.device,
                };
                to.join(&me.0[FENCED + index]);
                if semantics.releases {
                    to.join(&seen);
                }
            }
            flag.by = Some(thread);
        }
        racers
    }
}

/// Both detectors, fed with the same steps.
struct Trial {
    random: Rng,
    fast: Detector,
    plain: Plain,
    /// For the blocks that run: their place in [`BLOCKS`], and their seat.
    running: Vec<(usize, usize)>,
    started: usize,
    /// How many accesses in a hundred write, and how many are strong.
    shares: [u32; 2],
    /// Few lanes and addresses make long chains of synchronisation likely.
    is_narrow: bool,
    raced: foldhash::HashSet<Location>,
    /// How many instructions had no race, and how many had one.
    outcomes: [usize; 2],
}

impl Trial {
    fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let (threads, cluster_size) = (vec![Thread::default(); THREADS], random.u32(1..=2));
        Self {
            shares: [[2, 20, 50][random.usize(..3)], [0, 30, 80][random.usize(..3)]],
            is_narrow: random.bool(),
            fast: Detector::new(Shape::new(1000, cluster_size, cluster_size > 1 || random.bool())),
            random,
            plain: Plain {
                cluster_size,
                threads,
                pasts: HashMap::default(),
                flags: HashMap::default(),
            },
            running: Vec::new(),
            started: 0,
            raced: Default::default(),
            outcomes: [0; 2],
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn step(&mut self) {
        if self.running.is_empty() || self.started < BLOCKS.len() && self.random.u32(..25) == 0 {
            self.running
                .push((self.started, self.fast.start_block(BLOCKS[self.started], WARPS, None)));
            self.started += 1;
        }
        let (turn, warp) = (
            self.random.usize(..self.running.len()),
            self.random.usize(..if self.is_narrow { 1 } else { WARPS }),
        );
        let (block, seat) = self.running[turn];
        let masks = [1, 1, 2, 3, ALL_LANES, 1, 6, 1 << 31, 0xF000_000F];
        let mask = self.pick(&masks[..if self.is_narrow { 5 } else { masks.len() }]);
        let of_warp =
            |warp: usize, mask| lanes(mask).map(move |lane| block * BLOCK + warp * LANES + lane);
        let of_warps =
            |warps: u32| Vec::from_iter(lanes(warps).flat_map(|it| of_warp(it, ALL_LANES)));
        let (threads, scope) = (
            Vec::from_iter(of_warp(warp, mask)),
            self.pick(&[Scope::Block, Scope::Cluster, Scope::Device, Scope::Device]),
        );
        let semantics = Semantics { acquires: self.random.bool(), releases: self.random.bool() };
        match self.random.u32(..100) {
            0 if self.started > 1 && (self.started < BLOCKS.len() || self.running.len() > 2) => {
                let size = self.plain.cluster_size;
                let is_own = |it: &mut (usize, usize)| {
                    cluster_of(it.0 * BLOCK, size) == cluster_of(block * BLOCK, size)
                };
                let seats: Vec<_> = self.running.extract_if(.., is_own).map(|it| it.1).collect();
                self.fast.finish_cluster(seats.into_iter());
            }
            0..2 => self.fast.collect(),
            2..12 if !self.is_narrow => {
                self.fast.sync_block(seat);
                let all = of_warps((1 << WARPS) - 1);
                self.plain.learn(&all, &self.plain.pool(&all));
            }
            12..18 if !self.is_narrow => {
                let (arriving, waiting) =
                    (self.random.u32(..1 << WARPS), self.random.u32(1..1 << WARPS));
                lanes(arriving & !waiting).for_each(|warp| self.fast.order(seat).arrive(1, warp));
                self.fast.order(seat).open(1, waiting);
                self.plain
                    .learn(&of_warps(waiting), &self.plain.pool(&of_warps(arriving | waiting)));
            }
            18..26 => {
                self.fast.order(seat).sync_warp(warp, mask);
                self.plain.learn(&threads, &self.plain.pool(&threads));
            }
            26..40 => {
                self.fast.order(seat).fence(warp, mask, scope, semantics);
                threads.iter().for_each(|&thread| self.plain.fence(thread, scope, semantics));
            }
            _ => self.access((block, seat, warp), mask, scope, semantics),
        }
    }

    fn access(
        &mut self,
        (block, seat, warp): (usize, usize, usize),
        mask: Mask,
        scope: Scope,
        semantics: Semantics,
    ) {
        let [writes, is_strong] = self.shares.map(|share| self.random.u32(..100) < share);
        let is_atomic = writes && self.random.bool();
        let observes = !writes || is_atomic && self.random.u32(..4) > 0;
        let ordering = Ordering {
            scope: Some(scope),
            semantics: Semantics {
                acquires: semantics.acquires && observes,
                releases: semantics.releases && writes,
            },
            needs_lockstep: !is_atomic && self.random.u32(..8) == 0,
            observes,
            is_atomic,
            ..Ordering::default()
        };
        // Strong accesses keep to whole words of their own, across the end of a page. Weak ones come there too.
        let (size, start) = match is_strong || self.random.u32(..8) == 0 {
            true if self.is_narrow => (4, PAGE),
            false if self.is_narrow => (4, 4 * PAGE + 4 * self.random.u64(..6)),
            true => (4, self.pick(&[PAGE - 4, PAGE, PAGE + 4])),
            false => (self.pick(&[1, 2, 4, 4, 4, 8, 16]), 4 * PAGE - self.pick(&[0, 0, 16, 512])),
        };
        let offsets = per_lane(|lane| (lane as u64 * 7 + warp as u64) % 5 * size);
        let spots = self.pick(&[Spots::Uniform, Spots::Uniform, Spots::Scattered(&offsets)]);
        let it = Accesses {
            seat,
            warp,
            lanes: mask,
            site: self.random.u32(..3),
            is_shared: self.random.u32(..3) == 0 && !self.is_narrow,
            start,
            spots: if mask == ALL_LANES && self.random.u32(..4) > 0 { Spots::Dense } else { spots },
            size,
            writes,
            ordering: if is_strong { ordering } else { Ordering::default() },
        };
        self.fast.access(&it);
        let first = block * BLOCK + warp * LANES;
        let (threads, mut racers) =
            (Vec::from_iter(lanes(mask).map(|lane| first + lane)), HashMap::default());
        for neighbours in
            threads.chunk_by(|one, other| it.address(one - first) == it.address(other - first))
        {
            neighbours.iter().for_each(|&thread| self.plain.observe(thread, &it));
            racers.extend(
                neighbours.iter().map(|&thread| (thread - first, self.plain.access(thread, &it))),
            );
            neighbours.iter().for_each(|&thread| self.plain.observe(thread, &it));
        }
        let worst = racers.values().flatten().map(|it| it.1).max();
        let locations = lanes(mask).map(|lane| Plain::location(first + lane, &it));
        // Where writes have raced, the one that followed another may be off the record.
        let is_open = worst == Some(Verdict::Replaced)
            || worst.is_some() && locations.clone().any(|it| self.raced.contains(&it));
        let has_race = worst == Some(Verdict::Race) || is_open && !self.fast.races.is_empty();
        self.raced.extend(locations.filter(|_| has_race && writes && is_strong));
        assert_eq!(!self.fast.races.is_empty(), has_race, "{:?} of block {block}", it.ordering);
        for Race { earlier, later, .. } in self.fast.races.drain(..) {
            let block = BLOCKS.iter().position(|&it| it == earlier.block).unwrap();
            let thread =
                block * BLOCK + usize::from(earlier.warp) * LANES + first_lane(earlier.lanes);
            assert!(
                racers[&first_lane(later.lanes)].iter().any(|it| it.0 == thread),
                "{earlier:?} is before {later:?}"
            );
        }
        self.outcomes[usize::from(has_race)] += 1;
    }
}

#[test]
fn the_same_instructions_race_as_with_plain_vector_clocks() {
    let (seeds, mut outcomes) =
        (std::env::var("SEEDS").map_or(400, |it| it.parse().unwrap()), [0; 2]);
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut trial = Trial::new(seed);
        (0..if seed % 10 == 0 { 600 } else { 100 }).for_each(|_| trial.step());
        outcomes = [0, 1].map(|it| outcomes[it] + trial.outcomes[it]);
    }
    assert!(outcomes.iter().all(|&count| count as u64 > 10 * seeds), "{outcomes:?}");
}
