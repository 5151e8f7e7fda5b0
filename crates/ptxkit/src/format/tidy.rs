//! Recognises plain operands that are spaced already, as nearly all from compilers are. They can be
//! copied whole, which is several times quicker than token by token.

/// What the last byte was part of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    BeforeItem,
    Name,
    Plus,
    Minus,
    Number,
    Close,
    Comma,
    End,
    Other,
}

/// It must accept only text that `spacing` leaves as it is.
const fn step(state: State, byte: u8) -> State {
    use State::*;
    match (state, byte) {
        // `WARP_SZ` is spaced as a number.
        (BeforeItem, b'W') => Other,
        (BeforeItem, b'%' | b'$' | b'_' | b'a'..=b'z' | b'A'..=b'Z') => Name,
        (BeforeItem, b'[' | b'{') | (Comma, b' ') => BeforeItem,
        (BeforeItem | Plus, b'-') => Minus,
        (BeforeItem | Plus | Minus, b'0'..=b'9') => Number,
        (Name | Number, b'.' | b'$' | b'_' | b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9') => state,
        (Name, b'+') => Plus,
        (Name | Number | Close, b']' | b'}') => Close,
        (Name | Number | Close, b',') => Comma,
        (Name | Number | Close, b';') => End,
        _ => Other,
    }
}

static STEPS: [[State; 256]; 9] = {
    use State::*;
    let states = [BeforeItem, Name, Plus, Minus, Number, Close, Comma, End, Other];
    let mut steps = [[Other; 256]; 9];
    let mut index = 0;
    while index < 256 * states.len() {
        let state = states[index / 256];
        steps[state as usize][index % 256] = step(state, index as u8);
        index += 1;
    }
    steps
};

/// `operands` runs from the first operand through the `;`.
#[inline]
pub(super) fn is_tidy(operands: &[u8]) -> bool {
    let next = |state: State, &byte: &u8| STEPS[state as usize][usize::from(byte)];
    operands.iter().fold(State::BeforeItem, next) == State::End
}
