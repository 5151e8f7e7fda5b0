//! The sample of verdicts that `cargo test` replays without ptxas.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use fastrand::Rng;

use super::{Judged, Verdict};
use crate::files;

const PATH: &str = "crates/ptxkit/tests/certified/verdicts.txt";
/// How many statements are kept for each form, way of making them and verdict.
const PER_GROUP: usize = 2;

pub fn write(root: &Path, judged: &[Judged], release: &str) -> Result<()> {
    let mut groups: BTreeMap<_, Vec<&Judged>> = BTreeMap::new();
    for each in judged.iter().filter(|each| each.agrees()) {
        let case = each.case;
        // Each special register is a group of its own.
        let subject =
            case.form.map_or_else(|| case.statement.rsplit(' ').next(), |f| Some(&f.syntax));
        let line = case.form.map(|form| form.place.line);
        let key = (case.family, line, subject, case.origin, each.ptxas == Verdict::Accepted);
        groups.entry(key).or_default().push(each);
    }
    let mut text = format!(
        "# Verdicts of {release} on statements in module.ptx: + accepted, - refused.\n\
         # Written by `cargo xtask certify --write-sample`. Do not edit.\n"
    );
    for ((_, line, _, _, accepted), mut group) in groups {
        Rng::with_seed(0).shuffle(&mut group);
        // Vectors of a hundred registers would make up most of the file.
        group.sort_by_key(|each| each.case.statement.len() / 200);
        for Judged { case, .. } in group.iter().take(if line.is_some() { PER_GROUP } else { 1 }) {
            let sign = if accepted { '+' } else { '-' };
            text += &format!("{sign} {} {}\n", case.platform, case.statement);
        }
    }
    files::write(&root.join(PATH), &text)
}
