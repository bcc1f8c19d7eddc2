import csv
import json
import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress

import pytest
from corpora import SMALL_TRANSFORMER, json_lines, parse_lines

RIVER = "The canoe drifted toward the bank."


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache/sensemble/vectors.sqlite"


@pytest.fixture(scope="module")
def encoder_model(sensemble, words, encoder, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "encoder.model"
    sensemble("train", words, "-o", path, "--encoder", encoder)
    return path


@pytest.fixture
def encode(sensemble, encoder):
    def rows_of(texts, *flags):
        rows = json_lines({"text": text, "lemma": "bank"} for text in texts)
        return parse_lines(
            sensemble("encode", "-", "--encoder", encoder, *flags, stdin=rows).stdout
        )

    return rows_of


def sql(cache, statement):
    with closing(sqlite3.connect(cache)) as database, database:
        return database.execute(statement).fetchall()


def test_the_encoder_alone_tells_senses_apart(sensemble, words, encoder):
    alone = ["--encoder", encoder, "--set", "features.groups=encoder"]
    systems = sensemble.json("evaluate", words, *alone)["systems"]
    assert systems["most-frequent"]["accuracy"] < 0.6
    for learner in ("svm", "kernel-ridge", "cosine", "nearest-neighbour"):
        assert systems[learner]["accuracy"] > 0.8


def test_every_command_answers_with_it(sensemble, encoder, encoder_model, write):
    given = ["--encoder", encoder]
    row = write("row.jsonl", json_lines([{"text": RIVER, "lemma": "bank"}]))
    [answer] = sensemble.rows(encoder_model, row, *given)
    assert answer["sense"] == "river"
    tagged = json.loads(sensemble("tag", "-m", encoder_model, *given, stdin=RIVER).stdout)
    assert tagged["scores"] == answer["scores"]
    why = sensemble.json("explain", encoder_model, "--text", RIVER, *given)
    assert why["features"][0]["feature"] == "encoder"
    features = sensemble("export", encoder_model, row, "--format", "features", *given).stdout
    assert any(json.loads(features)["dense"][-384:])
    assert sensemble.json("inspect", encoder_model)["encoder"]["name"] == SMALL_TRANSFORMER


def test_a_words_weight_includes_its_effect_on_the_encoder(sensemble, words, encoder, tmp_path):
    alone = ["--set", "features.groups=encoder", "--encoder", encoder]
    sensemble("train", words, "-o", tmp_path / "model", *alone)
    why = sensemble.json(
        "explain", tmp_path / "model", "--text", "He saw the river bank.", *alone[2:]
    )
    assert why["words"][0]["word"] == "river"
    assert why["words"][0]["weight"] > 0


def test_a_sweep_equals_separate_runs(sensemble, words, encoder, write, tmp_path):
    study = write(
        "study.yaml",
        f"corpus: {{train: {words}, encoder: {encoder}}}\ngrid: {{without: [none, encoder]}}",
    )
    sensemble("sweep", study, "-o", tmp_path / "out")
    with open(tmp_path / "out/results.csv") as file:
        rows = [row for row in csv.DictReader(file) if row["system"] == "stacking"]
    for without, flags in {"none": ["--encoder", encoder], "encoder": []}.items():
        separate = sensemble.json("evaluate", words, *flags)["systems"]["stacking"]
        own = [row for row in rows if row["without"] == without]
        correct, total = (sum(int(row[name]) for row in own) for name in ("correct", "instances"))
        assert correct / total == pytest.approx(separate["accuracy"])


def test_a_model_takes_only_its_own_encoder(
    sensemble, prepare, encoder, encoder_model, model, words, tmp_path
):
    def refusal(*arguments):
        return sensemble("predict", *arguments, words, status=1).stderr

    assert f"needs its encoder, {SMALL_TRANSFORMER}" in refusal(encoder_model)
    other = prepare(SMALL_TRANSFORMER, "--layers", "4")
    assert "was trained with the encoder" in refusal(encoder_model, "--encoder", other)
    assert "trained without an encoder" in refusal(model, "--encoder", encoder)
    moved = shutil.copytree(encoder, tmp_path / "moved")
    assert sensemble.rows(encoder_model, words, "--encoder", moved)
    for name in ("network.onnx", "subwords.json", "encoder.json"):
        (moved / name).write_bytes((moved / name).read_bytes()[:-9])
        message = refusal(encoder_model, "--encoder", moved, "--no-cache")
        assert f"{name}: this file of the encoder is damaged" in message


def test_what_is_missing_is_named(sensemble, words, tmp_path):
    assert (
        "sensemble-encoder" in sensemble("evaluate", words, "--encoder", tmp_path, status=1).stderr
    )
    recipe = {"width": 8, "context": 0, "most_pieces": 9, "first_piece": 0, "last_piece": 0}
    files = {"subwords.json": "0", "network.onnx": "0"}
    (tmp_path / "encoder.json").write_text(
        json.dumps({"format": 1, "name": "x", "recipe": recipe, "files": files})
    )
    without = os.environ | {"SENSEMBLE_ONNXRUNTIME": str(tmp_path / "none.so")}
    message = sensemble("evaluate", words, "--encoder", tmp_path, status=1, env=without).stderr
    assert "needs ONNX Runtime" in message
    assert "scripts/add-encoder" in message
    unused = ["--encoder", tmp_path, "--set", "features.groups=bag"]
    assert "would go unused" in sensemble("evaluate", words, *unused, status=2).stderr


def test_a_vector_depends_on_its_window_alone(encode, cache):
    others = [f"The {word} drifted toward the bank." for word in ("boat", "loan", "!", "swan")]
    [alone] = encode([RIVER], "--no-cache", "--threads", "1")
    assert not cache.parent.exists()
    for _ in ("fresh", "cached"):
        batch = encode([*others, RIVER, "A bank.", RIVER])
        assert len(batch[0]["pieces"]) == len(alone["pieces"])
        assert batch[4]["vector"] == batch[6]["vector"] == alone["vector"] != batch[0]["vector"]


def test_two_targets_of_a_sentence_keep_their_own_vectors(encode):
    texts = ["The [[bank]] by the bank failed.", "The bank by the [[bank]] failed."]
    first, second = encode(texts, "--no-cache")
    assert first["pieces"] == second["pieces"]
    assert first["vector"] != second["vector"] == encode(texts[1:], "--no-cache")[0]["vector"]


@pytest.mark.parametrize("filler", ["and so on ", ",", "河"])
def test_a_long_sentence_is_cropped_around_the_target(encode, filler):
    [row] = encode([filler * 20_000 + " river [[bank]] " + filler * 20_000])
    assert "river bank" in row["text"]
    assert 50 < len(row["pieces"]) <= 512
    [short] = encode(["bank"])
    assert row["pieces"][row["target_piece"]] == short["pieces"][1]


def test_the_cache_is_private_and_spares_the_network(sensemble, encoder, words, cache, tmp_path):
    copy = shutil.copytree(encoder, tmp_path / "copy")
    fresh = sensemble("encode", words, "--encoder", copy).stdout
    assert (cache.parent.stat().st_mode | cache.stat().st_mode) & 0o77 == 0
    assert b"river" not in cache.read_bytes()
    (copy / "network.onnx").unlink()
    assert sensemble("encode", words, "--encoder", copy).stdout == fresh


def test_a_damaged_cache_gives_no_wrong_vector(sensemble, encode, encoder, words, cache):
    fresh = encode([RIVER])
    sql(cache, "UPDATE vectors SET bytes = zeroblob(768)")
    assert encode([RIVER]) == fresh
    cache.write_bytes(b"not a database" * 100)
    assert "delete the file" in sensemble("encode", words, "--encoder", encoder, status=1).stderr


def test_a_killed_run_leaves_its_work_in_the_cache(sensemble, encode, encoder, cache, write):
    texts = [
        f"In year {i} the bank stood where it had always stood, by the mill." for i in range(3000)
    ]
    corpus = write("rows.jsonl", json_lines({"text": text, "lemma": "bank"} for text in texts))
    run = sensemble.start("encode", corpus, "--encoder", encoder)
    stored = 0
    while not stored and run.poll() is None:
        time.sleep(0.02)
        with suppress(sqlite3.OperationalError):
            stored = cache.exists() and sql(cache, "SELECT count(*) FROM vectors")[0][0]
    run.kill()
    run.wait()
    assert 0 < sql(cache, "SELECT count(*) FROM vectors")[0][0] < len(texts)
    assert encode(texts[::10]) == encode(texts[::10], "--no-cache")
