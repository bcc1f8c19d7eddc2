"""A trained model."""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypedDict

from sensemble import _core
from sensemble._encoder import EncoderChoice
from sensemble._inputs import (
    Data,
    PathLike,
    Row,
    assignments,
    parse_lines,
    path_text,
    paths_and_rows,
)


class Prediction(TypedDict):
    """Where `sense` is None, a `reason` is there too."""

    id: str
    item: str
    lemma: str
    sense: str | None
    confidence: float
    scores: dict[str, float]
    source: str


class Tagged(Prediction):
    """A model that has WordNet adds `synset` and `gloss`."""

    form: str
    line: int
    start: int
    end: int


class Model:
    """Comes from `train` or `load`. It can be pickled, and shared by threads."""

    def __init__(self, native: _core.Model, encoder: EncoderChoice) -> None:
        self._native = native
        self._encoder = encoder

    def __reduce__(self) -> tuple[Callable[..., "Model"], tuple[bytes, EncoderChoice]]:
        return _from_bytes, (self._native.to_bytes(), self._encoder)

    def save(self, path: PathLike) -> None:
        self._native.save(path_text(path))

    def inspect(self) -> dict[str, Any]:
        """The options, lemmas, senses and held-out accuracy."""
        return dict(json.loads(self._native.inspect()))

    def predict(
        self,
        data: Data,
        *,
        min_confidence: float = 0,
        columns: Mapping[str, str] | None = None,
        encoding: str = "",
        threads: int = 0,
    ) -> list[Prediction]:
        """One prediction for each row of a list, a data frame or corpus files."""
        sources = _core.Sources()
        paths, rows = paths_and_rows(data)
        if not paths and not rows:
            return []
        sources.corpora, sources.rows, sources.encoding = paths, rows, encoding
        return parse_lines(
            self._native.predict(sources, assignments(columns), min_confidence, threads)
        )

    def tag(self, text: str, *, paragraphs: bool = False, threads: int = 0) -> list[Tagged]:
        """Each occurrence of a known lemma; `text[start:end]` is its form."""
        return parse_lines(self._native.tag(text, paragraphs, threads))

    def tag_file(
        self,
        path: PathLike,
        *,
        encoding: str = "",
        paragraphs: bool = False,
        skip_bad_lines: bool = False,
        threads: int = 0,
    ) -> list[Tagged]:
        """The rows that `sensemble tag` prints, with offsets within each line."""
        return parse_lines(
            self._native.tag_file(path_text(path), encoding, paragraphs, skip_bad_lines, threads)
        )

    def explain(self, what: str | Row, *, top: int = 10) -> list[dict[str, Any]]:
        """One explanation for a row, or one for each known lemma in a text."""
        sources = _core.Sources()
        if not isinstance(what, str):
            sources.rows = paths_and_rows([what])[1]
        return list(
            json.loads(self._native.explain(sources, what if isinstance(what, str) else "", top))
        )


def _from_bytes(content: bytes, encoder: EncoderChoice) -> Model:
    return Model(_core.Model.from_bytes(content, encoder.native()), encoder)


def load(path: PathLike, *, encoder: PathLike | None = None, cache: bool = True) -> Model:
    """The file may then be replaced or removed. An encoder's folder must stay."""
    choice = EncoderChoice.of(encoder, cache)
    return Model(_core.Model.load(path_text(path), choice.native()), choice)
