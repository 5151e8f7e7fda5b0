// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Jumps to a label. `.uni` promises that all active threads of the warp go the same way.
    ///
    /// ```text
    /// bra{.uni} target;
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#control-flow-instructions-bra).
    Bra;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.uni` is written.
        0 uni: bool,
    }
    required_operands {
        /// Read: `label`.
        0 target,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Jumps to the label at position `index` in a `.branchtargets` list.
    ///
    /// ```text
    /// brx.idx{.uni} index, targets;
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#control-flow-instructions-brx-idx).
    BrxIdx;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.uni` is written.
        0 uni: bool,
    }
    required_operands {
        /// Read: `u32`.
        0 index,
        /// Read: `targets`.
        1 targets,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Calls a function, by name or through a pointer. A call through a pointer also names a prototype, or a list of the functions that it may reach.
    ///
    /// ```text
    /// call{.uni} {(results), }callee{, (arguments)}{, prototype};
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#control-flow-instructions-call).
    Call;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.uni` is written.
        0 uni: bool,
    }
    required_operands {
        /// Read: `function or reg u64 or reg u32`.
        1 callee,
    }
    optional_operands {
        /// Written: `list`.
        0 results,
        /// Read: `list`.
        2 arguments,
        /// Read: `callees @ 2.1 sm_20`.
        3 prototype,
    }
    defaults {}
}

family! {
    /// Returns to the caller. In a kernel it ends the thread.
    ///
    /// ```text
    /// ret{.uni};
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#control-flow-instructions-ret).
    Ret;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.uni` is written.
        0 uni: bool,
    }
    required_operands {}
    optional_operands {}
    defaults {}
}

family! {
    /// Ends the thread, however deep in calls it is.
    ///
    /// ```text
    /// exit;
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#control-flow-instructions-exit).
    Exit;
    required_modifiers {}
    optional_modifiers {}
    required_operands {}
    optional_operands {}
    defaults {}
}

family! {
    /// Aborts the kernel, and reports an error to the host.
    ///
    /// ```text
    /// trap;
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#miscellaneous-instructions-trap).
    Trap;
    required_modifiers {}
    optional_modifiers {}
    required_operands {}
    optional_operands {}
    defaults {}
}

family! {
    /// Stops at a breakpoint, for a debugger.
    ///
    /// ```text
    /// brkpt;
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#miscellaneous-instructions-brkpt).
    Brkpt;
    required_modifiers {}
    optional_modifiers {}
    required_operands {}
    optional_operands {}
    defaults {}
}

family! {
    /// Reserves `size` bytes on the stack until the function returns, and gives their address in local memory.
    ///
    /// ```text
    /// alloca.type d, size{, align};
    ///     .type = { .u32, .u64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#stack-manipulation-instructions-alloca).
    Alloca;
    required_modifiers {
        /// The word in the `.type` slot.
        0 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 size,
    }
    optional_operands {
        /// Read: `imm { 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536, 131072, 262144, 524288, 1048576, 2097152, 4194304, 8388608 }`.
        2 align,
    }
    defaults {}
}

family! {
    /// Reads the stack pointer, for a later `stackrestore`.
    ///
    /// ```text
    /// stacksave.type d;
    ///     .type = { .u32, .u64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#stack-manipulation-instructions-stacksave).
    Stacksave;
    required_modifiers {
        /// The word in the `.type` slot.
        0 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `.type`.
        0 d,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Sets the stack pointer to a value from `stacksave`, which frees what `alloca` has reserved since.
    ///
    /// ```text
    /// stackrestore.type a;
    ///     .type = { .u32, .u64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#stack-manipulation-instructions-stackrestore).
    Stackrestore;
    required_modifiers {
        /// The word in the `.type` slot.
        0 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Read: `reg .type`.
        0 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Puts the thread to sleep for roughly `duration` nanoseconds.
    ///
    /// ```text
    /// nanosleep.type duration;
    ///     .type = { .u32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#miscellaneous-instructions-nanosleep).
    Nanosleep;
    required_modifiers {
        /// The word in the `.type` slot.
        0 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Read: `u32`.
        0 duration,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Signals one of the sixteen performance-monitor events, or with `.mask` one for each set bit of `a`.
    ///
    /// ```text
    /// pmevent{.mask} a;
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#miscellaneous-instructions-pmevent).
    Pmevent;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.mask` is written.
        0 mask: bool,
    }
    required_operands {
        /// Read: `imm 0..65535 if .mask`.
        /// Read: `imm 0..15`.
        0 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Raises or lowers to `count` the number of registers that each thread of the warpgroup owns. All four of its warps must execute it. Raising it waits until the CTA has that many to spare.
    ///
    /// ```text
    /// setmaxnreg.action.sync.aligned.type count;
    ///     .action = { .inc, .dec }
    ///     .type = { .u32, .s32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#miscellaneous-instructions-setmaxnreg).
    Setmaxnreg;
    required_modifiers {
        /// The word in the `.action` slot.
        0 action: modifier::RegisterAction,
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Read: `imm 24..256 step 8`.
        0 count,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Emits the marker `id` for tracing tools, with or without a value.
    ///
    /// ```text
    /// trace.mark{.type} id{, a};
    ///     .type = { .b32, .b64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#miscellaneous-instructions).
    TraceMark;
    required_modifiers {}
    optional_modifiers {
        /// The word in the `.type` slot.
        0 ty: Option<modifier::Type>,
    }
    required_operands {
        /// Read: `imm 0..4095`.
        0 id,
    }
    optional_operands {
        /// Read: `.type`.
        1 a,
    }
    defaults {}
}
