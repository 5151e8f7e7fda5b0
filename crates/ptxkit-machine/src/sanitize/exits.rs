//! Checks that a block's shared memory is accessed only while the block runs.

use foldhash::HashMap;
use ptxkit::{Code, Diagnostic};

use super::Sanitizer;
use crate::asynchronous::Queue;
use crate::code::Site;
use crate::execute::BlockState;
use crate::lanes::Mask;
use crate::race::{BlockOrder, Record};

const WAIT_FOR_PEERS: &str = "end the kernel with a barrier of the cluster, or let the block wait at an mbarrier for the last access of each peer";

/// What a resident block must outlast.
#[derive(Default)]
pub struct Lifetime {
    /// The last access of each kind by its peers, and by operations.
    visits: HashMap<(u32, u8, Mask, Site), Record>,
    /// Where its last thread exited.
    exit: Option<Site>,
}

impl Sanitizer<'_> {
    pub(super) fn start_lifetime(&mut self, block: u64) {
        if self.races.shape().has_planes {
            self.lifetimes.insert(block, Lifetime::default());
        }
    }

    /// The hook for an access to the shared memory of the block with some rank.
    pub(super) fn visit_block(
        &mut self,
        own: &BlockState,
        rank: usize,
        lanes: (usize, Mask),
        access: Record,
    ) {
        let (grid, block) = (self.grid, own.first_block() + rank as u64);
        let Some(lifetime) = self.lifetimes.get_mut(&block) else { return };
        lifetime.visits.insert((access.block, access.warp, access.lanes, access.site), access);
        if let Some(exit) = lifetime.exit {
            return self.outlived(block, exit, &access);
        }
        let start = BlockOrder::start_of(block as u32);
        if rank != own.rank && !self.races.order(own.seat).follows(lanes.0, lanes.1, &start) {
            self.log.report(Code::ClusterExit, [access.site; 2], lanes.1.count_ones(), || {
                let message = format!(
                    "{} accesses the shared memory of block {}, which may not have started",
                    grid.thread_name(own.index, access.thread()),
                    grid.position(block)
                );
                let diagnostic = Diagnostic::new(
                    Code::ClusterExit,
                    grid.program.sites.span(access.site),
                    message,
                );
                (
                    diagnostic.note(
                        "put a barrier of the cluster before the first access to another block",
                    ),
                    String::new(),
                )
            });
        }
    }

    /// The hook for the exit of a block's last thread.
    pub fn exit_block(&mut self, own: &BlockState, exit: Site) {
        self.check_tensor_memory_is_freed(own, exit);
        let Some(lifetime) = self.lifetimes.get_mut(&own.index) else { return };
        lifetime.exit = Some(exit);
        let order = self.races.order(own.seat);
        let mut late = Vec::from_iter(std::mem::take(&mut lifetime.visits).into_values());
        late.retain(|it| !order.ends_after(it));
        late.sort_by_key(|it| (it.site, it.block, it.time, it.warp, it.lanes));
        let warps = own.first_warp..own.first_warp + self.grid.thread_ids.len();
        late.extend(warps.flat_map(|warp| own.groups.neglected(Queue::Bulk, warp)));
        late.iter().for_each(|access| self.outlived(own.index, exit, access));
    }

    pub fn finish_cluster(&mut self, blocks: impl Iterator<Item = (u64, usize)> + Clone) {
        if !self.lifetimes.is_empty() {
            blocks.clone().for_each(|(block, _)| drop(self.lifetimes.remove(&block)));
        }
        self.races.finish_cluster(blocks.map(|(_, seat)| seat));
    }

    fn outlived(&mut self, block: u64, exit: Site, access: &Record) {
        let (grid, is_own) = (self.grid, u64::from(access.block) == block);
        let code = if is_own { Code::AsyncCopyWait } else { Code::ClusterExit };
        self.log.report(code, [access.site, exit], 1, || {
            let (sites, who) = (&grid.program.sites, super::races::actor(grid, access));
            let message = format!("block {} may exit while {who} accesses its shared memory", grid.position(block));
            let diagnostic = Diagnostic::new(code, sites.span(access.site), message);
            let diagnostic = sites.label(diagnostic, access.site, "the access is here".into());
            let diagnostic = sites.label(diagnostic, exit, "the block's last thread exits here".into());
            let advice = match is_own {
                true => "wait for it before the end of the kernel: at its mbarrier, or with `cp.async.bulk.commit_group` and `cp.async.bulk.wait_group.read`",
                false => WAIT_FOR_PEERS,
            };
            (diagnostic.note(advice), String::new())
        });
    }
}
