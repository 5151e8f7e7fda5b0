//! Every code. An error of the front end has its text here; the others have theirs in the file of their group.

super::define_codes! {
    errors {
        /// The text does not follow the grammar of PTX here.
        ///
        /// The message says what could stand in this place. The rest of the statement is skipped, and checking goes
        /// on after it.
        ///
        /// ```ptx
        /// .global .u32 table[2 * 4];  // a size is one literal: write [8]
        /// ```
        UnexpectedToken = "unexpected-token";

        /// A statement lacks its closing `;`.
        ///
        /// It is reported where the `;` belongs, and the next statement is still checked.
        ///
        /// ```ptx
        /// .entry k() {
        ///     .reg .b32 x
        ///     mov.b32 x, 1;
        /// }
        /// ```
        MissingSemicolon = "missing-semicolon";

        /// A comment, a string or a `{` is never closed.
        ///
        /// Strings have no escapes, so `\"` ends one. Comments do not nest.
        ///
        /// ```ptx
        /// .file 1 "kernel.cu
        /// ```
        Unterminated = "unterminated";

        /// The input has a character that `ptxas` refuses.
        ///
        /// PTX is ASCII; other characters pass only in comments. A byte order mark and a NUL are refused wherever
        /// they are. ptxkit reads past a byte order mark, a final NUL and a non-ASCII string, so every command but
        /// `check` works on such a file.
        ///
        /// ```ptx
        /// .file 1 "données.cu"
        /// ```
        InvalidCharacter = "invalid-character";

        /// The input is not PTX at all.
        ///
        /// It is empty, or seems to be UTF-16 text, a binary, CUDA C++ or LLVM IR. Nothing else is reported for it.
        ///
        /// ```ptx
        /// __global__ void scale(float *data) {}
        /// ```
        NotPtx = "not-ptx";

        /// A literal is malformed, or too large for its place.
        ///
        /// The prefixes are `0x`, `0b`, `0` (octal), `0f` (8 digits) and `0d` (16 digits). The only suffix is `U`.
        /// An alignment is a power of two.
        ///
        /// ```ptx
        /// .global .f32 half = 0.5f;  // write 0.5
        /// ```
        InvalidNumber = "invalid-number";

        /// A constant expression has no value.
        ///
        /// It divides by zero, even in an arm of `?:` that is not taken, or it mixes integers and floats.
        ///
        /// ```ptx
        /// .global .f64 third = 1.0 / 3;  // write 3.0
        /// ```
        InvalidExpression = "invalid-expression";

        /// PTX has no preprocessor.
        ///
        /// The only `#` lines are `#line N "file"` and `# N "file"`. Run the C preprocessor first, or write the
        /// values out.
        ///
        /// ```ptx
        /// #define TILE 16
        /// ```
        Preprocessor = "preprocessor";

        /// The input is larger or more deeply nested than ptxkit reads.
        ///
        /// The limits on nesting are no tighter than those of `ptxas`. The module `ptxkit::limits` names them all.
        LimitExceeded = "limit-exceeded";

        /// A part of the header is missing, repeated, out of place or has an illegal value.
        ///
        /// A module starts with `.version`, then one or more `.target`, the first of which starts with an
        /// architecture, then at most one `.address_size`.
        ///
        /// ```ptx
        /// .target sm_80  // .version comes first
        /// .version 8.0
        /// ```
        InvalidHeader = "invalid-header";

        /// The `.version` does not exist, or is newer than ptxkit knows.
        ///
        /// It is said once, and the module is checked as the newest known version.
        ///
        /// ```ptx
        /// .version 7.9  // 8.0 followed 7.8
        /// .target sm_80
        /// ```
        UnknownVersion = "unknown-version";

        /// The `.target` names no architecture or option that ptxkit knows.
        ///
        /// Only some architectures have a form that ends in `a` or `f`.
        ///
        /// ```ptx
        /// .version 8.0
        /// .target sm_80a  // write sm_80
        /// ```
        UnknownTarget = "unknown-target";

        /// No instruction has this opcode.
        ///
        /// Some dotted opcodes, such as `mul.lo`, are one word: they cannot be split or reordered.
        ///
        /// ```ptx
        /// .entry k() {
        ///     jmp DONE;  // write bra
        ///     DONE:
        /// }
        /// ```
        UnknownInstruction = "unknown-instruction";

        /// No form of the instruction has this modifier.
        ///
        /// Modifiers are case-sensitive.
        ///
        /// ```ptx
        /// .entry k() {
        ///     .reg .b64 p;
        ///     ld.gloabl.b64 p, [p];  // write .global
        /// }
        /// ```
        UnknownModifier = "unknown-modifier";

        /// The instruction needs another modifier.
        ///
        /// The message lists those that would do. Most often it is a type or a rounding mode.
        ///
        /// ```ptx
        /// .entry k() {
        ///     .reg .f32 x;
        ///     .reg .s32 n;
        ///     cvt.f32.s32 x, n;  // write cvt.rn.f32.s32
        /// }
        /// ```
        MissingModifier = "missing-modifier";

        /// Each modifier belongs to the instruction, but not in this combination or order.
        ///
        /// The message says what the others allow in place of the one at fault.
        ///
        /// ```ptx
        /// .entry k() {
        ///     .reg .b32 x;
        ///     .reg .b64 p;
        ///     atom.max.b32 x, [p], x;  // a maximum needs a sign: .u32 or .s32
        /// }
        /// ```
        IllegalModifiers = "illegal-modifiers";

        /// The instruction has too many or too few operands for its modifiers.
        ///
        /// A note shows the operands that it takes.
        ///
        /// ```ptx
        /// .entry k() {
        ///     .reg .b32 x;
        ///     add.u32 x, 1;  // write add.u32 x, x, 1
        /// }
        /// ```
        OperandCount = "operand-count";

        /// An operand is the wrong kind of thing for its place.
        ///
        /// For example, a constant stands where a register is written, or an address lacks its brackets. Few
        /// instructions read a special register: `mov` it first.
        ///
        /// ```ptx
        /// .entry k() {
        ///     .reg .b32 x;
        ///     add.u32 x, %tid.x, 1;
        /// }
        /// ```
        OperandKind = "operand-kind";

        /// A register or a constant has a type that the instruction does not take here.
        ///
        /// Nothing is converted silently: use `cvt` to change a width, and write a float constant with a point. A
        /// `.b` register stands for any type of its width.
        ///
        /// ```ptx
        /// .entry k() {
        ///     .reg .b32 index;
        ///     .reg .b64 p;
        ///     add.s64 p, p, index;  // widen index with cvt.s64.s32 first
        /// }
        /// ```
        OperandType = "operand-type";

        /// A vector operand has the wrong number of elements.
        ///
        /// The number follows from `.v2`, `.v4` or `.v8`, or from the shape and types of a matrix instruction.
        ///
        /// ```ptx
        /// .entry k() {
        ///     .reg .b32 x, y;
        ///     .reg .b64 p;
        ///     ld.global.v4.b32 {x, y}, [p];  // write .v2
        /// }
        /// ```
        VectorLength = "vector-length";

        /// A constant operand is not among the values that the instruction takes.
        ///
        /// A note gives those values.
        ///
        /// ```ptx
        /// .entry k() {
        ///     bar.sync 16;  // barriers are numbered 0 to 15
        /// }
        /// ```
        OperandRange = "operand-range";

        /// An address is not in the state space that the instruction accesses.
        ///
        /// Name the space of the variable on the instruction, or convert the address with `cvta`.
        ///
        /// ```ptx
        /// .shared .b32 tile;
        /// .entry k() {
        ///     st.global.b32 [tile], 0;  // write st.shared
        /// }
        /// ```
        AddressSpace = "address-space";

        /// A sampler or a texture instruction does not fit the module's texturing mode.
        ///
        /// With `.target texmode_independent`, samplers are declared apart from textures, and each lookup names
        /// one. Without it, a texture holds its own sampler.
        ///
        /// ```ptx
        /// .global .samplerref smooth;
        /// ```
        TextureMode = "texture-mode";

        /// A call does not match the signature of what it calls.
        ///
        /// Arguments and results must agree in number, type, size and alignment. They are registers, constants or
        /// `.param` variables declared for the call, never the caller's own `.param` parameters.
        ///
        /// ```ptx
        /// .extern .func log(.param .b64 address);
        /// .entry k() {
        ///     .reg .b32 x;
        ///     call log, (x);  // x has 32 bits, not 64
        /// }
        /// ```
        CallMismatch = "call-mismatch";

        /// A name is used where no declaration of it is visible.
        ///
        /// Everything but a label is declared before it is used, and is visible only in its own scope. `%r<4>`
        /// declares `%r0` to `%r3`. Each name is reported once for each function.
        ///
        /// ```ptx
        /// .entry k() {
        ///     .reg .b32 %r<4>;
        ///     mov.b32 %r4, 0;
        /// }
        /// ```
        UndeclaredName = "undeclared-name";

        /// One scope declares a name twice.
        ///
        /// Labels, variables and functions share their names, and parameters share the outermost scope of the body.
        /// Inline assembly that is expanded more than once needs its own `{ }`.
        ///
        /// ```ptx
        /// .entry k() {
        ///     .reg .b32 %r<4>;
        ///     .reg .b64 %r2;  // one of %r<4> already
        /// }
        /// ```
        DuplicateName = "duplicate-name";

        /// Two declarations of a function or a variable disagree.
        ///
        /// A definition repeats the types, state spaces and alignments of its prototype exactly. It may leave out
        /// the prototype's linkage, but not add or change one.
        ///
        /// ```ptx
        /// .func scale(.param .u32 n);
        /// .func scale(.param .b32 n) { ret; }  // .b32 is not .u32
        /// ```
        DeclarationMismatch = "declaration-mismatch";

        /// A variable, parameter or function cannot be declared like this.
        ///
        /// Its type, state space, linkage, attributes or dimensions do not go together, or not in this scope.
        ///
        /// ```ptx
        /// .entry k() {
        ///     .reg .f32 sums[4];  // write sums<4>, or use .local
        /// }
        /// ```
        InvalidDeclaration = "invalid-declaration";

        /// An initialiser does not fit its variable.
        ///
        /// Only `.global` and `.const` variables that are not `.extern` have one. It has a level of braces for each
        /// dimension, and its values have the kind of the type. An address needs a `.u32` or a `.u64`.
        ///
        /// ```ptx
        /// .global .f32 weights[2] = {0.5, 1};  // write 1.0
        /// ```
        InvalidInitializer = "invalid-initializer";

        /// A tuning directive, a pragma or a list of targets is out of place, conflicts with another or has an
        /// illegal value.
        ///
        /// Tuning directives belong to the definition of a kernel; `.noreturn` and `.abi_preserve` belong to a
        /// `.func`.
        ///
        /// ```ptx
        /// .entry k() .maxntid 256 .reqntid 128 { ret; }  // keep one
        /// ```
        InvalidDirective = "invalid-directive";

        /// An `.alias` does not join two functions that can be joined.
        ///
        /// The new name is a `.func` with a prototype and no body. The old one has the same signature, and is
        /// neither `.extern` nor `.weak`.
        ///
        /// ```ptx
        /// .func old(.reg .b32 x) { ret; }
        /// .func new();
        /// .alias new, old;  // their parameters differ
        /// ```
        InvalidAlias = "invalid-alias";

        /// A `.file`, `.loc` or `.section` is inconsistent.
        ///
        /// Each file has its own number, the position after `inlined_at` appears in an earlier `.loc`, and each
        /// value in a section fits its type.
        ///
        /// ```ptx
        /// .file 1 "a.cu"
        /// .file 1 "b.cu"  // write .file 2
        /// ```
        InvalidDebugInfo = "invalid-debug-info";

        /// Something needs a newer `.version` than the module declares.
        ///
        /// `ptxkit info` gives the oldest version that has all that the module uses. A newer version needs a newer
        /// driver.
        ///
        /// ```ptx
        /// .version 7.0  // write 7.8
        /// .target sm_90
        /// ```
        NeedsVersion = "needs-version";

        /// Something is not available on the module's `.target`.
        ///
        /// A higher number is not always enough: what a target that ends in `a` adds is for that architecture
        /// alone, and with `f` for its family.
        ///
        /// ```ptx
        /// .version 8.6
        /// .target sm_100a
        /// .entry k() {
        ///     wgmma.fence.sync.aligned;  // only on sm_90a
        /// }
        /// ```
        NeedsTarget = "needs-target";

        /// Something is no longer legal with the module's `.version` and `.target`.
        ///
        /// Use what replaced it: the `.sync` form of a warp instruction, or a rounding mode or `.approx` on
        /// an instruction that early PTX took without one.
        ///
        /// ```ptx
        /// .entry k() {
        ///     .reg .pred p;
        ///     vote.all.pred p, p;  // write vote.sync.all.pred p, p, -1
        /// }
        /// ```
        Removed = "removed";

        /// The code would mean something else under the new `.version` or `.target`.
        ///
        /// Only `retarget` and the edits of a header report it. Before sm_20, for example, every `.f32`
        /// instruction flushes subnormal values to zero. Add `.ftz` to keep that meaning, and try again.
        ChangesMeaning = "changes-meaning";

        /// The module has more diagnostics than are reported, errors among them.
        ///
        /// Fix those that are shown, and check it again.
        TooManyErrors = "too-many-errors";
    }

    // A code whose level is `Deny` is for what `ptxas` refuses, and no level turns it off.
    codegen: Codegen {
        NarrowAddresses = "narrow-addresses", Deny, NARROW_ADDRESSES;
        TooMuchMemory = "too-much-memory", Deny, TOO_MUCH_MEMORY;
        MixedCtaGroups = "mixed-cta-groups", Deny, MIXED_CTA_GROUPS;
        MissingDefinition = "missing-definition", Deny, MISSING_DEFINITION;
        UnsupportedSignature = "unsupported-signature", Deny, UNSUPPORTED_SIGNATURE;
        CrashesPtxas = "crashes-ptxas", Deny, CRASHES_PTXAS;
        TooFewRegisters = "too-few-registers", Deny, TOO_FEW_REGISTERS;
        InvalidPragma = "invalid-pragma", Deny, INVALID_PRAGMA;
        CallSequence = "call-sequence", Deny, CALL_SEQUENCE;
        FunctionOffset = "function-offset", Deny, FUNCTION_OFFSET;
        NeedsLinking = "needs-linking", Deny, NEEDS_LINKING;
        WrongTarget = "wrong-target", Deny, WRONG_TARGET;
        NeedsCuda = "needs-cuda", Deny, NEEDS_CUDA;
        Ignored = "ignored", Warn, IGNORED;
        Deprecated = "deprecated", Warn, DEPRECATED;
        SlowOnTarget = "slow-on-target", Warn, SLOW_ON_TARGET;
    }
    bug: Bug {
        UnsetRegister = "unset-register", Warn, UNSET_REGISTER;
        DivergentBarrier = "divergent-barrier", Warn, DIVERGENT_BARRIER;
        WarpMask = "warp-mask", Warn, WARP_MASK;
        OutOfBounds = "out-of-bounds", Warn, OUT_OF_BOUNDS;
        Misaligned = "misaligned", Warn, MISALIGNED;
        WrongSpace = "wrong-space", Warn, WRONG_SPACE;
        AsyncCopyWait = "async-copy-wait", Warn, ASYNC_COPY_WAIT;
        WgmmaOrder = "wgmma-order", Warn, WGMMA_ORDER;
        ProxyFence = "proxy-fence", Warn, PROXY_FENCE;
        RegisterBudget = "register-budget", Warn, REGISTER_BUDGET;
        MissingReturn = "missing-return", Warn, MISSING_RETURN;
        SharedRace = "shared-race", Warn, SHARED_RACE;
        GlobalRace = "global-race", Warn, GLOBAL_RACE;
        UninitializedMemory = "uninitialized-memory", Warn, UNINITIALIZED_MEMORY;
        MbarrierMisuse = "mbarrier-misuse", Warn, MBARRIER_MISUSE;
        ClusterExit = "cluster-exit", Warn, CLUSTER_EXIT;
        TensorMemory = "tensor-memory", Warn, TENSOR_MEMORY;
        Deadlock = "deadlock", Warn, DEADLOCK;
        IllegalOperation = "illegal-operation", Warn, ILLEGAL_OPERATION;
    }
    suspicious: Suspicious {
        FloatBits = "float-bits", Warn, FLOAT_BITS;
        ShortRow = "short-row", Warn, SHORT_ROW;
    }
    pedantic: Pedantic {
        BenignRace = "benign-race", Allow, BENIGN_RACE;
        SplitBarrier = "split-barrier", Allow, SPLIT_BARRIER;
        LibraryInternal = "library-internal", Allow, LIBRARY_INTERNAL;
    }
    performance: Performance {
        LocalMemory = "local-memory", Allow, LOCAL_MEMORY;
        StridedAccess = "strided-access", Allow, STRIDED_ACCESS;
        BankConflict = "bank-conflict", Allow, BANK_CONFLICT;
        GenericAccess = "generic-access", Allow, GENERIC_ACCESS;
        DoublePrecision = "double-precision", Allow, DOUBLE_PRECISION;
    }
    meta: Meta {
        InvalidAllow = "invalid-allow", Warn, INVALID_ALLOW;
        UnusedAllow = "unused-allow", Warn, UNUSED_ALLOW;
        TooManyWarnings = "too-many-warnings", Warn, TOO_MANY_WARNINGS;
    }
}
