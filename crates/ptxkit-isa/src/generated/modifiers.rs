// Written by `cargo xtask codegen` from `isa/`. Do not edit.

modifier_enum! {
    /// A data type.
    Type {
        /// `.pred`
        Pred = pred,
        /// `.b1`
        B1 = b1,
        /// `.b2`
        B2 = b2,
        /// `.b4`
        B4 = b4,
        /// `.b8`
        B8 = b8,
        /// `.b16`
        B16 = b16,
        /// `.b32`
        B32 = b32,
        /// `.b64`
        B64 = b64,
        /// `.b128`
        B128 = b128,
        /// `.u2`
        U2 = u2,
        /// `.u4`
        U4 = u4,
        /// `.u8`
        U8 = u8,
        /// `.u16`
        U16 = u16,
        /// `.u32`
        U32 = u32,
        /// `.u64`
        U64 = u64,
        /// `.s2`
        S2 = s2,
        /// `.s4`
        S4 = s4,
        /// `.s8`
        S8 = s8,
        /// `.s16`
        S16 = s16,
        /// `.s32`
        S32 = s32,
        /// `.s64`
        S64 = s64,
        /// `.f16`
        F16 = f16,
        /// `.f16x2`
        F16x2 = f16x2,
        /// `.f32`
        F32 = f32,
        /// `.f64`
        F64 = f64,
        /// `.u16x2`
        U16x2 = u16x2,
        /// `.s16x2`
        S16x2 = s16x2,
        /// `.u8x4`
        U8x4 = u8x4,
        /// `.s8x4`
        S8x4 = s8x4,
        /// `.bf16`
        Bf16 = bf16,
        /// `.bf16x2`
        Bf16x2 = bf16x2,
        /// `.tf32`
        Tf32 = tf32,
        /// `.f32x2`
        F32x2 = f32x2,
        /// `.e4m3`
        E4m3 = e4m3,
        /// `.e5m2`
        E5m2 = e5m2,
        /// `.e3m2`
        E3m2 = e3m2,
        /// `.e2m3`
        E2m3 = e2m3,
        /// `.e2m1`
        E2m1 = e2m1,
        /// `.ue8m0`
        Ue8m0 = ue8m0,
        /// `.ue4m3`
        Ue4m3 = ue4m3,
        /// `.e4m3x2`
        E4m3x2 = e4m3x2,
        /// `.e5m2x2`
        E5m2x2 = e5m2x2,
        /// `.e3m2x2`
        E3m2x2 = e3m2x2,
        /// `.e2m3x2`
        E2m3x2 = e2m3x2,
        /// `.e2m1x2`
        E2m1x2 = e2m1x2,
        /// `.ue8m0x2`
        Ue8m0x2 = ue8m0x2,
        /// `.ue5m3x2`
        Ue5m3x2 = ue5m3x2,
        /// `.s2f6x2`
        S2f6x2 = s2f6x2,
        /// `.e4m3x4`
        E4m3x4 = e4m3x4,
        /// `.e5m2x4`
        E5m2x4 = e5m2x4,
        /// `.e3m2x4`
        E3m2x4 = e3m2x4,
        /// `.e2m3x4`
        E2m3x4 = e2m3x4,
        /// `.e2m1x4`
        E2m1x4 = e2m1x4,
        /// `.e2m1p4x4`
        E2m1p4x4 = e2m1p4x4,
        /// `.ue8m0x4`
        Ue8m0x4 = ue8m0x4,
        /// `.b8x16`
        B8x16 = b8x16,
        /// `.b6x16_p32`
        B6x16P32 = b6x16_p32,
        /// `.b4x16_p64`
        B4x16P64 = b4x16_p64,
        /// `.texref`
        Texref = texref,
        /// `.samplerref`
        Samplerref = samplerref,
        /// `.surfref`
        Surfref = surfref,
    }
}

modifier_enum! {
    /// The part of a double-width value that an instruction uses: its upper half, its lower half, or all of it.
    MulMode {
        /// `.hi`
        Hi = hi,
        /// `.lo`
        Lo = lo,
        /// `.wide`
        Wide = wide,
    }
}

modifier_enum! {
    /// How single bits are combined. `.popc` counts those that are set.
    BitOp {
        /// `.and`
        And = and,
        /// `.or`
        Or = or,
        /// `.xor`
        Xor = xor,
        /// `.popc`
        Popc = popc,
    }
}

modifier_enum! {
    /// What `griddepcontrol` does.
    GridAction {
        /// `.launch_dependents`
        LaunchDependents = launch_dependents,
        /// `.wait`
        Wait = wait,
    }
}

modifier_enum! {
    /// What to read from the answer of `clusterlaunchcontrol.try_cancel`.
    CancelQuery {
        /// `.is_canceled`
        IsCanceled = is_canceled,
        /// `.get_first_ctaid`
        GetFirstCtaid = get_first_ctaid,
        /// `.get_first_ctaid::x`
        GetFirstCtaidX = get_first_ctaid__x,
        /// `.get_first_ctaid::y`
        GetFirstCtaidY = get_first_ctaid__y,
        /// `.get_first_ctaid::z`
        GetFirstCtaidZ = get_first_ctaid__z,
    }
}

modifier_enum! {
    /// What an asynchronous operation reports to its mbarrier besides being done: that the data held a bit pattern, or how a fabric operation ended.
    Report {
        /// `.mbarrier::report::disabled`
        Disabled = mbarrier__report__disabled,
        /// `.mbarrier::report::validity::per_16bytes::80000000`
        Per16Bytes80000000 = mbarrier__report__validity__per_16bytes__80000000,
        /// `.mbarrier::report::validity::per_16bytes::8000`
        Per16Bytes8000 = mbarrier__report__validity__per_16bytes__8000,
        /// `.mbarrier::report::validity::per_16bytes::80`
        Per16Bytes80 = mbarrier__report__validity__per_16bytes__80,
        /// `.mbarrier::report::validity::per_16bytes::8`
        Per16Bytes8 = mbarrier__report__validity__per_16bytes__8,
        /// `.mbarrier::report::validity::per_element::ff`
        PerElementFf = mbarrier__report__validity__per_element__ff,
        /// `.mbarrier::report::fabric`
        Fabric = mbarrier__report__fabric,
    }
}

modifier_enum! {
    /// How soon a line leaves the L1 cache.
    L1Eviction {
        /// `.L1::evict_normal`
        Normal = L1__evict_normal,
        /// `.L1::evict_unchanged`
        Unchanged = L1__evict_unchanged,
        /// `.L1::evict_first`
        First = L1__evict_first,
        /// `.L1::evict_last`
        Last = L1__evict_last,
        /// `.L1::no_allocate`
        NoAllocate = L1__no_allocate,
    }
}

modifier_enum! {
    /// How soon a line leaves the L2 cache.
    L2Eviction {
        /// `.L2::evict_normal`
        Normal = L2__evict_normal,
        /// `.L2::evict_unchanged`
        Unchanged = L2__evict_unchanged,
        /// `.L2::evict_first`
        First = L2__evict_first,
        /// `.L2::evict_last`
        Last = L2__evict_last,
    }
}

modifier_enum! {
    /// How much memory around an access is brought into the L2 cache with it.
    PrefetchSize {
        /// `.L2::64B`
        Bytes64 = L2__64B,
        /// `.L2::128B`
        Bytes128 = L2__128B,
        /// `.L2::256B`
        Bytes256 = L2__256B,
    }
}

modifier_enum! {
    /// The cache that an operation acts on.
    CacheLevel {
        /// `.L1`
        L1 = L1,
        /// `.L2`
        L2 = L2,
        /// `.L1::32B`
        L1Bytes32 = L1__32B,
    }
}

modifier_enum! {
    /// What a cache policy is made from.
    PolicyMode {
        /// `.range`
        Range = range,
        /// `.fractional`
        Fractional = fractional,
        /// `.cvt`
        Cvt = cvt,
    }
}

modifier_enum! {
    /// A class of floating-point values.
    FloatClass {
        /// `.finite`
        Finite = finite,
        /// `.infinite`
        Infinite = infinite,
        /// `.number`
        Number = number,
        /// `.notanumber`
        Notanumber = notanumber,
        /// `.normal`
        Normal = normal,
        /// `.subnormal`
        Subnormal = subnormal,
    }
}

modifier_enum! {
    /// Whether a warp asks for more registers or gives some back.
    RegisterAction {
        /// `.inc`
        Inc = inc,
        /// `.dec`
        Dec = dec,
    }
}

modifier_enum! {
    /// How many `.ue8m0` scale factors a conversion takes: one for both elements, or one for each.
    CvtScale {
        /// `.scaled::n1::ue8m0`
        N1Ue8m0 = scaled__n1__ue8m0,
        /// `.scaled::n2::ue8m0`
        N2Ue8m0 = scaled__n2__ue8m0,
    }
}

modifier_enum! {
    /// The ways of accessing memory that a proxy fence orders. In a pair, accesses through the second proxy come before those through the first; a single proxy is ordered both ways against the generic one.
    ProxyKind {
        /// `.alias`
        Alias = alias,
        /// `.async`
        Async = async_,
        /// `.tensormap::generic`
        TensormapGeneric = tensormap__generic,
        /// `.async::generic`
        AsyncGeneric = async__generic,
        /// `.generic::fabric`
        GenericFabric = generic__fabric,
        /// `.fabric::generic`
        FabricGeneric = fabric__generic,
        /// `.fabric::fabric`
        FabricFabric = fabric__fabric,
    }
}

modifier_enum! {
    /// The accesses to which a fence or a wait is limited.
    SyncRestrict {
        /// `.sync_restrict::shared::cta`
        SharedCta = sync_restrict__shared__cta,
        /// `.sync_restrict::shared::cluster`
        SharedCluster = sync_restrict__shared__cluster,
        /// `.sync_restrict::shared::cluster::read`
        SharedClusterRead = sync_restrict__shared__cluster__read,
        /// `.sync_restrict::read`
        Read = sync_restrict__read,
        /// `.sync_restrict::reads`
        Reads = sync_restrict__reads,
        /// `.sync_restrict::proxy::async`
        ProxyAsync = sync_restrict__proxy__async,
    }
}

modifier_enum! {
    /// The threads for which `membar` orders accesses: those of the CTA, of the GPU or of the system.
    MembarLevel {
        /// `.cta`
        Cta = cta,
        /// `.gl`
        Gl = gl,
        /// `.sys`
        Sys = sys,
    }
}

modifier_enum! {
    /// What becomes of a bit count or position that is too large: it is capped, or only its low bits count.
    ShiftMode {
        /// `.clamp`
        Clamp = clamp,
        /// `.wrap`
        Wrap = wrap,
    }
}

modifier_enum! {
    /// The way that bits move.
    ShiftDirection {
        /// `.l`
        Left = l,
        /// `.r`
        Right = r,
    }
}

modifier_enum! {
    /// Whether a matrix is stored row by row or column by column.
    Layout {
        /// `.row`
        Row = row,
        /// `.col`
        Col = col,
    }
}

modifier_enum! {
    /// The size of a matrix operation: A is `m` by `k`, B is `k` by `n`, and the result is `m` by `n`.
    Shape {
        /// `.m8n8`
        M8n8 = m8n8,
        /// `.m8n16`
        M8n16 = m8n16,
        /// `.m16n8`
        M16n8 = m16n8,
        /// `.m16n16`
        M16n16 = m16n16,
        /// `.m8n8k4`
        M8n8k4 = m8n8k4,
        /// `.m8n8k16`
        M8n8k16 = m8n8k16,
        /// `.m8n8k32`
        M8n8k32 = m8n8k32,
        /// `.m8n8k128`
        M8n8k128 = m8n8k128,
        /// `.m8n32k16`
        M8n32k16 = m8n32k16,
        /// `.m32n8k16`
        M32n8k16 = m32n8k16,
        /// `.m16n16k8`
        M16n16k8 = m16n16k8,
        /// `.m16n16k16`
        M16n16k16 = m16n16k16,
        /// `.m16n8k4`
        M16n8k4 = m16n8k4,
        /// `.m16n8k8`
        M16n8k8 = m16n8k8,
        /// `.m16n8k16`
        M16n8k16 = m16n8k16,
        /// `.m16n8k32`
        M16n8k32 = m16n8k32,
        /// `.m16n8k64`
        M16n8k64 = m16n8k64,
        /// `.m16n8k128`
        M16n8k128 = m16n8k128,
        /// `.m16n8k256`
        M16n8k256 = m16n8k256,
        /// `.m64n8k8`
        M64n8k8 = m64n8k8,
        /// `.m64n16k8`
        M64n16k8 = m64n16k8,
        /// `.m64n24k8`
        M64n24k8 = m64n24k8,
        /// `.m64n32k8`
        M64n32k8 = m64n32k8,
        /// `.m64n40k8`
        M64n40k8 = m64n40k8,
        /// `.m64n48k8`
        M64n48k8 = m64n48k8,
        /// `.m64n56k8`
        M64n56k8 = m64n56k8,
        /// `.m64n64k8`
        M64n64k8 = m64n64k8,
        /// `.m64n72k8`
        M64n72k8 = m64n72k8,
        /// `.m64n80k8`
        M64n80k8 = m64n80k8,
        /// `.m64n88k8`
        M64n88k8 = m64n88k8,
        /// `.m64n96k8`
        M64n96k8 = m64n96k8,
        /// `.m64n104k8`
        M64n104k8 = m64n104k8,
        /// `.m64n112k8`
        M64n112k8 = m64n112k8,
        /// `.m64n120k8`
        M64n120k8 = m64n120k8,
        /// `.m64n128k8`
        M64n128k8 = m64n128k8,
        /// `.m64n136k8`
        M64n136k8 = m64n136k8,
        /// `.m64n144k8`
        M64n144k8 = m64n144k8,
        /// `.m64n152k8`
        M64n152k8 = m64n152k8,
        /// `.m64n160k8`
        M64n160k8 = m64n160k8,
        /// `.m64n168k8`
        M64n168k8 = m64n168k8,
        /// `.m64n176k8`
        M64n176k8 = m64n176k8,
        /// `.m64n184k8`
        M64n184k8 = m64n184k8,
        /// `.m64n192k8`
        M64n192k8 = m64n192k8,
        /// `.m64n200k8`
        M64n200k8 = m64n200k8,
        /// `.m64n208k8`
        M64n208k8 = m64n208k8,
        /// `.m64n216k8`
        M64n216k8 = m64n216k8,
        /// `.m64n224k8`
        M64n224k8 = m64n224k8,
        /// `.m64n232k8`
        M64n232k8 = m64n232k8,
        /// `.m64n240k8`
        M64n240k8 = m64n240k8,
        /// `.m64n248k8`
        M64n248k8 = m64n248k8,
        /// `.m64n256k8`
        M64n256k8 = m64n256k8,
        /// `.m64n8k16`
        M64n8k16 = m64n8k16,
        /// `.m64n16k16`
        M64n16k16 = m64n16k16,
        /// `.m64n24k16`
        M64n24k16 = m64n24k16,
        /// `.m64n32k16`
        M64n32k16 = m64n32k16,
        /// `.m64n40k16`
        M64n40k16 = m64n40k16,
        /// `.m64n48k16`
        M64n48k16 = m64n48k16,
        /// `.m64n56k16`
        M64n56k16 = m64n56k16,
        /// `.m64n64k16`
        M64n64k16 = m64n64k16,
        /// `.m64n72k16`
        M64n72k16 = m64n72k16,
        /// `.m64n80k16`
        M64n80k16 = m64n80k16,
        /// `.m64n88k16`
        M64n88k16 = m64n88k16,
        /// `.m64n96k16`
        M64n96k16 = m64n96k16,
        /// `.m64n104k16`
        M64n104k16 = m64n104k16,
        /// `.m64n112k16`
        M64n112k16 = m64n112k16,
        /// `.m64n120k16`
        M64n120k16 = m64n120k16,
        /// `.m64n128k16`
        M64n128k16 = m64n128k16,
        /// `.m64n136k16`
        M64n136k16 = m64n136k16,
        /// `.m64n144k16`
        M64n144k16 = m64n144k16,
        /// `.m64n152k16`
        M64n152k16 = m64n152k16,
        /// `.m64n160k16`
        M64n160k16 = m64n160k16,
        /// `.m64n168k16`
        M64n168k16 = m64n168k16,
        /// `.m64n176k16`
        M64n176k16 = m64n176k16,
        /// `.m64n184k16`
        M64n184k16 = m64n184k16,
        /// `.m64n192k16`
        M64n192k16 = m64n192k16,
        /// `.m64n200k16`
        M64n200k16 = m64n200k16,
        /// `.m64n208k16`
        M64n208k16 = m64n208k16,
        /// `.m64n216k16`
        M64n216k16 = m64n216k16,
        /// `.m64n224k16`
        M64n224k16 = m64n224k16,
        /// `.m64n232k16`
        M64n232k16 = m64n232k16,
        /// `.m64n240k16`
        M64n240k16 = m64n240k16,
        /// `.m64n248k16`
        M64n248k16 = m64n248k16,
        /// `.m64n256k16`
        M64n256k16 = m64n256k16,
        /// `.m64n8k32`
        M64n8k32 = m64n8k32,
        /// `.m64n16k32`
        M64n16k32 = m64n16k32,
        /// `.m64n24k32`
        M64n24k32 = m64n24k32,
        /// `.m64n32k32`
        M64n32k32 = m64n32k32,
        /// `.m64n40k32`
        M64n40k32 = m64n40k32,
        /// `.m64n48k32`
        M64n48k32 = m64n48k32,
        /// `.m64n56k32`
        M64n56k32 = m64n56k32,
        /// `.m64n64k32`
        M64n64k32 = m64n64k32,
        /// `.m64n72k32`
        M64n72k32 = m64n72k32,
        /// `.m64n80k32`
        M64n80k32 = m64n80k32,
        /// `.m64n88k32`
        M64n88k32 = m64n88k32,
        /// `.m64n96k32`
        M64n96k32 = m64n96k32,
        /// `.m64n104k32`
        M64n104k32 = m64n104k32,
        /// `.m64n112k32`
        M64n112k32 = m64n112k32,
        /// `.m64n120k32`
        M64n120k32 = m64n120k32,
        /// `.m64n128k32`
        M64n128k32 = m64n128k32,
        /// `.m64n136k32`
        M64n136k32 = m64n136k32,
        /// `.m64n144k32`
        M64n144k32 = m64n144k32,
        /// `.m64n152k32`
        M64n152k32 = m64n152k32,
        /// `.m64n160k32`
        M64n160k32 = m64n160k32,
        /// `.m64n168k32`
        M64n168k32 = m64n168k32,
        /// `.m64n176k32`
        M64n176k32 = m64n176k32,
        /// `.m64n184k32`
        M64n184k32 = m64n184k32,
        /// `.m64n192k32`
        M64n192k32 = m64n192k32,
        /// `.m64n200k32`
        M64n200k32 = m64n200k32,
        /// `.m64n208k32`
        M64n208k32 = m64n208k32,
        /// `.m64n216k32`
        M64n216k32 = m64n216k32,
        /// `.m64n224k32`
        M64n224k32 = m64n224k32,
        /// `.m64n232k32`
        M64n232k32 = m64n232k32,
        /// `.m64n240k32`
        M64n240k32 = m64n240k32,
        /// `.m64n248k32`
        M64n248k32 = m64n248k32,
        /// `.m64n256k32`
        M64n256k32 = m64n256k32,
        /// `.m64n8k64`
        M64n8k64 = m64n8k64,
        /// `.m64n16k64`
        M64n16k64 = m64n16k64,
        /// `.m64n24k64`
        M64n24k64 = m64n24k64,
        /// `.m64n32k64`
        M64n32k64 = m64n32k64,
        /// `.m64n40k64`
        M64n40k64 = m64n40k64,
        /// `.m64n48k64`
        M64n48k64 = m64n48k64,
        /// `.m64n56k64`
        M64n56k64 = m64n56k64,
        /// `.m64n64k64`
        M64n64k64 = m64n64k64,
        /// `.m64n72k64`
        M64n72k64 = m64n72k64,
        /// `.m64n80k64`
        M64n80k64 = m64n80k64,
        /// `.m64n88k64`
        M64n88k64 = m64n88k64,
        /// `.m64n96k64`
        M64n96k64 = m64n96k64,
        /// `.m64n104k64`
        M64n104k64 = m64n104k64,
        /// `.m64n112k64`
        M64n112k64 = m64n112k64,
        /// `.m64n120k64`
        M64n120k64 = m64n120k64,
        /// `.m64n128k64`
        M64n128k64 = m64n128k64,
        /// `.m64n136k64`
        M64n136k64 = m64n136k64,
        /// `.m64n144k64`
        M64n144k64 = m64n144k64,
        /// `.m64n152k64`
        M64n152k64 = m64n152k64,
        /// `.m64n160k64`
        M64n160k64 = m64n160k64,
        /// `.m64n168k64`
        M64n168k64 = m64n168k64,
        /// `.m64n176k64`
        M64n176k64 = m64n176k64,
        /// `.m64n184k64`
        M64n184k64 = m64n184k64,
        /// `.m64n192k64`
        M64n192k64 = m64n192k64,
        /// `.m64n200k64`
        M64n200k64 = m64n200k64,
        /// `.m64n208k64`
        M64n208k64 = m64n208k64,
        /// `.m64n216k64`
        M64n216k64 = m64n216k64,
        /// `.m64n224k64`
        M64n224k64 = m64n224k64,
        /// `.m64n232k64`
        M64n232k64 = m64n232k64,
        /// `.m64n240k64`
        M64n240k64 = m64n240k64,
        /// `.m64n248k64`
        M64n248k64 = m64n248k64,
        /// `.m64n256k64`
        M64n256k64 = m64n256k64,
        /// `.m64n8k256`
        M64n8k256 = m64n8k256,
        /// `.m64n16k256`
        M64n16k256 = m64n16k256,
        /// `.m64n24k256`
        M64n24k256 = m64n24k256,
        /// `.m64n32k256`
        M64n32k256 = m64n32k256,
        /// `.m64n48k256`
        M64n48k256 = m64n48k256,
        /// `.m64n64k256`
        M64n64k256 = m64n64k256,
        /// `.m64n80k256`
        M64n80k256 = m64n80k256,
        /// `.m64n96k256`
        M64n96k256 = m64n96k256,
        /// `.m64n112k256`
        M64n112k256 = m64n112k256,
        /// `.m64n128k256`
        M64n128k256 = m64n128k256,
        /// `.m64n144k256`
        M64n144k256 = m64n144k256,
        /// `.m64n160k256`
        M64n160k256 = m64n160k256,
        /// `.m64n176k256`
        M64n176k256 = m64n176k256,
        /// `.m64n192k256`
        M64n192k256 = m64n192k256,
        /// `.m64n208k256`
        M64n208k256 = m64n208k256,
        /// `.m64n224k256`
        M64n224k256 = m64n224k256,
        /// `.m64n240k256`
        M64n240k256 = m64n240k256,
        /// `.m64n256k256`
        M64n256k256 = m64n256k256,
    }
}

modifier_enum! {
    /// How many times an instruction repeats its shape.
    Repeat {
        /// `.x1`
        X1 = x1,
        /// `.x2`
        X2 = x2,
        /// `.x4`
        X4 = x4,
        /// `.x8`
        X8 = x8,
        /// `.x16`
        X16 = x16,
        /// `.x32`
        X32 = x32,
        /// `.x64`
        X64 = x64,
        /// `.x128`
        X128 = x128,
    }
}

modifier_enum! {
    /// The group of element types that an MMA takes. Those that start with `mx` are scaled in blocks.
    MmaKind {
        /// `.kind::f16`
        F16 = kind__f16,
        /// `.kind::tf32`
        Tf32 = kind__tf32,
        /// `.kind::f8f6f4`
        F8f6f4 = kind__f8f6f4,
        /// `.kind::i8`
        I8 = kind__i8,
        /// `.kind::ti16`
        Ti16 = kind__ti16,
        /// `.kind::mxf8f6f4`
        Mxf8f6f4 = kind__mxf8f6f4,
        /// `.kind::mxf4`
        Mxf4 = kind__mxf4,
        /// `.kind::mxf4nvf4`
        Mxf4nvf4 = kind__mxf4nvf4,
    }
}

modifier_enum! {
    /// How many scale factors a row of A or a column of B has, or how many elements share one.
    ScaleVec {
        /// `.scale_vec::1X`
        X1 = scale_vec__1X,
        /// `.scale_vec::2X`
        X2 = scale_vec__2X,
        /// `.scale_vec::4X`
        X4 = scale_vec__4X,
        /// `.block16`
        Block16 = block16,
        /// `.block32`
        Block32 = block32,
    }
}

modifier_enum! {
    /// How many elements a sparse vector keeps, out of how many.
    Sparsity {
        /// `.sp::1:2`
        Keep1Of2 = sp__1_2,
        /// `.sp::1:4`
        Keep1Of4 = sp__1_4,
        /// `.sp::1:8`
        Keep1Of8 = sp__1_8,
        /// `.sp::1:16`
        Keep1Of16 = sp__1_16,
        /// `.sp::2:4`
        Keep2Of4 = sp__2_4,
        /// `.sp::2:8`
        Keep2Of8 = sp__2_8,
        /// `.sp::2:16`
        Keep2Of16 = sp__2_16,
        /// `.sp::4:8`
        Keep4Of8 = sp__4_8,
        /// `.sp::4:16`
        Keep4Of16 = sp__4_16,
    }
}

modifier_enum! {
    /// How the bits of an mbarrier are laid out.
    MbarrierLayout {
        /// `.layout::v0`
        V0 = layout__v0,
        /// `.layout::v1`
        V1 = layout__v1,
    }
}

modifier_enum! {
    /// Which of an mbarrier's phases to wait for.
    PhaseType {
        /// `.phase_type::primary`
        Primary = phase_type__primary,
        /// `.phase_type::conditional`
        Conditional = phase_type__conditional,
    }
}

modifier_enum! {
    /// Whether the indices that describe a sparse matrix may come in any order, or must ascend.
    SparseMetadata {
        /// `.sp`
        Unordered = sp,
        /// `.sp::ordered_metadata`
        Ordered = sp__ordered_metadata,
    }
}

modifier_enum! {
    /// A fixed pattern for `prmt`, of which the low two bits of the selector pick one variant.
    PrmtMode {
        /// `.f4e`
        F4e = f4e,
        /// `.b4e`
        B4e = b4e,
        /// `.rc8`
        Rc8 = rc8,
        /// `.ecl`
        Ecl = ecl,
        /// `.ecr`
        Ecr = ecr,
        /// `.rc16`
        Rc16 = rc16,
    }
}

modifier_enum! {
    /// The precision in which a reduction adds, where it is above that of the elements.
    Accumulation {
        /// `.acc::f16`
        F16 = acc__f16,
        /// `.acc::f32`
        F32 = acc__f32,
    }
}

modifier_enum! {
    /// The number of dimensions of a tensor.
    TensorDim {
        /// `.1d`
        D1 = _1d,
        /// `.2d`
        D2 = _2d,
        /// `.3d`
        D3 = _3d,
        /// `.4d`
        D4 = _4d,
        /// `.5d`
        D5 = _5d,
    }
}

modifier_enum! {
    /// Which elements of a tensor an operation takes, and how they lie in shared memory.
    TensorMode {
        /// `.tile`
        Tile = tile,
        /// `.tile::gather4`
        TileGather4 = tile__gather4,
        /// `.tile::scatter4`
        TileScatter4 = tile__scatter4,
        /// `.im2col`
        Im2col = im2col,
        /// `.im2col::w`
        Im2colW = im2col__w,
        /// `.im2col::w::128`
        Im2colW128 = im2col__w__128,
        /// `.im2col_no_offs`
        Im2colNoOffs = im2col_no_offs,
        /// `.im2col_no_offs::w`
        Im2colNoOffsW = im2col_no_offs__w,
    }
}

modifier_enum! {
    /// The properties of a tensor map, besides its address, that operands replace for one operation.
    TensorOverride {
        /// `.override::global_dim`
        GlobalDim = override__global_dim,
        /// `.override::global_dim_stride`
        GlobalDimStride = override__global_dim_stride,
    }
}

modifier_enum! {
    /// A field of a tensor map.
    TensorMapField {
        /// `.global_address`
        GlobalAddress = global_address,
        /// `.rank`
        Rank = rank,
        /// `.box_dim`
        BoxDim = box_dim,
        /// `.global_dim`
        GlobalDim = global_dim,
        /// `.global_stride`
        GlobalStride = global_stride,
        /// `.element_stride`
        ElementStride = element_stride,
        /// `.elemtype`
        Elemtype = elemtype,
        /// `.interleave_layout`
        InterleaveLayout = interleave_layout,
        /// `.swizzle_mode`
        SwizzleMode = swizzle_mode,
        /// `.swizzle_atomicity`
        SwizzleAtomicity = swizzle_atomicity,
        /// `.fill_mode`
        FillMode = fill_mode,
    }
}

modifier_enum! {
    /// The size class of the allocation that a tensor map's new address points into.
    AllocClass {
        /// `.alloc_small`
        Small = alloc_small,
        /// `.alloc_large`
        Large = alloc_large,
        /// `.alloc_same`
        Same = alloc_same,
    }
}

modifier_enum! {
    /// What can be asked of a tensor map.
    TensorMapProperty {
        /// `.alloc_class_large`
        AllocClassLarge = alloc_class_large,
    }
}

modifier_enum! {
    /// A piece of tensor memory: so many lanes, by so many bits in each.
    TmemShape {
        /// `.16x64b`
        Lanes16Bits64 = _16x64b,
        /// `.16x128b`
        Lanes16Bits128 = _16x128b,
        /// `.16x256b`
        Lanes16Bits256 = _16x256b,
        /// `.32x32b`
        Lanes32Bits32 = _32x32b,
        /// `.16x32bx2`
        Lanes16Bits32Twice = _16x32bx2,
        /// `.4x256b`
        Lanes4Bits256 = _4x256b,
        /// `.32x128b`
        Lanes32Bits128 = _32x128b,
        /// `.64x128b`
        Lanes64Bits128 = _64x128b,
        /// `.128x128b`
        Lanes128Bits128 = _128x128b,
        /// `.128x256b`
        Lanes128Bits256 = _128x256b,
    }
}

modifier_enum! {
    /// The warps whose lanes of tensor memory receive the same data.
    WarpMulticast {
        /// `.warpx2::02_13`
        Pairs02And13 = warpx2__02_13,
        /// `.warpx2::01_23`
        Pairs01And23 = warpx2__01_23,
        /// `.warpx4`
        All = warpx4,
    }
}

modifier_enum! {
    /// Whether to wait for loads from tensor memory or for stores to it.
    TmemWait {
        /// `.wait::ld`
        Loads = wait__ld,
        /// `.wait::st`
        Stores = wait__st,
    }
}

modifier_enum! {
    /// On which side of a synchronisation between threads a fence stands.
    FenceSide {
        /// `.fence::before_thread_sync`
        BeforeThreadSync = fence__before_thread_sync,
        /// `.fence::after_thread_sync`
        AfterThreadSync = fence__after_thread_sync,
    }
}

modifier_enum! {
    /// What an MMA does with a buffer that keeps matrix A or B for the next: fill it, use it, use it a last time, or drop it.
    Collector {
        /// `.collector::a::fill`
        AFill = collector__a__fill,
        /// `.collector::a::use`
        AUse = collector__a__use,
        /// `.collector::a::lastuse`
        ALastUse = collector__a__lastuse,
        /// `.collector::a::discard`
        ADiscard = collector__a__discard,
        /// `.collector::b::fill`
        BFill = collector__b__fill,
        /// `.collector::b::use`
        BUse = collector__b__use,
        /// `.collector::b::lastuse`
        BLastUse = collector__b__lastuse,
        /// `.collector::b::discard`
        BDiscard = collector__b__discard,
        /// `.collector::b0::fill`
        B0Fill = collector__b0__fill,
        /// `.collector::b0::use`
        B0Use = collector__b0__use,
        /// `.collector::b0::lastuse`
        B0LastUse = collector__b0__lastuse,
        /// `.collector::b0::discard`
        B0Discard = collector__b0__discard,
        /// `.collector::b1::fill`
        B1Fill = collector__b1__fill,
        /// `.collector::b1::use`
        B1Use = collector__b1__use,
        /// `.collector::b1::lastuse`
        B1LastUse = collector__b1__lastuse,
        /// `.collector::b1::discard`
        B1Discard = collector__b1__discard,
        /// `.collector::b2::fill`
        B2Fill = collector__b2__fill,
        /// `.collector::b2::use`
        B2Use = collector__b2__use,
        /// `.collector::b2::lastuse`
        B2LastUse = collector__b2__lastuse,
        /// `.collector::b2::discard`
        B2Discard = collector__b2__discard,
        /// `.collector::b3::fill`
        B3Fill = collector__b3__fill,
        /// `.collector::b3::use`
        B3Use = collector__b3__use,
        /// `.collector::b3::lastuse`
        B3LastUse = collector__b3__lastuse,
        /// `.collector::b3::discard`
        B3Discard = collector__b3__discard,
    }
}

modifier_enum! {
    /// The shape of a texture or a surface. A leading `a` means an array of them, and `ms` several samples for each texel.
    Geometry {
        /// `.1d`
        D1 = _1d,
        /// `.2d`
        D2 = _2d,
        /// `.3d`
        D3 = _3d,
        /// `.a1d`
        Array1d = a1d,
        /// `.a2d`
        Array2d = a2d,
        /// `.cube`
        Cube = cube,
        /// `.acube`
        ArrayCube = acube,
        /// `.2dms`
        Multisample2d = _2dms,
        /// `.a2dms`
        ArrayMultisample2d = a2dms,
    }
}

modifier_enum! {
    /// How a texture lookup picks its level of detail: the base level, a given one, or one that follows from gradients.
    Mipmap {
        /// `.base`
        Base = base,
        /// `.level`
        Level = level,
        /// `.grad`
        Grad = grad,
    }
}

modifier_enum! {
    /// A colour channel.
    Channel {
        /// `.r`
        Red = r,
        /// `.g`
        Green = g,
        /// `.b`
        Blue = b,
        /// `.a`
        Alpha = a,
    }
}

modifier_enum! {
    /// A property of a texture, a sampler or a surface.
    ImageQuery {
        /// `.width`
        Width = width,
        /// `.height`
        Height = height,
        /// `.depth`
        Depth = depth,
        /// `.channel_data_type`
        ChannelDataType = channel_data_type,
        /// `.channel_order`
        ChannelOrder = channel_order,
        /// `.normalized_coords`
        NormalizedCoords = normalized_coords,
        /// `.array_size`
        ArraySize = array_size,
        /// `.num_mipmap_levels`
        NumMipmapLevels = num_mipmap_levels,
        /// `.num_samples`
        NumSamples = num_samples,
        /// `.force_unnormalized_coords`
        ForceUnnormalizedCoords = force_unnormalized_coords,
        /// `.filter_mode`
        FilterMode = filter_mode,
        /// `.addr_mode_0`
        AddrMode0 = addr_mode_0,
        /// `.addr_mode_1`
        AddrMode1 = addr_mode_1,
        /// `.addr_mode_2`
        AddrMode2 = addr_mode_2,
        /// `.memory_layout`
        MemoryLayout = memory_layout,
    }
}

modifier_enum! {
    /// Whether a surface is accessed as raw bytes or as formatted samples.
    SurfaceMode {
        /// `.b`
        Bytes = b,
        /// `.p`
        Samples = p,
    }
}

modifier_enum! {
    /// What an access beyond the edge of a surface does.
    OutOfBounds {
        /// `.trap`
        Trap = trap,
        /// `.clamp`
        Clamp = clamp,
        /// `.zero`
        Zero = zero,
    }
}

modifier_enum! {
    /// How a video instruction folds its result into `c`.
    VideoOp {
        /// `.add`
        Add = add,
        /// `.min`
        Min = min,
        /// `.max`
        Max = max,
    }
}

modifier_enum! {
    /// How far `vmad` shifts its result to the right.
    VideoScale {
        /// `.shr7`
        Shr7 = shr7,
        /// `.shr15`
        Shr15 = shr15,
    }
}

modifier_enum! {
    /// How a shuffle finds the lane to read: by a distance down or up, by an XOR with its own number, or by number.
    ShflMode {
        /// `.up`
        Up = up,
        /// `.down`
        Down = down,
        /// `.bfly`
        Bfly = bfly,
        /// `.idx`
        Idx = idx,
    }
}

modifier_enum! {
    /// What a vote or a match asks of the lanes.
    VoteMode {
        /// `.all`
        All = all,
        /// `.any`
        Any = any,
        /// `.uni`
        Uni = uni,
        /// `.ballot`
        Ballot = ballot,
    }
}

modifier_enum! {
    /// One of the inputs of `A * B + C`.
    Matrix {
        /// `.a`
        A = a,
        /// `.b`
        B = b,
        /// `.c`
        C = c,
    }
}

modifier_enum! {
    /// A state space: where a variable lives, or where an address points.
    Space {
        /// `.reg`
        Reg = reg,
        /// `.const`
        Const = const_,
        /// `.global`
        Global = global,
        /// `.local`
        Local = local,
        /// `.param`
        Param = param,
        /// `.param::entry`
        ParamEntry = param__entry,
        /// `.param::func`
        ParamFunc = param__func,
        /// `.shared`
        Shared = shared,
        /// `.shared::cta`
        SharedCta = shared__cta,
        /// `.shared::cluster`
        SharedCluster = shared__cluster,
        /// `.tex`
        Tex = tex,
    }
}

modifier_enum! {
    /// How a memory operation is ordered against others.
    Sem {
        /// `.weak`
        Weak = weak,
        /// `.relaxed`
        Relaxed = relaxed,
        /// `.acquire`
        Acquire = acquire,
        /// `.release`
        Release = release,
        /// `.acq_rel`
        AcqRel = acq_rel,
        /// `.sc`
        Sc = sc,
        /// `.volatile`
        Volatile = volatile,
    }
}

modifier_enum! {
    /// The threads that an operation synchronises with.
    Scope {
        /// `.cta`
        Cta = cta,
        /// `.cluster`
        Cluster = cluster,
        /// `.gpu`
        Gpu = gpu,
        /// `.sys`
        Sys = sys,
    }
}

modifier_enum! {
    /// The number of elements in a vector.
    Lanes {
        /// `.v2`
        V2 = v2,
        /// `.v4`
        V4 = v4,
        /// `.v8`
        V8 = v8,
    }
}

modifier_enum! {
    /// A rounding mode. Those that end in `i` round to an integer.
    Rounding {
        /// `.rn`
        Rn = rn,
        /// `.rz`
        Rz = rz,
        /// `.rm`
        Rm = rm,
        /// `.rp`
        Rp = rp,
        /// `.rna`
        Rna = rna,
        /// `.rs`
        Rs = rs,
        /// `.rni`
        Rni = rni,
        /// `.rzi`
        Rzi = rzi,
        /// `.rmi`
        Rmi = rmi,
        /// `.rpi`
        Rpi = rpi,
    }
}

modifier_enum! {
    /// How an atomic operation or a reduction combines two values.
    AtomOp {
        /// `.and`
        And = and,
        /// `.or`
        Or = or,
        /// `.xor`
        Xor = xor,
        /// `.cas`
        Cas = cas,
        /// `.exch`
        Exch = exch,
        /// `.add`
        Add = add,
        /// `.inc`
        Inc = inc,
        /// `.dec`
        Dec = dec,
        /// `.min`
        Min = min,
        /// `.max`
        Max = max,
    }
}

modifier_enum! {
    /// An operation on predicates or single bits.
    BoolOp {
        /// `.and`
        And = and,
        /// `.or`
        Or = or,
        /// `.xor`
        Xor = xor,
    }
}

modifier_enum! {
    /// A comparison. Those that end in `u` also hold if an operand is NaN.
    CmpOp {
        /// `.eq`
        Eq = eq,
        /// `.ne`
        Ne = ne,
        /// `.lt`
        Lt = lt,
        /// `.le`
        Le = le,
        /// `.gt`
        Gt = gt,
        /// `.ge`
        Ge = ge,
        /// `.lo`
        Lo = lo,
        /// `.ls`
        Ls = ls,
        /// `.hi`
        Hi = hi,
        /// `.hs`
        Hs = hs,
        /// `.equ`
        Equ = equ,
        /// `.neu`
        Neu = neu,
        /// `.ltu`
        Ltu = ltu,
        /// `.leu`
        Leu = leu,
        /// `.gtu`
        Gtu = gtu,
        /// `.geu`
        Geu = geu,
        /// `.num`
        Num = num,
        /// `.nan`
        Nan = nan,
    }
}

modifier_enum! {
    /// How a load or a store uses the caches.
    CacheOp {
        /// `.ca`
        Ca = ca,
        /// `.cg`
        Cg = cg,
        /// `.cs`
        Cs = cs,
        /// `.lu`
        Lu = lu,
        /// `.cv`
        Cv = cv,
        /// `.wb`
        Wb = wb,
        /// `.wt`
        Wt = wt,
    }
}

modifier_enum! {
    /// Whether one CTA, or a pair of CTAs, takes part.
    CtaGroup {
        /// `.cta_group::1`
        One = cta_group__1,
        /// `.cta_group::2`
        Two = cta_group__2,
    }
}

modifier_enum! {
    /// The width of the mask that selects the CTAs of a cluster which receive a result.
    Multicast {
        /// `.multicast::cluster`
        Cluster = multicast__cluster,
        /// `.multicast::cluster::16b`
        Cluster16 = multicast__cluster__16b,
        /// `.multicast::cluster::32b`
        Cluster32 = multicast__cluster__32b,
    }
}

modifier_enum! {
    /// How an asynchronous operation reports that it is done.
    Completion {
        /// `.mbarrier::complete_tx::bytes`
        MbarrierBytes = mbarrier__complete_tx__bytes,
        /// `.mbarrier::complete_tx::16B`
        Mbarrier16Bytes = mbarrier__complete_tx__16B,
        /// `.bulk_group`
        BulkGroup = bulk_group,
    }
}
