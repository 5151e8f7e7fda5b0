"""Run by `pytest --ptxkit`. All of these pass."""

import gc
import threading

import numpy
import pytest
import torch
import triton
import triton.language as tl
from kernels import double
from triton.language.target_info import cuda_capability_geq
from triton.tools.tensor_descriptor import TensorDescriptor


def test_views_reach_their_whole_storage():
    both = torch.arange(600.0)
    double[(3,)](both[1:2], both[301:], 299)
    assert torch.equal(both[301:], 2 * torch.arange(1.0, 300))


def test_storages_that_overlap_are_one_memory():
    array = numpy.arange(300, dtype=numpy.int32)
    double[(1,)](torch.from_numpy(array[1:200]), torch.from_numpy(array[150:]), 100)
    assert array[150:250].tolist() == list(range(2, 202, 2))


def test_wrapped_and_empty_tensors():
    bits = torch.ones(4).view(torch.int32)
    double[(1,)](triton.reinterpret(bits, tl.float32), out := torch.zeros(4), 4)
    assert out.tolist() == [2] * 4
    double[(0,)](out, out, 4)
    double[(1,)](torch.zeros(0), torch.zeros(0), 0)
    assert out.tolist() == [2] * 4


def test_a_tensor_must_be_on_the_cpu():
    with pytest.raises(ValueError, match="`dst` is on meta"):
        double[(1,)](torch.zeros(4), torch.zeros(4, device="meta"), 4)


def test_scalars_of_each_type():
    @triton.jit
    def keep(out, pair, absent, flag, wide, half: tl.float16, brain: tl.bfloat16, long: tl.float64):
        values = (pair[0], pair[1], flag, wide, half, brain, long)
        for at in tl.static_range(7):
            tl.store(out + at, values[at])

    out = torch.zeros(7, dtype=torch.float64)
    keep[(1,)](out, (-3, 0.25), None, True, -(1 << 40), 1.5, -2.5, 0.1)
    assert out.tolist() == [-3, 0.25, 1, -(1 << 40), 1.5, -2.5, 0.1]


def test_a_table_of_pointers():
    @triton.jit
    def count_up(table, first):
        pointer = tl.load(table + tl.program_id(0)).to(tl.pointer_type(tl.float32))
        tl.store(
            pointer, tl.where(pointer.to(tl.int64) == first.to(tl.int64), 10, tl.program_id(0))
        )

    tensors = [torch.zeros(2) for _ in range(3)]
    table = torch.tensor([it[1:].data_ptr() for it in tensors])
    gc.collect()
    count_up[(3,)](table, tensors[0][1:])
    assert [it.tolist() for it in tensors] == [[0, 10], [0, 1], [0, 2]]


def test_the_autotuner_takes_the_fewest_steps():
    configs = [triton.Config({"ROUNDS": rounds}) for rounds in (9, 2, 5)]

    @triton.autotune(configs, key=["size"], reset_to_zero=["total"], cache_results=True)
    @triton.jit
    def count(total, size, ROUNDS: tl.constexpr):
        for _ in range(ROUNDS):
            tl.atomic_add(total, 1)

    count[(1,)](total := torch.zeros(1), 2)
    assert total.item() == 2
    assert triton.testing.do_bench(lambda: count[(1,)](total, 2), warmup=1, rep=1) > 0


def test_printing(capsys):
    @triton.jit
    def greet():
        tl.device_print("program", tl.program_id(0) + 40)

    greet[(2,)](num_warps=1)
    assert "program: 41" in capsys.readouterr().out


def test_threads_share_a_kernel():
    outs = torch.zeros(4, 500)
    double[(4,)](outs[0].clone(), outs[0].clone(), 500)
    jobs = [(torch.full((500,), float(at)), outs[at].clone(), 500) for at in range(4)]
    threads = [threading.Thread(target=double[(4,)], args=job) for job in jobs]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [job[1].mean() for job in jobs] == [0, 2, 4, 6]


@pytest.mark.parametrize("blocks", [1, 2] if cuda_capability_geq(9) else [1])
def test_descriptors_of_the_host_and_of_the_device(blocks):
    @triton.jit
    def shift(source, out):
        target = tl.make_tensor_descriptor(out, [32, 32], [32, 1], [32, 32])
        target.store([0, 0], source.load([4, 8]))

    triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8))
    matrix, out = torch.rand(20, 24), torch.zeros(32, 32)
    shift[(1,)](TensorDescriptor.from_tensor(matrix, [32, 32], "nan"), out, num_ctas=blocks)
    assert torch.equal(out[:16, :16], matrix[4:, 8:])
    assert out.isnan().sum() == 32 * 32 - 16 * 16
