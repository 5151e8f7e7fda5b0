use ptxkit::Module;
use ptxkit::analysis::SourceMap;
use ptxkit::transform::{link, slice};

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
fn private_state_is_shared_only_by_slices_of_one_module() {
    let text = |kernel: &str| {
        format!(".visible .entry {kernel}() {{ st.global.u32 [n], 0; call bump; }}\n")
    };
    let state = ".global .u32 n = 1; .visible .func bump() { red.global.add.u32 [n], 1; }\n";
    let twins = ["a", "b"].map(|kernel| module(&format!("{state}{}", text(kernel))));
    assert_eq!(conflict(twins).0, "`bump` is defined twice");

    let whole = module(&format!("{state}{}{}", text("a"), text("b")));
    let slices = ["a", "b"].map(|kernel| slice(&whole, &[kernel]).module);
    let again = slice(&slices[1], &["b"]).module;
    assert_eq!(names(&link(&[&slices[0], &again]).unwrap().module), ["a", "b", "bump", "n"]);

    let other = module(&format!("{state}{}", text("b")));
    let [first, _] = slices;
    assert_eq!(conflict([first, slice(&other, &["b"]).module]).0, "`bump` is defined twice");
}

/// Each verdict, size, alignment and first byte is that of `nvlink`.
#[test]
fn two_variables_of_one_name_resolve_as_in_nvlink() {
    for (a, b, expected) in [
        (".visible .global .u8 x[4] = {1}", ".visible .global .u8 x[4] = {1}", None),
        (".visible .global .u8 x[4]", ".visible .global .u8 x[4]", None),
        (".common .global .u8 x[4] = {1}", ".common .global .u8 x[4] = {1}", None),
        (".common .global .u8 x[4] = {1}", ".common .global .u8 x[8]", None),
        (".common .global .u8 x[4] = {7}", ".common .global .u8 x[4]", Some((4, 1, 7))),
        (".common .global .align 16 .u8 x[4]", ".common .global .u8 x[8]", Some((8, 16, 0))),
        (".weak .global .u8 x[4] = {1}", ".visible .global .u8 x[4] = {2}", Some((4, 1, 2))),
        (".extern .global .u8 x[4]", ".visible .global .attribute(.managed) .u8 x[4]", None),
    ] {
        for texts in [[a, b], [b, a]] {
            let modules = texts.map(|it| module(&format!("{it};")));
            let found = link(&modules.each_ref()).ok().map(|linked| {
                let x = linked.module.variables().next_back().unwrap();
                let first = x.initial_bytes().and_then(|it| it.first().copied());
                (x.size(), x.alignment(), first.unwrap_or(0))
            });
            assert_eq!(found, expected, "{texts:?}");
        }
    }
}

#[test]
fn an_index_keeps_counting_in_the_type_of_its_own_module() {
    let user = |index: &str| {
        format!(
            ".extern .global .u8 t[16];
             .entry k() {{ .reg .b32 r; .reg .b64 a; ld.global.u32 r, t[{index}]; mov.u64 a, t[8]; }}"
        )
    };
    let table = ".visible .global .u32 t[4];";
    let result = linked(&[&user("4"), table]);
    let text = result.source().text();
    assert!(text.contains("r, [t+4];") && text.contains("a, t+8;"), "{text}");
    assert!(conflict([module(&user("r")), module(table)]).0.contains("indexed by a register"));
}

#[test]
fn a_pragma_covers_only_the_code_of_its_module() {
    let text = |name: &str| format!(".func f{name}() {{ L: bra L; }} .entry {name}() {{ ret; }}");
    let pragma = ".pragma \"nounroll\";";
    let [a, b] = ["a", "b"].map(|name| format!("{pragma}\n{}", text(name)));
    assert_eq!(linked(&[&a, &b]).source().text().matches(pragma).count(), 1);

    let result = linked(&[&a, &text("b")]);
    let has_it = |name| result.function(name).unwrap().to_string().contains("nounroll");
    assert_eq!(["a", "fa", "b", "fb"].map(has_it), [true, true, false, false]);
    assert_eq!(result.source().text().matches(pragma).count(), 2);
}

#[test]
fn a_label_gives_way_to_an_item_of_another_module() {
    let result = linked(&[".visible .func next() { ret; }", ".entry k() { bra next; next: ret; }"]);
    let kernel = result.function("k").unwrap().to_string();
    assert!(kernel.contains("bra $L2_next_;") && kernel.contains("$L2_next_:"), "{kernel}");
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

#[test]
fn the_first_declaration_decides_whether_shared_memory_is_dynamic() {
    let dynamic = ".extern .shared .u32 v[]; .visible .entry a() { st.shared.u32 [v], 0; }";
    let sized = ".extern .shared .u32 v[3]; .visible .entry b() { st.shared.u32 [v], 0; }";
    assert_eq!(linked(&[dynamic, sized]).undefined().len(), 0);
    assert_eq!(linked(&[sized, dynamic]).undefined().len(), 1);
}
