import pytest

REVIEWS = """\
The plot was good and clever .
A clever and witty script .
The music was witty but dull .
A bad and clumsy ending .
The star was not good , and tedious .
"""


@pytest.fixture
def polarity(sensemble, write):
    def lexicon(*arguments, positive="good\nnice\nhappy\n", negative="bad\nnasty\nsad\n", status=0):
        seeds = ["--positive", write("plus", positive), "--negative", write("minus", negative)]
        result = sensemble("lexicon", "polarity", *seeds, *arguments, status=status)
        lines = (line.split("\t") for line in result.stdout.splitlines())
        return {word: float(score) for word, score in lines}, result.stderr

    return lexicon


@pytest.mark.parametrize("method", ["propagation", "wordnet", "glosses"])
def test_general_english_grows_from_a_few_seeds(polarity, method):
    scores, _ = polarity("--method", method)
    assert all(scores[word] > 0 for word in ("pleasant", "cheerful", "joyful"))
    assert all(scores[word] < 0 for word in ("awful", "unhappy", "sorrow"))
    assert list(scores.values()) == sorted(scores.values(), reverse=True)
    assert (scores["good"], scores["bad"]) == (1, -1)


def test_and_keeps_polarity_while_but_and_not_turn_it(polarity, write):
    scores, messages = polarity(
        write("text", REVIEWS), "--method", "conjunctions", "--min-count", 1
    )
    assert {word for word, score in scores.items() if score > 0} == {"good", "clever", "witty"}
    assert {word for word, score in scores.items() if score < 0} == {
        "bad",
        "clumsy",
        "dull",
        "tedious",
    }
    assert "4 seeds not in the text" in messages


def test_pmi_follows_the_company_of_the_seeds(polarity, write):
    scores, _ = polarity(write("text", REVIEWS), "--method", "pmi", "--min-count", 1)
    assert scores["plot"] > 0 > scores["star"]
    assert "music" not in scores


def test_another_language_needs_only_its_conjunctions(polarity, write):
    text = write("text", "Es bueno y barato .\nEs baratos pero lento .\nEs malo y caro .\n")
    call = [text, "--lang", "es", "--min-count", 1]
    seeds = {"positive": "bueno", "negative": "malo"}
    assert "--same" in polarity(*call, status=2, **seeds)[1]
    scores, _ = polarity(*call, "--same", "y", "--opposite", "pero", **seeds)
    assert scores["barato"] > 0 > max(scores["lento"], scores["caro"])


def test_seeds_as_people_save_them(polarity):
    clean, _ = polarity("--method", "wordnet")
    messy = "\ufeff; my seeds\r\nGood, NICE\r\n\r\n happy \r\n"
    assert polarity("--method", "wordnet", positive=messy)[0] == clean
    assert "both a positive and a negative" in polarity(positive="sad", status=1)[1]
    assert "no positive seed is in WordNet" in polarity(positive="qqq", status=1)[1]


def test_hypernyms_are_scored_proposed_and_arranged(sensemble, write):
    pairs = "Word2,Word1,Label\nbird,sparrow,TRUE\nsparrow,bird,false\nbird,hammer,0\nqqq,oak,1\n"
    result = sensemble.json("lexicon", "hypernyms", "--score", write("pairs.csv", pairs))
    right, turned, unrelated, unknown = (pair["probability"] for pair in result["pairs"])
    assert right > 0.5 > max(turned, unrelated)
    assert unknown is None
    assert (result["scores"]["precision"], result["scores"]["recall"]) == (1, 0.5)

    assert "violin\tinstrument\t" in sensemble("lexicon", "hypernyms", "violin").stdout
    words = write("words", "sparrow\nbird\nanimal\noak\ntree\n")
    lines = sensemble("lexicon", "hypernyms", "--hierarchy", words).stdout.splitlines()
    edges = [tuple(line.split("\t")[:2]) for line in lines]
    assert {("bird", "animal"), ("oak", "tree"), ("sparrow", "bird")} <= set(edges)
    assert ("sparrow", "animal") not in edges


def test_too_few_known_pairs_are_refused(sensemble, write):
    call = ["lexicon", "hypernyms", "dog", "--pairs"]
    assert "give at least 100" in sensemble(*call, write("few", "oak\ttree\n"), status=1).stderr
    assert (
        "bad:2: this is not a pair" in sensemble(*call, write("bad", "a\tb\nc\n"), status=1).stderr
    )
