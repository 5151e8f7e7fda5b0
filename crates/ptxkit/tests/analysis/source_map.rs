use ptxkit::analysis::SourceMap;

use crate::{joined, module};

#[test]
fn a_position_has_the_chain_of_the_latest_call() {
    let module = module(
        r#".file 1 "main.cu"
           .entry k() {
               trap;
               .loc 1 10 1
               .loc 2 5 2, function_name outer, inlined_at 1 10 1
               .loc 2 1 3, function_name .debug_str+2, inlined_at 2 5 2
               trap;
               .loc 1 20 1
               .loc 2 5 2, function_name outer, inlined_at 1 20 1
               .loc 2 1 3, function_name outer+2, inlined_at 2 5 2
               trap;
               .loc 9 1 1, function_name outer+99, inlined_at 9 1 1
               trap;
           }
           .entry without_lines() { trap; }
           .file 2 "lib.h"
           .section .debug_str { outer: .b8 102, 0 .b16 103 }"#,
    );
    let map = SourceMap::new(&module);
    let chains = module.instructions().map(|instruction| {
        let chain = std::iter::successors(map.position(instruction), |at| at.inlined_at());
        joined(chain.map(|at| format!("{}@{at}", at.function_name().unwrap_or(""))))
    });
    assert_eq!(
        chains.collect::<Vec<_>>(),
        [
            "",
            "g@lib.h:1:3 f@lib.h:5:2 @main.cu:10:1",
            "g@lib.h:1:3 f@lib.h:5:2 @main.cu:20:1",
            "@?:1:1 @?:1:1",
            ""
        ]
    );
}
