import json

import pytest
from corpora import json_lines, parse_lines

AWKWARD = [
    {
        "id": "a 1",
        "lemma": "Hep-A",
        "sense": ["mg/dL", "physical therapy"],
        "text": 'é🙂 "Hep-A" <b> & [p]\r\nnext',
        "start": 4,
        "end": 9,
        "group": "g 1",
    },
    {
        "id": "=2",
        "lemma": "carry",
        "pos": "verb",
        "sense": "out|x",
        "text": "  They carried it out.",
        "start": 7,
        "end": 14,
        "satellites": "18-21",
    },
    {
        "id": "3",
        "lemma": "heart attack",
        "sense": "",
        "text": "Two heart attacks, then.",
        "start": 4,
        "end": 17,
    },
]


def rows_of(sensemble, path):
    return parse_lines(sensemble("convert", path, "--format", "jsonl").stdout)


def form(row):
    return row["text"][row["start"] : row["end"]]


@pytest.mark.parametrize("ending", ["csv", "tsv", "jsonl", "xml", "conllu"])
def test_convert_keeps_labels_and_spans(sensemble, write, tmp_path, ending):
    sensemble("convert", write("in.jsonl", json_lines(AWKWARD)), "-o", tmp_path / f"out.{ending}")
    back = rows_of(sensemble, tmp_path / f"out.{ending}")
    for before, after in zip(AWKWARD, back, strict=True):
        assert form(after) == form(before)
        for name in ("id", "lemma", "sense", "group") if ending == "conllu" else before:
            assert after.get(name) == before.get(name)
    assert back[1]["text"][slice(*map(int, back[1]["satellites"].split("-")))] == "out"


def test_targets_are_found_without_offsets(sensemble, write):
    lines = [
        "Notes",
        "",
        "Sense\tTEXT\tLemma",
        'x\t"Yes," she said, and ran.\trun',
        "x\tOR or ward\tOR",
        "x\tTwo heart attacks.\theart attack",
        "x\tA bank by the [[bank]].\tbank",
        "x\tTake it b.i.d. daily\tb.i.d.",
    ]
    rows = rows_of(sensemble, write("t.tsv", "\r\n".join(lines)))
    assert [(form(row), row["start"]) for row in rows] == [
        ("ran", 21),
        ("OR", 0),
        ("heart attacks", 4),
        ("bank", 14),
        ("b.i.d.", 8),
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("bank,x,A bank among banks,,", "2 times"),
        ("bank,x,An embankment,,", "nowhere"),
        ("bank,x,A bank here,3,7", "not a whole word"),
        ("bank,x,A bank,2,60", "offsets"),
        ("bank,x,A bank, then, more,2,6", "more cells"),
        (",x,A bank,,", "no lemma"),
    ],
)
def test_a_faulty_row_is_named(sensemble, write, tmp_path, row, cause):
    table = write("t.csv", f'lemma,sense,text,start,end\nbank,y,"The\nbank",,\n{row}\n')
    message = sensemble("train", table, "-o", tmp_path / "m", status=1).stderr
    assert "t.csv:4: " in message and "row 3" in message and cause in message


def test_doubtful_labels_are_reported(sensemble, write, tmp_path):
    rows = "bank,river side,The bank.\nbank,money,the  bank.\nbank,River side,A bank.\n"
    warnings = sensemble(
        "train", write("t.csv", "lemma,sense,text\n" + rows), "-o", tmp_path / "m"
    ).stderr
    assert "row 3 (money) against row 2 (river side)" in warnings
    assert "'River side', 'river side'" in warnings


@pytest.mark.parametrize("form_name", ["senseval", "jsonl", "csv"])
def test_renamed_columns_and_awkward_labels_score(sensemble, root, write, tmp_path, form_name):
    text = (root / "examples/abbreviations.csv").read_text().replace(",calcium,", ",mg/dL,")
    table = write("t.csv", text.replace("lemma,sense,text", "Term,Meaning,The Sentence"))
    names = ["--column=lemma=term", "--column=sense=Meaning", "--column=text=The Sentence"]
    sensemble("train", table, *names, "-o", tmp_path / "m")
    sensemble("predict", tmp_path / "m", table, "--format", form_name, "-o", tmp_path / "a")
    score = sensemble.json("score", tmp_path / "a", table, *names)
    assert (score["recall"], score["total"]) == (1, 12)


@pytest.mark.parametrize("column", ["ward", "age"])
def test_extra_columns_are_features_only_when_named(sensemble, write, column):
    rows = [
        {
            "lemma": "PT",
            "sense": "ab"[i % 2],
            "text": f"PT {i}",
            "ward": ["bone unit", "lab"][i % 2],
            "age": i / 3 + 50 * (i % 2) + 20,
        }
        for i in range(60)
    ]
    table = write("t.jsonl", json_lines(rows))

    def accuracy(*flags):
        result = sensemble.json("evaluate", table, "--set=features.groups=bag,columns", *flags)
        return result["systems"]["svm"]["accuracy"]

    assert accuracy() < 0.7 and accuracy(f"--set=features.columns.names={column}") == 1
    assert (
        "no such column"
        in sensemble("evaluate", table, "--set=features.columns.names=x", status=1).stderr
    )


def test_a_group_shares_a_fold(sensemble, write, tmp_path):
    rows = [
        {"lemma": "w", "sense": "ab"[i % 2], "text": f"w {i}", "group": i // 4} for i in range(20)
    ]
    sensemble("evaluate", write("t.jsonl", json_lines(rows)), "--answers", tmp_path / "a")
    folds = [row["fold"] for row in parse_lines((tmp_path / "a").read_text())]
    assert [len(set(folds[i : i + 4])) for i in range(0, 20, 4)] == [1] * 5


def test_a_planted_wrong_label_is_the_first_suspect(sensemble, words, write):
    start = '"bank.2"><answer senseid='
    corpus = write("c.xml", words.read_text().replace(start + '"finance"', start + '"river"'))
    suspects = sensemble.json("evaluate", corpus, "--suspects")["suspects"]
    first = next(row for row in suspects if row["lemma"] == "bank")
    assert (first["id"], first["sense"], first["line"]) == ("bank.2", "finance", 6)


def test_a_long_document_of_many_targets_keeps_their_surroundings(sensemble, write, tmp_path):
    line = "{}\t{}\t_\t_\t_\t_\t_\t_\t_\t{}\n".format
    sentences = (line(1, f"word{i}", "_") + line(2, "bank", f"Sense=s{i % 2}") for i in range(900))
    corpus = write("long.conllu", "# newdoc\n" + "\n".join(sentences))
    converted = sensemble("convert", corpus, "--format", "jsonl")
    assert "the context is cut for 900 targets" in converted.stderr
    rows = parse_lines(converted.stdout)
    assert [row["text"][: row["end"]].split()[-2:] for row in rows] == [
        [f"word{i}", "bank"] for i in range(900)
    ]
    assert 1950 < max(len(row["text"]) for row in rows) < 2010

    sensemble("train", corpus, "--readable", "-o", tmp_path / "model")
    names = json.loads(sensemble("export", tmp_path / "model").stdout)["lemmas"][0]["feature_names"]
    assert {"word -1: word0", "word -1: word899"} <= set(names)


def test_a_dictionary_without_lemmas_serves_those_that_its_labels_show(sensemble, write, tmp_path):
    table = "lemma,sense,text\nbank,shore,The [[bank]] flooded\nbanker,person,A [[banker]] came\n"
    glosses = "sense,gloss\nbank_tilt,a turn\nbanker.card,a dealer\nshore,a slope\nbanks,unused\n"
    call = [write("t.csv", table), "--dictionary", write("d.csv", glosses), "-o", tmp_path / "m"]
    assert "lemma: banks\n" in sensemble("train", *call).stderr
    lemmas = sensemble.json("inspect", tmp_path / "m")["lemmas"]
    assert [one["senses"] for one in lemmas] == [["shore", "bank_tilt"], ["person", "banker.card"]]
