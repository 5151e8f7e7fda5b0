//! The variables that outlive a call: global, constant and shared.

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use ptxkit::Module;
use ptxkit::modifier::{Space, Type};
use ptxkit::syntax::{DataAddress, Datum, Function, Linkage, Symbol, SymbolKind, Variable};

use super::Functions;
use crate::code::Refusal;
use crate::memory::{Arena, Memory, Origin, map};
use crate::translate::{Home, Translated};
use crate::{Failure, FailureKind};

/// A shared variable.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct VariableId(u32);

pub struct SharedVariable {
    pub name: Box<str>,
    /// `None` for dynamic shared memory.
    pub bytes: Option<u64>,
    pub align: u64,
}

#[derive(Default)]
pub struct Variables {
    /// Those at module scope, with their sizes. A name can be declared more than once.
    by_name: HashMap<Box<str>, (Home, u64)>,
    /// Those in functions, by where their names start.
    inner: HashMap<usize, Home>,
    shared: Vec<SharedVariable>,
    /// The generic address of the constant bank.
    pub constants: u64,
    regions: Vec<u64>,
    /// The initial bytes of the variables that kernels can write, by their addresses.
    initial: HashMap<u64, Vec<u8>>,
}

/// From one member of a run such as `table<4>` to the next.
pub fn stride(variable: &Variable) -> u64 {
    variable.size().checked_next_multiple_of(variable.alignment()).unwrap_or(u64::MAX)
}

pub fn total_size(variable: &Variable) -> u64 {
    variable.count.map_or(variable.size(), |count| stride(variable).saturating_mul(count.into()))
}

impl Variables {
    pub fn new(
        module: &Arc<Module>,
        functions: &Functions,
        memory: &mut Memory,
    ) -> Result<Self, Failure> {
        let mut variables = Self::default();
        match variables.fill(module, functions, memory) {
            Ok(()) => Ok(variables),
            Err(failure) => {
                variables.release(memory);
                Err(failure)
            }
        }
    }

    fn fill(
        &mut self,
        module: &Arc<Module>,
        functions: &Functions,
        memory: &mut Memory,
    ) -> Result<(), Failure> {
        let symbols = module.symbols().chain(module.definitions().flat_map(Function::symbols));
        let mut declared: Vec<_> = symbols
            .filter_map(|symbol| match symbol.kind() {
                SymbolKind::Variable(it) if has_memory(it) => Some((symbol, it)),
                _ => None,
            })
            .collect();
        // Of the declarations of one name, the first in this order counts.
        declared
            .sort_by_key(|(_, it)| (it.linkage == Some(Linkage::Extern), it.initializer.is_none()));

        // Modules with no constants share a window in which nothing lies.
        self.constants = map::CONST.end - map::WINDOW;
        let constants =
            declared.iter().filter(|(_, it)| it.space.base() == Space::Const).count() as u64;
        // Each constant has a gap after it, as wide as the window has room for.
        let gap = (map::WINDOW / 4 / (constants + 1).next_power_of_two()).clamp(1, map::WIDE_GAP);
        let (mut constant_bytes, mut initialised) = (0u64, Vec::new());
        for (symbol, variable) in declared {
            if symbol.function().is_none() && self.by_name.contains_key(symbol.name()) {
                continue;
            }
            let (bytes, align) = (total_size(variable), variable.alignment());
            let at_symbol =
                |it: Failure| Failure::at(it.kind(), module, symbol.span(), it.message());
            let home = match variable.space.base() {
                Space::Shared => {
                    let bytes = (!variable.is_unsized_extern()).then_some(bytes);
                    self.shared.push(SharedVariable { name: symbol.name().into(), bytes, align });
                    Home::Shared(VariableId(self.shared.len() as u32 - 1))
                }
                Space::Const => {
                    let offset = constant_bytes.checked_next_multiple_of(align).unwrap_or(u64::MAX);
                    constant_bytes = offset.saturating_add(bytes).saturating_add(gap);
                    let origin = Origin::Constant(symbol.name().into());
                    let place = (constant_bytes < map::WINDOW).then(|| self.constants + offset);
                    let address = match offset {
                        0 if place.is_some() => memory.add(Arena::Const, bytes, origin),
                        _ => memory.add_at(|_| place, bytes, origin),
                    };
                    let address = address.map_err(at_symbol)?;
                    self.constants = address - offset;
                    self.regions.push(address);
                    Home::Const(offset)
                }
                _ => {
                    let origin = Origin::Variable(symbol.name().into());
                    let address = memory.add(Arena::Allocated, bytes, origin).map_err(at_symbol)?;
                    self.regions.push(address);
                    Home::Global(address)
                }
            };
            match symbol.function() {
                Some(_) => drop(self.inner.insert(symbol.span().start(), home)),
                None => drop(self.by_name.insert(symbol.name().into(), (home, bytes))),
            }
            initialised.extend(variable.initializer.is_some().then_some((symbol, variable, home)));
        }

        for (symbol, variable, home) in initialised {
            let bytes =
                self.initial_bytes(symbol, variable, functions).map_err(|Refusal(reason)| {
                    let message = format!("`{}` cannot be initialised: {reason}", symbol.name());
                    Failure::at(FailureKind::Unsupported, module, symbol.span(), message)
                })?;
            if let Some(address) = self.generic(home) {
                memory.write(address, bytes.len() as u64)?.copy_from_slice(&bytes);
                if memory.is_restored && matches!(home, Home::Global(_)) {
                    self.initial.insert(address, bytes);
                }
            }
        }
        Ok(())
    }

    fn initial_bytes(
        &self,
        symbol: Symbol<'_>,
        variable: &Variable,
        functions: &Functions,
    ) -> Translated<Vec<u8>> {
        let mut bytes = variable.initial_bytes().ok_or_else(|| {
            Refusal(format!("it has more than {} bytes", ptxkit::limits::MAX_DATA_BYTES))
        })?;
        let values = variable.initializer.iter().flat_map(|data| data.iter()).filter(|datum| {
            matches!(datum, Datum::Constant(_) | Datum::Masked { .. } | Datum::Address(_))
        });
        let size = variable.ty.bits().div_ceil(8) as usize;
        for (element, datum) in bytes.chunks_mut(size).zip(values) {
            if let Datum::Address(address) = datum {
                let value = self.address(address, symbol, functions)?.to_le_bytes();
                element.iter_mut().zip(value).for_each(|(byte, value)| *byte = value);
            }
        }
        Ok(bytes)
    }

    /// An address in the initialiser of `user`.
    fn address(
        &self,
        address: &DataAddress,
        user: Symbol<'_>,
        functions: &Functions,
    ) -> Translated<u64> {
        let name = address.name.as_str();
        let symbol = || user.statement().names().find(|it| it.as_str() == name)?.symbol();
        let home = match (user.function(), self.by_name.get(name)) {
            (None, Some(&(home, _))) => Some(home),
            (None, None) => None,
            (Some(_), _) => symbol().and_then(|symbol| self.home(symbol).ok()),
        };
        let start = match home {
            Some(Home::Const(offset)) if !address.generic => Some(offset),
            Some(home) => self.generic(home),
            None => functions.address(name),
        };
        let start =
            start.ok_or_else(|| Refusal(format!("`{name}` has no address in this module")))?;
        let whole = start.wrapping_add_signed(address.offset.unwrap_or(0));
        Ok(address.mask.map_or(whole, |mask| (whole & mask).unbounded_shr(mask.trailing_zeros())))
    }

    fn generic(&self, home: Home) -> Option<u64> {
        match home {
            Home::Global(address) => Some(address),
            Home::Const(offset) => Some(self.constants + offset),
            _ => None,
        }
    }

    pub fn home(&self, symbol: Symbol<'_>) -> Translated<Home> {
        let home = self.inner.get(&symbol.span().start()).copied();
        home.or_else(|| Some(self.by_name.get(symbol.name())?.0)).ok_or_else(|| {
            let name = symbol.name();
            Refusal(match symbol.variable() {
                Some(variable) if is_opaque(variable) => crate::instructions::TEXTURES.into(),
                Some(variable) if variable.linkage != Some(Linkage::Extern) => {
                    format!("`{name}` is in `.{}` at module scope", variable.space.as_str())
                }
                _ => format!("`{name}` is defined in another module"),
            })
        })
    }

    pub fn shared(&self, id: VariableId) -> &SharedVariable {
        &self.shared[id.0 as usize]
    }

    pub fn range_of(&self, name: &str) -> Option<Range<u64>> {
        let &(home, bytes) = self.by_name.get(name)?;
        self.generic(home).map(|start| start..start + bytes)
    }

    /// Undoes what launches have done to a memory that [is restored](Memory::is_restored).
    pub fn restore(&self, memory: &mut Memory) {
        memory.restore(|address| self.initial.get(&address).map_or(&[], Vec::as_slice));
    }

    pub fn release(&self, memory: &mut Memory) {
        for &address in &self.regions {
            memory.remove(address, |_| true);
        }
    }
}

fn is_opaque(variable: &Variable) -> bool {
    matches!(variable.ty, Type::Texref | Type::Samplerref | Type::Surfref)
        || variable.space == Space::Tex
}

/// `ptxas` gives a shared variable memory even if it is `.extern`.
fn has_memory(variable: &Variable) -> bool {
    match variable.space.base() {
        Space::Shared => true,
        Space::Global | Space::Const => {
            variable.linkage != Some(Linkage::Extern) && !is_opaque(variable)
        }
        _ => false,
    }
}
