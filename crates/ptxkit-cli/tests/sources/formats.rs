//! What each format shows.

use serde_json::{Value, json};
use snapbox::{Assert, Data};

use crate::{FAILING_RUN, PTX, SOURCE, concise, folder};

#[test]
fn every_format_points_at_the_source() {
    let (folder, mut text) = (folder(PTX, SOURCE), String::new());
    for command in ["check k.ptx", &format!("{FAILING_RUN} -o -")] {
        for format in ["text", "concise", "github", "json"] {
            let command = format!("{command} --format {format}");
            text += &format!("$ ptxkit {command}\n{}\n", folder.run(&command).1);
        }
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/sources/formats.txt");
    let expected = Data::read_from(path.as_ref(), None);
    Assert::new().action_env("SNAPSHOTS").normalize_paths(false).eq(text, expected.raw());
}

#[test]
fn sarif_relates_the_other_side_and_the_ptx() {
    let log = folder(PTX, SOURCE).run("check --format sarif k.ptx").1;
    let result = &serde_json::from_str::<Value>(&log).unwrap()["runs"][0]["results"][0];
    let places = ["locations", "relatedLocations"].map(|key| result[key].as_array().unwrap());
    let places = places.into_iter().flatten().map(|it| &it["physicalLocation"]);
    let places = places.map(|it| json!([it["artifactLocation"]["uri"], it["region"]["startLine"]]));
    assert_eq!(
        Value::from_iter(places),
        json!([["reverse.cu", 2], ["reverse.cu", 2], ["reverse.cu", 8], ["k.ptx", 21]])
    );
}

#[test]
fn labels_on_one_instruction_share_its_source_line() {
    use ptxkit_driver::{input::SourceFiles, report::Sources};
    let (folder, module) = (folder(PTX, SOURCE), ptxkit::parse(PTX).unwrap());
    let store = module.instructions().nth(6).unwrap().span();
    let race =
        ptxkit::Diagnostic::new(ptxkit::Code::SharedRace, store, "").label(store, "also here");
    let (input, files) = (folder.0.path().join("k.ptx"), SourceFiles::default());
    let found = Sources::new(&module, Some(&input), &files).findings(&[race], &Default::default());
    let text = found[0].render("k.ptx", module.source(), false);
    for once in ["*to = value", "st.shared", "also here"] {
        assert_eq!(text.matches(once).count(), 1, "{text}");
    }
}

#[test]
fn what_is_mended_in_the_ptx_stays_there() {
    let folder = folder(&PTX.replace("ret;", "bra _Z4awayv;"), SOURCE);
    let text = folder.run("check k.ptx").1;
    assert!(concise(&folder).starts_with("k.ptx:26:"), "{text}");
    assert!(
        text.contains("`_Z4awayv`") && text.contains("compiled from reverse.cu:8:14"),
        "{text}"
    );
}

#[test]
fn code_with_no_line_stays_on_the_ptx() {
    let bare: String = PTX.split_inclusive('\n').filter(|it| !it.contains(".loc")).collect();
    for ptx in [bare, PTX.replace(" 1 2 5", " 1 0 5").replace(" 1 7 5", " 1 0 5")] {
        let found = concise(&folder(&ptx, SOURCE));
        assert!(found.starts_with("k.ptx:") && found.contains("`tile`"), "{found}");
    }
}

#[test]
fn the_outermost_frame_stands_in_if_none_is_the_users() {
    let found = concise(&folder(&PTX.replace("reverse.cu", "lib/site-packages/k.py"), SOURCE));
    assert!(found.replace('\\', "/").contains("(lib/site-packages/k.py:7:5: thread"), "{found}");
}

#[test]
fn a_name_too_long_to_quote_is_still_demangled() {
    let long = format!("200{}I", "n".repeat(200));
    let other = ".shared .b32 _ZZ7reverseILi64EEvPiE5other;\n.shared";
    let ptx = PTX.replacen(".shared", other, 1).replace("7reverseI", &long);
    let found = concise(&folder(&ptx, SOURCE));
    assert!(found.contains("of `tile` ("), "{found}");
}
