import json
import random
import subprocess

import pytest
from corpora import parse_lines

VERSIONS = [1]


@pytest.fixture(scope="module")
def fixtures(root):
    return root / "tests/fixtures"


def flattened(value, path=""):
    if isinstance(value, dict):
        return {k: v for key in value for k, v in flattened(value[key], f"{path}/{key}").items()}
    return {path: value}


@pytest.mark.parametrize("version", VERSIONS)
def test_a_model_of_each_format_keeps_its_answers(sensemble, fixtures, version):
    call = ["explain", fixtures / f"format-{version}.model", fixtures / "questions.jsonl", "--json"]
    expected = parse_lines((fixtures / f"format-{version}.answers").read_text())
    for old, new in zip(expected, parse_lines(sensemble(*call).stdout), strict=True):
        kept = ("sense", "source", "confidence", "scores", "members", "rules")
        assert flattened({key: new[key] for key in kept}) == pytest.approx(
            flattened({key: old[key] for key in kept}), abs=1e-3
        )


def test_the_current_format_has_a_fixture(model):
    assert int.from_bytes(model.read_bytes()[20:24], "little") == VERSIONS[-1]


def test_a_thousand_damaged_models_are_each_refused(sensemble, fixtures, write):
    good = (fixtures / f"format-{VERSIONS[-1]}.model").read_bytes()
    draw = random.Random(1)
    # Every byte of the header and index, then random places.
    flips = [*range(120), *draw.sample(range(len(good)), 580)]
    damaged = [
        good[:at] + bytes([good[at] ^ 1 << draw.randrange(8)]) + good[at + 1 :] for at in flips
    ]
    damaged += [good[:size] for size in [*range(100), *draw.sample(range(len(good)), 200)]]
    for content in damaged:
        result = sensemble("predict", write("m", content), fixtures / "questions.jsonl", status=1)
        assert "/m: " in result.stderr and not result.stdout


def test_a_model_needs_no_installed_resource(sensemble, fixtures, tmp_path):
    alone = tmp_path / "sensemble"
    alone.write_bytes(sensemble.program.read_bytes())
    alone.chmod(0o755)
    call = [alone, "tag", "-m", fixtures / f"format-{VERSIONS[-1]}.model"]
    output = subprocess.run(call, input=b"A river.", capture_output=True, check=True).stdout
    assert json.loads(output)["gloss"] == "water that runs through the land"
