//! The attributes of kernels, and how many of their blocks are resident.

use bytemuck::{Pod, Zeroable};
use ptxkit::analysis::WARP_SIZE;
use ptxkit::modifier::Space;
use ptxkit_machine::limits::MAX_CLUSTER_BLOCKS;
use ptxkit_machine::{Description, Gpu};

use super::module::Function;
use crate::call::{Call, check_device};
use crate::dispatch::{Calls, Needs};
use crate::error::{Error, Result};
use crate::handle::Handle;
use crate::remote::Ptr;

/// The shared memory that a block can have without asking for more.
pub const DEFAULT_SHARED_BYTES: u64 = 48 << 10;

/// PTX has no fixed number. So many never limit how many blocks are resident.
const REGISTERS: u64 = 32;

/// The blocks that a cluster can have without asking for more.
const PORTABLE_CLUSTER_BLOCKS: u32 = 8;

/// The attributes that a program can set.
pub struct Settings {
    pub dynamic_shared_bytes: u64,
    carveout: i32,
    /// Zeros unless they are set.
    cluster: [u32; 3],
    allows_large_clusters: bool,
}

impl Settings {
    pub fn new(kernel: &Description) -> Self {
        let dynamic_shared_bytes = DEFAULT_SHARED_BYTES.saturating_sub(kernel.static_shared_bytes);
        Self { dynamic_shared_bytes, carveout: -1, cluster: [0; 3], allows_large_clusters: false }
    }

    pub fn max_cluster_blocks(&self, gpu: Gpu) -> u32 {
        match gpu.target().number() {
            ..90 => 1,
            _ if self.allows_large_clusters => MAX_CLUSTER_BLOCKS as u32,
            _ => PORTABLE_CLUSTER_BLOCKS,
        }
    }
}

impl Function {
    /// The cluster that its code or its attributes ask for.
    pub fn cluster(&self) -> Option<[u32; 3]> {
        let set = Some(self.settings.cluster).filter(|it| *it != [0; 3]);
        self.description.cluster.map(|it| it.0).or(set)
    }
}

pub fn add(calls: &mut Calls) {
    calls.add("cudaFuncGetAttributes", get_all);
    calls.add("cuFuncGetAttribute", get);
    calls.add_with(
        Needs::Driver,
        "cuKernelGetAttribute",
        |call: &mut Call, out, number, kernel, device| {
            check_device(device).and_then(|()| get(call, out, number, kernel))
        },
    );
    calls.add("cudaFuncSetAttribute cuFuncSetAttribute cudaKernelSetAttributeForDevice", set);
    calls.add_with(
        Needs::Driver,
        "cuKernelSetAttribute",
        |call: &mut Call, number, value, kernel, device| {
            check_device(device).and_then(|()| set(call, kernel, number, value))
        },
    );
    // These are hints.
    calls.add_with(
        Needs::Driver,
        "cudaFuncSetCacheConfig cuFuncSetCacheConfig cuKernelSetCacheConfig \
         cudaFuncSetSharedMemConfig cuFuncSetSharedMemConfig cuFuncLoad",
        |call: &mut Call, function| call.function(function).map(drop),
    );
    calls.add("cuFuncIsLoaded", |call: &mut Call, out, function| {
        call.function(function).and_then(|_| call.remote.write(out, 1))
    });
    calls.add_with(
        Needs::Driver,
        "cudaFuncGetName cuFuncGetName cuKernelGetName",
        |call: &mut Call, out, function| {
            let name = look_up(call, function)?.description.name.clone();
            call.constant(&name).and_then(|address| call.remote.write(out, address))
        },
    );
    calls.add_with(
        Needs::Driver,
        "cudaFuncGetParamCount cuFuncGetParamCount cuKernelGetParamCount",
        |call: &mut Call, function, out| {
            let count = look_up(call, function)?.description.params.len();
            call.remote.write(out, count as u64)
        },
    );
    calls.add_with(
        Needs::Driver,
        "cudaFuncGetParamInfo cuFuncGetParamInfo cuKernelGetParamInfo",
        |call: &mut Call, function, index: u64, offset, size| {
            let params = &look_up(call, function)?.description.params;
            let param = params.get(index as usize).cloned().ok_or(Error::InvalidValue)?;
            call.remote.write(offset, param.offset)?;
            call.remote.offer(size, param.size)
        },
    );
    add_occupancy(calls);
}

fn add_occupancy(calls: &mut Calls) {
    calls.add(
        "cudaOccupancyMaxActiveBlocksPerMultiprocessor cuOccupancyMaxActiveBlocksPerMultiprocessor \
         cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags \
         cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags",
        |call: &mut Call, out, function, threads: i32, shared_bytes| {
            let function = call.function(function)?;
            Error::InvalidValue.unless(threads > 0)?;
            call.remote.write(out, resident_blocks(call, function, threads as u32, shared_bytes)?)
        },
    );
    calls.add(
        "cuOccupancyMaxPotentialBlockSize cuOccupancyMaxPotentialBlockSizeWithFlags",
        best_block,
    );
    calls.add(
        "cudaOccupancyAvailableDynamicSMemPerBlock cuOccupancyAvailableDynamicSMemPerBlock",
        |call: &mut Call, out: Ptr<u64>, function, blocks: i32, threads: i32| {
            let (handle, gpu) = (call.function(function)?, call.process.gpu);
            let fit = resident_blocks(call, handle, threads as u32, 0)?;
            Error::InvalidValue.unless((1..=fit).contains(&(blocks as u32)))?;
            let function = call.process.functions.get(handle)?;
            let share = gpu.shared_bytes_per_multiprocessor() / blocks as u64;
            let left =
                share - gpu.reserved_shared_bytes() - function.description.static_shared_bytes;
            call.remote.write(out, left.min(function.settings.dynamic_shared_bytes))
        },
    );
}

fn look_up<'a>(call: &'a mut Call, function: u64) -> Result<&'a mut Function> {
    let handle = call.function(function)?;
    call.process.functions.get_mut(handle)
}

/// `number` is a `CUfunction_attribute`.
fn attribute(call: &Call, function: Handle<Function>, number: u32) -> Result<i32> {
    let found @ Function { module, description, settings, .. } =
        call.process.functions.get(function)?;
    let (tree, gpu) = (&call.process.modules.get(*module)?.tree, call.process.gpu.target());
    let value = match number {
        0 => {
            let most = u64::from(gpu.limits().threads_per_cta);
            description.bounds.max_threads.map_or(most, |bound| bound.min(most))
        }
        1 => description.static_shared_bytes,
        2 => tree.variables().filter(|it| it.space == Space::Const).map(|it| it.size()).sum(),
        3 => description.local_bytes,
        4 => REGISTERS,
        5 => tree.target().unwrap_or(gpu).number().into(),
        6 => gpu.number().into(),
        8 => settings.dynamic_shared_bytes,
        9 => return Ok(settings.carveout),
        10 => description.needs_cluster.into(),
        11..=13 => found.cluster().map_or(0, |it| it[number as usize - 11].into()),
        14 => settings.allows_large_clusters.into(),
        7 | 15..=17 => 0, // caching, and scheduling
        _ => return Err(Error::InvalidValue),
    };
    Ok(value as i32)
}

fn get(call: &mut Call, out: Ptr<i32>, number: u32, function: u64) -> Result {
    let function = call.function(function)?;
    call.remote.write(out, attribute(call, function, number)?)
}

/// `cudaFuncAttributes`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Attributes {
    sizes: [u64; 3],
    numbers: [i32; 30],
}

fn get_all(call: &mut Call, out: Ptr<Attributes>, function: u64) -> Result {
    let function = call.function(function)?;
    let mut all = Attributes::zeroed();
    for (size, number) in all.sizes.iter_mut().zip(1..) {
        *size = attribute(call, function, number)? as u64;
    }
    for (field, number) in all.numbers.iter_mut().zip([0].into_iter().chain(4..=13).chain([15, 14]))
    {
        *field = attribute(call, function, number)?;
    }
    call.remote.write(out, all)
}

fn set(call: &mut Call, function: u64, number: u32, value: i32) -> Result {
    let most_shared = call.process.gpu.shared_bytes_per_block();
    let Function { description, settings, .. } = look_up(call, function)?;
    match (number, value) {
        (8, 0..) if value as u64 + description.static_shared_bytes <= most_shared => {
            settings.dynamic_shared_bytes = value as u64;
        }
        (9, -1..=100) => settings.carveout = value,
        (11..=13, _) if description.cluster.is_some() => return Err(Error::NotPermitted),
        (11..=13, 0..) => settings.cluster[number as usize - 11] = value as u32,
        (14, 0 | 1) => settings.allows_large_clusters = value == 1,
        (15, 0..=2) => {}
        _ => return Err(Error::InvalidValue),
    }
    Ok(())
}

pub fn resident_blocks(
    call: &Call,
    function: Handle<Function>,
    threads: u32,
    shared_bytes: u64,
) -> Result<u32> {
    let Function { description, settings, .. } = call.process.functions.get(function)?;
    if shared_bytes > settings.dynamic_shared_bytes {
        return Ok(0);
    }
    Ok(call.process.gpu.resident_blocks(threads, description.static_shared_bytes + shared_bytes))
}

/// The largest block of those that keep the most threads resident.
fn best_block(
    call: &mut Call,
    [grid, block]: [Ptr<u32>; 2],
    function: u64,
    shared_bytes_of: u64,
    shared_bytes: u64,
    limit: i32,
) -> Result {
    let function = call.function(function)?;
    let most = attribute(call, function, 0)?;
    Error::InvalidValue.unless(limit >= 0)?;
    let most = if limit == 0 { most } else { most.min(limit) } as u32;
    let mut best = (0, 0);
    for threads in (1..=most.div_ceil(WARP_SIZE)).rev().map(|warps| most.min(warps * WARP_SIZE)) {
        let shared_bytes = match shared_bytes_of {
            0 => shared_bytes,
            callback => {
                call.remote.start_callback(callback, [threads.into(), 0, 0])?;
                call.remote.callback_result()?
            }
        };
        let blocks = resident_blocks(call, function, threads, shared_bytes)?;
        if blocks * threads > best.0 * best.1 {
            best = (blocks, threads);
        }
    }
    call.remote.write(grid, best.0 * call.process.gpu.multiprocessors())?;
    call.remote.write(block, best.1)
}
