import json
import math
import subprocess

import pytest
from corpora import parse_lines

SENTENCE = "We rowed to the muddy bank of the river."
RULE_MEMBERS = "--set=ensemble.members=svm,decision-list,tbl,nearest-neighbour"


def softmax(scores):
    powers = [math.exp(max(score - max(scores), -60)) for score in scores]
    return [power / sum(powers) for power in powers]


def most_frequent(member, row, sense):
    return math.log(member["priors"][sense])


def svm(member, row, sense):
    sparse = sum(
        value * member["scales"][f] * member["sparse"][f][sense]
        for f, value in zip(row["features"], row["values"], strict=True)
    )
    return (
        member["bias"][sense]
        + sparse
        + sum(a * b for a, b in zip(member["dense"][sense], row["dense"], strict=True))
    )


def bayes_ratio(member, row, sense):
    counts, share = member["counts"], member["sense_share"]
    total, own, prior = sum(counts["by_sense"]), counts["by_sense"][sense], counts["priors"][sense]
    score = math.log(prior / (1 - prior))
    for feature, weight in zip(row["features"], row["weights"], strict=True):
        cells = {cell["sense"]: cell["count"] for cell in counts["by_feature"][feature]}
        here, overall = cells.get(sense, 0), sum(cells.values())
        rest = (1 - share) * overall / total
        score += weight * math.log(
            (share * here / own + rest) / (share * (overall - here) / (total - own) + rest)
        )
    return score


def scores_from_exports(lemma, row):
    rules = {"most-frequent": most_frequent, "bayes-ratio": bayes_ratio, "svm": svm}
    pooled = [0.0] * len(row["candidates"])
    for member, sharpness, weight in zip(
        lemma["members"], lemma["sharpness"], lemma["combiner"]["weights"], strict=True
    ):
        votes = softmax(
            [sharpness * rules[member["name"]](member, row, sense) for sense in row["candidates"]]
        )
        pooled = [
            total + weight * math.log(vote) for total, vote in zip(pooled, votes, strict=True)
        ]
    return {
        lemma["senses"][sense]: share
        for sense, share in zip(row["candidates"], softmax(pooled), strict=True)
    }


def test_the_exports_alone_reproduce_the_predictions(sensemble, model, words, write):
    asked = write("c.xml", words.read_text().replace(" the ", " a "))
    lemmas = {
        lemma["item"]: lemma for lemma in json.loads(sensemble("export", model).stdout)["lemmas"]
    }
    rows = parse_lines(sensemble("export", model, asked, "--format", "features").stdout)
    for row, expected in zip(rows, sensemble.rows(model, asked), strict=True):
        scores = scores_from_exports(lemmas[row["item"]], row)
        assert max(scores, key=scores.get) == expected["sense"]
        assert scores == pytest.approx(expected["scores"], abs=1e-4)


def test_svm_train_learns_from_the_libsvm_export(sensemble, model, words, tmp_path):
    sensemble("export", model, words, "--format", "libsvm", "-o", tmp_path)
    call = ["svm-train", "-q", "-t", "0", "-c", "3", "-v", "5", tmp_path / "bank.n.libsvm"]
    output = subprocess.run(call, capture_output=True, text=True, check=True).stdout
    assert float(output.split("=")[1].strip(" %\n")) > 90


def test_a_cut_model_answers_the_same(sensemble, model, words, tmp_path):
    sensemble(
        "export",
        model,
        "--format",
        "model",
        "--lemma",
        "run",
        "--lemma",
        "bass.n",
        "-o",
        tmp_path / "m",
    )
    assert [lemma["item"] for lemma in sensemble.json("inspect", tmp_path / "m")["lemmas"]] == [
        "bass.n",
        "run.v",
    ]
    kept = [row for row in sensemble.rows(tmp_path / "m", words) if row["sense"]]
    assert kept == [row for row in sensemble.rows(model, words) if row["lemma"] in ("bass", "run")]


def test_inspect_gives_senses_and_held_out_accuracy(sensemble, model):
    found = sensemble.json("inspect", model)
    assert (found["lemmas"][0]["senses"], found["lemmas"][0]["examples"]) == (
        ["finance", "river"],
        [55, 45],
    )
    assert 0.85 < found["held_out_accuracy"] < 0.97 and found["options"]["learners.svm.cost"] == 3


def test_a_hashed_model_explains_by_the_words_asked_about(sensemble, words, tmp_path):
    sensemble("train", words, RULE_MEMBERS, "-o", tmp_path / "m")
    found = sensemble.json("explain", tmp_path / "m", "--text", SENTENCE)
    assert (
        found["sense"] == found["members"]["svm"]["sense"] == found["words"][0]["word"] == "river"
    )
    assert any(
        one["feature"] == "bag: lemma river" and one["weight"] > 0 for one in found["features"]
    )
    assert all(rule.startswith("if ") and "then river" in rule for rule in found["rules"].values())
    assert len(found["rules"]) == 2 and found["neighbours"][0]["senses"] == ["river"]


def test_a_planted_name_shows_only_in_a_readable_model(sensemble, words, write, tmp_path):
    corpus = write("c.xml", words.read_text().replace("<head>bank", "Zanthorple <head>bank"))

    def everything(*flags):
        sensemble("train", corpus, *flags, "-o", tmp_path / "m")
        calls = [("export",), ("inspect",), ("explain", "--text", SENTENCE)]
        shown = "".join(sensemble(call[0], tmp_path / "m", *call[1:]).stdout for call in calls)
        return (shown.encode() + (tmp_path / "m").read_bytes()).lower()

    assert b"anthorp" not in everything() + everything(RULE_MEMBERS)
    assert "--readable" in sensemble("export", tmp_path / "m", "--format", "rules", status=1).stderr
    assert b"zanthorple" in everything(RULE_MEMBERS, "--readable")
    assert (
        "[bag: lemma river] then river"
        in sensemble("export", tmp_path / "m", "--format", "rules").stdout
    )
