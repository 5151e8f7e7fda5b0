//! `setmaxnreg`. The machine has no lack of registers, but a GPU would hang.

use ptxkit::Code;
use ptxkit::inst::Setmaxnreg;

use crate::code::{Await, Op, Refusal};
use crate::execute::BlockState;
use crate::grid::Grid;
use crate::translate::{Builder, Translated};

pub fn translate(b: &mut Builder<'_>, it: &Setmaxnreg<'_>) -> Translated {
    let count =
        b.source(it.count)?.known().ok_or_else(|| Refusal::new("its count is no constant"))? as u32;
    b.features.counts_warps = true;
    b.emit(Op::Await(Box::new(Await {
        attempt: Box::new(move |context| {
            let (grid, warp) = (context.worker.grid, context.warp_in_cluster());
            // `ptxas` drops the instruction unless directives fix the registers at the start.
            let Some(at_entry) = at_entry(grid) else { return Ok(true) };
            context.block.register_counts.resize(grid.cluster_size * grid.thread_ids.len(), at_entry);
            let is_granted = count <= most(context.block, grid, warp);
            if is_granted {
                context.block.register_counts[warp] = count;
            }
            Ok(is_granted)
        }),
        wanted: Box::new(move |block, grid, warp, _| {
            let (most, at_entry) = (most(block, grid, warp), at_entry(grid).unwrap_or(0));
            format!("{count} registers, but each thread started with {at_entry}, and the other warps leave it {most}")
        }),
        code: Some(Code::RegisterBudget),
    })));
    Ok(())
}

/// Registers are allotted in eights.
fn at_entry(grid: &Grid<'_>) -> Option<u32> {
    grid.kernel
        .description
        .bounds
        .registers_at_entry(grid.program.gpu.target())
        .map(|it| it.next_multiple_of(8) as u32)
}

/// What each thread of a warp of the cluster can have. A warp that exits keeps its registers.
fn most(block: &BlockState, grid: &Grid<'_>, warp: usize) -> u32 {
    let warps = grid.thread_ids.len();
    let Some(counts) = block.register_counts.chunks(warps).nth(warp / warps) else { return 0 };
    at_entry(grid).unwrap_or(0) * warps as u32 + counts[warp % warps] - counts.iter().sum::<u32>()
}
