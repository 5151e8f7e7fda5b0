use ptxkit::Module;
use ptxkit::analysis::SourceMap;
use ptxkit::transform::link;

use crate::{assert_valid, module, names};

fn linked(texts: &[&str]) -> Module {
    let modules: Vec<_> = texts.iter().map(|text| module(text)).collect();
    let result = link(&Vec::from_iter(&modules)).unwrap().module;
    assert_valid(&result);
    result
}

/// The message of the only conflict, and the module and text of each of its places.
fn conflict(modules: [Module; 2]) -> (String, Vec<(usize, String)>) {
    let [conflict] = &link(&modules.each_ref()).unwrap_err().conflicts[..] else { panic!() };
    let places = conflict.places.iter();
    let text = |module: usize| modules[module].source().text();
    let places = places.map(|it| (it.module, text(it.module)[it.span.range()].to_owned()));
    (conflict.message.clone(), places.collect())
}

fn with_header(version: &str, target: &str, text: &str) -> Module {
    ptxkit::parse(format!(".version {version}\n.target {target}\n.address_size 64\n{text}"))
        .unwrap()
}

#[test]
fn externs_meet_definitions_in_either_order() {
    let user = ".extern .func f(.param .b32 x);
        .extern .func free(.param .b64 x);
        .extern .global .u64 table[], count;
        .visible .entry k() {
            .reg .b64 a; .param .b32 x;
            mov.u64 a, table; mov.u64 a, count; st.param.b32 [x], 1; call f, (x);
        }";
    let library = ".extern .func free(.param .b64 y);
        .visible .func f(.param .u32 y) { ret; }
        .visible .global .u64 count = 3, table[] = {f, f};";
    for texts in [[user, library], [library, user]] {
        let result = linked(&texts);
        assert_eq!(Vec::from_iter(result.undefined().iter().map(|it| it.symbol.name())), ["free"]);
        assert_eq!(result.source().text().matches("free").count(), 1);
    }
}

#[test]
fn a_prototype_in_a_body_meets_its_definition() {
    let texts = [".entry k() { .extern .func f(); call f; }", ".visible .func f() { ret; }"];
    assert!(linked(&texts).undefined().is_empty());
    assert!(linked(&[texts[1], texts[0]]).undefined().is_empty());
}

#[test]
fn the_strongest_definition_is_chosen() {
    let weak = ".weak .func f() { trap; } .common .global .u32 c[2]; .entry k() { call f; }";
    let strong = ".visible .func f() { exit; } .common .global .u32 c[4];";
    for texts in [[weak, strong], [strong, weak]] {
        let result = linked(&texts);
        assert_eq!(result.function("f").unwrap().instructions().next().unwrap().opcode(), "exit");
        assert_eq!(Vec::from_iter(result.variables().map(|it| it.size())), [16]);
    }
}

#[test]
fn private_variables_stay_apart_and_pure_functions_merge() {
    let text = |kernel: &str| {
        format!(
            ".global .u32 n; .global .u64 n_2 = n, r<2>;
             .func pure() {{ ret; }}
             .func bump() {{ red.global.add.u32 [n], 1; st.global.u64 [r1], 1; }}
             .visible .entry {kernel}() {{ call pure; call bump; }}"
        )
    };
    let result = linked(&[&text("a"), &text("b")]);
    let expected = ["a", "b", "bump", "bump_2", "n", "n_2", "n_2_2", "n_3", "pure", "r", "r_2_"];
    assert_eq!(names(&result), expected);
    let second = result.function("bump_2").unwrap().to_string();
    assert!(second.contains("[n_3]") && second.contains("[r_2_1]"), "{second}");
    assert!(result.function("b").unwrap().to_string().contains("call bump_2"));
    assert!(result.source().text().contains("n_2_2 = n_3"));
}

#[test]
fn a_private_name_gives_way_to_a_public_one() {
    let modules = [module(".global .u32 x;"), module(".visible .global .u64 x;")];
    let renamed = link(&modules.each_ref()).unwrap().renamed;
    assert_eq!(Vec::from_iter(renamed.iter().map(|it| (it.module, &*it.new))), [(0, "x_2")]);
}

#[test]
fn identical_definitions_merge_with_the_private_state_that_they_use() {
    let text = |start: u32, kernel: &str| {
        format!(
            ".global .u32 n = {start};
             .visible .func bump() {{ red.global.add.u32 [n], 1; }}
             .visible .entry {kernel}() {{ st.global.u32 [n], 0; call bump; }}"
        )
    };
    assert_eq!(names(&linked(&[&text(1, "a"), &text(1, "b")])), ["a", "b", "bump", "n"]);
    let (message, _) = conflict([module(&text(1, "a")), module(&text(2, "b"))]);
    assert_eq!(message, "`bump` is defined twice");
}

#[test]
fn a_conflict_shows_both_places() {
    for (a, b, what) in [
        (".visible .func x() { ret; }", ".visible .func x() { trap; }", "is defined twice"),
        (".visible .global .u32 x = 1;", ".visible .global .u32 x = 2;", "is defined twice"),
        (".extern .func x();", ".visible .func x(.param .b32 a) {}", "is declared in two ways"),
        (".extern .global .u32 x;", ".visible .const .u32 x;", "is declared in two ways"),
        (".extern .global .u32 x;", ".visible .global .u64 x;", "is declared in two ways"),
        (".extern .global .u32 x;", ".visible .entry x() {}", "is declared in two ways"),
    ] {
        let places = vec![(0, "x".to_owned()), (1, "x".to_owned())];
        assert_eq!(conflict([module(a), module(b)]), (format!("`x` {what}"), places));
    }
}

#[test]
fn the_header_is_the_newest_that_suits_all() {
    let modules = [with_header("8.4", "sm_75", ""), with_header("8.0", "sm_90a", "")];
    let result = link(&modules.each_ref()).unwrap().module;
    assert_eq!(result.source().text(), ".version 8.4\n.target sm_90a\n.address_size 64\n");

    let (_, places) =
        conflict([with_header("8.0", "sm_90a", ""), with_header("8.6", "sm_100", "")]);
    assert_eq!(places, [(0, ".target sm_90a".into()), (1, ".target sm_100".into())]);

    let old = with_header("6.0", "sm_60", ".entry k() { .reg .pred p; vote.all.pred p, p; }");
    let (_, places) = conflict([old, with_header("8.6", "sm_100", "")]);
    assert!(places[0].1.contains("vote") && places[1].1 == ".target sm_100", "{places:?}");

    let narrow = ptxkit::parse(".version 8.0\n.target sm_80\n").unwrap();
    assert_eq!(conflict([module(""), narrow]).0, "the address sizes differ");
    assert!(link(&[]).is_err());
}

#[test]
fn source_lines_keep_their_files() {
    let text =
        |name: &str| format!(".entry {name}() {{\n.loc 1 5 0\nret; }}\n.file 1 \"{name}.cu\"");
    let result = linked(&[&text("a"), &text("b")]);
    let map = SourceMap::new(&result);
    let positions = result.instructions().map(|it| map.position(it).unwrap().to_string());
    assert_eq!(Vec::from_iter(positions), ["a.cu:5:0", "b.cu:5:0"]);
}
