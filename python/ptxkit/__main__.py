"""The ptxkit command."""

import os
import signal
import sys

from ._native import _run


def main() -> int:
    # Python's own handler would not run until the native code returns.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # `run` gives a script to the Python that has this package.
    os.environ.setdefault("PTXKIT_PYTHON", sys.executable)
    return _run(sys.argv)


if __name__ == "__main__":
    sys.exit(main())
