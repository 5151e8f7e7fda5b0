//! A GPU's memory and programs, from one launch to the next.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use ptxkit::{Diagnostic, Module};

use crate::grid::History;
use crate::memory::{HostMemory, Memory};
use crate::program::{Description, FunctionId, Loaded, Prepared};
use crate::sanitize::results::{self, Fate};
use crate::{Arg, Failure, FailureKind, Finding, Gpu, Launch, Monitor, Report, grid};

/// A GPU's memory and programs.
///
/// ```
/// use ptxkit_machine::{Device, Gpu, Launch, Stdout};
///
/// let module = ptxkit::parse(
///     ".version 8.0 .target sm_80 .address_size 64
///     .global .u32 total;
///     .entry count() { red.global.add.u32 [total], 1; }",
/// )?;
/// let mut device = Device::new(Gpu::for_module(&module)?);
/// let program = device.load(module.into())?;
/// let kernel = device.kernel(program, "count")?;
/// for _ in 0..2 {
///     device.launch(kernel, &Launch::new(3, 100), &mut [], &mut Stdout)?;
/// }
/// let mut total = [0; 4];
/// device.read(device.variable(program, "total").unwrap().start, &mut total)?;
/// assert_eq!(u32::from_le_bytes(total), 600);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Device {
    gpu: Gpu,
    memory: Memory,
    programs: HashMap<Program, Loaded>,
    kernels: HashMap<Kernel, Prepared>,
    loads: u32,
    history: History,
}

/// A module that is loaded on a [`Device`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Program(u32);

/// A kernel of a [`Program`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Kernel {
    program: Program,
    function: FunctionId,
}

impl Kernel {
    /// The program that it is in.
    pub fn program(self) -> Program {
        self.program
    }
}

impl Device {
    /// A device with nothing on it.
    pub fn new(gpu: Gpu) -> Self {
        Self {
            gpu,
            memory: Memory::new(gpu.memory_bytes()),
            programs: HashMap::default(),
            kernels: HashMap::default(),
            loads: 0,
            history: History::default(),
        }
    }

    /// The GPU that it stands in for.
    pub fn gpu(&self) -> Gpu {
        self.gpu
    }

    /// Allocates global memory, and gives its address. It holds zeros, which the checks take for undefined.
    ///
    /// # Errors
    ///
    /// If the GPU or the host has no room.
    pub fn allocate(&mut self, bytes: u64) -> Result<u64, Failure> {
        self.memory.allocate(bytes)
    }

    /// Frees an allocation. Its address is not given out again for a long time.
    ///
    /// # Errors
    ///
    /// If [`allocate`](Self::allocate) did not give this address, or it is free already. It is freed, but
    /// there are findings, if a kernel computed on undefined values for it and nothing has read it since.
    pub fn free(&mut self, address: u64) -> Result<(), Failure> {
        let findings = self.unread_results(Some(address));
        Failure::with_findings(self.memory.free(address), findings)
    }

    /// Drops the device, and looks at all its memory as [`free`](Self::free) does.
    ///
    /// # Errors
    ///
    /// If there are findings.
    pub fn close(mut self) -> Result<(), Failure> {
        Failure::with_findings(Ok(()), self.unread_results(None))
    }

    /// The findings on the region at an address, or on all.
    fn unread_results(&mut self, address: Option<u64>) -> Vec<Finding> {
        let (History { sources, levels, .. }, regions) = (&self.history, self.memory.regions());
        let chosen = address.map_or(0..regions.len(), |address| {
            regions
                .binary_search_by_key(&address, |it| it.start)
                .map_or(0..0, |index| index..index + 1)
        });
        let unread = regions[chosen].iter().filter(|region| region.shadow.unread_since.is_some());
        unread
            .flat_map(|it| results::check(it, 0..it.len as usize, Fate::Unread, sources, levels))
            .collect()
    }

    /// Lets kernels reach memory that the host keeps, at an address of the caller's choice.
    ///
    /// # Errors
    ///
    /// If something else is at those addresses.
    pub fn attach(&mut self, address: u64, memory: Box<dyn HostMemory>) -> Result<(), Failure> {
        self.memory.attach(address, memory)
    }

    /// Undoes [`attach`](Self::attach), and drops the memory.
    ///
    /// # Errors
    ///
    /// If nothing was attached at this address.
    pub fn detach(&mut self, address: u64) -> Result<(), Failure> {
        self.memory.detach(address)
    }

    /// The allocation, variable or attached memory that an address is in.
    pub fn allocation(&self, address: u64) -> Option<Range<u64>> {
        self.memory.range_around(address)
    }

    /// How much of the GPU's memory is not allocated.
    pub fn free_bytes(&self) -> u64 {
        self.memory.free_bytes()
    }

    /// Sets how much memory kernels can get from `malloc`.
    pub fn set_heap_bytes(&mut self, bytes: u64) {
        self.memory.set_heap_bytes(bytes);
    }

    /// Copies from the device.
    ///
    /// # Errors
    ///
    /// If the bytes are not all in one allocation. They are copied, but there are findings, if a kernel left undefined values in them.
    pub fn read(&mut self, address: u64, into: &mut [u8]) -> Result<(), Failure> {
        if into.is_empty() {
            return Ok(());
        }
        let (region, range) = self.memory.read(address, into.len() as u64)?;
        into.copy_from_slice(&region.bytes()[range.clone()]);
        let History { sources, levels, .. } = &self.history;
        Failure::with_findings(Ok(()), results::check(region, range, Fate::Read, sources, levels))
    }

    /// Copies to the device.
    ///
    /// # Errors
    ///
    /// If the bytes are not all in one allocation.
    pub fn write(&mut self, address: u64, bytes: &[u8]) -> Result<(), Failure> {
        self.memory.write(address, bytes.len() as u64)?.copy_from_slice(bytes);
        Ok(())
    }

    /// Copies within the device. The two ranges may overlap.
    ///
    /// # Errors
    ///
    /// If the bytes are not all in one allocation.
    pub fn copy(&mut self, to: u64, from: u64, bytes: u64) -> Result<(), Failure> {
        self.memory.copy(to, from, bytes)
    }

    /// Repeats a pattern over so many bytes.
    ///
    /// # Errors
    ///
    /// If the bytes are not all in one allocation.
    pub fn fill(&mut self, address: u64, bytes: u64, pattern: &[u8]) -> Result<(), Failure> {
        let memory = self.memory.write(address, bytes)?;
        match pattern {
            [byte] => memory.fill(*byte),
            _ => memory.iter_mut().zip(pattern.iter().cycle()).for_each(|(to, from)| *to = *from),
        }
        Ok(())
    }

    /// Checks a module, and gives its variables memory and their first values.
    ///
    /// # Errors
    ///
    /// If the module has errors, is for another GPU, or its variables find no room.
    pub fn load(&mut self, module: Arc<Module>) -> Result<Program, Failure> {
        let program = Program(self.loads);
        self.loads = self.loads.wrapping_add(1);
        self.programs.insert(program, Loaded::new(module, program.0, self.gpu, &mut self.memory)?);
        Ok(program)
    }

    /// Frees a program's variables. Its kernels can no longer be launched.
    pub fn unload(&mut self, program: Program) {
        if let Some(loaded) = self.programs.remove(&program) {
            loaded.variables.release(&mut self.memory);
            self.kernels.retain(|kernel, _| kernel.program != program);
        }
    }

    /// The addresses of a `.global` or `.const` variable at module scope.
    pub fn variable(&self, program: Program, name: &str) -> Option<Range<u64>> {
        self.programs.get(&program)?.variables.range_of(name)
    }

    /// Finds a kernel, and translates it and what it calls.
    ///
    /// # Errors
    ///
    /// If the program has no kernel of that name.
    pub fn kernel(&mut self, program: Program, name: &str) -> Result<Kernel, Failure> {
        let loaded = self.programs.get(&program).ok_or_else(unloaded)?;
        let kernel = Kernel { program, function: loaded.kernel_named(name)? };
        self.kernels.entry(kernel).or_insert_with(|| Prepared::new(loaded, kernel.function));
        Ok(kernel)
    }

    /// A kernel's parameters and needs.
    ///
    /// # Errors
    ///
    /// If its program was unloaded.
    pub fn describe(&self, kernel: Kernel) -> Result<&Description, Failure> {
        Ok(&self.kernels.get(&kernel).ok_or_else(unloaded)?.description)
    }

    /// The instructions of a kernel, and of what it calls, that would end a launch if a thread
    /// reached them, because the machine cannot run them.
    ///
    /// # Errors
    ///
    /// If its program was unloaded.
    pub fn unsupported(&self, kernel: Kernel) -> Result<Vec<Diagnostic>, Failure> {
        let prepared = self.kernels.get(&kernel).ok_or_else(unloaded)?;
        Ok(prepared.unsupported(&self.programs[&kernel.program]))
    }

    /// Tells whether a launch could start, and runs nothing.
    ///
    /// # Errors
    ///
    /// If it does not fit the kernel or the GPU.
    pub fn check_launch(&self, kernel: Kernel, launch: &Launch) -> Result<(), Failure> {
        let prepared = self.kernels.get(&kernel).ok_or_else(unloaded)?;
        grid::check::fit(&self.programs[&kernel.program], prepared, launch).map(drop)
    }

    /// Runs a kernel to its end.
    ///
    /// # Errors
    ///
    /// If the launch or the arguments do not fit the kernel, the launch could not be completed, or its checks have findings.
    pub fn launch(
        &mut self,
        kernel: Kernel,
        launch: &Launch,
        args: &mut [Arg<'_>],
        monitor: &mut dyn Monitor,
    ) -> Result<Report, Failure> {
        let prepared = self.kernels.get(&kernel).ok_or_else(unloaded)?;
        let loaded = &self.programs[&kernel.program];
        grid::launch(loaded, prepared, launch, args, &mut self.memory, &mut self.history, monitor)
    }
}

fn unloaded() -> Failure {
    Failure::new(FailureKind::NotFound, "the program is not loaded on this device")
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Device").field("gpu", &self.gpu).finish_non_exhaustive()
    }
}
