"""Measures sense induction and the lexicons."""

import json
import random
import sys
import tempfile
import zlib
from collections import defaultdict
from pathlib import Path
from statistics import mean, median
from typing import Any

from harness import (
    TASKS,
    Call,
    Rows,
    Task,
    print_table,
    pseudo_word,
    reviews_in,
    run,
    sensemble,
    sensemble_json,
)

VARIANTS = {
    "defaults": "",
    **{
        f"{words}, {form}": f"{flags} --dimensions {dimensions}"
        for words, flags in {
            "local, χ²": "--word-vectors local --selection chi-square",
            "local, frequency": "--word-vectors local",
            "global, frequency": "--word-vectors global",
        }.items()
        for form, dimensions in {"terms": 0, "SVD": 100}.items()
    },
    "HyperLex": "--method hyperlex",
}
SEEDS = {
    "positive": "good nice excellent positive fortunate correct superior beautiful happy wonderful",
    "negative": "bad nasty poor negative unfortunate wrong inferior ugly sad terrible",
}
PSEUDO_WORD = "and,of,to"  # no three content words occur 100,000 times


def two_senses(data: Path, path: Path) -> Path:
    """Each word's two commonest senses, the first cut to the size of the second."""
    kept: list[str] = []
    for task in (TASKS["line"], TASKS["interest"]):
        by_sense = defaultdict(list)
        for line in sensemble(
            "convert", *task.training_call(data), "--format", "jsonl"
        ).output.splitlines():
            by_sense[json.loads(line)["sense"]].append(line)
        first, second = sorted(by_sense.values(), key=len, reverse=True)[:2]
        kept += random.Random(1).sample(first, len(second)) + second
    path.write_text("\n".join(kept), "utf-8")
    return path


def variants(data: Path, corpus: Path) -> Rows:
    background = [
        part
        for name in ("line", "interest")
        for part in ("--background", *TASKS[name].training_call(data))
    ]

    def scores(flags: str, clusters: int) -> list[Any]:
        call: Call = ["induce", corpus, *flags.split(), *(background if "vectors" in flags else [])]
        return [
            sensemble_json(*call, "--word", word, "--clusters", str(clusters), "--seed", str(seed))[
                "scores"
            ]
            for word in ("line", "interest")
            for seed in range(1, 6)
        ]

    for name, flags in VARIANTS.items():
        two, ten = scores(flags, 2), scores(flags, 10)
        accuracies = (
            100 * mean(one["accuracy"] for one in part) for part in (two, ten, ten[:5], ten[5:])
        )
        others = (f"{mean(one[key] for one in ten):.2f}" for key in ("v_measure", "adjusted_rand"))
        yield [name, *accuracies, *others]


def race(reviews: Path, corpus: Path) -> Rows:
    corpus.write_text("\n".join(pseudo_word(reviews, PSEUDO_WORD, 100_000)), "utf-8")
    peer = Path(__file__).with_name("plain_clustering.py")
    ours, theirs = [], defaultdict(list)
    for _ in range(3):
        ours.append(sensemble("induce", corpus, "--json"))
        for window in (2, 25):
            theirs[window].append(
                [*map(float, run([sys.executable, peer, corpus, str(window)]).output.split())]
            )
    for window, runs in theirs.items():
        accuracy, clustering, seconds = map(median, zip(*runs, strict=True))
        yield [f"scikit-learn, {window} words each side", 100 * accuracy, clustering, seconds]
    scores = json.loads(ours[0].output)["scores"]
    yield ["`induce`", 100 * scores["accuracy"], "", median(one.seconds for one in ours)]
    yield ["one cluster", 100 * scores["baseline"], "", ""]


def polarity(data: Path, reviews: Path, folder: Path) -> Rows:
    gold: dict[str, int] = {}
    call = []
    for (side, seeds), sign in zip(SEEDS.items(), (1, -1), strict=True):
        listed = Task("opinion-lexicon", "").path(data, f"{side}-words.txt").read_text("latin-1")
        gold |= {
            word: sign
            for word in listed.splitlines()
            if word and word[0] != ";" and word not in seeds.split()
        }
        (folder / side).write_text(seeds.replace(" ", "\n"))
        call += [f"--{side}", str(folder / side)]

    def lexicon(*flags: str | Path) -> tuple[dict[str, float], float]:
        done = sensemble("lexicon", "polarity", *call, *flags)
        return {
            word: float(score)
            for word, score in (line.split("\t") for line in done.output.splitlines())
        }, done.seconds

    texts: dict[str, Call] = {"WordNet": [], "reviews": [reviews]}
    methods = {"WordNet": "propagation wordnet glosses", "reviews": "propagation conjunctions pmi"}
    for source, text in texts.items():
        # Propagation scores every word of its source.
        words = gold.keys() & lexicon(*text)[0].keys()
        untuned = [word for word in words if zlib.crc32(word.encode()) % 4 != 0]
        for method in methods[source].split():
            scores, seconds = lexicon(*text, "--method", method)
            ranked = sorted(words & scores.keys(), key=lambda word: (-abs(scores[word]), word))
            right = [100.0 * (scores[word] * gold[word] > 0) for word in ranked]
            yield [
                f"{source}, `{method}`",
                f"{len(words):,}",
                sum(right) / len(words),
                100 * mean(scores.get(word, 0) * gold[word] > 0 for word in untuned),
                mean(right),
                mean(right[:500]),
                seconds,
            ]


def hypernyms(data: Path, folder: Path) -> Rows:
    header, *lines = Task("hypernyms", "").path(data, "wbless.tsv").read_text().splitlines()
    test, words = folder / "test.tsv", folder / "words"
    test.write_text("\n".join([header, *(line for line in lines if line.endswith("\ttest"))]))
    words.write_text("\n".join(word for line in lines for word in line.split("\t")[:2]))
    for clusters in (1, 2, 4, 10):
        call: Call = [
            "lexicon",
            "hypernyms",
            "--score",
            test,
            "--exclude",
            words,
            "--clusters",
            str(clusters),
        ]
        runs = [sensemble_json(*call, "--seed", str(seed))["scores"] for seed in (1, 2, 3)]
        means = (100 * mean(one[key] for one in runs) for key in ("precision", "recall", "f1"))
        yield [str(clusters), *means, 100 * min(one["f1"] for one in runs)]


def main(data: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        reviews = reviews_in(data, folder)
        header = [
            "Variant",
            "2 clusters",
            "10 clusters",
            "line",
            "interest",
            "V-measure",
            "Adjusted Rand",
        ]
        print_table("Variants", header, variants(data, two_senses(data, folder / "two.jsonl")))
        header = ["System", "Accuracy", "Seconds, SVD and k-means", "Seconds, from the file"]
        print_table("100,000 contexts", header, race(reviews, folder / "pseudo.jsonl"))
        header = [
            "Source and method",
            "Gold words",
            "Right",
            "Outside the tuning quarter",
            "Of those scored",
            "Of the surest 500",
            "Seconds",
        ]
        print_table("Polarity", header, polarity(data, reviews, folder))
        print_table(
            "Hypernyms",
            ["Clusters", "Precision", "Recall", "F1", "Lowest F1"],
            hypernyms(data, folder),
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
