//! The sizes and counts that `info` and `diff` give for a function.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ptxkit::analysis::{
    CallGraph, Cfg, Liveness, MemorySizes, ParamLayout, RegisterCount, StaticMemory,
};
use ptxkit::syntax::Function;
use ptxkit::{Module, Target};

/// The analyses of a whole module.
pub struct Analyses<'a> {
    pub module: &'a Module,
    /// `None` if ptxkit does not know the module's target.
    pub target: Option<Target>,
    pub calls: CallGraph<'a>,
    memory: StaticMemory<'a>,
}

pub struct Facts<'m, 'a> {
    pub analyses: &'m Analyses<'a>,
    pub function: Function<'a>,
    /// Only a kernel has one, and only on a known target.
    pub layout: Option<ParamLayout<'a>>,
    pub memory: MemorySizes,
    pub declared: RegisterCount,
    pub peak: RegisterCount,
    pub instructions: usize,
}

impl<'a> Analyses<'a> {
    pub fn new(module: &'a Module, target: Option<Target>) -> Self {
        let target = target.or_else(|| ParamLayout::default_target(module).ok());
        let calls = CallGraph::new(module);
        Self { module, target, memory: StaticMemory::new(&calls), calls }
    }

    pub fn facts(&self, function: Function<'a>) -> Facts<'_, 'a> {
        Facts {
            analyses: self,
            function,
            layout: self
                .target
                .filter(|_| function.is_kernel())
                .map(|it| ParamLayout::new(function, it)),
            memory: self.memory.of(function),
            declared: RegisterCount::declared(function),
            peak: Liveness::new(&Cfg::new(function)).peak(),
            instructions: function.instructions().count(),
        }
    }
}

impl Facts<'_, '_> {
    /// How many instructions there are of each class, the commonest first.
    pub fn mix(&self) -> Vec<(&'static str, usize)> {
        let mut counts = BTreeMap::new();
        for instruction in self.function.instructions() {
            *counts.entry(instruction.form().map(|form| form.family().class())).or_default() += 1;
        }
        let named = counts
            .into_iter()
            .map(|(class, count)| (class.map_or("unknown", |class| class.as_str()), count));
        let mut mix: Vec<_> = named.collect();
        mix.sort_by_key(|&(_, count)| Reverse(count));
        mix
    }
}
