"""Times train plus predict, from raw files through a saved model, beside a scikit-learn script."""

import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from harness import TASKS, Run, Task, print_table, run, sensemble, sensemble_json

ROUNDS = 5
PEER = "scikit-learn script"
EVERY_LEARNER = (
    "most-frequent,naive-bayes,feature-enhanced-bayes,bayes-ratio,cosine,decision-list,tbl,mmvc,"
    "svm,kernel-ridge,nearest-neighbour"
)
SYSTEMS = {
    "defaults": [],
    "`--preset jhu2002`": ["--preset", "jhu2002"],
    "every learner as a member": ["--set", f"ensemble.members={EVERY_LEARNER}"],
}


def race(task: Task, data: Path, model: Path) -> Iterator[list[str | float]]:
    test = task.path(data, task.test)
    peer = Path(__file__).with_name("plain_sklearn.py")
    runs: dict[str, list[Run]] = {name: [] for name in [PEER, *SYSTEMS]}
    sizes: dict[str, str | float] = {PEER: ""}
    for _ in range(ROUNDS):  # in turns, so that a busy spell of the machine hits all alike
        runs[PEER].append(run([sys.executable, peer, task.path(data, task.training), test]))
        for name, options in SYSTEMS.items():
            training = sensemble("train", *task.training_call(data), *options, "-o", model)
            answering = sensemble("predict", model, test)
            seconds = training.seconds + answering.seconds
            runs[name].append(
                Run(answering.output, seconds, max(training.peak_mb, answering.peak_mb))
            )
            sizes[name] = model.stat().st_size / 1e6
    for name, own in runs.items():
        answers = model.with_name("answers")
        answers.write_text(own[0].output)
        score = sensemble_json("score", answers, task.path(data, task.test_key))
        speed = median(
            theirs.seconds / ours.seconds for theirs, ours in zip(runs[PEER], own, strict=True)
        )
        seconds = median(one.seconds for one in own)
        peak = round(max(one.peak_mb for one in own))
        yield [name, 100 * score["recall"], f"{seconds:.2f}", f"{speed:.1f}×", peak, sizes[name]]


def single_steps(data: Path, model: Path) -> Iterator[list[str | float]]:
    task = TASKS["Senseval-3 English"]
    sensemble("train", *task.training_call(data), "-o", model)
    one = model.with_name("one.xml")
    text = task.path(data, task.test).read_text("latin-1")
    one.write_text(re.split("</instance>", text, maxsplit=1)[0] + "</instance></lexelt>")
    seconds = median(sensemble("predict", model, one).seconds for _ in range(21))
    yield ["Load the Senseval-3 model and answer one instance", f"{1000 * seconds:.0f} ms"]

    treebank = Task("ud", "").path(data, "English-EWT/en_ewt-ud-test.conllu")
    rate = median(
        sensemble_json("annotator", "evaluate", treebank)["tokens_per_second"] for _ in range(21)
    )
    yield ["Tag and lemmatise the EWT test file on one core", f"{round(rate, -4):,.0f} tokens/s"]


def main(data: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder) / "model"
        header = ["System", "Accuracy", "Seconds", "Speed", "Peak MB", "Model MB"]
        for name in ("Senseval-3 English", "Senseval-2 English", "Senseval-2 Spanish"):
            print_table(name, header, race(TASKS[name], data, model))
        print_table("Single steps", ["Step", "Median"], single_steps(data, model))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
