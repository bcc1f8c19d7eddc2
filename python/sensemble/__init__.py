"""Trains word-sense classifiers and merges them by voting."""

from sensemble._core import Error
from sensemble._core import version as __version__
from sensemble._encoder import suggest_runtime as _suggest_runtime
from sensemble._induction import Clusters, Hypernyms, hypernyms, induce, polarity
from sensemble._jobs import evaluate, read, sweep, train, untrained
from sensemble._model import Model, Prediction, Tagged, load

__all__ = [
    "Clusters",
    "Error",
    "Hypernyms",
    "Model",
    "Prediction",
    "Tagged",
    "__version__",
    "evaluate",
    "hypernyms",
    "induce",
    "load",
    "polarity",
    "read",
    "sweep",
    "train",
    "untrained",
]

_suggest_runtime()
