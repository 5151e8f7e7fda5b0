//! The state that CUDA keeps for a process, and for each of its threads.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use ptxkit_machine::{Device, Gpu};

use crate::calls::capture::{Capture, CaptureMode};
use crate::calls::context::Context;
use crate::calls::event::Event;
use crate::calls::graph::{Graph, Node};
use crate::calls::graph_exec::Executable;
use crate::calls::launch::Configuration;
use crate::calls::link::Linker;
use crate::calls::module::{Function, LoadedModule};
use crate::calls::pool::Pool;
use crate::calls::registration::Registry;
use crate::calls::stream::Stream;
use crate::error::{Error, Result};
use crate::findings::Files;
use crate::handle::{Handle, Table};
use crate::region::Regions;

pub struct Process {
    pub id: u64,
    pub gpu: Gpu,
    /// All contexts share it.
    pub device: Device,
    pub files: Files,
    pub is_initialized: bool,
    /// Whether it was forked from a process that had initialised CUDA, which leaves it none.
    pub is_forked: bool,
    /// How a kernel failed. Every later call that needs a context fails so too.
    pub fault: Option<Error>,
    /// What kernels have printed, and the program has not yet been given.
    pub printed: Vec<u8>,
    pub strings: HashMap<String, u64>,

    pub registry: Arc<Mutex<Registry>>,
    /// The modules of the registry's fatbins, which are loaded on first use.
    pub registered_modules: HashMap<u64, Result<Handle<LoadedModule>>>,

    pub primary_context: Handle<Context>,
    pub default_pool: Handle<Pool>,
    pub current_pool: Handle<Pool>,
    pub regions: Regions,
    pub contexts: Table<Context>,
    pub modules: Table<LoadedModule>,
    pub functions: Table<Function>,
    pub linkers: Table<Linker>,
    pub streams: Table<Stream>,
    pub events: Table<Event>,
    pub pools: Table<Pool>,
    pub captures: Table<Capture>,
    pub graphs: Table<Graph>,
    pub nodes: Table<Node>,
    pub executables: Table<Executable>,
}

impl Process {
    pub fn new(id: u64, gpu: Gpu, registry: Arc<Mutex<Registry>>, is_forked: bool) -> Self {
        let (mut contexts, mut pools) = (Table::default(), Table::default());
        let default_pool = pools.insert(Pool::default());
        Self {
            id,
            device: Device::new(gpu),
            files: Files::default(),
            gpu,
            is_initialized: false,
            is_forked,
            fault: None,
            printed: Vec::new(),
            strings: HashMap::new(),
            registry,
            registered_modules: HashMap::new(),
            primary_context: contexts.insert(Context::new(0, 0)),
            default_pool,
            current_pool: default_pool,
            regions: Regions::default(),
            contexts,
            modules: Table::default(),
            functions: Table::default(),
            linkers: Table::default(),
            streams: Table::default(),
            events: Table::default(),
            pools,
            captures: Table::default(),
            graphs: Table::default(),
            nodes: Table::default(),
            executables: Table::default(),
        }
    }

    pub fn initialize(&mut self) -> Result {
        Error::NotInitialized.unless(!self.is_forked)?;
        self.is_initialized = true;
        Ok(())
    }
}

#[derive(Default)]
pub struct Thread {
    pub last_error: Option<Error>,
    /// Why `<<<...>>>` launched nothing, until the program asks for the last error.
    pub ignored_launch: Option<String>,
    /// The current one is last.
    pub contexts: Vec<Handle<Context>>,
    pub configurations: Vec<Configuration>,
    /// Its own default stream, once used.
    pub stream: Option<Handle<Stream>>,
    pub capture_mode: CaptureMode,
}
