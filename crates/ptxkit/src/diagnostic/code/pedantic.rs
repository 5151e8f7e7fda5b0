//! The texts of the group `pedantic`: what the manual forbids, and working code does.

use super::Text;

pub(super) const BENIGN_RACE: Text = Text {
    about: "\
Two accesses race, but their order cannot be told from the result. Only `ptxkit run` finds this.

Either threads store the same value to one place, or a lane reads, takes part in a shuffle or a vote,
and then another lane of it writes. To keep to the memory model, let one thread store, or add
`bar.warp.sync`.",
    bad: "",
    good: "",
};

pub(super) const SPLIT_BARRIER: Text = Text {
    about: "\
Whole warps meet at one aligned barrier from different instructions. Only `ptxkit run` finds this.

The manual wants all threads of a block at the same `bar.sync`. Kernels whose warps have roles of
their own do otherwise, and work. `barrier.sync` without `.aligned` allows it.",
    bad: "",
    good: "",
};
