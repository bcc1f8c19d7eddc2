"""Prints every accuracy table of docs/results.md."""

import json
import math
import re
import sys
import tempfile
from pathlib import Path
from statistics import mean, stdev
from typing import Any, NamedTuple

from harness import MEMBERS_ONLY, TASKS, Rows, Task, print_table, sensemble, sensemble_json

SEEDS = ["1", "2", "3"]
WITH_TEST = {name: task for name, task in TASKS.items() if task.test}


class Result(NamedTuple):
    summary: Any
    answers: list[Any]

    def accuracy(self, system: str = "") -> float:
        return 100 * float(self.summary["systems"][system or self.summary["default"]]["accuracy"])


def evaluate(task: Task, data: Path, *options: str | Path) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        answers = Path(folder) / "answers"
        summary = sensemble_json(
            "evaluate", *task.training_call(data), "--answers", answers, *options
        )
        return Result(
            summary, [json.loads(line) for line in answers.read_text("utf-8").splitlines()]
        )


def repeated(task: Task, data: Path, *options: str | Path) -> list[Result]:
    return [evaluate(task, data, "--seed", seed, *options) for seed in SEEDS]


def mean_accuracy(results: list[Result], system: str = "") -> float:
    return mean(result.accuracy(system) for result in results)


def calibration_error(answers: list[Any]) -> float:
    """Over ten bins of equal width."""
    gaps = [0.0] * 10
    for row in answers:
        gaps[min(int(10 * row["confidence"]), 9)] += row["confidence"] - (
            row["sense"] in row["gold"]
        )
    return sum(map(abs, gaps)) / len(answers)


def test_sets(data: Path) -> Rows:
    for name, task in WITH_TEST.items():
        result = evaluate(task, data, *task.test_call(data))
        preset = evaluate(task, data, *task.test_call(data), "--preset", "jhu2002").accuracy()
        helped: str | float = ""
        if task.dictionary:
            dictionary = task.path(data, task.dictionary)
            helped = evaluate(
                task, data, *task.test_call(data), "--dictionary", dictionary
            ).accuracy()
        error = f"{calibration_error(result.answers):.3f}"
        yield [name, result.accuracy("most-frequent"), preset, result.accuracy(), helped, error]


def gain_over_members(results: dict[str, list[Result]]) -> Rows:
    """The interval treats each instance, averaged over the seeds, as one paired observation."""
    for name, runs in results.items():
        summary = runs[0].summary
        members = [
            system for system, entry in summary["systems"].items() if entry["role"] == "member"
        ]
        best = max((mean_accuracy(runs, member), member) for member in members)[1]
        gains = [
            100
            * mean((summary["default"] in row["right"]) - (best in row["right"]) for row in rows)
            for rows in zip(*(run.answers for run in runs), strict=True)
        ]
        margin = 1.96 * stdev(gains) / math.sqrt(len(gains))
        yield [
            name,
            f"`{best}`",
            mean_accuracy(runs, best),
            mean_accuracy(runs),
            f"{mean(gains):+.2f} ± {margin:.2f}",
        ]


def each_system(results: dict[str, list[Result]]) -> Rows:
    for system in next(iter(results.values()))[0].summary["systems"]:
        yield [f"`{system}`", *(mean_accuracy(runs, system) for runs in results.values())]


def each_part(data: Path, results: dict[str, list[Result]]) -> Rows:
    groups = re.findall(r"features.groups: \[(.*)\]", sensemble("options").output)[0].split(", ")
    removals = {
        f"`{group}`": "features.groups=" + ",".join(g for g in groups if g != group)
        for group in groups
        if group not in ("columns", "encoder")
    }
    removals["all word vectors"] = "features.groups=" + ",".join(
        g for g in groups if "vector" not in g
    )
    removals["glosses"] = "senses.glosses=none"
    removals["multiword rule"] = "senses.multiwords=false"
    for part, removal in removals.items():
        gains = (
            mean_accuracy(results[name])
            - mean_accuracy(repeated(task, data, *MEMBERS_ONLY, "--set", removal))
            for name, task in WITH_TEST.items()
        )
        yield [part, *(f"{gain:+.1f}" for gain in gains)]


def main(data: Path) -> None:
    header = [
        "Corpus",
        "Baseline",
        "`jhu2002`",
        "Defaults",
        "With `--dictionary`",
        "Calibration error",
    ]
    print_table("Test sets", header, test_sets(data))

    results = {name: repeated(task, data) for name, task in TASKS.items()}
    header = ["Corpus", "Best member", "Its accuracy", "Combined", "Gain, with 95% interval"]
    print_table("The combiner against its best member", header, gain_over_members(results))
    print_table("Every system", ["System", *TASKS], each_system(results))
    print_table("What each part adds", ["Part", *WITH_TEST], each_part(data, results))

    treebank = Task("ud", "").path(data, "English-EWT/en_ewt-ud-test.conllu")
    score = sensemble_json("annotator", "evaluate", treebank)
    row = ["EWT test", *(100 * score[layer] for layer in ("upos", "xpos", "lemma"))]
    print_table("The English annotator", ["File", "Universal tags", "Fine tags", "Lemmas"], [row])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
