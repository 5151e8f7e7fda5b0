// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Computes `a / b`. A float quotient is correctly rounded, or with `.approx` or `.full` a faster estimate, of which only `.full` holds over the whole range of `b`.
    ///
    /// ```text
    /// div.type d, a, b;
    ///     .type = { .u16, .u32, .u64, .s16, .s32, .s64 }
    ///
    /// div{.full}{.approx}{.rnd}{.ftz}.type d, a, b;
    ///     .rnd = { .rn, .rz, .rm, .rp }
    ///     .type = { .f32, .f64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-div).
    Div;
    required_modifiers {
        /// The word in the `.type` slot.
        0 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.full` is written.
        1 full: bool,
        /// Whether `.approx` is written.
        2 approx: bool,
        /// The word in the `.rnd` slot.
        3 rnd: Option<modifier::Rounding>,
        /// Whether `.ftz` is written.
        4 ftz: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
        /// Read: `.type`.
        2 b,
    }
    optional_operands {}
    defaults {
        /// `rnd`, or the default that the other modifiers give it, if they give one.
        rnd_or_default(it) -> Option<modifier::Rounding> = it.rnd.or_else(|| it.fields().default(3)),
    }
}

family! {
    /// Computes `1 / a`, correctly rounded or as a fast estimate.
    ///
    /// ```text
    /// rcp{.approx}{.rnd}{.ftz}.type d, a;
    ///     .rnd = { .rn, .rz, .rm, .rp }
    ///     .type = { .f32, .f64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#floating-point-instructions-rcp).
    Rcp;
    required_modifiers {
        /// The word in the `.type` slot.
        3 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.approx` is written.
        0 approx: bool,
        /// The word in the `.rnd` slot.
        1 rnd: Option<modifier::Rounding>,
        /// Whether `.ftz` is written.
        2 ftz: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// The square root of `a`, correctly rounded or as a fast estimate.
    ///
    /// ```text
    /// sqrt{.approx}{.rnd}{.ftz}.type d, a;
    ///     .rnd = { .rn, .rz, .rm, .rp }
    ///     .type = { .f32, .f64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#floating-point-instructions-sqrt).
    Sqrt;
    required_modifiers {
        /// The word in the `.type` slot.
        3 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.approx` is written.
        0 approx: bool,
        /// The word in the `.rnd` slot.
        1 rnd: Option<modifier::Rounding>,
        /// Whether `.ftz` is written.
        2 ftz: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
    }
    optional_operands {}
    defaults {
        /// `rnd`, or the default that the other modifiers give it, if they give one.
        rnd_or_default(it) -> Option<modifier::Rounding> = it.rnd.or_else(|| it.fields().default(1)),
    }
}

family! {
    /// Estimates one over the square root of `a`.
    ///
    /// ```text
    /// rsqrt{.approx}{.ftz}.type d, a;
    ///     .type = { .f32, .f64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#floating-point-instructions-rsqrt).
    Rsqrt;
    required_modifiers {
        /// The word in the `.type` slot.
        2 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.approx` is written.
        0 approx: bool,
        /// Whether `.ftz` is written.
        1 ftz: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Estimates the sine of the angle `a`, which is in radians unless `.2pi` is given.
    ///
    /// ```text
    /// sin{.approx}{.two_pi}{.ftz}.type d, a;
    ///     .two_pi = { .2pi }
    ///     .type = { .f32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#floating-point-instructions-sin).
    Sin;
    required_modifiers {
        /// The word in the `.type` slot.
        3 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.approx` is written.
        0 approx: bool,
        /// Whether `.2pi` is written.
        1 two_pi: bool,
        /// Whether `.ftz` is written.
        2 ftz: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Estimates the cosine of the angle `a`, which is in radians unless `.2pi` is given.
    ///
    /// ```text
    /// cos{.approx}{.two_pi}{.ftz}.type d, a;
    ///     .two_pi = { .2pi }
    ///     .type = { .f32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#floating-point-instructions-cos).
    Cos;
    required_modifiers {
        /// The word in the `.type` slot.
        3 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.approx` is written.
        0 approx: bool,
        /// Whether `.2pi` is written.
        1 two_pi: bool,
        /// Whether `.ftz` is written.
        2 ftz: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Estimates the logarithm of `a` to base 2.
    ///
    /// ```text
    /// lg2{.approx}{.ftz}.type d, a;
    ///     .type = { .f32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#floating-point-instructions-lg2).
    Lg2;
    required_modifiers {
        /// The word in the `.type` slot.
        2 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.approx` is written.
        0 approx: bool,
        /// Whether `.ftz` is written.
        1 ftz: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Estimates 2 to the power `a`.
    ///
    /// ```text
    /// ex2{.approx}{.ftz}.type d, a;
    ///     .type = { .f32, .f16, .f16x2, .bf16, .bf16x2 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#floating-point-instructions-ex2).
    Ex2;
    required_modifiers {
        /// The word in the `.type` slot.
        2 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.approx` is written.
        0 approx: bool,
        /// Whether `.ftz` is written.
        1 ftz: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Estimates the hyperbolic tangent of `a`.
    ///
    /// ```text
    /// tanh.approx.type d, a;
    ///     .type = { .f32, .f16, .f16x2, .bf16, .bf16x2 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#floating-point-instructions-tanh).
    Tanh;
    required_modifiers {
        /// The word in the `.type` slot.
        0 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
    }
    optional_operands {}
    defaults {}
}
