//! Mistakes are reported with their lines, and shorthands mean what the language's page says.

use super::eval::Spelling;
use super::from_sources;
use super::mistake::Mistakes;
use super::model::{Cond, Kind, SpaceRef, Spec};

const SHARED: [(&str, &str); 3] = [
    ("targets.isa", include_str!("../../../isa/targets.isa")),
    ("types.isa", include_str!("../../../isa/types.isa")),
    ("modifiers.isa", include_str!("../../../isa/modifiers.isa")),
];

/// The clauses follow, from line 3.
const FAMILY: &str = "/// Does a thing.\nfamily Op; class other; manual \"op\";\n";

fn read(text: &str) -> Result<Spec, Mistakes> {
    from_sources(SHARED.into_iter().chain([("op.isa", text)]))
}

fn family(clauses: &str) -> Spec {
    read(&format!("{FAMILY}{clauses}")).unwrap_or_else(|mistakes| panic!("{mistakes}"))
}

/// The mistakes must be exactly these: each a line and the start of a message.
#[track_caller]
fn assert_mistakes(clauses: &str, expected: &[(usize, &str)]) {
    let report = read(&format!("{FAMILY}{clauses}")).err().expect("a mistake").to_string();
    let found: Vec<_> = report.lines().filter(|line| line.starts_with("op.isa")).collect();
    assert_eq!(found.len(), expected.len(), "{report}");
    for (found, (line, message)) in found.iter().zip(expected) {
        assert!(found.starts_with(&format!("op.isa:{line}: {message}")), "{report}");
    }
}

#[test]
fn parsing_goes_on_after_a_syntax_error() {
    assert_mistakes(
        "form op.type a;\n in a u32;\n | .type: Type |\n | .u32 | .s32 |\n has a when .u32;",
        &[
            (4, "expected `:`, found `u32;`"),
            (6, "expected the end of a row"),
            (7, "expected `if`"),
        ],
    );
    assert_mistakes("form op a{, b;", &[(3, "a `{` or `[` in the syntax line is not closed")]);
}

#[test]
fn unknown_names_are_all_reported() {
    assert_mistakes(
        "form op{.sem};\n use nothing;\n .sem: Sem = { $none };\n @ 7.9;\n @ sm_91;\n @ magic;
         effect explode;\n deny width > 2;",
        &[
            (4, "unknown group `nothing`"),
            (5, "unknown set `none`"),
            (6, "unknown version `7.9`"),
            (7, "unknown target `sm_91`"),
            (8, "unknown feature `magic`"),
            (9, "unknown effect `explode`"),
            (10, "unknown count `width`"),
        ],
    );
}

#[test]
fn a_word_must_be_in_its_enum() {
    let rows = "form op.sem;\n | .sem: Sem |\n | .weak |\n | .strong |";
    assert_mistakes(rows, &[(6, "`.strong` is not in the enum `Sem`")]);
}

#[test]
fn a_condition_names_words_of_its_family_unless_it_is_in_a_group() {
    assert_mistakes("form op{.sat};\n deny .stat;", &[(4, "no form of the family has `.stat`")]);
    let spec = family("form op{.sat};\n use shared;\ngroup shared { deny .ftz; }");
    assert!(spec.families[0].forms[0].constraints.is_empty());
}

#[test]
fn a_shared_clause_must_fit_some_form() {
    assert_mistakes(
        "in b: u32;\nform op a;",
        &[(3, "no form has the operand `b`"), (4, "the operand `a` has no declaration")],
    );
}

#[test]
fn a_definition_cannot_use_itself() {
    let message = "`x` is defined in terms of itself";
    assert_mistakes("form op;\nset x = { $x };", &[(4, message)]);
    assert_mistakes("form op;\n let x = x + 1;\n deny x > 1;", &[(5, message)]);
}

#[test]
fn a_field_has_one_type_and_a_free_name() {
    assert_mistakes(
        "form op.mode;\n .mode: Sem = { .weak };\nform op.mode;\n .mode: Scope = { .cta };",
        &[(5, "the field `mode` is a `Scope` here, but a `Sem` in an earlier form")],
    );
    assert_mistakes(
        "form op{.async}{.a} a, span;\n in a, span: u32;",
        &[(2, "`a` names both"), (2, "`async` cannot name a field"), (2, "`span` cannot name")],
    );
}

#[test]
fn forms_differ_in_more_than_fixed_words() {
    assert_mistakes("form op.lo;\nform op.hi;", &[(4, "only fixed words tell this form from")]);
}

#[test]
fn adjacent_optional_operands_must_be_told_apart() {
    let form = "form op{.hint} a{, b}{, c};\n in a, b: u32;";
    assert_mistakes(
        &format!("{form} in c: s32;"),
        &[(3, "neither `has` nor their kinds tell `b`")],
    );
    family(&format!("{form} in c: b64;"));
    family(&format!("{form} in c: s32; has c iff .hint;"));
}

#[test]
fn the_limits_of_the_tables_hold() {
    assert_mistakes(&format!("form op{};", ".x".repeat(25)), &[(3, "25 slots")]);
    assert_mistakes(
        "form op.size;\n .size: Size = { .n[1..64] };\n/// A size.\nenum Size { .n[1..64] }",
        &[(4, "`.size` has more than 63 words")],
    );
}

#[test]
fn a_family_gate_takes_the_specific_targets_of_that_family_from_its_number_on() {
    let spec = family("form op; @ 8.8 sm_103f sm_90a;");
    let way = spec.families[0].forms[0].gates[0].gate.ways[0];
    let passing =
        spec.targets.iter().enumerate().filter(|(index, _)| way.targets >> index & 1 == 1);
    let names: Vec<_> = passing.map(|(_, target)| target.name.as_str()).collect();
    assert_eq!(way.since, 88);
    assert_eq!(names[..5], ["sm_90a", "sm_103f", "sm_103a", "sm_107f", "sm_107a"]);
    assert!(!names.contains(&"sm_110f"));
}

#[test]
fn slots_in_one_pair_of_braces_need_each_other() {
    let spec = family("form op{.a.b};");
    let constraints = &spec.families[0].forms[0].constraints;
    let pairs: Vec<_> = constraints.iter().map(|each| (&each.when, each.then.as_ref())).collect();
    let (a, b) = (Cond::In(0, 0b10), Cond::In(1, 0b10));
    assert!(pairs == [(&a, Some(&b)), (&b, Some(&a))]);
}

#[test]
fn a_fixed_word_gets_the_field_of_a_flag_of_its_name() {
    let spec = family("in a, b: u32;\nform op{.sat} a;\nform op.sat.wide a, b;");
    let fields: Vec<_> = spec.families[0].forms[1].slots.iter().map(|slot| slot.field).collect();
    assert_eq!(fields, [Some(0), None]);
}

#[test]
fn like_copies_the_forms_under_other_leading_words() {
    let spec = family(
        "form op.lo~{.sat};\n/// Too.\nfamily Po like Op with op.lo -> po.hi; manual \"po\";",
    );
    let copy = &spec.families[1];
    assert_eq!((copy.forms[0].syntax.as_str(), copy.forms[0].opcode_slots), ("po.hi{.sat};", 1));
    assert_eq!((copy.manual.as_str(), copy.class.as_str()), ("po", "other"));
}

#[test]
fn the_first_let_that_holds_gives_the_count() {
    let spec = family(
        "form op{.vec} a;\n .vec: Lanes = { .v2, .v4 };\n in a: u32[length];
         let length = 7 if .v2;\n let length = (num(.vec) + 1) / 2;",
    );
    let form = &spec.families[0].forms[0];
    let Kind::Vector(_, length) = &form.operands[0].declarations[0].choices[0].kind else {
        panic!()
    };
    let spellings = Spelling::first(&spec, form).variations([0]);
    assert_eq!(spellings.iter().map(|each| each.count(length)).collect::<Vec<_>>(), [1, 7, 3]);
}

#[test]
fn an_address_with_no_slot_is_in_the_fixed_space_or_generic() {
    let spec = family(
        "in a: addr(.space);\nform op.space [a];\n .space: Space = { .shared, .local };
         form op.global [a];\nform op{.x}.y [a], b; in b: u32;",
    );
    let space =
        |form: usize| &spec.families[0].forms[form].operands[0].declarations[0].choices[0].kind;
    assert!(matches!(space(0), Kind::Address(SpaceRef::Slot(0), None, _)));
    assert!(matches!(space(1), Kind::Address(SpaceRef::Fixed(word), None, _) if word == "global"));
    assert!(matches!(space(2), Kind::Address(SpaceRef::Generic, None, _)));
}
