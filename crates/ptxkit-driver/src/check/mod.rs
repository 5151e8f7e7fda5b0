//! Runs a check: of one text, and then of the files that it includes.

mod checker;
mod codes;
mod gap;
mod plan;
mod skip;

pub use self::checker::{Checker, Job, Outcome};
pub use self::codes::{codes, explain};
pub use self::gap::{Gap, name_lints};
pub use self::plan::{Plan, Planned};
pub use self::skip::Skip;
