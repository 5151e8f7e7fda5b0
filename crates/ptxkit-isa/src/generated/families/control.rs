// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static BRA: FamilyInfo = FamilyInfo {
    id: FamilyId::Bra, name: "Bra", class: Class::Control,
    summary: "Jumps to a label. `.uni` promises that all active threads of the warp go the same way.",
    manual: "control-flow-instructions-bra",
    modifiers: &[
        ModifierField { id: M::Uni, name: "uni", flag: Some(W::uni), omitted: Omitted::Nothing },
    ],
    operands: &[(O::Target, "target")],
    forms: &[
        FormInfo {
            syntax: "bra{.uni} target;",
            head: "bra", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "uni", field: Some(0), optional: true, words: &[W::uni] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Label, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[],
            facts: &[],
            effects: &[(Always, EffectClause::Branch)], rules: &[],
        },
    ],
};

pub static BRX_IDX: FamilyInfo = FamilyInfo {
    id: FamilyId::BrxIdx, name: "BrxIdx", class: Class::Control,
    summary: "Jumps to the label at position `index` in a `.branchtargets` list.",
    manual: "control-flow-instructions-brx-idx",
    modifiers: &[
        ModifierField { id: M::Uni, name: "uni", flag: Some(W::uni), omitted: Omitted::Nothing },
    ],
    operands: &[(O::Index, "index"), (O::Targets, "targets")],
    forms: &[
        FormInfo {
            syntax: "brx.idx{.uni} index, targets;",
            head: "brx", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "idx", field: None, optional: false, words: &[W::idx] },
                Slot { name: "uni", field: Some(0), optional: true, words: &[W::uni] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::BranchTargets, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_5_1_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Branch)], rules: &[],
        },
    ],
};

pub static CALL: FamilyInfo = FamilyInfo {
    id: FamilyId::Call, name: "Call", class: Class::Control,
    summary: "Calls a function, by name or through a pointer. A call through a pointer also names a prototype, or a list of the functions that it may reach.",
    manual: "control-flow-instructions-call",
    modifiers: &[
        ModifierField { id: M::Uni, name: "uni", flag: Some(W::uni), omitted: Omitted::Nothing },
    ],
    operands: &[(O::Results, "results"), (O::Callee, "callee"), (O::Arguments, "arguments"), (O::Prototype, "prototype")],
    forms: &[
        FormInfo {
            syntax: "call{.uni} {(results), }callee{, (arguments)}{, prototype};",
            head: "call", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "uni", field: Some(0), optional: true, words: &[W::uni] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::List, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Function, gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::List, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Callees, gates: &[AT_2_1_SM_20], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[],
            facts: &[],
            effects: &[(Always, EffectClause::Reads(SpaceRef::Generic)), (Always, EffectClause::Writes(SpaceRef::Generic)), (Always, EffectClause::WritesCarry), (Always, EffectClause::Call)], rules: &[Rule::CallSignature, Rule::NoOffset],
        },
    ],
};

pub static RET: FamilyInfo = FamilyInfo {
    id: FamilyId::Ret, name: "Ret", class: Class::Control,
    summary: "Returns to the caller. In a kernel it ends the thread.",
    manual: "control-flow-instructions-ret",
    modifiers: &[
        ModifierField { id: M::Uni, name: "uni", flag: Some(W::uni), omitted: Omitted::Nothing },
    ],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "ret{.uni};",
            head: "ret", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "uni", field: Some(0), optional: true, words: &[W::uni] },
            ],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[],
            facts: &[],
            effects: &[(Always, EffectClause::Return)], rules: &[],
        },
    ],
};

pub static EXIT: FamilyInfo = FamilyInfo {
    id: FamilyId::Exit, name: "Exit", class: Class::Control,
    summary: "Ends the thread, however deep in calls it is.",
    manual: "control-flow-instructions-exit",
    modifiers: &[],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "exit;",
            head: "exit", opcode_slots: 0, undocumented: false,
            slots: &[],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[],
            facts: &[],
            effects: &[(Always, EffectClause::Exit)], rules: &[],
        },
    ],
};

pub static TRAP: FamilyInfo = FamilyInfo {
    id: FamilyId::Trap, name: "Trap", class: Class::Control,
    summary: "Aborts the kernel, and reports an error to the host.",
    manual: "miscellaneous-instructions-trap",
    modifiers: &[],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "trap;",
            head: "trap", opcode_slots: 0, undocumented: false,
            slots: &[],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[],
            facts: &[],
            effects: &[(Always, EffectClause::Exit), (Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static BRKPT: FamilyInfo = FamilyInfo {
    id: FamilyId::Brkpt, name: "Brkpt", class: Class::Other,
    summary: "Stops at a breakpoint, for a debugger.",
    manual: "miscellaneous-instructions-brkpt",
    modifiers: &[],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "brkpt;",
            head: "brkpt", opcode_slots: 0, undocumented: false,
            slots: &[],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_SM_11, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static ALLOCA: FamilyInfo = FamilyInfo {
    id: FamilyId::Alloca, name: "Alloca", class: Class::Other,
    summary: "Reserves `size` bytes on the stack until the function returns, and gives their address in local memory.",
    manual: "stack-manipulation-instructions-alloca",
    modifiers: &[
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::Size, "size"), (O::Align, "align")],
    forms: &[
        FormInfo {
            syntax: "alloca.type d, size{, align};",
            head: "alloca", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "type", field: Some(0), optional: false, words: &[W::u32, W::u64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536, 131072, 262144, 524288, 1048576, 2097152, 4194304, 8388608]), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_7_3_SM_52, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::ResizeStack)),
            ],
            effects: &[(Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static STACKSAVE: FamilyInfo = FamilyInfo {
    id: FamilyId::Stacksave, name: "Stacksave", class: Class::Other,
    summary: "Reads the stack pointer, for a later `stackrestore`.",
    manual: "stack-manipulation-instructions-stacksave",
    modifiers: &[
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d")],
    forms: &[
        FormInfo {
            syntax: "stacksave.type d;",
            head: "stacksave", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "type", field: Some(0), optional: false, words: &[W::u32, W::u64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_7_3_SM_52, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static STACKRESTORE: FamilyInfo = FamilyInfo {
    id: FamilyId::Stackrestore, name: "Stackrestore", class: Class::Other,
    summary: "Sets the stack pointer to a value from `stacksave`, which frees what `alloca` has reserved since.",
    manual: "stack-manipulation-instructions-stackrestore",
    modifiers: &[
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "stackrestore.type a;",
            head: "stackrestore", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "type", field: Some(0), optional: false, words: &[W::u32, W::u64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_7_3_SM_52, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::ResizeStack)),
            ],
            effects: &[(Always, EffectClause::Volatile)], rules: &[Rule::NoOffset],
        },
    ],
};

pub static NANOSLEEP: FamilyInfo = FamilyInfo {
    id: FamilyId::Nanosleep, name: "Nanosleep", class: Class::Other,
    summary: "Puts the thread to sleep for roughly `duration` nanoseconds.",
    manual: "miscellaneous-instructions-nanosleep",
    modifiers: &[
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Duration, "duration")],
    forms: &[
        FormInfo {
            syntax: "nanosleep.type duration;",
            head: "nanosleep", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "type", field: Some(0), optional: false, words: &[W::u32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_6_2_SM_70, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static PMEVENT: FamilyInfo = FamilyInfo {
    id: FamilyId::Pmevent, name: "Pmevent", class: Class::Other,
    summary: "Signals one of the sixteen performance-monitor events, or with `.mask` one for each set bit of `a`.",
    manual: "miscellaneous-instructions-pmevent",
    modifiers: &[
        ModifierField { id: M::Mask, name: "mask", flag: Some(W::mask), omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "pmevent{.mask} a;",
            head: "pmevent", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mask", field: Some(0), optional: true, words: &[W::mask] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(0, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(65535), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(15), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(0, 0x2), gate: AT_3_0_SM_20, closes: false },
                GateClause { when: Always, gate: AT_1_4, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static SETMAXNREG: FamilyInfo = FamilyInfo {
    id: FamilyId::Setmaxnreg, name: "Setmaxnreg", class: Class::Other,
    summary: "Raises or lowers to `count` the number of registers that each thread of the warpgroup owns. All four of its warps must execute it. Raising it waits until the CTA has that many to spare.",
    manual: "miscellaneous-instructions-setmaxnreg",
    modifiers: &[
        ModifierField { id: M::Action, name: "action", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Count, "count")],
    forms: &[
        FormInfo {
            syntax: "setmaxnreg.action.sync.aligned.type count;",
            head: "setmaxnreg", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "action", field: Some(0), optional: false, words: &[W::inc, W::dec] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::u32, W::s32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(24), max: Int(256), step: 8, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3], rows: &[
                    Row { cells: &[0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_0_SM_90A_SM_100F_SM_101F_SM_120F, closes: false },
            ],
            facts: &[
                (In(0, 0x2), Fact::Does(crate::Operation::GrowRegisters)),
                (In(0, 0x4), Fact::Does(crate::Operation::ShrinkRegisters)),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static TRACE_MARK: FamilyInfo = FamilyInfo {
    id: FamilyId::TraceMark, name: "TraceMark", class: Class::Other,
    summary: "Emits the marker `id` for tracing tools, with or without a value.",
    manual: "miscellaneous-instructions",
    modifiers: &[
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Id, "id"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "trace.mark{.type} id{, a};",
            head: "trace", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mark", field: None, optional: false, words: &[W::mark] },
                Slot { name: "type", field: Some(0), optional: true, words: &[W::b32, W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(4095), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: In(1, 0x6), allowed: In(1, 0x6), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_9_5_SM_107F, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

const AT_1_4: Gate = &[Way { since: 14, targets: 0xffffffffffff }];
const AT_2_1_SM_20: Gate = &[Way { since: 21, targets: 0xfffffffffff0 }];
const AT_3_0_SM_20: Gate = &[Way { since: 30, targets: 0xfffffffffff0 }];
const AT_5_1_SM_30: Gate = &[Way { since: 51, targets: 0xffffffffffc0 }];
const AT_6_2_SM_70: Gate = &[Way { since: 62, targets: 0xffffffff0000 }];
const AT_7_3_SM_52: Gate = &[Way { since: 73, targets: 0xfffffffff800 }];
const AT_8_0_SM_90A_SM_100F_SM_101F_SM_120F: Gate = &[Way { since: 80, targets: 0xdb6db4000000 }];
const AT_9_5_SM_107F: Gate = &[Way { since: 95, targets: 0x6000000000 }];
const AT_SM_11: Gate = &[Way { since: 10, targets: 0xfffffffffffe }];
