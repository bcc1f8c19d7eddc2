"""Prepared encoders against the references: Hugging Face's tokenisers, and another ONNX export."""

import json
import random
import shutil
import unicodedata

import pytest
from corpora import SMALL_TRANSFORMER, json_lines, parse_lines

np = pytest.importorskip("numpy")

FAMILIES = [
    "google-bert/bert-base-uncased",
    "google-bert/bert-base-cased",
    "FacebookAI/roberta-base",
    "FacebookAI/xlm-roberta-base",
]
AWKWARD = [
    "Don't they'll we'Ve 'tis o'clock's 3.14159 1,000,000 x² ½ e-mail a_b",
    "naïve CAFÉ cafe\u0301 İstanbul STRAẞE ΟΔΟΣ ǅ ﬁne Ａｂｃ ㌔",
    "我们去银行取钱。 銀行で 은행에 갔다 ธนาคาร बैंक مصرف",
    "👩‍👩‍👧 🇪🇸 \U000e0041 \ue000 soft\u00adhyphen zero\u200bwidth \ufffd",
    "[MASK] [CLS] <s> </s> <mask> ▁ ## Ġ",
    "a" * 101 + " " + "ab" * 50,
]
REAL_TEXT = [
    "senseval2-english/eng-lex-samp.evaluation.xml",
    "senseval2-spanish/test.xml",
    "senseval2-basque/Basque-samples.evaluation.xml",
    "senseval2-swedish/swedish_lexical_sample_EVAL_corpus.xml",
]


def download(name, file):
    from huggingface_hub import hf_hub_download

    return hf_hub_download(name, file)


def toy_checkpoint(name, folder, **changes):
    """The model's own tokeniser, with one narrow layer of random weights."""
    from safetensors.numpy import save_file

    shutil.copyfile(download(name, "tokenizer.json"), folder / "tokenizer.json")
    with open(download(name, "config.json")) as file:
        config = json.load(file)
    config |= {"hidden_size": 8, "num_attention_heads": 2, "num_hidden_layers": 1, **changes}
    (folder / "config.json").write_text(json.dumps(config))
    rows = {"word": config["vocab_size"], "position": 514, "token_type": 1}
    shapes = {f"embeddings.{kind}_embeddings.weight": (count, 8) for kind, count in rows.items()}
    layer = "encoder.layer.0."
    for part in ("attention.output.dense", "intermediate.dense", "output.dense"):
        shapes |= {f"{layer}{part}.weight": (8, 8), f"{layer}{part}.bias": 8}
    for part in ("query", "key", "value"):
        shapes |= {
            f"{layer}attention.self.{part}.weight": (8, 8),
            f"{layer}attention.self.{part}.bias": 8,
        }
    for part in ("embeddings", layer + "attention.output", layer + "output"):
        shapes |= {f"{part}.LayerNorm.weight": 8, f"{part}.LayerNorm.bias": 8}
    draw = np.random.default_rng(1).standard_normal
    save_file(
        {key: draw(shape, np.float32) for key, shape in shapes.items()},
        folder / "model.safetensors",
    )
    return folder


@pytest.fixture(scope="module", params=FAMILIES)
def check_pieces(request, sensemble, prepare, tmp_path_factory):
    from tokenizers import Tokenizer

    source = toy_checkpoint(request.param, tmp_path_factory.mktemp("toy"))
    folder = prepare(source)
    reference = Tokenizer.from_file(str(source / "tokenizer.json")).compile()

    def check(*corpus, **options):
        rows = parse_lines(sensemble("encode", *corpus, "--encoder", folder, **options).stdout)
        for row in rows:
            wanted = reference.encode(
                " " + " ".join(row["text"].split()), encode_special_tokens=True
            )
            # The unigram reference still matches a special token's spelling as an ordinary piece.
            if "xlm" in request.param and "<s>" in row["text"]:
                assert not {0, 2} & set(row["pieces"][1:-1])
            else:
                assert row["pieces"] == wanted.ids, row["text"]
        return rows, reference

    return check


def test_subwords_are_the_references_on_awkward_text(check_pieces):
    draw = random.Random(1)
    # The unigram reference loses a joiner or accent after a character that it rewrites.
    signs = [
        sign
        for sign in "".join(AWKWARD[:4])
        if unicodedata.category(sign) not in ("Mn", "Mc", "Cf")
    ]
    texts = AWKWARD + ["".join(draw.choices(signs, k=30)) for _ in range(300)]
    rows = [{"text": f"{text} [[riverbank]] {text}", "lemma": "bank"} for text in texts]
    encoded, reference = check_pieces("-", stdin=json_lines(rows))
    assert len(encoded) == len(texts)
    for row in encoded:
        assert row["text"][row["start"] : row["end"]] == "riverbank"
        first = reference.id_to_token(row["pieces"][row["target_piece"]]).lstrip("Ġ▁")
        assert first and "riverbank".startswith(first)


def test_subwords_are_the_references_on_real_text(check_pieces, data):
    for name in REAL_TEXT:
        if not (data / name).exists():
            pytest.skip(f"{name} is not in the data folder")
        assert len(check_pieces(data / name)[0]) > 1500


def test_vectors_are_those_of_an_independent_export(sensemble, prepare, words):
    import onnxruntime

    def vectors(*settings):
        folder = prepare(SMALL_TRANSFORMER, "--layers", "6", *settings)
        rows = parse_lines(sensemble("encode", words, "--encoder", folder).stdout)
        return rows, standardised([row["vector"] for row in rows])

    def standardised(rows):
        return (np.array(rows) - np.mean(rows, axis=0)) / np.maximum(np.std(rows, axis=0), 0.05)

    session = onnxruntime.InferenceSession(download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"))

    def reference(row):
        ids = np.array([row["pieces"]])
        inputs = {"input_ids": ids, "attention_mask": 0 * ids + 1, "token_type_ids": 0 * ids}
        return session.run(None, inputs)[0][0, row["target_piece"]]

    rows, full = vectors("--precision", "float32")
    wanted = standardised([reference(row) for row in rows])
    assert np.abs(full - wanted).max() < 0.01
    assert 0.99 < np.corrcoef(vectors()[1].ravel(), wanted.ravel())[0, 1] < 0.99999


def test_preparing_again_gives_the_same_files(prepare, encoder, tmp_path):
    again = prepare(SMALL_TRANSFORMER, folder=shutil.copytree(encoder, tmp_path / "again"))
    assert (again / "encoder.json").read_bytes() == (encoder / "encoder.json").read_bytes()
    assert list(tmp_path.iterdir()) == [again]


def test_refusals_name_the_remedy_and_leave_nothing(prepare, tmp_path):
    source, output = tmp_path / "source", tmp_path / "output"
    source.mkdir()

    def refusal(*arguments, status=1):
        return prepare(source, *arguments, status=status, folder=output)

    assert "save_pretrained" in refusal()
    toy_checkpoint(FAMILIES[0], source, model_type="gpt2")
    assert "choose one of: bert, roberta" in refusal()
    toy_checkpoint(FAMILIES[0], source)
    assert "--layers" in refusal("--layers", "2")
    assert "9-12" in refusal("--layers", "3-1", status=2)
    (source / "model.safetensors").write_bytes(b"cut short")
    assert "save it again" in refusal()
    assert list(tmp_path.iterdir()) == [source]
    assert "name a new folder" in prepare(source, status=1, folder=source)
    assert (source / "config.json").exists()
