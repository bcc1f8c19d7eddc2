"""Corpora from a wiki, from translations and from plain text. The sentences are model-written."""

import csv
import gzip
from html import escape

import pytest
from corpora import json_lines, parse_lines

RIVER = [
    "The heron stood on the muddy {} of the river.",
    "Willows grow along the {} where the stream bends.",
    "The flood washed the grassy {} into the water.",
    "We fished from the steep {} of the lake.",
]
MONEY = [
    "The {} raised the interest on her loan.",
    "He paid the cheque into the {} on Monday.",
    "The central {} lends money to investors.",
    "Her savings account is with another {} now.",
]
QUESTIONS = json_lines(
    {"lemma": "bank", "text": text}
    for text in ("Ducks swam to the bank of the river.", "The bank refused him a loan.")
)


def page(title, text="", extra="<ns>0</ns>"):
    revision = f"<revision><text>{escape(text)}</text></revision>"
    return f"<page>\n<title>{title}</title>{extra}\n{revision}\n</page>\n"


def dump(filler=0):
    river = ["[[Bank (geography)|bank]]", "[[riverbank|bank]]"] * 2
    pages = [
        *(page(f"R{i}", text.format(river[i])) for i, text in enumerate(RIVER)),
        *(page(f"F{i}", "No link here. " * 50) for i in range(filler)),
        *(page(f"M{i}", text.format("[[bank]]") + " [[Gold]]") for i, text in enumerate(MONEY)),
        page("Talk:Bank", "A [[Talked|bank]]. " * 3, "<ns>1</ns>"),
        page("Vague", "Some [[Banks|banks]] and more [[Banks|banks]]. A [[Bank shot|bank]]."),
        page("Banks", "{{Disambiguation}} [[Listed|bank]] [[Listed|bank]]"),
        page("Riverbank", "#REDIRECT", '<ns>0</ns><redirect title="Bank (geography)" />'),
    ]
    return f'<mediawiki xml:lang="en">\n<siteinfo/>\n{"".join(pages)}</mediawiki>\n'


def answers(sensemble, tmp_path, *training, **options):
    result = sensemble("train", *training, "-o", tmp_path / "model", **options)
    rows = sensemble.rows(tmp_path / "model", "-", stdin=QUESTIONS)
    return [row["sense"] for row in rows], result.stderr


@pytest.mark.parametrize("words", [[], ["--word", "bank"]])
def test_a_wiki_goes_through_train_to_right_answers(sensemble, write, tmp_path, words):
    senses, messages = answers(sensemble, tmp_path, write("wiki.xml", dump()), *words)
    assert senses == ["Bank (geography)", "Bank"]
    assert "2 links to a disambiguation page" in messages
    assert "1 example left out, of senses with fewer than 2" in messages
    assert "trained 1 lemma on 8 instances" in messages


def test_a_wiki_is_the_same_in_many_pieces_gzipped_or_piped(sensemble, write):
    convert = ["convert", "--word", "bank", "--format", "csv"]
    expected = sensemble(*convert, write("wiki.xml", dump())).stdout
    large = dump(filler=4000)
    assert sensemble(*convert, write("wiki.gz", gzip.compress(large.encode()))).stdout == expected
    assert sensemble(*convert, "-", stdin=large.replace("\n", "\r\n")).stdout == expected


def test_a_damaged_wiki_is_refused_with_its_line(sensemble, write):
    cut = sensemble("convert", write("cut.xml", dump()[:-40]), "--format", "csv", status=1)
    assert "ends before </mediawiki>" in cut.stderr
    broken = write("broken.xml", dump().replace("R1</title>", "R1</titel>"))
    assert (
        "broken.xml:8: malformed"
        in sensemble("convert", broken, "--format", "csv", status=1).stderr
    )


@pytest.fixture
def aligned(write):
    forms = ["rive", "Rive", "rives", "rive", "banque", "banques", "banque", "banque"]
    source = [text.format("bank").replace(".", " .") for text in RIVER + MONEY] + ["A bank ."]
    links = [f"0-0 {text.split().index('bank')}-1" for text in source[:-1]] + [""]
    translation = [f"la {form} ." for form in forms] + ["rien"]
    parts = {"en": source, "fr": translation, "links": links}
    return {name: write(name, "\n".join(lines) + "\n") for name, lines in parts.items()}


def test_translations_go_through_train_to_right_answers(sensemble, aligned, tmp_path):
    call = [aligned["en"], "--translation", aligned["fr"], "--alignment", aligned["links"]]
    call += ["--word", "bank", "--translation-lang", "fr"]
    senses, messages = answers(sensemble, tmp_path, *call)
    assert senses == ["rive", "banque"]
    assert "1 word aligned with nothing" in messages
    assert "on 8 instances" in messages
    task = sensemble("convert", *call, "--format", "xml").stdout
    assert task.count('senseid="rive"') == task.count('senseid="banque"') == 4


def test_both_sides_may_share_a_line(sensemble, aligned, write):
    sides = zip(*(aligned[name].read_text().splitlines() for name in ("en", "fr")), strict=True)
    joined = write("both", "".join(f"{left} ||| {right}\n" for left, right in sides))
    call = ["convert", joined, "--alignment", aligned["links"], "--format", "jsonl"]
    rows = parse_lines(sensemble(*call, "--min-examples", 1).stdout)
    assert {row["sense"] for row in rows} == {"rive", "rives", "banque", "banques"}


@pytest.mark.parametrize(
    ("links", "message"),
    [
        ("0-0\n", "links:1: it has 1 line but"),
        ("\n0-7\n" + "\n" * 7, "links:2: the link 0-7 does not fit"),
        ("0:0\n" * 9, "links:1: '0:0' is not a link"),
    ],
)
def test_a_wrong_alignment_is_refused(sensemble, aligned, write, links, message):
    call = [aligned["en"], "--translation", aligned["fr"], "--alignment", write("links", links)]
    assert message in sensemble("convert", *call, "--format", "csv", status=1).stderr


def test_plain_text_gives_each_occurrence_its_line_or_paragraph(sensemble, write):
    text = write("text", "Two Banks\nby a bank.\n\nThey bank online.\nAn embankment.\n")
    convert = ["convert", text, "--format", "jsonl", "--word"]
    rows = parse_lines(sensemble(*convert, "bank").stdout)
    assert [row["text"][row["start"] : row["end"]] for row in rows] == ["Banks", "bank", "bank"]
    nouns = parse_lines(sensemble(*convert, "bank.n", "--paragraphs").stdout)
    assert [row["text"] for row in nouns] == ["Two Banks by a bank."] * 2
    assert "no example of shore" in sensemble(*convert, "shore", status=1).stderr


def test_pseudo_words_hide_their_parts_and_feed_evaluate_and_sweep(sensemble, write, tmp_path):
    lines = [text.format("shore") for text in RIVER] + [text.format("firm") for text in MONEY]
    text = write("text.txt", "\n".join([*lines, "Firms by the shore."]))
    pseudo = [text, "--pseudo-word", "shore,firm"]
    rows = parse_lines(sensemble("convert", *pseudo, "--format", "jsonl").stdout)
    assert [row["sense"] for row in rows] == ["shore"] * 4 + ["firm"] * 5 + ["shore"]
    assert rows[-1]["text"] == "shore_firm by the shore_firm."
    assert rows[-1]["group"] == rows[-2]["group"]

    result = sensemble.json("evaluate", *pseudo, "--folds", 3)
    assert result["systems"][result["default"]]["accuracy"] > 0.6
    study = "corpus: {train: text.txt, pseudo_words: ['shore,firm']}\nfolds: 3\ngrid: {seed: 1}\n"
    sensemble("sweep", write("study.yaml", study), "-o", tmp_path / "study")
    table = csv.DictReader((tmp_path / "study/results.csv").read_text().splitlines())
    right = sum(float(row["correct"]) for row in table if row["system"] == "svm")
    assert right / 10 == pytest.approx(result["systems"]["svm"]["accuracy"])


def test_pseudo_words_are_found_in_the_language_that_a_corpus_declares(sensemble, write):
    rows = [{"lemma": "río", "text": "Vimos las canciones junto al río.", "corpus_lang": "es"}]
    spanish = write("es.jsonl", json_lines(rows))
    pseudo = ["--pseudo-word", "canción,puerta", "--format", "jsonl"]
    (found,) = parse_lines(sensemble("convert", spanish, *pseudo).stdout)
    assert (found["sense"], found["corpus_lang"]) == ("canción", "es")
    french = write("fr.jsonl", json_lines({**row, "corpus_lang": "fr"} for row in rows))
    refusal = sensemble("convert", spanish, french, *pseudo, status=1).stderr
    assert "fr.jsonl:1: its language is 'fr'" in refusal
    seeds = ["--positive", write("good", "good"), "--negative", write("bad", "bad")]
    assert "--lang" in sensemble("lexicon", "polarity", spanish, *seeds, status=1).stderr


def test_a_wiki_serves_as_plain_text(sensemble, write):
    call = [write("wiki.xml", dump()), "--pseudo-word", "heron,cheque", "--format", "jsonl"]
    rows = parse_lines(sensemble("convert", *call).stdout)
    assert [row["sense"] for row in rows] == ["heron", "cheque"]
