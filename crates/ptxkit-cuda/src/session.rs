//! Serves the connections of one run: one for each thread of each process that makes a call.

use std::collections::{HashMap, HashSet};
use std::io;
use std::os::unix::net::UnixStream;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use ptxkit_machine::Gpu;

use crate::call::Call;
use crate::calls::registration::Registry;
use crate::dispatch::{NAMES, dispatch};
use crate::process::{Process, Thread};
use crate::protocol::{Hello, Request};
use crate::remote::Remote;
use crate::{Observer, Problem};

pub struct Session<'a> {
    pub observer: &'a dyn Observer,
    /// How often the user has asked to stop. A launch ends if this changes while it runs.
    pub interrupts: AtomicU64,
    gpu: Gpu,
    processes: Mutex<HashMap<[u64; 2], Weak<Mutex<Process>>>>,
    /// For each executed program. A child of `fork` needs what its parent registered.
    registries: Mutex<HashMap<u64, Arc<Mutex<Registry>>>>,
    reported: Mutex<HashSet<Problem>>,
}

impl<'a> Session<'a> {
    pub fn new(gpu: Gpu, observer: &'a dyn Observer) -> Self {
        Self {
            observer,
            interrupts: AtomicU64::new(0),
            gpu,
            processes: Mutex::default(),
            registries: Mutex::default(),
            reported: Mutex::default(),
        }
    }

    /// Tells of each problem once.
    pub fn report(&self, problem: Problem) {
        if self.reported.lock().insert(problem.clone()) {
            self.observer.problem(&problem);
        }
    }

    /// Returns when the thread has ended.
    pub fn serve(&self, socket: &UnixStream) {
        let mut remote = Remote::new(socket);
        let Ok(hello) = remote.receive() else { return };
        let (process, mut thread) = (self.process(hello), Thread::default());
        while self.serve_call(&mut remote, &mut thread, &process).is_ok() {}

        if let Some(reason) = thread.ignored_launch {
            self.report(Problem::IgnoredLaunch(reason));
        }
        if let Some(process) = Arc::into_inner(process) {
            let Process { printed, device, files, .. } = process.into_inner();
            let _ = files.pass_on(device.close(), self.observer);
            if !printed.is_empty() {
                self.observer.print(&printed);
            }
        }
    }

    fn process(&self, [id, image, is_forked]: Hello) -> Arc<Mutex<Process>> {
        let mut processes = self.processes.lock();
        processes.retain(|_, process| process.strong_count() > 0);
        processes.get(&[id, image]).and_then(Weak::upgrade).unwrap_or_else(|| {
            let registry = self.registries.lock().entry(image).or_default().clone();
            let process = Process::new(id, self.gpu, registry, is_forked != 0);
            let process = Arc::new(Mutex::new(process));
            processes.insert([id, image], Arc::downgrade(&process));
            process
        })
    }

    fn serve_call(
        &self,
        remote: &mut Remote,
        thread: &mut Thread,
        process: &Mutex<Process>,
    ) -> io::Result<()> {
        let [number, words @ ..]: Request = remote.receive()?;
        let name = *NAMES.get(number as usize).ok_or(io::ErrorKind::InvalidData)?;
        let mut call = Call { name, remote, thread, process: process.lock(), session: self };
        let result = dispatch(&mut call, words);
        call.remote.finish_call(result, call.process.is_initialized)
    }
}
