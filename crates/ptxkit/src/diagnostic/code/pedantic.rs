//! The texts of the group `pedantic`: what the manual forbids, and working code does.

use super::Text;

pub(super) const BENIGN_RACE: Text = Text {
    about: "\
Two accesses race, but their order cannot be told from the result.

Threads store the same value to one place; or a lane reads, takes part in a shuffle or a vote, and
then another lane of it writes; or a thread throws away what it read; or a block reads back its bulk
store after `wait_group.read` and a fence. To keep to the memory model, let one thread store, add
`bar.warp.sync`, guard the load, or wait without `.read`.",
    bad: "",
    good: "",
};

pub(super) const SPLIT_BARRIER: Text = Text {
    about: "\
Whole warps meet at one aligned barrier from different instructions.

The manual wants all threads of a block at the same `bar.sync`. Kernels whose warps have roles of
their own do otherwise, and work. `barrier.sync` without `.aligned` allows it.",
    bad: "",
    good: "",
};

pub(super) const LIBRARY_INTERNAL: Text = Text {
    about: "\
A kernel of CUB or Thrust has a race or an undefined value in its own working data.

These kernels compare keys past the end of a tile, let idle threads store to one spare slot, and
compact in place on the strength of a dependency. Their results are right. Unwritten input, and the
misuse of CUB in a kernel of your own, are still reported as bugs.",
    bad: "",
    good: "",
};
