//! Finds accesses that a GPU serves slowly: conflicts between banks, and those that do not coalesce.

use ptxkit::{Code, Diagnostic};
use smallvec::SmallVec;

use super::{Group, Sanitizer, Transfer};
use crate::execute::{Context, Zone};
use crate::lanes::{LANES, lanes};
use crate::memory::map;
use crate::race::Spots;

const BANKS: u64 = 32;
const BANK_WIDTH: u64 = 4;
const SECTOR: u64 = 32;

impl<'m> Context<'_, 'm> {
    /// The hook for an access, if either lint is on.
    #[inline(never)]
    pub(super) fn time_access(
        &mut self,
        sanitizer: &mut Sanitizer<'m>,
        it: &Transfer,
        group: &Group<'_>,
    ) {
        let is_plain = !it.ordering.is_atomic && !it.ordering.is_mbarrier;
        if !is_plain || !matches!(group.spots, Spots::Scattered(_)) {
            return;
        }
        let (grid, site, size) = (self.worker.grid, self.site, group.size);
        let own =
            lanes(self.mask).map(|lane| (lane as u64, it.address.of_lane(self.registers, lane)));
        let found = match group.zone {
            // An access that lies in several extents comes once for each.
            _ if group.lanes & self.mask & self.mask.wrapping_neg() == 0 => None,
            Zone::Shared => bank_conflict(own, size),
            Zone::Global if map::is_global(group.extent.start) => spread(own.map(|it| it.1), size),
            _ => None,
        };
        let Some((code, cost, describe)) = found else { return };
        let rank = u8::try_from(cost).unwrap_or(u8::MAX);
        sanitizer.log.report_ranked(code, [site; 2], self.mask.count_ones(), rank, || {
            let (message, note) = describe.words();
            let diagnostic = Diagnostic::new(code, grid.program.sites.span(site), message);
            // Only those of one source line are merged.
            (diagnostic.note(note), site.to_string())
        });
    }
}

enum Slowness {
    Conflict { degree: u64 },
    Spread { sectors: u64, needed: u64, stride: i64 },
}

impl Slowness {
    fn words(&self) -> (String, String) {
        match self {
            Self::Conflict { degree } => (
                format!("this access has a {degree}-way bank conflict"),
                "pad the rows by one element, or swizzle the column with the row".into(),
            ),
            Self::Spread { sectors, needed, stride } => (
                format!(
                    "a warp touches {sectors} sectors of {SECTOR} bytes here, where {needed} would do"
                ),
                format!("its first two threads are {stride} bytes apart"),
            ),
        }
    }
}

/// A code, and how many times as long the access takes as it need.
type Found = (Code, u64, Slowness);

fn bank_conflict(lanes: impl Iterator<Item = (u64, u64)>, size: u64) -> Option<Found> {
    // Wide accesses go in phases of as many lanes as fill all the banks once.
    let per_phase = BANKS * BANK_WIDTH / size.max(BANK_WIDTH);
    let place =
        |(lane, address)| (lane / per_phase, address / BANK_WIDTH % BANKS, address / BANK_WIDTH);
    let mut words: SmallVec<[(u64, u64, u64); LANES]> = lanes.map(place).collect();
    words.sort_unstable();
    words.dedup();
    let degree = words.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)).map(<[_]>::len).max()? as u64;
    (degree > 1).then_some((Code::BankConflict, degree, Slowness::Conflict { degree }))
}

fn spread(addresses: impl Iterator<Item = u64>, size: u64) -> Option<Found> {
    let addresses: SmallVec<[u64; LANES]> = addresses.collect();
    let mut sectors: SmallVec<[u64; LANES]> = addresses.iter().map(|it| it / SECTOR).collect();
    sectors.sort_unstable();
    sectors.dedup();
    // One more is allowed, for a row that does not start at a sector.
    let (sectors, needed) =
        (sectors.len() as u64, (addresses.len() as u64 * size).div_ceil(SECTOR));
    (sectors >= (2 * needed).max(needed + 2)).then(|| {
        let stride = addresses[1].wrapping_sub(addresses[0]) as i64;
        (Code::StridedAccess, sectors / needed, Slowness::Spread { sectors, needed, stride })
    })
}
