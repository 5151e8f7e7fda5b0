//! CUDA releases that are too old or too new for the module.

use crate::check::prelude::*;
use ptxkit_isa::CudaRelease;

pub(super) const CHECKS: &[Check] = &[Check::Module(version), Check::Module(architectures)];

fn version(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let (Some(cuda), Some((_, span))) = (context.options.cuda, context.module.header.version)
    else {
        return;
    };
    let (version, newest) = (context.version, cuda.ptx_version());
    if version <= newest {
        return;
    }
    let message = format!("CUDA {cuda} reads PTX up to {newest}, and this is {version}");
    let release = |version| {
        CudaRelease::first_with(version).map_or("a later CUDA".into(), |it| format!("CUDA {it}"))
    };
    let way_out = match context.module.try_min_version(context.options.target) {
        Ok(oldest) if oldest <= newest => {
            format!(
                "it uses nothing newer than PTX {oldest}, so run `ptxkit retarget --ptx-version {newest}`, or use {}",
                release(version)
            )
        }
        Ok(oldest) => {
            format!("its target and instructions need PTX {oldest}, and so {}", release(oldest))
        }
        Err(_) => format!("it needs {}", release(version)),
    };
    findings.push(Diagnostic::new(Code::NeedsCuda, span, message).note(way_out));
}

fn architectures(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let Some(cuda) = context.options.cuda else { return };
    let span = context.module.header.target.map_or_else(Span::default, |(_, span)| span);
    let unknown = context.options.architectures.iter().filter(|&&arch| !cuda.compiles_for(arch));
    findings.extend(unknown.map(|arch| {
        let error = Diagnostic::new(
            Code::NeedsCuda,
            span,
            format!("CUDA {cuda} does not compile for {arch}"),
        );
        match (arch.first_cuda(), arch.last_cuda()) {
            (Some(first), _) if first > cuda => {
                error.note(format!("{arch} needs CUDA {first} or later"))
            }
            (_, Some(last)) => error.note(format!("the last release for {arch} is CUDA {last}")),
            _ => error,
        }
    }));
}
