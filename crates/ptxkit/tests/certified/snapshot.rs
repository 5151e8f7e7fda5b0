//! One decoded spelling for each form, which shows any spelling that moves to another struct or field.

use std::collections::HashSet;
use std::fmt::Write;

use crate::{Batch, batches, split_case, verdicts};

/// A statement stays in `decoded.txt` for good, whatever the sample holds later.
#[test]
fn each_form_decodes_as_it_did() {
    let mut cases: Vec<_> =
        include_str!("decoded.txt").lines().step_by(2).map(split_case).collect();
    let form_of = |&(platform, statement): &_| {
        Batch::new(platform, &[statement]).valid().next().and_then(|(_, each)| each.form())
    };
    let mut forms: HashSet<_> = cases.iter().filter_map(form_of).collect();
    let mut candidates = Vec::new();
    for verdicts in batches(verdicts().filter(|verdict| verdict.accepted)) {
        for (index, instruction) in Batch::of(&verdicts).valid() {
            candidates.push((
                instruction.form().unwrap(),
                verdicts[index].platform,
                verdicts[index].statement,
            ));
        }
    }
    // The spelling with the most modifiers shows the most fields.
    candidates.sort_by_key(|&(form, _, text)| {
        (form.family().name(), usize::MAX - text.matches('.').count())
    });
    candidates.retain(|&(form, ..)| forms.insert(form));
    cases.extend(candidates.into_iter().map(|(_, platform, statement)| (platform, statement)));

    let mut actual = String::new();
    for (platform @ (version, target), statement) in cases {
        let batch = Batch::new(platform, &[statement]);
        let decoded = batch.valid().next().map(|(_, each)| format!("{:?}", each.decode()));
        let decoded = decoded.as_ref().or(batch.errors[0].as_ref()).unwrap();
        writeln!(actual, "{version} {target} {statement}\n    {decoded}").unwrap();
    }
    snapbox::assert_data_eq!(actual, snapbox::file!["decoded.txt"].raw());
}
