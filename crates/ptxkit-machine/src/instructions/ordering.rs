//! What the qualifiers of the memory model ask for.

use ptxkit::modifier::{self, Sem};

use crate::race::{Ordering, Scope, Semantics};

pub fn scope(scope: modifier::Scope) -> Scope {
    match scope {
        modifier::Scope::Cta => Scope::Block,
        modifier::Scope::Cluster => Scope::Cluster,
        _ => Scope::Device,
    }
}

pub fn semantics(sem: Sem) -> Semantics {
    Semantics {
        acquires: matches!(sem, Sem::Acquire | Sem::AcqRel | Sem::Sc),
        releases: matches!(sem, Sem::Release | Sem::AcqRel | Sem::Sc),
    }
}

/// That of an access. `volatile` is relaxed, for the whole system.
pub fn ordering(sem: Sem, named: Option<modifier::Scope>) -> Ordering {
    Ordering {
        scope: (sem != Sem::Weak).then(|| named.map_or(Scope::Device, scope)),
        semantics: semantics(sem),
        needs_lockstep: sem == Sem::Volatile,
        ..Ordering::default()
    }
}
