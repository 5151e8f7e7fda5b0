//! What a call goes to, and what carries its values.

use ptxkit::resolve::{CallSite, Callee, Passed};

#[test]
fn each_call_has_the_stores_and_loads_nearest_to_it() {
    let module = ptxkit::parse(
        ".func (.param .b32 out) f(.param .b8 pair[8], .reg .b32 n);
         .entry k() {
             .reg .b32 r; .param .b8 a[8]; .param .b32 p<2>;
             st.param.b32 [a], 1; st.param.b32 [a+4], 2;
             call (p0), f, (a, 3);
             ld.param.b32 r, [p0];
             st.param.v2.b32 [a], {4, 5};
             call (p1), f, (a, r);
             { .param .b32 p1; ld.param.b8 r, [p1]; }
             ld.param.b16 r, [p1];
         }",
    )
    .unwrap();
    let describe =
        |it: Passed<'_>| format!("{}={} {:?}", it.formal.unwrap().name, it.operand, it.carriers);
    let calls = module.instructions().filter_map(|it| it.call_site());
    assert_eq!(
        Vec::from_iter(calls.flat_map(|it| it.arguments().chain(it.results())).map(describe)),
        [
            "pair=a [st.param.b32 [a], 1;, st.param.b32 [a+4], 2;]",
            "n=3 []",
            "out=p0 [ld.param.b32 r, [p0];]",
            "pair=a [st.param.v2.b32 [a], {4, 5};]",
            "n=r []",
            "out=p1 [ld.param.b16 r, [p1];]",
        ]
    );
}

#[test]
fn the_callee_is_the_definition_wherever_there_is_one() {
    let module = ptxkit::parse(
        ".func f(.reg .b32 x); .func other(.reg .b32 x); .extern .func outside();
         .entry k() {
             .reg .b64 d; P: .callprototype _(.reg .b32 y); T: .calltargets f;
             call f, (1); call other, (1); call outside; call d, (1), P; call d, (1), T;
         }
         .func f(.reg .b32 x) { ret; }
         .alias other, f;",
    )
    .unwrap();
    let describe = |call: CallSite<'_>| match call.callee() {
        Callee::Direct(function) => format!("{} {}", function.name(), function.has_body()),
        other => format!("{other:?} {}", call.signature().unwrap().params[0].name),
    };
    assert_eq!(
        Vec::from_iter(module.instructions().filter_map(|it| it.call_site()).map(describe)),
        ["f true", "f true", "outside false", "Indirect(d) y", "Indirect(d) x"]
    );
}
