import json
import os
import subprocess
from pathlib import Path

import pytest
from corpora import SMALL_TRANSFORMER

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


@pytest.fixture(scope="session", autouse=True)
def cache_home(tmp_path_factory):
    """Keeps the tests out of the user's cache of vectors, but not out of that of downloads."""
    with pytest.MonkeyPatch.context() as patch:
        usual = Path(os.environ.get("XDG_CACHE_HOME", "~/.cache")).expanduser()
        patch.setenv("HF_HOME", os.environ.get("HF_HOME", str(usual / "huggingface")))
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("ORT_DISABLE_TELEMETRY", "1")
        yield


@pytest.fixture(scope="session")
def prepare(tmp_path_factory):
    """Runs `sensemble-encoder`, and returns the folder or, on failure, the message."""
    program = Path(PROGRAM).with_name("sensemble-encoder")
    if not program.exists():
        pytest.skip("scripts/add-encoder has not been run")

    def prepared(source, *arguments, status=0, folder=None):
        folder = folder or tmp_path_factory.mktemp("encoder") / "prepared"
        call = [program, source, "-o", folder, *arguments]
        result = subprocess.run(call, capture_output=True, encoding="utf-8", timeout=900)
        assert result.returncode == status, result.stderr
        return result.stderr if status else folder

    return prepared


@pytest.fixture(scope="session")
def encoder(prepare):
    return prepare(SMALL_TRANSFORMER)
