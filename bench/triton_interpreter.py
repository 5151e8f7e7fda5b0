"""Times three Triton kernels under `ptxkit run`, with the checks, and under TRITON_INTERPRET=1.

Run it with a Python that has ptxkit, Triton and PyTorch. The time is the least CPU time of five
launches, after one that compiles. Each result is compared with PyTorch's.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

KERNELS = str(Path(__file__).with_name("triton_kernels.py"))


def seconds(command: list[str], **variables: str) -> dict[str, float]:
    environment = os.environ | variables | {"OMP_NUM_THREADS": "1"}
    times: dict[str, float] = json.loads(subprocess.check_output(command, env=environment))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gpus", nargs="*", default=["sm_80", "sm_90a", "sm_100a"])
    gpus = parser.parse_args().gpus
    interpreted = seconds([sys.executable, KERNELS], TRITON_INTERPRET="1")
    ours = [seconds([sys.executable, "-m", "ptxkit", "run", "--gpu", it, KERNELS]) for it in gpus]
    print("| Kernel | Interpreter |", " | ".join(gpus), "|")
    print("|---|--:|" + "--:|" * len(gpus))
    for name, theirs in interpreted.items():
        cells = (f"{it[name] * 1000:.1f} ms ({theirs / it[name]:.1f}x)" for it in ours)
        print(f"| {name} | {theirs * 1000:.1f} ms |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
