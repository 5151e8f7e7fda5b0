//! `#include "name"`, followed for its statements and for its macros.

use crate::folder::{Folder, files};

const WRONG: &str =
    "__device__ void f() { asm volatile(\"st.gloabl.u32 [%0], 0;\" :: \"l\"(p)); }\n";

#[test]
fn an_included_file_is_checked_once_whatever_its_name() {
    let folder = Folder::with(&[
        ("src/a.cu", "#include \"detail/one.impl\"\n/*\n#include \"../old.h\"\n*/"),
        (
            "src/b.cu",
            "#include <vector>\n#include \"missing.h\"\n# include \"./detail/../detail/one.impl\"",
        ),
        (
            "src/detail/one.impl",
            &format!("#include \"../../outside.def\"\n#include \"../a.cu\"\n{WRONG}"),
        ),
        ("outside.def", WRONG),
        ("old.h", WRONG),
    ]);
    let (status, found, summary) = folder.run("check src --format concise");
    assert_eq!(
        (status, &files(&found)[..]),
        (1, &["src/detail/one.impl".to_owned(), "outside.def".to_owned()][..])
    );
    assert!(
        summary.starts_with("checked 2 asm statements in 4 files") && !summary.contains("skipped"),
        "{summary}"
    );
    let (_, found, summary) = folder.run("check src/a.cu --format concise --exclude *.def");
    assert!(found.lines().count() == 1 && summary.contains("skipped 1 path"), "{summary}");
}

#[test]
fn a_fix_stays_inside_what_was_named() {
    let folder = Folder::with(&[
        ("src/a.cu", "#include \"b.impl\"\n#include \"../c.h\""),
        ("src/b.impl", WRONG),
        ("c.h", WRONG),
    ]);
    assert_eq!(folder.run("check --fix src/a.cu").0, 1);
    assert_eq!(folder.read("src/b.impl"), WRONG);
    assert_eq!(folder.run("check --fix src").0, 1);
    assert_eq!(
        [folder.read("src/b.impl"), folder.read("c.h")],
        [WRONG.replace("gloabl", "global"), WRONG.into()]
    );
}

#[test]
fn the_macros_of_headers_are_known() {
    let folder = Folder::with(&[
        (
            "inner/types.h",
            "#ifndef TYPES_H\n#define TYPES_H\n#define TYPE \".s32\"\n#define FAST 0\n#endif\n#endif",
        ),
        (
            "ops.h",
            "#pragma once\n#include \"inner/types.h\"\n#define DEVICE __device__\n\
             #define OP(name) \\\n asm(name TYPE \" %0, %1;\" : \"=r\"(a) : \"r\"(b))\n#define WIDE \"neg.s64 %0, %1;\"",
        ),
        (
            "uses.cu",
            "#include \"ops.h\"\n#undef FAST\n#include \"ops.h\"\nvoid f() { OP(\"neg\"); OP(\"nge\"); }",
        ),
        (
            "k.cu",
            "#include \"ops.h\"\nDEVICE void f() {\n asm(\"neg %0, %0;\" : \"+r\"(a));\n asm(WIDE : \"=l\"(a) : \"r\"(b));\n\
             #if FAST\n asm(\"never;\");\n#endif\n}",
        ),
    ]);
    let (_, found, _) = folder.run("check uses.cu --format concise");
    assert!(
        found.starts_with("uses.cu:4:27: error: no instruction is called `nge`")
            && found.lines().count() == 1,
        "{found}"
    );
    let (_, found, remarks) = folder.run("check k.cu --verbose");
    assert!(
        found.contains("k.cu:3:7")
            && found.contains("k.cu:4:2")
            && found.contains("in a macro, at ops.h:6"),
        "{found}"
    );
    assert!(remarks.contains("k.cu:6:2: skipped, since an `#if` leaves it out"), "{remarks}");
}

#[test]
fn headers_that_include_each_other_many_times_end() {
    let name = |level: usize| format!("h{level}.h");
    let files: Vec<_> = (0..150)
        .map(|it| {
            (
                name(it),
                format!("#include \"{0}\"\n#include \"{0}\"\nasm(\"membar.gl;\");", name(it + 1)),
            )
        })
        .collect();
    let folder = Folder::with(&Vec::from_iter(files.iter().map(|(name, text)| (&**name, &**text))));
    let (status, _, summary) = folder.run("check h140.h");
    assert!(
        status == 0 && summary.starts_with("checked 10 asm statements in 10 files"),
        "{summary}"
    );
    assert_eq!(folder.run("check h0.h --exclude h*.h").0, 0);
}

#[test]
fn a_macro_may_name_the_file() {
    let folder = Folder::with(&[
        (
            "k.cu",
            "#ifdef WIDE\n#define BODY \"wide.impl\"\n#else\n#define BODY \"narrow.impl\"\n#endif\n#include BODY\n\
             #define DATA \"data.bin\"\n#define OPS \"ops.h\"\n#include OPS\n__device__ void g() { asm volatile(FENCE); }",
        ),
        ("ops.h", "#define FENCE \"membar.gll;\""),
        ("wide.impl", WRONG),
        ("narrow.impl", WRONG),
        ("data.bin", WRONG),
    ]);
    let (_, found, _) = folder.run("check k.cu --format concise");
    assert_eq!(files(&found), ["k.cu", "wide.impl", "narrow.impl"]);
}

#[test]
fn a_header_is_read_again_unless_its_guard_holds() {
    let choice = "#undef OP\n#if SECOND\n#define OP \"membar.gll;\"\n#else\n#define OP \"membar.gl;\"\n#endif\n";
    for (before, after, between, is_read_again) in [
        ("#pragma once\n", "", "", false),
        ("#ifndef G\n#define G\n", "#endif", "", false),
        ("#if !defined(G) // Once.\n#define G 1\n", "#endif", "#undef OTHER", false),
        ("#ifndef G\n#define G\n", "#endif", "#undef G", true),
        ("#ifndef WIDTH\n#define WIDTH 32\n#endif\n", "", "", true),
        ("#ifndef G\n#define G\n#define OP \"exit;\"\n#else\n", "#endif", "", true),
        ("#ifndef NO_OPS\n", "#endif", "", true),
        ("#if !defined(G) || SECOND\n#define G\n", "#endif", "", true),
    ] {
        let source = format!(
            "#define SECOND 0\n#include \"op.def\"\n#undef SECOND\n#define SECOND 1\n{between}\n\
             #include \"op.def\"\n__device__ void f() {{ asm volatile(OP); }}"
        );
        let header = format!("{before}{choice}{after}");
        let folder = Folder::with(&[("k.cu", &source), ("op.def", &header)]);
        let (status, found, _) = folder.run("check k.cu --format concise");
        assert_eq!(
            (status == 1, found.contains(".gll")),
            (is_read_again, is_read_again),
            "{header}\n{between}\n{found}"
        );
    }
}
