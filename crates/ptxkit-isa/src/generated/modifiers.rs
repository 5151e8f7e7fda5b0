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
