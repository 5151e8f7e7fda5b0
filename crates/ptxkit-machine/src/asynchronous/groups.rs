//! Operations that a thread gathers into groups with a commit, and then waits for.

use std::collections::VecDeque;

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::execute::{Context, Fault};
use crate::lanes::{LANES, Mask, first_lane, has_lane, lanes, lanes_where};
use crate::race::{Done, Record};

/// With more in a queue, the oldest becomes a part of the next.
const MAX_MEMBERS: usize = 1024;

/// Each thread has one of each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Queue {
    Copy,
    Bulk,
    Wgmma,
    TensorLoads,
    TensorStores,
}

/// One operation of some lanes.
#[derive(Clone, Default)]
pub struct Member {
    id: u64,
    /// Those that have not waited for it, and those of them that have not even for its reads.
    lanes: Mask,
    reading: Mask,
    /// Those that have made a fence for the device after they waited for its reads.
    fenced: Mask,
    /// How many commits they had made.
    group: u32,
    pub(super) record: Record,
    pub(super) read: Done,
    pub(super) done: Done,
}

impl Member {
    pub(super) fn new(lanes: Mask) -> Self {
        Self { lanes, reading: lanes, ..Self::default() }
    }
}

#[derive(Default)]
struct WarpQueue {
    commits: [u32; LANES],
    /// The lanes that have ever waited.
    waited: Mask,
    members: VecDeque<Member>,
}

/// How far a thread has come with an operation that it has not waited for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Uncommitted,
    /// So many groups are newer.
    Committed(u32),
    /// It has waited for the reads.
    Read,
    /// And has then made a fence for the device.
    Fenced,
}

/// The queues of a cluster's warps.
#[derive(Default)]
pub struct Groups(HashMap<(Queue, usize), WarpQueue>);

impl Groups {
    pub(super) fn add(&mut self, queue: Queue, warp: usize, id: u64, member: Member) {
        let WarpQueue { commits, members, .. } = self.0.entry((queue, warp)).or_default();
        let mut rest = member.lanes;
        while rest != 0 {
            let group = commits[first_lane(rest)];
            let lanes = rest & lanes_where(|lane| commits[lane] == group);
            rest &= !lanes;
            // Copies complete in order, so the last stands for those before it.
            let is_covered = |it: &mut Member| it.group == group && it.lanes & !lanes == 0;
            while queue == Queue::Copy && members.pop_back_if(is_covered).is_some() {}
            members.push_back(Member { id, lanes, reading: lanes, group, ..member.clone() });
        }
        while members.len() > MAX_MEMBERS
            && let Some(oldest) = members.pop_front()
        {
            members[0].read.join(&oldest.read);
            members[0].done.join(&oldest.done);
            members[0].lanes |= oldest.lanes;
        }
    }

    pub fn fence(&mut self, warp: usize, lanes: Mask) {
        let members =
            self.0.get_mut(&(Queue::Bulk, warp)).into_iter().flat_map(|it| &mut it.members);
        members.for_each(|it| it.fenced |= lanes & it.lanes & !it.reading);
    }

    /// That of the operation of an access, if its thread has yet to wait for it. `warp` counts in the cluster.
    pub fn progress(&self, queue: Queue, warp: usize, access: &Record) -> Option<Progress> {
        let (own, lane) = (self.0.get(&(queue, warp))?, access.thread() % LANES);
        let is_it = |it: &&Member| match queue {
            Queue::Copy => it.record.time >= access.time,
            _ => it.record.is_of_one_agent(access),
        };
        let member = own.members.iter().filter(|it| has_lane(it.lanes, lane)).find(is_it)?;
        Some(match own.commits[lane].wrapping_sub(member.group).checked_sub(1) {
            _ if has_lane(member.fenced, lane) => Progress::Fenced,
            _ if !has_lane(member.reading, lane) => Progress::Read,
            Some(newer) => Progress::Committed(newer),
            None => Progress::Uncommitted,
        })
    }

    /// The operations of a warp that are in no group, or whose threads have never waited for any.
    pub fn neglected(&self, queue: Queue, warp: usize) -> impl Iterator<Item = Record> {
        self.0.get(&(queue, warp)).into_iter().flat_map(|own| {
            let is_neglected = |it: &&Member| {
                it.reading & !own.waited != 0 || own.commits[first_lane(it.lanes)] == it.group
            };
            own.members.iter().filter(is_neglected).map(|it| it.record)
        })
    }
}

impl Context<'_, '_> {
    fn queue(&mut self, queue: Queue) -> &mut WarpQueue {
        let warp = self.warp_in_cluster();
        self.block.groups.0.entry((queue, warp)).or_default()
    }

    /// A wait for the warp's newest operation is to cover all of these, which include it.
    pub fn widen_last(&mut self, queue: Queue, others: &Done) {
        if let Some(last) = self.queue(queue).members.back_mut() {
            last.done = others.clone();
        }
    }

    pub fn commit_group(&mut self, queue: Queue) {
        let (mask, commits) = (self.mask, &mut self.queue(queue).commits);
        lanes(mask).for_each(|lane| commits[lane] = commits[lane].wrapping_add(1));
    }

    /// Waits for all groups but the `spared` newest, or only for their reads.
    pub fn wait_for_groups(
        &mut self,
        queue: Queue,
        spared: u32,
        only_reads: bool,
    ) -> Result<(), Fault> {
        let (mask, mut finished) = (self.mask, SmallVec::<[Member; 4]>::new());
        let WarpQueue { commits, members, waited } = self.queue(queue);
        *waited |= mask;
        members.retain_mut(|it| {
            let is_old = |lane: usize| commits[lane].wrapping_sub(it.group) > spared;
            let lanes = mask & if only_reads { it.reading } else { it.lanes } & lanes_where(is_old);
            if lanes != 0 {
                finished.push(Member { lanes, ..it.clone() });
                it.reading &= !lanes;
                it.lanes &= if only_reads { Mask::MAX } else { !lanes };
            }
            it.lanes != 0
        });
        if let Some(sanitizer) = &mut self.worker.sanitizer {
            let order = sanitizer.races.order(self.block.seat);
            for Member { lanes, record, read, done, .. } in &finished {
                match queue {
                    Queue::Copy => order.finish_copies(self.warp, *lanes, record.time),
                    _ => order.learn(self.warp, *lanes, if only_reads { read } else { done }),
                }
            }
        }
        if finished.is_empty() {
            return Ok(());
        }
        self.block
            .complete(self.worker, |it| finished.binary_search_by_key(&it.id, |it| it.id).is_ok())
    }
}
