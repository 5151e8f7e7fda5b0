//! Pairs of a version and a target, and which of them lie at the edges of a gate.

use std::fmt;

use crate::spec::model::{Gate, Spec};

/// Most statements are judged on the first of these that takes them, so that batches stay large.
const USUAL_TARGETS: [&str; 4] = ["sm_100a", "sm_90a", "sm_120a", "sm_107a"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Platform<'a> {
    pub version: u16,
    /// An index into the spec's targets.
    index: usize,
    pub target: &'a str,
    pub number: u16,
    /// The number of its family, or 0.
    pub family: u16,
}

impl Platform<'_> {
    pub fn version_text(&self) -> String {
        format!("{}.{}", self.version / 10, self.version % 10)
    }

    fn passes(&self, gate: &Gate) -> bool {
        gate.ways.iter().any(|way| self.version >= way.since && way.targets >> self.index & 1 == 1)
    }
}

impl fmt::Display for Platform<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.version_text(), self.target)
    }
}

/// The gates on one statement, each with whether it is an `until`.
#[derive(Default, Clone)]
pub struct Gates<'a>(pub Vec<(&'a Gate, bool)>);

impl<'a> Gates<'a> {
    pub fn require(&mut self, gates: &'a [Gate]) {
        self.0.extend(gates.iter().map(|gate| (gate, false)));
    }

    fn admit(&self, platform: &Platform) -> bool {
        self.0.iter().all(|&(gate, closes)| platform.passes(gate) != closes)
    }
}

/// For each target, its versions in ascending order.
pub struct Platforms<'a>(Vec<Vec<Platform<'a>>>);

impl<'a> Platforms<'a> {
    pub fn new(spec: &'a Spec) -> Self {
        let rows = spec.targets.iter().enumerate().map(|(index, target)| {
            let versions = spec.versions.iter().filter(|&&version| version >= target.since);
            let family = target.family.map_or(0, |family| family as u16);
            let (target, number) = (target.name.as_str(), target.number);
            versions.map(|&version| Platform { version, index, target, number, family }).collect()
        });
        Platforms(rows.collect())
    }

    fn newest(&self) -> impl DoubleEndedIterator<Item = Platform<'a>> {
        self.0.iter().filter_map(|versions| versions.last().copied())
    }

    /// Where the statement is legal, if anywhere.
    pub fn usual(&self, gates: &Gates) -> Option<Platform<'a>> {
        let named = |name| self.newest().find(|platform| platform.target == name);
        let others = self.newest().rev().chain(self.0.iter().flatten().rev().copied());
        USUAL_TARGETS.into_iter().filter_map(named).chain(others).find(|p| gates.admit(p))
    }

    /// The oldest target that takes the statement, at the oldest version that does.
    pub fn oldest(&self, gates: &Gates) -> Option<Platform<'a>> {
        self.0.iter().flatten().copied().find(|platform| gates.admit(platform))
    }

    /// Half of them have the newest version, since a target's own gate shows best there.
    pub fn random(&self, rng: &mut fastrand::Rng) -> Platform<'a> {
        let versions = &self.0[rng.usize(..self.0.len())];
        versions[if rng.bool() { versions.len() - 1 } else { rng.usize(..versions.len()) }]
    }

    /// Neighbours, by target and by version, of which the gates admit just one.
    pub fn edges(&self, gates: &Gates) -> Vec<Platform<'a>> {
        let mut lines = vec![self.newest().collect::<Vec<_>>()];
        let is_open = |versions: &&Vec<Platform>| versions.iter().any(|p| gates.admit(p));
        for way in gates.0.iter().flat_map(|(gate, _)| &gate.ways) {
            let mut rows = self.0.iter().filter(|row| way.targets >> row[0].index & 1 == 1);
            lines.extend(rows.find(is_open).cloned());
        }
        let pairs = lines.iter().flat_map(|line| line.windows(2));
        pairs
            .filter(|pair| gates.admit(&pair[0]) != gates.admit(&pair[1]))
            .flatten()
            .copied()
            .collect()
    }
}
