"""Sweeps and tagging on a Dask cluster. It needs the extra `sensemble[dask]`.

Workers need the same build of sensemble, and must see the input files under the same paths.
"""

import os
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from distributed import Client, as_completed

from sensemble import _core, _jobs
from sensemble._encoder import EncoderChoice
from sensemble._inputs import PathLike
from sensemble._model import Tagged, load

TASKS_PER_WORKER = 4


def _run_points(study: str, data: str, points: list[int], threads: int) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        _core.run_points(study, folder, data, points, threads)
        return {path.name: path.read_bytes() for path in Path(folder, "points").iterdir()}


def sweep(
    client: Client,
    study: PathLike,
    folder: PathLike,
    *,
    data: PathLike | None = None,
    with_text: bool = False,
    threads: int = 1,
) -> dict[str, Any]:
    """As `sensemble.sweep`. The folder is on this machine; `threads` is for each task."""
    study_path, data_path = os.path.abspath(study), os.path.abspath(data) if data else ""
    missing = _core.missing_points(study_path, os.fspath(folder), data_path)
    # Neighbours in this list share work, so each task takes a run of them.
    size = max(1, len(missing) // (TASKS_PER_WORKER * max(1, len(client.nthreads()))))
    runs = [missing[start : start + size] for start in range(0, len(missing), size)]
    tasks = {
        client.submit(
            _run_points, study_path, data_path, [point for point, _ in run], threads, pure=False
        ): run
        for run in runs
    }
    for task in as_completed(tasks):
        stored = task.result()
        for path in (Path(name) for _, name in tasks.pop(task)):
            if path.name not in stored:
                raise _core.Error(
                    "a worker has another build of sensemble or other data; make them the same"
                )
            draft = path.with_suffix(".part")
            draft.write_bytes(stored[path.name])
            draft.replace(path)
    return _jobs.sweep(study, folder, data=data, with_text=with_text)


def _tag_files(
    model: str, encoder: EncoderChoice, paths: list[str], settings: dict[str, Any]
) -> list[list[Tagged]]:
    loaded = load(model, encoder=encoder.folder, cache=encoder.cache)
    return [loaded.tag_file(path, **settings) for path in paths]


def tag_files(
    client: Client,
    model: PathLike,
    paths: Iterable[PathLike],
    *,
    encoder: PathLike | None = None,
    cache: bool = True,
    files_per_task: int = 8,
    **settings: Any,
) -> Iterator[list[Tagged]]:
    """Yields `Model.tag_file`'s rows for each file, in order, and takes its keywords."""
    names = [os.path.abspath(path) for path in paths]
    tasks = [
        client.submit(
            _tag_files,
            os.path.abspath(model),
            EncoderChoice.of(encoder, cache),
            names[start : start + files_per_task],
            {"threads": 1, **settings},
            pure=False,
        )
        for start in range(0, len(names), files_per_task)
    ]
    while tasks:
        yield from tasks.pop(0).result()
