"""Prints the tables of docs/all-words.md, but for the row with an encoder."""

import json
import sys
import tempfile
from pathlib import Path
from statistics import median

from harness import TASKS, Call, Rows, Task, print_table, sensemble, sensemble_json

ALL = Task("all-words", "ALL/ALL.data.xml", "ALL/ALL.gold.key.txt")
SEMCOR = Task("semcor3.0", ".")
METHODS = [
    "first-sense",
    "lesk",
    "adapted-lesk",
    "gloss-vectors",
    "domains",
    "conceptual-density",
    "degree",
    "pagerank",
]
ROUNDS = 3


def alone(method: str) -> Call:
    return ["untrained", "--set", f"knowledge.members={method}"]


def f1_scores(data: Path, scratch: Path, *model: str | Path) -> list[float]:
    """On semeval2007, on ALL, and on ALL without semeval2007."""
    answers, key = scratch / "answers", scratch / "key"
    sensemble("predict", *model, ALL.path(data, ALL.training), "-o", answers)
    lines = ALL.path(data, ALL.key).read_text().splitlines(keepends=True)
    scores = []
    for wanted in ([True], [True, False], [False]):
        key.write_text("".join(line for line in lines if line.startswith("semeval2007") in wanted))
        scores.append(100 * sensemble_json("score", answers, key)["f1"])
    return scores


def accuracies(data: Path, scratch: Path, model: Path) -> Rows:
    yield ["Trained on SemCor", *f1_scores(data, scratch, model)]
    yield ["WordNet alone", *f1_scores(data, scratch, "untrained")]
    for method in METHODS:
        yield [f"`{method}`", *f1_scores(data, scratch, *alone(method))]


def own_answers(
    scratch: Path, corpus: Path, key: Path, *model: str | Path, pos: str = ""
) -> list[float]:
    """Precision and recall without the answers that the first sense gave for lack of evidence."""
    lines = sensemble("predict", *model, corpus, "--format", "jsonl").output.splitlines()
    rows = [row for row in map(json.loads, lines) if row["item"].endswith(pos)]
    own = [json.dumps(row) for row in rows if row["source"] == "wordnet"]
    (scratch / "answers").write_text("\n".join(own))
    right = sensemble_json("score", scratch / "answers", key)["correct"]
    return [100 * right / len(own), 100 * right / len(rows)]


def published_settings(data: Path, scratch: Path) -> Rows:
    task = TASKS["Senseval-2 English"]
    sample = task.path(data, task.test), task.path(data, task.test_key)
    words = ALL.path(data, ALL.training), ALL.path(data, ALL.key)
    semcor = SEMCOR.path(data, "brown1")
    file = Task("wordnet-domains", "").path(data, "wordnet-domains-3.2-wordnet-3.0.txt")
    yield [
        "`adapted-lesk`, Senseval-2 sample",
        *own_answers(scratch, *sample, *alone("adapted-lesk")),
    ]
    sensemble("predict", *alone("adapted-lesk"), sample[0], "-o", scratch / "answers")
    whole = sensemble_json("score", scratch / "answers", sample[1])
    yield [
        "The same with the first sense's answers",
        100 * whole["precision"],
        100 * whole["recall"],
    ]
    sources: dict[str, Call] = {"WordNet's topics": [], "WordNet Domains": ["--domains", file]}
    for source, flags in sources.items():
        for name, corpus in {"`ALL`": words, "Senseval-2 sample": sample}.items():
            yield [
                f"`domains`, {source}, {name}",
                *own_answers(scratch, *corpus, *alone("domains"), *flags),
            ]
    density = own_answers(scratch, semcor, semcor, *alone("conceptual-density"), pos=".n")
    yield ["`conceptual-density`, SemCor nouns", *density]


def speeds(data: Path, scratch: Path, model: Path) -> Rows:
    def seconds(*flags: str | Path) -> float:
        return median(sensemble("tag", scratch / "text", *flags).seconds for _ in range(ROUNDS))

    both: list[Call] = [[], ["-m", model]]
    (scratch / "text").write_text("She sat on the bank of the river.")
    yield ["One sentence", *(f"{1000 * seconds(*flags):.0f} ms" for flags in both)]
    for part in ("test", "train"):
        files = Task("ud", "").path(data, "English-EWT").glob(f"*{part}*.conllu")
        lines = [line for file in sorted(files) for line in file.read_text("utf-8").split("\n")]
        tokens = sum(line.partition("\t")[0].isdecimal() for line in lines)
        (scratch / "text").write_text(
            "\n".join(line[9:] for line in lines if line.startswith("# text = ")), "utf-8"
        )
        yield [
            f"{tokens:,} tokens",
            *(f"{round(tokens / seconds(*flags), -3):,.0f} tokens/s" for flags in both),
        ]


def main(data: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch, model = Path(folder), Path(folder, "model")
        training = sensemble("train", *SEMCOR.training_call(data), "-o", model)
        row: list[str | float] = [
            "SemCor",
            training.seconds,
            round(training.peak_mb),
            model.stat().st_size // 10**6,
        ]
        print_table("Training", ["Corpus", "Seconds", "Peak MB", "Model MB"], [row])
        print_table(
            "`tag`", ["Text", "WordNet alone", "With that model"], speeds(data, scratch, model)
        )
        header = ["System", "`semeval2007`", "`ALL`", "`ALL` without it"]
        print_table("F1", header, accuracies(data, scratch, model))
        print_table(
            "Own answers", ["Method", "Precision", "Recall"], published_settings(data, scratch)
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
