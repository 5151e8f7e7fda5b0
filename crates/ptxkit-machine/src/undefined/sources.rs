//! Where undefined values come from.

use std::sync::Arc;

use foldhash::HashMap;
use ptxkit::Code;

use crate::code::Site;
use crate::program::Sites;

/// An instruction that got a value which nothing defines.
pub struct Source {
    pub sites: Arc<Sites>,
    pub site: Site,
    pub code: Code,
    /// The memory, register or lane that gave it.
    pub subject: String,
    /// What the instruction did, as in "reads an unwritten part of `tile`".
    pub predicate: String,
}

/// The source of a value, and whether it was more than copied since.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Taint(u32);

impl Taint {
    /// That of a register that no instruction has read yet. The first that does is its source.
    pub const UNREAD: Self = Self(u32::MAX);

    pub fn is_computed(self) -> bool {
        self.0 & 1 != 0
    }

    pub fn computed(self) -> Self {
        Self(self.0 | 1)
    }
}

/// They outlast a launch, as undefined values in global memory do.
#[derive(Default)]
pub struct Sources {
    all: Vec<Source>,
    known: HashMap<(usize, Site, u64), Taint>,
}

impl Sources {
    /// `variant` tells apart the sources of one instruction.
    pub fn taint(
        &mut self,
        sites: &Arc<Sites>,
        site: Site,
        variant: u64,
        describe: impl FnOnce() -> (Code, String, String),
    ) -> Taint {
        *self.known.entry((Arc::as_ptr(sites).addr(), site, variant)).or_insert_with(|| {
            let (code, subject, predicate) = describe();
            self.all.push(Source { sites: Arc::clone(sites), site, code, subject, predicate });
            Taint((self.all.len() as u32 - 1) << 1)
        })
    }

    pub fn of(&self, taint: Taint) -> &Source {
        &self.all[taint.0 as usize >> 1]
    }
}
