import gzip
import random
import re
import resource
import signal

import pytest

BAD_CORPORA = {
    "empty": (lambda good: b"", "empty"),
    "truncated": (lambda good: good[: len(good) // 2], "truncated"),
    "binary": (lambda good: random.Random(1).randbytes(4000), "binary"),
    "a key": (lambda good: b"bank.n bank.1 river\n", "nor a table with the columns"),
    "other XML": (lambda good: b"<html><p>hello</p></html>", "no <instance>"),
    "wrong encoding": (lambda good: good.replace(b"loan", b"l\xe5n"), "--encoding"),
    "unlabelled": (lambda good: re.sub(b"<answer.*?/>", b"", good), "--key"),
}


@pytest.mark.parametrize("case", BAD_CORPORA)
def test_a_bad_corpus_is_named_and_the_output_kept(sensemble, words, write, tmp_path, case):
    spoil, remedy = BAD_CORPORA[case]
    corpus, output = write("bad.xml", spoil(words.read_bytes())), write("model", "precious")
    message = sensemble("train", corpus, "-o", output, status=1).stderr
    assert re.search(r"bad\.xml:\d+: ", message) and remedy in message
    assert output.read_text() == "precious"
    assert len(list(tmp_path.iterdir())) == 2


def test_a_truncated_gzip_file_is_refused(sensemble, words, write):
    corpus = write("c.xml.gz", gzip.compress(words.read_bytes())[:-20])
    assert "truncated" in sensemble("evaluate", corpus, status=1).stderr


def test_an_unknown_option_in_yaml_is_named(sensemble, words, write):
    config, output = write("c.yaml", "seed: 2\nlearners:\n  svm:\n    cots: 1\n"), write("m", "old")
    message = sensemble("train", words, "-c", config, "-o", output, status=1).stderr
    assert "c.yaml:4: " in message and "learners.svm.cost" in message
    assert output.read_text() == "old"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda good: b"<corpus/>", "not a sensemble model"),
        (lambda good: good[:20] + b"\xff" + good[21:], "newer"),
        (lambda good: good[:-1], "truncated"),
        (lambda good: good[:-9] + bytes([good[-9] ^ 1]) + good[-8:], "damaged"),
    ],
)
def test_each_fault_of_a_model_has_its_message(sensemble, model, words, write, spoil, cause):
    assert (
        cause in sensemble("predict", write("m", spoil(model.read_bytes())), words, status=1).stderr
    )


def test_a_failed_write_leaves_the_old_file(sensemble, words, write, tmp_path):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    output = write("m", "old")
    result = sensemble("train", words, "-o", output, status=1, preexec_fn=limit_file_size)
    assert "cannot write" in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_an_input_is_never_overwritten(sensemble, words, write, tmp_path):
    corpus = write("c.xml", words.read_bytes())
    sensemble("train", corpus, "-o", corpus, status=2)
    sensemble("train", tmp_path, "-o", corpus, status=2)
    assert corpus.read_bytes() == words.read_bytes()


def test_a_key_of_another_corpus_is_refused(sensemble, words, write):
    key = write("key", "art art.1 a\n")
    assert "this corpus's key" in sensemble("evaluate", words, "--key", key, status=1).stderr


@pytest.mark.parametrize(
    "call",
    [
        "",
        "train corpus.xml",
        "train corpus.xml -o m --set nothing=1",
        "evaluate corpus.xml --folds 1",
        "evaluate corpus.xml --folds 3 --test other.xml",
        "score answers key --grain coarse",
        "predict m corpus.xml --min-confidence 2",
    ],
)
def test_a_wrong_call_exits_with_2(sensemble, tmp_path, call):
    assert sensemble(*call.split(), status=2, cwd=tmp_path).stderr
