//! Small modules against the verdicts of the front end of `ptxas` 13.5, and initialisers against the bytes in its cubins.

use ptxkit::{Code, Module, Parser, Version};

/// A line is `valid` or the code of the first error, then the version and target (`-` for no header), then
/// the module. `\n` is a line break, and `KERNEL{` opens a kernel with registers.
const VERDICTS: &str = include_str!("verdicts.txt");

const KERNEL: &str =
    ".entry k()\n{ .reg .pred %p<8>; .reg .b16 %h<8>; .reg .b32 %r<8>; .reg .b64 %rd<8>;
    .reg .f32 %f<8>; .reg .f64 %fd<8>;\n";

fn module(header: &str, rest: &str) -> Module {
    let header = header.split_once(' ').map(|(version, target)| {
        let address_size = if version >= "2.3" { ".address_size 64\n" } else { "" };
        format!(".version {version}\n.target {target}\n{address_size}")
    });
    let rest = rest.replace("; ", ";\n").replace("\\n", "\n").replace("KERNEL{", KERNEL);
    Parser::new().parse(format!("{}{rest}\n", header.unwrap_or_default()))
}

#[test]
fn each_module_gets_the_verdict_of_ptxas() {
    let wrong: Vec<String> = VERDICTS
        .lines()
        .filter_map(|line| {
            let [expected, header, rest] = line.splitn(3, " | ").collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let error =
                module(header, rest).check().into_iter().find(|found| found.code.group().is_none());
            let found = error.as_ref().map_or("valid", |error| error.code.as_str());
            (found != expected).then(|| format!("{line}\n    but found {found}"))
        })
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn initial_bytes_are_those_in_the_cubin() {
    let cases = [
        (".b8 a[] = {1.0, 1.1, 0f3F8001FF, 0xEE}", "009affee"),
        (".b32 a[] = {1.1, 0f3F8001FF}", "cdcc8c3fff01803f"),
        (
            ".f32 a[] = {1e300, 1e-40, (0f3F800000), -(0f3F800000)}",
            "0000807fc21601000000803f00000080",
        ),
        (".f64 a = 0f3F800000", "0000803f00000000"),
        (".u8 a[2][2][2] = {{{1}}, {{2}, {3}}}", "0102030000000000"),
        (".u32 a[] = {0xFF00(0x123456), 0xFF00000000000000(-1)}", "34000000ff000000"),
    ];
    for (declaration, expected) in cases {
        let module = module("9.0 sm_90", &format!(".global {declaration};"));
        let bytes = module.variables().next().unwrap().initial_bytes().unwrap();
        assert_eq!(
            bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>(),
            expected,
            "{declaration}"
        );
    }
}

#[test]
fn directives_count_towards_the_oldest_version() {
    let cases = [
        (".global .u32 a;", Version::new(4, 0)),
        (".common .global .u32 a;", Version::new(5, 0)),
        (".func f() .noreturn { trap; }", Version::new(6, 4)),
        (".section .s { L: }", Version::new(7, 0)),
        (".global .u8 a = 0xFF(a);", Version::new(7, 1)),
        (".section .s { .b8 -1 }", Version::new(7, 5)),
        (".section .s { .b64 0xFFFFFFFFFFFFFFFF }", Version::new(4, 0)),
        (r#"KERNEL{ .pragma "frequency 2"; }"#, Version::new(9, 0)),
    ];
    for (rest, expected) in cases {
        assert_eq!(module("9.5 sm_50", rest).min_version(), expected, "{rest}");
    }
}

#[test]
fn another_header_can_stand_in_for_the_written_one() {
    let module = module("7.0 sm_90", ".entry k() .explicitcluster {}");
    let codes = |version: &str, target: &str| -> Vec<Code> {
        module
            .check_for(version.parse().unwrap(), target.parse().unwrap())
            .iter()
            .map(|found| found.code)
            .collect()
    };
    assert_eq!(codes("7.8", "sm_90"), []);
    assert_eq!(codes("7.0", "sm_80"), [Code::NeedsTarget]);
    assert_eq!(codes("8.0", "sm_100"), [Code::NeedsVersion]);
    assert_eq!(codes("7.9", "sm_90"), [Code::UnknownVersion]);
}

#[test]
fn a_call_is_held_to_every_signature_of_a_long_list() {
    let alike: String = (0..300).map(|n| format!(".func f{n}(.reg .b32 a) {{}}")).collect();
    let names: String = (0..300).map(|n| format!("f{n}, ")).collect();
    let kernel = |name, last| {
        format!(".entry {name}() {{ .reg .b64 p; T: .calltargets {names}{last}; call p, (1), T; }}")
    };
    let (fitting, other) = (kernel("fitting", "f0"), kernel("other", "g"));
    let module = module("9.0 sm_90", &format!("{alike} .func g() {{}} {fitting} {other}"));
    let messages: Vec<_> = module.check().into_iter().map(|found| found.message).collect();
    assert_eq!(messages, ["`g` takes 0 arguments, not 1"]);
}

#[test]
fn a_register_belongs_to_the_innermost_range_that_is_long_enough() {
    let counts: Vec<u32> =
        (0..200).map(|level| 1 + (level * 37 % 101) * (200 - level) / 200).collect();
    let blocks: String = counts.iter().map(|count| format!("{{ .reg .b32 %x<{count}>;")).collect();
    let uses: String = (0..101).map(|index| format!("mov.b32 %x{index}, 0;")).collect();
    let module =
        module("9.0 sm_90", &format!(".entry k() {{ {blocks}{uses}{} }}", "}".repeat(200)));
    let runs: Vec<_> = module.kernels().flat_map(|kernel| kernel.symbols()).collect();
    assert_eq!(module.instructions().count(), 101);
    for (index, instruction) in (0..).zip(module.instructions()) {
        let expected = counts.iter().rposition(|&count| index < count).map(|level| runs[level]);
        assert_eq!(instruction.operands().next().unwrap().symbol(), expected, "%x{index}");
    }
}

#[test]
fn a_list_with_too_many_signatures_is_refused() {
    let functions: String =
        (1..=257).map(|n| format!(".func f{n}(.param .b8 a[{n}]) {{}}")).collect();
    let names: Vec<_> = (1..=257).map(|n| format!("f{n}")).collect();
    let kernel = format!(
        "KERNEL{{ .param .b8 a[1]; T: .calltargets {}; call %rd1, (a), T; }}",
        names.join(", ")
    );
    assert_eq!(module("9.0 sm_90", &(functions + &kernel)).check()[0].code, Code::LimitExceeded);
}

#[test]
fn the_oldest_version_is_never_a_guess() {
    for (header, rest) in [
        ("9.6 sm_130", "KERNEL{ ret; }"),
        ("9.6 sm_90", "KERNEL{ ld.global.newer.u32 %r1, [%rd1]; }"),
        ("9.6 sm_90", "KERNEL{ newer.u32 %r1; }"),
        ("9.6 sm_90", "KERNEL{ add.u32 %r1, %r1, %r1, %r1; }"),
        ("9.6 sm_90", "KERNEL{ mov.u32 %r1, %newer; }"),
        ("9.6 sm_90", "KERNEL{ wgmma.fence.sync.aligned; }"),
    ] {
        let module = module(header, rest);
        assert!(module.try_min_version(None).is_err(), "{rest}");
        assert_eq!(module.min_version(), Version::new(9, 6), "{rest}");
    }
    let newer = module("9.6 sm_130", "KERNEL{ ret; }");
    assert_eq!(newer.try_min_version("sm_90".parse().ok()), Ok(Version::new(7, 8)));
}

#[test]
fn errors_are_never_hidden_behind_warnings() {
    let flood = "mov.f64 %fd1, 0f3F800000; ".repeat(1_100);
    let found =
        module("9.0 sm_90", &format!("KERNEL{{ {flood} ld.gloabl.u32 %r1, [%rd1]; }}")).check();
    assert!(found.iter().any(|found| found.code == Code::UnknownModifier));
}

#[test]
fn text_that_would_be_misread_is_a_syntax_error() {
    let one = ".version 8.0\n.target sm_80\n";
    for (text, code) in [
        (one.repeat(2), Code::InvalidHeader),
        (format!("// A kernel.\n{one}").replace('\n', "\r"), Code::NotPtx),
        (format!("{one}// A kernel.\n.entry k() {{}}\n").replace('\n', "\r"), Code::NotPtx),
        (format!("\nFatbin ptx code:\n================\n{one}"), Code::NotPtx),
    ] {
        assert_eq!(ptxkit::parse(text).unwrap_err().diagnostics()[0].code, code);
    }
}
