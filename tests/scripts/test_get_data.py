import csv
import functools
import hashlib
import http.server
import os
import shutil
import subprocess
import sys
import tarfile
import threading

import pytest


@pytest.fixture
def get_data(root, tmp_path):
    """Runs the script against a local stand-in for GitHub, which serves tmp_path/site."""
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        host = f"http://127.0.0.1:{server.server_port}"
        call = [
            sys.executable,
            root / "scripts/get-data",
            "--to",
            tmp_path / "data",
            "--host",
            host,
        ]
        direct = {**os.environ, "no_proxy": "127.0.0.1"}
        yield lambda *more: subprocess.run(
            [*call, *more], capture_output=True, text=True, env=direct
        )
        server.shutdown()


@pytest.fixture
def get_one(get_data, write):
    digest = hashlib.sha256(b"content").hexdigest()
    sources = write(
        "s.tsv",
        f"file\trepository\tcommit\tpath\tcheck\tsha256\nud/f\to/r\tc\ta+b/f\tbytes\t{digest}\n",
    )
    return lambda: get_data("ud", "--sources", sources)


def test_a_corpus_is_fetched_once_and_its_terms_printed(get_one, write, tmp_path):
    served = write("site/o/r/raw/c/a+b/f", "content")
    assert "CC BY-SA" in get_one().stdout
    assert (tmp_path / "data/ud/f").read_text() == "content"
    served.unlink()
    assert get_one().returncode == 0


def test_a_missing_or_changed_file_is_refused(get_one, write, tmp_path):
    assert "404" in get_one().stderr
    write("site/o/r/raw/c/a+b/f", "tampered")
    result = get_one()
    assert result.returncode == 1 and "checksum" in result.stderr
    assert not (tmp_path / "data").exists()


def test_a_file_that_the_user_changed_is_kept(get_one, write):
    write("site/o/r/raw/c/a+b/f", "content")
    mine = write("data/ud/f", "mine")
    assert get_one().returncode == 1
    assert mine.read_text() == "mine"


def test_the_pins_match_the_real_corpora(get_data, data, root, tmp_path):
    with open(root / "scripts/data-sources.tsv") as table:
        sources = [
            row for row in csv.DictReader(table, delimiter="\t") if (data / row["file"]).exists()
        ]
    for row in sources:
        site = tmp_path / "site" / row["repository"]
        if row["check"] == "tagfiles":
            (site / "archive").mkdir(parents=True)
            with tarfile.open(
                site / f"archive/{row['commit']}.tar.gz", "w:gz", compresslevel=1
            ) as archive:
                archive.add(data / row["file"], f"top/{row['path']}")
        else:
            served = site / "raw" / row["commit"] / row["path"]
            served.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(data / row["file"], served)
    result = get_data(*{row["file"].split("/")[0] for row in sources})
    assert result.returncode == 0, result.stderr
    assert all((tmp_path / "data" / row["file"]).exists() for row in sources)
