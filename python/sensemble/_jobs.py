"""Reading, training, evaluation and sweeps. Their keywords are the command's flags."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sensemble import _core
from sensemble._inputs import Data, PathLike, parse_lines, path_text, paths_and_rows
from sensemble._keywords import Reading, Training, job_of
from sensemble._model import Model

if TYPE_CHECKING:
    from typing_extensions import Unpack


def read(data: Data, **keywords: Unpack[Reading]) -> list[dict[str, Any]]:
    """Any corpus as rows; with `words` or `pseudo_words`, also plain text."""
    job = job_of(data, keywords, Reading)
    return parse_lines(_core.read(job.sources, job.options, job.threads))


def train(data: Data, **keywords: Unpack[Training]) -> Model:
    """Trains on a list of dicts, a data frame or corpus files."""
    job = job_of(data, keywords)
    return Model(_core.train(job.sources, job.options, job.threads), job.encoder)


def untrained(
    *,
    dictionary: PathLike | None = None,
    domains: PathLike | None = None,
    lang: str = "",
    vectors: PathLike | None = None,
    options: Mapping[str, Any] | None = None,
) -> Model:
    """A model that needs no examples. Its senses are the dictionary's, or else WordNet's."""
    job = job_of(
        [],
        Training(
            dictionary=dictionary, domains=domains, lang=lang, vectors=vectors, options=options
        ),
    )
    return Model(_core.untrained(job.sources, job.options), job.encoder)


def evaluate(
    data: Data,
    *,
    folds: int = 5,
    test: Data | None = None,
    test_key: PathLike | None = None,
    suspects: bool = False,
    report: PathLike | None = None,
    with_text: bool = False,
    **keywords: Unpack[Training],
) -> dict[str, Any]:
    """What `sensemble evaluate --json` prints."""
    sources, options, _, threads = job_of(data, keywords)
    sources.test_key = path_text(test_key)
    if test is not None:
        sources.test, sources.test_rows = paths_and_rows(test)
        if not sources.test and not sources.test_rows:
            raise _core.Error("the test set has no rows; pass at least one")
    return dict(
        json.loads(
            _core.evaluate(sources, options, folds, suspects, path_text(report), with_text, threads)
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
