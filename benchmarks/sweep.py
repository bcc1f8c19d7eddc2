"""Times a 100-point sweep beside 100 separate runs and scikit-learn's grid search."""

import csv
import json
import sys
import tempfile
import time
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import plain_sklearn
from harness import TASKS, print_table, sensemble
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.svm import LinearSVC

FOLDS = 5
COSTS = [0.3, 1, 3, 10, 30]
GRID = {
    "learners.svm.cost": COSTS,
    "learners.bayes-ratio.sense_share": [0.1, 0.3, 0.5, 0.7, 0.9],
    "ensemble.combiner": ["stacking", "probability-mixture", "rank-vote", "count-vote"],
}
SAME_SYSTEMS = ["--set=evaluate.learners=[]", "--set=evaluate.combiners=[]"]


def separate_runs(corpus: Path, results: Path) -> float:
    correct: dict[tuple[str, ...], Counter[str]] = {}
    with open(results, encoding="utf-8") as table:
        for row in csv.DictReader(table):
            point = tuple(f"--set={axis}={row[axis]}" for axis in GRID)
            correct.setdefault(point, Counter())[row["system"]] += int(row["correct"])
    seconds = 0.0
    for point, counts in correct.items():
        run = sensemble("evaluate", corpus, *point, *SAME_SYSTEMS, "--json")
        seconds += run.seconds
        summary = json.loads(run.output)
        alone = {name: system["accuracy"] for name, system in summary["systems"].items()}
        if alone != {name: count / summary["instances"] for name, count in counts.items()}:
            sys.exit(f"error: the sweep differs from a separate run at {point}")
    return seconds


def grid_search(corpus: Path) -> float:
    """One search for each lemma. Its features are not normalised, so its costs are smaller."""
    warnings.simplefilter("ignore")
    problems = [
        (
            CountVectorizer(analyzer=list).fit_transform([one.features for one in own]),
            [one.senses[0] for one in own],
        )
        for own in plain_sklearn.read(str(corpus)).values()
    ]
    folds = KFold(FOLDS, shuffle=True, random_state=1)
    search = GridSearchCV(
        LinearSVC(), {"C": [cost / 100 for cost in COSTS]}, cv=folds, n_jobs=-1, refit=False
    )
    search.fit(*problems[0])  # starts the workers
    start = time.perf_counter()
    for features, senses in problems:
        search.fit(features, senses)
    return time.perf_counter() - start


def main(data: Path) -> None:
    task = TASKS["Senseval-3 English"]
    corpus = task.path(data, task.training)
    costs_alone = {"learners.svm.cost": {"from": 0.3, "to": 30, "log": True, "steps": 100}}
    runs: dict[str, tuple[float, int]] = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for title, grid in {
            "`sweep`, 100 SVM costs": costs_alone,
            "`sweep`, 5 costs × 5 Bayes shares × 4 combiners": GRID,
        }.items():
            (folder / "study").write_text(json.dumps({"corpus": str(corpus), "grid": grid}))
            runs[title] = (
                sensemble("sweep", folder / "study", "-o", folder / str(len(runs))).seconds,
                100,
            )
        runs["`evaluate` on each point of that grid"] = (
            separate_runs(corpus, folder / "1/results.csv"),
            100,
        )
    runs["`GridSearchCV`, 5 costs"] = peer = grid_search(corpus), len(COSTS)
    rows: Iterator[list[str | float]] = (
        [
            title,
            seconds,
            round(1000 * seconds / points / FOLDS),
            f"{peer[0] / peer[1] / (seconds / points):.1f}×",
        ]
        for title, (seconds, points) in runs.items()
    )
    print_table("A sweep", ["Run", "Seconds", "Milliseconds a fit", "Speed"], rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
