"""Runs the studies of the two 2002 papers, and prints the tables of docs/studies.md."""

import csv
import json
import re
import sys
import tempfile
from pathlib import Path
from statistics import mean

from harness import Rows, print_table, sensemble

STUDIES = Path(__file__).resolve().parent.parent / "examples/studies"
LANGUAGES = ["English", "Spanish", "Basque", "Swedish"]
LEARNERS = ["feature-enhanced-bayes", "cosine", "bayes-ratio", "tbl", "decision-list"]

# Florian, Cucerzan, Schafer and Yarowsky (2002), by language.
ACCURACIES = {
    "most-frequent": [48.3, 45.9, 62.7, 46.2],
    "feature-enhanced-bayes": [65.7, 67.9, 71.2, 66.7],
    "bayes-ratio": [65.3, 69.0, 69.6, 68.0],
    "cosine": [62.2, 65.9, 66.0, 66.4],
    "decision-list": [63.2, 65.1, 70.7, 61.5],
    "tbl": [64.4, 64.7, 69.4, 62.7],
    "mmvc": [66.7, 66.7, 69.7, 61.9],
    "probability-mixture": [68.0, 69.3, 72.2, 68.2],
    "count-vote": [68.1, 70.9, 72.1, 70.0],
    "rank-vote": [68.6, 71.0, 72.1, 70.3],
}
# Yarowsky and Florian (2002), by learner.
ABLATIONS = {
    ("without", "bag"): [-14.7, -8.1, -5.3, -0.5, -2.0],
    ("without", "collocations"): [-3.5, -0.8, -2.2, -2.9, -4.5],
    ("without", "syntax"): [-1.1, -0.8, -1.3, -1.0, -2.3],
    ("only", "bag"): [-6.4, -4.8, -4.8, -6.0, -3.2],
    ("only", "collocations"): [-18.4, -11.5, -6.1, -1.5, -3.3],
    ("only", "syntax"): [-28.1, -14.9, -5.4, -5.4, -4.8],
}
CONDITIONS = [
    {"grain": "fine"},
    {"grain": "coarse"},
    *({"pos": pos} for pos in ("noun", "verb", "adjective")),
    *({"pos": pos, "context_width": width} for pos in ("noun", "verb") for width in ("3", "20")),
    {"training_share": "0.1"},
    {"label_noise": "0.3"},
    {"split": "document"},
]


class Sweep:
    def __init__(self, name: str, data: Path) -> None:
        with tempfile.TemporaryDirectory() as path:
            folder = Path(path)
            sensemble("sweep", STUDIES / f"{name}.yaml", "--data", data, "-o", folder)
            self.points = json.loads((folder / "study.json").read_text("utf-8"))["points"]
            self.rows = list(
                csv.DictReader((folder / "results.csv").read_text("utf-8").splitlines())
            )
            page = (folder / "report.html").read_text("utf-8")
        self.report = json.loads(re.findall('type="application/json">(.*)</script>', page)[0])

    def accuracy(self, values: dict[str, str], system: str = "rank-vote") -> float:
        number = next(str(point["point"]) for point in self.points if point["values"] == values)
        rows = [row for row in self.rows if (row["point"], row["system"]) == (number, system)]
        return (
            100
            * sum(int(row["correct"]) for row in rows)
            / sum(int(row["instances"]) for row in rows)
        )


def by_language(sweep: Sweep) -> Rows:
    points = [{"corpus": language, "evaluate.combiners": "[all]"} for language in LANGUAGES]
    for system, published in ACCURACIES.items():
        pairs = zip(points, published, strict=True)
        yield [
            f"`{system}`",
            *(f"{sweep.accuracy(point, system):.1f} ({theirs})" for point, theirs in pairs),
        ]


def ablations(sweep: Sweep) -> Rows:
    for (axis, group), published in ABLATIONS.items():
        ours = (
            sweep.accuracy({axis: group}, name) - sweep.accuracy({axis: "none"}, name)
            for name in LEARNERS
        )
        yield [
            f"{axis} `{group}`",
            *(f"{a:+.1f} ({b:+})" for a, b in zip(ours, published, strict=True)),
        ]


def conditions(sweep: Sweep) -> Rows:
    for values in CONDITIONS:
        name = ", ".join(f"`{axis}: {value}`" for axis, value in values.items())
        yield [name, *(sweep.accuracy(values, system) for system in [*LEARNERS, "rank-vote"])]


def agreement(sweep: Sweep) -> Rows:
    rows = sweep.report["agreement"]
    for families in (
        ["aggregative"] * 2,
        ["discriminative"] * 2,
        ["aggregative", "discriminative"],
    ):
        shares = (
            a["shares"][i]
            for a in rows
            for i, b in enumerate(rows)
            if a is not b and [a["family"], b["family"]] == families
        )
        yield [" and ".join(families), 100 * mean(shares)]


def members_left_out(sweep: Sweep) -> Rows:
    def accuracy(share: str, member: str) -> float:
        return sweep.accuracy({"training_share": share, "without_member": member})

    for member in ["naive-bayes", *LEARNERS, "mmvc"]:
        yield [
            f"`{member}`",
            *(
                f"{accuracy(share, member) - accuracy(share, 'none'):+.1f}"
                for share in ("0.1", "0.4", "1")
            ),
        ]


def weights(sweep: Sweep, scopes: list[str]) -> Rows:
    for method in ("uniform", "accuracy", "least-squares", "em"):
        yield [
            f"`{method}`",
            *(
                sweep.accuracy({"ensemble.weights": method, "ensemble.weight_scope": scope})
                for scope in scopes
            ),
        ]


def main(data: Path) -> None:
    combining, spaces = Sweep("combining-classifiers", data), Sweep("parameter-spaces", data)
    learners = [f"`{name}`" for name in LEARNERS]
    scopes = ["word", "pos", "global", "interpolated"]
    print_table("By language", ["System", *LANGUAGES], by_language(combining))
    print_table("Member weights", ["Weights", *scopes], weights(combining, scopes))
    print_table("Agreement", ["Two learners", "Same answer (%)"], agreement(combining))
    print_table(
        "A member left out",
        ["Without", "10% of the data", "40%", "100%"],
        members_left_out(combining),
    )
    print_table("Feature groups", ["Change", *learners], ablations(spaces))
    print_table("Data conditions", ["Condition", *learners, "`rank-vote`"], conditions(spaces))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
