//! Happens-before through memory: what strong writes release, and strong reads acquire.

use foldhash::HashMap;

use super::Scope;
use super::clock::Clock;
use super::knowledge::Scoped;

/// The addresses whose last write released anything.
#[derive(Default)]
pub struct Flags(HashMap<u64, Flag>);

#[derive(Default)]
struct Flag {
    device: Clock,
    /// What each block released to its own threads.
    blocks: Vec<(u32, Clock)>,
    /// The block and the thread that wrote last. Its further stores go on from its release.
    writer: (u32, usize),
}

/// A strong write of one thread.
pub struct Publication {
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
    pub fn observe(&self, address: u64, block: u32, scope: Scope) -> Option<Scoped> {
        let (flag, mut found) = (self.0.get(&address)?, Scoped::default());
        if let Some((_, clock)) = flag.blocks.iter().find(|(other, _)| *other == block) {
            *found.at_mut(Scope::Block) = clock.clone();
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
        let to_block = write.released.at(Scope::Block);
        if let Some((_, clock)) = flag.blocks.iter_mut().find(|(other, _)| *other == write.block) {
            return clock.join(to_block);
        }
        if flag.blocks.len() == flag.blocks.capacity() {
            flag.blocks.retain(|&(block, _)| is_resident(block));
            flag.blocks.reserve_exact(flag.blocks.len() + 1);
        }
        flag.blocks.push((write.block, to_block.clone()));
    }
}
