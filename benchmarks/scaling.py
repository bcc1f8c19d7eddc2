"""Trains one lemma at growing sizes: a pseudo-word that stands for five common words."""

import html
import random
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from harness import print_table, sensemble

WORDS = {"that", "it", "as", "with", "for"}
CONTEXT = 50


def instances(reviews: Path) -> list[str]:
    found = []
    with tarfile.open(reviews) as archive:
        for member in archive:
            stream = archive.extractfile(member)
            tokens = (
                html.escape(stream.read().decode("latin-1"), quote=False).split() if stream else []
            )
            for at, token in enumerate(tokens):
                if token in WORDS:
                    left = " ".join(tokens[max(0, at - CONTEXT) : at])
                    right = " ".join(tokens[at + 1 : at + 1 + CONTEXT])
                    found.append(
                        f'<instance id="blank.{member.name}.{at}"><answer senseid="{token}"/>'
                        f"<context>{left} <head>blank</head> {right}</context></instance>\n"
                    )
    random.Random(1).shuffle(found)
    return found


def rows(examples: list[str], folder: Path) -> Iterator[list[str | float]]:
    for count in (500, 5_000, 50_000):
        if count > len(examples):
            sys.exit(f"error: the reviews give only {len(examples)} examples; use version 2.0")
        corpus = folder / "corpus.xml"
        corpus.write_text("".join(examples[:count]), "utf-8")
        runs = [sensemble("train", corpus, "-o", folder / "model") for _ in range(3)]
        seconds = median(one.seconds for one in runs)
        yield [f"{count:,}", f"{seconds:.2f}", round(max(one.peak_mb for one in runs))]


def main(data: Path) -> None:
    reviews = data / "movie-reviews/reviews.tar.gz"
    if not reviews.exists():
        sys.exit(f"error: {reviews} is missing; put Pang and Lee's polarity data set 2.0 there")
    with tempfile.TemporaryDirectory() as folder:
        table = rows(instances(reviews), Path(folder))
        print_table("One large lemma", ["Examples", "Seconds", "Peak MB"], table)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
