//! Takes the lanes of one access to their cells. Lanes whose histories lie alike share one step.

use super::history::Cell;
use super::shadow::{PAGE, Shadow};
use super::visit::Visit;
use super::{Accesses, Spots};
use crate::lanes::{ALL_LANES, LANES, Mask, first_lane, per_lane};

pub struct Sweep<'a, 'v> {
    pub visit: &'a mut Visit<'v>,
    /// Older histories count as empty.
    pub first: Cell,
    /// The last step, as seen from its first lane: the history before, the lanes, and the history after.
    pub last: (Cell, Mask, Cell),
}

impl Sweep<'_, '_> {
    /// `base` is where the state space lies in the shadow.
    #[inline(always)]
    pub fn run(mut self, shadow: &mut Shadow, it: &Accesses<'_>, base: u64, mut rest: Mask) {
        let (start, size) = (base + it.start, it.size);
        match it.spots {
            Spots::Uniform => {
                return self.step_all(shadow.page(start, size).cells(start, size), rest);
            }
            Spots::Dense if rest == ALL_LANES && start % PAGE + size * LANES as u64 <= PAGE => {
                if let Ok(cells) =
                    shadow.page(start, size).cells(start, size * LANES as u64).try_into()
                {
                    return self.step_side_by_side(cells);
                }
            }
            _ => {}
        }
        let addresses = match it.spots {
            Spots::Scattered(offsets) => offsets.map(|offset| start.wrapping_add(offset)),
            _ => per_lane(|lane| start + lane as u64 * size),
        };
        while rest != 0 {
            let mut address = addresses[first_lane(rest)];
            let (number, page) = (address / PAGE, shadow.page(address, size));
            while rest != 0 && address / PAGE == number {
                let (own, before) = (address, rest);
                while rest != 0 && address == own {
                    rest &= rest - 1;
                    address = addresses[first_lane(rest)];
                }
                self.step_all(page.cells(own, size), before & !rest);
            }
        }
    }

    #[inline(always)]
    fn step_all(&mut self, cells: &mut [Cell], lanes: Mask) {
        match cells {
            [cell] => self.step(cell, lanes),
            // Cells that a narrower access has split mostly still have one history.
            _ => {
                let (parts, mut next) = (cells.len() as u8, 0);
                for alike in cells.chunk_by_mut(|one, next| one == next) {
                    let first = next;
                    next += alike.len();
                    for index in 0..alike.len() {
                        let known = self.visit.races.len();
                        self.step(&mut alike[index], lanes);
                        if index == 0 && self.visit.races.len() == known {
                            alike.fill(alike[0]);
                            break;
                        }
                        let part = ((first + index) as u8, parts);
                        self.visit.races[known..].iter_mut().for_each(|it| it.part = part);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn step(&mut self, cell: &mut Cell, lanes: Mask) {
        let (old, lane) = (cell.since(self.first), lanes.trailing_zeros());
        let from_lane = |cell: Cell| cell.turned(lane.wrapping_neg());
        if (from_lane(old), lanes >> lane) == (self.last.0, self.last.1) {
            return *cell = self.last.2.turned(lane);
        }
        *cell = self.visit.step(old, lanes);
        if self.visit.is_general {
            self.last = (from_lane(old), lanes >> lane, from_lane(*cell));
        }
    }

    #[inline(always)]
    fn step_side_by_side(mut self, cells: &mut [Cell; LANES]) {
        let turned = |cell: Cell| per_lane(|lane| cell.turned(lane as u32));
        let expected = turned(cells[0].since(self.first));
        let is_alike = (0..LANES)
            .fold(true, |all, lane| all & (cells[lane].since(self.first) == expected[lane]));
        self.step(&mut cells[0], 1);
        if is_alike && self.visit.is_general {
            return *cells = turned(cells[0]);
        }
        (1..LANES).for_each(|lane| self.step(&mut cells[lane], 1 << lane));
    }
}
