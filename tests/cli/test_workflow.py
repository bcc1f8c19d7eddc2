import gzip
import json
import random
import re

import pytest
from corpora import xml

ALL_LEARNERS = (
    "most-frequent,naive-bayes,feature-enhanced-bayes,bayes-ratio,cosine,decision-list,tbl,mmvc,"
    "svm,kernel-ridge,nearest-neighbour"
)


def conllu(*sentences):
    """Each sentence is (modifier, MISC of the noun)."""
    return "".join(
        f"1\t{word}\t{word}\tADJ\t_\t_\t2\tamod\t_\t_\n2\tbanker\tbank\tNOUN\t_\t_\t0\troot\t_\t{misc}\n\n"
        for word, misc in sentences
    )


def test_a_new_sentence_gets_its_sense_and_a_distribution(sensemble, model, root):
    [row] = sensemble.rows(model, "-", stdin=(root / "examples/new.xml").read_text())
    assert (row["id"], row["lemma"], row["sense"]) == ("new.1", "bank", "river")
    assert row["source"] == "model"
    assert set(row["scores"]) == {"river", "finance"}
    assert sum(row["scores"].values()) == pytest.approx(1)


def test_evaluate_reports_every_system(sensemble, words):
    result = sensemble.json("evaluate", words)
    systems = result["systems"]
    assert set(ALL_LEARNERS.split(",")) < set(systems)
    assert sum(system["role"] == "combiner" for system in systems.values()) == 7
    best = systems[result["default"]]
    assert best["accuracy"] > systems["most-frequent"]["accuracy"] + 0.3
    assert set(best["by_pos"]) == {"noun", "verb", "adjective"}
    assert len(best["by_word"]) == 5
    assert "svm" not in sensemble.json("evaluate", words, "--preset", "jhu2002")["systems"]


@pytest.mark.parametrize("form", ["senseval", "jsonl", "csv"])
def test_awkward_ids_and_labels_survive_predict_then_score(sensemble, write, tmp_path, form):
    texts = {"s/p": "<head>Ca</head> after surgery", "=a b/0.5": "serum <head>Ca</head> level"}
    corpus = write("c.xml", xml("Ca", texts.items()))
    sensemble("train", corpus, "-o", tmp_path / "m")
    sensemble("predict", tmp_path / "m", corpus, "--format", form, "-o", tmp_path / "a")
    score = sensemble.json("score", tmp_path / "a", corpus)
    assert (score["recall"], score["total"]) == (1, 2)


def test_a_key_gives_labels_and_the_spelling_of_items(sensemble, write, tmp_path):
    corpus = write(
        "c.xml", '<instance id="färg.n.1"><context><head>färg</head></context></instance>'
    )
    key = write("key", "färg färg.n.1 röd\r\n".encode("latin-1"))
    sensemble("train", corpus, "--key", key, "-o", tmp_path / "m")
    sensemble("predict", tmp_path / "m", corpus, "--key", key, "-o", tmp_path / "a")
    assert (tmp_path / "a").read_bytes() == "färg färg.n.1 röd\n".encode("latin-1")


def test_an_unknown_lemma_is_counted_and_gets_a_row(sensemble, model, write):
    corpus = write("c.xml", xml("zebra.n", [("", "a <head>zebra</head>")]))
    result = sensemble("predict", model, corpus, "--format", "jsonl")
    row = json.loads(result.stdout)
    assert (row["sense"], row["reason"]) == (None, "unknown lemma")
    assert "1 instance left unanswered" in result.stderr and "zebra.n" in result.stderr


def test_min_confidence_withdraws_only_the_unsure(sensemble, model, words):
    rows = sensemble.rows(model, words)
    limit = sorted(row["confidence"] for row in rows)[100] + 5e-8
    kept = sensemble.rows(model, words, "--min-confidence", limit)
    assert 100 <= sum(row["sense"] is None for row in kept) < 200
    for before, after in zip(rows, kept, strict=True):
        assert after["scores"] == before["scores"]
        assert after["sense"] or after["confidence"] <= limit


def test_threads_do_not_change_the_model(sensemble, words, tmp_path):
    for threads in (1, 2):
        members = f"ensemble.members={ALL_LEARNERS}"
        sensemble(
            "train", words, "--set", members, "--threads", threads, "-o", tmp_path / str(threads)
        )
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_a_fold_equals_a_separate_train_and_predict(sensemble, words, write, tmp_path):
    sensemble("evaluate", words, "--answers", tmp_path / "answers")
    rows = [json.loads(line) for line in (tmp_path / "answers").read_text().splitlines()]
    fold = {row["id"]: row for row in rows if row.pop("fold") == 2}

    def part(name, in_fold):
        def keep(match):
            return match[0] if (match[1] in fold) == in_fold else ""

        return write(name, re.sub(r'<instance id="(.*?)".*</instance>', keep, words.read_text()))

    sensemble("train", part("train.xml", False), "-o", tmp_path / "m")
    assert len(fold) == 84
    for row in fold.values():
        del row["gold"], row["right"], row["members"]
    assert sensemble.rows(tmp_path / "m", part("test.xml", True)) == list(fold.values())


def test_no_system_learns_from_shuffled_labels(sensemble, words, write):
    shuffler = random.Random(1)

    def shuffle(lexelt):
        labels = re.findall(r'senseid=".*?"', lexelt[0])
        shuffler.shuffle(labels)
        return re.sub(r'senseid=".*?"', lambda _: labels.pop(), lexelt[0])

    shuffled = re.sub(r"<lexelt.*?</lexelt>", shuffle, words.read_text(), flags=re.S)
    systems = sensemble.json("evaluate", write("c.xml", shuffled))["systems"]
    two_standard_errors = 2 * (0.25 / 420) ** 0.5
    limit = systems["most-frequent"]["accuracy"] + two_standard_errors
    assert max(system["accuracy"] for system in systems.values()) < limit


def test_a_model_holds_no_word_of_its_training_text(sensemble, write, tmp_path):
    texts = [("a", "quixotrine <head>bank</head>"), ("b", "zanthorple <head>bank</head>")]
    sensemble("train", write("c.xml", xml("bank", texts)), "-o", tmp_path / "m")
    assert not re.search(b"quixo|zantho", (tmp_path / "m").read_bytes())


def test_a_model_needs_no_installed_resources(sensemble, model, words, tmp_path):
    bare = sensemble.rows(model, words, env={"SENSEMBLE_RESOURCES": str(tmp_path)})
    assert bare == sensemble.rows(model, words)


def test_a_folder_of_gzipped_files_is_a_corpus(sensemble, model, words, write, tmp_path):
    write("corpus/deep/words.XML.gz", gzip.compress(words.read_bytes().replace(b"\n", b"\r\n")))
    write("corpus/notes.txt", "not a corpus")
    assert "notes.txt" in sensemble("train", tmp_path / "corpus", "-o", tmp_path / "m").stderr
    assert (tmp_path / "m").read_bytes() == model.read_bytes()


def test_conllu_trains_and_unmarked_conllu_is_answered(sensemble, write, tmp_path):
    corpus = write("c.conllu", conllu(("rik", "Sense=money"), ("grund", "Sense=sand")))
    sensemble("train", corpus, "--lang", "swe", "-o", tmp_path / "m")
    output = sensemble("predict", tmp_path / "m", "-", stdin=conllu(("grund", "_"))).stdout
    assert json.loads(output)["sense"] == "sand"

    plain = write("plain.xml", xml("bank.n", [("", "grund <head>bank</head>")], "sv"))
    assert "no tags" in sensemble("predict", tmp_path / "m", plain, status=1).stderr


def test_a_trained_annotator_goes_into_the_model(sensemble, write, tmp_path):
    treebank = write("t.conllu", conllu(("rik", "Sense=money"), ("grund", "Sense=sand")))
    annotator = tmp_path / "sv.annotator"
    sensemble("annotator", "train", treebank, "--lang", "sv", "-o", annotator)
    score = sensemble.json("annotator", "evaluate", treebank, "--annotator", annotator)
    assert (score["upos"], score["lemma"]) == (1, 1)

    sensemble("train", treebank, "--annotator", annotator, "-o", tmp_path / "m")
    annotator.unlink()
    plain = write("plain.xml", xml("bank.n", [("", "grund <head>banker</head>")], "sv"))
    assert sensemble.rows(tmp_path / "m", plain)[0]["sense"] == "sand"


def test_a_script_without_spaces_works(sensemble, write, tmp_path):
    texts = [
        ("fruit", "我今天吃了一个<head>苹果</head>很甜"),
        ("firm", "新的<head>苹果</head>手机发布了"),
    ]
    sensemble("train", write("c.xml", xml("苹果", texts, "zh")), "-o", tmp_path / "m")
    asked = [("", "他想买<head>苹果</head>手机送人"), ("", "这个<head>苹果</head>很甜也很大")]
    rows = sensemble.rows(tmp_path / "m", write("q.xml", xml("苹果", asked, "zh")))
    assert [row["sense"] for row in rows] == ["firm", "fruit"]


def test_supplied_vectors_carry_over_to_unseen_words(sensemble, write, tmp_path):
    vectors = write("v.txt", "gato 1 0\nperro 0.9 0.1\neuro 0 1\npeso 0.1 0.9\n")
    corpus = write(
        "c.xml", xml("x", [("pet", "gato <head>x</head>"), ("coin", "euro <head>x</head>")], "es")
    )
    sensemble("train", corpus, "--vectors", vectors, "-o", tmp_path / "m")
    asked = write(
        "q.xml", xml("x", [("", "perro <head>x</head>"), ("", "peso <head>x</head>")], "es")
    )
    assert [row["sense"] for row in sensemble.rows(tmp_path / "m", asked)] == ["pet", "coin"]


def test_vectors_build_from_text(sensemble, write, tmp_path):
    text = write(
        "text.txt", "The cats purr. The kittens purr.\n\nStocks fell. Shares fell.\n\n" * 5
    )
    sensemble("vectors", "build", text, "--dimensions", 4, "-o", tmp_path / "v")
    output = sensemble("vectors", "neighbours", "cat", "--vectors", tmp_path / "v").stdout
    order = [line.split("\t")[0] for line in output.splitlines()]
    assert order.index("kitten") < order.index("stock")


def test_the_options_page_is_current(sensemble, root):
    assert sensemble("options", "--markdown").stdout == (root / "docs/options.md").read_text()
