//! The many spellings of a launch.

use bytemuck::{Pod, Zeroable};
use ptxkit_machine::{Failure, FailureKind, Launch, Param};

use super::event::Event;
use super::function::resident_blocks;
use super::module::Function;
use super::stream::Stream;
use crate::call::Call;
use crate::dispatch::{Calls, Dim3, Needs};
use crate::error::{Error, Result};
use crate::execution::KernelLaunch;
use crate::handle::Handle;
use crate::remote::Ptr;
use crate::work::Work;

pub struct Configuration {
    grid: [u32; 3],
    block: [u32; 3],
    shared_bytes: u64,
    stream: Handle<Stream>,
    is_cooperative: bool,
    cluster: Option<[u32; 3]>,
}

impl Configuration {
    pub fn new(grid: [u32; 3], block: [u32; 3], shared_bytes: u64, stream: Handle<Stream>) -> Self {
        Self { grid, block, shared_bytes, stream, is_cooperative: false, cluster: None }
    }
}

/// The two ways to pass arguments, of which one is null.
pub struct Arguments {
    /// An array with the address of each.
    pub pointers: u64,
    /// A list of keys and values that names one buffer with them all.
    pub extra: u64,
}

pub fn add(calls: &mut Calls) {
    for (runtime, driver, is_cooperative) in [
        ("cudaLaunchKernel __cudaLaunchKernel", "cuLaunchKernel", false),
        ("cudaLaunchCooperativeKernel", "cuLaunchCooperativeKernel", true),
    ] {
        calls.add(
            runtime,
            move |call: &mut Call,
                  function,
                  Dim3(grid),
                  Dim3(block),
                  pointers,
                  shared_bytes,
                  stream| {
                let shape = Configuration {
                    is_cooperative,
                    ..Configuration::new(grid, block, shared_bytes, stream)
                };
                launch(call, function, &shape, Arguments { pointers, extra: 0 })
            },
        );
        calls.add(
            driver,
            move |call: &mut Call, function, grid, block, shared: u32, stream, pointers, extra| {
                let shape = Configuration {
                    is_cooperative,
                    ..Configuration::new(grid, block, shared.into(), stream)
                };
                launch(
                    call,
                    function,
                    &shape,
                    Arguments { pointers, extra: if is_cooperative { 0 } else { extra } },
                )
            },
        );
    }
    calls.add("cudaLaunchKernelExC", |call: &mut Call, configuration, function, pointers| {
        launch_extended(call, configuration, function, Arguments { pointers, extra: 0 })
    });
    calls.add("cuLaunchKernelEx", |call: &mut Call, configuration, function, pointers, extra| {
        launch_extended(call, configuration, function, Arguments { pointers, extra })
    });

    calls.add(
        "cudaOccupancyMaxPotentialClusterSize cuOccupancyMaxPotentialClusterSize",
        |call: &mut Call, out: Ptr<u32>, function, configuration| {
            let (_, resident, most) = room(call, function, configuration)?;
            call.remote.write(out, most.min(resident))
        },
    );
    calls.add(
        "cudaOccupancyMaxActiveClusters cuOccupancyMaxActiveClusters",
        |call: &mut Call, out: Ptr<u32>, function, configuration| {
            let (shape, resident, most) = room(call, function, configuration)?;
            let size = shape.cluster.map(volume).filter(|size| (1..=most).contains(size));
            call.remote.write(out, resident / size.ok_or(Error::InvalidClusterSize)?)
        },
    );

    // `<<<...>>>` pushes, and the kernel's host function pops.
    calls.add_with(
        Needs::Nothing,
        "__cudaPushCallConfiguration",
        |call: &mut Call, Dim3(grid), Dim3(block), shared_bytes, stream| {
            call.thread.configurations.push(Configuration::new(grid, block, shared_bytes, stream));
            Ok(())
        },
    );
    calls.add_with(
        Needs::Nothing,
        "__cudaPopCallConfiguration",
        |call: &mut Call, grid, block, shared_bytes, stream| {
            let shape = call.thread.configurations.pop().ok_or(Error::MissingConfiguration)?;
            call.remote.write(grid, shape.grid)?;
            call.remote.write(block, shape.block)?;
            call.remote.write(shared_bytes, shape.shared_bytes)?;
            call.remote.write(stream, shape.stream.0)
        },
    );
}

fn launch(call: &mut Call, function: u64, shape: &Configuration, arguments: Arguments) -> Result {
    let work = call.new_launch(function, shape, arguments)?;
    call.submit(shape.stream, work)
}

/// `cudaLaunchConfig_t`, and `CUlaunchConfig`, in which the shared memory has 32 bits and padding.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Extended {
    grid: [u32; 3],
    block: [u32; 3],
    shared_bytes: u64,
    stream: u64,
    attributes: u64,
    attribute_count: u32,
    padding: u32,
}

fn launch_extended(
    call: &mut Call,
    at: Ptr<Extended>,
    function: u64,
    arguments: Arguments,
) -> Result {
    let (shape, events) = read_extended(call, at)?;
    launch(call, function, &shape, arguments)?;
    events.into_iter().try_for_each(|event| super::event::record(call, event, shape.stream, 0))
}

/// With the events that the launch is to record.
fn read_extended(
    call: &mut Call,
    at: Ptr<Extended>,
) -> Result<(Configuration, Vec<Handle<Event>>)> {
    let given = call.remote.read(at)?;
    let shared_bytes =
        if call.is_runtime() { given.shared_bytes } else { given.shared_bytes & 0xffff_ffff };
    let mut shape =
        Configuration::new(given.grid, given.block, shared_bytes, Handle::from_word(given.stream));
    let mut events = Vec::new();
    // An attribute is its id, padding, and a value of 64 bytes.
    let attributes = Ptr::<[u32; 18]>::new(given.attributes);
    for [id, _, x, y, z, ..] in call.remote.read_many(attributes, given.attribute_count.into())? {
        match id {
            2 => shape.is_cooperative = x != 0,
            4 => shape.cluster = Some([x, y, z]).filter(|it| *it != [0; 3]),
            7 | 12 => events.push(Handle::from_word(u64::from(x) | u64::from(y) << 32)),
            13 if x != 0 => return call.unsupported("a node that kernels update"),
            // Hints, and leave to start early.
            0..=14 | 16..=18 => {}
            _ => return Err(Error::InvalidValue),
        }
    }
    Ok((shape, events))
}

/// How many blocks of a launch the GPU holds at once, and the most that a cluster may have.
fn room(call: &mut Call, function: u64, at: Ptr<Extended>) -> Result<(Configuration, u32, u32)> {
    let (function, (mut shape, _)) = (call.function(function)?, read_extended(call, at)?);
    let threads = volume(shape.block);
    let each = resident_blocks(call, function, threads, shape.shared_bytes)?;
    let found = call.process.functions.get(function)?;
    shape.cluster = shape.cluster.or(found.cluster());
    let most = found.settings.max_cluster_blocks(call.process.gpu);
    Ok((shape, each * call.process.gpu.multiprocessors(), most))
}

fn volume(shape: [u32; 3]) -> u32 {
    shape.into_iter().fold(1, u32::saturating_mul)
}

impl Call<'_, '_> {
    /// Checks a launch, and takes a copy of its arguments.
    pub fn new_launch(
        &mut self,
        function: u64,
        shape: &Configuration,
        arguments: Arguments,
    ) -> Result<Work> {
        let function = self.function(function)?;
        let launch = Launch::new(shape.grid, shape.block).shared_bytes(shape.shared_bytes);
        let found = self.process.functions.get(function)?;
        let (kernel, params) = (found.kernel, found.description.params.clone());
        let allowed = found.settings.dynamic_shared_bytes;
        let (cluster, most) = (
            shape.cluster.or(found.cluster()),
            found.settings.max_cluster_blocks(self.process.gpu),
        );
        if shape.shared_bytes > allowed {
            let asked = shape.shared_bytes;
            self.note_refusal(|| {
                format!(
                    "it asks for {asked} bytes of dynamic shared memory, and its \
                 cudaFuncAttributeMaxDynamicSharedMemorySize is {allowed}"
                )
            });
            return Err(Error::InvalidValue);
        }
        let divides = |cluster: [u32; 3]| {
            let mut axes = shape.grid.iter().zip(cluster);
            found.description.are_blocks_clusters
                || axes.all(|(grid, size)| grid.is_multiple_of(size))
        };
        if let Some([x, y, z]) = cluster.filter(|&it| volume(it) > most || !divides(it)) {
            self.note_refusal(|| format!("its cluster is ({x}, {y}, {z}), which must divide the grid and have at most {most} blocks"));
            return Err(Error::InvalidClusterSize);
        }
        let launch = cluster.into_iter().fold(launch, Launch::cluster);
        if let Err(failure) = self.process.device.check_launch(kernel, &launch) {
            return Err(self.refuse(function, &failure));
        }
        let launch = launch.cooperative(shape.is_cooperative);
        if shape.is_cooperative && self.process.device.check_launch(kernel, &launch).is_err() {
            return Err(Error::CooperativeLaunchTooLarge);
        }
        let arguments = self.read_arguments(&params, arguments)?;
        Ok(Work::Launch(KernelLaunch { function, launch, arguments }))
    }

    fn refuse(&mut self, function: Handle<Function>, failure: &Failure) -> Error {
        if failure.kind() == FailureKind::InvalidLaunch {
            self.note_refusal(|| {
                failure
                    .diagnostics()
                    .first()
                    .map_or_else(|| failure.to_string(), |it| it.message.clone())
            });
            return if self.is_runtime() {
                Error::InvalidConfiguration
            } else {
                Error::InvalidValue
            };
        }
        let process = &self.process;
        if let Ok(module) =
            process.functions.get(function).and_then(|it| process.modules.get(it.module))
        {
            self.session.observer.failed(&module.file, &module.tree, failure);
        }
        failure.into()
    }

    /// `<<<...>>>` has no result, so the program may never learn that nothing ran.
    pub fn note_refusal(&mut self, reason: impl FnOnce() -> String) {
        if self.name.name == "__cudaLaunchKernel" {
            self.thread.ignored_launch.get_or_insert_with(reason);
        }
    }

    fn read_arguments(&mut self, params: &[Param], arguments: Arguments) -> Result<Vec<Vec<u8>>> {
        let addresses = match arguments {
            _ if params.is_empty() => Vec::new(),
            Arguments { pointers, extra: 0 } => {
                self.remote.read_many(Ptr::new(pointers), params.len() as u64)?
            }
            Arguments { pointers: 0, extra } => {
                let (buffer, bytes) = self.read_extra(Ptr::new(extra))?;
                let needed = params.last().map_or(0, |last| last.offset + last.size);
                Error::LaunchOutOfResources.unless(bytes >= needed)?;
                params.iter().map(|param| buffer.saturating_add(param.offset)).collect()
            }
            _ => return Err(Error::InvalidValue),
        };
        let sizes = params.iter().map(|param| param.size as usize);
        let mut bytes = vec![0; sizes.clone().sum()];
        self.remote.gather(addresses.into_iter().zip(sizes.clone()), &mut bytes)?;
        let mut bytes = bytes.into_iter();
        Ok(sizes.map(|size| bytes.by_ref().take(size).collect()).collect())
    }

    /// The address and the size of the buffer.
    fn read_extra(&mut self, mut at: Ptr<u64>) -> Result<(u64, u64)> {
        let (mut buffer, mut size) = (0, 0);
        loop {
            match self.remote.read(at)? {
                0 if buffer != 0 => return Ok((buffer, self.remote.read(Ptr::new(size))?)),
                1 => buffer = self.remote.read(at.at(1))?,
                2 => size = self.remote.read(at.at(1))?,
                _ => return Err(Error::InvalidValue),
            }
            at = at.at(2);
        }
    }
}
