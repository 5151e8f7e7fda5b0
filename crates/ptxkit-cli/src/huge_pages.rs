//! Asks Linux for huge pages under the heap. Page faults otherwise take two fifths of the time to check
//! a large file. mimalloc gains the same, but adds a fifth to the time for a small one, and needs a C compiler.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// glibc's allocator. A thread that allocates less than [`ADVICE_INTERVAL`] sees no change.
struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

const ADVICE_INTERVAL: usize = 1 << 20;
/// How far the heap is grown, and advised, beyond what is in use. Pages that are not touched cost nothing.
const HEADROOM: usize = 32 << 20;
/// A multiple of the size of a page on any machine.
const PAGE: usize = 64 << 10;

thread_local! {
    static BYTES_SINCE_ADVICE: Cell<usize> = const { Cell::new(0) };
}

/// A huge page fits only if the heap grows in large steps.
pub fn grow_heap_in_large_steps() {
    // SAFETY: these only tune the allocator, and no other thread runs yet.
    unsafe {
        libc::mallopt(libc::M_TOP_PAD, 2 * HEADROOM as i32);
        libc::mallopt(libc::M_MMAP_THRESHOLD, HEADROOM as i32);
    }
}

fn advised(memory: *mut u8, size: usize) -> *mut u8 {
    let total = BYTES_SINCE_ADVICE.get().saturating_add(size);
    let is_due = total >= ADVICE_INTERVAL && !memory.is_null();
    BYTES_SINCE_ADVICE.set(if is_due { 0 } else { total });
    if is_due {
        let start = memory.map_addr(|address| address / PAGE * PAGE);
        // SAFETY: this advice changes the contents of no memory, and passes over what is not mapped.
        unsafe { libc::madvise(start.cast(), size + HEADROOM, libc::MADV_HUGEPAGE) };
    }
    memory
}

// SAFETY: each method passes its arguments to `System`, and returns its result.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        advised(unsafe { System.realloc(memory, layout, size) }, size)
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}
