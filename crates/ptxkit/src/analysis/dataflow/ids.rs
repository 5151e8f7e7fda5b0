//! Dense numbers for the registers of a function.

use std::fmt;

use super::slots::Slots;
use crate::analysis::Storage;
use crate::syntax::Function;

const NONE: u32 = u32::MAX;

/// Numbers from 0 up for what the instructions of a function name, so that an analysis can keep its
/// facts in a `Vec`. A declared register that no instruction names has none. Unlike the
/// [ids of the resolved view](crate::resolve::RegisterRef::id), they take in the carry flag, and a vector register as a whole.
///
/// ```
/// use ptxkit::analysis::RegisterIds;
///
/// let module = ptxkit::parse(".entry k() { .reg .b32 %r<1000>; mov.b32 %r7, %r900; }")?;
/// let ids = RegisterIds::new(module.function("k").unwrap());
/// let written = module.instructions().next().unwrap().defs().next().unwrap().storage;
/// assert_eq!((ids.all().len(), ids.all()[ids.id(written).unwrap()]), (2, written));
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
#[derive(Clone)]
pub struct RegisterIds<'a> {
    function: Function<'a>,
    all: Vec<Storage<'a>>,
    ids: Slots<'a, u32>,
}

impl<'a> RegisterIds<'a> {
    /// Numbers them in the order of the text.
    pub fn new(function: Function<'a>) -> Self {
        let mut ids = Self::empty(function);
        for instruction in function.instructions() {
            instruction
                .defs()
                .map(|def| def.storage)
                .chain(instruction.uses())
                .for_each(|it| _ = ids.number(it));
        }
        ids
    }

    /// Numbers them as [`Self::number`] meets them.
    pub(crate) fn empty(function: Function<'a>) -> Self {
        Self { function, all: Vec::new(), ids: Slots::new(function, |_| NONE) }
    }

    #[inline(always)]
    pub(crate) fn number(&mut self, storage: Storage<'a>) -> u32 {
        let slot = self.ids.slot(storage);
        let id = &mut self.ids.values[slot];
        if *id == NONE {
            *id = self.all.len() as u32;
            self.all.push(storage);
        }
        *id
    }

    /// The number of a register; `None` if the function does not name it.
    pub fn id(&self, storage: Storage<'a>) -> Option<usize> {
        let id = self.ids.get(storage)? as usize;
        (self.all.get(id) == Some(&storage)).then_some(id)
    }

    /// All of them, by their numbers.
    pub fn all(&self) -> &[Storage<'a>] {
        &self.all
    }
}

impl fmt::Debug for RegisterIds<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RegisterIds")
            .field("function", &self.function.name())
            .field("all", &self.all)
            .finish()
    }
}
