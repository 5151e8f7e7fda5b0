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
        /// `.b1024`
        B1024 = b1024,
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
    /// The threads for which `membar` orders accesses: those of the block, of the GPU or of the system.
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
    /// Whether one block, or a pair of blocks, takes part.
    CtaGroup {
        /// `.cta_group::1`
        One = cta_group__1,
        /// `.cta_group::2`
        Two = cta_group__2,
    }
}

modifier_enum! {
    /// The width of the mask that selects the blocks of a cluster which receive a result.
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
