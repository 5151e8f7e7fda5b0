//! The findings of the checks of a run.

use crate::folder::Folder;
use crate::{PTX, SOURCE, folder};

const RACY_RUN: &str = "run k.ptx --format concise zeros:s32:64";

#[test]
fn a_race_fails_a_run_unless_something_allows_it() {
    let (status, _, found) = folder(PTX, SOURCE).run(RACY_RUN);
    assert!(status == 1 && found.starts_with("reverse.cu:"), "{found}");
    assert_eq!(found.matches("[shared-race]").count(), 1, "{found}");
    assert!(folder(PTX, SOURCE).run(&format!("{RACY_RUN} --deny bug")).2.contains(": error: "));

    // Without the race, its read of what was not written yet would be told.
    let allowed = "shared-race,uninitialized-memory";
    let commented = format!("{SOURCE}// ptxkit: allow-file({allowed})\n");
    let configured = format!("allow = \"{allowed}\"");
    for (folder, flags) in [
        (folder(PTX, SOURCE), "--no-checks".into()),
        (folder(PTX, SOURCE), format!("--allow {allowed}")),
        (folder(PTX, &commented), String::new()),
        (Folder::with(&[("k.ptx", PTX), ("ptxkit.toml", &configured)]), String::new()),
    ] {
        let (status, _, found) = folder.run(format!("{RACY_RUN} {flags}").trim());
        assert_eq!(status, 0, "{found}");
    }
}

#[test]
fn a_finding_in_a_header_that_was_called_stands_at_the_call() {
    let ptx = r#".version 8.0 .target sm_80 .address_size 64
        .file 1 "reverse.cu"
        .file 2 "/usr/include/cuda/warp.h"
        .func sync() {
            .loc 2 90 1
            bar.warp.sync 1;
        }
        .entry k() .reqntid 2 {
            .loc 1 7 5
            call sync;
        }"#;
    let (_, _, found) = folder(ptx, SOURCE).run("run k.ptx --format concise");
    assert!(found.starts_with("reverse.cu:7:5: warning: in thread (1, 0, 0)"), "{found}");
}

#[test]
fn slow_accesses_of_a_launch_are_told_by_source_line_and_the_worst_first() {
    let ptx = r#".version 8.0 .target sm_80 .address_size 64
        .file 1 "reverse.cu"
        .shared .b32 tile[1024];
        .entry k() .reqntid 32 {
            .reg .b32 %r<4>;
            mov.u32 %r1, %tid.x;
            mov.u32 %r2, tile;
            .loc 1 2 1
            mad.lo.u32 %r3, %r1, 8, %r2;
            st.shared.u32 [%r3], 0;
            st.shared.u32 [%r3+4], 0;
            bar.sync 0;
            .loc 1 7 1
            mad.lo.u32 %r3, %r1, 128, %r2;
            st.shared.u32 [%r3], 0;
            bar.sync 0;
            .loc 1 8 1
            mad.lo.u32 %r3, %r1, 4, %r2;
            st.shared.u32 [%r3], 0;
        }"#;
    let folder = folder(ptx, SOURCE);
    assert_eq!(folder.run("run k.ptx --format concise").0, 0);
    let (_, _, found) = folder.run("run k.ptx --format concise --warn performance");
    let lines = found.lines().filter(|it| it.contains("[bank-conflict]"));
    assert_eq!(
        Vec::from_iter(lines.map(|it| &it[..13])),
        ["reverse.cu:7:", "reverse.cu:2:"],
        "{found}"
    );
}
