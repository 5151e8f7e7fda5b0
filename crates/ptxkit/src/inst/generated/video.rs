// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Adds the selected parts of `a` and `b`, then can fold the sum into `c` or insert it there.
    ///
    /// ```text
    /// vadd.dtype.atype.btype{.sat}{.op} d{.dsel}, a{.asel}, b{.bsel}{, c};
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add, .min, .max }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#scalar-video-instructions-vadd-vsub-vabsdiff-vmin-vmax).
    Vadd;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `.atype`.
        1 a,
        /// Read: `.btype`.
        2 b,
    }
    optional_operands {
        /// Read: `.dtype`.
        3 c,
    }
    defaults {}
}

family! {
    /// Subtracts the selected part of `b` from that of `a`, then can fold the result into `c` or insert it there.
    ///
    /// ```text
    /// vsub.dtype.atype.btype{.sat}{.op} d{.dsel}, a{.asel}, b{.bsel}{, c};
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add, .min, .max }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#scalar-video-instructions-vadd-vsub-vabsdiff-vmin-vmax).
    Vsub;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `.atype`.
        1 a,
        /// Read: `.btype`.
        2 b,
    }
    optional_operands {
        /// Read: `.dtype`.
        3 c,
    }
    defaults {}
}

family! {
    /// Finds the distance between the selected parts of `a` and `b`, then can fold it into `c` or insert it there.
    ///
    /// ```text
    /// vabsdiff.dtype.atype.btype{.sat}{.op} d{.dsel}, a{.asel}, b{.bsel}{, c};
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add, .min, .max }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#scalar-video-instructions-vadd-vsub-vabsdiff-vmin-vmax).
    Vabsdiff;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `.atype`.
        1 a,
        /// Read: `.btype`.
        2 b,
    }
    optional_operands {
        /// Read: `.dtype`.
        3 c,
    }
    defaults {}
}

family! {
    /// Finds the smaller of the selected parts of `a` and `b`, then can fold it into `c` or insert it there.
    ///
    /// ```text
    /// vmin.dtype.atype.btype{.sat}{.op} d{.dsel}, a{.asel}, b{.bsel}{, c};
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add, .min, .max }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#scalar-video-instructions-vadd-vsub-vabsdiff-vmin-vmax).
    Vmin;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `.atype`.
        1 a,
        /// Read: `.btype`.
        2 b,
    }
    optional_operands {
        /// Read: `.dtype`.
        3 c,
    }
    defaults {}
}

family! {
    /// Finds the larger of the selected parts of `a` and `b`, then can fold it into `c` or insert it there.
    ///
    /// ```text
    /// vmax.dtype.atype.btype{.sat}{.op} d{.dsel}, a{.asel}, b{.bsel}{, c};
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add, .min, .max }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#scalar-video-instructions-vadd-vsub-vabsdiff-vmin-vmax).
    Vmax;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `.atype`.
        1 a,
        /// Read: `.btype`.
        2 b,
    }
    optional_operands {
        /// Read: `.dtype`.
        3 c,
    }
    defaults {}
}

family! {
    /// Shifts the selected part of `a` left by that of `b`, then can fold the result into `c` or insert it there.
    ///
    /// ```text
    /// vshl.dtype.atype.btype{.sat}.mode{.op} d{.dsel}, a{.asel}, b{.bsel}{, c};
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32 }
    ///     .mode = { .clamp, .wrap }
    ///     .op = { .add, .min, .max }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#scalar-video-instructions-vshl-vshr).
    Vshl;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
        /// The word in the `.mode` slot.
        4 mode: modifier::ShiftMode,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        5 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `.atype`.
        1 a,
        /// Read: `.btype`.
        2 b,
    }
    optional_operands {
        /// Read: `.dtype`.
        3 c,
    }
    defaults {}
}

family! {
    /// Shifts the selected part of `a` right by that of `b`, then can fold the result into `c` or insert it there.
    ///
    /// ```text
    /// vshr.dtype.atype.btype{.sat}.mode{.op} d{.dsel}, a{.asel}, b{.bsel}{, c};
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32 }
    ///     .mode = { .clamp, .wrap }
    ///     .op = { .add, .min, .max }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#scalar-video-instructions-vshl-vshr).
    Vshr;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
        /// The word in the `.mode` slot.
        4 mode: modifier::ShiftMode,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        5 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `.atype`.
        1 a,
        /// Read: `.btype`.
        2 b,
    }
    optional_operands {
        /// Read: `.dtype`.
        3 c,
    }
    defaults {}
}

family! {
    /// Multiplies the selected parts of `a` and `b` and adds `c`, and one more with `.po`. Either the product or `c` may be negated.
    ///
    /// ```text
    /// vmad.dtype.atype.btype{.po}{.sat}{.scale} d, {-}a{.asel}, {-}b{.bsel}, {-}c;
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .scale = { .shr7, .shr15 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#scalar-video-instructions-vmad).
    Vmad;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.po` is written.
        3 po: bool,
        /// Whether `.sat` is written.
        4 sat: bool,
        /// The word in the `.scale` slot.
        5 scale: Option<modifier::VideoScale>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `.atype`.
        1 a,
        /// Read: `.btype`.
        2 b,
        /// Read: `.dtype`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Compares the selected parts of `a` and `b`, then can fold the outcome, 1 or 0, into `c` or insert it there.
    ///
    /// ```text
    /// vset.atype.btype.cmp{.op} d{.dsel}, a{.asel}, b{.bsel}{, c};
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .cmp = { .eq, .ne, .lt, .le, .gt, .ge }
    ///     .op = { .add, .min, .max }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#scalar-video-instructions-vset).
    Vset;
    required_modifiers {
        /// The word in the `.atype` slot.
        0 atype: modifier::Type,
        /// The word in the `.btype` slot.
        1 btype: modifier::Type,
        /// The word in the `.cmp` slot.
        2 cmp: modifier::CmpOp,
    }
    optional_modifiers {
        /// The word in the `.op` slot.
        3 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `u32`.
        0 d,
        /// Read: `.atype`.
        1 a,
        /// Read: `.btype`.
        2 b,
    }
    optional_operands {
        /// Read: `u32`.
        3 c,
    }
    defaults {}
}

family! {
    /// Adds two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    ///
    /// ```text
    /// vadd2.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#simd-video-instructions-vadd2-vsub2-vavrg2-vabsdiff2-vmin2-vmax2).
    Vadd2;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `reg .atype`.
        1 a,
        /// Read: `reg .btype`.
        2 b,
        /// Read: `reg .dtype`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Subtracts two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    ///
    /// ```text
    /// vsub2.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#simd-video-instructions-vadd2-vsub2-vavrg2-vabsdiff2-vmin2-vmax2).
    Vsub2;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `reg .atype`.
        1 a,
        /// Read: `reg .btype`.
        2 b,
        /// Read: `reg .dtype`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Averages two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    ///
    /// ```text
    /// vavrg2.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#simd-video-instructions-vadd2-vsub2-vavrg2-vabsdiff2-vmin2-vmax2).
    Vavrg2;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `reg .atype`.
        1 a,
        /// Read: `reg .btype`.
        2 b,
        /// Read: `reg .dtype`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Finds the distances within two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    ///
    /// ```text
    /// vabsdiff2.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#simd-video-instructions-vadd2-vsub2-vavrg2-vabsdiff2-vmin2-vmax2).
    Vabsdiff2;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `reg .atype`.
        1 a,
        /// Read: `reg .btype`.
        2 b,
        /// Read: `reg .dtype`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Finds the minima of two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    ///
    /// ```text
    /// vmin2.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#simd-video-instructions-vadd2-vsub2-vavrg2-vabsdiff2-vmin2-vmax2).
    Vmin2;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `reg .atype`.
        1 a,
        /// Read: `reg .btype`.
        2 b,
        /// Read: `reg .dtype`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Finds the maxima of two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    ///
    /// ```text
    /// vmax2.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#simd-video-instructions-vadd2-vsub2-vavrg2-vabsdiff2-vmin2-vmax2).
    Vmax2;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `reg .atype`.
        1 a,
        /// Read: `reg .btype`.
        2 b,
        /// Read: `reg .dtype`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Compares two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    ///
    /// ```text
    /// vset2.atype.btype.cmp{.op} d{.mask}, a{.asel}, b{.bsel}, c;
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .cmp = { .eq, .ne, .lt, .le, .gt, .ge }
    ///     .op = { .add }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#simd-video-instructions-vset2).
    Vset2;
    required_modifiers {
        /// The word in the `.atype` slot.
        0 atype: modifier::Type,
        /// The word in the `.btype` slot.
        1 btype: modifier::Type,
        /// The word in the `.cmp` slot.
        2 cmp: modifier::CmpOp,
    }
    optional_modifiers {
        /// The word in the `.op` slot.
        3 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `u32`.
        0 d,
        /// Read: `reg .atype`.
        1 a,
        /// Read: `reg .btype`.
        2 b,
        /// Read: `reg u32`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Adds four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    ///
    /// ```text
    /// vadd4.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#simd-video-instructions-vadd4-vsub4-vavrg4-vabsdiff4-vmin4-vmax4).
    Vadd4;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `reg .atype`.
        1 a,
        /// Read: `reg .btype`.
        2 b,
        /// Read: `reg .dtype`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Subtracts four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    ///
    /// ```text
    /// vsub4.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#simd-video-instructions-vadd4-vsub4-vavrg4-vabsdiff4-vmin4-vmax4).
    Vsub4;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `reg .atype`.
        1 a,
        /// Read: `reg .btype`.
        2 b,
        /// Read: `reg .dtype`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Averages four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    ///
    /// ```text
    /// vavrg4.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#simd-video-instructions-vadd4-vsub4-vavrg4-vabsdiff4-vmin4-vmax4).
    Vavrg4;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `reg .atype`.
        1 a,
        /// Read: `reg .btype`.
        2 b,
        /// Read: `reg .dtype`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Finds the distances within four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    ///
    /// ```text
    /// vabsdiff4.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#simd-video-instructions-vadd4-vsub4-vavrg4-vabsdiff4-vmin4-vmax4).
    Vabsdiff4;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `reg .atype`.
        1 a,
        /// Read: `reg .btype`.
        2 b,
        /// Read: `reg .dtype`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Finds the minima of four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    ///
    /// ```text
    /// vmin4.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#simd-video-instructions-vadd4-vsub4-vavrg4-vabsdiff4-vmin4-vmax4).
    Vmin4;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `reg .atype`.
        1 a,
        /// Read: `reg .btype`.
        2 b,
        /// Read: `reg .dtype`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Finds the maxima of four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    ///
    /// ```text
    /// vmax4.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;
    ///     .dtype = { .u32, .s32 }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .op = { .add }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#simd-video-instructions-vadd4-vsub4-vavrg4-vabsdiff4-vmin4-vmax4).
    Vmax4;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        3 sat: bool,
        /// The word in the `.op` slot.
        4 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `.dtype`.
        0 d,
        /// Read: `reg .atype`.
        1 a,
        /// Read: `reg .btype`.
        2 b,
        /// Read: `reg .dtype`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Compares four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    ///
    /// ```text
    /// vset4.atype.btype.cmp{.op} d{.mask}, a{.asel}, b{.bsel}, c;
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    ///     .cmp = { .eq, .ne, .lt, .le, .gt, .ge }
    ///     .op = { .add }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#simd-video-instructions-vset4).
    Vset4;
    required_modifiers {
        /// The word in the `.atype` slot.
        0 atype: modifier::Type,
        /// The word in the `.btype` slot.
        1 btype: modifier::Type,
        /// The word in the `.cmp` slot.
        2 cmp: modifier::CmpOp,
    }
    optional_modifiers {
        /// The word in the `.op` slot.
        3 op: Option<modifier::VideoOp>,
    }
    required_operands {
        /// Written: `u32`.
        0 d,
        /// Read: `reg .atype`.
        1 a,
        /// Read: `reg .btype`.
        2 b,
        /// Read: `reg u32`.
        3 c,
    }
    optional_operands {}
    defaults {}
}
