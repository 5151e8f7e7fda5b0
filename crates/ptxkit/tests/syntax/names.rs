use ptxkit::modifier::Type;

use crate::kernel;

/// The type of the register that each instruction's first operand names.
fn types(body: &str) -> Vec<Option<Type>> {
    let module = kernel(body);
    module.instructions().map(|each| Some(each.operands().next()?.register()?.ty())).collect()
}

/// For each instruction, the line where its first operand is declared.
fn declared_on(body: &str) -> Vec<Option<usize>> {
    let module = kernel(body);
    let line = |span: ptxkit::Span| module.source().location(span.start()).line - 2;
    module.instructions().map(|each| Some(line(each.operands().next()?.symbol()?.span()))).collect()
}

#[test]
fn a_run_declares_only_the_numbers_below_its_count() {
    let found = types(".reg .b32 %r<10>; x %r0; x %r9; x %r10; x %r; x %r09; x %r4294967296;");
    assert_eq!(found, [Some(Type::B32), Some(Type::B32), None, None, Some(Type::B32), None]);
}

#[test]
fn leading_zeros_name_the_same_register() {
    let module = kernel(".reg .b32 %r<4>; add.u32 %r1, %r01, %r2;");
    let registers: Vec<_> =
        module.instructions().next().unwrap().operands().map(|each| each.register()).collect();
    assert!(registers[0] == registers[1] && registers[0] != registers[2]);
}

#[test]
fn an_inner_declaration_hides_only_its_own_names_and_only_in_its_block() {
    let (outer, run, single) = (Some(Type::B32), Some(Type::B64), Some(Type::F32));
    let found = types(
        ".reg .b32 %r<8>; x %r1; x %r1;
         { x %r1; .reg .b64 %r<2>; x %r1; x %r1; x %r5; x %r1; } x %r1; x %r1;
         { .reg .f32 %r3; x %r2; x %r3; } x %r3;",
    );
    assert_eq!(
        found,
        [outer, outer, outer, run, run, outer, run, outer, outer, outer, single, outer]
    );
}

#[test]
fn a_branch_finds_a_later_label_in_its_block_or_around_it() {
    let found = declared_on("bra A;\n{ bra A; bra B;\nA: }\n{ bra C; }\n{ C: }\nA:\nB:");
    assert_eq!(found, [Some(6), Some(3), Some(7), None]);
}

#[test]
fn a_name_that_is_visible_wins_over_a_later_label() {
    assert_eq!(declared_on("A:\n{ bra A;\nA: }"), [Some(1)]);
}

#[test]
fn a_special_register_can_be_hidden() {
    let module = kernel("x %laneid; .reg .b32 %laneid; x %laneid;");
    let special = module
        .instructions()
        .map(|each| each.statement().names().next().unwrap().special_register());
    assert!(special.map(|found| found.map(|register| register.name())).eq([Some("%laneid"), None]));
}

#[test]
fn a_call_leads_past_the_prototype_to_the_definition() {
    let module = ptxkit::parse(".func f(); .entry k() { call f; } .func f() { ret; }").unwrap();
    let callee = module.instructions().next().unwrap().operand("callee").unwrap().symbol().unwrap();
    assert!(
        matches!(callee.kind(), ptxkit::syntax::SymbolKind::Function(function) if function.has_body())
    );
}
