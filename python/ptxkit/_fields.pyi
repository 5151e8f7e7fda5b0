# Written by `cargo xtask codegen` from `isa/`. Do not edit.

import builtins
from typing import Any, Literal, TypeAlias, type_check_only

from ._native import Operand

_Family: TypeAlias = Literal["Add", "Sub", "Mul", "Mad", "Fma", "Addc", "Subc", "Madc", "CpAsync", "CpAsyncCommitGroup", "CpAsyncWaitGroup", "CpAsyncWaitAll", "CpAsyncMbarrierArrive", "Atom", "Red", "RedAsync", "BarSync", "BarArrive", "BarRed", "BarrierSync", "BarrierArrive", "BarrierRed", "BarWarpSync", "BarrierClusterArrive", "BarrierClusterWait", "Griddepcontrol", "ClusterlaunchcontrolTryCancel", "ClusterlaunchcontrolQueryCancel", "CpAsyncBulk", "CpReduceAsyncBulk", "CpAsyncBulkPrefetch", "CpAsyncBulkCommitGroup", "CpAsyncBulkWaitGroup", "Prefetch", "Prefetchu", "Applypriority", "ApplypriorityAsyncBulk", "Discard", "Createpolicy", "Setp", "Set", "Selp", "Slct", "Testp", "Bra", "BrxIdx", "Call", "Ret", "Exit", "Trap", "Brkpt", "Alloca", "Stacksave", "Stackrestore", "Nanosleep", "Pmevent", "Setmaxnreg", "TraceMark", "Cvt", "CvtPack", "FabricTryGet", "FabricTryPut", "FabricTryRed", "FabricTryPullred", "FabricTryAtom", "FabricTryGetAsyncTensor", "FabricTryPutAsyncTensor", "FabricTryRedAsyncTensor", "FabricSubmit", "FabricWait", "Fence", "FenceProxy", "Membar", "MembarProxy", "Div", "Rcp", "Sqrt", "Rsqrt", "Sin", "Cos", "Lg2", "Ex2", "Tanh", "Rem", "Sad", "Mul24", "Mad24", "Clmad", "Dp4a", "Dp2a", "Ld", "Ldu", "St", "StAsync", "StBulk", "And", "Or", "Xor", "Not", "Cnot", "Lop3", "Shl", "Shr", "Shf", "Popc", "Clz", "Bfind", "Fns", "Brev", "Bfe", "Bfi", "Szext", "Bmsk", "Abs", "Neg", "Copysign", "Min", "Max", "Ldmatrix", "Stmatrix", "Movmatrix", "Spcompress", "Spdecompress", "MbarrierInit", "MbarrierInval", "MbarrierExpectTx", "MbarrierCompleteTx", "MbarrierArrive", "MbarrierArriveDrop", "MbarrierTestWait", "MbarrierTryWait", "MbarrierPendingCount", "MbarrierCheckLayout", "Mma", "MmaSp", "Mov", "Prmt", "Cvta", "Isspacep", "Mapa", "Getctarank", "MultimemLdReduce", "MultimemSt", "MultimemRed", "MultimemStAsync", "MultimemRedAsync", "MultimemCpAsyncBulk", "MultimemCpReduceAsyncBulk", "CpAsyncBulkTensor", "CpReduceAsyncBulkTensor", "CpAsyncBulkPrefetchTensor", "ApplypriorityAsyncBulkTensor", "TensormapReplace", "TensormapQuery", "TensormapCpFenceproxy", "Tcgen05Alloc", "Tcgen05Dealloc", "Tcgen05RelinquishAllocPermit", "Tcgen05Ld", "Tcgen05LdRed", "Tcgen05LdSpcompress", "Tcgen05St", "Tcgen05Wait", "Tcgen05Cp", "Tcgen05Shift", "Tcgen05Fence", "Tcgen05Commit", "Tcgen05Mma", "Tcgen05MmaSp", "Tcgen05MmaWs", "Tcgen05MmaWsSp", "Tex", "Tld4", "Txq", "Istypep", "Suld", "Sust", "Sured", "Suq", "Vadd", "Vsub", "Vabsdiff", "Vmin", "Vmax", "Vshl", "Vshr", "Vmad", "Vset", "Vadd2", "Vsub2", "Vavrg2", "Vabsdiff2", "Vmin2", "Vmax2", "Vset2", "Vadd4", "Vsub4", "Vavrg4", "Vabsdiff4", "Vmin4", "Vmax4", "Vset4", "Shfl", "ShflSync", "Vote", "VoteSync", "MatchSync", "Activemask", "ReduxSync", "ElectSync", "WgmmaMmaAsync", "WgmmaMmaAsyncSp", "WgmmaFence", "WgmmaCommitGroup", "WgmmaWaitGroup", "WmmaLoad", "WmmaStore", "WmmaMma"]
_Type: TypeAlias = Literal["pred", "b1", "b2", "b4", "b8", "b16", "b32", "b64", "b128", "u2", "u4", "u8", "u16", "u32", "u64", "s2", "s4", "s8", "s16", "s32", "s64", "f16", "f16x2", "f32", "f64", "u16x2", "s16x2", "u8x4", "s8x4", "bf16", "bf16x2", "tf32", "f32x2", "e4m3", "e5m2", "e3m2", "e2m3", "e2m1", "ue8m0", "ue4m3", "e4m3x2", "e5m2x2", "e3m2x2", "e2m3x2", "e2m1x2", "ue8m0x2", "ue5m3x2", "s2f6x2", "e4m3x4", "e5m2x4", "e3m2x4", "e2m3x4", "e2m1x4", "e2m1p4x4", "ue8m0x4", "b8x16", "b6x16_p32", "b4x16_p64", "texref", "samplerref", "surfref"]
_MulMode: TypeAlias = Literal["hi", "lo", "wide"]
_BitOp: TypeAlias = Literal["and", "or", "xor", "popc"]
_GridAction: TypeAlias = Literal["launch_dependents", "wait"]
_CancelQuery: TypeAlias = Literal["is_canceled", "get_first_ctaid", "get_first_ctaid::x", "get_first_ctaid::y", "get_first_ctaid::z"]
_Report: TypeAlias = Literal["mbarrier::report::disabled", "mbarrier::report::validity::per_16bytes::80000000", "mbarrier::report::validity::per_16bytes::8000", "mbarrier::report::validity::per_16bytes::80", "mbarrier::report::validity::per_16bytes::8", "mbarrier::report::validity::per_element::ff", "mbarrier::report::fabric"]
_L1Eviction: TypeAlias = Literal["L1::evict_normal", "L1::evict_unchanged", "L1::evict_first", "L1::evict_last", "L1::no_allocate"]
_L2Eviction: TypeAlias = Literal["L2::evict_normal", "L2::evict_unchanged", "L2::evict_first", "L2::evict_last"]
_PrefetchSize: TypeAlias = Literal["L2::64B", "L2::128B", "L2::256B"]
_CacheLevel: TypeAlias = Literal["L1", "L2", "L1::32B"]
_PolicyMode: TypeAlias = Literal["range", "fractional", "cvt"]
_FloatClass: TypeAlias = Literal["finite", "infinite", "number", "notanumber", "normal", "subnormal"]
_RegisterAction: TypeAlias = Literal["inc", "dec"]
_CvtScale: TypeAlias = Literal["scaled::n1::ue8m0", "scaled::n2::ue8m0"]
_ProxyKind: TypeAlias = Literal["alias", "async", "tensormap::generic", "async::generic", "generic::fabric", "fabric::generic", "fabric::fabric"]
_SyncRestrict: TypeAlias = Literal["sync_restrict::shared::cta", "sync_restrict::shared::cluster", "sync_restrict::shared::cluster::read", "sync_restrict::read", "sync_restrict::reads", "sync_restrict::proxy::async"]
_MembarLevel: TypeAlias = Literal["cta", "gl", "sys"]
_ShiftMode: TypeAlias = Literal["clamp", "wrap"]
_ShiftDirection: TypeAlias = Literal["l", "r"]
_Layout: TypeAlias = Literal["row", "col"]
_Shape: TypeAlias = Literal["m8n8", "m8n16", "m16n8", "m16n16", "m8n8k4", "m8n8k16", "m8n8k32", "m8n8k128", "m8n32k16", "m32n8k16", "m16n16k8", "m16n16k16", "m16n8k4", "m16n8k8", "m16n8k16", "m16n8k32", "m16n8k64", "m16n8k128", "m16n8k256", "m64n8k8", "m64n16k8", "m64n24k8", "m64n32k8", "m64n40k8", "m64n48k8", "m64n56k8", "m64n64k8", "m64n72k8", "m64n80k8", "m64n88k8", "m64n96k8", "m64n104k8", "m64n112k8", "m64n120k8", "m64n128k8", "m64n136k8", "m64n144k8", "m64n152k8", "m64n160k8", "m64n168k8", "m64n176k8", "m64n184k8", "m64n192k8", "m64n200k8", "m64n208k8", "m64n216k8", "m64n224k8", "m64n232k8", "m64n240k8", "m64n248k8", "m64n256k8", "m64n8k16", "m64n16k16", "m64n24k16", "m64n32k16", "m64n40k16", "m64n48k16", "m64n56k16", "m64n64k16", "m64n72k16", "m64n80k16", "m64n88k16", "m64n96k16", "m64n104k16", "m64n112k16", "m64n120k16", "m64n128k16", "m64n136k16", "m64n144k16", "m64n152k16", "m64n160k16", "m64n168k16", "m64n176k16", "m64n184k16", "m64n192k16", "m64n200k16", "m64n208k16", "m64n216k16", "m64n224k16", "m64n232k16", "m64n240k16", "m64n248k16", "m64n256k16", "m64n8k32", "m64n16k32", "m64n24k32", "m64n32k32", "m64n40k32", "m64n48k32", "m64n56k32", "m64n64k32", "m64n72k32", "m64n80k32", "m64n88k32", "m64n96k32", "m64n104k32", "m64n112k32", "m64n120k32", "m64n128k32", "m64n136k32", "m64n144k32", "m64n152k32", "m64n160k32", "m64n168k32", "m64n176k32", "m64n184k32", "m64n192k32", "m64n200k32", "m64n208k32", "m64n216k32", "m64n224k32", "m64n232k32", "m64n240k32", "m64n248k32", "m64n256k32", "m64n8k64", "m64n16k64", "m64n24k64", "m64n32k64", "m64n40k64", "m64n48k64", "m64n56k64", "m64n64k64", "m64n72k64", "m64n80k64", "m64n88k64", "m64n96k64", "m64n104k64", "m64n112k64", "m64n120k64", "m64n128k64", "m64n136k64", "m64n144k64", "m64n152k64", "m64n160k64", "m64n168k64", "m64n176k64", "m64n184k64", "m64n192k64", "m64n200k64", "m64n208k64", "m64n216k64", "m64n224k64", "m64n232k64", "m64n240k64", "m64n248k64", "m64n256k64", "m64n8k256", "m64n16k256", "m64n24k256", "m64n32k256", "m64n48k256", "m64n64k256", "m64n80k256", "m64n96k256", "m64n112k256", "m64n128k256", "m64n144k256", "m64n160k256", "m64n176k256", "m64n192k256", "m64n208k256", "m64n224k256", "m64n240k256", "m64n256k256"]
_Repeat: TypeAlias = Literal["x1", "x2", "x4", "x8", "x16", "x32", "x64", "x128"]
_MmaKind: TypeAlias = Literal["kind::f16", "kind::tf32", "kind::f8f6f4", "kind::i8", "kind::ti16", "kind::mxf8f6f4", "kind::mxf4", "kind::mxf4nvf4"]
_ScaleVec: TypeAlias = Literal["scale_vec::1X", "scale_vec::2X", "scale_vec::4X", "block16", "block32"]
_Sparsity: TypeAlias = Literal["sp::1:2", "sp::1:4", "sp::1:8", "sp::1:16", "sp::2:4", "sp::2:8", "sp::2:16", "sp::4:8", "sp::4:16"]
_MbarrierLayout: TypeAlias = Literal["layout::v0", "layout::v1"]
_PhaseType: TypeAlias = Literal["phase_type::primary", "phase_type::conditional"]
_SparseMetadata: TypeAlias = Literal["sp", "sp::ordered_metadata"]
_PrmtMode: TypeAlias = Literal["f4e", "b4e", "rc8", "ecl", "ecr", "rc16"]
_Accumulation: TypeAlias = Literal["acc::f16", "acc::f32"]
_TensorDim: TypeAlias = Literal["1d", "2d", "3d", "4d", "5d"]
_TensorMode: TypeAlias = Literal["tile", "tile::gather4", "tile::scatter4", "im2col", "im2col::w", "im2col::w::128", "im2col_no_offs", "im2col_no_offs::w"]
_TensorOverride: TypeAlias = Literal["override::global_dim", "override::global_dim_stride"]
_TensorMapField: TypeAlias = Literal["global_address", "rank", "box_dim", "global_dim", "global_stride", "element_stride", "elemtype", "interleave_layout", "swizzle_mode", "swizzle_atomicity", "fill_mode"]
_AllocClass: TypeAlias = Literal["alloc_small", "alloc_large", "alloc_same"]
_TensorMapProperty: TypeAlias = Literal["alloc_class_large"]
_TmemShape: TypeAlias = Literal["16x64b", "16x128b", "16x256b", "32x32b", "16x32bx2", "4x256b", "32x128b", "64x128b", "128x128b", "128x256b"]
_WarpMulticast: TypeAlias = Literal["warpx2::02_13", "warpx2::01_23", "warpx4"]
_TmemWait: TypeAlias = Literal["wait::ld", "wait::st"]
_FenceSide: TypeAlias = Literal["fence::before_thread_sync", "fence::after_thread_sync"]
_Collector: TypeAlias = Literal["collector::a::fill", "collector::a::use", "collector::a::lastuse", "collector::a::discard", "collector::b::fill", "collector::b::use", "collector::b::lastuse", "collector::b::discard", "collector::b0::fill", "collector::b0::use", "collector::b0::lastuse", "collector::b0::discard", "collector::b1::fill", "collector::b1::use", "collector::b1::lastuse", "collector::b1::discard", "collector::b2::fill", "collector::b2::use", "collector::b2::lastuse", "collector::b2::discard", "collector::b3::fill", "collector::b3::use", "collector::b3::lastuse", "collector::b3::discard"]
_Geometry: TypeAlias = Literal["1d", "2d", "3d", "a1d", "a2d", "cube", "acube", "2dms", "a2dms"]
_Mipmap: TypeAlias = Literal["base", "level", "grad"]
_Channel: TypeAlias = Literal["r", "g", "b", "a"]
_ImageQuery: TypeAlias = Literal["width", "height", "depth", "channel_data_type", "channel_order", "normalized_coords", "array_size", "num_mipmap_levels", "num_samples", "force_unnormalized_coords", "filter_mode", "addr_mode_0", "addr_mode_1", "addr_mode_2", "memory_layout"]
_SurfaceMode: TypeAlias = Literal["b", "p"]
_OutOfBounds: TypeAlias = Literal["trap", "clamp", "zero"]
_VideoOp: TypeAlias = Literal["add", "min", "max"]
_VideoScale: TypeAlias = Literal["shr7", "shr15"]
_ShflMode: TypeAlias = Literal["up", "down", "bfly", "idx"]
_VoteMode: TypeAlias = Literal["all", "any", "uni", "ballot"]
_Matrix: TypeAlias = Literal["a", "b", "c"]
_Space: TypeAlias = Literal["reg", "const", "global", "local", "param", "param::entry", "param::func", "shared", "shared::cta", "shared::cluster", "tex"]
_Sem: TypeAlias = Literal["weak", "relaxed", "acquire", "release", "acq_rel", "sc", "volatile"]
_Scope: TypeAlias = Literal["cta", "cluster", "gpu", "sys"]
_Lanes: TypeAlias = Literal["v2", "v4", "v8"]
_Rounding: TypeAlias = Literal["rn", "rz", "rm", "rp", "rna", "rs", "rni", "rzi", "rmi", "rpi"]
_AtomOp: TypeAlias = Literal["and", "or", "xor", "cas", "exch", "add", "inc", "dec", "min", "max"]
_BoolOp: TypeAlias = Literal["and", "or", "xor"]
_CmpOp: TypeAlias = Literal["eq", "ne", "lt", "le", "gt", "ge", "lo", "ls", "hi", "hs", "equ", "neu", "ltu", "leu", "gtu", "geu", "num", "nan"]
_CacheOp: TypeAlias = Literal["ca", "cg", "cs", "lu", "cv", "wb", "wt"]
_CtaGroup: TypeAlias = Literal["cta_group::1", "cta_group::2"]
_Multicast: TypeAlias = Literal["multicast::cluster", "multicast::cluster::16b", "multicast::cluster::32b"]
_Completion: TypeAlias = Literal["mbarrier::complete_tx::bytes", "mbarrier::complete_tx::16B", "bulk_group"]

@type_check_only
class _Fields:
    @builtins.property
    def a(self) -> Operand | Any:
        """A field of Add, Sub, Mul, Mad, Fma, Addc and others."""
    @builtins.property
    def a_desc(self) -> Operand | Any:
        """A field of Tcgen05Mma, Tcgen05MmaSp, Tcgen05MmaWs, Tcgen05MmaWsSp."""
    @builtins.property
    def a_tmem(self) -> Operand | Any:
        """A field of Tcgen05Mma, Tcgen05MmaSp, Tcgen05MmaWs, Tcgen05MmaWsSp."""
    @builtins.property
    def abs(self) -> bool:
        """A field of Min, Max, Tcgen05LdRed, Tcgen05LdSpcompress, ReduxSync."""
    @builtins.property
    def acc(self) -> _Accumulation | None:
        """A field of FabricTryPullred, MultimemLdReduce."""
    @builtins.property
    def access_property(self) -> Operand | Any:
        """A field of Createpolicy."""
    @builtins.property
    def action(self) -> _RegisterAction | _GridAction | None:
        """A field of Griddepcontrol, Setmaxnreg."""
    @builtins.property
    def address(self) -> Operand | Any:
        """A field of FabricTryGetAsyncTensor, FabricTryPutAsyncTensor, FabricTryRedAsyncTensor, CpAsyncBulkTensor, CpReduceAsyncBulkTensor, CpAsyncBulkPrefetchTensor and others."""
    @builtins.property
    def alayout(self) -> _Layout | None:
        """A field of Mma, MmaSp, WmmaMma."""
    @builtins.property
    def align(self) -> Operand | Any:
        """A field of Alloca."""
    @builtins.property
    def aligned(self) -> bool:
        """A field of BarrierSync, BarrierArrive, BarrierRed, BarrierClusterArrive, BarrierClusterWait, WgmmaMmaAsync and others."""
    @builtins.property
    def alloc_class(self) -> _AllocClass | None:
        """A field of TensormapReplace."""
    @builtins.property
    def approx(self) -> bool:
        """A field of Div, Rcp, Sqrt, Rsqrt, Sin, Cos and others."""
    @builtins.property
    def arguments(self) -> Operand | Any:
        """A field of Call."""
    @builtins.property
    def ashift(self) -> bool:
        """A field of Tcgen05Mma, Tcgen05MmaSp."""
    @builtins.property
    def atype(self) -> _Type | None:
        """A field of Add, Sub, Mul, Fma, Cvt, CvtPack and others."""
    @builtins.property
    def atype_or_default(self) -> _Type | None:
        """A field of WmmaMma."""
    @builtins.property
    def b(self) -> Operand | Any:
        """A field of Add, Sub, Mul, Mad, Fma, Addc and others."""
    @builtins.property
    def b_desc(self) -> Operand | Any:
        """A field of Tcgen05Mma, Tcgen05MmaSp, Tcgen05MmaWs, Tcgen05MmaWsSp, WgmmaMmaAsync, WgmmaMmaAsyncSp."""
    @builtins.property
    def base(self) -> Operand | Any:
        """A field of Fns."""
    @builtins.property
    def blayout(self) -> _Layout | None:
        """A field of Mma, MmaSp, WmmaMma."""
    @builtins.property
    def bool_op(self) -> _BoolOp | None:
        """A field of Setp, Set, Lop3."""
    @builtins.property
    def btype(self) -> _Type | None:
        """A field of Add, Sub, Mul, Fma, Dp4a, Dp2a and others."""
    @builtins.property
    def btype_or_default(self) -> _Type | None:
        """A field of WmmaMma."""
    @builtins.property
    def byte_mask(self) -> Operand | Any:
        """A field of CpAsyncBulk, FabricTryPut, MultimemCpAsyncBulk."""
    @builtins.property
    def c(self) -> Operand | Any:
        """A field of Mad, Fma, Madc, Atom, BarRed, BarrierRed and others."""
    @builtins.property
    def cache_hint(self) -> bool:
        """A field of CpAsync, Atom, Red, CpAsyncBulk, CpReduceAsyncBulk, CpAsyncBulkPrefetch and others."""
    @builtins.property
    def cache_op(self) -> _CacheOp | None:
        """A field of CpAsync, Ld, St, Suld, Sust."""
    @builtins.property
    def cache_op_or_default(self) -> _CacheOp | None:
        """A field of Ld, St, Suld, Sust."""
    @builtins.property
    def cache_policy(self) -> Operand | Any:
        """A field of CpAsync, Atom, Red, CpAsyncBulk, CpReduceAsyncBulk, CpAsyncBulkPrefetch and others."""
    @builtins.property
    def callee(self) -> Operand | Any:
        """A field of Call."""
    @builtins.property
    def cc(self) -> bool:
        """A field of Add, Sub, Mad, Addc, Subc, Madc."""
    @builtins.property
    def cdata(self) -> Operand | Any:
        """A field of Spcompress, Spdecompress, Tcgen05LdSpcompress."""
    @builtins.property
    def channel(self) -> _Channel | None:
        """A field of Tld4."""
    @builtins.property
    def clamp(self) -> _OutOfBounds | None:
        """A field of Suld, Sust, Sured."""
    @builtins.property
    def cmp(self) -> _CmpOp | None:
        """A field of Setp, Set, Vset, Vset2, Vset4."""
    @builtins.property
    def collector_a(self) -> _Collector | None:
        """A field of Tcgen05Mma, Tcgen05MmaSp."""
    @builtins.property
    def collector_a_or_default(self) -> _Collector:
        """A field of Tcgen05Mma, Tcgen05MmaSp."""
    @builtins.property
    def collector_b(self) -> _Collector | None:
        """A field of Tcgen05Mma, Tcgen05MmaSp, Tcgen05MmaWs, Tcgen05MmaWsSp."""
    @builtins.property
    def collector_b_or_default(self) -> _Collector:
        """A field of Tcgen05Mma, Tcgen05MmaSp, Tcgen05MmaWs, Tcgen05MmaWsSp."""
    @builtins.property
    def columns(self) -> Operand | Any:
        """A field of Tcgen05Alloc, Tcgen05Dealloc."""
    @builtins.property
    def commit_group(self) -> bool:
        """A field of FabricSubmit."""
    @builtins.property
    def completion(self) -> _Completion | None:
        """A field of RedAsync, CpAsyncBulk, CpReduceAsyncBulk, ApplypriorityAsyncBulk, FabricTryGet, FabricTryPut and others."""
    @builtins.property
    def coords(self) -> Operand | Any:
        """A field of FabricTryGetAsyncTensor, FabricTryPutAsyncTensor, FabricTryRedAsyncTensor, CpAsyncBulkTensor, CpReduceAsyncBulkTensor, CpAsyncBulkPrefetchTensor and others."""
    @builtins.property
    def count(self) -> Operand | Any:
        """A field of Setmaxnreg, MbarrierInit, MbarrierArrive, MbarrierArriveDrop, MbarrierPendingCount."""
    @builtins.property
    def counted(self) -> bool:
        """A field of FabricTryPut, FabricTryRed, FabricTryPutAsyncTensor, FabricTryRedAsyncTensor."""
    @builtins.property
    def counter_offset(self) -> Operand | Any:
        """A field of FabricTryPut, FabricTryRed, FabricTryPutAsyncTensor, FabricTryRedAsyncTensor."""
    @builtins.property
    def cp_mask(self) -> bool:
        """A field of CpAsyncBulk, FabricTryPut, MultimemCpAsyncBulk."""
    @builtins.property
    def cta(self) -> bool:
        """A field of BarSync, BarArrive, BarRed, BarrierSync, BarrierArrive, BarrierRed."""
    @builtins.property
    def cta_group(self) -> _CtaGroup | None:
        """A field of CpAsyncBulkTensor, Tcgen05Alloc, Tcgen05Dealloc, Tcgen05RelinquishAllocPermit, Tcgen05Cp, Tcgen05Shift and others."""
    @builtins.property
    def cta_group_or_default(self) -> _CtaGroup:
        """A field of CpAsyncBulkTensor."""
    @builtins.property
    def cta_mask(self) -> Operand | Any:
        """A field of CpAsyncBulk, MbarrierExpectTx, MbarrierCompleteTx, MbarrierArrive, MbarrierArriveDrop, CpAsyncBulkTensor and others."""
    @builtins.property
    def ctype(self) -> _Type | None:
        """A field of Fma, Slct, CvtPack, Mma, MmaSp, Tex and others."""
    @builtins.property
    def d(self) -> Operand | Any:
        """A field of Add, Sub, Mul, Mad, Fma, Addc and others."""
    @builtins.property
    def d_tmem(self) -> Operand | Any:
        """A field of Tcgen05Mma, Tcgen05MmaSp, Tcgen05MmaWs, Tcgen05MmaWsSp."""
    @builtins.property
    def data(self) -> Operand | Any:
        """A field of Spcompress, Spdecompress."""
    @builtins.property
    def decompress(self) -> bool:
        """A field of Tcgen05Mma."""
    @builtins.property
    def dim(self) -> _TensorDim | None:
        """A field of FabricTryGetAsyncTensor, FabricTryPutAsyncTensor, FabricTryRedAsyncTensor, CpAsyncBulkTensor, CpReduceAsyncBulkTensor, CpAsyncBulkPrefetchTensor and others."""
    @builtins.property
    def direction(self) -> _ShiftDirection | None:
        """A field of Shf."""
    @builtins.property
    def disable_output_lane(self) -> Operand | Any:
        """A field of Tcgen05Mma, Tcgen05MmaSp."""
    @builtins.property
    def dpdx(self) -> Operand | Any:
        """A field of Tex."""
    @builtins.property
    def dpdy(self) -> Operand | Any:
        """A field of Tex."""
    @builtins.property
    def dst(self) -> Operand | Any:
        """A field of CpAsync, CpAsyncBulk, CpReduceAsyncBulk, FabricTryGet, FabricTryPullred, FabricTryAtom and others."""
    @builtins.property
    def dst_space(self) -> _Space | None:
        """A field of CpAsync, CpAsyncBulk, CpReduceAsyncBulk, MultimemCpAsyncBulk, MultimemCpReduceAsyncBulk, CpAsyncBulkTensor and others."""
    @builtins.property
    def dtype(self) -> _Type | None:
        """A field of Set, Cvt, CvtPack, Mma, MmaSp, Tex and others."""
    @builtins.property
    def duration(self) -> Operand | Any:
        """A field of Nanosleep."""
    @builtins.property
    def e(self) -> Operand | Any:
        """A field of MmaSp, Tex, Tld4."""
    @builtins.property
    def enable_input_d(self) -> Operand | Any:
        """A field of Tcgen05Mma, Tcgen05MmaSp, Tcgen05MmaWs, Tcgen05MmaWsSp."""
    @builtins.property
    def endpoint(self) -> Operand | Any:
        """A field of Createpolicy, FabricTryGet, FabricTryPut, FabricTryRed, FabricTryPullred, FabricTryAtom and others."""
    @builtins.property
    def exclusive(self) -> bool:
        """A field of Tcgen05Alloc, Tcgen05Dealloc."""
    @builtins.property
    def expect_tx(self) -> bool:
        """A field of MbarrierArrive, MbarrierArriveDrop."""
    @builtins.property
    def f(self) -> Operand | Any:
        """A field of MmaSp, Tex, Tld4."""
    @builtins.property
    def fence(self) -> _FenceSide | None:
        """A field of Tcgen05Fence."""
    @builtins.property
    def fetching(self) -> bool:
        """A field of FabricSubmit."""
    @builtins.property
    def field(self) -> _TensorMapField | None:
        """A field of TensormapReplace."""
    @builtins.property
    def fraction(self) -> Operand | Any:
        """A field of Createpolicy."""
    @builtins.property
    def ftz(self) -> bool:
        """A field of Add, Sub, Mul, Mad, Fma, Setp and others."""
    @builtins.property
    def full(self) -> bool:
        """A field of Div."""
    @builtins.property
    def geom(self) -> _Geometry | None:
        """A field of Tex, Tld4, Suld, Sust, Sured."""
    @builtins.property
    def half_split_offset(self) -> Operand | Any:
        """A field of Tcgen05Ld, Tcgen05LdRed, Tcgen05St."""
    @builtins.property
    def id(self) -> Operand | Any:
        """A field of TraceMark."""
    @builtins.property
    def idesc(self) -> Operand | Any:
        """A field of Tcgen05Mma, Tcgen05MmaSp, Tcgen05MmaWs, Tcgen05MmaWsSp."""
    @builtins.property
    def ignore_left(self) -> Operand | Any:
        """A field of CpAsyncBulk."""
    @builtins.property
    def ignore_oob(self) -> bool:
        """A field of CpAsyncBulk."""
    @builtins.property
    def ignore_right(self) -> Operand | Any:
        """A field of CpAsyncBulk."""
    @builtins.property
    def ignore_src(self) -> Operand | Any:
        """A field of CpAsync."""
    @builtins.property
    def im2col_info(self) -> Operand | Any:
        """A field of CpAsyncBulkTensor, CpAsyncBulkPrefetchTensor, ApplypriorityAsyncBulkTensor."""
    @builtins.property
    def index(self) -> Operand | Any:
        """A field of BrxIdx."""
    @builtins.property
    def index_type(self) -> _Type | None:
        """A field of Spcompress, Spdecompress, Tcgen05LdSpcompress."""
    @builtins.property
    def kind(self) -> _MmaKind | None:
        """A field of Mma, MmaSp, Tcgen05Mma, Tcgen05MmaSp, Tcgen05MmaWs, Tcgen05MmaWsSp."""
    @builtins.property
    def l1_eviction(self) -> _L1Eviction | None:
        """A field of Ld, St."""
    @builtins.property
    def l1_eviction_or_default(self) -> _L1Eviction | None:
        """A field of Ld, St."""
    @builtins.property
    def l2_eviction(self) -> _L2Eviction | None:
        """A field of CpAsyncBulkPrefetch, Prefetch, Applypriority, ApplypriorityAsyncBulk, Ld, St and others."""
    @builtins.property
    def l2_eviction_or_default(self) -> _L2Eviction | None:
        """A field of Ld, St."""
    @builtins.property
    def layout(self) -> _MbarrierLayout | _Layout | None:
        """A field of MbarrierInit, MbarrierPendingCount, MbarrierCheckLayout, WmmaLoad, WmmaStore."""
    @builtins.property
    def layout_or_default(self) -> _MbarrierLayout:
        """A field of MbarrierInit, MbarrierPendingCount."""
    @builtins.property
    def length(self) -> Operand | Any:
        """A field of Bfe, Bfi."""
    @builtins.property
    def level(self) -> bool | _MembarLevel | _CacheLevel | None:
        """A field of CpAsyncBulkPrefetch, Prefetch, Prefetchu, Discard, Createpolicy, Membar and others."""
    @builtins.property
    def lod(self) -> Operand | Any:
        """A field of Tex, Txq."""
    @builtins.property
    def lower_strides(self) -> Operand | Any:
        """A field of FabricTryGetAsyncTensor, FabricTryPutAsyncTensor, FabricTryRedAsyncTensor, CpAsyncBulkTensor, CpReduceAsyncBulkTensor, CpAsyncBulkPrefetchTensor and others."""
    @builtins.property
    def lut(self) -> Operand | Any:
        """A field of Lop3."""
    @builtins.property
    def lut_tmem(self) -> Operand | Any:
        """A field of Tcgen05Mma."""
    @builtins.property
    def mask(self) -> bool | Operand | Any:
        """A field of Pmevent, Fns."""
    @builtins.property
    def matrix(self) -> _Matrix | None:
        """A field of WmmaLoad."""
    @builtins.property
    def mbar(self) -> Operand | Any:
        """A field of CpAsyncMbarrierArrive, RedAsync, ClusterlaunchcontrolTryCancel, CpAsyncBulk, CpReduceAsyncBulk, FabricTryGet and others."""
    @builtins.property
    def mbarrier_init(self) -> bool:
        """A field of Fence."""
    @builtins.property
    def mdata(self) -> Operand | Any:
        """A field of Spcompress, Spdecompress, Tcgen05LdSpcompress."""
    @builtins.property
    def membermask(self) -> Operand | Any:
        """A field of BarWarpSync, FabricTryPullred, ShflSync, VoteSync, MatchSync, ReduxSync and others."""
    @builtins.property
    def mipmap(self) -> _Mipmap | None:
        """A field of Tex."""
    @builtins.property
    def mipmap_or_default(self) -> _Mipmap:
        """A field of Tex."""
    @builtins.property
    def mmio(self) -> bool:
        """A field of RedAsync, Ld, St, StAsync."""
    @builtins.property
    def mode(self) -> _VoteMode | _TensorMode | _SurfaceMode | _ShiftMode | _ShflMode | _PrmtMode | _PolicyMode | _MulMode | None:
        """A field of Mul, Mad, Madc, Createpolicy, FabricTryGetAsyncTensor, FabricTryPutAsyncTensor and others."""
    @builtins.property
    def mode_or_default(self) -> _TensorMode:
        """A field of FabricTryGetAsyncTensor, FabricTryPutAsyncTensor, FabricTryRedAsyncTensor, CpAsyncBulkTensor, CpReduceAsyncBulkTensor, CpAsyncBulkPrefetchTensor and others."""
    @builtins.property
    def multicast(self) -> bool | _WarpMulticast | _Multicast | None:
        """A field of ClusterlaunchcontrolTryCancel, CpAsyncBulk, MbarrierExpectTx, MbarrierCompleteTx, MbarrierArrive, MbarrierArriveDrop and others."""
    @builtins.property
    def multimem(self) -> bool:
        """A field of FabricTryPut, FabricTryRed, FabricTryPutAsyncTensor, FabricTryRedAsyncTensor."""
    @builtins.property
    def nan(self) -> bool:
        """A field of Min, Max, Tcgen05LdRed, Tcgen05LdSpcompress, ReduxSync."""
    @builtins.property
    def nc(self) -> bool:
        """A field of Ld."""
    @builtins.property
    def no_complete(self) -> bool:
        """A field of MbarrierArrive, MbarrierArriveDrop."""
    @builtins.property
    def noftz(self) -> bool:
        """A field of Atom, Red, CpReduceAsyncBulk, MultimemCpReduceAsyncBulk."""
    @builtins.property
    def noinc(self) -> bool:
        """A field of CpAsyncMbarrierArrive."""
    @builtins.property
    def num(self) -> _Repeat | None:
        """A field of Ldmatrix, Stmatrix, Spcompress, Spdecompress, Tcgen05Ld, Tcgen05LdRed and others."""
    @builtins.property
    def offset(self) -> Operand | Any:
        """A field of Createpolicy, FabricTryGet, FabricTryPut, FabricTryRed, FabricTryPullred, FabricTryAtom and others."""
    @builtins.property
    def oob(self) -> bool:
        """A field of Fma."""
    @builtins.property
    def op(self) -> _VideoOp | _FloatClass | _BitOp | _AtomOp | None:
        """A field of Atom, Red, RedAsync, BarRed, BarrierRed, CpReduceAsyncBulk and others."""
    @builtins.property
    def ord(self) -> Operand | Any:
        """A field of TensormapReplace."""
    @builtins.property
    def override_address(self) -> bool:
        """A field of CpAsyncBulkTensor, CpReduceAsyncBulkTensor, CpAsyncBulkPrefetchTensor, ApplypriorityAsyncBulkTensor."""
    @builtins.property
    def override_attribute(self) -> _TensorOverride | None:
        """A field of FabricTryGetAsyncTensor, FabricTryPutAsyncTensor, FabricTryRedAsyncTensor, CpAsyncBulkTensor, CpReduceAsyncBulkTensor, CpAsyncBulkPrefetchTensor and others."""
    @builtins.property
    def p(self) -> Operand | Any:
        """A field of Setp, Testp, Lop3, Ldmatrix, Stmatrix, MbarrierCheckLayout and others."""
    @builtins.property
    def pack(self) -> bool:
        """A field of Tcgen05Ld."""
    @builtins.property
    def parity(self) -> bool:
        """A field of MbarrierTestWait, MbarrierTryWait."""
    @builtins.property
    def pending(self) -> Operand | Any:
        """A field of CpAsyncWaitGroup, CpAsyncBulkWaitGroup, FabricWait, WgmmaWaitGroup."""
    @builtins.property
    def phase_parity(self) -> Operand | Any:
        """A field of MbarrierTestWait, MbarrierTryWait."""
    @builtins.property
    def phase_type(self) -> _PhaseType | None:
        """A field of MbarrierTestWait, MbarrierTryWait."""
    @builtins.property
    def phase_type_or_default(self) -> _PhaseType:
        """A field of MbarrierTestWait, MbarrierTryWait."""
    @builtins.property
    def po(self) -> bool:
        """A field of Vmad."""
    @builtins.property
    def position(self) -> Operand | Any:
        """A field of Bfe, Bfi."""
    @builtins.property
    def prefetch_size(self) -> _PrefetchSize | None:
        """A field of CpAsync, Ld."""
    @builtins.property
    def primary(self) -> _L2Eviction | None:
        """A field of Createpolicy."""
    @builtins.property
    def primary_size(self) -> Operand | Any:
        """A field of Createpolicy."""
    @builtins.property
    def property(self) -> _TensorMapProperty | None:
        """A field of TensormapQuery."""
    @builtins.property
    def prototype(self) -> Operand | Any:
        """A field of Call."""
    @builtins.property
    def proxy_kind(self) -> _ProxyKind | None:
        """A field of Fence, FenceProxy, MembarProxy, TensormapCpFenceproxy."""
    @builtins.property
    def pzo(self) -> bool:
        """A field of Cvt."""
    @builtins.property
    def q(self) -> Operand | Any:
        """A field of Setp, Lop3."""
    @builtins.property
    def query(self) -> _ImageQuery | _CancelQuery | None:
        """A field of ClusterlaunchcontrolQueryCancel, Txq, Suq."""
    @builtins.property
    def r(self) -> Operand | Any:
        """A field of Ldmatrix, Stmatrix, Tcgen05Ld, Tcgen05LdRed, Tcgen05St, WmmaLoad and others."""
    @builtins.property
    def rbits(self) -> Operand | Any:
        """A field of Cvt."""
    @builtins.property
    def read(self) -> bool:
        """A field of CpAsyncBulkWaitGroup."""
    @builtins.property
    def readonly(self) -> bool:
        """A field of Ld."""
    @builtins.property
    def red(self) -> bool:
        """A field of Tcgen05LdSpcompress."""
    @builtins.property
    def redval(self) -> Operand | Any:
        """A field of Tcgen05LdRed, Tcgen05LdSpcompress."""
    @builtins.property
    def relu(self) -> bool:
        """A field of Fma, Cvt, Min, Max."""
    @builtins.property
    def report(self) -> _Report | None:
        """A field of CpAsyncBulk, FabricTryGet, FabricTryPut, FabricTryRed, FabricTryPullred, FabricTryAtom and others."""
    @builtins.property
    def report_or_default(self) -> _Report:
        """A field of CpAsyncBulk, CpAsyncBulkTensor."""
    @builtins.property
    def report_predicate(self) -> Operand | Any:
        """A field of MbarrierTestWait, MbarrierTryWait."""
    @builtins.property
    def report_value(self) -> Operand | Any:
        """A field of MbarrierTestWait, MbarrierTryWait."""
    @builtins.property
    def response(self) -> Operand | Any:
        """A field of ClusterlaunchcontrolTryCancel, ClusterlaunchcontrolQueryCancel."""
    @builtins.property
    def results(self) -> Operand | Any:
        """A field of Call."""
    @builtins.property
    def rnd(self) -> _Rounding | None:
        """A field of Add, Sub, Mul, Mad, Fma, Cvt and others."""
    @builtins.property
    def rnd_or_default(self) -> _Rounding | None:
        """A field of Add, Sub, Mul, Mad, Fma, Div and others."""
    @builtins.property
    def s_desc(self) -> Operand | Any:
        """A field of Tcgen05Cp."""
    @builtins.property
    def sat(self) -> bool:
        """A field of Add, Sub, Mul, Mad, Fma, Addc and others."""
    @builtins.property
    def satfinite(self) -> bool:
        """A field of Add, Sub, Mul, Fma, Cvt, Mma and others."""
    @builtins.property
    def scale(self) -> _VideoScale | None:
        """A field of Vmad."""
    @builtins.property
    def scale_a(self) -> Operand | Any:
        """A field of WgmmaMmaAsync, WgmmaMmaAsyncSp."""
    @builtins.property
    def scale_a_data(self) -> Operand | Any:
        """A field of Mma, MmaSp."""
    @builtins.property
    def scale_a_selector(self) -> Operand | Any:
        """A field of Mma, MmaSp."""
    @builtins.property
    def scale_a_tmem(self) -> Operand | Any:
        """A field of Tcgen05Mma, Tcgen05MmaSp."""
    @builtins.property
    def scale_b(self) -> Operand | Any:
        """A field of WgmmaMmaAsync, WgmmaMmaAsyncSp."""
    @builtins.property
    def scale_b_data(self) -> Operand | Any:
        """A field of Mma, MmaSp."""
    @builtins.property
    def scale_b_selector(self) -> Operand | Any:
        """A field of Mma, MmaSp."""
    @builtins.property
    def scale_b_tmem(self) -> Operand | Any:
        """A field of Tcgen05Mma, Tcgen05MmaSp."""
    @builtins.property
    def scale_d(self) -> Operand | Any:
        """A field of WgmmaMmaAsync, WgmmaMmaAsyncSp."""
    @builtins.property
    def scale_factor(self) -> Operand | Any:
        """A field of Cvt."""
    @builtins.property
    def scale_input_d(self) -> Operand | Any:
        """A field of Tcgen05Mma, Tcgen05MmaSp."""
    @builtins.property
    def scale_type(self) -> _Type | None:
        """A field of Mma, MmaSp."""
    @builtins.property
    def scale_vec(self) -> _ScaleVec | None:
        """A field of Mma, MmaSp, Tcgen05Mma, Tcgen05MmaSp."""
    @builtins.property
    def scale_vec_or_default(self) -> _ScaleVec | None:
        """A field of Mma, MmaSp, Tcgen05Mma, Tcgen05MmaSp."""
    @builtins.property
    def scaled(self) -> _CvtScale | None:
        """A field of Cvt."""
    @builtins.property
    def scope(self) -> _Scope | None:
        """A field of Atom, Red, RedAsync, CpAsyncBulk, CpReduceAsyncBulk, FabricTryGet and others."""
    @builtins.property
    def scope_or_default(self) -> _Scope:
        """A field of Atom, Red, CpReduceAsyncBulk, FabricTryGet, FabricTryPut, FabricTryRed and others."""
    @builtins.property
    def secondary(self) -> _L2Eviction | None:
        """A field of Createpolicy."""
    @builtins.property
    def secondary_or_default(self) -> _L2Eviction:
        """A field of Createpolicy."""
    @builtins.property
    def sem(self) -> _Sem | None:
        """A field of Atom, Red, RedAsync, BarrierClusterArrive, BarrierClusterWait, CpAsyncBulk and others."""
    @builtins.property
    def sem_or_default(self) -> _Sem | None:
        """A field of Atom, Red, BarrierClusterArrive, BarrierClusterWait, CpAsyncBulk, CpReduceAsyncBulk and others."""
    @builtins.property
    def shape(self) -> _TmemShape | _Shape | None:
        """A field of Ldmatrix, Stmatrix, Movmatrix, Mma, MmaSp, Tcgen05Ld and others."""
    @builtins.property
    def shiftamt(self) -> bool:
        """A field of Bfind."""
    @builtins.property
    def size(self) -> Operand | Any:
        """A field of CpAsync, CpAsyncBulk, CpReduceAsyncBulk, CpAsyncBulkPrefetch, Applypriority, ApplypriorityAsyncBulk and others."""
    @builtins.property
    def sizes(self) -> Operand | Any:
        """A field of FabricTryGetAsyncTensor, FabricTryPutAsyncTensor, FabricTryRedAsyncTensor, CpAsyncBulkTensor, CpReduceAsyncBulkTensor, CpAsyncBulkPrefetchTensor and others."""
    @builtins.property
    def sp(self) -> _SparseMetadata | None:
        """A field of MmaSp."""
    @builtins.property
    def sp_meta(self) -> Operand | Any:
        """A field of WgmmaMmaAsyncSp."""
    @builtins.property
    def sp_meta_tmem(self) -> Operand | Any:
        """A field of Tcgen05MmaSp, Tcgen05MmaWsSp."""
    @builtins.property
    def sp_sel(self) -> Operand | Any:
        """A field of WgmmaMmaAsyncSp."""
    @builtins.property
    def space(self) -> _Space | None:
        """A field of CpAsyncMbarrierArrive, Atom, Red, RedAsync, ClusterlaunchcontrolTryCancel, Prefetch and others."""
    @builtins.property
    def space_or_default(self) -> _Space | Literal["generic"]:
        """A field of CpAsyncMbarrierArrive, Atom, Red, RedAsync, ClusterlaunchcontrolTryCancel, Prefetch and others."""
    @builtins.property
    def sparsity(self) -> _Sparsity | None:
        """A field of Spcompress, Spdecompress, Tcgen05LdSpcompress."""
    @builtins.property
    def spdesc(self) -> Operand | Any:
        """A field of Spcompress."""
    @builtins.property
    def src(self) -> Operand | Any:
        """A field of CpAsync, CpAsyncBulk, CpReduceAsyncBulk, CpAsyncBulkPrefetch, FabricTryPut, FabricTryRed and others."""
    @builtins.property
    def src_size(self) -> Operand | Any:
        """A field of CpAsync."""
    @builtins.property
    def src_space(self) -> _Space | None:
        """A field of CpAsync, CpAsyncBulk, CpReduceAsyncBulk, CpAsyncBulkPrefetch, MultimemCpAsyncBulk, MultimemCpReduceAsyncBulk and others."""
    @builtins.property
    def src_type(self) -> _Type | None:
        """A field of Ldmatrix, Tcgen05Cp."""
    @builtins.property
    def state(self) -> Operand | Any:
        """A field of MbarrierArrive, MbarrierArriveDrop, MbarrierTestWait, MbarrierTryWait, MbarrierPendingCount."""
    @builtins.property
    def stride(self) -> Operand | Any:
        """A field of WmmaLoad, WmmaStore."""
    @builtins.property
    def suspend_time_hint(self) -> Operand | Any:
        """A field of MbarrierTryWait."""
    @builtins.property
    def sync_restrict(self) -> bool | _SyncRestrict | None:
        """A field of CpAsyncBulkWaitGroup, FabricWait, Fence, FenceProxy, Tcgen05Commit."""
    @builtins.property
    def taddr(self) -> Operand | Any:
        """A field of Tcgen05Dealloc, Tcgen05Ld, Tcgen05LdRed, Tcgen05LdSpcompress, Tcgen05St, Tcgen05Cp and others."""
    @builtins.property
    def target(self) -> Operand | Any:
        """A field of Bra."""
    @builtins.property
    def targets(self) -> Operand | Any:
        """A field of BrxIdx."""
    @builtins.property
    def tensor_map(self) -> Operand | Any:
        """A field of FabricTryGetAsyncTensor, FabricTryPutAsyncTensor, FabricTryRedAsyncTensor, CpAsyncBulkTensor, CpReduceAsyncBulkTensor, CpAsyncBulkPrefetchTensor and others."""
    @builtins.property
    def tensormap(self) -> bool:
        """A field of Prefetch."""
    @builtins.property
    def to(self) -> bool:
        """A field of Cvta."""
    @builtins.property
    def total_size(self) -> Operand | Any:
        """A field of Createpolicy."""
    @builtins.property
    def trans(self) -> bool:
        """A field of Ldmatrix, Stmatrix."""
    @builtins.property
    def trans_a(self) -> Operand | Any:
        """A field of WgmmaMmaAsync, WgmmaMmaAsyncSp."""
    @builtins.property
    def trans_b(self) -> Operand | Any:
        """A field of WgmmaMmaAsync, WgmmaMmaAsyncSp."""
    @builtins.property
    def two_pi(self) -> bool:
        """A field of Sin, Cos."""
    @builtins.property
    def tx_count(self) -> Operand | Any:
        """A field of MbarrierExpectTx, MbarrierCompleteTx, MbarrierArrive, MbarrierArriveDrop."""
    @builtins.property
    def type(self) -> _Type | None:
        """A field of Add, Sub, Mul, Mad, Fma, Addc and others."""
    @builtins.property
    def uni(self) -> bool:
        """A field of Bra, BrxIdx, Call, Ret."""
    @builtins.property
    def unpack(self) -> bool:
        """A field of Tcgen05St."""
    @builtins.property
    def upper_strides(self) -> Operand | Any:
        """A field of FabricTryGetAsyncTensor, FabricTryPutAsyncTensor, FabricTryRedAsyncTensor, CpAsyncBulkTensor, CpReduceAsyncBulkTensor, CpAsyncBulkPrefetchTensor and others."""
    @builtins.property
    def valid_addr(self) -> bool:
        """A field of Prefetch."""
    @builtins.property
    def value(self) -> Operand | Any:
        """A field of StBulk, TensormapReplace."""
    @builtins.property
    def vec(self) -> _Lanes | None:
        """A field of Atom, Red, ClusterlaunchcontrolQueryCancel, Ld, Ldu, St and others."""
    @builtins.property
    def wait(self) -> _TmemWait | None:
        """A field of Tcgen05Wait."""
    @builtins.property
    def wait_complete(self) -> Operand | Any:
        """A field of MbarrierTestWait, MbarrierTryWait."""
    @builtins.property
    def xorsign(self) -> bool:
        """A field of Min, Max."""
    @builtins.property
    def zero_column_mask_desc(self) -> Operand | Any:
        """A field of Tcgen05MmaWs, Tcgen05MmaWsSp."""
