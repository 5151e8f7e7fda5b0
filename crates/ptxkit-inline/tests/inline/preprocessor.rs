//! What the preprocessor of nvcc does, where a simpler one would not.

use ptxkit_inline::Language;

use crate::check;

#[test]
fn conditions_have_the_value_that_the_compiler_gives_them() {
    for (condition, holds) in [
        ("0u - 1 > 0", true),
        ("0 - 1 > 0", false),
        ("-1 < 0u", false),
        ("0xFFFFFFFFFFFFFFFF > 0", true),
        ("~0u >> 63 == 1", true),
        ("~0 >> 63u == -1", true),
        ("-7 / 2 == -3 && -7 % 2 == -1", true),
        ("-2 / 2u > 1", true),
        ("(1 ? -1 : 0u) > 0", true),
        ("0 ? UNKNOWN : 0 ? 1 : 0", false),
        ("(1u > 0) - 2 < 0", true),
        ("'A' == 65 and not 0", true),
        ("+1 bitand 2", false),
        ("!defined(__cplusplus)", false),
    ] {
        let text = format!(
            "#if {condition}\nasm(\"membar.gl;\");\n#endif\n#if !({condition})\nasm(\"membar.gl;\");\n#endif"
        );
        let checked = check(&text, Language::Cuda, "-");
        let [(skipped, _)] = checked.skipped[..] else { panic!("{condition} is not evaluated") };
        assert_eq!(skipped.start() > text.find("#endif").unwrap(), holds, "{condition}");
    }
}

#[test]
fn blanks_may_follow_a_backslash_that_joins_lines() {
    let text = "#define ONE(out) asm(\"mov.u\\\n33 %0, \" \\\n \"1;\" : \"=r\"(out))\n// no code \\\nasm(\"never;\");\nONE(x);";
    for blanks in ["", " ", "\t \r"] {
        let checked = check(&text.replace("\\\n", &format!("\\{blanks}\n")), Language::Cuda, "-");
        let messages: Vec<_> = checked.diagnostics.iter().map(|it| it.message.as_str()).collect();
        assert_eq!(
            (checked.checked, checked.skipped.len(), &messages[..]),
            (1, 0, &["`mov` has no modifier `.u33`"][..])
        );
    }
}

#[test]
fn each_use_of_a_macro_for_the_keyword_is_a_statement() {
    let text = "#define ASM asm volatile\n#define TWICE ASM(\"membar.gl;\")\nASM(\"membar.gl;\"); ASM(\"membar.sys;\"); TWICE; TWICE;";
    let checked = check(text, Language::Cuda, "-");
    assert_eq!((checked.checked, checked.skipped.len()), (3, 0));
}
