//! The groups that a warp's lanes have parted into, and which of them runs next.

use std::cmp::Reverse;

use crate::lanes::Mask;

/// Lanes that stand at one op of one call.
#[derive(Debug, Clone, Copy, Hash)]
pub struct Path {
    pub frame: u32,
    /// How many calls deep the frame is.
    pub depth: u32,
    pub pc: u32,
    pub mask: Mask,
    pub state: State,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum State {
    Ready,
    /// It lets all the others run first.
    Yielded,
    /// At a warp instruction, for the rest of its mask.
    Gathering,
    /// At an instruction of the whole warp, for the rest of it.
    Converging,
    AtBarrier,
}

/// Takes out the ready lanes that are deepest in calls and then earliest in their function, so that they
/// catch up with the others. With them comes the op where they meet the next.
#[inline]
pub fn take_next(paths: &mut Vec<Path>) -> Option<(Path, u32)> {
    if let [only] = paths[..]
        && only.state == State::Ready
    {
        paths.clear();
        return Some((only, u32::MAX));
    }
    let ready = paths.iter().filter(|path| path.state == State::Ready);
    let mut next = *ready.min_by_key(|path| (Reverse(path.depth), path.frame, path.pc))?;
    let mut meeting = u32::MAX;
    paths.retain(|path| {
        if path.state != State::Ready || path.frame != next.frame {
            return true;
        }
        if path.pc == next.pc {
            next.mask |= path.mask;
            return false;
        }
        meeting = meeting.min(path.pc);
        true
    });
    Some((next, meeting))
}

/// Adds some lanes, to those that are just where they are if there are any.
#[inline]
pub fn add(paths: &mut Vec<Path>, new: Path) {
    let is_same = |it: &&mut Path| (it.pc, it.frame, it.state) == (new.pc, new.frame, new.state);
    match paths.iter_mut().find(is_same) {
        Some(path) => path.mask |= new.mask,
        None => paths.push(new),
    }
}
