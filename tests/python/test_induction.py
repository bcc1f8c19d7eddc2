import pytest

import sensemble as package


def test_induce_gives_the_commands_clusters_rows_and_model(sensemble, words):
    clusters = package.induce(words, clusters=3, options={"seed": 2})
    assert clusters.summary() == sensemble.json("induce", words, "--clusters", 3, "--seed", 2)
    rows = clusters.rows()
    answers = clusters.model().predict(rows)
    assert [answer["sense"] for answer in answers] == [row["sense"] for row in rows]


def test_plain_text_is_read_and_evaluated(write):
    text = write("text", "".join(f"I ate {n} bananas.\nShe shut {n} doors.\n" for n in range(9)))
    assert len(package.read(text, words="door")) == 9
    result = package.evaluate(text, pseudo_words="banana,door")
    assert result["systems"][result["default"]]["accuracy"] == 1


def test_lexicons_take_lists_or_files(write):
    scores = package.polarity(["good"], write("minus", "bad"), method="wordnet")
    assert scores["superb"] > 0 > scores["awful"]
    finder = package.hypernyms(clusters=1)
    assert finder.score([("oak", "tree", True), ("tree", "oak", False)])["scores"]["f1"] == 1
    assert len(finder.propose("oak", 3)["pairs"]) == 3
    assert finder.hierarchy(["tree", "oak"])["pairs"][0]["hypernym"] == "tree"


@pytest.mark.parametrize("job", [package.train, package.induce, package.read])
def test_a_misspelt_keyword_is_refused(words, job):
    with pytest.raises(TypeError, match="clustres"):
        job(words, clustres=2)
