//! What an mbarrier counts. All of that is in its eight bytes of shared memory.

use super::BlockState;
use crate::code::Site;
use crate::memory::{from_bytes, to_bytes};

/// The most arrivals that a phase can expect, and the most bytes.
const MAX_COUNT: u32 = (1 << 20) - 1;

#[derive(Debug, Clone, Copy)]
pub struct Mbarrier {
    pub pending: u32,
    expected: u32,
    /// The asynchronous work that the phase still waits for.
    transactions: i32,
    phase: bool,
    is_new_layout: bool,
}

/// What is said of an instruction that misuses one.
type Misuse = String;

impl Mbarrier {
    const IS_VALID: u64 = 1 << 61;

    pub fn from_bits(bits: u64) -> Self {
        Self {
            pending: bits as u32 & MAX_COUNT,
            expected: (bits >> 20) as u32 & MAX_COUNT,
            transactions: ((bits << 3) as i64 >> 43) as i32,
            is_new_layout: bits >> 62 & 1 != 0,
            phase: bits >> 63 != 0,
        }
    }

    fn to_bits(self) -> u64 {
        u64::from(self.pending)
            | u64::from(self.expected) << 20
            | (self.transactions as u64) << 43 >> 3
            | Self::IS_VALID
            | u64::from(self.is_new_layout) << 62
            | u64::from(self.phase) << 63
    }

    fn add_transactions(&mut self, more: i64) -> Result<(), Misuse> {
        let sum = i64::from(self.transactions) + more;
        if sum.unsigned_abs() > MAX_COUNT.into() {
            return Err(format!("brings an mbarrier's count of bytes to {sum}, past {MAX_COUNT}"));
        }
        self.transactions = sum as i32;
        Ok(())
    }

    fn arrive(&mut self, count: u32, drops: bool) -> Result<(), Misuse> {
        self.pending = self.pending.checked_sub(count).ok_or_else(|| match self.pending {
            0 => {
                format!("arrives at an mbarrier whose phase has all its {} arrivals", self.expected)
            }
            pending => format!("makes {count} arrivals at an mbarrier that lacks only {pending}"),
        })?;
        self.expected = self.expected.saturating_sub(if drops { count } else { 0 });
        Ok(())
    }

    fn complete_phase_if_due(&mut self) {
        if self.pending == 0 && self.transactions == 0 {
            (self.phase, self.pending) = (!self.phase, self.expected);
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Action {
    Init {
        is_new_layout: bool,
    },
    Invalidate,
    /// With the sign of the change.
    Transact(i64),
    /// Makes the current phase wait for more arrivals.
    Raise,
    /// Its operand is the number of transactions to expect, or else of arrivals.
    Arrive {
        expects: bool,
        drops: bool,
        may_complete: bool,
    },
    /// Its operand is a parity, or else a state.
    Test {
        by_parity: bool,
    },
    HasLayout {
        is_new_layout: bool,
    },
}

impl Action {
    pub const ARRIVE: Self = Self::Arrive { expects: false, drops: false, may_complete: true };

    /// The new bits, and the result.
    fn apply(self, bits: u64, operand: u64) -> Result<(u64, u64), Misuse> {
        let (mut it, count) = (Mbarrier::from_bits(bits), operand as u32);
        match self {
            Self::Init { .. } if !(1..=MAX_COUNT).contains(&count) => {
                return Err(format!("sets up an mbarrier for {count} arrivals"));
            }
            Self::Init { is_new_layout } => {
                it = Mbarrier {
                    pending: count,
                    expected: count,
                    is_new_layout,
                    ..Mbarrier::from_bits(0)
                };
            }
            Self::Invalidate => return Ok((0, 0)),
            _ if bits & Mbarrier::IS_VALID == 0 => {
                return Err("uses an mbarrier that is not initialised".into());
            }
            Self::Transact(sign) => {
                it.add_transactions(sign * i64::from(count))?;
                it.complete_phase_if_due();
            }
            Self::Raise if it.pending + count > MAX_COUNT => {
                return Err(format!("makes an mbarrier wait for more than {MAX_COUNT} arrivals"));
            }
            Self::Raise => it.pending += count,
            Self::Arrive { expects, drops, may_complete } => {
                it.add_transactions(if expects { count.into() } else { 0 })?;
                it.arrive(if expects { 1 } else { count }, drops)?;
                if it.pending == 0 && it.transactions == 0 && !may_complete {
                    return Err(
                        "completes a phase of an mbarrier, though it has `.noComplete`".into()
                    );
                }
                it.complete_phase_if_due();
            }
            Self::Test { by_parity } => {
                let awaited =
                    if by_parity { count & 1 != 0 } else { Mbarrier::from_bits(operand).phase };
                return Ok((bits, (it.phase != awaited).into()));
            }
            Self::HasLayout { is_new_layout } => {
                return Ok((bits, (it.is_new_layout == is_new_layout).into()));
            }
        }
        Ok((it.to_bits(), bits))
    }
}

/// What has happened to an mbarrier, for the report of a hang.
#[derive(Default)]
pub struct Story {
    phase: u64,
    init: Option<Site>,
    /// The last of each in this phase.
    arrival: Option<Site>,
    expectation: Option<Site>,
    delivery: Option<Site>,
    /// The bytes of this phase.
    expected: u64,
    delivered: u64,
}

impl Story {
    fn note(&mut self, action: Action, count: u64, site: Site) {
        match action {
            Action::Init { .. } => *self = Self { init: Some(site), ..Self::default() },
            Action::Transact(-1) => {
                (self.delivery, self.delivered) = (Some(site), self.delivered + count)
            }
            Action::Transact(_) | Action::Arrive { expects: true, .. } => {
                (self.expectation, self.expected) = (Some(site), self.expected + count);
            }
            Action::Arrive { .. } => self.arrival = Some(site),
            _ => {}
        }
    }

    /// The instructions that brought it where it is.
    pub fn labels(&self) -> impl Iterator<Item = (Site, String)> {
        let (expected, delivered) = (self.expected, self.delivered);
        [
            self.init.map(|it| (it, "the mbarrier is set up here".into())),
            self.arrival.map(|it| (it, "the last arrival of this phase was here".into())),
            self.expectation
                .map(|it| (it, format!("this brought the bytes that it expects to {expected}"))),
            self.delivery
                .map(|it| (it, format!("this brought the bytes that it has got to {delivered}"))),
        ]
        .into_iter()
        .flatten()
    }
}

pub struct Changed {
    pub result: u64,
    pub completes: bool,
}

impl BlockState {
    fn mbarrier_bits(&self, place: usize) -> u64 {
        from_bytes(&self.shared[place..place + 8]) as u64
    }

    /// Whether a byte has been a part of one.
    pub fn has_had_mbarrier(&self, place: usize) -> bool {
        self.stories.contains_key(&(place & !7))
    }

    pub fn phase_of(&self, place: usize) -> bool {
        Mbarrier::from_bits(self.mbarrier_bits(place)).phase
    }

    /// The bytes that a phase waits for, if it has all its arrivals.
    pub fn lacking_bytes(&self, place: usize) -> Option<u32> {
        let Mbarrier { pending, transactions, .. } = Mbarrier::from_bits(self.mbarrier_bits(place));
        (pending == 0 && transactions > 0).then_some(transactions as u32)
    }

    pub fn require_mbarrier(&self, place: usize) -> Result<(), Misuse> {
        Action::Test { by_parity: true }.apply(self.mbarrier_bits(place), 0).map(drop)
    }

    pub fn change_mbarrier(
        &mut self,
        place: usize,
        action: Action,
        operand: u64,
        site: Site,
    ) -> Result<Changed, Misuse> {
        let old = self.mbarrier_bits(place);
        let (new, result) = action.apply(old, operand)?;
        let completes = Mbarrier::from_bits(old).phase != Mbarrier::from_bits(new).phase
            && !matches!(action, Action::Init { .. } | Action::Invalidate);
        if !matches!(action, Action::Test { .. }) {
            to_bytes(&mut self.shared[place..place + 8], new.into());
            (self.stalls, self.unsized_copies.quiet_rounds) = (0, 0);
            let story = self.stories.entry(place).or_default();
            story.note(action, (operand as u32).into(), site);
            if completes {
                *story = Story { phase: story.phase + 1, init: story.init, ..Story::default() };
            }
        }
        Ok(Changed { result, completes })
    }

    /// The state of an mbarrier, to follow "which", and how it came about.
    pub fn tell_mbarrier(&self, place: usize) -> Option<(String, &Story)> {
        let story = self.stories.get(&place).filter(|_| self.require_mbarrier(place).is_ok())?;
        let Mbarrier { pending, expected, transactions, .. } =
            Mbarrier::from_bits(self.mbarrier_bits(place));
        let arrivals = format!("has {} of {expected} arrivals", expected.saturating_sub(pending));
        let rest = match transactions {
            0 => format!(" and {arrivals}"),
            1.. => {
                format!(", {arrivals}, and waits for {transactions} bytes that no copy will bring")
            }
            _ => format!(", {arrivals}, and has got {} bytes more than it expects", -transactions),
        };
        Some((format!("is in phase {}{rest}", story.phase), story))
    }
}
