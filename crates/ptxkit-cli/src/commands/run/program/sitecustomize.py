"""Hands Triton to ptxkit in any Python that `ptxkit run` starts, if it ever imports Triton."""

import importlib.util
import os
import sys


class TritonWatcher:
    def find_spec(self, name, path=None, target=None):
        if name != "triton":
            return None
        sys.meta_path.remove(self)
        try:
            from ptxkit._triton import serve_run
        except ImportError:
            advice = "Triton's kernels need the ptxkit package; install it for " + sys.executable
            sys.stderr.write("warning: " + advice + "\n")
        else:
            serve_run()
        return importlib.util.find_spec(name)


sys.meta_path.insert(0, TritonWatcher())

# This file hides any other of its name, which must still run.
sys.path[:] = [it for it in sys.path if it != os.path.dirname(__file__)]
this = sys.modules.pop(__name__)
if importlib.util.find_spec(__name__):
    importlib.import_module(__name__)
else:
    sys.modules[__name__] = this
