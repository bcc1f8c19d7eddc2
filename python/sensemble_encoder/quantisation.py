"""Linear layers in 8-bit integers.

Each token has a scale of its own, so that no vector depends on the rest of its batch. Weights keep
to ±64, as processors without VNNI add two products in 16 bits.
"""

from typing import NamedTuple

import numpy as np

from sensemble_encoder.checkpoint import Array
from sensemble_encoder.graph import MICROSOFT, Graph

LARGEST_WEIGHT = 64
LOWEST_GELU = -0.17


class Linear(NamedTuple):
    """x ↦ x · weights + bias"""

    weights: Array
    bias: Array


class Levelling(NamedTuple):
    """x ↦ (x − centre) / spread

    A few dimensions of a transformer's states dwarf the others, and would take all of 8 bits'
    range. This moves half of that imbalance into the next weights (SmoothQuant, Xiao 2023).
    """

    centre: Array
    spread: Array

    @staticmethod
    def of(samples: Array) -> "Levelling":
        centre = samples.mean(axis=0)
        reach = ((samples - centre) ** 4).mean(axis=0) ** 0.25
        return Levelling(centre, np.maximum(reach / np.median(reach), 1))

    def after(self, layer: Linear) -> Linear:
        """The layer that gives levelled results."""
        return Linear(layer.weights / self.spread, (layer.bias - self.centre) / self.spread)

    def before(self, layer: Linear) -> Linear:
        """The layer that takes levelled inputs."""
        return Linear(
            layer.weights * self.spread[:, None], layer.bias + self.centre @ layer.weights
        )


class Rows:
    """A matrix with each row as bytes and a scale."""

    def __init__(self, graph: Graph, x: str, after_gelu: bool = False) -> None:
        self._graph = graph
        zero = 16 if after_gelu else 128
        self._zero = np.uint8(zero)
        largest = graph("ReduceMax", x if after_gelu else graph("Abs", x), axes=[1], keepdims=0)
        least = -LOWEST_GELU / zero if after_gelu else 1e-9
        scales = graph("Max", graph("Div", largest, 255.0 - zero), least)
        zeros = graph("Expand", self._zero, graph("Shape", scales))
        self._bytes = graph("QuantizeLinear", x, scales, zeros, axis=0)
        self._scales = graph("Unsqueeze", scales, [1])

    def times(self, weights: Array) -> str:
        integers, scales = as_integers(weights, LARGEST_WEIGHT, axis=0)
        product = self._graph(
            "MatMulIntegerToFloat",
            self._bytes,
            integers,
            1.0,
            scales[0],
            self._zero,
            domain=MICROSOFT,
        )
        return self._graph("Mul", product, self._scales)


def as_integers(values: Array, largest: int, axis: int) -> tuple[Array, Array]:
    """And the scales that restore them."""
    scales = np.maximum(np.abs(values).max(axis=axis, keepdims=True), 1e-9) / largest
    return np.round(values / scales).astype(np.int8), scales
