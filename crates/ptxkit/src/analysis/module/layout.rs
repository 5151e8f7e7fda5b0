//! Where the parameters of a kernel lie in the buffer that launches it.

use ptxkit_isa::table::TypeKind;
use ptxkit_isa::{Keyword, Target, TypeExt, UnknownName};

use crate::Module;
use crate::syntax::{Directive, Function, StatementKind, Variable};

/// The layout of a kernel's parameters on one architecture.
///
/// Up to sm_90, a parameter is aligned within the GPU's constant bank, where the first one starts at
/// an address that differs between architectures. From sm_100, it is aligned counting from the first
/// parameter. So an alignment above 16 gives different offsets on each.
///
/// ```
/// use ptxkit::analysis::ParamLayout;
///
/// let module = ptxkit::parse(
///     ".version 8.0
///      .target sm_80
///      .entry k(.param .u8 flag, .param .align 64 .b8 map[128]) { ret; }",
/// )?;
/// let kernel = module.function("k").unwrap();
/// let layout = ParamLayout::new(kernel, ParamLayout::default_target(&module)?);
/// assert_eq!((layout.params[1].offset, layout.size), (32, 160));
/// assert_eq!(ParamLayout::new(kernel, "sm_90".parse()?).params[1].offset, 48);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParamLayout<'a> {
    /// The parameters, in order.
    pub params: Vec<ParamSlot<'a>>,
    /// The bytes up to the end of the last one.
    pub size: u64,
}

/// The place of one parameter, in bytes. Sizes and offsets stop at `u64::MAX`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParamSlot<'a> {
    /// Its declaration.
    pub variable: &'a Variable,
    /// How far it is from the start of the buffer.
    pub offset: u64,
    /// Its size; 0 for a texture, sampler or surface, which is passed apart from the buffer.
    pub size: u64,
    /// Its own alignment, not that of what a `.ptr` points to.
    pub align: u64,
}

impl<'a> ParamLayout<'a> {
    /// The layout when the kernel is compiled for `target`, which may be newer than the module's.
    pub fn new(kernel: Function<'a>, target: Target) -> Self {
        let apart = Self::starting_at(0, kernel);
        let limits = target.limits();
        if apart.size > limits.banked_parameter_bytes {
            return apart;
        }
        Self::starting_at(limits.parameter_base, kernel)
    }

    fn starting_at(base: u64, kernel: Function<'a>) -> Self {
        let mut end = base;
        let place = |variable: &'a Variable| {
            let (size, align) = match variable.ty.kind() {
                TypeKind::Opaque => (0, 4),
                _ => (variable.size(), variable.alignment()),
            };
            let start = align_up(end, align);
            end = start.saturating_add(size);
            ParamSlot { variable, offset: start - base, size, align }
        };
        Self { params: kernel.params().iter().map(place).collect(), size: end - base }
    }

    /// The GPU that the module is compiled for unless another is asked for: its `.target`, or `sm_75`
    /// if that is older or missing.
    ///
    /// # Errors
    ///
    /// If ptxkit does not know the module's target, and so cannot know its layouts.
    pub fn default_target(module: &Module) -> Result<Target, UnknownName> {
        let oldest = || Target::all().next().expect("the spec has targets");
        let target = match module.target() {
            Some(target) => target,
            None => written_target(module).map_or_else(|| Ok(oldest()), str::parse)?,
        };
        Ok(target.default_arch())
    }
}

fn written_target(module: &Module) -> Option<&str> {
    module.statements().find_map(|statement| match statement.kind() {
        StatementKind::Directive(Directive::Target(names)) => {
            names.iter().map(|name| name.as_str()).find(|name| Keyword::find(name).is_none())
        }
        _ => None,
    })
}

pub(in crate::analysis) fn align_up(offset: u64, align: u64) -> u64 {
    offset.checked_next_multiple_of(align.max(1)).unwrap_or(u64::MAX)
}
