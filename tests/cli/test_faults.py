"""A hostile machine, and input past the limits."""

import gzip
import os
import resource
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest

HEADER = "lemma,sense,text\n"
WORD = "\tword\t_\t_\t_\t_\t_\t_\t_\t_\n"
PAST_THE_LIMITS = {
    "context": (lambda: f"{HEADER}a,b,[[a]]{' b' * 2**23}\n", ":2: this context is over 16 MiB"),
    "senses": (lambda: HEADER + "".join(f"a,{n},a\n" for n in range(1001)), "over 1000 senses"),
    "sentence": (lambda: "".join(f"{n}{WORD}" for n in range(1, 10**5)), ":10001: this sentence"),
    "JSON": (lambda: '{"x":' + "[" * 10**6 + "]" * 10**6 + ',"text":"a"}', "nest over 64"),
    "XML": (
        lambda: f'<instance id="a.1"><context>{"<b>" * 10**5}{"</b>" * 10**5}</context></instance>',
        "nest over 64",
    ),
    "wiki page": (lambda: "<mediawiki><page>" + "word\n" * 2**24, "page is over 64 MiB"),
    "gzip": (lambda: gzip.compress(bytes(2**24)) * 130, "limit of 2000 MiB"),
}


def capped():
    # The sanitizers reserve terabytes of addresses.
    if "sanitize" not in os.environ.get("SENSEMBLE", ""):
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


@pytest.mark.parametrize("case", PAST_THE_LIMITS)
def test_input_past_a_limit_is_refused_in_little_memory(sensemble, write, tmp_path, case):
    content, message = PAST_THE_LIMITS[case]
    call = ["train", write("big", content()), "-o", tmp_path / "m", "--threads", 2]
    assert message in sensemble(*call, status=1, preexec_fn=capped).stderr


@pytest.mark.parametrize(
    ("study", "message"),
    [
        ("grid: " + "[" * 10**5, "not valid YAML"),
        (
            "grid: {seed: &r {from: 1, to: 9999, steps: 9999}, training_examples: *r}",
            "10000 points",
        ),
    ],
    ids=["nesting", "points"],
)
def test_a_study_past_a_limit_is_refused(sensemble, words, write, study, message):
    call = ["sweep", write("study.yaml", f"corpus: {words}\n{study}"), "--dry-run", "--threads", 2]
    assert message in sensemble(*call, status=1, preexec_fn=capped).stderr


@pytest.mark.parametrize("text", [",", "{seed: 1},", "seed: 1\n---\n, a"])
def test_a_stray_comma_in_yaml_is_refused(sensemble, write, text):
    result = sensemble("options", "-c", write("c.yaml", text), status=1, preexec_fn=capped)
    assert "not valid YAML" in result.stderr


@pytest.mark.parametrize(
    "text",
    [
        "<contextfile><context><s><wf lemma=a lexsn=1:03:00::>a\n\n\nb</wf></contextfile>",
        '<corpus><text><sentence><instance id="i" lemma="a">a\n\n\nb</instance>'
        "</sentence></text></corpus>",
    ],
)
def test_a_word_may_span_lines(sensemble, write, text):
    assert '"text":"a   b"' in sensemble("convert", write("c", text), "--format", "jsonl").stdout


def test_a_full_disk_is_an_error(sensemble, model, words):
    assert "No space left" in sensemble("predict", model, words, "-o", "/dev/full", status=1).stderr
    with open("/dev/full", "w") as full:
        call = [sensemble.program, "predict", model, words]
        result = subprocess.run(call, stdout=full, stderr=subprocess.PIPE, text=True)
    assert result.returncode == 1 and "standard output" in result.stderr


def test_a_kill_during_a_write_leaves_the_old_file(sensemble, words, write, tmp_path):
    def die_at_a_megabyte():
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))

    output = write("m", "old")
    sensemble("train", words, "-o", output, status=-signal.SIGXFSZ, preexec_fn=die_at_a_megabyte)
    assert output.read_text() == "old"
    assert [path.name for path in tmp_path.iterdir() if path.suffix != ".tmp"] == ["m"]


def test_a_closed_pipe_ends_the_command_quietly(sensemble, model, words):
    reader, writer = os.pipe()
    os.close(reader)
    call = [sensemble.program, "predict", model, words]
    result = subprocess.run(call, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (-signal.SIGPIPE, b"")


def test_a_read_only_folder_is_refused_before_any_work(sensemble):
    with tempfile.TemporaryDirectory() as name:
        program = shutil.copy(sensemble.program, name)
        Path(name).chmod(0o555)
        user = 65534 if os.getuid() == 0 else None  # root may write anywhere
        call = [program, "train", "absent.xml", "-o", "m"]
        result = subprocess.run(call, cwd=name, user=user, capture_output=True, text=True)
    assert result.returncode == 1 and "m: cannot write: Permission denied" in result.stderr


@pytest.mark.parametrize(
    "call",
    [
        "predict {model} {own} -o {own}",
        "convert {own} -o {link} --format csv",
        "evaluate {own} --answers {own}",
        "export {model} {own} --format features -o {own}",
        "induce {own} --model {own}",
        "lexicon polarity --positive {own} --negative {own} -o {own}",
        "lexicon hypernyms --score {own} -o {own}",
        "vectors build {own} -o {own}",
        "vectors build --annotator {own} -o {own}",
        "annotator train {own} -o {own}",
        "wordnet {folder} -o {own}",
    ],
)
def test_no_command_overwrites_its_input(sensemble, model, words, write, tmp_path, call):
    own, link = write("own.xml", words.read_bytes()), tmp_path / "link"
    link.symlink_to(own)
    call = call.format(model=model, own=own, link=link, folder=tmp_path)
    assert "both an input and the output" in sensemble(*call.split(), status=2).stderr
    assert own.read_bytes() == words.read_bytes()
