"""Trains word-sense classifiers and merges them by voting."""

from sensemble._core import Error
from sensemble._core import version as __version__
from sensemble._encoder import suggest_runtime as _suggest_runtime
from sensemble._jobs import evaluate, sweep, train, untrained
from sensemble._model import Model, Prediction, Tagged, load

__all__ = [
    "Error",
    "Model",
    "Prediction",
    "Tagged",
    "__version__",
    "evaluate",
    "load",
    "sweep",
    "train",
    "untrained",
]

_suggest_runtime()
