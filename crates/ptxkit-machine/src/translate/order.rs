//! Orders basic blocks so that lanes come together again.
//!
//! Of the lanes that have parted, those at the earliest op run first. So a block must come after all
//! that lead to it, apart from back edges, and the exits of a loop after the whole loop.

use ptxkit::analysis::{Cfg, Loops};

/// The blocks that can be reached, from the entry.
pub fn blocks(cfg: &Cfg<'_>, loops: &Loops) -> Vec<usize> {
    #[derive(Clone, Copy)]
    enum Member {
        Block(usize),
        Loop(usize),
    }

    let outside = loops.all().len();
    // A loop stands among the members of its parent where its first block would.
    let mut members = vec![Vec::new(); outside + 1];
    for block in reverse_postorder(cfg) {
        let (mut member, mut owner) = (Member::Block(block), loops.innermost(block));
        loop {
            let siblings = &mut members[owner.unwrap_or(outside)];
            siblings.push(member);
            let Some(new) = owner.filter(|_| siblings.len() == 1) else { break };
            (member, owner) = (Member::Loop(new), loops.all()[new].parent);
        }
    }

    let (mut order, mut pending) = (Vec::new(), vec![Member::Loop(outside)]);
    while let Some(member) = pending.pop() {
        match member {
            Member::Block(block) => order.push(block),
            Member::Loop(index) => pending.extend(members[index].iter().rev()),
        }
    }
    order
}

/// Where there is a choice, it keeps the order of the text.
fn reverse_postorder(cfg: &Cfg<'_>) -> Vec<usize> {
    let successors = |block: usize| cfg.blocks()[block].successors().iter().rev();
    let mut is_seen = vec![false; cfg.blocks().len()];
    is_seen[0] = true;
    let (mut order, mut path) = (Vec::new(), vec![(0, successors(0))]);
    while let Some((block, rest)) = path.last_mut() {
        match rest.find(|&&next| !is_seen[next]) {
            Some(&next) => {
                is_seen[next] = true;
                path.push((next, successors(next)));
            }
            None => {
                order.push(*block);
                path.pop();
            }
        }
    }
    order.reverse();
    order
}
