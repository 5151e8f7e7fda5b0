use ptxkit::analysis::CallGraph;
use ptxkit::syntax::Function;

use crate::{joined, module};

const CALLS: &str = "
    .extern .func outside();
    .func odd();
    .func even() { call odd; }
    .func odd() { call even; call outside; call even; }
    .func leaf() { }
    .func other_name();
    .alias other_name, leaf;
    .global .u64 table[2] = { leaf, even };
    .func again() { .reg .b64 p; P: .callprototype _ (); mov.u64 p, again; call p, (), P; }
    .entry by_list() { .reg .b64 p; T: .calltargets odd, leaf; call p, T; call p, T; }
    .entry by_table() { .reg .b64 p; call p, table; }
    .entry by_alias() { call other_name; }
    .entry by_inner_prototype() { .func leaf(); call leaf; }
    .entry by_unknown() { novel leaf; call missing; }";

#[test]
fn callees_come_through_lists_tables_and_aliases() {
    let module = module(CALLS);
    let calls = CallGraph::new(&module);
    let callees = |name| joined(calls.callees(module.function(name).unwrap()).map(Function::name));
    assert_eq!(callees("odd"), "outside even");
    assert_eq!(callees("by_list"), "odd leaf");
    assert_eq!(callees("by_table"), "even leaf");
    assert_eq!(callees("again"), "");
    assert_eq!(
        joined(calls.callers(module.function("leaf").unwrap()).map(Function::name)),
        "by_list by_table by_alias by_inner_prototype by_unknown"
    );
    assert!(calls.callees(module.function("even").unwrap()).all(Function::has_body));
}

#[test]
fn recursion_is_found_through_others_and_through_pointers() {
    let module = module(CALLS);
    let calls = CallGraph::new(&module);
    let those = |holds: &dyn Fn(Function<'_>) -> bool| {
        joined(module.definitions().filter(|&function| holds(function)).map(Function::name))
    };
    assert_eq!(those(&|function| calls.is_recursive(function)), "even odd again");
    assert_eq!(those(&|function| calls.has_unknown_callees(function)), "again by_unknown");
}

#[test]
fn a_function_of_another_module_has_no_calls() {
    let (one, other) = (module(CALLS), module(CALLS));
    assert_eq!(CallGraph::new(&one).callees(other.function("odd").unwrap()).count(), 0);
}
