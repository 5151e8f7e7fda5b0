//! Which versions and targets a gate lets through.

use crate::table::{Gate, TargetSet};
use crate::{Target, Version};

fn contains(set: TargetSet, target: Target) -> bool {
    set >> target.0 & 1 == 1
}

/// The oldest version from which `gate` holds on `target`; `None` if it never does.
pub fn since(gate: Gate, target: Target) -> Option<Version> {
    gate.iter().filter(|way| contains(way.targets, target)).map(|way| Version(way.since)).min()
}

pub fn holds(gate: Gate, version: Version, target: Target) -> bool {
    since(gate, target).is_some_and(|since| since <= version)
}

/// The oldest version in which `gate` holds on any target.
pub fn oldest(gate: Gate) -> Version {
    gate.iter().map(|way| Version(way.since)).min().unwrap_or(Version::new(1, 0))
}

/// The version to tell users. `ptxas` lets some features of 6.0 pass under 5.1, which no release of CUDA had.
pub fn released(version: Version) -> Version {
    if version == Version::new(5, 1) { Version::new(6, 0) } else { version }
}

/// Names the targets that `takes` selects: "sm_80 or higher", "sm_90a", "sm_100f, sm_103f or sm_110f".
pub fn describe_targets(takes: impl Fn(Target) -> bool) -> String {
    describe(&takes)
}

fn describe(takes: &dyn Fn(Target) -> bool) -> String {
    let all_from = |number: u16| Target::all().filter(|t| t.number() >= number).all(takes);
    let is_plain = |target: &Target| target.as_str().ends_with(|c: char| c.is_ascii_digit());
    let floor = Target::all()
        .filter(|target| is_plain(target) && all_from(target.number()))
        .min_by_key(|target| target.number());
    let mut below: Vec<Target> = Target::all()
        .filter(|&target| takes(target) && floor.is_none_or(|f| target.number() < f.number()))
        .collect();
    below.sort_by_key(|target| target.number());
    let mut names: Vec<String> = below.iter().map(Target::to_string).collect();
    names.extend(floor.map(|floor| format!("{floor} or higher")));
    match names.split_last() {
        None => "no target".to_owned(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} or {last}", rest.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::describe_targets;

    #[test]
    fn a_ladder_is_named_by_its_lowest_step() {
        assert_eq!(describe_targets(|target| target.number() >= 80), "sm_80 or higher");
    }

    #[test]
    fn other_sets_are_listed() {
        let takes = |target: crate::Target| ["sm_90a", "sm_100f"].contains(&target.as_str());
        assert_eq!(describe_targets(takes), "sm_90a or sm_100f");
    }
}
