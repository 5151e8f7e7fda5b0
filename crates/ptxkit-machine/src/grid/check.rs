//! Whether a launch fits its kernel and the GPU.

use ptxkit::syntax::PropertyKind;

use crate::limits::MAX_CLUSTER_BLOCKS;
use crate::program::{Loaded, Prepared};
use crate::{Dim3, Failure, FailureKind, Launch};

const MAX_GRID: Dim3 = Dim3([i32::MAX as u32, 65535, 65535]);
const MAX_BLOCK: Dim3 = Dim3([1024, 1024, 64]);

/// The shape of a launch that fits.
pub struct Fit {
    /// In blocks.
    pub grid: Dim3,
    /// If the launch or the kernel names one.
    pub cluster: Option<Dim3>,
    /// How many blocks the GPU holds at once.
    pub capacity: u64,
}

pub fn fit(program: &Loaded, kernel: &Prepared, launch: &Launch) -> Result<Fit, Failure> {
    let signature = program.function(kernel.function).signature();
    let fit = clusters(program, kernel, launch).and_then(|(grid, cluster)| {
        Ok(Fit { grid, cluster, capacity: capacity(program, kernel, launch, &grid)? })
    });
    fit.map_err(|message| {
        Failure::at(FailureKind::InvalidLaunch, &program.module, signature.name.span(), message)
    })
}

/// The grid in blocks, and the cluster.
fn clusters(
    program: &Loaded,
    kernel: &Prepared,
    launch: &Launch,
) -> Result<(Dim3, Option<Dim3>), String> {
    let (signature, target) = (program.function(kernel.function).signature(), program.gpu.target());
    let cluster = match (launch.cluster, kernel.description.cluster) {
        (Some(given), Some(asked)) if given != asked => {
            return Err(format!(
                "the cluster is {given}, and `.reqnctapercluster` asks for {asked}"
            ));
        }
        (Some(cluster), _) | (_, Some(cluster)) => cluster,
        _ if kernel.description.needs_cluster => {
            return Err("the launch has no cluster, and `.explicitcluster` asks for one".into());
        }
        _ => return Ok((launch.grid, None)),
    };
    let on_gpu = if target.number() >= 90 { MAX_CLUSTER_BLOCKS as u64 } else { 1 };
    if !(1..=on_gpu).contains(&cluster.count()) {
        return Err(format!(
            "the cluster is {cluster}, and on {target} it has 1 to {on_gpu} blocks"
        ));
    }
    let most = signature.property(PropertyKind::MaxClusterRank).and_then(|it| it.values.first());
    if let Some(most) = most.filter(|&&most| cluster.count() > most) {
        return Err(format!(
            "the cluster is {cluster}, and `.maxclusterrank` allows {most} blocks"
        ));
    }
    let mut grid = launch.grid;
    if kernel.description.are_blocks_clusters {
        grid = Dim3([0, 1, 2].map(|axis| grid.0[axis].saturating_mul(cluster.0[axis])));
    }
    if grid.0.iter().zip(cluster.0).any(|(grid, cluster)| !grid.is_multiple_of(cluster)) {
        return Err(format!("the grid is {grid}, which is no multiple of the cluster, {cluster}"));
    }
    Ok((grid, Some(cluster)))
}

fn capacity(
    program: &Loaded,
    kernel: &Prepared,
    launch: &Launch,
    grid: &Dim3,
) -> Result<u64, String> {
    let (gpu, description, block) = (program.gpu, &kernel.description, &launch.block);
    for (name, size, most) in [("grid", grid, MAX_GRID), ("block", block, MAX_BLOCK)] {
        if size.0.iter().zip(most.0).any(|(size, most)| !(1..=most).contains(size)) {
            return Err(format!("the {name} is {size}, and must be from (1, 1, 1) to {most}"));
        }
    }
    let (threads, on_gpu) = (block.count(), gpu.target().limits().threads_per_cta.into());
    if threads > on_gpu {
        return Err(format!("the block has {threads} threads, and a GPU allows {on_gpu}"));
    }
    if let Some([x, y, z]) = description.bounds.block.filter(|&it| it != block.0.map(u64::from)) {
        return Err(format!("the block is {block}, and `.reqntid` asks for ({x}, {y}, {z})"));
    }
    if let Some(most) = description.bounds.max_threads.filter(|&most| threads > most) {
        return Err(format!("the block has {threads} threads, and `.maxntid` allows {most}"));
    }
    let shared = description.static_shared_bytes.saturating_add(launch.shared_bytes);
    let (target, most) = (gpu.target(), gpu.shared_bytes_per_block());
    if shared > most {
        return Err(format!(
            "a block needs {shared} bytes of shared memory, and {target} has {most}"
        ));
    }
    let capacity = u64::from(gpu.resident_blocks(threads as u32, shared) * gpu.multiprocessors());
    if launch.is_cooperative && grid.count() > capacity {
        let blocks = grid.count();
        return Err(format!(
            "the cooperative launch has {blocks} blocks, and {target} holds {capacity}"
        ));
    }
    Ok(capacity)
}
