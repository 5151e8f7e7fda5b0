import ptxkit
import pytest

SOURCE = """.version 8.0 .target sm_80, texmode_independent .address_size 64
.file 1 "a.cu"
.extern .func (.param .b32 status) log(.param .b64 text);
.func f();
.global .u16 rows[2][2] = {{1, 2}, {3, 4}};
.global .u64 table[] = {f, generic(rows)+2};
.global .samplerref sampler = {filter_mode = nearest};
.func f() { ret; }
.entry k(.param .u64 p) {
    .reg .b32 %r<2>;
TOP:
    .loc 1 7 2
    mov.u32 %r1, %tid.x;
    { .reg .b64 %r1; ld.param.u64 %r1, [p]; SHAPE: .callprototype _(.reg .b32 _); }
    ld.global.u16 %r0, rows[%r1];
    call f;
    bra TOP;
}"""


@pytest.fixture
def module():
    return ptxkit.parse(SOURCE)


def test_every_statement_can_be_reached(module):
    assert [statement.kind for statement in module["k"].statements] == [
        *["variables", "label", "directive", "instruction", "open", "variables", "instruction"],
        *["directive", "close", "instruction", "instruction", "instruction"],
    ]
    declaration, label, loc = module["k"].statements[:3]
    assert (declaration.variables[0].count, label.label, loc.function) == (2, "TOP", module["k"])
    assert loc.directive == ptxkit.Directive(
        "loc", {"file": 1, "line": 7, "column": 2, "inlined_at": None}
    )
    shape = module["k"].symbol("SHAPE").statement.directive.values["signature"]
    assert [param.type for param in shape.params] == ["b32"]
    assert (module.statements[-1].declared_function, module.files) == (module["k"], {1: "a.cu"})


def test_an_operand_knows_its_symbol(module):
    instructions = module["k"].instructions
    symbols = [op.symbol for inst in instructions for op in inst.operands]
    assert [(symbol.kind, symbol.type) for symbol in symbols] == [
        *[("register", "b32"), ("special_register", "u32"), ("register", "b64"), ("param", "u64")],
        *[("register", "b32"), ("variable", "u16"), ("function", None), ("label", None)],
    ]
    assert (symbols[0], symbols[6]) == (symbols[4], module.symbol("f"))
    assert (instructions[2].d.role, instructions[2].d.type) == ("write", "u16")
    assert instructions[2].a.index == "%r1"


def test_a_block_has_its_own_scope(module):
    body, block = module["k"].scopes
    assert [[str(symbol) for symbol in scope.symbols] for scope in (body, block)] == [
        ["p", "%r", "TOP"],
        ["%r1", "SHAPE"],
    ]
    assert (block.parent, block.symbols[0].scope) == (0, 1)
    assert SOURCE[slice(*block.span)].endswith("_); }")


def test_a_symbol_has_its_references(module):
    assert [(it.kind, it.statement.line) for it in module.symbol("f").references] == [
        ("declaration", 4),
        ("use", 6),
        ("definition", 8),
        ("use", 16),
    ]
    assert [str(symbol) for symbol in module.symbols].count("f") == 1
    assert module.symbol("table").statement.used_symbols == [
        module.symbol("f"),
        module.symbol("rows"),
    ]
    assert len(module["k"].instructions[0].a.symbol.references) == 1


def test_initializers_and_prototypes(module):
    rows, table, sampler = module.variables
    assert (rows.initializer, sampler.initializer) == (
        [[1, 2], [3, 4]],
        [{"filter_mode": "nearest"}],
    )
    assert [(it.name, it.offset, it.is_generic) for it in table.initializer] == [
        ("f", 0, False),
        ("rows", 2, True),
    ]
    assert [(it.name, it.has_body) for it in module.prototypes] == [("log", False), ("f", False)]
    assert module.undefined == [module.symbol("log")]


def test_find_takes_only_names_that_exist(module):
    assert [inst.space for inst in module.find("Ld")] == ["param", "global"]
    assert module.find(space="global", nc=False) == module["k"].find("Ld")[1:]
    assert module.find("Ld", space=None) == []
    with pytest.raises(ValueError, match="not a modifier of Ld"):
        module.find("Ld", spcae="global")
    with pytest.raises(ValueError, match='space of Ld is never "gloabl"; it can be const, global'):
        module.find("Ld", space="gloabl")
    with pytest.raises(ValueError, match="did you mean `ShflSync`"):
        module.find("shfl.sync.bfly")
    assert module.find("Ld", space=".global") == module.find("Ld", space="global") != []


def test_what_an_unknown_target_hides_is_not_guessed():
    module = ptxkit.parse(".version 9.9 .target sm_999 .entry k(.param .u32 n) {}")
    assert (module.min_version, module["k"].params[0].offset) == (None, None)
    for ask in (module.min_version_for, module["k"].param_layout):
        with pytest.raises(ValueError, match="sm_999"):
            ask()
