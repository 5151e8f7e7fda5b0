//! Random control flow, against an interpreter that takes one thread at a time.

use std::fmt::Write;

use fastrand::Rng;

use crate::{ZEROS, module, run};

const REGISTERS: usize = 12;

/// How many branches a thread takes before it leaves.
const FUEL: u32 = 40;

#[derive(Clone, Copy)]
enum Step {
    Constant {
        to: usize,
        value: u32,
    },
    Mix {
        to: usize,
        one: usize,
        other: usize,
    },
    /// Through 64 bits, and under a guard.
    Widen {
        to: usize,
        from: usize,
        if_odd: usize,
    },
    Branch {
        target: usize,
        if_odd: usize,
    },
}

fn program(random: &mut Rng) -> Vec<Step> {
    let len = random.usize(1..40);
    let step = |_| {
        let [to, one, other] = [(); 3].map(|()| random.usize(..REGISTERS));
        match random.u32(..8) {
            0 => Step::Constant { to, value: random.u32(..) },
            1..4 => Step::Mix { to, one, other },
            4 | 5 => Step::Widen { to, from: one, if_odd: other },
            _ => Step::Branch { target: random.usize(..=len), if_odd: one },
        }
    };
    (0..len).map(step).collect()
}

/// Only the first two registers are results, so that the others can share rows or become constants.
fn text(program: &[Step]) -> String {
    let mut text =
        format!(".reg .b32 r<{REGISTERS}>; mov.u32 r0, t; shr.u32 r1, t, 1; mov.u32 e, 0;\n");
    let odd = |register| format!("and.b32 d, r{register}, 1; setp.eq.u32 p, d, 1;");
    for (index, step) in program.iter().enumerate() {
        let line = match *step {
            Step::Constant { to, value } => format!("mov.u32 r{to}, {value};"),
            Step::Mix { to, one, other } => {
                format!("shr.u32 d, r{one}, 1; mad.lo.u32 r{to}, r{other}, 3, d;")
            }
            Step::Widen { to, from, if_odd } => {
                format!(
                    "{} mad.wide.u32 x, r{from}, 0x9E3779B9, 1; @p mov.b64 {{_, r{to}}}, x;",
                    odd(if_odd)
                )
            }
            Step::Branch { target, if_odd } => format!(
                "{} add.u32 e, e, 1; setp.lt.and.u32 p, e, {FUEL}, p; @p bra L{target};",
                odd(if_odd)
            ),
        };
        writeln!(text, "L{index}: {line}").unwrap();
    }
    text + &format!("L{}: xor.b32 a, r0, r1; st.u32 [own], a;", program.len())
}

/// `None` if the thread reads a register that it has not written, on which its result could depend.
fn interpret(program: &[Step], thread: u32) -> Option<u32> {
    let mut r = [None; REGISTERS];
    (r[0], r[1]) = (Some(thread), Some(thread / 2));
    let (mut next, mut branches) = (0, 0);
    while let Some(&step) = program.get(next) {
        next += 1;
        match step {
            Step::Constant { to, value } => r[to] = Some(value),
            Step::Mix { to, one, other } => {
                r[to] = r[one]
                    .zip(r[other])
                    .map(|(one, other)| other.wrapping_mul(3).wrapping_add(one / 2));
            }
            Step::Widen { to, from, if_odd } => match r[if_odd] {
                Some(test) if test % 2 == 0 => {}
                test => {
                    r[to] = test
                        .and(r[from])
                        .map(|from| ((u64::from(from) * 0x9E37_79B9 + 1) >> 32) as u32)
                }
            },
            Step::Branch { target, if_odd } => {
                branches += 1;
                if r[if_odd]? % 2 == 1 && branches < FUEL {
                    next = target;
                }
            }
        }
    }
    Some(r[0]? ^ r[1]?)
}

#[test]
fn a_warp_computes_what_its_threads_would_alone() {
    let (mut random, mut compared) = (Rng::with_seed(1), 0);
    while compared < 200 {
        let mut program: Vec<_> = (2..random.usize(2..=REGISTERS))
            .map(|to| Step::Mix { to, one: to - 1, other: to - 2 })
            .collect();
        program.extend(self::program(&mut random));
        let expected: Option<Vec<_>> = (0..40).map(|thread| interpret(&program, thread)).collect();
        if let Some(expected) = expected {
            let body = text(&program);
            assert_eq!(run(&module(ZEROS, &body), 1, 40, 40), expected, "{body}");
            compared += 1;
        }
    }
}
