//! What levels and comments leave of the warnings of a run.

use ptxkit::{Code, Diagnostic, Level, Levels};
use ptxkit_driver::input::SourceFiles;
use ptxkit_driver::report::Sources;

#[test]
fn levels_and_both_kinds_of_comment_apply() {
    let folder = tempfile::tempdir().unwrap();
    let source = "a();\nb(); // ptxkit: allow(shared-race)\nc();\n";
    std::fs::write(folder.path().join("k.cu"), source).unwrap();
    let module = ptxkit::parse(
        ".version 8.0 .target sm_80 .file 1 \"k.cu\" .entry k() {
            .loc 1 1 1
            ret; // ptxkit: allow(shared-race)
            .loc 1 2 1
            ret;
            .loc 1 3 1
            ret;
        }",
    )
    .unwrap();
    let warnings = module.instructions().map(|it| Diagnostic::new(Code::SharedRace, it.span(), ""));
    let (warnings, files) = (Vec::from_iter(warnings), SourceFiles::default());
    let input = folder.path().join("k.ptx");
    let found = |level| {
        let mut levels = Levels::default();
        levels.set(Code::SharedRace, level);
        let all = Sources::new(&module, Some(&input), &files).findings(&warnings, &levels);
        Vec::from_iter(
            all.into_iter().map(|it| (it.place.own.unwrap().line, it.diagnostic.is_error())),
        )
    };
    assert_eq!(found(Level::Warn), [(3, false)]);
    assert_eq!(found(Level::Deny), [(3, true)]);
    assert_eq!(found(Level::Allow), []);
}
