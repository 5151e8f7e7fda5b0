//! Runs a kernel on the machine.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;

use ptxkit_machine::{Arg, Launch, Monitor};

use crate::call::Call;
use crate::calls::module::Function;
use crate::error::Result;
use crate::handle::Handle;
use crate::region::{Kind, Region};
use crate::remote::Remote;
use crate::session::Session;

/// When a kernel has printed so much, it is passed on without waiting for the host.
const PRINT_BUFFER_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub struct KernelLaunch {
    pub function: Handle<Function>,
    pub launch: Launch,
    /// The bytes of each parameter.
    pub arguments: Vec<Vec<u8>>,
}

struct Watch<'a, 'b> {
    progress: Box<dyn FnMut(u64, u64) + 'a>,
    session: &'a Session<'a>,
    interrupts: u64,
    remote: &'a mut Remote<'b>,
    printed: &'a mut Vec<u8>,
}

impl Monitor for Watch<'_, '_> {
    fn print(&mut self, bytes: &[u8]) {
        self.printed.extend(bytes);
        if self.printed.len() >= PRINT_BUFFER_BYTES && self.remote.print(self.printed).is_ok() {
            self.printed.clear();
        }
    }

    fn progress(&mut self, done: u64, total: u64) -> ControlFlow<()> {
        (self.progress)(done, total);
        let is_interrupted = self.session.interrupts.load(Ordering::Relaxed) != self.interrupts;
        if is_interrupted || self.remote.is_gone() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}

impl Call<'_, '_> {
    /// A kernel that fails does not fail this call but the later ones, as on a GPU.
    pub fn execute(&mut self, job: &KernelLaunch) -> Result {
        self.flush_output()?;
        let mirrors = self.fill_mirrors(&job.arguments)?;

        let (process, observer) = (&mut *self.process, self.session.observer);
        let function = process.functions.get(job.function)?;
        let module = process.modules.get(function.module)?;
        let mut watch = Watch {
            progress: observer.progress(&function.description.name),
            session: self.session,
            interrupts: self.session.interrupts.load(Ordering::Relaxed),
            remote: self.remote,
            printed: &mut process.printed,
        };
        let mut arguments: Vec<_> = job.arguments.iter().map(|bytes| Arg::Bytes(bytes)).collect();
        let launch = observer.configure(job.launch.clone());
        let outcome = process.device.launch(function.kernel, &launch, &mut arguments, &mut watch);
        drop(watch);
        process.files.note(&module.tree, &module.file);
        if let Err(failure) = process.files.pass_on(outcome.map(drop), observer) {
            process.fault = Some((&failure).into());
            observer.failed(&module.file, &module.tree, &failure);
        }

        self.return_mirrors(mirrors)
    }

    /// Copies to the machine what the program holds and the kernel may use.
    fn fill_mirrors(&mut self, arguments: &[Vec<u8>]) -> Result<Vec<(u64, Vec<u8>)>> {
        let words = arguments.iter().flat_map(|bytes| bytes.as_chunks().0);
        let mut mirrors = Vec::new();
        for region in self.process.regions.mirrored() {
            // Most registered memory only serves copies, and can be large.
            if let Kind::Registered { flags, is_mapped: false } = region.kind {
                if !words.clone().any(|&word| region.holds(u64::from_le_bytes(word), 0)) {
                    continue;
                }
                let kind = Kind::Registered { flags, is_mapped: true };
                self.process.regions.insert(Region { kind, ..region });
            }
            let mut bytes = vec![0; region.bytes as usize];
            self.remote.read_bytes(region.start, &mut bytes)?;
            self.process.device.write(region.start, &bytes)?;
            mirrors.push((region.start, bytes));
        }
        Ok(mirrors)
    }

    /// Writes back only what the kernel has changed, as other threads may have changed the rest.
    fn return_mirrors(&mut self, mirrors: Vec<(u64, Vec<u8>)>) -> Result {
        for (start, before) in mirrors {
            let mut after = vec![0; before.len()];
            let outcome = self.process.device.read(start, &mut after);
            self.process.files.pass_on(outcome, self.session.observer)?;
            let mut at = 0;
            while let Some(first) = (at..after.len()).find(|&i| before[i] != after[i]) {
                at = (first..after.len()).find(|&i| before[i] == after[i]).unwrap_or(after.len());
                self.remote.write_bytes(start + first as u64, &after[first..at])?;
            }
            // Another thread's launch must find the bytes written.
            self.remote.read_bytes(start, &mut [0])?;
        }
        Ok(())
    }
}
