import csv
import json
import math

import pytest

COUNTS = {
    "senseval2-english/eng-lex-sample.training.xml": 8611,
    "senseval2-english/eng-lex-samp.evaluation.xml": 4328,
    "senseval3-english/EnglishLS.train": 7860,
    "senseval3-english/EnglishLS.test": 3944,
    "senseval2-spanish/training.xml": 4480,
    "senseval2-spanish/test.xml": 2225,
    "senseval2-basque/Basque-samples.training.xml": 3444,
    "senseval2-basque/Basque-samples.evaluation.xml": 1742,
    "senseval2-swedish/swedish_lexical_sample_EVAL_corpus.xml": 1525,
    "senseval3-spanish/Spanish-dev.xml": 2107,
    "line-interest/line-n.train.xml": 4146,
    "line-interest/interest-n.xml": 2368,
    "line-interest/interest.pos": 2368,
}

# Training file, test file, test key, and the least accuracy that the defaults must keep.
TASKS = {
    "senseval2-english": (
        "eng-lex-sample.training.xml",
        "eng-lex-samp.evaluation.xml",
        "key",
        0.730,
    ),
    "senseval3-english": ("EnglishLS.train", "EnglishLS.test", "EnglishLS.test.key", 0.775),
    "senseval2-spanish": ("training.xml", "test.xml", "test.key", 0.735),
    "senseval2-basque": (
        "Basque-samples.training.xml",
        "Basque-samples.evaluation.xml",
        "test.key",
        0.775,
    ),
}

# Five-fold cross-validation on Senseval-2 English, in Florian et al. (2002).
PUBLISHED = {
    "most-frequent": 48.3,
    "feature-enhanced-bayes": 65.7,
    "bayes-ratio": 65.3,
    "cosine": 62.2,
    "decision-list": 63.2,
    "tbl": 64.4,
    "mmvc": 66.7,
}


@pytest.fixture
def need(data):
    """scripts/get-data fetches one corpus at a time, so any file may be missing."""

    def path_of(name):
        if not (data / name).exists():
            pytest.skip(f"{name} is not in the data folder")
        return data / name

    return path_of


@pytest.mark.parametrize("name", COUNTS)
def test_every_instance_is_read(sensemble, model, need, name):
    assert len(sensemble.rows(model, need(name))) == COUNTS[name]


def test_the_official_scorer_sample(sensemble, need):
    folder = need("scorer-sample")
    score = sensemble.json("score", folder / "system.sampletask.answers", folder / "sampletask.key")
    assert round(score["precision"], 3) == 0.706


def test_the_official_scores_of_senseval_2(sensemble, need):
    folder = need("senseval2-english/system-answers").parent
    with open(folder / "official-scores.tsv") as table:
        official = {row["system"]: row for row in csv.DictReader(table, delimiter="\t")}
    files = sorted((folder / "system-answers").iterdir())
    assert len(files) == 37
    for answers in files:
        for grain, slack in (("fine", 0.0005), ("coarse", 0.0015)):
            rules = ("--grain", grain, "--sensemap", folder / "sensemap")
            score = sensemble.json("score", answers, folder / "key", *rules)
            published = [float(official[answers.stem][f"official_{grain}_{x}"]) for x in "PR"]
            ours = [score["precision"], score["recall"]]
            assert ours == pytest.approx(published, abs=slack), (answers.stem, grain)


@pytest.mark.parametrize("task", TASKS)
def test_the_defaults_keep_their_accuracy(sensemble, need, tmp_path, task):
    training, test, key = (need(f"{task}/{name}") for name in TASKS[task][:3])
    labels = training.with_suffix(".key")
    options = ["--key", labels] if labels.exists() else []
    sensemble("train", training, *options, "-o", tmp_path / "m")
    sensemble("predict", tmp_path / "m", test, "-o", tmp_path / "answers")
    assert sensemble.json("score", tmp_path / "answers", key)["recall"] >= TASKS[task][3]


def test_the_preset_matches_the_published_system(sensemble, need):
    corpus = need("senseval2-english/eng-lex-sample.training.xml")
    result = sensemble.json(
        "evaluate", corpus, "--key", corpus.with_suffix(".key"), "--preset", "jhu2002"
    )
    accuracy = {name: 100 * system["accuracy"] for name, system in result["systems"].items()}
    for name, published in PUBLISHED.items():
        assert accuracy[name] >= published - 2, name
    assert accuracy[result["default"]] >= max(accuracy[name] for name in PUBLISHED) + 1


def test_key_ids_that_lack_accents_are_reported(sensemble, need):
    corpus = need("senseval3-spanish/Spanish-dev.xml")
    result = sensemble("evaluate", corpus, "--key", corpus.with_suffix(".key"), "--json")
    assert "130 ids" in result.stderr
    assert json.loads(result.stdout)["instances"] == 2107 - 130


def test_learned_vectors_and_large_lemmas_do_not_depend_on_threads(sensemble, need, tmp_path):
    corpus = need("line-interest/interest-n.xml")
    for threads in (1, 2):
        sensemble(
            "train", corpus, "--lang", "xx", "--threads", threads, "-o", tmp_path / str(threads)
        )
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_the_english_annotator(sensemble, need):
    score = sensemble.json("annotator", "evaluate", need("ud/English-EWT/en_ewt-ud-test.conllu"))
    assert score["upos"] >= 0.94 and score["lemma"] >= 0.96


def test_compare_gives_the_exact_binomial_test(sensemble, need):
    key = need("senseval3-english/EnglishLS.test.key")
    files = [need(f"peer-answers/{name}.senseval3-english.txt") for name in ("ims", "prototype")]
    gold = {line.split()[1]: line.split()[2:] for line in key.read_text().splitlines()}
    a, b = (
        {row[1] for row in map(str.split, path.read_text().splitlines()) if row[2] in gold[row[1]]}
        for path in files
    )
    differing = len(a ^ b)
    tail = sum(math.comb(differing, wins) for wins in range(len(a - b) + 1))
    result = sensemble.json("compare", *files, key)
    assert result["p_value"] == pytest.approx(2 * tail / 2**differing, rel=1e-9, abs=0)
    assert result["difference"] == pytest.approx((len(b) - len(a)) / len(gold))


@pytest.mark.parametrize("name", ["parameter-spaces", "combining-classifiers"])
def test_the_papers_studies_run(sensemble, need, data, root, tmp_path, name):
    for language in ("english", "spanish", "basque", "swedish"):
        need(f"senseval2-{language}")
    sensemble("sweep", root / f"examples/studies/{name}.yaml", "--data", data, "-o", tmp_path)
    assert json.loads((tmp_path / "study.json").read_text())["best"]["estimate"] > 0.686


def test_all_words_accuracy(sensemble, need, tmp_path):
    corpus, key = need("all-words/ALL/ALL.data.xml"), need("all-words/ALL/ALL.gold.key.txt")

    def f1(model, *flags):
        sensemble("predict", model, corpus, "-o", tmp_path / "answers", *flags)
        return sensemble.json("score", tmp_path / "answers", key)["f1"]

    assert f1("untrained", "--set", "knowledge.members=first-sense") == pytest.approx(
        0.652, abs=0.002
    )
    assert f1("untrained") > 0.685
    sensemble("train", need("semcor3.0"), "-o", tmp_path / "model")
    assert f1(tmp_path / "model") > 0.72


def test_adapted_lesk_reaches_its_published_figure(sensemble, need, tmp_path):
    corpus = need("senseval2-english/eng-lex-samp.evaluation.xml")
    alone = ["--set", "knowledge.members=adapted-lesk", "-o", tmp_path / "answers"]
    sensemble("predict", "untrained", corpus, *alone)
    assert (
        sensemble.json("score", tmp_path / "answers", need("senseval2-english/key"))["recall"]
        > 0.323
    )
