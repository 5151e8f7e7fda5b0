//! Compiles and runs what the translator writes. All but the last need `cc`, so only `.ci/run` runs them.

use std::process::Command;

use fastrand::Rng;
use ptxkit::Module;

use super::translate;

const SAXPY: &str = include_str!("../../../../samples/saxpy.ptx");
const REDUCE: &str = include_str!("../../../../samples/reduce.ptx");
const CALLS: &str = include_str!("../../tests/writing/passing.ptx");

/// The numbers that `main` prints.
fn run(module: &Module, main: &str) -> Vec<f64> {
    let folder = tempfile::tempdir().unwrap();
    let (source, program) = (folder.path().join("k.c"), folder.path().join("k"));
    let c = format!("{}#include <stdio.h>\nint main() {{ {main} }}\n", translate(module).unwrap());
    std::fs::write(&source, c).unwrap();
    let mut cc = Command::new("cc");
    cc.args(["-O2", "-fwrapv", "-pthread", "-o"]).args([&program, &source]).arg("-lm");
    assert!(cc.status().unwrap().success());
    let output = Command::new(program).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(|it| it.parse().unwrap()).collect()
}

/// The module, and the same with no call left.
fn plain_and_inlined(text: &str) -> [Module; 2] {
    let mut module = ptxkit::parse(text).unwrap();
    let plain = module.clone();
    while module.instructions().any(|it| it.call_site().is_some()) {
        let mut edit = module.edit();
        module
            .instructions()
            .filter(|it| it.call_site().is_some())
            .for_each(|it| edit.inline_call(it));
        module = edit.finish().unwrap();
    }
    [plain, module]
}

#[test]
#[ignore = "needs a C compiler"]
fn saxpy_updates_the_first_n_elements() {
    let main = r#"
        uint32_t n = 100; float a = 0.1f, x[128], y[128], *px = x, *py = y;
        for (int i = 0; i < 128; i++) x[i] = i, y[i] = -7;
        launch(ptx_saxpy, 2, 64, (void *[]){&n, &a, &px, &py});
        for (int i = 0; i < 128; i++) printf("%.17g\n", y[i]);"#;
    let expected =
        (0..128_u8).map(|i| if i < 100 { 0.1_f32.mul_add(i.into(), -7.0) } else { -7.0 });
    assert_eq!(run(&ptxkit::parse(SAXPY).unwrap(), main), Vec::from_iter(expected.map(f64::from)));
}

#[test]
#[ignore = "needs a C compiler"]
fn a_reduction_gives_the_sum_with_and_without_its_call() {
    let main = r#"
        int n = 1000, values[1000], sum = 0, *pv = values, *ps = &sum;
        for (int i = 0; i < n; i++) values[i] = i * i - 400000;
        launch(ptx_reduce, 3, 64, (void *[]){&pv, &n, &ps});
        printf("%d\n", sum);"#;
    let sum: i32 = (0..1000).map(|i| i * i - 400_000).sum();
    for module in plain_and_inlined(REDUCE) {
        assert_eq!(run(&module, main), [f64::from(sum)]);
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn inlining_keeps_what_each_kind_of_call_computes() {
    let main = r#"
        int out[12] = {0}, *p = out;
        launch(ptx_k, 1, 32, (void *[]){&p});
        for (int i = 0; i < 12; i++) printf("%d\n", out[i]);"#;
    let expected = [7, 5, -3, 253, 22, 11, 0x22, 109, 9, 0x3FC0_0000, 40, 12].map(f64::from);
    for module in plain_and_inlined(CALLS) {
        assert_eq!(run(&module, main), expected);
    }
}

/// A store to 16 bytes of `.param`, or a load from them, with a register that may be wider than it.
fn random_access(rng: &mut Rng, variable: &str, is_store: bool, step: u32) -> String {
    let bits =
        if rng.u32(..8) == 0 || (!is_store && rng.bool()) { 8 << rng.u32(..4) } else { 8 * step };
    let (kind, width) = (rng.choice(['b', 'u', 's']).unwrap(), 64.min(bits << rng.u32(..3)));
    let lanes = rng.u32(1..=2);
    let offset = rng.u32(..16) / step.max(lanes * bits / 8) * step.max(lanes * bits / 8);
    let (vec, value) = match lanes {
        1 if is_store && rng.bool() => ("", rng.i64(..).to_string()),
        1 => ("", format!("r{width}_{}", rng.u32(..2))),
        _ => (".v2", format!("{{r{width}_0, r{width}_1}}")),
    };
    match is_store {
        true => format!("st.param{vec}.{kind}{bits} [{variable}+{offset}], {value};\n"),
        false => format!("ld.param{vec}.{kind}{bits} {value}, [{variable}+{offset}];\n"),
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn inlining_keeps_the_bytes_of_random_params() {
    const CALLS: usize = 200;
    let (mut rng, mut text) =
        (Rng::with_seed(1), String::from(".version 8.0 .target sm_80 .address_size 64\n"));
    let registers = || [8, 16, 32, 64].into_iter().flat_map(|bits| [(bits, 0), (bits, 1)]);
    let mut kernel =
        ".entry k(.param .u64 out) { .reg .b64 at; ld.param.u64 at, [out];\n".to_owned();
    for call in 0..CALLS {
        // Most accesses have this size, so that they often fit into registers.
        let step = 1 << rng.u32(..4);
        let [start, own_start] = [0, 1].map(|_| {
            let set = |(bits, n)| {
                format!(
                    ".reg .b{bits} r{bits}_{n}; cvt.u{bits}.u64 r{bits}_{n}, {};\n",
                    rng.u64(..)
                )
            };
            registers().map(set).collect::<String>()
        });
        let [pass, take, give, get] =
            [("a", true), ("x", false), ("y", true), ("b", false)].map(|(name, is_store)| {
                (0..2).map(|_| random_access(&mut rng, name, is_store, step)).collect::<String>()
            });
        let bytes = ".param .align 16 .b8";
        text += &format!(
            ".func ({bytes} y[16]) f{call}({bytes} x[16]) {{ {own_start}{take}{give} }}\n"
        );
        kernel += &format!(
            "{{ {start}{bytes} a[16]; {bytes} b[16]; {pass} call (b), f{call}, (a); {get}"
        );
        kernel.extend(
            registers()
                .map(|(bits, n)| format!("st.b{bits} [at], r{bits}_{n}; add.u64 at, at, 8;\n")),
        );
        kernel += "}\n";
    }
    let main = format!(
        r#"static uint32_t out[{0}], *p = out;
        ptx_k(0, (void *[]){{&p}});
        for (int i = 0; i < {0}; i++) printf("%u\n", out[i]);"#,
        CALLS * 16
    );
    let [plain, inlined] = plain_and_inlined(&(text + &kernel + "}"));
    let in_memory = inlined.source().text().matches(".local .align").count();
    assert!(
        (CALLS / 4..CALLS * 7 / 4).contains(&in_memory),
        "both ways must be tried: {in_memory}"
    );
    assert_eq!(run(&plain, &main), run(&inlined, &main));
}

#[test]
fn what_it_does_not_know_is_refused_by_name() {
    let module = ptxkit::parse(SAXPY.replace("fma.rn", "fma.rz")).unwrap();
    assert_eq!(translate(&module).unwrap_err().to_string(), "36:5: `fma.rz.f32` is not supported");
}
