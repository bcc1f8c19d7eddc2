import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PROGRAM = os.environ.get("SENSEMBLE", ROOT / "build/bin/sensemble")


class Sensemble:
    """Runs the real command, and checks its exit status."""

    program = Path(PROGRAM)

    def __call__(self, *arguments, status=0, stdin=None, **options):
        result = subprocess.run(
            [PROGRAM, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
            **options,
        )
        assert result.returncode == status, result.stderr
        return result

    def start(self, *arguments):
        return subprocess.Popen(
            [PROGRAM, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )

    def json(self, *arguments):
        return json.loads(self(*arguments, "--json").stdout)

    def rows(self, model, *arguments, **options):
        output = self("predict", model, *arguments, "--format", "jsonl", **options).stdout
        return [json.loads(line) for line in output.splitlines()]


@pytest.fixture(scope="session")
def sensemble():
    return Sensemble()


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def words():
    return ROOT / "examples/words.xml"


@pytest.fixture(scope="session")
def model(sensemble, words, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "words.model"
    sensemble("train", words, "-o", path)
    return path


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture(scope="session")
def data():
    if "SENSEMBLE_DATA" not in os.environ:
        pytest.skip("no data folder was given to scripts/test")
    return Path(os.environ["SENSEMBLE_DATA"])
