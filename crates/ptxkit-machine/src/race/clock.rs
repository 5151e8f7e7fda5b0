//! Vector clocks over all the threads of a launch, as trees that share their nodes.

use std::cell::RefCell;
use std::hash::BuildHasher;
use std::rc::Rc;

use foldhash::fast::FixedState;

use crate::lanes::{LANES, Mask, lanes};

/// A warp's count of its synchronisations.
pub type Time = u32;

/// For each thread, the time before which all its accesses are known.
///
/// The last level of the tree tells lanes apart, the one above it warps, and the others blocks.
#[derive(Clone)]
pub enum Clock {
    /// One time for all the threads below.
    Flat(Time),
    Split(Rc<[Clock; LANES]>),
}

const JOINS: usize = 1 << 13;

thread_local! {
    /// Pairs of nodes, with their joins. After a barrier of the grid, every block joins the same ones.
    static RECENT: RefCell<Vec<[Clock; 3]>> = const { RefCell::new(Vec::new()) };
}

/// Frees the nodes that are kept only for later joins.
pub fn forget_joins() {
    RECENT.take();
}

impl Default for Clock {
    fn default() -> Self {
        Self::Flat(0)
    }
}

impl Clock {
    pub fn split(child: impl FnMut(usize) -> Self) -> Self {
        Self::of(std::array::from_fn(child))
    }

    fn of(children: [Self; LANES]) -> Self {
        match children[0] {
            Self::Flat(time) if children.iter().all(|it| it.is_same(&children[0])) => {
                Self::Flat(time)
            }
            _ => Self::Split(Rc::new(children)),
        }
    }

    /// The clock of a launch that knows only this of one block. Blocks take so many `levels`.
    pub fn of_block(self, block: u32, levels: u32) -> Self {
        (0..levels).fold(self, |child, level| child.only_at(digit(block, level)))
    }

    /// The node above it, with no other child.
    pub fn only_at(self, own: usize) -> Self {
        Self::split(|index| if index == own { self.clone() } else { Self::default() })
    }

    /// The part that concerns one warp.
    pub fn warp(&self, block: u32, levels: u32, warp: usize) -> &Self {
        (0..levels).rfold(self, |node, level| node.child(digit(block, level))).child(warp)
    }

    /// Those of some lanes of a warp's part whose accesses at `time` are not known.
    #[inline]
    pub fn lagging(&self, chosen: Mask, time: Time) -> Mask {
        let lags = |it: &Self| matches!(*it, Self::Flat(known) if known <= time);
        match self {
            Self::Flat(_) => {
                if lags(self) {
                    chosen
                } else {
                    0
                }
            }
            Self::Split(each) => lanes(chosen).map(|it| Mask::from(lags(&each[it])) << it).sum(),
        }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Flat(0))
    }

    pub fn join(&mut self, other: &Self) {
        if !other.is_empty() {
            *self = self.joined(other);
        }
    }

    #[inline]
    fn joined(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Flat(own), Self::Flat(other)) => Self::Flat(*own.max(other)),
            (Self::Flat(0), it) | (it, Self::Flat(0)) => it.clone(),
            _ if self.is_same(other) => self.clone(),
            (Self::Split(one), Self::Split(another)) => {
                let key = FixedState::default().hash_one((Rc::as_ptr(one), Rc::as_ptr(another)))
                    as usize
                    % JOINS;
                let is_this = |it: &&[Self; 3]| it[0].is_same(self) && it[1].is_same(other);
                let known =
                    RECENT.with_borrow(|all| all.get(key).filter(is_this).map(|it| it[2].clone()));
                known.unwrap_or_else(|| {
                    let joined = self.joined_by_children(other);
                    RECENT.with_borrow_mut(|all| {
                        all.resize_with(JOINS, Default::default);
                        all[key] = [self.clone(), other.clone(), joined.clone()];
                    });
                    joined
                })
            }
            _ => self.joined_by_children(other),
        }
    }

    /// It reuses a node of either if it can, so that later joins stop there.
    #[inline(never)]
    fn joined_by_children(&self, other: &Self) -> Self {
        let children: [Self; LANES] =
            std::array::from_fn(|index| self.child(index).joined(other.child(index)));
        let equals = |it: &&Self| (0..LANES).all(|index| it.child(index).is_same(&children[index]));
        [other, self].into_iter().find(equals).cloned().unwrap_or_else(|| Self::of(children))
    }

    pub fn child(&self, index: usize) -> &Self {
        match self {
            Self::Flat(_) => self,
            Self::Split(children) => &children[index],
        }
    }

    fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Flat(own), Self::Flat(other)) => own == other,
            (Self::Split(own), Self::Split(other)) => Rc::ptr_eq(own, other),
            _ => false,
        }
    }
}

/// How many levels tell so many blocks apart.
pub fn levels(blocks: u64) -> u32 {
    let last = u32::try_from(blocks - 1).unwrap_or(u32::MAX);
    (u32::BITS - last.leading_zeros()).div_ceil(LANES.ilog2())
}

fn digit(block: u32, level: u32) -> usize {
    (block >> (level * LANES.ilog2())) as usize % LANES
}
