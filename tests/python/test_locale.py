import locale
import subprocess

import sensemble as package


def test_a_decimal_comma_locale_changes_nothing(sensemble, words, write, tmp_path, monkeypatch):
    rows = [{"lemma": "bank", "text": "The bank of the river.", "start": 4.0, "end": 8.0}]
    config = write("c.yaml", "learners.svm.cost: 0.5")
    call = ["evaluate", words, "-c", config]

    def results():
        model = package.train(words, config=config, options={"features.bag.weight": 1.5})
        return model.predict(rows), model.inspect(), sensemble(*call).stdout

    expected = results()
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "de"], check=True)
    monkeypatch.setenv("LOCPATH", str(tmp_path))
    monkeypatch.setenv("LC_ALL", "de")
    before = locale.setlocale(locale.LC_ALL)
    try:
        locale.setlocale(locale.LC_ALL, "de")
        assert locale.localeconv()["decimal_point"] == ","
        assert results() == expected
    finally:
        locale.setlocale(locale.LC_ALL, before)
