"""The peer: a linear SVM for each lemma on context words and local n-grams, with no tagger.

usage: plain_sklearn.py TRAINING.xml TEST.xml    prints Senseval answer lines
"""

import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

ELEMENT = re.compile(
    r'<(lexelt|instance|answer) [^>]*?\b(?:item|id|senseid)="(.*?)"|<context>(.*?)</context>', re.S
)
TOKEN = re.compile(r"<[^>]*>|\w+|[^\w\s]")


class Instance(NamedTuple):
    id: str
    senses: list[str]
    features: list[str]


def features_of(context: str) -> list[str]:
    tokens = TOKEN.findall(context.lower())
    head = next(i for i, token in enumerate(tokens) if token.startswith("<head"))
    left = [token for token in tokens[:head] if token[0] != "<"]
    right = [token for token in tokens[head:] if token[0] != "<"]
    near = ([""] * 2 + left)[-2:] + (right + [""] * 3)[:3]
    grams = [f"{i}:{' '.join(near[i : i + n])}" for n in (1, 2, 3) for i in range(6 - n)]
    return grams + sorted({word for word in left + right if word.isalpha()})


def read(path: str) -> dict[str, list[Instance]]:
    lemmas: dict[str, list[Instance]] = defaultdict(list)
    item = ""
    for element, value, context in ELEMENT.findall(Path(path).read_text("latin-1")):
        if element == "lexelt":
            item = value
        elif element == "instance":
            lemmas[item].append(Instance(value, [], []))
        elif element == "answer":
            lemmas[item][-1].senses.append(value)
        else:
            lemmas[item][-1].features.extend(features_of(context))
    return lemmas


def main(training_path: str, test_path: str) -> None:
    training = read(training_path)
    for item, asked in read(test_path).items():
        rows = [one.features for one in training[item] for _ in one.senses]
        senses = [sense for one in training[item] for sense in one.senses]
        answers = senses[:1] * len(asked)
        if len(set(senses)) > 1:
            model = make_pipeline(CountVectorizer(analyzer=list), LinearSVC()).fit(rows, senses)
            answers = model.predict([one.features for one in asked])
        for one, answer in zip(asked, answers, strict=True):
            print(item, one.id, answer)


if __name__ == "__main__":
    main(*sys.argv[1:])
