"""Work that waits for a module to be imported."""

from __future__ import annotations

import importlib.util
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType


def when_imported(name: str, work: Callable[[], None]) -> None:
    if name in sys.modules:
        work()
    else:
        sys.meta_path.insert(0, _Finder(name, work))


class _Finder:
    """It stays until the module has run, since libraries look for modules that they never load."""

    def __init__(self, name: str, work: Callable[[], None]) -> None:
        self.name = name
        self.work = work
        self.is_searching = False

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name != self.name or self.is_searching:
            return None
        self.is_searching = True
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self.is_searching = False
        if spec is None or spec.loader is None:
            return spec
        execute = spec.loader.exec_module

        def execute_and_work(module: ModuleType) -> None:
            execute(module)
            # A loader may serve other modules too.
            if module.__name__ == name and self in sys.meta_path:
                sys.meta_path.remove(self)
                self.work()

        vars(spec.loader)["exec_module"] = execute_and_work
        return spec
