"""Senses and lexicons from unlabelled text. Further keywords are the commands' flags."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sensemble import _core
from sensemble._encoder import EncoderChoice
from sensemble._inputs import Data, PathLike, assignments, parse_lines, path_text, paths_and_rows
from sensemble._keywords import Training, job_of, listed
from sensemble._model import Model

Paths = PathLike | Iterable[PathLike]
Words = PathLike | Iterable[str]
Pairs = PathLike | Iterable[tuple[Any, ...]]


def _settings(values: Mapping[str, Any]) -> dict[str, str]:
    return {name: text for name, _, text in (one.partition("=") for one in assignments(values))}


def _words(words: Words, encoding: str) -> list[str]:
    if isinstance(words, str | os.PathLike):
        return _core.read_word_list(path_text(words), encoding)
    return list(words)


def _pairs(pairs: Pairs, encoding: str) -> list[tuple[str, str, bool | None]]:
    if isinstance(pairs, str | os.PathLike):
        return _core.read_word_pairs(path_text(pairs), encoding)
    return [(word, hypernym, bool(label[0]) if label else None) for word, hypernym, *label in pairs]


class Clusters:
    """The senses that `induce` found."""

    def __init__(self, native: _core.Induction, encoder: EncoderChoice) -> None:
        self._native = native
        self._encoder = encoder

    def summary(self, sentences: int = 2) -> dict[str, Any]:
        """What `sensemble induce --json` prints."""
        return dict(json.loads(self._native.summary(sentences)))

    def rows(self) -> list[dict[str, Any]]:
        """The contexts with their clusters as senses, to relabel and pass to `train`."""
        return parse_lines(self._native.rows())

    def model(self) -> Model:
        return Model(self._native.model(), self._encoder)


def induce(data: Data, *, background: Paths = (), **keywords: Any) -> Clusters:
    """Clusters the contexts of a corpus's targets, or of `words` in plain text."""
    shared = {name: keywords.pop(name) for name in Training.__annotations__ if name in keywords}
    job = job_of(data, shared)
    more = paths_and_rows(background)[0]
    return Clusters(
        _core.induce(job.sources, more, job.options, _settings(keywords), job.threads), job.encoder
    )


def polarity(
    positive: Words,
    negative: Words,
    text: Paths = (),
    *,
    paragraphs: bool = False,
    lang: str = "",
    encoding: str = "",
    annotator: PathLike | None = None,
    vectors: PathLike | None = None,
    threads: int = 0,
    **settings: Any,
) -> dict[str, float]:
    """Scores from -1 to 1, highest first. Seeds are lists of words, or files."""
    given = Training(
        paragraphs=paragraphs, lang=lang, encoding=encoding, annotator=annotator, vectors=vectors
    )
    seeds = _words(positive, encoding), _words(negative, encoding)
    return dict(_core.polarity(*seeds, job_of(text, given).sources, _settings(settings), threads))


class Hypernyms:
    """Projections that `hypernyms` learned. Each method gives what the command's --json prints."""

    def __init__(self, native: _core.HypernymFinder, encoding: str) -> None:
        self._native = native
        self._encoding = encoding

    def score(self, pairs: Pairs) -> dict[str, Any]:
        """Takes (word, hypernym) or (word, hypernym, label) tuples, or a file."""
        return dict(json.loads(self._native.score(_pairs(pairs, self._encoding))))

    def propose(self, words: str | Sequence[str], count: int = 10) -> dict[str, Any]:
        return dict(json.loads(self._native.propose(listed(words), count)))

    def hierarchy(self, words: Words) -> dict[str, Any]:
        return dict(json.loads(self._native.hierarchy(_words(words, self._encoding))))


def hypernyms(
    pairs: Pairs | None = None,
    *,
    exclude: Words = (),
    lang: str = "",
    encoding: str = "",
    vectors: PathLike | None = None,
    threads: int = 0,
    **settings: Any,
) -> Hypernyms:
    """Learns from known pairs; by default from WordNet's."""
    known = None if pairs is None else _pairs(pairs, encoding)
    native = _core.hypernyms(
        known, _words(exclude, encoding), lang, path_text(vectors), _settings(settings), threads
    )
    return Hypernyms(native, encoding)
