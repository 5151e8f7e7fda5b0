"""How a module travels in a pickle."""

from dataclasses import dataclass

from ._native import _restore


@dataclass(frozen=True)
class ModuleText:
    """Unpickles as a `Module`. All parts of one module share it, so the text is parsed once."""

    source: bytes
    is_fragment: bool
    path: str

    def __reduce__(self) -> tuple[object, tuple[bytes, bool, str]]:
        return _restore, (self.source, self.is_fragment, self.path)
