//! The families that the machine does not run.

use ptxkit::isa::Family;

use super::tcgen05::SM_107;

pub const TEXTURES: &str = "textures and surfaces are not supported";

/// Each reason with its families. They are listed one by one, so that a new family fails a test.
const REFUSED: &[(&str, &str)] = &[
    (TEXTURES, "Tex Tld4 Txq Istypep Suld Sust Sured Suq"),
    (SM_107, "Tcgen05LdSpcompress"),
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
