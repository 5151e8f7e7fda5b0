//! The kinds of access that the memory model tells apart.

/// The threads that a strong access or a fence is meant for. The system is one GPU.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scope {
    Block,
    Cluster,
    Device,
}

impl Scope {
    pub fn and_narrower(self) -> impl Iterator<Item = Self> {
        [Self::Block, Self::Cluster, Self::Device].into_iter().filter(move |&it| it <= self)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Semantics {
    pub acquires: bool,
    pub releases: bool,
}

/// What decides whether two accesses can race.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Kind {
    pub writes: bool,
    /// `None` for a weak access.
    pub scope: Option<Scope>,
    /// It is `volatile`, and may carry data from lane to lane, which only lockstep would order.
    pub needs_lockstep: bool,
}

/// How near to each other two threads are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Distance {
    SameWarp,
    SameBlock,
    SameCluster,
    OtherCluster,
}

impl Kind {
    pub fn is_weak_write(self) -> bool {
        self.writes && self.scope.is_none()
    }

    pub fn is_strong_write(self) -> bool {
        self.writes && self.scope.is_some()
    }

    /// Whether both are strong, and the scope of each holds the other's thread.
    pub fn is_morally_strong(self, other: Self, distance: Distance) -> bool {
        let needed = match distance {
            Distance::OtherCluster => Scope::Device,
            Distance::SameCluster => Scope::Cluster,
            _ => Scope::Block,
        };
        self.scope.min(other.scope) >= Some(needed)
    }

    /// Whether the two are a race unless one happens before the other.
    #[inline]
    pub fn conflicts(self, other: Self, distance: Distance) -> bool {
        let counts_on_lockstep = self.needs_lockstep
            && other.needs_lockstep
            && self.writes != other.writes
            && distance == Distance::SameWarp;
        counts_on_lockstep
            || (self.writes || other.writes) && !self.is_morally_strong(other, distance)
    }

    #[inline]
    pub fn can_conflict(self, other: Self) -> bool {
        self.conflicts(other, Distance::SameWarp) || self.conflicts(other, Distance::OtherCluster)
    }

    /// Whether two accesses of this kind, so far apart, conflict with just the same others.
    pub fn is_alike_at(self, distance: Distance) -> bool {
        match distance {
            Distance::SameWarp => true,
            Distance::SameBlock => !self.needs_lockstep,
            _ => self.scope.is_none(),
        }
    }
}

/// All that the memory model says of an instruction's accesses.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Ordering {
    pub scope: Option<Scope>,
    pub semantics: Semantics,
    pub needs_lockstep: bool,
    /// Whether it can acquire, at once or at a later fence. `red` never does.
    pub observes: bool,
    pub is_atomic: bool,
    pub is_mbarrier: bool,
    /// It is made by the last `cp.async` of its thread.
    pub is_copy: bool,
}
