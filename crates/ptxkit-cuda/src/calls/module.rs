//! Modules and libraries. A library is a module that belongs to no context, and a kernel of it
//! has the same handle as its function.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::ops::Range;
use std::os::fd::AsFd;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ptxkit::syntax::Attribute;
use ptxkit::{Module, Parser};
use ptxkit_machine::{Description, Kernel, Program};

use super::context::Context;
use super::function::Settings;
use super::host_memory::page_of;
use super::jit_log::ErrorLog;
use crate::Problem;
use crate::call::Call;
use crate::dispatch::{Calls, Needs};
use crate::error::{Error, Result};
use crate::handle::{Handle, Resource};
use crate::image::Ptx;
use crate::region::{Kind, Region};
use crate::remote::{Ptr, Text};
use crate::system::memory_file;

pub struct LoadedModule {
    pub file: PathBuf,
    pub tree: Arc<Module>,
    pub context: Handle<Context>,
    program: Program,
    /// Those that have been asked for.
    functions: HashMap<String, Handle<Function>>,
    variables: Vec<Region>,
}

impl Resource for LoadedModule {}

pub struct Function {
    pub module: Handle<LoadedModule>,
    pub kernel: Kernel,
    pub description: Description,
    pub settings: Settings,
}

impl Resource for Function {}

pub fn add(calls: &mut Calls) {
    add_loads(calls);
    calls.add_with(
        Needs::Driver,
        "cuModuleUnload cuLibraryUnload cudaLibraryUnload",
        |call: &mut Call, module| call.flush_output().and_then(|()| call.unload(module)),
    );
    calls.add_with(
        Needs::Driver,
        "cuModuleGetFunction cuLibraryGetKernel cudaLibraryGetKernel",
        |call: &mut Call, out, module, name| {
            let name = call.remote.read_name(name)?;
            call.function_named(module, &name)
                .and_then(|function| call.remote.write(out, function.0))
        },
    );
    calls.add_with(
        Needs::Driver,
        "cuModuleGetGlobal_v2 cuLibraryGetGlobal cudaLibraryGetGlobal cuLibraryGetManaged cudaLibraryGetManaged",
        |call: &mut Call, address, bytes, module, name| {
            let name = call.remote.read_name(name)?;
            let range = call.variable_named(module, &name)?;
            call.remote.offer(address, range.start)?;
            call.remote.offer(bytes, range.end - range.start)
        },
    );
    calls.add_with(
        Needs::Driver,
        "cuModuleGetFunctionCount cuLibraryGetKernelCount cudaLibraryGetKernelCount",
        |call: &mut Call, out, module| {
            call.remote.write(out, call.process.modules.get(module)?.tree.kernels().count() as u32)
        },
    );
    calls.add_with(
        Needs::Driver,
        "cuModuleEnumerateFunctions cuLibraryEnumerateKernels cudaLibraryEnumerateKernels",
        |call: &mut Call, out: Ptr<u64>, room: u32, module| {
            let tree = call.process.modules.get(module)?.tree.clone();
            for (index, kernel) in tree.kernels().take(room as usize).enumerate() {
                let function = call.function_named(module, kernel.name())?;
                call.remote.write(out.at(index), function.0)?;
            }
            Ok(())
        },
    );
    calls.add("cuLibraryGetModule", |call: &mut Call, out, library| {
        call.process.modules.get(library)?;
        call.remote.write(out, library.0)
    });
    calls.add("cuKernelGetFunction", |call: &mut Call, out, kernel| {
        call.function(kernel).and_then(|function| call.remote.write(out, function.0))
    });
    calls.add_with(
        Needs::Driver,
        "cuFuncGetModule cuKernelGetLibrary",
        |call: &mut Call, out, function| {
            call.remote.write(out, call.process.functions.get(function)?.module.0)
        },
    );
    // Lazily.
    calls.add_with(Needs::Driver, "cuModuleGetLoadingMode", |call: &mut Call, out| {
        call.remote.write(out, 2)
    });
}

fn add_loads(calls: &mut Calls) {
    type Read = fn(&mut Call, u64) -> Result<Vec<Ptx>>;
    let image: Read = |call, at| call.read_image(at);
    let file: Read = |call, path| Ok(vec![call.read_file(Ptr::new(path))?]);
    let load = |call: &mut Call, out: Ptr<u64>, read: Read, from, context, log| {
        out.required()?;
        let module = read(call, from).and_then(|parts| call.load(parts, context, log))?;
        call.remote.write(out, module.0)
    };
    for (names, read) in [("cuModuleLoadData cuModuleLoadFatBinary", image), ("cuModuleLoad", file)]
    {
        calls.add(names, move |call: &mut Call, out, from| {
            let context = call.context()?;
            load(call, out, read, from, context, ErrorLog::default())
        });
    }
    calls.add("cuModuleLoadDataEx", move |call: &mut Call, out, from, count, keys, values| {
        let (context, log) = (call.context()?, ErrorLog::open(call, count, keys, values)?);
        load(call, out, image, from, context, log)
    });
    for (names, read) in [
        ("cuLibraryLoadData cudaLibraryLoadData", image),
        ("cuLibraryLoadFromFile cudaLibraryLoadFromFile", file),
    ] {
        calls.add_with(
            Needs::Driver,
            names,
            move |call: &mut Call, out, from, keys, values, count| {
                let log = ErrorLog::open(call, count, keys, values)?;
                load(call, out, read, from, Handle::NULL, log)
            },
        );
    }
}

impl Call<'_, '_> {
    pub fn read_file(&mut self, path: Text) -> Result<Ptx> {
        let path = OsString::from_vec(self.remote.read_c_string(path)?);
        let in_program = Path::new(&format!("/proc/{}/cwd", self.process.id)).join(&path);
        let ptx = self.ptx_of(fs::read(in_program).or(Err(Error::FileNotFound))?)?;
        Ok(Ptx { file: path.into(), ..ptx })
    }

    /// Parses modules, and makes one of them.
    pub fn link(&mut self, parts: Vec<Ptx>) -> Result<(PathBuf, Module)> {
        let parse = |part: Ptx| (part.file, Parser::new().parse(part.text));
        let mut modules: Vec<_> = parts.into_iter().map(parse).collect();
        if modules.len() == 1 {
            return Ok(modules.remove(0));
        }
        match ptxkit::transform::link(&modules.iter().map(|(_, module)| module).collect::<Vec<_>>())
        {
            Ok(linked) => Ok((self.executable(), linked.module)),
            Err(error) => {
                self.report(Problem::InvalidImage(error.to_string()));
                Err(Error::InvalidImage)
            }
        }
    }

    pub fn load(
        &mut self,
        parts: Vec<Ptx>,
        context: Handle<Context>,
        log: ErrorLog,
    ) -> Result<Handle<LoadedModule>> {
        let (file, tree) = self.link(parts)?;
        let tree = Arc::new(tree);
        let program = match self.process.device.load(tree.clone()) {
            Ok(program) => program,
            Err(failure) => {
                self.session.observer.failed(&file, &tree, &failure);
                return log.write(self, &failure.to_string()).and(Err(failure.into()));
            }
        };

        let mut variables = Vec::new();
        for variable in tree.variables() {
            let Some(Range { start, end }) =
                self.process.device.variable(program, variable.name.as_str())
            else {
                continue;
            };
            let is_managed = variable.attributes.contains(&Attribute::Managed);
            let kind = if is_managed { Kind::ManagedVariable } else { Kind::Variable };
            let region = Region { start, bytes: end - start, kind, context };
            if is_managed {
                self.mirror_in_program(region)?;
            }
            self.process.regions.insert(region);
            variables.push(region);
        }
        let functions = HashMap::new();
        Ok(self.process.modules.insert(LoadedModule {
            file,
            tree,
            context,
            program,
            functions,
            variables,
        }))
    }

    /// Gives the program a copy of a variable, at the address that the machine has chosen.
    fn mirror_in_program(&mut self, Region { start, bytes, .. }: Region) -> Result {
        let page = page_of(start);
        let file = memory_file(start - page + bytes).or(Err(Error::OutOfMemory))?;
        self.remote.map(file.as_fd(), page, start - page + bytes)?;
        let mut value = vec![0; bytes as usize];
        self.process.device.read(start, &mut value)?;
        self.remote.write_bytes(start, &value)
    }

    pub fn unload(&mut self, handle: Handle<LoadedModule>) -> Result {
        let module = self.process.modules.remove(handle)?;
        for function in module.functions.into_values() {
            self.process.functions.remove(function)?;
        }
        module.variables.into_iter().try_for_each(|region| self.release(region))?;
        self.process.device.unload(module.program);
        Ok(())
    }

    pub fn function_named(
        &mut self,
        handle: Handle<LoadedModule>,
        name: &str,
    ) -> Result<Handle<Function>> {
        let process = &mut *self.process;
        let module = process.modules.get_mut(handle)?;
        if let Some(&function) = module.functions.get(name) {
            return Ok(function);
        }
        let kernel = process.device.kernel(module.program, name)?;
        let description = process.device.describe(kernel)?.clone();
        let settings = Settings::new(&description);
        let function = Function { module: handle, kernel, description, settings };
        let function = process.functions.insert(function);
        module.functions.insert(name.to_owned(), function);
        Ok(function)
    }

    pub fn variable_named(&self, module: Handle<LoadedModule>, name: &str) -> Result<Range<u64>> {
        let program = self.process.modules.get(module)?.program;
        self.process.device.variable(program, name).ok_or(Error::NotFound)
    }
}
