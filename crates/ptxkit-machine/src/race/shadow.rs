//! A cell for each element of memory that a launch has touched.

use foldhash::HashMap;

use super::history::Cell;

pub const PAGE: u64 = 1024;

/// The most bytes that one cell stands for.
pub const WIDEST: u64 = 16;

/// Its cells are as wide as the narrowest access to it.
pub struct Page {
    shift: u32,
    cells: Box<[Cell]>,
}

impl Page {
    /// The cells of some bytes, which lie within the page.
    #[inline(always)]
    pub fn cells(&mut self, address: u64, len: u64) -> &mut [Cell] {
        &mut self.cells[((address % PAGE) >> self.shift) as usize..][..(len >> self.shift) as usize]
    }

    #[cold]
    fn narrow(&mut self, shift: u32) {
        let copies = 1 << (self.shift - shift);
        self.cells =
            self.cells.iter().flat_map(|&cell| std::iter::repeat_n(cell, copies)).collect();
        self.shift = shift;
    }
}

const RECENT: usize = 512;

pub struct Shadow {
    pages: Vec<Page>,
    by_number: HashMap<u64, usize>,
    recent: [(u64, usize); RECENT],
    cells: usize,
}

impl Shadow {
    pub fn new() -> Self {
        let recent = [(u64::MAX, 0); RECENT];
        Self { pages: Vec::new(), by_number: HashMap::default(), recent, cells: 0 }
    }

    /// The page of an address, with cells no wider than an access of `size` bytes.
    #[inline(always)]
    pub fn page(&mut self, address: u64, size: u64) -> &mut Page {
        let (number, shift) = (address / PAGE, size.min(WIDEST).trailing_zeros());
        // Allocations start at multiples of a large power of two.
        let key = (number.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - RECENT.ilog2())) as usize;
        if self.recent[key].0 != number {
            self.recent[key] = (number, self.find(number, shift));
        }
        let page = &mut self.pages[self.recent[key].1];
        if page.shift > shift {
            self.cells += (PAGE >> shift) as usize - page.cells.len();
            page.narrow(shift);
        }
        page
    }

    #[inline(never)]
    fn find(&mut self, number: u64, shift: u32) -> usize {
        *self.by_number.entry(number).or_insert_with(|| {
            let cells = vec![Cell::EMPTY; (PAGE >> shift) as usize].into_boxed_slice();
            self.cells += cells.len();
            self.pages.push(Page { shift, cells });
            self.pages.len() - 1
        })
    }

    pub fn peek(&self, address: u64) -> Cell {
        let page = self.by_number.get(&(address / PAGE)).map(|&index| &self.pages[index]);
        page.map_or(Cell::EMPTY, |page| page.cells[((address % PAGE) >> page.shift) as usize])
    }

    /// The bytes of memory that it has cells for.
    pub fn covered(&self) -> usize {
        self.pages.len() * PAGE as usize
    }

    pub fn count(&self) -> usize {
        self.cells
    }

    pub fn all(&mut self) -> impl Iterator<Item = &mut Cell> {
        self.pages.iter_mut().flat_map(|page| &mut page.cells)
    }

    pub fn bytes(&self) -> usize {
        self.cells * size_of::<Cell>()
            + self.pages.capacity() * size_of::<Page>()
            + self.by_number.capacity() * size_of::<(u64, usize)>()
    }
}
