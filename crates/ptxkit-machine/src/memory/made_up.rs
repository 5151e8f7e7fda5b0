//! Global memory that is made up page by page, as a kernel comes to it.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::map;
use super::region::{Origin, Region, Storage};

const PAGE: u64 = 4096;
const MAX_PAGES: usize = 1 << 14;
/// How many different pages of data there are, each a word further into [`NUMBERS`].
const VARIANTS: u64 = 1024;

/// Numbers that will do as indices, as counts and as flags. As floats they are tiny, and differ.
static NUMBERS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut random = fastrand::Rng::with_seed(1);
    (0..PAGE / 4 + VARIANTS).flat_map(|_| random.u32(1..32).to_le_bytes()).collect()
});
/// Ordinary numbers in every format of 16 bits or more.
static FLOATS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut random = fastrand::Rng::with_seed(2);
    (0..PAGE / 2 + VARIANTS * 2).flat_map(|_| random.u16(0x3F00..0x4080).to_le_bytes()).collect()
});
static ZEROS: [u8; PAGE as usize] = [0; _];
static ONES: [u8; PAGE as usize] = [0xFF; _];

/// What a page holds at first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contents {
    Zeros,
    Ones,
    /// Small numbers, which differ with this seed.
    Numbers(u64),
    Floats,
}

pub struct MadeUp {
    data: Contents,
    flags: Contents,
    /// Whether the access that is being made is strong, so that a new page is one of flags.
    pub is_for_flag: bool,
    pub pages: Vec<Region<'static>>,
    by_number: HashMap<u64, usize>,
}

impl MadeUp {
    pub fn new(data: Contents, flags: Contents) -> Self {
        Self { data, flags, is_for_flag: false, pages: Vec::new(), by_number: HashMap::default() }
    }

    /// Small numbers, and the machine's own addresses, stay faults.
    pub fn covers(address: u64) -> bool {
        (map::WINDOW..map::SHARED - map::WINDOW).contains(&address)
            || map::MADE_UP.contains(&address)
    }

    pub fn is_full(&self) -> bool {
        self.pages.len() == MAX_PAGES
    }

    /// The index of the page that holds an address.
    pub fn page(&mut self, address: u64) -> Option<usize> {
        let number = address / PAGE;
        if let Some(&index) = self.by_number.get(&number) {
            return Some(index);
        }
        if !Self::covers(address) || self.is_full() {
            return None;
        }
        let variant = |all: &'static [u8], seed: u64| {
            let words = fastrand::Rng::with_seed(number ^ seed << 56).u64(..VARIANTS);
            &all[words as usize * 4..][..PAGE as usize]
        };
        let bytes = match if self.is_for_flag { self.flags } else { self.data } {
            Contents::Zeros => &ZEROS[..],
            Contents::Ones => &ONES[..],
            Contents::Numbers(seed) => variant(&NUMBERS, seed),
            Contents::Floats => variant(&FLOATS, 0),
        };
        self.pages.push(Region::new(number * PAGE, Storage::Viewed(bytes), Origin::MadeUp, true));
        self.by_number.insert(number, self.pages.len() - 1);
        Some(self.pages.len() - 1)
    }
}
