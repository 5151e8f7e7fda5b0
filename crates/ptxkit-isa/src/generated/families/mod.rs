// Written by `cargo xtask codegen` from `isa/`. Do not edit.

mod async_copy;
mod atomic;
mod bulk_copy;
mod cache;
mod fabric;
mod fence;
mod load_store;
mod multimem;
mod tensor_copy;
mod tensor_map;

use crate::table::FamilyInfo;

/// A family of instructions; an index into `FAMILIES`.
#[allow(missing_docs)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u16)]
pub enum FamilyId {
    CpAsync,
    CpAsyncCommitGroup,
    CpAsyncWaitGroup,
    CpAsyncWaitAll,
    CpAsyncMbarrierArrive,
    Atom,
    Red,
    RedAsync,
    CpAsyncBulk,
    CpReduceAsyncBulk,
    CpAsyncBulkPrefetch,
    CpAsyncBulkCommitGroup,
    CpAsyncBulkWaitGroup,
    Prefetch,
    Prefetchu,
    Applypriority,
    ApplypriorityAsyncBulk,
    Discard,
    Createpolicy,
    FabricTryGet,
    FabricTryPut,
    FabricTryRed,
    FabricTryPullred,
    FabricTryAtom,
    FabricTryGetAsyncTensor,
    FabricTryPutAsyncTensor,
    FabricTryRedAsyncTensor,
    FabricSubmit,
    FabricWait,
    Fence,
    FenceProxy,
    Membar,
    MembarProxy,
    Ld,
    Ldu,
    St,
    StAsync,
    StBulk,
    MultimemLdReduce,
    MultimemSt,
    MultimemRed,
    MultimemStAsync,
    MultimemRedAsync,
    MultimemCpAsyncBulk,
    MultimemCpReduceAsyncBulk,
    CpAsyncBulkTensor,
    CpReduceAsyncBulkTensor,
    CpAsyncBulkPrefetchTensor,
    ApplypriorityAsyncBulkTensor,
    TensormapReplace,
    TensormapQuery,
    TensormapCpFenceproxy,
}

/// Indexed by `FamilyId`.
pub static FAMILIES: [&FamilyInfo; 52] = [
    &async_copy::CP_ASYNC,
    &async_copy::CP_ASYNC_COMMIT_GROUP,
    &async_copy::CP_ASYNC_WAIT_GROUP,
    &async_copy::CP_ASYNC_WAIT_ALL,
    &async_copy::CP_ASYNC_MBARRIER_ARRIVE,
    &atomic::ATOM,
    &atomic::RED,
    &atomic::RED_ASYNC,
    &bulk_copy::CP_ASYNC_BULK,
    &bulk_copy::CP_REDUCE_ASYNC_BULK,
    &bulk_copy::CP_ASYNC_BULK_PREFETCH,
    &bulk_copy::CP_ASYNC_BULK_COMMIT_GROUP,
    &bulk_copy::CP_ASYNC_BULK_WAIT_GROUP,
    &cache::PREFETCH,
    &cache::PREFETCHU,
    &cache::APPLYPRIORITY,
    &cache::APPLYPRIORITY_ASYNC_BULK,
    &cache::DISCARD,
    &cache::CREATEPOLICY,
    &fabric::FABRIC_TRY_GET,
    &fabric::FABRIC_TRY_PUT,
    &fabric::FABRIC_TRY_RED,
    &fabric::FABRIC_TRY_PULLRED,
    &fabric::FABRIC_TRY_ATOM,
    &fabric::FABRIC_TRY_GET_ASYNC_TENSOR,
    &fabric::FABRIC_TRY_PUT_ASYNC_TENSOR,
    &fabric::FABRIC_TRY_RED_ASYNC_TENSOR,
    &fabric::FABRIC_SUBMIT,
    &fabric::FABRIC_WAIT,
    &fence::FENCE,
    &fence::FENCE_PROXY,
    &fence::MEMBAR,
    &fence::MEMBAR_PROXY,
    &load_store::LD,
    &load_store::LDU,
    &load_store::ST,
    &load_store::ST_ASYNC,
    &load_store::ST_BULK,
    &multimem::MULTIMEM_LD_REDUCE,
    &multimem::MULTIMEM_ST,
    &multimem::MULTIMEM_RED,
    &multimem::MULTIMEM_ST_ASYNC,
    &multimem::MULTIMEM_RED_ASYNC,
    &multimem::MULTIMEM_CP_ASYNC_BULK,
    &multimem::MULTIMEM_CP_REDUCE_ASYNC_BULK,
    &tensor_copy::CP_ASYNC_BULK_TENSOR,
    &tensor_copy::CP_REDUCE_ASYNC_BULK_TENSOR,
    &tensor_copy::CP_ASYNC_BULK_PREFETCH_TENSOR,
    &tensor_copy::APPLYPRIORITY_ASYNC_BULK_TENSOR,
    &tensor_map::TENSORMAP_REPLACE,
    &tensor_map::TENSORMAP_QUERY,
    &tensor_map::TENSORMAP_CP_FENCEPROXY,
];

/// A hand-written rule that the spec names with `check`.
#[allow(missing_docs)]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    CallSignature,
}
