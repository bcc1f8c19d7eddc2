"""Floors under the figures of docs/unlabelled.md and docs/lexicons.md."""

import pytest
from induction import hypernyms, polarity, two_senses


@pytest.mark.parametrize(("method", "floor"), [("context-groups", 0.9), ("hyperlex", 0.65)])
def test_clusters_follow_the_senses_of_line_and_interest(sensemble, data, tmp_path, method, floor):
    corpus = two_senses(data, tmp_path / "two.jsonl")
    assert sensemble.json("induce", corpus, "--method", method)["scores"]["accuracy"] > floor


def test_polarity_agrees_with_the_opinion_lexicon(data, tmp_path):
    if not (data / "opinion-lexicon").exists():
        pytest.skip("the data folder has no opinion lexicon")
    _, _, right, *_ = next(polarity(data, tmp_path, tmp_path))
    assert right > 85


def test_hypernyms_of_unseen_words(data, tmp_path):
    if not (data / "hypernyms").exists():
        pytest.skip("the data folder has no WBLESS")
    *_, lowest_f1 = next(hypernyms(data, tmp_path))
    assert lowest_f1 > 75
