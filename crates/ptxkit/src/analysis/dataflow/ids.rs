//! Dense numbers for the registers of a function.

use std::fmt;

use crate::analysis::{Map, Storage};
use crate::syntax::Function;

const NONE: u32 = u32::MAX;

/// Numbers from 0 up for what the instructions of a function name, so that an analysis can keep its
/// facts in a `Vec`. A declared register that no instruction names has none.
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
    /// For each symbol of the body, its first slot and how many it has.
    ranges: Vec<(u32, u32)>,
    slots: Vec<u32>,
    /// For what has no slot: a range can declare billions.
    others: Map<Storage<'a>, u32>,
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
        let (mut end, room) = (0, function.span().range().len() as u32);
        let ranges = function.symbols().map(|symbol| {
            let count = symbol.variable().map_or(0, |it| it.count.unwrap_or(1)).min(room - end);
            end += count;
            (end - count, count)
        });
        let ranges = ranges.collect();
        Self {
            function,
            all: Vec::new(),
            ranges,
            slots: vec![NONE; end as usize],
            others: Map::default(),
        }
    }

    #[inline(always)]
    fn slot(&self, storage: Storage<'a>) -> Option<usize> {
        let register = storage.register()?;
        let &(first, count) = self.ranges.get(register.symbol().number_in_body()?)?;
        Some(register.index().unwrap_or(0))
            .filter(|&index| index < count)
            .map(|index| (first + index) as usize)
    }

    #[inline(always)]
    pub(crate) fn number(&mut self, storage: Storage<'a>) -> u32 {
        let id = match self.slot(storage) {
            Some(slot) => &mut self.slots[slot],
            None => other(&mut self.others, storage),
        };
        if *id == NONE {
            *id = self.all.len() as u32;
            self.all.push(storage);
        }
        *id
    }

    /// The number of a register; `None` if the function does not name it.
    pub fn id(&self, storage: Storage<'a>) -> Option<usize> {
        let id = self
            .slot(storage)
            .map_or_else(|| self.others.get(&storage).copied(), |slot| Some(self.slots[slot]))?
            as usize;
        (self.all.get(id) == Some(&storage)).then_some(id)
    }

    /// All of them, by their numbers.
    pub fn all(&self) -> &[Storage<'a>] {
        &self.all
    }
}

#[cold]
fn other<'m, 'a>(others: &'m mut Map<Storage<'a>, u32>, storage: Storage<'a>) -> &'m mut u32 {
    others.entry(storage).or_insert(NONE)
}

impl fmt::Debug for RegisterIds<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RegisterIds")
            .field("function", &self.function.name())
            .field("all", &self.all)
            .finish()
    }
}
