"""Times prediction with the Senseval-3 model through the command and through Python."""

import json
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from harness import TASKS, print_table
from harness import sensemble as command

import sensemble


def seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def main(data: Path) -> None:
    task = TASKS["Senseval-3 English"]
    test = task.path(data, task.test)
    with tempfile.TemporaryDirectory() as folder:
        path, table, text = (Path(folder, name) for name in ("model", "test.jsonl", "test.txt"))
        command("train", *task.training_call(data), "-o", path)
        command("convert", test, "-o", table)
        rows = [json.loads(line) for line in table.read_bytes().splitlines()]
        text.write_text("\n".join(" ".join(row["text"].split()) for row in rows), "utf-8")
        model = sensemble.load(path)
        calls: dict[str, Callable[[], object]] = {
            "`predict` on XML, loading included": lambda: command("predict", path, test),
            "`predict` on JSON Lines, loading included": lambda: command("predict", path, table),
            "`Model.predict` on a list of dicts": lambda: model.predict(rows),
            "The same with `load`": lambda: sensemble.load(path).predict(rows),
            "`tag` on the contexts as plain text": lambda: command("tag", "-m", path, text),
        }
        rounds = [[seconds(call) for call in calls.values()] for _ in range(9)]
    times = [median(own) for own in zip(*rounds, strict=True)]
    row = {"text": "The bank raised its interest rates again last week.", "lemma": "bank"}
    single = median(seconds(lambda: model.predict([row])) for _ in range(1000))
    lines = [
        [name, f"{1000 * one:.0f}", f"{len(rows) / one:,.0f}"]
        for name, one in zip(calls, times, strict=True)
    ]
    lines.append(["`Model.predict` on one sentence", f"{1000 * single:.2f}", ""])
    print_table("Interfaces", ["Call", "Milliseconds", "Contexts a second"], lines)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
