import multiprocessing
import os
import pickle
import signal
import threading
import time

import pandas
import pytest
from corpora import parse_lines
from distributed import Client, LocalCluster
from sklearn.model_selection import GridSearchCV, cross_val_score

import sensemble as package
import sensemble.dask as on_dask
from sensemble.sklearn import SenseClassifier

TEXT = "Café 🙂\r\nWe sat on the river bank, é🙂 then ran."


@pytest.fixture(scope="module")
def rows(sensemble, words):
    return parse_lines(sensemble("convert", words, "--format", "jsonl").stdout)


def signal_after_first_point(folder, process, number):
    def watch():
        while not any(folder.glob("points/*")):
            time.sleep(0.001)
        os.kill(process, number)

    threading.Thread(target=watch, daemon=True).start()


def test_rows_frames_and_files_give_the_commands_answers(sensemble, model, words, rows):
    expected = sensemble.rows(model, words)
    for data in (rows, pandas.DataFrame(rows), words):
        assert package.train(data).predict(data) == expected
    assert package.evaluate(rows, options={"learners": {"svm.cost": 1}}) == sensemble.json(
        "evaluate", words, "--set=learners.svm.cost=1"
    )


def test_offsets_index_the_string(model):
    loaded = package.load(model)
    assert [TEXT[row["start"] : row["end"]] for row in loaded.tag(TEXT)] == ["bank", "ran"]
    assert loaded.explain(TEXT)[0]["words"][0]["word"] == "river"


def test_faults_are_ordinary_exceptions_and_warnings(model):
    with pytest.raises(ValueError, match="row 2 has 'bank' 2 times"):
        package.train(
            [{"text": "bank", "lemma": "bank", "sense": 1}, {"text": "bank bank", "lemma": "bank"}]
        )
    with pytest.raises(package.Error, match="cannot read"):
        package.load("missing")
    with pytest.warns(UserWarning, match="zebra"):
        [row] = package.load(model).predict(
            [{"text": "zebra", "lemma": "zebra", "start": float("nan")}]
        )
    assert row["sense"] is None


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_model_outlives_its_file_a_pickle_and_a_fork(model, rows, write):
    path = write("m", model.read_bytes())
    loaded = package.load(path)
    path.write_text("replaced")
    expected = package.load(model).predict(rows)
    assert loaded.predict(rows) == expected == pickle.loads(pickle.dumps(loaded)).predict(rows)
    child = multiprocessing.get_context("fork").Process(
        target=lambda: os._exit(package.train(rows).predict(rows) != expected)
    )
    child.start()
    child.join(120)
    assert child.exitcode == 0


def test_ctrl_c_stops_a_sweep_while_other_threads_run(words, write, tmp_path):
    study = write("s.yaml", f"corpus: {words}\ngrid: {{seed: {{from: 1, to: 900, steps: 900}}}}")
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    signal_after_first_point(tmp_path / "out", os.getpid(), signal.SIGINT)
    with pytest.raises(KeyboardInterrupt):
        package.sweep(study, tmp_path / "out")
    signal.signal(signal.SIGINT, before)
    assert not (tmp_path / "out/results.csv").exists()


def test_the_estimator_works_in_scikit_learn(rows):
    frame = pandas.DataFrame(rows).query("lemma == 'bank'")
    labels = (frame["sense"] == "river").astype(int)
    assert cross_val_score(SenseClassifier(), frame, labels, cv=3, scoring="roc_auc").mean() > 0.95
    grid = {"options__features.groups": [["affixes"], ["bag", "context-vector"]]}
    search = GridSearchCV(SenseClassifier(), grid, cv=3).fit(frame, labels)
    assert search.best_index_ == 1
    assert pickle.loads(pickle.dumps(search)).predict(
        [{"text": TEXT, "lemma": "bank"}]
    ).tolist() == [1]


@pytest.mark.filterwarnings("ignore")
def test_a_cluster_that_loses_a_worker_matches_a_local_run(words, model, write, tmp_path):
    grid = "{seed: {from: 1, to: 8, steps: 8}, context_width: [2, 5, 9]}"
    study = write("s.yaml", f"corpus: {words}\ngrid: {grid}")
    texts = [write(f"{i}.txt", TEXT * i) for i in range(5)]
    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    )
    with cluster, Client(cluster) as client:
        victim = min(client.run(os.getpid).values())
        signal_after_first_point(tmp_path / "far", victim, signal.SIGKILL)
        on_dask.sweep(client, study, tmp_path / "far")
        assert victim not in client.run(os.getpid).values()
        tagged = list(on_dask.tag_files(client, model, texts, files_per_task=2))
    package.sweep(study, tmp_path / "near")
    assert (tmp_path / "far/results.csv").read_bytes() == (
        tmp_path / "near/results.csv"
    ).read_bytes()
    assert tagged == [package.load(model).tag_file(path) for path in texts]


def test_a_model_keeps_its_encoder_through_a_pickle(words, encoder, tmp_path):
    model = package.train(words, encoder=encoder, cache=False)
    tagged = model.tag("The canoe drifted toward the bank.")
    assert tagged[0]["sense"] == "river"
    assert pickle.loads(pickle.dumps(model)).tag("The canoe drifted toward the bank.") == tagged
    model.save(tmp_path / "model")
    assert (
        package.load(tmp_path / "model", encoder=encoder).tag("The canoe drifted toward the bank.")
        == tagged
    )
    with pytest.raises(package.Error, match="needs its encoder"):
        package.load(tmp_path / "model").tag("A bank.")


def test_wordnet_answers_without_training():
    model = pickle.loads(pickle.dumps(package.untrained()))
    assert [word["synset"] for word in model.tag("A river bank.")] == ["river.n.01", "bank.n.01"]
