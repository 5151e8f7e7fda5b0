use ptxkit::edit::{EditError, EditErrorKind};

fn with_modifiers(text: &str, changes: &[(&str, Option<&str>)]) -> Result<String, EditError> {
    let module = ptxkit::parse_fragment(text).unwrap();
    let mut edit = module.edit();
    edit.set_modifiers(module.instructions().next().unwrap(), changes);
    Ok(edit.finish()?.source().text().to_owned())
}

#[test]
fn words_are_set_and_removed() {
    let changes = [("scope", None), ("space", Some(".shared::cta")), ("sem", Some("acquire"))];
    let result = with_modifiers("@%p atom.sys.add.u32 %0, [%1], 1;", &changes);
    assert_eq!(result.unwrap(), "@%p atom.acquire.shared::cta.add.u32 %0, [%1], 1;");
}

#[test]
fn a_flag_is_set_with_its_word_or_its_name() {
    for word in ["NaN", "nan"] {
        let result = with_modifiers("min.f32 %0, %1, %2;", &[("nan", Some(word))]);
        assert_eq!(result.unwrap(), "min.NaN.f32 %0, %1, %2;");
    }
}

#[test]
fn a_word_that_the_field_never_has_is_refused() {
    for (name, word, reason) in [
        ("scope", "global", "the `scope` of `Atom` cannot be `global`"),
        ("scope", "gpuu", "did you mean `gpu`?"),
        ("noftz", "false", "the `noftz` of `Atom` cannot be `false`"),
        ("shape", "m8n8", "`Atom` has no modifier called `shape`"),
    ] {
        let error = with_modifiers("atom.add.u32 %0, [%1], 1;", &[(name, Some(word))]).unwrap_err();
        assert_eq!(error.kind(), EditErrorKind::InvalidArgument);
        assert!(error.to_string().contains(reason), "{error}");
    }
}
