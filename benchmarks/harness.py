"""What the benchmarks share: the corpora, running the command, and printing tables."""

import json
import os
import random
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

PROGRAM = Path(
    os.environ.get("SENSEMBLE", Path(__file__).resolve().parent.parent / "build/bin/sensemble")
)

Call = Sequence[str | Path]
Rows = Iterator[list[str | float]]

MEMBERS_ONLY = ["--set", "evaluate.learners=[]", "--set", "evaluate.combiners=[]"]


class Task(NamedTuple):
    """File names within `folder`; those that a corpus lacks are empty."""

    folder: str
    training: str
    key: str = ""
    test: str = ""
    test_key: str = ""
    dictionary: str = ""

    def path(self, data: Path, name: str) -> Path:
        path = data / self.folder / name
        if not path.exists():
            sys.exit(f"error: {path} is missing; run scripts/get-data {self.folder}")
        return path

    def training_call(self, data: Path) -> Call:
        key: Call = ["--key", self.path(data, self.key)] if self.key else []
        return [self.path(data, self.training), *key]

    def test_call(self, data: Path) -> Call:
        return ["--test", self.path(data, self.test), "--test-key", self.path(data, self.test_key)]


TASKS = {
    "Senseval-2 English": Task(
        "senseval2-english",
        "eng-lex-sample.training.xml",
        "eng-lex-sample.training.key",
        "eng-lex-samp.evaluation.xml",
        "key",
    ),
    "Senseval-3 English": Task(
        "senseval3-english",
        "EnglishLS.train",
        "",
        "EnglishLS.test",
        "EnglishLS.test.key",
        "EnglishLS.dictionary.xml",
    ),
    "Senseval-2 Spanish": Task(
        "senseval2-spanish", "training.xml", "", "test.xml", "test.key", "senseval.dict"
    ),
    "Senseval-2 Basque": Task(
        "senseval2-basque",
        "Basque-samples.training.xml",
        "",
        "Basque-samples.evaluation.xml",
        "test.key",
    ),
    "Senseval-2 Swedish": Task(
        "senseval2-swedish", "swedish_lexical_sample_EVAL_corpus.xml", "test.key"
    ),
    "Senseval-3 Spanish": Task("senseval3-spanish", "Spanish-dev.xml", "Spanish-dev.key"),
    "line": Task("line-interest", "line-n.train.xml"),
    "interest": Task("line-interest", "interest-n.xml"),
}


def reviews_in(data: Path, folder: Path) -> Path:
    """Unpacks Pang and Lee's movie reviews."""
    packed = data / "movie-reviews/reviews.tar.gz"
    if not packed.exists():
        sys.exit(f"error: {packed} is missing; put Pang and Lee's polarity data set 2.0 there")
    with tarfile.open(packed) as archive:
        archive.extractall(folder / "reviews", filter="data")
    return folder / "reviews"


class Run(NamedTuple):
    output: str
    seconds: float
    peak_mb: float


def run(call: Call) -> Run:
    # GNU time reads the peak, as a child of this process would inherit this process's.
    with tempfile.NamedTemporaryFile("r") as report:
        start = time.perf_counter()
        done = subprocess.run(
            ["time", "-f", "%M", "-o", report.name, *call], capture_output=True, text=True
        )
        seconds = time.perf_counter() - start
        if done.returncode != 0:
            sys.exit(done.stderr)
        return Run(done.stdout, seconds, int(report.read()) * 1024 / 1e6)


def sensemble(*arguments: str | Path) -> Run:
    return run([PROGRAM, *arguments])


def sensemble_json(*arguments: str | Path) -> Any:
    return json.loads(sensemble(*arguments, "--json").output)


def pseudo_word(text: Path, parts: str, count: int) -> list[str]:
    """Random contexts, as JSON lines."""
    found = sensemble("convert", text, "--paragraphs", "--pseudo-word", parts, "--format", "jsonl")
    return random.Random(1).sample(found.output.splitlines(), count)


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str | float]]) -> None:
    print(f"\n## {title}\n\n| {' | '.join(header)} |\n|---|{'--:|' * (len(header) - 1)}")
    for row in rows:
        cells = (f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)
