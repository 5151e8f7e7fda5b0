use ptxkit::edit::EditErrorKind;
use ptxkit::modifier::{Space, Type};
use ptxkit::syntax::Variable;

use crate::{edited, statement};

fn variable(space: Space, name: &str) -> Variable {
    Variable::new(space, Type::U32, name)
}

#[test]
fn fresh_names_avoid_all_that_the_module_has() {
    let result =
        edited(".entry k()\n{\n  { .reg .b32 %ptxkit_<9>; }\n  ret;\n}", |module, edit| {
            let ret = statement(module, "ret");
            let (skip, label) =
                (edit.add_register(ret.function().unwrap(), Type::Pred), edit.add_label(ret));
            edit.insert_before(ret, format_args!("@{skip} bra {label};\ntrap;"));
        });
    let body = "  .reg .pred %ptxkit2_0;\n  { .reg .b32 %ptxkit_<9>; }\n  @%ptxkit2_0 bra $ptxkit2_1;\n  trap;\n$ptxkit2_1:\n  ret;\n";
    assert_eq!(result.unwrap(), format!(".entry k()\n{{\n{body}}}"));
}

#[test]
fn a_fragment_gets_registers_at_its_start() {
    let fragment = ptxkit::parse_fragment("{ ret; }").unwrap();
    let mut edit = fragment.edit();
    _ = edit.add_register(fragment.definitions().next().unwrap(), Type::B32);
    assert_eq!(edit.finish().unwrap().source().text(), ".reg .b32 %ptxkit_0;\n{ ret; }");
}

#[test]
fn variables_go_first_in_their_scope() {
    let result = edited(".entry k() { ret; }", |module, edit| {
        edit.add_variable(&variable(Space::Global, "total"));
        edit.add_local_variable(module.function("k").unwrap(), &variable(Space::Shared, "part"));
    });
    assert_eq!(result.unwrap(), ".global .u32 total;\n.entry k() { .shared .u32 part; ret; }");
}

#[test]
fn a_name_must_be_a_name_and_free() {
    let kind = |name| {
        let text = ".entry k() { { .reg .b32 inner, r<4>; } }";
        edited(text, |_, edit| edit.add_variable(&variable(Space::Global, name)))
            .err()
            .map(|error| error.kind())
    };
    for name in ["", "a b", "a; .global .u32 b", "1a", "a.x", "_", "é"] {
        assert_eq!(kind(name), Some(EditErrorKind::InvalidArgument), "{name}");
    }
    for name in ["k", "inner", "r3", "%tid"] {
        assert_eq!(kind(name), Some(EditErrorKind::NameConflict), "{name}");
    }
    assert_eq!(kind("WARP_SZ"), Some(EditErrorKind::InvalidResult));
    assert_eq!(kind("r4"), None);
}

#[test]
fn parameters_join_any_list_and_its_prototypes() {
    let text = ".func a;\n.func a() { ret; }\n.entry b(\n\t.param .u32 n // size\n) { ret; }";
    let result = edited(text, |module, edit| {
        for function in module.definitions() {
            edit.add_param(function, &variable(Space::Param, "x"));
            edit.add_param(function, &variable(Space::Param, "y"));
        }
    });
    let added = "(.param .u32 x, .param .u32 y)";
    let kernel =
        ".entry b(\n\t.param .u32 n,\n\t.param .u32 x,\n\t.param .u32 y // size\n) { ret; }";
    assert_eq!(result.unwrap(), format!(".func a{added};\n.func a{added} {{ ret; }}\n{kernel}"));
}

#[test]
fn a_new_function_sees_every_name_and_any_code_can_call_it() {
    let probe = ".func probe() { red.global.add.u32 [late], 1; }";
    let result = edited(".entry k() { ret; }\n.global .u32 late; // last", |module, edit| {
        edit.add_function(probe);
        edit.add_function(".extern .func other();");
        edit.insert_before(statement(module, "ret"), "call probe; call other;");
    });
    let old = ".entry k() { call probe; call other; ret; }\n.global .u32 late; // last";
    assert_eq!(
        result.unwrap(),
        format!(".func probe();\n.extern .func other();\n{old}\n\n{probe}\n")
    );
}
