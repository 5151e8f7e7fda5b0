//! Kernels that no compiler would write, with tangled branches and odd forms.

use fastrand::Rng;

use super::run;
use crate::Launch;

/// `H`, `R`, `D` and `P` stand for a register of each type, and `h`, `r` and `d` for one or a constant.
/// `S` is a sign, `C` a comparison, and `X` a special register.
const FORMS: &str = "mov.u32 R, X; mov.u32 R, X; mov.u32 R, r; mov.b64 D, d; mov.b16 H, h; mov.pred P, P
    ; mov.u16 H, %tid.x; cvt.u64.u32 D, X; mov.b32 R, r0+4; mov.u32 R, %tid.w; mov.b64 {_, R}, D
    ; mov.b32 v.x, r; mov.b32 v.y, r; mov.b32 R, v.y; mov.v2.b32 v, {R, R}; mov.b64 D, v; mov.f32 R, 1.5
    ; mov.b64 {R, R}, D; mov.b32 R, {H, H}; mov.b64 D, {R, R}
    ; add.S32 R, r, r; add.S64 D, d, d; add.S16 H, h, h; add.sat.s32 R, r, r; add.S16x2 R, R, R
    ; add.cc.u32 R, r, r; addc.u32 R, r, r; subc.cc.u32 R, r, r; sub.S32 R, r, r; sub.sat.s32 R, r, r; sub.S64 D, d, d
    ; mul.lo.S32 R, r, r; mul.hi.S32 R, r, r; mul.wide.S32 D, r, r; mul.wide.S16 R, h, h; mul.lo.S64 D, d, d
    ; mad.lo.S32 R, r, r, r; mad.wide.S32 D, r, r, d; mad.hi.S32 R, r, r, r; mul24.lo.S32 R, r, r
    ; div.S32 R, r, r; rem.S32 R, r, r; rem.S64 D, d, d; div.S16 H, h, h; neg.s32 R, r; abs.s32 R, r
    ; min.S32 R, r, r; max.S32 R, r, r; min.relu.s32 R, r, r; max.relu.s32 R, r, r; max.S16x2 R, R, R; min.S64 D, d, d
    ; and.b32 R, r, r; or.b32 R, r, r; xor.b32 R, r, r; not.b32 R, r; and.b64 D, d, d; or.b16 H, h, h
    ; and.pred P, P, P; or.pred P, P, P; xor.pred P, P, P; not.pred P, P; lop3.b32 R, r, r, r, 0x6A
    ; shl.b32 R, r, r; shr.S32 R, r, r; shl.b64 D, d, r; shr.S64 D, d, r; shr.S16 H, h, r; shl.b16 H, h, r
    ; bfe.S32 R, r, R, R; bfe.S32 R, r, 3, 5; bfe.S64 D, d, R, R; bfi.b32 R, r, r, R, R; popc.b32 R, r; popc.b64 R, d
    ; clz.b32 R, r; clz.b64 R, d; brev.b32 R, r; bfind.S32 R, r; cnot.b32 R, r; shf.l.wrap.b32 R, r, r, r; sad.S32 R, r, r, r
    ; bfi.b64 D, d, d, R, R; mul.hi.S64 D, d, d; mad.lo.S16 H, h, h, h; mad.hi.sat.s32 R, r, r, r; mad.lo.cc.u32 R, r, r, r
    ; neg.s16 H, h; abs.s64 D, d; slct.b32.s32 R, r, r, r; szext.wrap.S32 R, r, r; dp4a.S32.S32 R, R, R, R
    ; prmt.b32 R, r, r, r; prmt.b32.f4e R, r, r, r; selp.b32 R, r, r, P; selp.b64 D, d, d, P
    ; cvt.S64.S32 D, R; cvt.S32.S64 R, D; cvt.S32.S16 R, H; cvt.S16.S32 H, R; cvt.S8.S32 R, R; cvt.S32.S8 R, R
    ; cvt.S16.S8 D, R; cvt.S32.S16 D, D; cvt.sat.S8.S32 R, R; cvt.sat.S32.S64 R, D
    ; setp.C.S32 P, r, r; setp.C.S32 P, R, r; setp.C.S32 P, R, r; setp.C.S64 P, D, d; setp.C.S16 P, H, h
    ; setp.C.S32 p0|p1, R, r; setp.C.and.S32 P, R, r, !P; setp.C.S32 _|P, R, r; set.C.u32.S32 R, r, r";

/// Lanes that have parted could wait for each other at these for ever.
const COLLECTIVES: &str = "vote.sync.ballot.b32 R, P, -1; vote.sync.any.pred P, !P, -1; redux.sync.add.u32 R, R, -1
    ; shfl.sync.idx.b32 R, R, 3, 31, -1; shfl.sync.idx.b32 R|P, R, R, 31, -1; match.any.sync.b32 R, R, -1
    ; match.all.sync.b32 R|P, R, -1; elect.sync R|P, -1; bar.red.popc.u32 R, 0, P; activemask.b32 R";

fn instruction(forms: &str, random: &mut Rng) -> String {
    let pick = |all: &str, random: &mut Rng| {
        random.choice(all.split(' ').collect::<Vec<_>>()).unwrap().to_owned()
    };
    let form = random.choice(forms.split(';').collect::<Vec<_>>()).unwrap().trim();
    let (mnemonic, operands) = form.split_once(' ').unwrap();
    let mnemonic = mnemonic.chars().map(|letter| match letter {
        'S' => pick("s u", random),
        'C' => pick("eq ne lt le gt ge", random),
        _ => letter.into(),
    });
    let mnemonic: String = mnemonic.collect();
    let operands = operands.char_indices().map(|(at, letter)| match letter {
        _ if operands[at + 1..].starts_with(|next: char| next.is_ascii_digit() || next == '.') => {
            letter.into()
        }
        'h' | 'r' | 'd' if random.bool() => {
            pick("0 1 2 3 4 7 16 31 32 40 255 256 -1 -2 -32 0x7FFF 0x7FFFFFFF 0x80000000", random)
        }
        'H' | 'R' | 'D' | 'P' | 'h' | 'r' | 'd' => {
            format!("{}{}", letter.to_ascii_lowercase(), random.u8(..4))
        }
        'X' => pick("%tid.x %tid.x %tid.y %laneid %ntid.x %ctaid.x %nctaid.x %warpid", random),
        _ => letter.into(),
    });
    format!("{mnemonic} {};", operands.collect::<String>())
}

fn kernel(random: &mut Rng) -> String {
    const LABELS: usize = 16;
    let mut body = String::from("mov.u32 i, 0;");
    for n in 0..4 {
        body +=
            &instruction(&format!("mov.u32 r{n}, {}", ["X", "X", "r"][random.usize(..3)]), random);
    }
    for n in 0..4 {
        let forms = [
            format!("cvt.S64.S32 d{n}, R"),
            format!("cvt.S16.S32 h{n}, R"),
            format!("setp.C.S32 p{n}, R, r"),
        ];
        body.extend(forms.map(|form| instruction(&form, random)));
    }
    let has_branches = random.u8(..4) > 0;
    for label in 0..LABELS {
        let guard = format!("@{}p{}", ["", "!"][random.usize(..2)], random.u8(..4));
        let (back, on) = (random.usize(..=label), random.usize(label + 1..=LABELS));
        let code = match random.u8(..12) {
            0 | 1 if has_branches => format!("{guard} bra L{on};"),
            // The count ends every loop.
            2 if has_branches => format!("add.u32 i, i, 1; setp.lt.u32 p3, i, 6; @p3 bra L{back};"),
            3 if has_branches => format!(
                "add.u32 i, i, 1; setp.gt.u32 p3, i, 9; @p3 bra L{on}; {guard} bra L{back};"
            ),
            4 if has_branches => format!("{guard} bra L{}; bra L{on};", label + 1),
            6 if has_branches => format!(
                "and.b32 r3, r{}, 1; T{label}: .branchtargets L{}, L{on}; {guard} brx.idx r3, T{label};",
                random.u8(..4),
                label + 1
            ),
            7 if has_branches && random.u8(..4) == 0 => format!("{guard} exit;"),
            0..=2 => instruction(COLLECTIVES, random),
            5 => format!("{guard} {}", instruction(FORMS, random)),
            _ => instruction(FORMS, random) + &instruction(FORMS, random),
        };
        body += &format!("\nL{label}: {code}");
    }
    // Each register is read once more, where all paths have met.
    let reads = (0..4)
        .map(|n| format!("selp.b32 r{n}, r{n}, 0, p{n}; not.b64 d{n}, d{n}; not.b16 h{n}, h{n};"));
    format!("{body}\nL{LABELS}: {}", reads.collect::<String>())
}

#[test]
fn the_claims_hold_in_random_kernels() {
    let count = std::env::var("PTXKIT_AUDIT_KERNELS").map_or(1000, |it| it.parse().unwrap());
    for seed in 0..count {
        let body = kernel(&mut Rng::with_seed(seed));
        if let Err(failure) = run(&body, Launch::new(2, [32, 2, 1]).jobs(1)) {
            panic!("under seed {seed}: {failure}\n{body}");
        }
    }
}
