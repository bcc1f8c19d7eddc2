import csv
import json
import random
import re
import shutil
import subprocess
import time

import pytest

GRID = """
grid:
  features.bag.window: [5, 150]
  learners:
    svm.cost: [0.1, 3]
    bayes-ratio.sense_share: [0.2, 0.5]
  ensemble.combiner: [stacking, rank-vote]
  ensemble.folds: [2, 3]
"""
MERGED = ["results.csv", "breakdown.csv", "best.yaml", "report.html"]


@pytest.fixture
def study(write, words):
    return lambda body, corpus=words: write("study.yaml", f"corpus: {corpus}\n{body}")


def read_rows(path):
    with open(path, encoding="utf-8") as table:
        return list(csv.DictReader(table))


def accuracies(folder, *columns):
    """By the values of the columns, over all folds."""
    totals = {}
    for row in read_rows(folder / "results.csv"):
        key = tuple(row[column] for column in columns)
        correct, instances = totals.get(key, (0, 0))
        totals[key] = correct + int(row["correct"]), instances + int(row["instances"])
    return {key: correct / instances for key, (correct, instances) in totals.items()}


def merged(folder):
    return [(folder / name).read_bytes() for name in MERGED]


def test_each_point_equals_its_separate_run(sensemble, study, words, tmp_path):
    sensemble("sweep", study(GRID), "-o", tmp_path / "out")
    points = json.loads((tmp_path / "out/study.json").read_text())["points"]
    swept = accuracies(tmp_path / "out", "point", "system")
    assert (len(points), len(read_rows(tmp_path / "out/results.csv"))) == (32, 32 * 5 * 4)
    for point in points[2::3]:
        options = [f"--set={name}={value}" for name, value in point["values"].items()]
        systems = sensemble.json("evaluate", words, *options)["systems"]
        own = {
            name: value for (number, name), value in swept.items() if number == str(point["point"])
        }
        assert len(own) == 4 and own == {name: systems[name]["accuracy"] for name in own}


def test_the_best_options_train_and_reproduce(sensemble, study, words, tmp_path):
    sensemble("sweep", study(GRID), "-o", tmp_path)
    record = json.loads((tmp_path / "study.json").read_text())
    assert (
        record["version"] in sensemble("--version").stdout
        and str(words) in record["data_checksums"]
    )
    assert record["best"]["accuracy"] == max(point["accuracy"] for point in record["points"])
    again = sensemble.json("evaluate", words, "-c", tmp_path / "best.yaml")
    assert again["systems"][again["default"]]["accuracy"] == record["best"]["accuracy"]
    sensemble("train", words, "-c", tmp_path / "best.yaml", "-o", tmp_path / "model")


def test_killed_and_sharded_sweeps_equal_an_unbroken_one(sensemble, study, tmp_path):
    path = study(GRID + "  seed: [1, 2, 3]\n")
    sensemble("sweep", path, "-o", tmp_path / "whole")

    chance = random.Random(1)
    for stored in sorted(chance.sample(range(1, 60), 3)):
        with sensemble.start("sweep", path, "-o", tmp_path / "killed") as process:
            while process.poll() is None and len(list(tmp_path.glob("killed/points/*"))) < stored:
                time.sleep(0.001)
            time.sleep(0.005 * chance.random())
            process.kill()
    resumed = sensemble("sweep", path, "-o", tmp_path / "killed").stderr
    assert ", 0 already stored" not in resumed
    assert merged(tmp_path / "killed") == merged(tmp_path / "whole")

    for shard in (3, 1, 2):
        note = sensemble(
            "sweep", path, "-o", tmp_path / str(shard), "--shard", f"{shard}/3", "--threads", 1
        ).stderr
        assert "32 points to run" in note and not (tmp_path / str(shard) / "results.csv").exists()
        shutil.copytree(tmp_path / str(shard), tmp_path / "gathered", dirs_exist_ok=True)
    assert "0 points to run" in sensemble("sweep", path, "-o", tmp_path / "gathered").stderr
    assert merged(tmp_path / "gathered") == merged(tmp_path / "whole")


def test_stale_and_damaged_points_run_again(sensemble, study, words, write, tmp_path):
    corpus = write("c.xml", words.read_text())

    def to_run(body):
        note = sensemble("sweep", study(body, corpus), "-o", tmp_path / "out").stderr
        return int(re.search(r"(\d+) points? to run", note)[1])

    grid = "grid: {learners.svm.cost: [1, 2]}\n"
    assert to_run(grid) == 2
    next(tmp_path.glob("out/points/*")).write_bytes(b"half a file")
    assert to_run(grid) == 1
    assert to_run(grid.replace("2]", "2, 3]")) == 1
    assert to_run(grid + "folds: 3") == 2
    assert to_run(grid + "options: {features.bag.weight: 2}") == 2
    corpus.write_text(words.read_text().replace("mortgage", "loan"))
    assert to_run(grid) == 2
    assert to_run(grid) == 0

    other = write("other/bin/sensemble", sensemble.program.read_bytes() + b"rebuilt")
    other.chmod(0o755)
    (tmp_path / "other/share").symlink_to(sensemble.program.parent.parent / "share")
    call = [other, "sweep", tmp_path / "study.yaml", "-o", tmp_path / "out"]
    assert (
        "2 points to run" in subprocess.run(call, capture_output=True, text=True, check=True).stderr
    )


def test_data_conditions_change_what_they_name(sensemble, words, write, tmp_path):
    write("map", "river 2 any\nfinance 2 any\n")
    path = write(
        "study.yaml",
        f"""
        corpus: {{train: {words}, sensemap: map}}
        grid:
          - training_share: [0.1, 1]
          - label_noise: 1
          - pos: verb
          - grain: coarse
          - only: [context-vector, determiner]
          - without_member: svm
          - learners.tbl.min_gain: 1
        """,
    )
    sensemble("sweep", path, "-o", tmp_path)
    by_point = accuracies(tmp_path, "point", "system")
    svm = {int(point): value for (point, system), value in by_point.items() if system == "svm"}
    assert svm[1] < 0.8 < 0.9 < svm[2] == svm[6] == svm[9]
    assert svm[3] < 0.25
    assert svm[8] < 0.6 < 0.85 < svm[7]
    assert 10 not in svm and ("11", "tbl") in by_point

    rows = [
        row for row in read_rows(tmp_path / "breakdown.csv") if row["system"] == "most-frequent"
    ]
    assert {row["by"] for row in rows} == {"pos", "word", "senses", "entropy"}
    assert [row["group"] for row in rows if (row["point"], row["by"]) == ("4", "word")] == ["run.v"]
    assert [row["accuracy"] for row in rows if (row["point"], row["group"]) == ("5", "bank.n")] == [
        "1"
    ]


def test_a_split_by_document_hides_what_documents_share(sensemble, write, tmp_path):
    instances = "".join(
        f'<instance id="w.{i}" docsrc="{"xy"[i // 20]}_{i // 5}"><answer senseid="{i // 5 % 2}"/>'
        f"<context><head>w</head> topic{'abcdefgh'[i // 5]} {i}</context></instance>"
        for i in range(40)
    )
    write("c.xml", instances)
    path = write(
        "study.yaml", "corpus: c.xml\nfolds: 4\ngrid: {split: [instance, document, source]}"
    )
    assert "for 2 folds" in sensemble("sweep", path, "-o", tmp_path).stderr
    scores = accuracies(tmp_path, "split", "system")
    assert scores["instance", "svm"] == 1 and scores["document", "svm"] < 0.8


def test_a_dry_run_lists_seeded_draws_and_writes_nothing(sensemble, study, tmp_path):
    def listed(points, seed):
        axes = (
            "{learners.svm.cost: {from: 0.01, to: 100, log: true}, context_width: {from: 1, to: 9}}"
        )
        path = study(f"random: {{points: {points}, seed: {seed}, axes: {axes}}}")
        return sensemble("sweep", path, "-o", tmp_path / "out", "--dry-run").stdout

    costs = [
        float(cost) for cost in re.findall(r"cost=(\S+) context_width=[1-9]\n", listed(200, 1))
    ]
    assert len(costs) == 200 and min(costs) >= 0.01 and 80 < sum(cost < 1 for cost in costs) < 120
    assert listed(200, 1).startswith(listed(20, 1)) and listed(20, 1) != listed(20, 2)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("body", "line", "remedy"),
    [
        ("grid:\n  learners.svm.cots: [1]", 3, "learners.svm.cost"),
        ("grid:\n  label_noise: [0, 10]", 3, "from 0 to 1"),
        ("grid:\n  seed: []", 3, "empty"),
        ("grid:\n  seed: [1, 1]", 3, "twice"),
        ("grid:\n  seed: {from: 1, to: 5}", 3, "steps"),
        ("grid:\n  grain: [coarse]", 3, "sensemap"),
        ("grid:\n  corpus: [other]", 3, "words.xml"),
        ("grid:\n  without_member: [tbl]", 3, "ensemble.members"),
        ("grid:\n  only: bag\n  without: bag", 3, "no feature group"),
        (
            "grid:\n  seed: {from: 1, to: 9999, steps: 9999}\n  pos: [noun, verb]",
            2,
            "10000 points",
        ),
        ("grids: {}", 2, "grid"),
        ("grid: [unclosed", 2, "not valid YAML"),
        ("random: {points: 3}", 2, "axes"),
        ("corpora: {b: missing.xml}", 2, "--data"),
        ("folds: 3", 1, "varies nothing"),
    ],
)
def test_a_faulty_study_is_refused_by_line(sensemble, study, tmp_path, body, line, remedy):
    message = sensemble("sweep", study(body), "-o", tmp_path / "out", status=1).stderr
    assert f"study.yaml:{line}: " in message and remedy in message
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("shard", ["0/3", "4/3", "2", "a/b"])
def test_a_wrong_shard_is_a_wrong_call(sensemble, study, tmp_path, shard):
    assert (
        "from 1 to N"
        in sensemble("sweep", study(GRID), "-o", tmp_path, "--shard", shard, status=2).stderr
    )
