import json
import random

import pytest
from corpora import json_lines, xml


@pytest.fixture(scope="module")
def held_out(sensemble, words, tmp_path_factory):
    path = tmp_path_factory.mktemp("evaluate") / "answers"
    summary = sensemble.json("evaluate", words, "--answers", path)
    return summary, [json.loads(line) for line in path.read_text().splitlines()]


def test_the_diagnostics_follow_from_the_answers(held_out):
    summary, rows = held_out
    members = {name for name, system in summary["systems"].items() if system["role"] == "member"}
    assert all(set(row["members"]) == members for row in rows)
    assert (
        summary["oracle"]["accuracy"] == sum(bool(members & {*row["right"]}) for row in rows) / 420
    )

    f1_scores = []
    for item, sense in {(row["item"], row["gold"][0]) for row in rows}:
        own = [row for row in rows if row["item"] == item]
        support = sum(row["gold"] == [sense] for row in own)
        hits = sum(row["gold"] == [sense] == [row["sense"]] for row in own)
        assert summary["words"][item]["by_sense"][sense] == {
            "support": support,
            "recall": hits / support,
        }
        f1_scores.append(2 * hits / (support + sum(row["sense"] == sense for row in own)))
    ensemble = summary["systems"][summary["default"]]
    assert ensemble["macro_f1"] == pytest.approx(sum(f1_scores) / len(f1_scores))
    assert ensemble["interval"][0] < ensemble["accuracy"] < ensemble["interval"][1]


def test_text_shared_with_training_is_counted(sensemble, write):
    copied, neighbour = (
        "We sat on the grassy <head>bank</head> all day.",
        "The old bank closed its doors for good.",
    )
    training = write(
        "a.xml", xml("bank", [("a", f"{copied} {neighbour}"), ("b", "A <head>bank</head> loan.")])
    )
    asked = [copied, neighbour.replace("bank", "<head>bank</head>"), "A new <head>bank</head>."]
    test = write("b.xml", xml("bank", [("a", text) for text in asked]))
    assert sensemble.json("evaluate", training, "--test", test)["shared_text"] == {
        "same_instance": 1,
        "in_context": 2,
    }


@pytest.mark.parametrize(("right", "wrong"), [(0.9, 0.1), (1.5, -1.5)])
def test_an_outside_member_that_knows_more_lifts_the_ensemble(
    sensemble, words, held_out, write, right, wrong
):
    summary, rows = held_out
    scores = [
        {
            "id": row["id"],
            "fold": row["fold"],
            "scores": {sense: right if sense in row["gold"] else wrong for sense in row["scores"]},
        }
        for row in rows
    ]
    systems = sensemble.json(
        "evaluate", words, "--member", f"mine={write('s', json_lines(scores))}"
    )["systems"]
    assert (systems["mine"]["role"], systems["mine"]["accuracy"]) == ("member", 1)
    assert systems["stacking"]["accuracy"] > 0.99
    assert systems["svm"] == summary["systems"]["svm"]


def test_an_outside_member_that_guesses_does_little_harm(sensemble, words, held_out, write):
    summary, rows = held_out
    guesser = random.Random(1)
    lines = "".join(
        f"{row['item']} {row['id']} {guesser.choice(sorted(row['scores']))}\n" for row in rows
    )
    systems = sensemble.json("evaluate", words, "--member", f"dice={write('s', lines)}")["systems"]
    assert systems["dice"]["accuracy"] < 0.55
    assert systems["stacking"]["accuracy"] > summary["systems"]["stacking"]["accuracy"] - 0.015


def test_an_outside_member_on_a_test_set_needs_both_corpora(sensemble, write):
    texts = [("ab"[i % 2], f"<head>w</head> {i}") for i in range(24)]
    training, test = write("a.xml", xml("w", texts)), write("b.xml", xml("w", texts[1:7]))
    rows = [
        {"id": f"w {i}", "sense": sense}
        for part in (texts, texts[1:7])
        for i, (sense, _) in enumerate(part)
    ]
    call = ("evaluate", training, "--test", test, "--member")
    assert (
        sensemble.json(*call, f"m={write('s', json_lines(rows))}")["systems"]["m"]["accuracy"] == 1
    )
    assert (
        "no scores for 6 instances"
        in sensemble(*call, f"m={write('s', json_lines(rows[:24]))}", status=1).stderr
    )


def test_scores_from_other_folds_are_refused(sensemble, words, held_out, write):
    scores = write("scores", json_lines(held_out[1]))
    message = sensemble("evaluate", words, "--seed", 2, "--member", f"m={scores}", status=1).stderr
    assert "scores:" in message and "use the same --folds and --seed" in message
    sensemble("evaluate", words, "--member", f"svm={scores}", status=2)


def test_splitting_by_source_needs_sources(sensemble, words):
    assert (
        "docsrc" in sensemble("evaluate", words, "--set", "folds.by_source=true", status=1).stderr
    )


def test_compare_pairs_answers_by_id_in_any_format(sensemble, write):
    items = ["x"] * 10 + ["y"] * 2
    key = write("key", "".join(f"{item} {i} s\n" for i, item in enumerate(items)))
    a = write("a", "".join(f"{items[i]} {i} s\n" for i in (0, 1, 10)))
    b = write(
        "b",
        json_lines(
            {"id": str(i), "sense": "s" if 2 <= i <= 10 else "t"} for i in range(11, -1, -1)
        ),
    )
    result = sensemble.json("compare", a, b, key)
    assert result["difference"] == pytest.approx(0.5)
    assert result["p_value"] == pytest.approx(112 / 1024)
    assert result["interval"][0] <= 0.5 <= result["interval"][1]
    assert (result["words"]["x"]["difference"], result["words"]["y"]["p_value"]) == (
        pytest.approx(0.6),
        1,
    )
    assert sensemble.json("compare", b, a, key)["difference"] == pytest.approx(-0.5)
