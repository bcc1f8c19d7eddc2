"""Prints the tables of docs/encoder.md. Vectors stay in the cache, so a second run is quick."""

import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from harness import (
    MEMBERS_ONLY,
    PROGRAM,
    TASKS,
    Call,
    Rows,
    Task,
    print_table,
    run,
    sensemble,
    sensemble_json,
)

ENGLISH = "FacebookAI/roberta-base"
MULTILINGUAL = "FacebookAI/xlm-roberta-base"
MODELS = {
    "Senseval-2 English": ENGLISH,
    "Senseval-3 English": ENGLISH,
    "Senseval-2 Spanish": MULTILINGUAL,
    "Senseval-2 Basque": MULTILINGUAL,
}
NEIGHBOURS = ["--set", "features.groups=encoder", "--set", "ensemble.members=nearest-neighbour"]
ROUNDS = 3
EVERY = 6


def prepared(model: str, precision: str = "int8") -> Call:
    folder = PROGRAM.parent.parent / "encoders" / f"{Path(model).name}-{precision}"
    if not folder.exists():
        run([PROGRAM.with_name("sensemble-encoder"), model, "-o", folder, "--precision", precision])
    return ["--encoder", folder]


def on_test_set(task: Task, data: Path, *options: str | Path, system: str = "stacking") -> str:
    call = [*task.training_call(data), *task.test_call(data), *MEMBERS_ONLY, *options]
    result: Any = sensemble_json("evaluate", *call)["systems"][system]
    low, high = result["interval"]
    return f"{100 * result['accuracy']:.1f} ({100 * low:.1f} to {100 * high:.1f})"


def accuracies(data: Path) -> Rows:
    for name, model in MODELS.items():
        task, encoder = TASKS[name], prepared(model)
        alone = on_test_set(task, data, *encoder, *NEIGHBOURS, system="nearest-neighbour")
        both = on_test_set(task, data, *encoder)
        yield [name, f"`{Path(model).name}`", alone, on_test_set(task, data), both]


def speeds(data: Path) -> Rows:
    task = TASKS["Senseval-3 English"]
    table = sensemble("convert", task.path(data, task.test), "--format", "jsonl").output
    with tempfile.TemporaryDirectory() as folder:
        rows, windows = Path(folder, "rows.jsonl"), Path(folder, "windows.jsonl")
        rows.write_text("\n".join(table.split("\n")[::EVERY]), "utf-8")
        peer: Call = [
            PROGRAM.parent.parent / "peer-venv" / "bin" / "python",
            Path(__file__).with_name("plain_transformers.py"),
            ENGLISH,
            windows,
        ]
        rounds = [
            (sensemble("encode", rows, *prepared(ENGLISH), "--no-cache", "-o", windows), run(peer))
            for _ in range(ROUNDS)
        ]
    ours = median(own.seconds for own, _ in rounds)
    theirs = median(float(other.output) for _, other in rounds)
    yield ["`transformers`, loading not counted", theirs, "1.00×", round(rounds[0][1].peak_mb)]
    yield [
        "`sensemble encode`, loading counted",
        ours,
        f"{theirs / ours:.2f}×",
        round(rounds[0][0].peak_mb),
    ]


def precisions(data: Path) -> Rows:
    for precision in ("float32", "int8"):
        encoder = prepared(ENGLISH, precision)
        yield [precision, on_test_set(TASKS["Senseval-3 English"], data, *encoder)]


def main(data: Path) -> None:
    header = ["Corpus", "Encoder", "Nearest neighbour alone", "Without the encoder", "Both"]
    print_table("Accuracy", header, accuracies(data))
    print_table("Speed", ["System", "Seconds", "Speed", "Peak MB"], speeds(data))
    print_table("Precision", ["Precision", "Senseval-3 English"], precisions(data))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
