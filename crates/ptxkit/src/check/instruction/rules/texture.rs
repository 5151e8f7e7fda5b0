//! Texture instructions against the module's texturing mode.

use ptxkit_isa::modifiers::{Geometry, ImageQuery, Mipmap};
use ptxkit_isa::{Construct, ModifierName, OperandName, Platform, Type};

use super::declared_type;
use crate::syntax::{Directive, Instruction, Operand, OperandKind};
use crate::{Code, Diagnostic, Module};

const UNIFIED: &str = "without `.target texmode_independent`, a texture holds its own sampler";
const INDEPENDENT: &str = "with `.target texmode_independent`, a texture holds no sampler";

/// A lookup names a sampler exactly if samplers are independent.
pub(super) fn check_lookup(lookup: Instruction<'_>) -> Option<Diagnostic> {
    let (operand, message, note) =
        match (lookup.field(OperandName::B), is_independent(module(lookup))) {
            (None, true) => {
                (lookup.field(OperandName::A)?, "a sampler must follow this texture", INDEPENDENT)
            }
            (Some(sampler), false) if !tolerates_sampler(lookup) => {
                (sampler, "this lookup takes no sampler", UNIFIED)
            }
            _ => return None,
        };
    Some(Diagnostic::new(Code::TextureMode, operand.span(), message).note(note))
}

/// How a texture is sampled is asked of its sampler if that is independent, and otherwise of itself.
pub(super) fn check_query(query: Instruction<'_>) -> Option<Diagnostic> {
    use ImageQuery::{AddrMode0, AddrMode1, AddrMode2, FilterMode};
    let (handle, property) =
        (query.field(OperandName::A)?, query.modifier_as(ModifierName::Query)?);
    let is_about_sampler = matches!(property, FilterMode | AddrMode0 | AddrMode1 | AddrMode2);
    let (problem, note) = match (declared_type(handle)?, is_independent(module(query))) {
        (Type::Texref, true) if is_about_sampler => ("needs a sampler, not a texture", INDEPENDENT),
        (Type::Samplerref, false) => ("cannot be asked of a sampler in this module", UNIFIED),
        _ => return None,
    };
    let message = format!("`{property}` {problem}");
    Some(Diagnostic::new(Code::TextureMode, handle.span(), message).note(note))
}

/// In unified mode `ptxas` judges each operand after a sampler as if it stood one place later:
/// the coordinates as an offset, a level or a gradient. It takes the lookup if they happen to fit.
fn tolerates_sampler(lookup: Instruction<'_>) -> bool {
    let module = module(lookup);
    let platform = Platform { version: module.version(), target: module.target() };
    let has_offsets =
        Construct::TextureOffset.keyword().gates.iter().all(|gate| platform.passes(gate));
    let geometry = lookup.modifier_as(ModifierName::Geom);
    let (is_cube, is_3d) = (
        matches!(geometry, Some(Geometry::Cube | Geometry::ArrayCube)),
        geometry == Some(Geometry::D3),
    );
    let length = |name| match lookup.field(name).map(Operand::kind) {
        Some(OperandKind::Vector(elements)) => elements.count(),
        _ => 0,
    };
    let fits = match lookup.modifier_as(ModifierName::Mipmap) {
        Some(Mipmap::Level) => !is_3d && lookup.operands().last().is_some_and(can_be_depth),
        Some(Mipmap::Grad) => {
            !is_3d
                && !is_cube
                && lookup.field(OperandName::F).is_none()
                && length(OperandName::C) == length(OperandName::Dpdx)
        }
        _ => !is_cube,
    };
    let is_handle = lookup.field(OperandName::B).and_then(declared_type) != Some(Type::Samplerref);
    has_offsets
        && is_handle
        && fits
        && !lookup.field(OperandName::C).is_some_and(has_index_before_float)
}

/// The elements of an offset must be alike, which the coordinates of an array are not.
fn has_index_before_float(coordinates: Operand<'_>) -> bool {
    let OperandKind::Vector(mut elements) = coordinates.kind() else { return false };
    let is_index = |element: Operand<'_>| {
        element.integer().is_some() || matches!(declared_type(element), Some(Type::U32 | Type::S32))
    };
    let is_float = |element| can_be_depth(element) && declared_type(element) != Some(Type::B32);
    elements.next().is_some_and(is_index) && elements.next().is_some_and(is_float)
}

fn can_be_depth(operand: Operand<'_>) -> bool {
    match operand.kind() {
        OperandKind::Constant(_) => operand.integer().is_none(),
        _ => matches!(declared_type(operand), Some(Type::B32 | Type::F32)),
    }
}

fn module(instruction: Instruction<'_>) -> &Module {
    instruction.statement().module()
}

fn is_independent(module: &Module) -> bool {
    let is_header =
        |directive: &&Directive| matches!(directive, Directive::Version(_) | Directive::Target(_));
    module.directives().iter().take_while(is_header).any(|directive| {
        matches!(directive, Directive::Target(options)
            if options.iter().any(|option| option.as_str() == "texmode_independent"))
    })
}
