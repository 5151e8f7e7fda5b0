import _thread
import ctypes
import pickle
import signal
import subprocess
import sys
import threading

import numpy as np
import ptxkit
import pytest


def kernel(params, body, before=""):
    return ptxkit.parse(
        f""".version 8.0 .target sm_80 .address_size 64 {before}
        .entry k({params}) {{
            .reg .pred %p; .reg .b8 %c; .reg .b32 %r; .reg .b64 %a, %b; {body}
        }}"""
    )["k"]


def received(declaration, value, size):
    """The bytes that a parameter gets."""
    copies = "".join(f"ld.param.b8 %c, [x+{i}]; st.global.b8 [%a+{i}], %c;" for i in range(size))
    out = bytearray(size)
    body = f"ld.param.u64 %a, [out]; {copies}"
    kernel(f".param {declaration}, .param .u64 out", body).run(block=1, args=[value, out])
    return bytes(out)


def floats(*values):
    return np.array(values, np.float32)


def frozen(array):
    view = array.view()
    view.flags.writeable = False
    return view


class Tensor:
    """Has DLPack and no buffer, as PyTorch's tensors do."""

    def __init__(self, array):
        self.__dlpack__ = array.__dlpack__
        self.__dlpack_device__ = array.__dlpack_device__


class Pair(ctypes.Structure):
    _fields_ = (("a", ctypes.c_uint16), ("b", ctypes.c_uint16))


@pytest.fixture(params=[lambda array: array, Tensor], ids=["buffer", "dlpack"])
def wrap(request):
    return request.param


@pytest.fixture
def axpy(saxpy, wrap):
    return lambda n, x, y: saxpy["saxpy"].run(block=32, args=[n, 2.0, wrap(x), wrap(y)])


def test_it_works_in_place_on_any_contiguous_shape(axpy):
    x, y = floats(1, 2, 3, 4), floats(9, 10, 20, 30, 40, 9)
    axpy(4, frozen(x.reshape(2, 2)), y[1:5][:, None])
    assert y.tolist() == [9, 12, 24, 36, 48, 9]
    one = np.array(1, np.float32)
    axpy(1, x, one)
    assert one == 3
    axpy(0, floats(), floats())


def test_a_view_is_all_that_the_kernel_gets(axpy):
    y = floats(0, 0, 7)
    with pytest.raises(ptxkit.RunError, match=r"saxpy\.ptx:35") as caught:
        axpy(3, floats(1, 1, 1), y[:2])
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.kind, copy.diagnostics[0].group, y[2]) == ("out-of-bounds", "bug", 7)
    assert str(copy) == str(caught.value)


def test_arrays_that_overlap_alias(axpy, wrap):
    x = floats(1, 2, 3)
    axpy(3, frozen(x), x)
    assert x.tolist() == [3, 6, 9]
    body = """ld.param.u64 %a, [a]; ld.param.u64 %b, [b];
              st.u8 [%a], 5; ld.u8 %r, [%b+1]; st.u8 [%b], %r;"""
    data = np.zeros(3, np.uint8)
    args = [wrap(data[1:]), wrap(data[:2])]
    kernel(".param .u64 a, .param .u64 b", body).run(block=1, args=args)
    assert data.tolist() == [5, 5, 0]


def test_a_read_only_array_is_never_written(axpy):
    y = floats(1, 2)
    with pytest.raises(ptxkit.RunError, match="read-only"):
        axpy(2, floats(1, 1), frozen(y))
    with pytest.raises(ValueError, match="read-only"):
        axpy(1, y[:1], frozen(y))
    assert y.tolist() == [1, 2]


@pytest.mark.parametrize("view", [lambda x: x[0, ::2], lambda x: x[0, ::-1], lambda x: x.T])
def test_an_array_out_of_order_is_refused(axpy, view):
    with pytest.raises(ValueError, match=r"(?s)not C-contiguous.*`y`"):
        axpy(1, floats(1), view(np.zeros((4, 4), np.float32)))


@pytest.mark.parametrize(
    ("declaration", "value", "expected"),
    [
        (".s16 x", -2, "feff"),
        (".u64 x", 2**64 - 1, "ff" * 8),
        (".u64 x", None, "00" * 8),
        (".u32 x", np.int64(7), "07000000"),
        (".u8 x", True, "01"),
        (".u8 x", np.True_, "01"),
        (".f32 x", 1, "0000803f"),
        (".f64 x", np.float32(1), "000000000000f03f"),
        (".b16 x", np.float16(1), "003c"),
        (".b8 x[2]", np.float16(1), "003c"),
        (".b8 x[3]", b"abc", "616263"),
        (".b8 x[4]", Pair(1, 2), "01000200"),
        (".b8 x[4]", np.array([(1, 2)], "u2,u2")[0], "01000200"),
        (".u64 x", ctypes.c_uint64(5), "05" + "00" * 7),
    ],
)
def test_values_arrive(declaration, value, expected):
    assert received(declaration, value, len(expected) // 2).hex() == expected


@pytest.mark.parametrize(
    ("declaration", "value", "error"),
    [
        (".u32 x", 2**32, ptxkit.RunError),
        (".u32 x", 2**200, OverflowError),
        (".u32 x", 1.5, ptxkit.RunError),
        (".u32 x", np.float32(1), ptxkit.RunError),
        (".u32 x", floats(1), ptxkit.RunError),
        (".f64 x", floats(1), ptxkit.RunError),
        (".b8 x[4]", b"abc", ptxkit.RunError),
        (".u64 x", [1, 2], TypeError),
        (".u64 x", "text", TypeError),
        (".u64 x", np.zeros(1, ">f4"), ValueError),
        (".u64 x", np.array([None]), ValueError),
        (".u64 x", np.zeros(1, "u8,O"), ValueError),
    ],
)
def test_a_value_that_does_not_fit_is_refused_by_name(declaration, value, error):
    with pytest.raises(error, match="`x`"):
        received(declaration, value, 1)


def test_a_wrong_launch_is_refused(saxpy, reduce):
    with pytest.raises(TypeError, match=r"saxpy\(n, a, x, y\) takes 4 arguments, not 1"):
        saxpy["saxpy"].run(block=1, args=[1])
    with pytest.raises(TypeError, match="block is needed"):
        saxpy["saxpy"].run()
    with pytest.raises(ValueError, match="one to three"):
        saxpy["saxpy"].run(block=(1, 1, 1, 1))
    with pytest.raises(ptxkit.RunError, match="256"):
        reduce["reduce"].run(block=(32, 16), args=[None, 0, None])
    with pytest.raises(ptxkit.RunError, match="warp_sum"):
        reduce["warp_sum"].run(block=1, args=[1])
    with pytest.raises(ptxkit.RunError, match="sm_75"):
        saxpy["saxpy"].run(block=1, args=[0, 0.0, None, None], gpu="sm_75")


def test_a_failure_names_the_source_line(reduce):
    with pytest.raises(ptxkit.RunError, match=r"reduce\.cu:12:9"):
        reduce["reduce"].run(block=32, args=[None, 1, None])


def test_a_failure_and_a_warning_show_the_source_line(tmp_path):
    source = tmp_path / "k.cu"
    source.write_text("tile[1] = 0;\n")
    before = f'.file 1 "{source.as_posix()}" .shared .align 4 .b32 _ZZ1kvE4tile[1];'
    store = kernel("", ".loc 1 1 1\nst.shared.u32 [_ZZ1kvE4tile+4], 0;", before)
    with pytest.raises(ptxkit.RunError, match=r"tile\[1\] = 0"):
        store.run(block=1)
    [warning] = store.module.check()
    assert "`tile`" in warning.message and "tile[1] = 0" in str(warning)
    source.write_text("tile[1] = 0;  // ptxkit: allow(out-of-bounds)\n")
    assert store.module.check() == []


def test_variables_go_in_and_come_back():
    before = ".const .u32 step = 1; .global .u32 total = 100;"
    add = kernel("", "ld.const.u32 %r, [step]; red.global.add.u32 [total], %r;", before)
    total = np.array([5], np.uint32)
    add.run(grid=(2, 2), block=3, variables={"total": total, "step": b"\2\0\0\0"})
    assert total[0] == 29
    add.run(block=1, variables={"total": total})
    assert total[0] == 30
    with pytest.raises(ValueError, match="`total` has 4 bytes, not 8"):
        add.run(block=1, variables={"total": np.zeros(1)})
    with pytest.raises(KeyError, match="sum"):
        add.run(block=1, variables={"sum": total})


def test_printf_goes_to_sys_stdout(capsys):
    before = """.extern .func (.param .b32 r) vprintf(.param .b64 f, .param .b64 a);
                .global .b8 text[4] = {104, 105, 10, 0};"""
    kernel("", "cvta.global.u64 %a, text; call (%r), vprintf, (%a, 0);", before).run(block=2)
    assert capsys.readouterr().out == "hi\nhi\n"


ENDLESS = "AGAIN: add.u64 %a, %a, 1; setp.ne.u64 %p, %a, 0; @%p bra AGAIN;"


def test_a_budget_ends_a_long_launch():
    with pytest.raises(ptxkit.RunError) as caught:
        kernel("", ENDLESS).run(block=1, budget=1000)
    assert caught.value.kind == "exhausted"


def test_other_threads_run_meanwhile_and_ctrl_c_ends_it():
    # A shell starts its background jobs with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        kernel("", ENDLESS).run(block=1)


def test_numpy_is_not_needed(root):
    script = """import sys, ptxkit
ptxkit.load('samples/saxpy.ptx')['saxpy'].run(block=1, args=[1, 1.0, bytearray(4), bytearray(4)])
assert 'numpy' not in sys.modules"""
    subprocess.run([sys.executable, "-c", script], cwd=root, check=True)


def test_the_tensors_of_pytorch(saxpy):
    torch = pytest.importorskip("torch")
    y = torch.ones(2, 3)
    saxpy["saxpy"].run(block=3, args=[3, 2.0, torch.arange(3.0), y[1]])
    assert y.tolist() == [[1, 1, 1], [1, 3, 5]]
    with pytest.raises(ValueError, match="contiguous"):
        saxpy["saxpy"].run(block=3, args=[3, 2.0, torch.ones(1).expand(3), y])
    with pytest.raises(BufferError, match="detach"):
        saxpy["saxpy"].run(block=3, args=[3, 2.0, y, torch.ones(3, requires_grad=True)])
    with torch._subclasses.FakeTensorMode():
        fake = torch.ones(8)[2:]
    for lazy in (fake, y._neg_view()):
        with pytest.raises(ValueError, match="not in memory"):
            saxpy["saxpy"].run(block=3, args=[3, 2.0, lazy, y])


def test_a_race_raises_after_the_launch_unless_it_is_allowed():
    racy = kernel(".param .u64 out", "ld.param.u64 %a, [out]; mov.u32 %r, %tid.x; st.u32 [%a], %r;")
    out = np.zeros(1, dtype=np.uint32)
    with pytest.raises(ptxkit.RunError, match="global-race") as caught:
        racy.run(block=8, args=[out], deny="bug")
    assert (caught.value.kind, caught.value.diagnostics[0].severity, out[0]) == (
        "findings",
        "error",
        7,
    )
    racy.run(block=8, args=[out], allow=["global-race"])
    racy.run(block=8, args=[out], checks=False)
    with pytest.raises(TypeError, match="standalone"):
        racy.run(block=8, args=[out], standalone=True)


def test_an_undefined_value_in_a_variable_is_a_result():
    careless = kernel("", "st.global.u32 [total], %r;", ".global .u32 total;")
    with pytest.raises(ptxkit.RunError, match="unset-register"):
        careless.run(block=1, variables={"total": np.zeros(1, dtype=np.uint32)})
