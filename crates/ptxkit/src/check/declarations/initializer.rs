//! Initialisers: their braces against the dimensions, and their values against the type.

use ptxkit_isa::table::TypeKind;
use ptxkit_isa::{Space, Type, TypeExt};

use super::variable::is_opaque;
use crate::check::context::{Checker, Verdict, ensure};
use ptxkit_isa::Construct;

use crate::diagnostic::wording::{plural, quote};

use crate::syntax::{Constant, Data, DataAddress, Datum, Linkage, NameRef, SymbolKind, Variable};
use crate::{Code, Diagnostic, Span};

/// An error whose span is still to be found: the tree keeps none for the items of an initialiser.
pub(in crate::check) fn item_error(message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Code::InvalidInitializer, Span::default(), message)
}

/// A pair of braces that is open.
struct Level {
    /// The index of its `{` among the items.
    opening: usize,
    length: u64,
}

/// Follows the braces of an initialiser.
struct Shape<'a> {
    variable: &'a Variable,
    open: Vec<Level>,
}

impl Shape<'_> {
    fn rank(&self) -> usize {
        self.variable.dimensions.len() + usize::from(self.variable.vec.is_some())
    }

    fn is_in_vector(&self) -> bool {
        self.open.len() > self.variable.dimensions.len()
    }

    /// How many items the innermost open braces can hold.
    fn capacity(&self) -> Option<u64> {
        let dimension = self.variable.dimensions.get(self.open.len().checked_sub(1)?);
        dimension.map_or(Some(self.variable.lanes().into()), |size| *size)
    }

    /// Fails with the index of the item at fault.
    fn step(&mut self, index: usize, datum: Datum<'_>) -> Result<(), (usize, Diagnostic)> {
        let (capacity, is_in_vector) = (self.capacity(), self.is_in_vector());
        if matches!(datum, Datum::Close) {
            let (Some(level), Some(capacity)) = (self.open.pop(), capacity) else { return Ok(()) };
            if level.length < capacity && is_in_vector {
                let message = format!(
                    "this vector has {}, but needs {capacity}",
                    plural(level.length as usize, "value")
                );
                return Err((level.opening, item_error(message)));
            }

            return Ok(());
        }
        let name = || quote(self.variable.name.as_str());
        if let Some(level) = self.open.last_mut() {
            level.length += 1;
            if let Some(capacity) = capacity.filter(|&capacity| level.length > capacity) {
                let message =
                    format!("too many values for {}: these braces hold {capacity}", name());
                return Err((index, item_error(message)));
            }
        }
        let message = match (datum, self.open.len() < self.rank()) {
            (Datum::Open, true) => {
                self.open.push(Level { opening: index, length: 0 });
                return Ok(());
            }
            (Datum::Open, false) => format!("{} needs a value here, not braces", name()),
            (Datum::Field(_), _) => {
                "only a texture, sampler or surface has named fields".to_owned()
            }
            (_, true) => format!("{} needs a list in braces here", name()),
            (_, false) => return Ok(()),
        };
        Err((
            index,
            item_error(message).note(
                "an initialiser has one level of braces for each dimension, and one for a vector",
            ),
        ))
    }
}

impl<'a> Checker<'a> {
    /// `names` are those of its addresses.
    pub fn initializer(&mut self, variable: &Variable, data: &Data, names: &[NameRef<'a>]) {
        let refusal = match variable.space {
            _ if variable.linkage == Some(Linkage::Extern) => {
                Some("an `.extern` variable".to_owned())
            }
            Space::Global | Space::Const => None,
            space => Some(format!("a `{space}` variable")),
        };
        let found = match refusal {
            Some(what) => {
                let error = item_error(format!("{what} cannot have initial values"));
                return self.report.push(Diagnostic { span: data.span(), ..error });
            }
            None if is_opaque(variable) => super::opaque::fields(variable, data),
            None if is_integer_table(variable, data) => return,
            None => self.items(variable, data, names),
        };
        let Some((index, mut error)) = found else { return };
        let span = data.item_spans(self.context.module.source().text()).nth(index);
        let suggested = error.suggestions.iter_mut().map(|suggestion| &mut suggestion.span);
        for at in suggested.chain([&mut error.span]).filter(|at| **at == Span::default()) {
            *at = span.unwrap_or(data.span());
        }
        self.report.push(error);
    }

    /// The first error: a table with the wrong type would have one for each value.
    fn items(
        &mut self,
        variable: &Variable,
        data: &Data,
        names: &[NameRef<'a>],
    ) -> Option<(usize, Diagnostic)> {
        let mut shape = Shape { variable, open: Vec::new() };
        let mut names = names.iter();
        for (index, datum) in data.iter().enumerate() {
            if let Err(error) = shape.step(index, datum) {
                return Some(error);
            }
            let verdict = match datum {
                Datum::Constant(constant) => constant_fits(variable.ty, constant),
                Datum::Masked { mask, .. } => self.masked_integer(variable.ty, mask, data.span()),
                Datum::Address(address) => {
                    names.next().map_or(Ok(()), |&name| self.address(variable.ty, address, name))
                }
                _ => continue,
            };
            if let Err(error) = verdict {
                return Some((index, error));
            }
        }
        None
    }

    fn masked_integer(&mut self, ty: Type, mask: u64, span: Span) -> Verdict {
        byte_mask(mask)?;
        constant_fits(ty, Constant::Integer(0))?;
        self.require(Construct::IntegerMask, span)
            .map_err(|error| Diagnostic { span: Span::default(), ..error })
    }

    fn address(&mut self, ty: Type, address: &DataAddress, name: NameRef<'a>) -> Verdict {
        let span = name.span();
        self.addressed(address, name)?;
        if let Some(mask) = address.mask {
            byte_mask(mask)?;
            self.require(Construct::AddressMask, span)?;
        }
        ensure(
            matches!(ty, Type::U32 | Type::U64) || (ty == Type::U8 && address.mask.is_some()),
            || {
                item_error(format!("an address cannot initialise a `{ty}`"))
                .note("it takes a `.u64` or a `.u32`; a `.u8` takes one byte of it, as in `0xFF00(name)`")
            },
        )?;
        if address.generic {
            self.require(Construct::GenericAddress, span)?;
        }
        self.require(Construct::InitialAddress, span)
    }

    /// Whether what `name` refers to has an address when the module is loaded.
    fn addressed(&mut self, address: &DataAddress, name: NameRef<'a>) -> Verdict {
        let (span, text) = (name.span(), || quote(name.as_str()));
        let Some(symbol) = name.symbol() else {
            ensure(name.special_register().is_none(), || {
                item_error(format!("{} has no address", text()))
            })?;
            return self.undeclared.explain(name).map_or(Ok(()), Err);
        };
        let declared = |message| item_error(message).label(symbol.span(), "declared here");
        match (symbol.kind(), symbol.variable()) {
            (SymbolKind::Function(function), _) => {
                ensure(!address.generic && address.offset.is_none(), || {
                    declared(format!(
                        "{} is a function, so it takes neither an offset nor `generic`",
                        text()
                    ))
                })?;
                let is_kernel = function.is_kernel();
                self.require(
                    if is_kernel { Construct::KernelAddress } else { Construct::FunctionAddress },
                    span,
                )
            }
            (_, Some(variable)) => {
                ensure(matches!(variable.space, Space::Global | Space::Const), || {
                    declared(format!(
                        "{} is in `{}`, but an initial address must be in `.global` or `.const`",
                        text(),
                        variable.space
                    ))
                })
            }
            _ => Err(declared(format!("{} is a label, which cannot be an initial value", text()))),
        }
    }
}

fn is_integer_table(variable: &Variable, data: &Data) -> bool {
    let [size] = variable.dimensions[..] else { return false };
    variable.ty.is_integer()
        && variable.vec.is_none()
        && data.integer_list_length().is_some_and(|length| size.is_none_or(|size| length <= size))
}

fn byte_mask(mask: u64) -> Verdict {
    ensure((0..8).any(|byte| mask == 0xFF << (8 * byte)), || {
        item_error(format!("the mask {mask:#X} does not select one byte"))
            .note("the masks are `0xFF`, `0xFF00` and so on")
    })
}

fn constant_fits(ty: Type, constant: Constant) -> Verdict {
    match (ty, constant) {
        (Type::F16 | Type::F16x2, _) => {
            let bits = Type::B8.with_bits(ty.bits());
            Err(item_error(format!("a `{ty}` cannot have an initial value"))
                .note(format!("declare it as `{bits}`, and give its bits")))
        }
        (Type::F32 | Type::F64, Constant::Integer(value)) => {
            Err(item_error(format!("an integer cannot initialise a `{ty}`"))
                .did_you_mean(Some(format!("{value}.0"))))
        }
        (_, Constant::F32(_) | Constant::F64(_))
            if matches!(ty.kind(), TypeKind::Signed | TypeKind::Unsigned) =>
        {
            Err(item_error(format!("a float cannot initialise a `{ty}`")))
        }
        _ => Ok(()),
    }
}
