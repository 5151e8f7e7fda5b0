//! The roles, effects and operations of every form, in one file that a person can review.

use std::fmt::Write;

use crate::{Batch, split_case};

#[test]
fn each_form_does_what_it_did() {
    let mut actual = String::new();
    for (platform, statement) in include_str!("decoded.txt").lines().step_by(2).map(split_case) {
        for (_, instruction) in Batch::new(platform, &[statement]).valid() {
            let roles =
                instruction.named_operands().map(|it| format!("{}: {:?}", it.name, it.role));
            let effects = instruction.effects().iter().map(ToString::to_string);
            let operation = instruction.operation().map(|operation| format!("does {operation}"));
            let facts: Vec<_> = roles.chain(effects).chain(operation).collect();
            writeln!(actual, "{}\n    {}", instruction.mnemonic(), facts.join(", ")).unwrap();
        }
    }
    snapbox::assert_data_eq!(actual, snapbox::file!["effects.txt"].raw());
}
