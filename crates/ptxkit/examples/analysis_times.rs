//! Times parsing and each analysis over the `.ptx` files of a folder, on one thread.
//!
//! `cargo run --release --example analysis_times -- FOLDER`

use std::hint::black_box;
use std::time::{Duration, Instant};

use ptxkit::Module;
use ptxkit::analysis::{
    CallGraph, Cfg, Dominators, Liveness, Loops, ParamLayout, SourceMap, StaticMemory,
};

#[derive(Default)]
struct Times(Vec<(&'static str, Duration)>);

impl Times {
    fn measure<T>(&mut self, name: &'static str, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = black_box(work());
        let elapsed = start.elapsed();
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some((_, total)) => *total += elapsed,
            None => self.0.push((name, elapsed)),
        }
        result
    }
}

fn analyse(module: &Module, times: &mut Times) {
    times.measure("defs and uses", || {
        module
            .instructions()
            .map(|it| it.defs().map(black_box).count() + it.uses().map(black_box).count())
            .sum::<usize>()
    });
    for function in module.definitions() {
        let cfg = times.measure("control-flow graph", || Cfg::new(function));
        times.measure("dominators", || Dominators::new(&cfg));
        times.measure("post-dominators", || Dominators::post(&cfg));
        times.measure("loops", || Loops::new(&cfg));
        times.measure("liveness and peak", || Liveness::new(&cfg));
    }
    let calls = times.measure("call graph", || CallGraph::new(module));
    times.measure("static memory", || {
        let memory = StaticMemory::new(&calls);
        module.kernels().map(|kernel| memory.of(kernel)).collect::<Vec<_>>()
    });
    times.measure("parameter layout", || {
        let target = ParamLayout::default_target(module).expect("a known target");
        module.kernels().map(|kernel| ParamLayout::new(kernel, target)).collect::<Vec<_>>()
    });
    times.measure("source positions", || {
        let map = SourceMap::new(module);
        module.instructions().filter_map(|instruction| map.position(instruction)).count()
    });
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::args_os().nth(1).ok_or("usage: analysis_times FOLDER")?;
    let (mut times, mut files, mut bytes, mut instructions) = (Times::default(), 0, 0, 0);
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ptx") {
            let text = std::fs::read(path)?;
            (files, bytes) = (files + 1, bytes + text.len());
            let module = times.measure("parsing", || ptxkit::Parser::new().jobs(1).parse(text));
            instructions += module.instructions().count();
            analyse(&module, &mut times);
        }
    }
    println!("{files} files, {bytes} bytes, {instructions} instructions");
    for (name, time) in times.0 {
        println!("{name:20} {:8.1} ms", time.as_secs_f64() * 1e3);
    }
    Ok(())
}
