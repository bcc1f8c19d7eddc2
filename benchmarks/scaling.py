"""Trains one lemma at growing sizes: a pseudo-word that stands for five common words."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from harness import Rows, print_table, pseudo_word, reviews_in, sensemble


def rows(examples: list[str], folder: Path) -> Rows:
    for count in (500, 5_000, 50_000):
        corpus = folder / "corpus.jsonl"
        corpus.write_text("\n".join(examples[:count]), "utf-8")
        runs = [sensemble("train", corpus, "-o", folder / "model") for _ in range(3)]
        seconds = median(one.seconds for one in runs)
        yield [f"{count:,}", f"{seconds:.2f}", round(max(one.peak_mb for one in runs))]


def main(data: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        examples = pseudo_word(reviews_in(data, Path(name)), "that,it,as,with,for", 50_000)
        print_table(
            "One large lemma", ["Examples", "Seconds", "Peak MB"], rows(examples, Path(name))
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
