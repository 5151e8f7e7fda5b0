// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use super::Type;
use crate::Uniformity;
use crate::table::*;

/// Indexed by `Type`.
pub static TYPES: [TypeInfo; 61] = [
    TypeInfo { ty: Type::Pred, bits: 1, kind: TypeKind::Pred, lanes: 1, element: Type::Pred, format: None },
    TypeInfo { ty: Type::B1, bits: 1, kind: TypeKind::Bits, lanes: 1, element: Type::B1, format: None },
    TypeInfo { ty: Type::B2, bits: 2, kind: TypeKind::Bits, lanes: 1, element: Type::B2, format: None },
    TypeInfo { ty: Type::B4, bits: 4, kind: TypeKind::Bits, lanes: 1, element: Type::B4, format: None },
    TypeInfo { ty: Type::B8, bits: 8, kind: TypeKind::Bits, lanes: 1, element: Type::B8, format: None },
    TypeInfo { ty: Type::B16, bits: 16, kind: TypeKind::Bits, lanes: 1, element: Type::B16, format: None },
    TypeInfo { ty: Type::B32, bits: 32, kind: TypeKind::Bits, lanes: 1, element: Type::B32, format: None },
    TypeInfo { ty: Type::B64, bits: 64, kind: TypeKind::Bits, lanes: 1, element: Type::B64, format: None },
    TypeInfo { ty: Type::B128, bits: 128, kind: TypeKind::Bits, lanes: 1, element: Type::B128, format: None },
    TypeInfo { ty: Type::U2, bits: 2, kind: TypeKind::Unsigned, lanes: 1, element: Type::U2, format: None },
    TypeInfo { ty: Type::U4, bits: 4, kind: TypeKind::Unsigned, lanes: 1, element: Type::U4, format: None },
    TypeInfo { ty: Type::U8, bits: 8, kind: TypeKind::Unsigned, lanes: 1, element: Type::U8, format: None },
    TypeInfo { ty: Type::U16, bits: 16, kind: TypeKind::Unsigned, lanes: 1, element: Type::U16, format: None },
    TypeInfo { ty: Type::U32, bits: 32, kind: TypeKind::Unsigned, lanes: 1, element: Type::U32, format: None },
    TypeInfo { ty: Type::U64, bits: 64, kind: TypeKind::Unsigned, lanes: 1, element: Type::U64, format: None },
    TypeInfo { ty: Type::S2, bits: 2, kind: TypeKind::Signed, lanes: 1, element: Type::S2, format: None },
    TypeInfo { ty: Type::S4, bits: 4, kind: TypeKind::Signed, lanes: 1, element: Type::S4, format: None },
    TypeInfo { ty: Type::S8, bits: 8, kind: TypeKind::Signed, lanes: 1, element: Type::S8, format: None },
    TypeInfo { ty: Type::S16, bits: 16, kind: TypeKind::Signed, lanes: 1, element: Type::S16, format: None },
    TypeInfo { ty: Type::S32, bits: 32, kind: TypeKind::Signed, lanes: 1, element: Type::S32, format: None },
    TypeInfo { ty: Type::S64, bits: 64, kind: TypeKind::Signed, lanes: 1, element: Type::S64, format: None },
    TypeInfo { ty: Type::F16, bits: 16, kind: TypeKind::Float, lanes: 1, element: Type::F16, format: Some((5, 10)) },
    TypeInfo { ty: Type::F16x2, bits: 32, kind: TypeKind::Float, lanes: 2, element: Type::F16, format: Some((5, 10)) },
    TypeInfo { ty: Type::F32, bits: 32, kind: TypeKind::Float, lanes: 1, element: Type::F32, format: Some((8, 23)) },
    TypeInfo { ty: Type::F64, bits: 64, kind: TypeKind::Float, lanes: 1, element: Type::F64, format: Some((11, 52)) },
    TypeInfo { ty: Type::U16x2, bits: 32, kind: TypeKind::PackedInt, lanes: 2, element: Type::U16, format: None },
    TypeInfo { ty: Type::S16x2, bits: 32, kind: TypeKind::PackedInt, lanes: 2, element: Type::S16, format: None },
    TypeInfo { ty: Type::U8x4, bits: 32, kind: TypeKind::PackedInt, lanes: 4, element: Type::U8, format: None },
    TypeInfo { ty: Type::S8x4, bits: 32, kind: TypeKind::PackedInt, lanes: 4, element: Type::S8, format: None },
    TypeInfo { ty: Type::Bf16, bits: 16, kind: TypeKind::PackedFloat, lanes: 1, element: Type::Bf16, format: Some((8, 7)) },
    TypeInfo { ty: Type::Bf16x2, bits: 32, kind: TypeKind::PackedFloat, lanes: 2, element: Type::Bf16, format: Some((8, 7)) },
    TypeInfo { ty: Type::Tf32, bits: 32, kind: TypeKind::PackedFloat, lanes: 1, element: Type::Tf32, format: Some((8, 10)) },
    TypeInfo { ty: Type::F32x2, bits: 64, kind: TypeKind::PackedFloat, lanes: 2, element: Type::F32, format: Some((8, 23)) },
    TypeInfo { ty: Type::E4m3, bits: 8, kind: TypeKind::PackedFloat, lanes: 1, element: Type::E4m3, format: Some((4, 3)) },
    TypeInfo { ty: Type::E5m2, bits: 8, kind: TypeKind::PackedFloat, lanes: 1, element: Type::E5m2, format: Some((5, 2)) },
    TypeInfo { ty: Type::E3m2, bits: 6, kind: TypeKind::PackedFloat, lanes: 1, element: Type::E3m2, format: Some((3, 2)) },
    TypeInfo { ty: Type::E2m3, bits: 6, kind: TypeKind::PackedFloat, lanes: 1, element: Type::E2m3, format: Some((2, 3)) },
    TypeInfo { ty: Type::E2m1, bits: 4, kind: TypeKind::PackedFloat, lanes: 1, element: Type::E2m1, format: Some((2, 1)) },
    TypeInfo { ty: Type::Ue8m0, bits: 8, kind: TypeKind::PackedFloat, lanes: 1, element: Type::Ue8m0, format: Some((8, 0)) },
    TypeInfo { ty: Type::Ue4m3, bits: 8, kind: TypeKind::PackedFloat, lanes: 1, element: Type::Ue4m3, format: Some((4, 3)) },
    TypeInfo { ty: Type::E4m3x2, bits: 16, kind: TypeKind::PackedFloat, lanes: 2, element: Type::E4m3, format: Some((4, 3)) },
    TypeInfo { ty: Type::E5m2x2, bits: 16, kind: TypeKind::PackedFloat, lanes: 2, element: Type::E5m2, format: Some((5, 2)) },
    TypeInfo { ty: Type::E3m2x2, bits: 16, kind: TypeKind::PackedFloat, lanes: 2, element: Type::E3m2, format: Some((3, 2)) },
    TypeInfo { ty: Type::E2m3x2, bits: 16, kind: TypeKind::PackedFloat, lanes: 2, element: Type::E2m3, format: Some((2, 3)) },
    TypeInfo { ty: Type::E2m1x2, bits: 8, kind: TypeKind::PackedFloat, lanes: 2, element: Type::E2m1, format: Some((2, 1)) },
    TypeInfo { ty: Type::Ue8m0x2, bits: 16, kind: TypeKind::PackedFloat, lanes: 2, element: Type::Ue8m0, format: Some((8, 0)) },
    TypeInfo { ty: Type::Ue5m3x2, bits: 16, kind: TypeKind::PackedFloat, lanes: 2, element: Type::B8, format: Some((5, 3)) },
    TypeInfo { ty: Type::S2f6x2, bits: 16, kind: TypeKind::PackedFloat, lanes: 2, element: Type::S8, format: None },
    TypeInfo { ty: Type::E4m3x4, bits: 32, kind: TypeKind::PackedFloat, lanes: 4, element: Type::E4m3, format: Some((4, 3)) },
    TypeInfo { ty: Type::E5m2x4, bits: 32, kind: TypeKind::PackedFloat, lanes: 4, element: Type::E5m2, format: Some((5, 2)) },
    TypeInfo { ty: Type::E3m2x4, bits: 32, kind: TypeKind::PackedFloat, lanes: 4, element: Type::E3m2, format: Some((3, 2)) },
    TypeInfo { ty: Type::E2m3x4, bits: 32, kind: TypeKind::PackedFloat, lanes: 4, element: Type::E2m3, format: Some((2, 3)) },
    TypeInfo { ty: Type::E2m1x4, bits: 16, kind: TypeKind::PackedFloat, lanes: 4, element: Type::E2m1, format: Some((2, 1)) },
    TypeInfo { ty: Type::E2m1p4x4, bits: 32, kind: TypeKind::PackedFloat, lanes: 4, element: Type::E2m1, format: Some((2, 1)) },
    TypeInfo { ty: Type::Ue8m0x4, bits: 32, kind: TypeKind::PackedFloat, lanes: 4, element: Type::Ue8m0, format: Some((8, 0)) },
    TypeInfo { ty: Type::B8x16, bits: 128, kind: TypeKind::PackedFloat, lanes: 16, element: Type::B8, format: None },
    TypeInfo { ty: Type::B6x16P32, bits: 128, kind: TypeKind::PackedFloat, lanes: 16, element: Type::B8, format: None },
    TypeInfo { ty: Type::B4x16P64, bits: 128, kind: TypeKind::PackedFloat, lanes: 16, element: Type::B4, format: None },
    TypeInfo { ty: Type::Texref, bits: 64, kind: TypeKind::Opaque, lanes: 1, element: Type::Texref, format: None },
    TypeInfo { ty: Type::Samplerref, bits: 64, kind: TypeKind::Opaque, lanes: 1, element: Type::Samplerref, format: None },
    TypeInfo { ty: Type::Surfref, bits: 64, kind: TypeKind::Opaque, lanes: 1, element: Type::Surfref, format: None },
];

/// A special register, to match on. One of a run, such as `%envreg3`, has its number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sreg {
    /// The CTA's shared memory, in bytes, with what the system reserves.
    AggrSmemSize,
    /// The low word of the multiprocessor's cycle counter.
    Clock,
    /// The multiprocessor's cycle counter.
    Clock64,
    /// The high word of the multiprocessor's cycle counter.
    ClockHi,
    /// The CTA's index in its cluster.
    ClusterCtaid,
    /// The CTA's index in its cluster, as a single number.
    ClusterCtarank,
    /// The size of the cluster, in CTAs.
    ClusterNctaid,
    /// The number of CTAs in the cluster.
    ClusterNctarank,
    /// The cluster's index in the grid.
    Clusterid,
    /// The CTA's index in the grid.
    Ctaid,
    /// The handle of the device graph that launched the kernel, or 0.
    CurrentGraphExec,
    /// The shared memory that the launch asked for, in bytes.
    DynamicSmemSize,
    /// A value that the driver sets before the launch.
    Envreg(u8),
    /// A timer in nanoseconds that the whole device shares.
    Globaltimer,
    /// The high word of `%globaltimer`.
    GlobaltimerHi,
    /// The low word of `%globaltimer`.
    GlobaltimerLo,
    /// A number that tells this launch from the others in its context.
    Gridid,
    /// Whether the launch gave a cluster size.
    IsExplicitCluster,
    /// The thread's index in its warp.
    Laneid,
    /// A mask with the bit of this lane alone.
    LanemaskEq,
    /// A mask of this lane and those above it.
    LanemaskGe,
    /// A mask of the lanes above this one.
    LanemaskGt,
    /// A mask of this lane and those below it.
    LanemaskLe,
    /// A mask of the lanes below this one.
    LanemaskLt,
    /// The locality domain of the multiprocessor that runs the thread.
    LocalityDomainId,
    /// Whether the multiprocessor is a supplemental one of its locality domain.
    LocalityDomainSupplementalSm,
    /// The size of the grid, in clusters.
    Nclusterid,
    /// The size of the grid, in CTAs.
    Nctaid,
    /// One more than the largest possible `%smid`.
    Nsmid,
    /// The size of the CTA, in threads.
    Ntid,
    /// One more than the largest possible `%warpid`.
    Nwarpid,
    /// The offset of the memory that `.minperctamemory` sets aside for the CTA.
    Perctamemoryoffset,
    /// The size of the memory that `.minperctamemory` sets aside for the CTA.
    Perctamemorysize,
    /// A performance counter.
    Pm(u8),
    /// A performance counter of 64 bits.
    Pm64(u8),
    /// An offset into the shared memory that the system reserves.
    ReservedSmemOffset(u8),
    /// Where the shared memory that the system reserves starts.
    ReservedSmemOffsetBegin,
    /// The size of the shared memory that the system reserves.
    ReservedSmemOffsetCap,
    /// Where the shared memory that the system reserves ends.
    ReservedSmemOffsetEnd,
    /// The multiprocessor that runs the thread. It may change while the thread runs.
    Smid,
    /// The thread's index in its CTA.
    Tid,
    /// The CTA's static and dynamic shared memory, in bytes, rounded up to the unit that the GPU allocates in. It leaves out what the system reserves.
    TotalSmemSize,
    /// The warp's number in its CTA. It may change while the thread runs.
    Warpid,
}

/// Sorted by name.
pub static SPECIAL_REGISTERS: [SpecialRegisterInfo; 89] = [
    SpecialRegisterInfo { id: Sreg::AggrSmemSize, name: "%aggr_smem_size", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_8_1_SM_90], uniformity: Uniformity::Grid, is_volatile: false, summary: "The CTA's shared memory, in bytes, with what the system reserves." },
    SpecialRegisterInfo { id: Sreg::Clock, name: "%clock", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Unknown, is_volatile: true, summary: "The low word of the multiprocessor's cycle counter." },
    SpecialRegisterInfo { id: Sreg::Clock64, name: "%clock64", ty: Type::U64, lanes: 1, also: &[], gates: &[AT_2_0_SM_20], uniformity: Uniformity::Unknown, is_volatile: true, summary: "The multiprocessor's cycle counter." },
    SpecialRegisterInfo { id: Sreg::ClockHi, name: "%clock_hi", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_5_0_SM_20], uniformity: Uniformity::Unknown, is_volatile: true, summary: "The high word of the multiprocessor's cycle counter." },
    SpecialRegisterInfo { id: Sreg::ClusterCtaid, name: "%cluster_ctaid", ty: Type::U32, lanes: 4, also: &[], gates: &[AT_7_8_SM_90], uniformity: Uniformity::Cta, is_volatile: false, summary: "The CTA's index in its cluster." },
    SpecialRegisterInfo { id: Sreg::ClusterCtarank, name: "%cluster_ctarank", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_7_8_SM_90], uniformity: Uniformity::Cta, is_volatile: false, summary: "The CTA's index in its cluster, as a single number." },
    SpecialRegisterInfo { id: Sreg::ClusterNctaid, name: "%cluster_nctaid", ty: Type::U32, lanes: 4, also: &[], gates: &[AT_7_8_SM_90], uniformity: Uniformity::Cta, is_volatile: false, summary: "The size of the cluster, in CTAs." },
    SpecialRegisterInfo { id: Sreg::ClusterNctarank, name: "%cluster_nctarank", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_7_8_SM_90], uniformity: Uniformity::Cta, is_volatile: false, summary: "The number of CTAs in the cluster." },
    SpecialRegisterInfo { id: Sreg::Clusterid, name: "%clusterid", ty: Type::U32, lanes: 4, also: &[], gates: &[AT_7_8_SM_90], uniformity: Uniformity::Cta, is_volatile: false, summary: "The cluster's index in the grid." },
    SpecialRegisterInfo { id: Sreg::Ctaid, name: "%ctaid", ty: Type::U32, lanes: 4, also: &[Type::U16], gates: &[AT_1_0], uniformity: Uniformity::Cta, is_volatile: false, summary: "The CTA's index in the grid." },
    SpecialRegisterInfo { id: Sreg::CurrentGraphExec, name: "%current_graph_exec", ty: Type::U64, lanes: 1, also: &[], gates: &[AT_8_0_SM_50], uniformity: Uniformity::Grid, is_volatile: false, summary: "The handle of the device graph that launched the kernel, or 0." },
    SpecialRegisterInfo { id: Sreg::DynamicSmemSize, name: "%dynamic_smem_size", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_4_1_SM_20], uniformity: Uniformity::Grid, is_volatile: false, summary: "The shared memory that the launch asked for, in bytes." },
    SpecialRegisterInfo { id: Sreg::Envreg(0), name: "%envreg0", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(1), name: "%envreg1", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(10), name: "%envreg10", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(11), name: "%envreg11", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(12), name: "%envreg12", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(13), name: "%envreg13", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(14), name: "%envreg14", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(15), name: "%envreg15", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(16), name: "%envreg16", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(17), name: "%envreg17", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(18), name: "%envreg18", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(19), name: "%envreg19", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(2), name: "%envreg2", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(20), name: "%envreg20", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(21), name: "%envreg21", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(22), name: "%envreg22", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(23), name: "%envreg23", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(24), name: "%envreg24", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(25), name: "%envreg25", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(26), name: "%envreg26", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(27), name: "%envreg27", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(28), name: "%envreg28", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(29), name: "%envreg29", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(3), name: "%envreg3", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(30), name: "%envreg30", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(31), name: "%envreg31", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(4), name: "%envreg4", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(5), name: "%envreg5", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(6), name: "%envreg6", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(7), name: "%envreg7", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(8), name: "%envreg8", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Envreg(9), name: "%envreg9", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A value that the driver sets before the launch." },
    SpecialRegisterInfo { id: Sreg::Globaltimer, name: "%globaltimer", ty: Type::U64, lanes: 1, also: &[], gates: &[AT_3_1_SM_30], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A timer in nanoseconds that the whole device shares." },
    SpecialRegisterInfo { id: Sreg::GlobaltimerHi, name: "%globaltimer_hi", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_3_1_SM_30], uniformity: Uniformity::Unknown, is_volatile: true, summary: "The high word of `%globaltimer`." },
    SpecialRegisterInfo { id: Sreg::GlobaltimerLo, name: "%globaltimer_lo", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_3_1_SM_30], uniformity: Uniformity::Unknown, is_volatile: true, summary: "The low word of `%globaltimer`." },
    SpecialRegisterInfo { id: Sreg::Gridid, name: "%gridid", ty: Type::U64, lanes: 1, also: &[Type::U32, Type::U16], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "A number that tells this launch from the others in its context." },
    SpecialRegisterInfo { id: Sreg::IsExplicitCluster, name: "%is_explicit_cluster", ty: Type::Pred, lanes: 1, also: &[], gates: &[AT_7_8_SM_90], uniformity: Uniformity::Grid, is_volatile: false, summary: "Whether the launch gave a cluster size." },
    SpecialRegisterInfo { id: Sreg::Laneid, name: "%laneid", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_1_3], uniformity: Uniformity::Thread, is_volatile: false, summary: "The thread's index in its warp." },
    SpecialRegisterInfo { id: Sreg::LanemaskEq, name: "%lanemask_eq", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_2_0_SM_20], uniformity: Uniformity::Thread, is_volatile: false, summary: "A mask with the bit of this lane alone." },
    SpecialRegisterInfo { id: Sreg::LanemaskGe, name: "%lanemask_ge", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_2_0_SM_20], uniformity: Uniformity::Thread, is_volatile: false, summary: "A mask of this lane and those above it." },
    SpecialRegisterInfo { id: Sreg::LanemaskGt, name: "%lanemask_gt", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_2_0_SM_20], uniformity: Uniformity::Thread, is_volatile: false, summary: "A mask of the lanes above this one." },
    SpecialRegisterInfo { id: Sreg::LanemaskLe, name: "%lanemask_le", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_2_0_SM_20], uniformity: Uniformity::Thread, is_volatile: false, summary: "A mask of this lane and those below it." },
    SpecialRegisterInfo { id: Sreg::LanemaskLt, name: "%lanemask_lt", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_2_0_SM_20], uniformity: Uniformity::Thread, is_volatile: false, summary: "A mask of the lanes below this one." },
    SpecialRegisterInfo { id: Sreg::LocalityDomainId, name: "%locality_domain_id", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_9_5_SM_100], uniformity: Uniformity::Warp, is_volatile: true, summary: "The locality domain of the multiprocessor that runs the thread." },
    SpecialRegisterInfo { id: Sreg::LocalityDomainSupplementalSm, name: "%locality_domain_supplemental_sm", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_9_5_SM_100], uniformity: Uniformity::Warp, is_volatile: true, summary: "Whether the multiprocessor is a supplemental one of its locality domain." },
    SpecialRegisterInfo { id: Sreg::Nclusterid, name: "%nclusterid", ty: Type::U32, lanes: 4, also: &[], gates: &[AT_7_8_SM_90], uniformity: Uniformity::Cta, is_volatile: false, summary: "The size of the grid, in clusters." },
    SpecialRegisterInfo { id: Sreg::Nctaid, name: "%nctaid", ty: Type::U32, lanes: 4, also: &[Type::U16], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "The size of the grid, in CTAs." },
    SpecialRegisterInfo { id: Sreg::Nsmid, name: "%nsmid", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_2_0_SM_20], uniformity: Uniformity::Grid, is_volatile: false, summary: "One more than the largest possible `%smid`." },
    SpecialRegisterInfo { id: Sreg::Ntid, name: "%ntid", ty: Type::U32, lanes: 4, also: &[Type::U16], gates: &[AT_1_0], uniformity: Uniformity::Grid, is_volatile: false, summary: "The size of the CTA, in threads." },
    SpecialRegisterInfo { id: Sreg::Nwarpid, name: "%nwarpid", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_2_0_SM_20], uniformity: Uniformity::Grid, is_volatile: false, summary: "One more than the largest possible `%warpid`." },
    SpecialRegisterInfo { id: Sreg::Perctamemoryoffset, name: "%perctamemoryoffset", ty: Type::U64, lanes: 1, also: &[], gates: &[AT_9_4_SM_80], uniformity: Uniformity::Cta, is_volatile: false, summary: "The offset of the memory that `.minperctamemory` sets aside for the CTA." },
    SpecialRegisterInfo { id: Sreg::Perctamemorysize, name: "%perctamemorysize", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_9_4_SM_80], uniformity: Uniformity::Grid, is_volatile: false, summary: "The size of the memory that `.minperctamemory` sets aside for the CTA." },
    SpecialRegisterInfo { id: Sreg::Pm(0), name: "%pm0", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_1_3], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A performance counter." },
    SpecialRegisterInfo { id: Sreg::Pm64(0), name: "%pm0_64", ty: Type::U64, lanes: 1, also: &[], gates: &[AT_4_0_SM_50], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A performance counter of 64 bits." },
    SpecialRegisterInfo { id: Sreg::Pm(1), name: "%pm1", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_1_3], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A performance counter." },
    SpecialRegisterInfo { id: Sreg::Pm64(1), name: "%pm1_64", ty: Type::U64, lanes: 1, also: &[], gates: &[AT_4_0_SM_50], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A performance counter of 64 bits." },
    SpecialRegisterInfo { id: Sreg::Pm(2), name: "%pm2", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_1_3], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A performance counter." },
    SpecialRegisterInfo { id: Sreg::Pm64(2), name: "%pm2_64", ty: Type::U64, lanes: 1, also: &[], gates: &[AT_4_0_SM_50], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A performance counter of 64 bits." },
    SpecialRegisterInfo { id: Sreg::Pm(3), name: "%pm3", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_1_3], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A performance counter." },
    SpecialRegisterInfo { id: Sreg::Pm64(3), name: "%pm3_64", ty: Type::U64, lanes: 1, also: &[], gates: &[AT_4_0_SM_50], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A performance counter of 64 bits." },
    SpecialRegisterInfo { id: Sreg::Pm(4), name: "%pm4", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_3_0_SM_20], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A performance counter." },
    SpecialRegisterInfo { id: Sreg::Pm64(4), name: "%pm4_64", ty: Type::U64, lanes: 1, also: &[], gates: &[AT_4_0_SM_50], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A performance counter of 64 bits." },
    SpecialRegisterInfo { id: Sreg::Pm(5), name: "%pm5", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_3_0_SM_20], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A performance counter." },
    SpecialRegisterInfo { id: Sreg::Pm64(5), name: "%pm5_64", ty: Type::U64, lanes: 1, also: &[], gates: &[AT_4_0_SM_50], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A performance counter of 64 bits." },
    SpecialRegisterInfo { id: Sreg::Pm(6), name: "%pm6", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_3_0_SM_20], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A performance counter." },
    SpecialRegisterInfo { id: Sreg::Pm64(6), name: "%pm6_64", ty: Type::U64, lanes: 1, also: &[], gates: &[AT_4_0_SM_50], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A performance counter of 64 bits." },
    SpecialRegisterInfo { id: Sreg::Pm(7), name: "%pm7", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_3_0_SM_20], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A performance counter." },
    SpecialRegisterInfo { id: Sreg::Pm64(7), name: "%pm7_64", ty: Type::U64, lanes: 1, also: &[], gates: &[AT_4_0_SM_50], uniformity: Uniformity::Unknown, is_volatile: true, summary: "A performance counter of 64 bits." },
    SpecialRegisterInfo { id: Sreg::ReservedSmemOffset(0), name: "%reserved_smem_offset_0", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_7_6_SM_80], uniformity: Uniformity::Grid, is_volatile: false, summary: "An offset into the shared memory that the system reserves." },
    SpecialRegisterInfo { id: Sreg::ReservedSmemOffset(1), name: "%reserved_smem_offset_1", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_7_6_SM_80], uniformity: Uniformity::Grid, is_volatile: false, summary: "An offset into the shared memory that the system reserves." },
    SpecialRegisterInfo { id: Sreg::ReservedSmemOffsetBegin, name: "%reserved_smem_offset_begin", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_7_6_SM_80], uniformity: Uniformity::Grid, is_volatile: false, summary: "Where the shared memory that the system reserves starts." },
    SpecialRegisterInfo { id: Sreg::ReservedSmemOffsetCap, name: "%reserved_smem_offset_cap", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_7_6_SM_80], uniformity: Uniformity::Grid, is_volatile: false, summary: "The size of the shared memory that the system reserves." },
    SpecialRegisterInfo { id: Sreg::ReservedSmemOffsetEnd, name: "%reserved_smem_offset_end", ty: Type::B32, lanes: 1, also: &[], gates: &[AT_7_6_SM_80], uniformity: Uniformity::Grid, is_volatile: false, summary: "Where the shared memory that the system reserves ends." },
    SpecialRegisterInfo { id: Sreg::Smid, name: "%smid", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_1_3], uniformity: Uniformity::Warp, is_volatile: true, summary: "The multiprocessor that runs the thread. It may change while the thread runs." },
    SpecialRegisterInfo { id: Sreg::Tid, name: "%tid", ty: Type::U32, lanes: 4, also: &[Type::U16], gates: &[AT_1_0], uniformity: Uniformity::Thread, is_volatile: false, summary: "The thread's index in its CTA." },
    SpecialRegisterInfo { id: Sreg::TotalSmemSize, name: "%total_smem_size", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_4_1_SM_20], uniformity: Uniformity::Grid, is_volatile: false, summary: "The CTA's static and dynamic shared memory, in bytes, rounded up to the unit that the GPU allocates in. It leaves out what the system reserves." },
    SpecialRegisterInfo { id: Sreg::Warpid, name: "%warpid", ty: Type::U32, lanes: 1, also: &[], gates: &[AT_1_3], uniformity: Uniformity::Warp, is_volatile: true, summary: "The warp's number in its CTA. It may change while the thread runs." },
];

/// What an instruction computes, or its part in a protocol between threads or engines.
#[non_exhaustive]
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u16)]
pub enum Operation {
    /// Copies a value, or packs or unpacks a vector.
    Move,
    /// Adds, and wraps around.
    Add,
    /// Subtracts, and wraps around.
    Subtract,
    /// Keeps the low half of a product.
    MultiplyLow,
    /// Keeps the high half of a product.
    MultiplyHigh,
    /// Keeps the whole of a product, in twice the width.
    MultiplyWide,
    /// Adds the low half of a product to a third value.
    MultiplyAddLow,
    /// Adds the whole of a product to a third value, in twice the width.
    MultiplyAddWide,
    /// Divides, and rounds towards zero.
    Divide,
    /// Gives what a division leaves.
    Remainder,
    /// Gives the smaller value.
    Minimum,
    /// Gives the larger value.
    Maximum,
    /// Changes the sign.
    Negate,
    /// Drops the sign.
    Absolute,
    /// Bitwise or logical "and".
    And,
    /// Bitwise or logical "or".
    Or,
    /// Bitwise or logical "exclusive or".
    Xor,
    /// Inverts each bit.
    Not,
    /// Any function of three bits, for each bit, from a truth table.
    LookupBits,
    /// Shifts left. A count past the width gives 0.
    ShiftLeft,
    /// Shifts right, and fills with the sign if the type has one.
    ShiftRight,
    /// Takes a field of bits, given by its position and length.
    ExtractBits,
    /// Replaces a field of bits, given by its position and length.
    InsertBits,
    /// Picks four of the eight bytes of two values.
    PermuteBytes,
    /// Counts the bits that are set.
    CountBits,
    /// Extends or truncates an integer.
    Convert,
    /// Compares two values into a predicate.
    Compare,
    /// Picks one of two values by a predicate.
    Select,
    /// Makes a generic address of one in a state space.
    ToGeneric,
    /// Makes an address in a state space of a generic one.
    FromGeneric,
    /// Tests whether a generic address points into a state space.
    TestSpace,
    /// Gives the address that a location has in another CTA of the cluster.
    MapToBlock,
    /// Reads memory into registers, with no other effect on it.
    Load,
    /// Writes registers to memory.
    Store,
    /// Accesses memory in a way that other threads may race with, as a flag or a lock needs.
    Handshake,
    /// Changes the size of the stack frame while the function runs.
    ResizeStack,
    /// Waits for the threads of a CTA, or for a number of them.
    BlockBarrier,
    /// Arrives at a barrier of the CTA, and goes on.
    BlockArrive,
    /// Combines a predicate over the threads at a barrier.
    BlockReduce,
    /// Needs all the threads of a warp to execute this very instruction.
    Aligned,
    /// Waits for the lanes in a mask.
    WarpBarrier,
    /// Arrives at the barrier of the cluster, or waits for it.
    ClusterBarrier,
    /// Arrives at a barrier in shared memory.
    MbarrierArrive,
    /// Tests whether a phase of a barrier in shared memory is over.
    MbarrierWait,
    /// Reads a register of another lane.
    Shuffle,
    /// Combines a predicate or a value over the lanes in a mask.
    WarpReduce,
    /// Picks one lane of those in a mask.
    Elect,
    /// Gives the lanes that run together, which need not be all of the warp that come here.
    ActiveMask,
    /// Starts a small copy, which the next `copy_commit` puts in a group.
    CopyStart,
    /// Closes a group of small copies.
    CopyCommit,
    /// Waits until all but the newest groups of small copies are done.
    CopyWait,
    /// Makes a barrier in shared memory track the small copies so far.
    CopyArrive,
    /// Starts a bulk copy that the next `bulk_commit` puts in a group.
    BulkStart,
    /// Closes a group of bulk copies.
    BulkCommit,
    /// Waits until all but the newest groups of bulk copies are done.
    BulkWait,
    /// Starts an MMA of a warpgroup.
    WgmmaStart,
    /// Orders earlier accesses to registers before the MMAs that follow.
    WgmmaFence,
    /// Closes a group of MMAs.
    WgmmaCommit,
    /// Waits until all but the newest groups of MMAs are done.
    WgmmaWait,
    /// Reaches shared memory through the async proxy.
    AsyncProxy,
    /// Orders ordinary accesses to shared memory before those of the async proxy.
    AsyncProxyFence,
    /// Waits until the CTA can spare more registers, and takes them.
    GrowRegisters,
    /// Gives registers back to the CTA.
    ShrinkRegisters,
    /// Depends on which CTA runs it, as all does that knows where shared memory lies.
    BlockDependent,
    /// Depends on where the local memory of its thread lies.
    ThreadDependent,
}

/// The name of each `Operation`, and the threads that its result is the same for.
pub static OPERATIONS: [(&str, Option<Uniformity>); 65] = [
    ("move", None),
    ("add", None),
    ("subtract", None),
    ("multiply_low", None),
    ("multiply_high", None),
    ("multiply_wide", None),
    ("multiply_add_low", None),
    ("multiply_add_wide", None),
    ("divide", None),
    ("remainder", None),
    ("minimum", None),
    ("maximum", None),
    ("negate", None),
    ("absolute", None),
    ("and", None),
    ("or", None),
    ("xor", None),
    ("not", None),
    ("lookup_bits", None),
    ("shift_left", None),
    ("shift_right", None),
    ("extract_bits", None),
    ("insert_bits", None),
    ("permute_bytes", None),
    ("count_bits", None),
    ("convert", None),
    ("compare", None),
    ("select", None),
    ("to_generic", None),
    ("from_generic", None),
    ("test_space", None),
    ("map_to_block", None),
    ("load", None),
    ("store", None),
    ("handshake", None),
    ("resize_stack", None),
    ("block_barrier", None),
    ("block_arrive", None),
    ("block_reduce", Some(Uniformity::Cta)),
    ("aligned", None),
    ("warp_barrier", None),
    ("cluster_barrier", None),
    ("mbarrier_arrive", None),
    ("mbarrier_wait", None),
    ("shuffle", None),
    ("warp_reduce", Some(Uniformity::Warp)),
    ("elect", Some(Uniformity::Thread)),
    ("active_mask", Some(Uniformity::Unknown)),
    ("copy_start", None),
    ("copy_commit", None),
    ("copy_wait", None),
    ("copy_arrive", None),
    ("bulk_start", None),
    ("bulk_commit", None),
    ("bulk_wait", None),
    ("wgmma_start", None),
    ("wgmma_fence", None),
    ("wgmma_commit", None),
    ("wgmma_wait", None),
    ("async_proxy", None),
    ("async_proxy_fence", None),
    ("grow_registers", None),
    ("shrink_registers", None),
    ("block_dependent", Some(Uniformity::Cta)),
    ("thread_dependent", Some(Uniformity::Unknown)),
];

const AT_1_0: Gate = &[Way { since: 10, targets: 0xffffffffffff }];
const AT_1_3: Gate = &[Way { since: 13, targets: 0xffffffffffff }];
const AT_2_0_SM_20: Gate = &[Way { since: 20, targets: 0xfffffffffff0 }];
const AT_3_0_SM_20: Gate = &[Way { since: 30, targets: 0xfffffffffff0 }];
const AT_3_1_SM_30: Gate = &[Way { since: 31, targets: 0xffffffffffc0 }];
const AT_4_0_SM_50: Gate = &[Way { since: 40, targets: 0xfffffffffc00 }];
const AT_4_1_SM_20: Gate = &[Way { since: 41, targets: 0xfffffffffff0 }];
const AT_5_0_SM_20: Gate = &[Way { since: 50, targets: 0xfffffffffff0 }];
const AT_7_6_SM_80: Gate = &[Way { since: 76, targets: 0xfffffff80000 }];
const AT_7_8_SM_90: Gate = &[Way { since: 78, targets: 0xfffffe000000 }];
const AT_8_0_SM_50: Gate = &[Way { since: 80, targets: 0xfffffffffc00 }];
const AT_8_1_SM_90: Gate = &[Way { since: 81, targets: 0xfffffe000000 }];
const AT_9_4_SM_80: Gate = &[Way { since: 94, targets: 0xfffffff80000 }];
const AT_9_5_SM_100: Gate = &[Way { since: 95, targets: 0xfffff8000000 }];
