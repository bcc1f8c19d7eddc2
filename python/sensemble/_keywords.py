"""The keywords that the jobs share. They are the command's flags."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from sensemble import _core
from sensemble._encoder import EncoderChoice
from sensemble._inputs import Data, PathLike, assignments, path_text, paths_and_rows


class Reading(TypedDict, total=False):
    columns: Mapping[str, str] | None
    key: PathLike | None
    lang: str
    encoding: str
    annotator: PathLike | None
    words: str | Sequence[str]
    pseudo_words: str | Sequence[str]
    paragraphs: bool
    alignment: PathLike | None
    translation: PathLike | None
    translation_lang: str
    min_examples: int
    threads: int


class Training(Reading, total=False):
    options: Mapping[str, Any] | None
    preset: str
    config: PathLike | None
    vectors: PathLike | None
    dictionary: PathLike | None
    domains: PathLike | None
    encoder: PathLike | None
    cache: bool


class Job(NamedTuple):
    sources: _core.Sources
    options: _core.Options
    encoder: EncoderChoice
    threads: int


def listed(words: str | Sequence[str]) -> list[str]:
    return [words] if isinstance(words, str) else list(words)


def job_of(data: Data, keywords: Mapping[str, Any], kind: type = Training) -> Job:
    allowed = kind.__annotations__
    for name in keywords:
        if name not in allowed:
            raise TypeError(f"unexpected keyword argument {name!r}")
    get = keywords.get
    encoder = EncoderChoice.of(get("encoder"), get("cache", True))
    sources = _core.Sources()
    sources.corpora, sources.rows = paths_and_rows(data)
    sources.encoder = encoder.native()
    for name in ("key", "lang", "encoding", "annotator", "vectors", "dictionary", "domains"):
        setattr(sources, name, path_text(get(name)))
    harvest = sources.harvest
    for name in ("alignment", "translation", "translation_lang"):
        setattr(harvest, name, path_text(get(name)))
    harvest.words = listed(get("words", ()))
    harvest.pseudo_words = listed(get("pseudo_words", ()))
    harvest.paragraphs = get("paragraphs", False)
    harvest.min_examples = get("min_examples", harvest.min_examples)
    options = _core.Options(
        get("preset", ""),
        path_text(get("config")),
        assignments(get("options")),
        assignments(get("columns")),
    )
    return Job(sources, options, encoder, get("threads", 0))
