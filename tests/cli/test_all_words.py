import json

import pytest
from corpora import json_lines, parse_lines

SLOPE, FIRM = "bank%1:17:01::", "bank%1:14:00::"
RIVER = "She sat on the bank of the river."

UNIFIED = """<?xml version="1.0" encoding="UTF-8" ?>
<corpus lang="en"><text id="d000">
<sentence id="d000.s000">
<wf lemma="the" pos="DET">The</wf>
<instance id="d000.s000.t000" lemma="bank" pos="NOUN">bank</instance>
<instance id="d000.s000.t001" lemma="pay" pos="VERB">paid</instance>
<wf lemma="a" pos="DET">R&amp;D</wf>
<instance id="d000.s000.t002" lemma="interest_rate" pos="NOUN">interest rates</instance>
</sentence></text></corpus>
"""
KEY = f"""d000.s000.t000 {FIRM}
d000.s000.t001 pay%2:40:00:: pay%2:40:04::
d000.s000.t002 interest_rate%1:21:00::
"""


def semcor(name, sentences):
    """A word is a form, or a form with its attributes."""
    lines = ["<contextfile concordance=brown>", f"<context filename={name} paras=yes>"]
    for number, words in enumerate(sentences, 1):
        tagged = (("cmd=ignore", word) if isinstance(word, str) else word for word in words)
        lines += [f"<s snum={number}>", *(f"<wf {tag}>{form}</wf>" for tag, form in tagged), "</s>"]
    return "\n".join([*lines, "</context>", "</contextfile>", ""])


@pytest.fixture(scope="module")
def trained(sensemble, tmp_path_factory):
    folder = tmp_path_factory.mktemp("semcor")
    slope, firm = ((f"lemma=bank wnsn=1 lexsn={key[5:]}", "bank") for key in (SLOPE, FIRM))
    for i, colour in enumerate(["red", "blue", "green", "grey", "white", "brown"]):
        sentences = [["a", colour, "glorp", firm, "closed"], ["a", colour, "zib", slope, "rose"]]
        (folder / f"br-{i}").write_text(semcor(f"br-{i}", sentences))
    model = tmp_path_factory.mktemp("model") / "model"
    sensemble("train", folder, "-o", model)
    return folder, model


def tagged(sensemble, text, *arguments):
    return {
        row["form"]: row for row in parse_lines(sensemble("tag", *arguments, stdin=text).stdout)
    }


def test_semcor_gives_sense_keys_and_reports_what_is_no_target(sensemble, write):
    words = [
        ("pos=NNP rdf=group lemma=group wnsn=1 lexsn=1:03:00:: pn=group", "City_Hall"),
        ("pos=JJ lemma=previous wnsn=1 lexsn=5:00:00:preceding(a):00", "previous"),
        ('lemma="year" wnsn="2;1" lexsn="1:28:02::;1:28:01::"', "years"),
        "&",
        ("lemma=such wnsn=0 lexsn=5:00:01:specified:00", "such"),
    ]
    content = semcor("br-x", [words])
    result = sensemble("convert", write("br-x", content), "--format", "jsonl")
    first, second = parse_lines(result.stdout)
    assert first["text"] == "City Hall previous years & such"
    assert (first["sense"], first["pos"]) == ("previous%5:00:00:preceding:00", "adjective")
    assert second["sense"] == ["year%1:28:02::", "year%1:28:01::"]
    assert (second["id"], second["group"]) == ("br-x.s001.t001", "br-x")
    assert "1 name tagged only as" in result.stderr
    assert "1 word with wnsn=0" in result.stderr
    cut = sensemble("convert", write("cut", content[:-30]), "--format", "jsonl", status=1)
    assert "ends before </contextfile>" in cut.stderr


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_unified_xml_is_answered_in_its_keys_format(sensemble, write, line_end):
    corpus, key = (
        write(name, text.replace("\n", line_end))
        for name, text in [("a.xml", UNIFIED), ("a.key", KEY)]
    )
    answers = sensemble("predict", "untrained", corpus).stdout
    assert answers == KEY.replace(" pay%2:40:04::", "")
    rows = sensemble("predict", "untrained", corpus, "--format", "jsonl").stdout
    for output in (answers, rows):
        assert sensemble.json("score", write("answers", output), key)["f1"] == 1
    wrong = write("wrong", answers.replace(FIRM, SLOPE))
    assert sensemble.json("score", wrong, key)["f1"] == pytest.approx(2 / 3)


def test_an_incomplete_instance_is_refused_with_its_line(sensemble, write):
    corpus = write("a.xml", UNIFIED.replace('lemma="pay" ', ""))
    assert (
        "a.xml:6: this <instance> is incomplete"
        in sensemble("predict", "untrained", corpus, status=1).stderr
    )


def test_tag_needs_no_model(sensemble):
    rows = tagged(sensemble, RIVER)
    assert list(rows) == ["sat", "bank", "river"]
    bank = rows["bank"]
    assert (bank["sense"], bank["synset"], bank["source"]) == (SLOPE, "bank.n.01", "wordnet")
    assert bank["gloss"] == "sloping land (especially the slope beside a body of water)"
    assert len(bank["scores"]) == 10
    assert sum(bank["scores"].values()) == pytest.approx(1, abs=1e-4)
    assert tagged(sensemble, "The bank's credit card.")["bank"]["sense"] == FIRM


def test_a_method_without_evidence_says_that_the_first_sense_answered(sensemble):
    alone = ["--set", "knowledge.members=lesk"]
    assert tagged(sensemble, "The bank.", *alone)["bank"]["source"] == "first-sense"
    assert tagged(sensemble, RIVER, *alone)["bank"]["source"] == "wordnet"


def test_a_domains_file_replaces_wordnets_topics(sensemble, write):
    domains = write(
        "domains",
        "0-n bank#n#9 magic\n\n0-n wizard#n#2 Magic\nwand#n#2 magic\nspell#n#1 magic\nqq#n#1 x\n",
    )
    text = "The wizard took his wand and a spell to the bank, said the wizard with the wand."
    alone = ["--set", "knowledge.members=domains", "--set", "knowledge.domains.threshold=1"]
    assert tagged(sensemble, text, *alone, "--domains", domains)["bank"]["synset"] == "bank.n.09"
    assert tagged(sensemble, text, *alone)["bank"]["synset"] != "bank.n.09"
    bad = sensemble("tag", "--domains", write("bad", "00006484-n\tbiology\n"), stdin="", status=1)
    assert "bad:1: this line names no sense" in bad.stderr


def test_a_dictionary_alone_tells_its_terms_apart(sensemble, write):
    dictionary = write(
        "terms.csv",
        "lemma,sense,gloss\nPT,therapy,exercise to heal a knee\nPT,clotting,a blood test\n",
    )
    for text, sense in [("His blood PT was high.", "clotting"), ("PT helped my ankle.", "therapy")]:
        [row] = tagged(sensemble, text, "--dictionary", dictionary).values()
        assert (row["sense"], row["source"]) == (sense, "dictionary")


def test_a_saved_model_keeps_the_glosses_of_a_gloss_member(sensemble, write, tmp_path):
    dictionary = write(
        "terms.csv", "lemma,sense,gloss\nPT,therapy,exercise for a knee\nPT,clotting,a blood test\n"
    )
    rows = write(
        "rows.jsonl", json_lines([{"text": "PT again", "lemma": "PT", "sense": "therapy"}])
    )
    call = ["train", rows, "-o", tmp_path / "model", "--set", "ensemble.members=lesk"]
    assert "know nothing of 1 lemma: PT" in sensemble(*call).stderr
    sensemble(*call, "--dictionary", dictionary)
    assert tagged(sensemble, "His blood PT.", "-m", tmp_path / "model")["PT"]["sense"] == "clotting"


def test_an_all_words_model_learns_and_leaves_the_rest_to_wordnet(
    sensemble, trained, monkeypatch, tmp_path
):
    alone = tagged(sensemble, RIVER)
    monkeypatch.setenv("SENSEMBLE_RESOURCES", str(tmp_path))
    given = ["-m", trained[1]]
    rows = tagged(sensemble, RIVER, *given)
    assert rows["sat"] == alone["sat"]
    assert (rows["bank"]["source"], len(rows["bank"]["scores"])) == ("model", 10)
    assert tagged(sensemble, "A glorp bank closed.", *given)["bank"]["sense"] == FIRM
    assert tagged(sensemble, "A zib bank rose.", *given)["bank"]["sense"] == SLOPE
    unseen = tagged(sensemble, "The aircraft went into a steep bank.", *given)["bank"]
    assert unseen["synset"] == "bank.n.10"


def test_evaluate_gives_the_answers_of_train_and_predict(sensemble, trained, write, tmp_path):
    corpus, key = write("a.xml", UNIFIED), write("a.key", KEY)
    call = [
        "evaluate",
        trained[0],
        "--test",
        corpus,
        "--test-key",
        key,
        "--answers",
        tmp_path / "rows",
    ]
    assert {"svm", "pagerank", "degree", "stacking"} <= set(sensemble.json(*call)["systems"])
    evaluated = parse_lines((tmp_path / "rows").read_text())
    for own, other in zip(sensemble.rows(trained[1], corpus), evaluated, strict=True):
        assert own["scores"] == pytest.approx(other["scores"], abs=1e-6)


def test_explain_shows_the_methods_behind_an_untrained_answer(sensemble):
    why = json.loads(
        sensemble("explain", "untrained", "--text", "A river bank.", "--json").stdout.split("\n")[1]
    )
    assert why["members"]["pagerank"]["sense"] == SLOPE


def test_a_models_options_cannot_be_changed_afterwards(sensemble, model):
    refused = sensemble("tag", "-m", model, "--set", "knowledge.members=lesk", stdin="", status=2)
    assert "to `train`" in refused.stderr


def test_convert_keeps_three_sentences_around_each_target(sensemble, write):
    bank = (f"lemma=bank wnsn=1 lexsn={SLOPE[5:]}", "bank")
    corpus = write("br-x", semcor("br-x", [[bank], ["b"], ["c", bank], ["d"], [bank, "e"]]))
    rows = parse_lines(sensemble("convert", corpus, "--format", "jsonl").stdout)
    assert [(row["text"], row["start"]) for row in rows] == [
        ("bank\nb", 0),
        ("b\nc bank\nd", 4),
        ("d\nbank e", 2),
    ]


def test_a_corpus_of_unambiguous_words_trains_too(sensemble, write, tmp_path):
    corpus = write("br-x", semcor("br-x", [[("lemma=river wnsn=1 lexsn=1:17:00::", "river")]]))
    sensemble("train", corpus, "-o", tmp_path / "model")
    assert tagged(sensemble, RIVER, "-m", tmp_path / "model") == tagged(sensemble, RIVER)


def test_a_study_of_an_all_words_corpus_names_its_preset(sensemble, trained, write, tmp_path):
    study = f"corpus: {trained[0]}\nfolds: 2\ngrid: {{without_member: [none, pagerank]}}\n"
    out = ["-o", tmp_path / "out"]
    refused = sensemble("sweep", write("a.yaml", study.replace("pagerank", "svm")), *out, status=1)
    assert "preset: all-words" in refused.stderr
    sensemble("sweep", write("b.yaml", study + "preset: all-words"), *out)
    assert "pagerank" in (tmp_path / "out/results.csv").read_text()


def test_an_option_of_training_is_refused_without_training(sensemble):
    refused = sensemble("tag", "--set", "ensemble.members=lesk", stdin="", status=2)
    assert "ensemble.members does nothing without training" in refused.stderr
