//! The families that the machine does not run.

use ptxkit::isa::Family;

pub const TEXTURES: &str = "textures and surfaces are not supported";

/// Each reason with its families. They are listed one by one, so that a new family fails a test.
const REFUSED: &[(&str, &str)] = &[
    (TEXTURES, "Tex Tld4 Txq Istypep Suld Sust Sured Suq"),
    (
        "matrix instructions and tensor memory are not supported",
        "WgmmaMmaAsync WgmmaMmaAsyncSp WgmmaFence WgmmaCommitGroup WgmmaWaitGroup
        Tcgen05Alloc Tcgen05Dealloc Tcgen05RelinquishAllocPermit Tcgen05Ld Tcgen05LdRed
        Tcgen05LdSpcompress Tcgen05St Tcgen05Wait Tcgen05Cp Tcgen05Shift Tcgen05Fence Tcgen05Commit
        Tcgen05Mma Tcgen05MmaSp Tcgen05MmaWs Tcgen05MmaWsSp",
    ),
    (
        "work between several GPUs is not supported",
        "FabricTryGet FabricTryPut FabricTryRed FabricTryPullred FabricTryAtom FabricSubmit FabricWait
        FabricTryGetAsyncTensor FabricTryPutAsyncTensor FabricTryRedAsyncTensor
        MultimemLdReduce MultimemSt MultimemRed MultimemStAsync MultimemRedAsync
        MultimemCpAsyncBulk MultimemCpReduceAsyncBulk",
    ),
];

/// Why the machine does not run a family of instructions; `None` if it does.
pub fn refusal(family: Family) -> Option<&'static str> {
    let is_listed = |names: &str| names.split_ascii_whitespace().any(|name| name == family.name());
    REFUSED.iter().find(|(_, names)| is_listed(names)).map(|&(reason, _)| reason)
}
