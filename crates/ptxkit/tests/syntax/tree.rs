use ptxkit::inst::Inst;
use ptxkit::modifier::{Space, Type};
use ptxkit::syntax::{Constant, Datum, OperandKind, PropertyKind, StatementKind};
use ptxkit::{Code, Module, Parser};

use crate::{EVERYTHING, kernel};

#[test]
fn every_construct_is_valid_and_prints_to_an_equal_tree() {
    let module = ptxkit::parse(EVERYTHING).unwrap();
    assert_eq!(module.check().into_iter().filter(|found| found.is_error()).collect::<Vec<_>>(), []);
    let printed = module.to_string();
    assert!(!printed.contains("//") && printed.contains("setp.lt.u32 %p0|%p1, %r1, 16;"));
    assert_eq!(ptxkit::parse(printed).unwrap(), module);
}

#[test]
fn equality_sees_every_change_of_a_number() {
    let module = ptxkit::parse(EVERYTHING).unwrap();
    let numbers = ptxkit::token::tokens(EVERYTHING)
        .filter(|token| token.kind == ptxkit::token::TokenKind::Number);
    for number in numbers {
        let mut changed = EVERYTHING.to_owned();
        changed.replace_range(number.span.range(), "7");
        assert_ne!(Parser::new().parse(changed), module, "{}", &EVERYTHING[number.span.range()]);
    }
}

#[test]
fn declarations_have_their_parts() {
    let module = ptxkit::parse(EVERYTHING).unwrap();
    let table = module.variables().next().unwrap();
    assert_eq!((table.space, table.ty, table.align), (Space::Global, Type::U32, Some(8)));
    assert_eq!((&table.dimensions[..], table.size()), (&[None, Some(2)][..], 16));
    let values = table
        .initializer
        .iter()
        .flat_map(|data| data.iter())
        .filter(|datum| matches!(datum, Datum::Constant(_)));
    assert!(values.eq([1, 6, -1].map(|value| Datum::Constant(Constant::Integer(value)))));

    let signature = module.function("all").unwrap().signature();
    assert_eq!(signature.property(PropertyKind::MaxNTid).unwrap().values, [64, 2]);
    assert_eq!(signature.params[0].pointer.unwrap().align, Some(16));
}

#[test]
fn spans_hold_the_text_of_their_nodes() {
    let module = kernel("@ ! %p  ld /* c */ .v2.u32 { %r1 , _ } , [ %rd1 + 2*4 ] ;");
    let text = |span: ptxkit::Span| &module.source().text()[span.range()];
    let load = module.instructions().next().unwrap();
    assert_eq!(text(load.guard().unwrap().span()), "! %p");
    assert_eq!(text(load.mnemonic_span()), "ld /* c */ .v2.u32");
    assert!(
        load.operands().map(|operand| text(operand.span())).eq(["{ %r1 , _ }", "[ %rd1 + 2*4 ]"])
    );
    assert_eq!(load.location().to_string(), "3:1");
}

/// Under `.target debug`, ptxas makes an addition of `+0`.
#[test]
fn an_offset_is_printed_as_it_was_written() {
    for address in
        ["[%rd1]", "[%rd1+0]", "[%rd1+-1073741824]", "[%rd1+1073741824]", "[%rd1+0].unified"]
    {
        let load = format!("ld.u32 %r1, {address};");
        assert_eq!(kernel(&load).instructions().next().unwrap().to_string(), load);
    }
}

#[test]
fn a_huge_operand_keeps_its_span() {
    let name = "x".repeat(70_000);
    let module = kernel(&format!("mov.u64 %rd1, {name}+8; bra {name}; {name}:"));
    let lengths: Vec<_> = module
        .instructions()
        .map(|each| each.operands().last().unwrap().span().range().len())
        .collect();
    assert_eq!(lengths, [70_002, 70_000]);
}

#[test]
fn an_unknown_instruction_is_kept_with_its_operands() {
    let module = kernel("@%p warp9.engage.b32 (a, b), [%rd1, {%r1}], 5;");
    let unknown = module.instructions().next().unwrap();
    assert!(matches!(unknown.decode(), Inst::Unknown(_)));
    assert!(matches!(unknown.operands().next().unwrap().kind(), OperandKind::List(_)));
    assert_eq!(unknown.to_string(), "@%p warp9.engage.b32 (a, b), [%rd1, {%r1}], 5;");
    assert!(module.check().iter().any(|found| found.code == Code::UnknownInstruction));
}

#[test]
fn the_statement_after_an_error_is_read() {
    let module = Parser::new().parse(".entry k() { mov.b32 a, ) b; ret\n exit; }");
    let codes: Vec<_> = module.syntax_errors().iter().map(|error| error.code).collect();
    assert_eq!(codes, [Code::UnexpectedToken, Code::MissingSemicolon]);
    let body: Vec<_> = module.kernels().next().unwrap().statements().collect();
    assert_eq!(body[0].kind(), StatementKind::Invalid("mov.b32 a, ) b;"));
    assert_eq!(format!("{} {}", body[1], body[2]), "ret; exit;");
}

#[test]
fn a_module_can_go_to_other_threads() {
    let module: Module = kernel("ret;");
    let shared = std::sync::Arc::new(module);
    assert_eq!(std::thread::spawn(move || shared.instructions().count()).join().unwrap(), 1);
}
