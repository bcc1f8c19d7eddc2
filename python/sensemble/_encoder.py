"""Which encoder a job uses, and where its engine is."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from sensemble import _core
from sensemble._inputs import PathLike


class EncoderChoice(NamedTuple):
    folder: str
    cache: bool

    @staticmethod
    def of(folder: PathLike | None, cache: bool) -> "EncoderChoice":
        return EncoderChoice(os.path.abspath(folder) if folder else "", cache)

    def native(self) -> _core.EncoderSettings:
        return _core.EncoderSettings(self.folder, self.cache)


def suggest_runtime() -> None:
    """Points the native code to the library in the onnxruntime package, without importing that."""
    package = find_spec("onnxruntime")
    if package and package.origin:
        for library in Path(package.origin).parent.glob("capi/libonnxruntime.so*"):
            _core.suggest_runtime(str(library))
