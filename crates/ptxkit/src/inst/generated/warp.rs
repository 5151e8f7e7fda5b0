// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Reads `a` from another lane, without waiting for it. `shfl.sync` replaces it.
    ///
    /// ```text
    /// shfl.mode.b32 d{|p}, a, b, c;
    ///     .mode = { .up, .down, .bfly, .idx }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-shfl).
    Shfl;
    required_modifiers {
        /// The word in the `.mode` slot.
        0 mode: modifier::ShflMode,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `b32`.
        0 d,
        /// Read: `b32`.
        2 a,
        /// Read: `b32`.
        3 b,
        /// Read: `b32`.
        4 c,
    }
    optional_operands {
        /// Written: `pred or _`.
        1 p,
    }
    defaults {}
}

family! {
    /// Waits for the lanes in `membermask`, then reads `a` from the lane that `b` selects within the bounds in `c`. `p` tells whether that lane was in range.
    ///
    /// ```text
    /// shfl.sync.mode.b32 d{|p}, a, b, c, membermask;
    ///     .mode = { .up, .down, .bfly, .idx }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-shfl-sync).
    ShflSync;
    required_modifiers {
        /// The word in the `.mode` slot.
        0 mode: modifier::ShflMode,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `b32`.
        0 d,
        /// Read: `b32`.
        2 a,
        /// Read: `b32`.
        3 b,
        /// Read: `b32`.
        4 c,
        /// Read: `u32`.
        5 membermask,
    }
    optional_operands {
        /// Written: `pred or _`.
        1 p,
    }
    defaults {}
}

family! {
    /// Combines the predicate `a` of all active lanes, without waiting for any. `vote.sync` replaces it.
    ///
    /// ```text
    /// vote.mode.type d, {!}a;
    ///     .mode = { .all, .any, .uni, .ballot }
    ///     .type = { .pred, .b32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-vote).
    Vote;
    required_modifiers {
        /// The word in the `.mode` slot.
        0 mode: modifier::VoteMode,
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `pred`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Waits for the lanes in `membermask`, then tells whether `a` holds in all of them, in any or alike in each, or gathers it into a bit mask.
    ///
    /// ```text
    /// vote.sync.mode.type d, {!}a, membermask;
    ///     .mode = { .all, .any, .uni, .ballot }
    ///     .type = { .pred, .b32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-vote-sync).
    VoteSync;
    required_modifiers {
        /// The word in the `.mode` slot.
        0 mode: modifier::VoteMode,
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `pred`.
        1 a,
        /// Read: `u32`.
        2 membermask,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Compares `a` across the lanes in `membermask`. With `.any`, `d` is the mask of lanes that equal this one; with `.all`, it is the whole mask if all are equal, and otherwise 0.
    ///
    /// ```text
    /// match.mode.sync.type d{|p}, a, membermask;
    ///     .mode = { .any, .all }
    ///     .type = { .b32, .b64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-match-sync).
    MatchSync;
    required_modifiers {
        /// The word in the `.mode` slot.
        0 mode: modifier::VoteMode,
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `u32 or _ if .all`.
        /// Written: `u32`.
        0 d,
        /// Read: `.type`.
        2 a,
        /// Read: `u32`.
        3 membermask,
    }
    optional_operands {
        /// Written: `pred or _`.
        1 p,
    }
    defaults {}
}

family! {
    /// Gives the mask of the lanes that are executing this instruction together.
    ///
    /// ```text
    /// activemask.b32 d;
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-activemask).
    Activemask;
    required_modifiers {}
    optional_modifiers {}
    required_operands {
        /// Written: `b32`.
        0 d,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Combines `a` across the lanes in `membermask`, and gives each of them the result.
    ///
    /// ```text
    /// redux.sync.op{.abs}{.nan}.type d, a, membermask;
    ///     .op = { .add, .min, .max, .and, .or, .xor }
    ///     .nan = { .NaN }
    ///     .type = { .u32, .s32, .b32, .f32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-redux-sync).
    ReduxSync;
    required_modifiers {
        /// The word in the `.op` slot.
        0 op: modifier::AtomOp,
        /// The word in the `.type` slot.
        3 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.abs` is written.
        1 abs: bool,
        /// Whether `.NaN` is written.
        2 nan: bool,
    }
    required_operands {
        /// Written: `f32 if .f32`.
        /// Written: `s32 if .s32`.
        /// Written: `u32`.
        0 d,
        /// Read: `f32 if .f32`.
        /// Read: `s32 if .s32`.
        /// Read: `u32`.
        1 a,
        /// Read: `u32`.
        2 membermask,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Chooses one leader among the lanes in `membermask`. `p` is true in that lane alone, and `d` is its number.
    ///
    /// ```text
    /// elect.sync d|p, membermask;
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-elect-sync).
    ElectSync;
    required_modifiers {}
    optional_modifiers {}
    required_operands {
        /// Written: `u32 or _`.
        0 d,
        /// Written: `pred`.
        1 p,
        /// Read: `u32`.
        2 membermask,
    }
    optional_operands {}
    defaults {}
}
