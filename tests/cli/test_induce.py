import random

import pytest
from corpora import json_lines, parse_lines

TOPICS = {
    "river": ["river", "water", "mud", "fish", "stream", "willow", "boat", "flood"],
    "money": ["money", "loan", "cheque", "account", "debt", "credit", "cash", "mortgage"],
}


@pytest.fixture(scope="module")
def rows():
    draw = random.Random(1)
    template = "The {} and the {} of the bank , with {} and {} ."
    return [
        {"lemma": "bank", "sense": sense, "text": template.format(*draw.sample(words, 4))}
        for sense, words in list(TOPICS.items()) * 40
    ]


@pytest.mark.parametrize(
    "variant",
    [
        "",
        "--method hyperlex",
        "--word-vectors local --dimensions 0",
        "--word-vectors local --dimensions 4",
        "--word-vectors global --dimensions 4",
        "--lang xx",
    ],
)
def test_each_variant_tells_two_topics_apart(sensemble, write, rows, variant):
    corpus = write("corpus.jsonl", json_lines(rows))
    result = sensemble.json("induce", corpus, "--clusters", 2, *variant.split())
    assert result["scores"]["accuracy"] == result["scores"]["adjusted_rand"] == 1
    assert result["scores"]["baseline"] <= 0.5
    told = [sorted(cluster["words"]) for cluster in result["lemmas"][0]["clusters"]]
    assert sorted(told) == sorted(map(sorted, TOPICS.values()))


def test_chi_square_ignores_what_the_background_has_as_often(sensemble, write, rows):
    call = ["induce", write("corpus.jsonl", json_lines(rows)), "--clusters", 2]
    call += ["--word-vectors", "local", "--selection", "chi-square"]
    assert "--background" in sensemble(*call, status=1).stderr
    background = write("more.txt", "The weather was fine.\n" * 200)
    assert sensemble.json(*call, "--background", background)["scores"]["accuracy"] == 1


def test_raw_text_becomes_a_corpus_and_a_model(sensemble, write, rows, tmp_path):
    text = write("text.txt", "\n".join(row["text"] for row in rows))
    corpus, model = tmp_path / "senses.csv", tmp_path / "model"
    call = ["induce", text, "--word", "bank", "--clusters", 2, "-o", corpus, "--model", model]
    shown = sensemble(*call).stdout
    assert "bank: 80 contexts in 2 clusters" in shown
    assert "[[bank]]" in shown

    clustered = parse_lines(sensemble("convert", corpus, "--format", "jsonl").stdout)
    assert [row["sense"] for row in clustered] == ["bank-1"] * 40 + ["bank-2"] * 40
    assert [row["sense"] for row in sensemble.rows(model, corpus)] == ["bank-1"] * 40 + [
        "bank-2"
    ] * 40
    question = "A boat drifted to the bank."
    river = parse_lines(sensemble("tag", "-m", model, stdin=question).stdout)[0]["sense"]
    assert {row["sense"] for row in clustered if "boat" in row["text"]} == {river}

    sensemble("train", write("named.csv", corpus.read_text().replace(river, "shore")), "-o", model)
    assert parse_lines(sensemble("tag", "-m", model, stdin=question).stdout)[0]["sense"] == "shore"


def test_clusters_depend_on_neither_labels_nor_threads(sensemble, write, rows):
    labelled = write("labelled.jsonl", json_lines(rows))
    bare = write("bare.jsonl", json_lines({**row, "sense": ""} for row in rows))
    expected = sensemble("induce", labelled, "--format", "csv").stdout
    assert sensemble("induce", bare, "--format", "csv", "--threads", 1).stdout == expected
    assert "scores" not in sensemble.json("induce", bare)


def test_a_cluster_of_one_earns_nothing_from_its_own_label(sensemble, write, rows):
    scores = sensemble.json("induce", write("c.jsonl", json_lines(rows[:10])))["scores"]
    assert scores["accuracy"] == scores["baseline"] == 0.5


def test_an_encoder_clusters_contextual_vectors(sensemble, write, rows, encoder):
    call = [write("corpus.jsonl", json_lines(rows)), "--clusters", 2, "--encoder", encoder]
    result = sensemble.json("induce", *call, "--set", "features.groups=encoder")
    assert result["scores"]["accuracy"] > 0.95


@pytest.mark.parametrize(
    "flags",
    ["--min-count 2", "--dimensions 5", "--clusters 0", "--method hyperlex --word-vectors local"],
)
def test_a_flag_that_cannot_apply_is_a_wrong_call(sensemble, words, flags):
    sensemble("induce", words, *flags.split(), status=2)


def test_which_part_of_a_pseudo_word_stood_where_has_no_say_in_the_clusters(sensemble, write, rows):
    def clusters(part_of):
        text = "\n".join(row["text"].replace("bank", part_of(row)) for row in rows)
        call = [write("text.txt", text), "--pseudo-word", "shore,firm", "--format", "csv"]
        return sensemble("induce", *call, "--word-vectors", "global", "--dimensions", 4).stdout

    by_topic = clusters(lambda row: "shore" if row["sense"] == "river" else "firm")
    assert by_topic == clusters(lambda row: "shore" if "mud" in row["text"] else "firm")


def test_vectors_that_miss_the_text_are_reported_once(sensemble, write, rows, tmp_path):
    call = [write("corpus.jsonl", json_lines(rows)), "--model", tmp_path / "model"]
    warnings = sensemble("induce", *call, "--vectors", write("v", "mud 1 0\ncash 0 1\n")).stderr
    assert warnings.count("vectors know only") == 1
