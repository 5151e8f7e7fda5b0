//! Numbers that wait to be visited, each at most once at a time.

use std::collections::BinaryHeap;

pub(in crate::analysis) struct Worklist {
    waiting: BinaryHeap<usize>,
    is_waiting: Vec<bool>,
}

impl Worklist {
    /// For numbers below `count`.
    pub fn new(count: usize) -> Self {
        Self { waiting: BinaryHeap::new(), is_waiting: vec![false; count] }
    }

    pub fn insert(&mut self, number: usize) {
        if !std::mem::replace(&mut self.is_waiting[number], true) {
            self.waiting.push(number);
        }
    }

    pub fn pop_highest(&mut self) -> Option<usize> {
        self.waiting.pop().inspect(|&number| self.is_waiting[number] = false)
    }
}
