"""Training, evaluation and sweeps. Their keywords are the command's flags."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sensemble import _core
from sensemble._encoder import EncoderChoice
from sensemble._inputs import Data, PathLike, assignments, path_text, paths_and_rows
from sensemble._model import Model


def _sources(data: Data, encoder: EncoderChoice, **texts: PathLike | None) -> _core.Sources:
    sources = _core.Sources()
    sources.corpora, sources.rows = paths_and_rows(data)
    sources.encoder = encoder.native()
    for name, text in texts.items():
        setattr(sources, name, path_text(text))
    return sources


def train(
    data: Data,
    *,
    options: Mapping[str, Any] | None = None,
    preset: str = "",
    config: PathLike | None = None,
    columns: Mapping[str, str] | None = None,
    key: PathLike | None = None,
    lang: str = "",
    encoding: str = "",
    annotator: PathLike | None = None,
    vectors: PathLike | None = None,
    dictionary: PathLike | None = None,
    domains: PathLike | None = None,
    encoder: PathLike | None = None,
    cache: bool = True,
    threads: int = 0,
) -> Model:
    """Trains on a list of dicts, a data frame or corpus files."""
    choice = EncoderChoice.of(encoder, cache)
    sources = _sources(
        data,
        choice,
        key=key,
        lang=lang,
        encoding=encoding,
        annotator=annotator,
        vectors=vectors,
        dictionary=dictionary,
        domains=domains,
    )
    chosen = _core.Options(preset, path_text(config), assignments(options), assignments(columns))
    return Model(_core.train(sources, chosen, threads), choice)


def untrained(
    *,
    dictionary: PathLike | None = None,
    domains: PathLike | None = None,
    lang: str = "",
    vectors: PathLike | None = None,
    options: Mapping[str, Any] | None = None,
) -> Model:
    """A model that needs no examples. Its senses are the dictionary's, or else WordNet's."""
    none = EncoderChoice.of(None, True)
    sources = _sources([], none, dictionary=dictionary, domains=domains, lang=lang, vectors=vectors)
    return Model(_core.untrained(sources, _core.Options("", "", assignments(options), [])), none)


def evaluate(
    data: Data,
    *,
    folds: int = 5,
    test: Data | None = None,
    test_key: PathLike | None = None,
    suspects: bool = False,
    report: PathLike | None = None,
    with_text: bool = False,
    options: Mapping[str, Any] | None = None,
    preset: str = "",
    config: PathLike | None = None,
    columns: Mapping[str, str] | None = None,
    key: PathLike | None = None,
    lang: str = "",
    encoding: str = "",
    annotator: PathLike | None = None,
    vectors: PathLike | None = None,
    dictionary: PathLike | None = None,
    domains: PathLike | None = None,
    encoder: PathLike | None = None,
    cache: bool = True,
    threads: int = 0,
) -> dict[str, Any]:
    """What `sensemble evaluate --json` prints."""
    sources = _sources(
        data,
        EncoderChoice.of(encoder, cache),
        test_key=test_key,
        key=key,
        lang=lang,
        encoding=encoding,
        annotator=annotator,
        vectors=vectors,
        dictionary=dictionary,
        domains=domains,
    )
    if test is not None:
        sources.test, sources.test_rows = paths_and_rows(test)
        if not sources.test and not sources.test_rows:
            raise _core.Error("the test set has no rows; pass at least one")
    chosen = _core.Options(preset, path_text(config), assignments(options), assignments(columns))
    return dict(
        json.loads(
            _core.evaluate(sources, chosen, folds, suspects, path_text(report), with_text, threads)
        )
    )


def sweep(
    study: PathLike,
    folder: PathLike,
    *,
    data: PathLike | None = None,
    with_text: bool = False,
    threads: int = 0,
) -> dict[str, Any]:
    """Runs or resumes a study, writes its results in the folder, and returns its study.json."""
    _core.sweep(path_text(study), path_text(folder), path_text(data), with_text, threads)
    return dict(json.loads(Path(folder, "study.json").read_text("utf-8")))
