//! The expected offsets are those in the cubins of ptxas.

use ptxkit::analysis::ParamLayout;

use crate::module;

fn offsets(params: &str, target: &str) -> Vec<u64> {
    let module = module(&format!(".entry k({params}) {{ }}"));
    let layout = ParamLayout::new(module.function("k").unwrap(), target.parse().unwrap());
    layout.params.iter().map(|slot| slot.offset).chain([layout.size]).collect()
}

#[test]
fn alignment_counts_from_the_start_of_the_bank() {
    let params = ".param .u8 a, .param .align 128 .b8 b[3], .param .u16 c";
    assert_eq!(offsets(params, "sm_80"), [0, 32, 36, 38]);
    assert_eq!(offsets(params, "sm_90"), [0, 112, 116, 118]);
    assert_eq!(offsets(params, "sm_100"), [0, 128, 132, 134]);
}

#[test]
fn before_sm_90_very_large_parameters_are_aligned_from_their_own_start() {
    let params = |size| format!(".param .u8 a, .param .align 128 .b8 b[{size}]");
    assert_eq!(offsets(&params(4224), "sm_89")[1], 32);
    assert_eq!(offsets(&params(4225), "sm_89")[1], 128);
    assert_eq!(offsets(&params(8000), "sm_90")[1], 112);
}

#[test]
fn the_alignment_of_a_pointee_is_not_the_parameters() {
    assert_eq!(offsets(".param .u8 a, .param .u64 .ptr .align 256 b", "sm_80"), [0, 8, 16]);
}

#[test]
fn a_texture_takes_no_room_but_is_aligned() {
    assert_eq!(offsets(".param .u8 a, .param .texref t, .param .u8 b", "sm_80"), [0, 4, 4, 5]);
}

#[test]
fn absurd_sizes_do_not_overflow() {
    let params = ".param .b64 a[0x7fffffffffffffff], .param .align 0 .b32 b";
    assert!(offsets(params, "sm_80").is_sorted());
}

#[test]
fn the_default_target_is_at_least_sm_75() {
    for (header, expected) in
        [(".target sm_30", "sm_75"), (".target sm_90a", "sm_90a"), ("", "sm_75")]
    {
        let module = ptxkit::parse(format!(".version 9.0\n{header}")).unwrap();
        assert_eq!(ParamLayout::default_target(&module).unwrap().as_str(), expected);
    }
}

#[test]
fn from_sm_100_alignment_counts_from_the_first_parameter() {
    let params = ".param .u64 a, .param .align 256 .b8 p[256]";
    for target in ["sm_100", "sm_103a", "sm_110f", "sm_120"] {
        assert_eq!(offsets(params, target), [0, 256, 512], "{target}");
    }
}

#[test]
fn an_unknown_target_has_no_default() {
    let module = ptxkit::parse(".version 9.0\n.target sm_130, debug").unwrap();
    let error = ParamLayout::default_target(&module).unwrap_err();
    assert_eq!(error.to_string(), "`sm_130` is not a known target such as sm_90");
}
