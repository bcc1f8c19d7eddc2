"""Times every job, through each interface, at three sizes."""

import os
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

from harness import PROGRAM, Call, Rows, Run, print_table, run
from sizes_inputs import Inputs

SIZES = (100, 4_000, 40_000)
ROUNDS = 3
SMALL_TRANSFORMER = "sentence-transformers/all-MiniLM-L6-v2"
COMMANDS = {
    "`train`, 20 lemmas": "train corpus -o out",
    "`train`, one lemma": "train lemma -o out",
    "`train`, n/10 lemmas": "train lemmas -o out",
    "`train`, n/100 senses in 2,000 examples": "train senses -o out",
    "`train`, 100 contexts of n words": "train long -o out",
    "`train`, a language without a tagger": "train corpus --lang fi -o out",
    "`predict`": "predict model corpus",
    "`tag` with a model": "tag -m model found.txt",
    "`tag` from WordNet": "tag text.txt",
    "`tag` from WordNet, one line": "tag line.txt",
    "`score`": "score answers corpus",
    "`compare`": "compare answers answers corpus",
    "`evaluate`, 2 folds": "evaluate corpus --folds 2 --report out",
    "`sweep`, 2 points": "sweep study -o swept",
    "`explain`, n/20 examples": "explain model few",
    "`inspect`": "inspect model",
    "`export`": "export model",
    "`convert`": "convert corpus --format csv",
    "`convert`, a wiki": "convert wiki --format jsonl",
    "`convert`, translations": "convert both --alignment links --word the --format jsonl",
    "`convert`, pseudo-words in one line": "convert line.txt --pseudo-word film,time --format csv",
    "`encode`, n/20 examples, MiniLM": "encode few --encoder ../encoder --no-cache",
    "`induce`": "induce lemma",
    "`induce`, local vectors": "induce lemma --word-vectors local",
    "`induce`, HyperLex": "induce lemma --method hyperlex --min-chi-square 2",
    "`lexicon polarity`": "lexicon polarity text.txt --positive good --negative bad",
    "`lexicon hypernyms`": "lexicon hypernyms --score pairs",
    "`vectors build`": "vectors build text.txt -o out",
    "`annotator train`, n/4 sentences": "annotator train treebank -o out",
    "`annotator evaluate`, likewise": "annotator evaluate treebank",
}
ROWS = "[json.loads(line) for line in open('corpus')]"
PYTHON = {
    "train": f"train({ROWS})",
    "predict": f"load('model').predict({ROWS})",
    "tag": "load('model').tag(open('found.txt').read())",
    "evaluate": f"evaluate({ROWS}, folds=2)",
    "read": "read('corpus')",
    "induce": "induce('lemma').rows()",
    "polarity": "polarity('good', 'bad', 'text.txt')",
    "hypernyms": "hypernyms().score('pairs')",
}
LIBRARY = {"train": "out corpus", "predict": "model marked", "tag": "model found.txt"}


def calls() -> dict[str, Call]:
    found: dict[str, Call] = {
        name: [PROGRAM, *shlex.split(call)] for name, call in COMMANDS.items()
    }
    for name, code in PYTHON.items():
        found[f"Python `{name}`"] = [
            sys.executable,
            "-c",
            f"import json, sensemble; sensemble.{code}",
        ]
    for name, files in LIBRARY.items():
        found[f"C++ `{name}`"] = [PROGRAM.with_name("time_library"), name, *files.split()]
    return found


def run_in(folder: Path, call: Call) -> Run:
    os.chdir(folder)
    shutil.rmtree("swept", ignore_errors=True)
    return run(call)


def rows(folder: Path, only: str) -> Rows:
    for name, call in calls().items():
        if only not in name:
            continue
        # The sizes take turns, so that a slow spell of the machine does not pass for growth.
        rounds = [[run_in(folder / str(size), call) for size in SIZES] for _ in range(ROUNDS)]
        runs = [min(tries, key=lambda one: one.seconds) for tries in zip(*rounds, strict=True)]
        _, usual, large = runs
        growth = f"{large.seconds / usual.seconds:.1f}×, {large.peak_mb / usual.peak_mb:.1f}×"
        yield [name, *(f"{one.seconds:.2f} s, {one.peak_mb:.0f} MB" for one in runs), growth]


def main(data: Path, only: str = "") -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        inputs = Inputs(data, folder)
        for size in SIZES:
            inputs.write(folder / str(size), size)
        run([PROGRAM.with_name("sensemble-encoder"), SMALL_TRANSFORMER, "-o", folder / "encoder"])
        header = ["Job", *(f"n = {size:,}" for size in SIZES), "Growth"]
        print_table("Every job at three sizes", header, rows(folder, only))


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
