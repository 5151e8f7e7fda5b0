//! The calls, by subject. Where the runtime and the driver have a call of the same shape, one
//! function serves both.

use crate::dispatch::Calls;

mod attributes;
pub mod capture;
pub mod context;
mod copy;
mod device;
mod entry_point;
pub mod event;
mod function;
pub mod graph;
pub mod graph_exec;
mod graph_node;
mod host_memory;
mod jit_log;
pub mod launch;
pub mod link;
mod memory;
mod memset;
pub mod module;
mod pointer;
pub mod pool;
pub mod registration;
mod status;
pub mod stream;
mod tensor_map;

pub fn all() -> Calls {
    let mut calls = Calls::default();
    for add in [
        capture::add,
        context::add,
        copy::add,
        device::add,
        entry_point::add,
        event::add,
        function::add,
        graph::add,
        graph_exec::add,
        graph_node::add,
        host_memory::add,
        launch::add,
        link::add,
        memory::add,
        memset::add,
        module::add,
        pointer::add,
        pool::add,
        registration::add,
        status::add,
        stream::add,
        tensor_map::add,
    ] {
        add(&mut calls);
    }
    calls
}
