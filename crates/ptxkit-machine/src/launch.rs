//! What a launch is given, and what it gives back.

use std::fmt;
use std::io::Write;
use std::ops::ControlFlow;

use ptxkit::Levels;

use crate::limits::DEFAULT_BUDGET;

/// The size of a grid or a block, or a position in one. It is made from a number, a tuple or an array.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[expect(clippy::exhaustive_structs, reason = "there are three dimensions")]
pub struct Dim3(pub [u32; 3]);

impl Dim3 {
    pub(crate) fn count(self) -> u64 {
        self.0.iter().fold(1, |count, &size| count.saturating_mul(size.into()))
    }

    /// The position with this number, counting along x first.
    pub(crate) fn position(self, index: u64) -> Self {
        let [x, y, _] = self.0.map(u64::from);
        if index < x {
            return Self([index as u32, 0, 0]);
        }
        Self([index % x, index / x % y, index / x / y].map(|it| it as u32))
    }
}

impl From<u32> for Dim3 {
    fn from(x: u32) -> Self {
        Self([x, 1, 1])
    }
}

impl From<(u32, u32)> for Dim3 {
    fn from((x, y): (u32, u32)) -> Self {
        Self([x, y, 1])
    }
}

impl From<(u32, u32, u32)> for Dim3 {
    fn from(sizes: (u32, u32, u32)) -> Self {
        Self(sizes.into())
    }
}

impl From<[u32; 3]> for Dim3 {
    fn from(sizes: [u32; 3]) -> Self {
        Self(sizes)
    }
}

impl fmt::Display for Dim3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, z] = self.0;
        write!(f, "({x}, {y}, {z})")
    }
}

/// The shape of a launch, and how it is to be run.
#[derive(Debug, Clone, PartialEq, Eq)]
#[must_use]
pub struct Launch {
    pub(crate) grid: Dim3,
    pub(crate) block: Dim3,
    pub(crate) cluster: Option<Dim3>,
    pub(crate) shared_bytes: u64,
    pub(crate) is_cooperative: bool,
    pub(crate) seed: u64,
    pub(crate) jobs: usize,
    pub(crate) budget: u64,
    pub(crate) has_checks: bool,
    pub(crate) levels: Levels,
}

impl Launch {
    /// A grid of so many blocks, each of so many threads.
    pub fn new(grid: impl Into<Dim3>, block: impl Into<Dim3>) -> Self {
        Self {
            grid: grid.into(),
            block: block.into(),
            cluster: None,
            shared_bytes: 0,
            is_cooperative: false,
            seed: 0,
            jobs: 0,
            budget: DEFAULT_BUDGET,
            has_checks: true,
            levels: Levels::default(),
        }
    }

    /// The dynamic shared memory of each block.
    pub fn shared_bytes(self, shared_bytes: u64) -> Self {
        Self { shared_bytes, ..self }
    }

    /// The blocks of each cluster. The grid still counts blocks. A kernel with `.reqnctapercluster` needs none.
    pub fn cluster(self, cluster: impl Into<Dim3>) -> Self {
        Self { cluster: Some(cluster.into()), ..self }
    }

    /// Whether the grid can synchronise as a whole. The GPU must then hold all its blocks at once.
    pub fn cooperative(self, is_cooperative: bool) -> Self {
        Self { is_cooperative, ..self }
    }

    /// Picks the schedule. With 0, the default, blocks and warps run in the order of their numbers,
    /// and asynchronous work completes only when it is waited for.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// How many host threads may run blocks; 0, the default, is one for each core. The outcome is the same for any number.
    /// A launch with [checks](Self::checks) takes only one.
    pub fn jobs(self, jobs: usize) -> Self {
        Self { jobs, ..self }
    }

    /// How many steps may pass without a block finishing. See [`DEFAULT_BUDGET`].
    pub fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// Whether to look for races, undefined values and the misuse of barriers and masks, as is the default.
    pub fn checks(self, has_checks: bool) -> Self {
        Self { has_checks, ..self }
    }

    /// Which findings of the checks are allowed, and which are errors. Any that is not allowed fails the launch.
    pub fn levels(self, levels: Levels) -> Self {
        Self { levels, ..self }
    }
}

/// Follows a launch. It is called on the thread that launched.
pub trait Monitor {
    /// Takes what the kernel printed.
    fn print(&mut self, bytes: &[u8]);

    /// Learns how many blocks are done, many times a second. `Break` interrupts the launch.
    fn progress(&mut self, done: u64, total: u64) -> ControlFlow<()> {
        let _ = (done, total);
        ControlFlow::Continue(())
    }
}

/// Keeps what the kernel prints.
impl Monitor for Vec<u8> {
    fn print(&mut self, bytes: &[u8]) {
        self.extend_from_slice(bytes);
    }
}

/// A [`Monitor`] that passes what the kernel prints to standard output.
#[derive(Debug, Clone, Copy)]
#[expect(clippy::exhaustive_structs, reason = "it is written as a value")]
pub struct Stdout;

impl Monitor for Stdout {
    fn print(&mut self, bytes: &[u8]) {
        // A kernel, like one on a GPU, goes on when nobody reads its output.
        let mut stdout = std::io::stdout().lock();
        let _ = stdout.write_all(bytes).and_then(|()| stdout.flush());
    }
}

/// What a complete launch did.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The blocks that it ran.
    pub blocks: u64,
    /// The steps that it took. A step is about one instruction of one warp.
    pub steps: u64,
    /// The most blocks that had to be resident at once, because they waited for each other.
    pub resident_blocks: u64,
    /// The most that the checks took, to keep track of memory.
    pub shadow_bytes: u64,
}
