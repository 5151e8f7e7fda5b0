//! The expected values are those of `ptxas` and `nvlink`.

use ptxkit_isa::{CudaRelease, Keyword, Target, Version, gate};

fn target(name: &str) -> Target {
    name.parse().unwrap()
}

fn current(takes: impl Fn(Target) -> bool) -> String {
    let targets = Target::all().filter(|&target| target.is_current() && takes(target));
    targets.map(|target| &target.as_str()[3..]).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_suffix_narrows_what_a_module_compiles_for() {
    let fits = |name| current(|arch| target(name).compiles_for(arch) && arch.number() < 121);
    assert_eq!(fits("sm_110"), "110 110f 110a 120 120f 120a");
    assert_eq!(fits("sm_103f"), "103 103f 103a 107 107f 107a");
    assert_eq!(fits("sm_90a"), "90a");
    assert_eq!(fits("sm_101a"), "110a");
    assert_eq!(fits("sm_101f"), "110 110f 110a");
}

#[test]
fn machine_code_stays_in_its_family() {
    let gpus = |name| current(|gpu| gpu.suffix().is_none() && target(name).runs_on(gpu));
    assert_eq!(gpus("sm_86"), "86 87 88 89");
    assert_eq!(gpus("sm_100"), "100 103 107");
    assert_eq!(gpus("sm_100a"), "100");
    assert_eq!(gpus("sm_120f"), "120 121");
}

#[test]
fn a_dropped_target_is_compiled_for_the_next() {
    let pairs =
        [("sm_52", "sm_75"), ("sm_82", "sm_86"), ("sm_101f", "sm_110f"), ("sm_90a", "sm_90a")];
    for (old, new) in pairs {
        assert_eq!(target(old).default_arch(), target(new));
    }
}

#[test]
fn only_an_a_target_has_more_static_shared_memory() {
    let bytes = |name| target(name).limits().static_shared_bytes;
    assert_eq!(["sm_100f", "sm_100a", "sm_120a"].map(bytes), [49152, 232_448, 101_376]);
    assert_eq!(["sm_62", "sm_70"].map(|name| target(name).max_parameter_bytes()), [4352, 32764]);
}

#[test]
fn releases_are_found_by_name_and_by_version() {
    let first = |major, minor| CudaRelease::first_with(Version::new(major, minor));
    assert_eq!(first(8, 5), "12.5.1".parse().ok());
    assert_eq!(first(8, 7), "12.8".parse().ok());
    assert_eq!(first(99, 0), None);
    assert_eq!(CudaRelease::latest().ptx_version(), Version::latest());
    for text in ["12", "12.10", "12.4.", "11.9", ""] {
        assert!(text.parse::<CudaRelease>().is_err(), "{text}");
    }
}

#[test]
fn keywords_carry_their_gates() {
    let alias = Keyword::find(".alias").unwrap();
    assert_eq!(gate::since(alias.gates[0], target("sm_30")), Some(Version::new(6, 3)));
    assert_eq!(gate::since(alias.gates[0], target("sm_20")), None);
    assert_eq!(Keyword::pragma("frequency 32").map(|pragma| pragma.text), Some("frequency"));
    assert!(Keyword::pragma("debug").is_none());
}
