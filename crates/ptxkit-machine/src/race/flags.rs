//! Happens-before through memory: what strong writes release, and strong reads acquire.

use foldhash::HashMap;

use super::Scope;
use super::clock::Clock;
use super::knowledge::Scoped;
use super::planes::Shape;

/// The addresses whose last write released anything.
#[derive(Default)]
pub struct Flags(HashMap<u64, Flag>);

#[derive(Default)]
struct Flag {
    device: Clock,
    /// What was released to the threads of a block or a cluster, by the first of its blocks.
    near: Vec<(Scope, u32, Clock)>,
    /// The block and the thread that wrote last. Its further stores go on from its release.
    writer: (u32, usize),
}

/// A strong write of one thread.
pub struct Publication {
    pub shape: Shape,
    pub block: u32,
    pub thread: usize,
    pub scope: Scope,
    /// An atomic passes on what was released before it. A store starts anew.
    pub is_atomic: bool,
    pub released: Scoped,
}

impl Flags {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, address: u64) -> bool {
        self.0.contains_key(&address)
    }

    pub fn remove(&mut self, address: u64) {
        self.0.remove(&address);
    }

    /// What a strong read of a block finds.
    pub fn observe(&self, address: u64, shape: Shape, block: u32, scope: Scope) -> Option<Scoped> {
        let (flag, mut found) = (self.0.get(&address)?, Scoped::default());
        for (own, first) in near(shape, block, scope) {
            if let Some((.., clock)) = flag.near.iter().find(|it| (it.0, it.1) == (own, first)) {
                *found.at_mut(own) = clock.clone();
            }
        }
        if scope == Scope::Device {
            *found.at_mut(scope) = flag.device.clone();
        }
        Some(found)
    }

    pub fn publish(
        &mut self,
        address: u64,
        write: &Publication,
        is_resident: impl Fn(u32) -> bool,
    ) {
        let writer = (write.block, write.thread);
        if let Some(flag) = self.0.get_mut(&address)
            && std::mem::replace(&mut flag.writer, writer) != writer
            && !write.is_atomic
        {
            self.remove(address);
        }
        if write.released.is_empty() {
            return;
        }
        let flag = self.0.entry(address).or_default();
        flag.writer = writer;
        if write.scope == Scope::Device {
            flag.device.join(write.released.at(Scope::Device));
        }
        for (own, first) in near(write.shape, write.block, write.scope) {
            let released = write.released.at(own);
            if let Some((.., clock)) = flag.near.iter_mut().find(|it| (it.0, it.1) == (own, first))
            {
                clock.join(released);
                continue;
            }
            if flag.near.len() == flag.near.capacity() {
                flag.near.retain(|it| is_resident(it.1));
                flag.near.reserve_exact(flag.near.len() + 1);
            }
            flag.near.push((own, first, released.clone()));
        }
    }
}

/// The block, and the cluster if it is more and a scope holds it, each with its first block.
fn near(shape: Shape, block: u32, scope: Scope) -> impl Iterator<Item = (Scope, u32)> {
    let cluster = (scope >= Scope::Cluster && shape.cluster_size > 1)
        .then(|| (Scope::Cluster, block - block % shape.cluster_size));
    [(Scope::Block, block)].into_iter().chain(cluster)
}
