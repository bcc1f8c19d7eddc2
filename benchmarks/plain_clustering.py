"""The peer: TF-IDF, a 100-dimension SVD and k-means on the words around each target.

usage: plain_clustering.py CONTEXTS.jsonl WINDOW
Prints the mapped accuracy, then the seconds of SVD plus k-means, and those of all steps.
"""

import json
import sys
import time
from pathlib import Path

import numpy
from sklearn.cluster import KMeans
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import normalize


def main(path: str, window: int) -> None:
    start = time.perf_counter()
    rows = [json.loads(line) for line in Path(path).read_bytes().splitlines()]
    texts = [
        " ".join(
            row["text"][: row["start"]].split()[-window:]
            + row["text"][row["end"] :].split()[:window]
        )
        for row in rows
    ]
    counts = TfidfVectorizer(min_df=2, sublinear_tf=True).fit_transform(texts)
    counted = time.perf_counter()
    reduced = normalize(TruncatedSVD(100, random_state=1).fit_transform(counts))
    clusters = KMeans(10, random_state=1).fit_predict(reduced)
    end = time.perf_counter()

    senses = numpy.unique([row["sense"] for row in rows], return_inverse=True)[1]
    folds = numpy.arange(len(rows)) % 5
    right = 0
    for fold in range(5):
        table = numpy.zeros((10, senses.max() + 1))
        numpy.add.at(table, (clusters[folds != fold], senses[folds != fold]), 1)
        right += (table.argmax(1)[clusters] == senses)[folds == fold].sum()
    print(right / len(rows), end - counted, end - start)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
