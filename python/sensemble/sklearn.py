"""A scikit-learn estimator. It needs the extra `sensemble[sklearn]`."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from sensemble._inputs import PathLike
from sensemble._jobs import train
from sensemble._model import Prediction


class SenseClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """X is a list of dicts, a data frame, or plain sentences that all hold `lemma`.

    A parameter named `options__NAME` sets that option: `options__learners.svm.cost`.
    """

    def __init__(
        self,
        options: Mapping[str, Any] | None = None,
        *,
        lemma: str | None = None,
        preset: str = "",
        lang: str = "",
        encoder: PathLike | None = None,
        cache: bool = True,
        threads: int = 0,
    ) -> None:
        self.options = options
        self.lemma = lemma
        self.preset = preset
        self.lang = lang
        self.encoder = encoder
        self.cache = cache
        self.threads = threads

    def set_params(self, **params: Any) -> "SenseClassifier":
        nested = {
            name.removeprefix("options__").replace("__", "."): params.pop(name)
            for name in list(params)
            if name.startswith("options__")
        }
        super().set_params(**params)
        if nested:
            self.options = {**(self.options or {}), **nested}
        return self

    def fit(self, X: Any, y: Any) -> "SenseClassifier":
        self.classes_, numbers, counts = np.unique(y, return_inverse=True, return_counts=True)
        self.priors_ = counts / counts.sum()
        rows = [
            {**row, "sense": self._label(number)}
            for row, number in zip(self._rows(X), numbers, strict=True)
        ]
        self.model_ = train(
            rows,
            options=self.options,
            preset=self.preset,
            lang=self.lang,
            encoder=self.encoder,
            cache=self.cache,
            threads=self.threads,
        )
        return self

    def predict_proba(self, X: Any) -> Any:
        """A lemma that training lacked gets a warning, and the classes' shares in training."""
        check_is_fitted(self)
        numbers = {self._label(number): number for number in range(len(self.classes_))}
        predictions: list[Prediction] = self.model_.predict(self._rows(X), threads=self.threads)
        shares = np.zeros((len(predictions), len(numbers)))
        for row, prediction in zip(shares, predictions, strict=True):
            for sense in prediction["scores"].keys() & numbers.keys():
                row[numbers[sense]] = prediction["scores"][sense]
            row[:] = row / row.sum() if row.any() else self.priors_
        return shares

    def predict(self, X: Any) -> Any:
        shares = self.predict_proba(X)
        return self.classes_[shares.argmax(axis=1)]

    def _label(self, number: int) -> str:
        return str(self.classes_[number]).strip()

    def _rows(self, X: Any) -> list[dict[str, Any]]:
        """Without any column of senses, so that only y teaches."""
        rows = X.to_dict("records") if hasattr(X, "columns") else X
        fixed = {} if self.lemma is None else {"lemma": self.lemma}
        named = ({"text": row} if isinstance(row, str) else row for row in rows)
        return [
            fixed | {name: value for name, value in row.items() if str(name).lower() != "sense"}
            for row in named
        ]
