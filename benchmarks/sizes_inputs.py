"""Makes the inputs of sizes.py, from corpora that no default was chosen on."""

import json
import random
from collections import Counter
from collections.abc import Iterable
from html import escape
from pathlib import Path
from typing import Any

from harness import Task, pseudo_word, reviews_in, sensemble

Row = dict[str, Any]
SENSES = "that,it,as,with,for"


class Inputs:
    def __init__(self, data: Path, folder: Path) -> None:
        reviews = reviews_in(data, folder)
        self.rows = [json.loads(line) for line in pseudo_word(reviews, SENSES, 50_000)]
        texts = (path.read_text("latin-1") for path in sorted(reviews.glob("*/*")))
        self.lines = [line for text in texts for line in text.splitlines() if line.strip()]
        self.words = " ".join(self.lines).split()
        self.common = [word for word, _ in Counter(self.words).most_common(2000) if word.isalpha()]
        treebanks = Task("ud", "").path(data, "English-EWT")
        self.sentences = (treebanks / "en_ewt-ud-train.conllu").read_text("utf-8").split("\n\n")

    def write(self, folder: Path, count: int) -> None:
        """Each file grows with `count`, the number of examples."""
        folder.mkdir()
        rows = self.rows[:count]

        def put(name: str, lines: Iterable[str]) -> None:
            (folder / name).write_text("".join(line + "\n" for line in lines), "utf-8")

        def table(name: str, own: Iterable[Row]) -> None:
            put(name, map(json.dumps, own))

        def marked(row: Row, word: str) -> str:
            return f"{row['text'][: row['start']]}{word}{row['text'][row['end'] :]}"

        def named(lemmas: int) -> list[Row]:
            names = (f"word{i % lemmas}" for i in range(count))
            return [
                {"lemma": name, "sense": row["sense"], "text": marked(row, f"[[{name}]]")}
                for name, row in zip(names, rows, strict=True)
            ]

        table("corpus", named(20))
        table("lemma", rows)
        table("lemmas", named(count // 10))
        senses = (str(i % (count // 100 + 1)) for i in range(count))
        table(
            "senses",
            ({**row, "sense": sense} for row, sense in zip(self.rows[:2000], senses, strict=False)),
        )
        table(
            "long",
            (
                {**row, "text": " ".join([row["text"], *self.words[i : i + count]])}
                for i, row in enumerate(self.rows[:100])
            ),
        )
        table("few", named(20)[: count // 20])
        put("marked", (f"{row['lemma']}\t{row['text']}" for row in named(20)))
        put("found.txt", (marked(row, f"word{i % 20}") for i, row in enumerate(rows)))
        put("text.txt", self.lines[:count])
        put("line.txt", [" ".join(self.lines[:count])])
        put("treebank", (sentence + "\n" for sentence in self.sentences[: count // 4]))
        put("pairs", ("\t".join(random.Random(i).sample(self.common, 2)) for i in range(count)))
        put("good", ["good", "great"])
        put("bad", ["bad", "awful"])
        put(
            "study",
            ["corpus: corpus", "folds: 2", "grid: {ensemble.combiner: [rank-vote, stacking]}"],
        )

        pages = (escape(marked(row, f"[[{row['sense']}|word]]")) for row in rows)
        put(
            "wiki",
            [
                "<mediawiki>",
                *(
                    f"<page><title>{i}</title><revision><text>{text}</text></revision></page>"
                    for i, text in enumerate(pages)
                ),
                "</mediawiki>",
            ],
        )
        put("both", (f"{line} ||| {line}" for line in self.lines[:count]))
        put(
            "links",
            (" ".join(f"{i}-{i}" for i in range(len(line.split()))) for line in self.lines[:count]),
        )
        sensemble("train", folder / "corpus", "-o", folder / "model")
        sensemble("predict", folder / "model", folder / "corpus", "-o", folder / "answers")
