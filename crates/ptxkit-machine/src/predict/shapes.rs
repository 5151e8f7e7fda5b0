//! The shapes of block and cluster that a kernel may have been written for.

use crate::code::{Code, Constant};
use crate::lanes::LANES;
use crate::program::Prepared;
use crate::{Dim3, Launch};

const WARP: u32 = LANES as u32;
const MAX_THREADS: u32 = 1024;
/// How many sizes are taken from arrays and constants, beyond the usual ones.
const MAX_HINTS: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub block: Dim3,
    /// Unless the kernel needs none, or fixes it.
    pub cluster: Option<Dim3>,
    /// Whether it counts only if no likely shape fits. Few bugs show in a handful of threads.
    pub is_unlikely: bool,
    pub is_guess: bool,
}

impl Shape {
    /// It has a second block or cluster if the kernel can tell them apart.
    pub fn launch(self, kernel: &Prepared) -> Launch {
        let description = &kernel.description;
        let cluster =
            self.cluster.or(description.cluster).filter(|_| !description.are_blocks_clusters);
        let mut grid = cluster.unwrap_or(1.into());
        if let Some(size) = grid.0.get_mut(kernel.features.block_axes.trailing_zeros() as usize) {
            *size = size.saturating_mul(2);
        }
        let launch = Launch::new(grid, self.block).cooperative(kernel.features.reads_workspace);
        self.cluster.into_iter().fold(launch, Launch::cluster)
    }
}

/// The likeliest first. If there is only one, it is certain.
pub fn candidates<'a>(
    kernel: &'a Prepared,
    code: &'a Code,
    given: Option<[u32; 3]>,
) -> impl Iterator<Item = Shape> + 'a {
    let (bounds, axes) = (kernel.description.bounds, kernel.features.thread_axes);
    let narrow = |size: u64| u32::try_from(size).unwrap_or(u32::MAX);
    let most = bounds.max_threads.map(narrow).filter(|it| (1..=MAX_THREADS).contains(it));
    let given = given.map(Dim3).filter(|it| it.count() <= most.unwrap_or(MAX_THREADS).into());
    let fixed = bounds
        .block
        .map(|it| Dim3(it.map(narrow)))
        .or(given)
        .or(most.filter(|_| axes == 1).map(Dim3::from));
    let is_flat = has_rows(kernel);
    let first = fixed.unwrap_or_else(|| match most.unwrap_or(256) {
        _ if axes == 0 => 1.into(),
        256 if is_flat => (16, 16).into(),
        most if is_flat && most.is_multiple_of(WARP) => (WARP, most / WARP).into(),
        most => most.into(),
    });
    // Most kernels never need the rest.
    let others = std::iter::once_with(move || {
        if fixed.is_some() { Vec::new() } else { inferred(kernel, code, most) }
    });
    let blocks =
        std::iter::once((first, false)).chain(others.flatten().filter(move |it| it.0 != first));
    let clusters = clusters(kernel);
    blocks.flat_map(move |(block, is_unlikely)| {
        clusters.clone().map(move |(cluster, is_odd)| Shape {
            block,
            cluster,
            is_unlikely: is_unlikely || is_odd,
            is_guess: fixed.is_none(),
        })
    })
}

/// Code that reads all three axes commonly only numbers its threads.
fn has_rows(kernel: &Prepared) -> bool {
    matches!(kernel.features.thread_axes, 0b010 | 0b011)
}

fn clusters(kernel: &Prepared) -> impl Iterator<Item = (Option<Dim3>, bool)> + Clone + use<> {
    const USUAL: [[u32; 3]; 6] = [[2, 1, 1], [4, 1, 1], [1, 1, 1], [8, 1, 1], [1, 2, 1], [2, 2, 1]];
    let (features, description) = (kernel.features, &kernel.description);
    let has_peers = features.has_cluster_barrier || description.needs_cluster;
    let is_open = description.cluster.is_none() && (has_peers || features.reads_cluster);
    let usual = USUAL
        .into_iter()
        .filter(move |_| is_open)
        .map(move |it| (Some(Dim3(it)), has_peers && it == [1; 3]));
    usual.chain((!is_open).then_some((None, false)))
}

fn inferred(kernel: &Prepared, code: &Code, most: Option<u32>) -> Vec<(Dim3, bool)> {
    let (axes, hints) = (kernel.features.thread_axes, hints(kernel, code));
    let powers = |most: u32| (0..=most.ilog2()).map(|it| 1 << it);
    let whole_warps =
        [128, 64, 32, 512, 256].into_iter().chain((WARP..=MAX_THREADS).step_by(LANES));
    let mut all: Vec<Dim3> = Vec::new();
    if axes > 1 {
        let rows = [8, 16, 4, 32, 2, 64]
            .into_iter()
            .flat_map(|y| [32, 16, 8, 4, 64, 128, 256, 2, 1].map(|x| (x, y)));
        let squares = hints.iter().flat_map(|&it| [(it, it), (it.isqrt(), it.isqrt()), (WARP, it)]);
        all.extend(rows.chain(squares).map(Dim3::from));
        all.extend(
            most.into_iter().flat_map(|most| powers(most).map(move |x| Dim3::from((x, most / x)))),
        );
    }
    if axes > 3 {
        let layers = powers(WARP)
            .skip(1)
            .flat_map(|x| powers(8).flat_map(move |y| [2, 4, 8].map(|z| (x, y, z))));
        all.extend(layers.map(Dim3::from));
    }
    all.extend(whole_warps.chain(hints).chain(powers(WARP / 2)).map(Dim3::from));
    let mut seen = foldhash::HashSet::default();
    all.retain(|&it| {
        (1..=most.unwrap_or(MAX_THREADS).into()).contains(&it.count()) && seen.insert(it)
    });
    let is_odd = |it: Dim3| {
        most.map_or(!it.count().is_multiple_of(WARP.into()), |most| it.count() != most.into())
    };
    let is_unlikely =
        |it: Dim3| is_odd(it) || most.is_none() && has_rows(kernel) && it.count() <= WARP.into();
    let mut all: Vec<_> = all.into_iter().map(|it| (it, is_unlikely(it))).collect();
    all.sort_by_key(|it| it.1);
    all
}

/// The lengths of its shared arrays, and the numbers that it counts with or compares to.
fn hints(kernel: &Prepared, code: &Code) -> Vec<u32> {
    let lengths = kernel
        .shared_areas(0)
        .into_iter()
        .flat_map(|it| [4, 8, 1, 2, 16].map(|size| it.bytes / size));
    let numbers = code
        .constants
        .iter()
        .filter_map(|it| if let Constant::Bits(bits) = it.1 { Some(bits) } else { None });
    let numbers = numbers.flat_map(|it| [it, it.wrapping_add(1)]);
    let mut seen = foldhash::HashSet::default();
    let sizes = lengths
        .chain(numbers)
        .filter(|&it| (3..=MAX_THREADS.into()).contains(&it) && !it.is_power_of_two());
    sizes.filter(|&it| seen.insert(it)).take(MAX_HINTS).map(|it| it as u32).collect()
}
