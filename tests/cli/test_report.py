import csv
import html
import io
import json
import os
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from corpora import xml

HOSTILE = "</script><script>window.ran = true</script>"
WATCH = """<script>
const errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.blockedURI));
</script>"""
ACT = """<script>
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const press = (root, text) => all("button", root).find((b) => b.textContent === text).click();
const result = (() => { %s })();
setTimeout(() => (document.title = JSON.stringify({ result, errors, ran: window.ran })), 100);
</script>"""


@pytest.fixture
def browse(tmp_path):
    """Runs the body of a function in the report, and returns what it returns."""
    browser = next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
    )
    if not browser and not os.environ.get("CI"):
        pytest.skip("Chromium is not installed")

    def run(report, script):
        page = tmp_path / "driven.html"
        page.write_text(report.read_text().replace("<main>", WATCH + "<main>") + ACT % script)
        flags = [
            "--headless",
            "--no-sandbox",
            "--disable-gpu",
            "--disable-background-networking",
            "--virtual-time-budget=2000",
            f"--user-data-dir={tmp_path / 'profile'}",
        ]
        dom = subprocess.run(
            [browser, *flags, "--dump-dom", page.as_uri()],
            capture_output=True,
            text=True,
            timeout=120,
            check=True,
        ).stdout
        seen = json.loads(html.unescape(re.search("<title>(.*?)</title>", dom, re.S)[1]))
        assert seen["errors"] == [] and "ran" not in seen
        return seen["result"]

    return run


@pytest.fixture
def hostile(write):
    """The last instance is mislabelled, so it is a confident error."""
    senses = {"cash": HOSTILE, "mud": "=1+1 & 50%_x"}
    texts = [
        (sense, f"{cue} <head>bank</head> {i}") for i in range(8) for cue, sense in senses.items()
    ]
    texts.append(("__proto__", f"mud <head>bank</head> zanthorple {html.escape(HOSTILE)}"))
    other = [("a", f"<head>constructor</head> {i}") for i in range(5)]
    return write("c.xml", xml("bank", texts) + xml("constructor", other))


def test_tables_sort_and_corpus_text_stays_text(sensemble, browse, hostile, tmp_path):
    sensemble("evaluate", hostile, "--report", tmp_path / "r.html", "--with-text")
    seen = browse(
        tmp_path / "r.html",
        """
        const words = document.querySelector("#words table");
        const order = () => all("tbody td:first-child", words).map((cell) => cell.textContent);
        const orders = [1, 2].map(() => (press(words, "instances"), order()));
        const detail = document.querySelector("#word");
        return { orders, cells: all("td", detail).map((cell) => cell.textContent),
                 scripts: all("main script").length };
        """,
    )
    assert seen["orders"] == [["bank", "constructor"], ["constructor", "bank"]]
    assert HOSTILE in seen["cells"] and "__proto__" in seen["cells"]
    assert f"mud bank zanthorple {HOSTILE}" in seen["cells"]
    assert seen["scripts"] == 0


def test_sentences_stay_out_unless_asked_for(sensemble, hostile, write, tmp_path):
    sensemble("evaluate", hostile, "--report", tmp_path / "r.html")
    study = write("s.yaml", "corpus: c.xml\ngrid: {seed: [1, 2]}")
    sensemble("sweep", study, "-o", tmp_path / "out")
    for path in [tmp_path / "r.html", *tmp_path.glob("out/*.*")]:
        assert "zanthorple" not in path.read_text()
    assert str(tmp_path) not in (tmp_path / "out/report.html").read_text()
    sensemble("sweep", study, "-o", tmp_path / "out", "--with-text")
    assert "zanthorple" in (tmp_path / "out/report.html").read_text()


def test_tables_copy_and_plots_save(sensemble, browse, hostile, tmp_path):
    sensemble("evaluate", hostile, "--report", tmp_path / "r.html")
    as_csv, as_latex, drawing = browse(
        tmp_path / "r.html",
        """
        const taken = [];
        navigator.clipboard.writeText = async (text) => taken.push(text);
        window.Blob = class extends Blob {
          constructor(parts) { super(parts); taken.push(parts[0]); }
        };
        HTMLAnchorElement.prototype.click = () => {};
        for (const name of ["Copy CSV", "Copy LaTeX"]) press(document.querySelector("#word"), name);
        press(document.querySelector("#agreement"), "Save SVG");
        return taken;
        """,
    )
    senses = {row["sense"] for row in csv.DictReader(io.StringIO(as_csv))}
    assert senses == {HOSTILE, "'=1+1 & 50%_x", "__proto__"}
    assert r"=1+1 \& 50\%\_x & 8 &" in as_latex and as_latex.startswith(r"\begin{tabular}")
    labels = [text.text for text in ElementTree.fromstring(drawing).findall(".//{*}text")]
    assert labels.index("aggregative") + 1 == labels.index("discriminative")


def test_the_bundled_study_has_a_plot_for_each_axis(sensemble, browse, root, tmp_path):
    sensemble("sweep", root / "examples/studies/words.yaml", "-o", tmp_path)
    seen = browse(
        tmp_path / "report.html",
        """
        for (const select of all("select")) {
          select.selectedIndex = select.length - 1;
          select.dispatchEvent(new Event("change"));
        }
        return { plots: all("svg").map((plot) => plot.ariaLabel),
                 broken: /NaN|undefined/.test(document.querySelector("main").innerHTML),
                 ablations: all("#ablations tbody tr")
                   .map((row) => all("td", row).map((c) => c.textContent)) };
        """,
    )
    axes = [
        "training_examples",
        "context_width",
        "label_noise",
        "without",
        "learners.svm.cost",
        "ensemble.combiner",
    ]
    assert seen["plots"] == [*axes, "systems", "agreement", "members", "coverage"]
    assert not seen["broken"]
    points = json.loads((tmp_path / "study.json").read_text())["points"]
    without = {point["values"].get("without"): point["accuracy"] for point in points}
    change = f"{100 * (without['context-vector'] - without['none']):.1f}"
    assert ["without context-vector", change] in [row[:2] for row in seen["ablations"]]
