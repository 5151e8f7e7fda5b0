use ptxkit::analysis::SourceMap;
use ptxkit::transform::slice;

use crate::{HEADER, assert_valid, module, names};

#[test]
fn calls_addresses_initialisers_and_aliases_are_followed() {
    let whole = module(
        ".extern .func unused_extern();
         .func method() { ret; }
         .func real() { ret; }
         .func other_name();
         .alias other_name, real;
         .func unused_name();
         .alias unused_name, real;
         .func taken() { ret; }
         .global .u64 unused = taken, vtable[1] = {method};
         .entry wanted() {
             .reg .b64 a;
             mov.u64 a, vtable; // the table
             mov.u64 a, taken;
             call other_name;
         }
         // About the other kernel.
         .entry other() { call unused_extern; }",
    );
    let sliced = slice(&whole, &["wanted", "no_such_name"]).module;
    assert_valid(&sliced);
    assert_eq!(names(&sliced), ["method", "other_name", "real", "taken", "vtable", "wanted"]);
    let text = sliced.source().text();
    assert!(text.contains("// the table") && !text.contains("About"), "{text}");
}

#[test]
fn a_local_name_does_not_keep_the_global_that_it_hides() {
    let whole = module(".global .u32 x; .entry k() { .reg .u32 x; mov.u32 x, 1; }");
    assert_eq!(names(&slice(&whole, &["k"]).module), ["k"]);
}

const DEBUG: &str = r#".version 8.0
.target sm_80, debug
.address_size 64
.entry a() {
    .loc 1 1 0
BEGIN_A:
    ret;
}
.entry b() {
    .loc 2 7 0
    .loc 3 9 0, function_name NAMES+2, inlined_at 2 7 0
    ret;
}
.file 1 "a.cu"
.file 2 "b.cu"
.file 3 "b.h"
.section .debug_str { NAMES: .b8 102, 0, 103, 0 }
.section .debug_info { .b64 BEGIN_A }
"#;

#[test]
fn dwarf_that_no_longer_fits_is_dropped_and_source_lines_stay() {
    let sliced = slice(&ptxkit::parse(DEBUG).unwrap(), &["b"]);
    assert!(sliced.dropped_dwarf && !sliced.module.has_target_option("debug"));
    assert_valid(&sliced.module);
    assert_eq!(sliced.module.files().count(), 2);
    let map = SourceMap::new(&sliced.module);
    let position = map.position(sliced.module.instructions().next().unwrap()).unwrap();
    assert_eq!((position.to_string().as_str(), position.function_name()), ("b.h:9:0", Some("g")));
    assert_eq!(position.inlined_at().unwrap().to_string(), "b.cu:7:0");
}

#[test]
fn dwarf_stays_if_nothing_is_cut() {
    let sliced = slice(&ptxkit::parse(DEBUG).unwrap(), &["a", "b"]);
    assert_eq!((sliced.dropped_dwarf, sliced.module.source().text()), (false, DEBUG));
}

#[test]
fn the_encoding_makes_no_difference() {
    let clean = format!("{HEADER}.entry a() {{ ret; }} // é\n.entry b() {{\n ret;\n}} // b\n");
    let odd = format!("\u{feff}{}\0", clean.replace('\n', "\r\n"));
    let [clean, odd] = [clean, odd].map(|text| slice(&ptxkit::parse(text).unwrap(), &["b"]).module);
    assert_eq!(clean.source().text(), odd.source().text());
    assert_eq!(clean.source().text(), format!("{HEADER}.entry b() {{\n ret;\n}} // b\n"));
}

#[test]
fn an_inlined_position_keeps_the_call_that_it_names() {
    let whole = module(
        ".entry a() {\n.loc 1 7 0\nret; }
         .entry b() {\n.loc 1 9 0, function_name F, inlined_at 1 7 0\nret; }
         .file 1 \"a.cu\"
         .section .debug_str { F: .b8 102, 0 }",
    );
    let sliced = slice(&whole, &["b"]).module;
    assert_valid(&sliced);
    assert!(sliced.source().text().contains(".loc 1 7 0\n"));
}
