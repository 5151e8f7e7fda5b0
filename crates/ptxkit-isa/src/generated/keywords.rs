// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::table::*;
use crate::{Keyword, KeywordKind};

/// Sorted by text.
pub static KEYWORDS: [Keyword; 71] = [
    Keyword { text: ".abi_preserve", kind: KeywordKind::Directive, gates: &[AT_9_0_SM_80], until: None, help: "", summary: "Says how many data registers a function leaves unchanged for its callers." },
    Keyword { text: ".abi_preserve_control", kind: KeywordKind::Directive, gates: &[AT_9_0_SM_80], until: None, help: "", summary: "Says how many control registers a function leaves unchanged for its callers." },
    Keyword { text: ".address_size", kind: KeywordKind::Directive, gates: &[AT_2_3], until: None, help: "", summary: "Says whether addresses have 32 or 64 bits. Without it they have 32, which today's GPUs do not support." },
    Keyword { text: ".alias", kind: KeywordKind::Directive, gates: &[AT_6_3_SM_30], until: None, help: "", summary: "Gives a defined function a second name, as in `.alias second, first;`." },
    Keyword { text: ".align", kind: KeywordKind::Attribute, gates: &[], until: None, help: "", summary: "Gives the alignment in bytes, a power of two, as in `.shared .align 16 .b8 tile[256];`." },
    Keyword { text: ".attribute", kind: KeywordKind::Attribute, gates: &[], until: None, help: "", summary: "Holds the attributes of a variable or a function, as in `.attribute(.managed)`." },
    Keyword { text: ".b128", kind: KeywordKind::Type, gates: &[AT_8_3_SM_70], until: None, help: "", summary: "A variable of 128 bits." },
    Keyword { text: ".blocksareclusters", kind: KeywordKind::Directive, gates: &[AT_9_0_SM_90], until: None, help: "", summary: "Makes the grid of a launch count clusters instead of CTAs. It needs `.reqntid` and `.reqnctapercluster`." },
    Keyword { text: ".branchtargets", kind: KeywordKind::Directive, gates: &[AT_5_1_SM_30], until: None, help: "", summary: "Lists the labels that a `brx.idx` chooses from." },
    Keyword { text: ".callprototype", kind: KeywordKind::Directive, gates: &[AT_2_1_SM_20], until: None, help: "", summary: "Gives the signature of the functions that an indirect call can reach." },
    Keyword { text: ".calltargets", kind: KeywordKind::Directive, gates: &[AT_2_1_SM_20], until: None, help: "", summary: "Lists the functions that an indirect call can reach." },
    Keyword { text: ".common", kind: KeywordKind::Linkage, gates: &[AT_5_0], until: None, help: "", summary: "Like `.visible`, but several modules may define the variable, and the largest definition counts." },
    Keyword { text: ".const", kind: KeywordKind::Space, gates: &[], until: None, help: "", summary: "Declares memory that the host writes and threads only read." },
    Keyword { text: ".entry", kind: KeywordKind::Directive, gates: &[], until: None, help: "", summary: "Declares a kernel: a function that the host launches, as in `.entry k(.param .u64 out) { ret; }`." },
    Keyword { text: ".explicitcluster", kind: KeywordKind::Directive, gates: &[AT_7_8_SM_90], until: None, help: "", summary: "Says that every launch of the kernel must give a cluster size." },
    Keyword { text: ".extern", kind: KeywordKind::Linkage, gates: &[], until: None, help: "", summary: "Declares a variable or a function that another module defines, or shared memory that the launch sizes." },
    Keyword { text: ".f16x2", kind: KeywordKind::Type, gates: &[AT_4_2_SM_53], until: None, help: "", summary: "A variable that holds two half-precision numbers." },
    Keyword { text: ".file", kind: KeywordKind::Directive, gates: &[], until: None, help: "", summary: "Gives a source file a number that `.loc` can refer to, as in `.file 1 \"kernel.cu\"`." },
    Keyword { text: ".func", kind: KeywordKind::Directive, gates: &[], until: None, help: "", summary: "Declares a function that other PTX code calls. Its results stand before its name." },
    Keyword { text: ".global", kind: KeywordKind::Space, gates: &[], until: None, help: "", summary: "Declares memory that all threads and the host share." },
    Keyword { text: ".language", kind: KeywordKind::Directive, gates: &[AT_9_2], until: None, help: "", summary: "Records the languages that a function was compiled from." },
    Keyword { text: ".loc", kind: KeywordKind::Directive, gates: &[], until: None, help: "", summary: "Says which file, line and column the instructions after it come from, as in `.loc 1 20 5`." },
    Keyword { text: ".loc_intermediate", kind: KeywordKind::Directive, gates: &[AT_9_4], until: None, help: "", summary: "Like `.loc`, for a position in a compiler's intermediate code." },
    Keyword { text: ".local", kind: KeywordKind::Space, gates: &[], until: None, help: "", summary: "Declares memory that belongs to one thread." },
    Keyword { text: ".local_maxnreg", kind: KeywordKind::Directive, gates: &[AT_8_8], until: None, help: "", summary: "Limits the registers of one function, without its callees." },
    Keyword { text: ".managed", kind: KeywordKind::Attribute, gates: &[AT_4_0_SM_30], until: None, help: "", summary: "Puts a global variable in memory that the host and the device both address." },
    Keyword { text: ".maxclusterrank", kind: KeywordKind::Directive, gates: &[AT_7_8_SM_90], until: None, help: "", summary: "Limits the CTAs of a cluster." },
    Keyword { text: ".maxnctapersm", kind: KeywordKind::Directive, gates: &[AT_1_3], until: Some(AT_2_1), help: "it is now called `.minnctapersm`", summary: "The old name of `.minnctapersm`." },
    Keyword { text: ".maxnreg", kind: KeywordKind::Directive, gates: &[AT_1_3], until: None, help: "", summary: "Limits the registers of each thread of a kernel, as in `.maxnreg 64`." },
    Keyword { text: ".maxntid", kind: KeywordKind::Directive, gates: &[AT_1_3], until: None, help: "", summary: "Limits the threads of a CTA, as in `.maxntid 256, 1, 1`. Only the product counts, and a larger launch fails." },
    Keyword { text: ".minnctapersm", kind: KeywordKind::Directive, gates: &[AT_2_0], until: None, help: "", summary: "Asks for so few registers that this many CTAs fit on a multiprocessor. It needs `.maxntid` or `.reqntid`." },
    Keyword { text: ".minperctamemory", kind: KeywordKind::Directive, gates: &[AT_9_4_SM_80], until: None, help: "", summary: "Sets memory aside for each CTA, which `%perctamemoryoffset` and `%perctamemorysize` describe." },
    Keyword { text: ".noreturn", kind: KeywordKind::Directive, gates: &[AT_6_4_SM_30], until: None, help: "", summary: "Says that a function never returns to its caller." },
    Keyword { text: ".param", kind: KeywordKind::Space, gates: &[], until: None, help: "", summary: "Declares a parameter of a kernel or a function, or an argument or a result of a call." },
    Keyword { text: ".pragma", kind: KeywordKind::Directive, gates: &[AT_2_0], until: None, help: "", summary: "Passes strings to the code generator, for the module, a kernel or the statements that follow." },
    Keyword { text: ".ptr", kind: KeywordKind::Attribute, gates: &[AT_2_2], until: None, help: "", summary: "Marks a kernel's parameter as a pointer, with the state space and the alignment of what it points to." },
    Keyword { text: ".reg", kind: KeywordKind::Space, gates: &[], until: None, help: "", summary: "Declares registers, which belong to one thread and have no address. `.reg .b32 %r<4>;` declares `%r0` to `%r3`." },
    Keyword { text: ".reqnctapercluster", kind: KeywordKind::Directive, gates: &[AT_7_8_SM_90], until: None, help: "", summary: "Fixes the shape of a cluster, in CTAs, as in `.reqnctapercluster 2, 1, 1`." },
    Keyword { text: ".reqntid", kind: KeywordKind::Directive, gates: &[AT_2_1], until: None, help: "", summary: "Fixes the shape of a CTA, as in `.reqntid 128, 1, 1`. A launch with any other shape fails." },
    Keyword { text: ".samplerref", kind: KeywordKind::Type, gates: &[AT_1_5], until: None, help: "", summary: "A variable that stands for a sampler: the way in which a texture is filtered and addressed." },
    Keyword { text: ".section", kind: KeywordKind::Directive, gates: &[AT_2_0], until: None, help: "", summary: "Holds the bytes of a DWARF section, as in `.section .debug_str { .b8 0 }`." },
    Keyword { text: ".shared", kind: KeywordKind::Space, gates: &[], until: None, help: "", summary: "Declares memory that the threads of one CTA share. An `.extern` array with no size gets its size at the launch." },
    Keyword { text: ".surfref", kind: KeywordKind::Type, gates: &[AT_1_5], until: None, help: "", summary: "A variable that stands for a surface: an image that threads can also write." },
    Keyword { text: ".target", kind: KeywordKind::Directive, gates: &[], until: None, help: "", summary: "Names the oldest GPU that the module is written for, and any options, as in `.target sm_80, debug`." },
    Keyword { text: ".tex", kind: KeywordKind::Space, gates: &[], until: Some(AT_1_5), help: "declare a `.global .texref`", summary: "Declares a texture in the oldest versions of PTX." },
    Keyword { text: ".texref", kind: KeywordKind::Type, gates: &[AT_1_5], until: None, help: "", summary: "A variable that stands for a texture." },
    Keyword { text: ".unified", kind: KeywordKind::Attribute, gates: &[AT_8_0_SM_90], until: None, help: "", summary: "Gives a variable or a function the same address on the host and on every device." },
    Keyword { text: ".version", kind: KeywordKind::Directive, gates: &[], until: None, help: "", summary: "Gives the version of PTX that the module is written in. It comes first, as in `.version 8.0`." },
    Keyword { text: ".visible", kind: KeywordKind::Linkage, gates: &[], until: None, help: "", summary: "Lets other modules, and the host, find a variable or a function by its name." },
    Keyword { text: ".weak", kind: KeywordKind::Linkage, gates: &[AT_3_1], until: None, help: "", summary: "Like `.visible`, but another module's definition of the same name may replace this one." },
    Keyword { text: "atomic", kind: KeywordKind::Topic, gates: &[], until: None, help: "atom red", summary: "An atomic changes a location in memory as one indivisible step." },
    Keyword { text: "ballot", kind: KeywordKind::Topic, gates: &[], until: None, help: "vote activemask", summary: "A ballot gathers one predicate of each lane of a warp." },
    Keyword { text: "debug", kind: KeywordKind::TargetOption, gates: &[AT_3_0], until: None, help: "", summary: "Says that the module carries debug information in its sections." },
    Keyword { text: "dsmem", kind: KeywordKind::Topic, gates: &[], until: None, help: "mapa getctarank st.async barrier.cluster.arrive barrier.cluster.wait", summary: "The CTAs of a cluster can reach each other's shared memory." },
    Keyword { text: "enable_smem_spilling", kind: KeywordKind::KernelPragma, gates: &[AT_8_7_SM_75], until: None, help: "", summary: "Lets a kernel spill registers to shared memory before it spills to local memory." },
    Keyword { text: "frequency", kind: KeywordKind::BodyPragma, gates: &[AT_9_0], until: None, help: "", summary: "Says how often a thread runs this basic block, as in `.pragma \"frequency 32\";`." },
    Keyword { text: "map_f64_to_f32", kind: KeywordKind::TargetOption, gates: &[], until: Some(AT_SM_13), help: "", summary: "Makes every `.f64` instruction compute in `.f32`, for the first GPUs, which have no doubles." },
    Keyword { text: "mma_throughput", kind: KeywordKind::BodyPragma, gates: &[AT_9_3], until: None, help: "", summary: "Tells the code generator how to pace matrix instructions." },
    Keyword { text: "nounroll", kind: KeywordKind::Pragma, gates: &[], until: None, help: "", summary: "Keeps the code generator from unrolling a loop, or all the loops of a kernel or a module." },
    Keyword { text: "pdl", kind: KeywordKind::Topic, gates: &[], until: None, help: "griddepcontrol", summary: "With programmatic dependent launch, a kernel starts before the one that it depends on has ended." },
    Keyword { text: "shuffle", kind: KeywordKind::Topic, gates: &[], until: None, help: "shfl", summary: "A shuffle reads a register of another lane of the warp." },
    Keyword { text: "syncthreads", kind: KeywordKind::Topic, gates: &[], until: None, help: "bar barrier", summary: "`__syncthreads()` waits for all the threads of a CTA." },
    Keyword { text: "syncwarp", kind: KeywordKind::Topic, gates: &[], until: None, help: "bar.warp", summary: "`__syncwarp()` waits for some lanes of a warp." },
    Keyword { text: "tensorcore", kind: KeywordKind::Topic, gates: &[], until: None, help: "mma wmma.mma wgmma.mma_async tcgen05.mma ldmatrix", summary: "Tensor cores multiply small matrices. Each generation of GPU has its own instructions for them." },
    Keyword { text: "texmode_independent", kind: KeywordKind::TargetOption, gates: &[AT_1_5], until: None, help: "", summary: "Makes samplers variables of their own, which a lookup pairs with any texture." },
    Keyword { text: "texmode_unified", kind: KeywordKind::TargetOption, gates: &[], until: None, help: "", summary: "Makes each texture carry its own sampler. This is the default." },
    Keyword { text: "threadfence", kind: KeywordKind::Topic, gates: &[], until: None, help: "fence membar", summary: "`__threadfence()` orders the memory accesses of one thread, as others see them." },
    Keyword { text: "tma", kind: KeywordKind::Topic, gates: &[], until: None, help: "cp.async.bulk.tensor cp.reduce.async.bulk.tensor cp.async.bulk cp.async.bulk.wait_group tensormap.replace mbarrier.expect_tx fence.proxy", summary: "The tensor memory accelerator copies whole tiles between global and shared memory while the threads go on. A tensor map describes the tensor, and an mbarrier or a bulk group tells when a copy is done." },
    Keyword { text: "tmem", kind: KeywordKind::Topic, gates: &[], until: None, help: "tcgen05.alloc tcgen05.ld tcgen05.st tcgen05.cp tcgen05.dealloc", summary: "Tensor memory holds the operands and results of the MMAs of sm_100 and its family." },
    Keyword { text: "umma", kind: KeywordKind::Topic, gates: &[], until: None, help: "tcgen05.mma tcgen05.commit tcgen05.fence::after_thread_sync", summary: "The MMAs of sm_100 and its family, which one thread starts and which accumulate in tensor memory." },
    Keyword { text: "used_bytes_mask", kind: KeywordKind::BodyPragma, gates: &[AT_8_3_SM_50], until: None, help: "", summary: "Says which bytes of the next load are used, as in `.pragma \"used_bytes_mask 0xf\";`." },
];

/// A part of the language that has a gate but no keyword; an index into `CONSTRUCTS`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Construct {
    /// A kernel that is declared before it is defined.
    KernelPrototype,
    /// The parameters of a kernel, in parentheses after its name.
    KernelParameterList,
    /// The parameters of a kernel, declared in its body.
    KernelParameterInBody,
    /// A `.param` variable in a body, which holds an argument or the result of a call.
    ParamInBody,
    /// A parameter of a `.func` that is in `.param` rather than in `.reg`.
    FunctionParamSpace,
    /// A last parameter that is an array of any length.
    UnsizedParameter,
    /// The standard convention for calls, which older modules could do without.
    CallingConvention,
    /// A call through a register.
    IndirectCall,
    /// The address of a kernel, for a launch from the device.
    KernelAddress,
    /// A `.reg` or `.local` variable outside any function.
    ModuleScopeRegister,
    /// A bank of constant memory that is chosen by its number.
    ConstantBank,
    /// The address of a variable in an initialiser.
    InitialAddress,
    /// The address of a `.func` in an initialiser.
    FunctionAddress,
    /// `generic(name)` in an initialiser.
    GenericAddress,
    /// One byte of an address in an initialiser, as in `0xFF00(name)`.
    AddressMask,
    /// One byte of an integer in an initialiser, as in `0xFF00(1000)`.
    IntegerMask,
    /// The offsets of a texture lookup.
    TextureOffset,
    /// The time and the size after the name in a `.file`.
    FileTimestamp,
    /// The place of the call that a `.loc` was inlined at.
    InlinedAt,
    /// A label that is defined in a section.
    SectionLabel,
    /// `label+4` in a section.
    SectionLabelOffset,
    /// `end-start` in a section.
    SectionLabelDifference,
    /// A number below 0 in a section.
    SectionNegativeNumber,
    /// A line of debug information that starts with `@@DWARF`.
    DwarfLine,
}

/// Indexed by `Construct`.
pub static CONSTRUCTS: [Keyword; 24] = [
    Keyword { text: "the prototype of a kernel", kind: KeywordKind::Construct, gates: &[AT_3_0], until: None, help: "", summary: "A kernel that is declared before it is defined." },
    Keyword { text: "a kernel's list of parameters", kind: KeywordKind::Construct, gates: &[AT_1_4], until: None, help: "", summary: "The parameters of a kernel, in parentheses after its name." },
    Keyword { text: "a kernel's parameter in its body", kind: KeywordKind::Construct, gates: &[], until: Some(AT_1_4), help: "", summary: "The parameters of a kernel, declared in its body." },
    Keyword { text: "a `.param` in a body", kind: KeywordKind::Construct, gates: &[AT_2_0], until: None, help: "", summary: "A `.param` variable in a body, which holds an argument or the result of a call." },
    Keyword { text: "a `.param` parameter of a function", kind: KeywordKind::Construct, gates: &[AT_2_0_SM_20], until: None, help: "", summary: "A parameter of a `.func` that is in `.param` rather than in `.reg`." },
    Keyword { text: "a parameter with no size", kind: KeywordKind::Construct, gates: &[AT_5_1_SM_30], until: None, help: "", summary: "A last parameter that is an array of any length." },
    Keyword { text: "the calling convention", kind: KeywordKind::Construct, gates: &[AT_3_0], until: None, help: "", summary: "The standard convention for calls, which older modules could do without." },
    Keyword { text: "an indirect call", kind: KeywordKind::Construct, gates: &[AT_2_1_SM_20], until: None, help: "", summary: "A call through a register." },
    Keyword { text: "the address of a kernel", kind: KeywordKind::Construct, gates: &[AT_3_1_SM_35], until: None, help: "", summary: "The address of a kernel, for a launch from the device." },
    Keyword { text: "a `.reg` or `.local` variable at the top level", kind: KeywordKind::Construct, gates: &[], until: Some(AT_3_0), help: "", summary: "A `.reg` or `.local` variable outside any function." },
    Keyword { text: "a numbered `.const` bank", kind: KeywordKind::Construct, gates: &[], until: Some(AT_2_2), help: "", summary: "A bank of constant memory that is chosen by its number." },
    Keyword { text: "an address as an initial value", kind: KeywordKind::Construct, gates: &[AT_2_1], until: None, help: "", summary: "The address of a variable in an initialiser." },
    Keyword { text: "the address of a function", kind: KeywordKind::Construct, gates: &[AT_2_1_SM_20], until: None, help: "", summary: "The address of a `.func` in an initialiser." },
    Keyword { text: "`generic`", kind: KeywordKind::Construct, gates: &[AT_3_1], until: None, help: "", summary: "`generic(name)` in an initialiser." },
    Keyword { text: "a mask of an address", kind: KeywordKind::Construct, gates: &[AT_7_1], until: None, help: "", summary: "One byte of an address in an initialiser, as in `0xFF00(name)`." },
    Keyword { text: "a mask of an integer", kind: KeywordKind::Construct, gates: &[AT_7_2], until: None, help: "", summary: "One byte of an integer in an initialiser, as in `0xFF00(1000)`." },
    Keyword { text: "the offset of a texture lookup", kind: KeywordKind::Construct, gates: &[AT_4_3_SM_30], until: None, help: "", summary: "The offsets of a texture lookup." },
    Keyword { text: "the timestamp of a `.file`", kind: KeywordKind::Construct, gates: &[AT_3_2], until: None, help: "", summary: "The time and the size after the name in a `.file`." },
    Keyword { text: "`inlined_at`", kind: KeywordKind::Construct, gates: &[AT_7_0], until: None, help: "", summary: "The place of the call that a `.loc` was inlined at." },
    Keyword { text: "a label in a section", kind: KeywordKind::Construct, gates: &[AT_7_0], until: None, help: "", summary: "A label that is defined in a section." },
    Keyword { text: "an offset from a label", kind: KeywordKind::Construct, gates: &[AT_3_2], until: None, help: "", summary: "`label+4` in a section." },
    Keyword { text: "a difference of labels", kind: KeywordKind::Construct, gates: &[AT_7_5], until: None, help: "", summary: "`end-start` in a section." },
    Keyword { text: "a negative number in a section", kind: KeywordKind::Construct, gates: &[AT_7_5], until: None, help: "", summary: "A number below 0 in a section." },
    Keyword { text: "`@@DWARF`", kind: KeywordKind::Construct, gates: &[], until: Some(AT_2_0), help: "", summary: "A line of debug information that starts with `@@DWARF`." },
];

const AT_1_3: Gate = &[Way { since: 13, targets: 0xffffffffffff }];
const AT_1_4: Gate = &[Way { since: 14, targets: 0xffffffffffff }];
const AT_1_5: Gate = &[Way { since: 15, targets: 0xffffffffffff }];
const AT_2_0: Gate = &[Way { since: 20, targets: 0xffffffffffff }];
const AT_2_0_SM_20: Gate = &[Way { since: 20, targets: 0xfffffffffff0 }];
const AT_2_1: Gate = &[Way { since: 21, targets: 0xffffffffffff }];
const AT_2_1_SM_20: Gate = &[Way { since: 21, targets: 0xfffffffffff0 }];
const AT_2_2: Gate = &[Way { since: 22, targets: 0xffffffffffff }];
const AT_2_3: Gate = &[Way { since: 23, targets: 0xffffffffffff }];
const AT_3_0: Gate = &[Way { since: 30, targets: 0xffffffffffff }];
const AT_3_1: Gate = &[Way { since: 31, targets: 0xffffffffffff }];
const AT_3_1_SM_35: Gate = &[Way { since: 31, targets: 0xffffffffff00 }];
const AT_3_2: Gate = &[Way { since: 32, targets: 0xffffffffffff }];
const AT_4_0_SM_30: Gate = &[Way { since: 40, targets: 0xffffffffffc0 }];
const AT_4_2_SM_53: Gate = &[Way { since: 42, targets: 0xfffffffff000 }];
const AT_4_3_SM_30: Gate = &[Way { since: 43, targets: 0xffffffffffc0 }];
const AT_5_0: Gate = &[Way { since: 50, targets: 0xffffffffffff }];
const AT_5_1_SM_30: Gate = &[Way { since: 51, targets: 0xffffffffffc0 }];
const AT_6_3_SM_30: Gate = &[Way { since: 63, targets: 0xffffffffffc0 }];
const AT_6_4_SM_30: Gate = &[Way { since: 64, targets: 0xffffffffffc0 }];
const AT_7_0: Gate = &[Way { since: 70, targets: 0xffffffffffff }];
const AT_7_1: Gate = &[Way { since: 71, targets: 0xffffffffffff }];
const AT_7_2: Gate = &[Way { since: 72, targets: 0xffffffffffff }];
const AT_7_5: Gate = &[Way { since: 75, targets: 0xffffffffffff }];
const AT_7_8_SM_90: Gate = &[Way { since: 78, targets: 0xfffffe000000 }];
const AT_8_0_SM_90: Gate = &[Way { since: 80, targets: 0xfffffe000000 }];
const AT_8_3_SM_50: Gate = &[Way { since: 83, targets: 0xfffffffffc00 }];
const AT_8_3_SM_70: Gate = &[Way { since: 83, targets: 0xffffffff0000 }];
const AT_8_7_SM_75: Gate = &[Way { since: 87, targets: 0xfffffffc0000 }];
const AT_8_8: Gate = &[Way { since: 88, targets: 0xffffffffffff }];
const AT_9_0: Gate = &[Way { since: 90, targets: 0xffffffffffff }];
const AT_9_0_SM_80: Gate = &[Way { since: 90, targets: 0xfffffff80000 }];
const AT_9_0_SM_90: Gate = &[Way { since: 90, targets: 0xfffffe000000 }];
const AT_9_2: Gate = &[Way { since: 92, targets: 0xffffffffffff }];
const AT_9_3: Gate = &[Way { since: 93, targets: 0xffffffffffff }];
const AT_9_4: Gate = &[Way { since: 94, targets: 0xffffffffffff }];
const AT_9_4_SM_80: Gate = &[Way { since: 94, targets: 0xfffffff80000 }];
const AT_SM_13: Gate = &[Way { since: 10, targets: 0xfffffffffff8 }];
