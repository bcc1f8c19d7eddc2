import json
import subprocess

import pytest
from corpora import parse_lines


def test_abbreviations_match_as_written(sensemble, write, tmp_path):
    texts = {
        "OR": "Back from the OR now",
        "Ca": "Low Ca level",
        "s/p": "He is s/p surgery",
        "b.i.d.": "One b.i.d. dose",
        "heart attack": "A heart attack hit",
    }
    table = write(
        "t.csv",
        "lemma,sense,text\n" + "".join(f"{lemma},x,{text}\n" for lemma, text in texts.items()),
    )
    sensemble("train", table, "-o", tmp_path / "m")
    text = "In the OR or in CA, ca. Ca s/p two Heart attacks; take b.i.d. Or not."
    rows = parse_lines(sensemble("tag", "-m", tmp_path / "m", stdin=text).stdout)
    assert [text[row["start"] : row["end"]] for row in rows] == [
        "OR",
        "Ca",
        "s/p",
        "Heart attacks",
        "b.i.d.",
    ]


@pytest.mark.parametrize("flags", [[], ["--paragraphs"]])
def test_offsets_count_code_points_in_their_line(sensemble, model, write, flags):
    lines = ["Café 🙂 by the bank", "e\u0301🙂 they ran", "", "no word", "Banks."]
    rows = parse_lines(
        sensemble("tag", "-m", model, write("t", "\ufeff" + "\r\n".join(lines)), *flags).stdout
    )
    assert [lines[row["line"] - 1][row["start"] : row["end"]] for row in rows] == [
        "bank",
        "ran",
        "Banks",
    ]


def test_a_paragraph_gives_context_across_lines(sensemble, model):
    text = "The river flooded the muddy\nbank\n\nShe got a loan and a mortgage from her\nbank\n"
    rows = parse_lines(sensemble("tag", "-m", model, "--paragraphs", stdin=text).stdout)
    assert [(row["line"], row["sense"]) for row in rows] == [(2, "river"), (5, "finance")]


def test_a_pipe_is_answered_line_by_line(sensemble, model):
    with subprocess.Popen(
        [sensemble.program, "tag", "-m", model],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,
    ) as process:
        for number in (1, 2):
            process.stdin.write(b"The bank.\n")
            assert json.loads(process.stdout.readline())["line"] == number


def test_a_bad_line_stops_the_run_or_is_counted(sensemble, model, write):
    path = write("t", b"A bank.\nA b\xe4d bank.\nA bank.\n")
    stopped = sensemble("tag", "-m", model, path, status=1)
    assert len(parse_lines(stopped.stdout)) == 1 and "t:2: " in stopped.stderr
    skipped = sensemble("tag", "-m", model, path, "--skip-bad-lines")
    assert [row["line"] for row in parse_lines(skipped.stdout)] == [1, 3]
    assert "1 bad line" in skipped.stderr


def test_of_terms_that_start_alike_the_longest_that_fits_is_found(sensemble, write, tmp_path):
    terms = ["acute", "acute care", "acute care unit", "acute injury", "acute vitamin D"]
    rows = "".join(f"{term},x,The [[{term}]] here\n" for term in terms)
    sensemble("train", write("t.csv", "lemma,sense,text\n" + rows), "-o", tmp_path / "m")
    text = "Acute injuries need acute care units, acute care or acute vitamin D. It is acute"
    found = parse_lines(sensemble("tag", "-m", tmp_path / "m", stdin=text).stdout)
    assert [row["lemma"] for row in found] == [terms[i] for i in (3, 2, 1, 4, 0)]
