//! Device memory, and the end of all kinds of memory.

use crate::call::Call;
use crate::dispatch::Calls;
use crate::error::{Error, Result};
use crate::region::{Kind, Region};
use crate::remote::Ptr;

pub const PITCH_ALIGNMENT: u64 = 512;

pub fn add(calls: &mut Calls) {
    calls.add("cudaMalloc cuMemAlloc_v2", allocate);
    calls.add("cudaMallocPitch", |call: &mut Call, out, pitch: Ptr<u64>, width, height| {
        pitch.required()?;
        allocate_rows(call, out, width, height).and_then(|bytes| call.remote.write(pitch, bytes))
    });
    calls.add(
        "cuMemAllocPitch_v2",
        |call: &mut Call, out, pitch: Ptr<u64>, width, height, element: u32| {
            Error::InvalidValue.unless(!pitch.is_null() && matches!(element, 4 | 8 | 16))?;
            allocate_rows(call, out, width, height)
                .and_then(|bytes| call.remote.write(pitch, bytes))
        },
    );
    calls.add(
        "cudaMalloc3D",
        |call: &mut Call, out: Ptr<u64>, [width, height, depth]: [u64; 3]| {
            let pitch = allocate_rows(call, out, width, height.saturating_mul(depth))?;
            call.remote.write(Ptr::new(out.at(1).0), [pitch, width, height])
        },
    );
    calls.add("cudaFree cuMemFree_v2", |call: &mut Call, address: u64| {
        call.forbid_during_capture()?;
        call.flush_output()?;
        call.free(address)
    });
    calls.add("cudaMemGetInfo cuMemGetInfo_v2", |call: &mut Call, free, total| {
        call.remote.offer(free, call.process.device.free_bytes())?;
        call.remote.offer(total, call.process.gpu.memory_bytes())
    });
}

fn allocate(call: &mut Call, out: Ptr<u64>, bytes: u64) -> Result {
    call.allocate_for(out, bytes, |call| call.allocate(bytes, Kind::Device))
}

/// Returns the pitch.
fn allocate_rows(call: &mut Call, out: Ptr<u64>, width: u64, rows: u64) -> Result<u64> {
    let pitch = width.checked_next_multiple_of(PITCH_ALIGNMENT).ok_or(Error::OutOfMemory)?;
    allocate(call, out, pitch.saturating_mul(rows)).map(|()| pitch)
}

impl Call<'_, '_> {
    /// What the calls that allocate at once have in common.
    pub fn allocate_for(
        &mut self,
        out: Ptr<u64>,
        bytes: u64,
        allocate: impl FnOnce(&mut Self) -> Result<u64>,
    ) -> Result {
        out.required()?;
        Error::InvalidValue.unless(bytes > 0 || self.is_runtime())?;
        self.forbid_during_capture()?;
        let address = if bytes == 0 { 0 } else { allocate(self)? };
        self.remote.write(out, address)
    }

    pub fn allocate(&mut self, bytes: u64, kind: Kind) -> Result<u64> {
        let context = self.context()?;
        let start = self.process.device.allocate(bytes)?;
        self.process.regions.insert(Region { start, bytes, kind, context });
        Ok(start)
    }

    pub fn free(&mut self, address: u64) -> Result {
        if address == 0 {
            return Ok(());
        }
        let region = self.process.regions.starting_at(address).ok_or(Error::InvalidValue)?;
        match region.kind {
            Kind::Device | Kind::Pooled(_) | Kind::Managed => self.release(region),
            Kind::Graph { is_allocated: true } => {
                let kind = Kind::Graph { is_allocated: false };
                self.process.regions.insert(Region { kind, ..region });
                Ok(())
            }
            _ => Err(Error::InvalidValue),
        }
    }

    pub fn release(&mut self, Region { start, bytes, kind, .. }: Region) -> Result {
        let process = &mut *self.process;
        process.regions.remove(start);
        if let Kind::Pooled(pool) = kind
            && let Ok(pool) = process.pools.get_mut(pool)
        {
            pool.used -= bytes;
        }
        match kind {
            Kind::Device | Kind::Pooled(_) | Kind::Graph { .. } => {
                process.files.pass_on(process.device.free(start), self.session.observer)?;
            }
            Kind::Pinned { .. } | Kind::Managed | Kind::Registered { .. } => {
                process.device.detach(start)?;
            }
            // They go with their module.
            Kind::Variable | Kind::ManagedVariable => {}
        }
        if matches!(kind, Kind::Pinned { .. } | Kind::Managed | Kind::ManagedVariable) {
            let page = super::host_memory::page_of(start);
            self.remote.unmap(page, start - page + bytes)?;
        }
        Ok(())
    }
}
