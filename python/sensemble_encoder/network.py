"""Writes a checkpoint as an ONNX graph (Devlin 2019).

Its inputs are `pieces`, sequences of one length, and `wanted`, positions counted through them all.
Its output has a row for each of these: the sum of the chosen layers, standardised.
"""

from collections.abc import Mapping

import numpy as np
import onnxruntime

from sensemble_encoder.checkpoint import Array, Checkpoint
from sensemble_encoder.graph import MICROSOFT, Graph
from sensemble_encoder.quantisation import Levelling, Linear, Rows, as_integers

INPUTS = {"pieces": ("sequences", "length"), "wanted": ("targets",)}


class Network:
    def __init__(
        self, checkpoint: Checkpoint, layers: range, levellings: Mapping[str, Levelling]
    ) -> None:
        """With `levellings`, one for each of its `taps`, it works in 8 bits."""
        self.graph = Graph()
        self.taps: dict[str, str] = {}
        self._checkpoint = checkpoint
        self._levellings = levellings
        self._batch_shape = self.graph(
            "Concat", self.graph("Shape", "pieces"), [checkpoint.width], axis=0
        )
        x = self._embeddings()
        chosen = []
        for layer in range(1, layers.stop):
            last = layer == layers[-1]
            x = self._layer(x, f"encoder.layer.{layer - 1}.", last)
            if layer in layers:
                chosen.append(x if last else self.graph("Gather", x, "wanted"))
        self.result = self.graph("Sum", *chosen)

    def _embeddings(self) -> str:
        graph, table = self.graph, self._checkpoint["embeddings.word_embeddings.weight"]
        if self._levellings:
            integers, scales = as_integers(table, 127, axis=1)
            rows = graph("Cast", graph("Gather", integers, "pieces"), to=1)
            words = graph("Mul", rows, graph("Gather", scales, "pieces"))
        else:
            words = graph("Gather", table, "pieces")
        length = graph("Shape", "pieces", start=1)
        positions = graph("Slice", self._checkpoint.positions(), [0], length)
        return self._normalise(
            graph("Flatten", graph("Add", words, positions), axis=2), "embeddings."
        )

    def _layer(self, x: str, name: str, last: bool) -> str:
        mixed = self._attend(x, name + "attention.")
        if last:  # No other token's state is read again.
            x, mixed = (self.graph("Gather", rows, "wanted") for rows in (x, mixed))
        output = self._linear(name + "attention.output.dense", name + "attention.mixed")
        x = self._add_to(x, self._rows(mixed), output, name + "attention.output.")

        widen = self._linear(name + "intermediate.dense", name + "intermediate")
        wide = self._times(self._rows(self._level(x, name + "intermediate")), widen)
        wide = self.graph("BiasGelu", wide, widen.bias, domain=MICROSOFT)
        narrow = self._linear(name + "output.dense")
        return self._add_to(x, self._rows(wide, after_gelu=True), narrow, name + "output.")

    def _attend(self, x: str, name: str) -> str:
        rows = self._rows(self._level(x, name))
        parts = [self._linear(f"{name}self.{part}", name) for part in ("query", "key", "value")]
        if self._levellings:  # A mean of levelled values is the levelled mean.
            parts[2] = self._levellings[name + "mixed"].after(parts[2])
        mixed = self.graph(
            "MultiHeadAttention",
            *(self.graph("Reshape", self._times(rows, part), self._batch_shape) for part in parts),
            np.concatenate([part.bias for part in parts]),
            num_heads=self._checkpoint.heads,
            domain=MICROSOFT,
        )
        self.taps[name + "mixed"] = self.graph("Flatten", mixed, axis=2)
        return self.taps[name + "mixed"]

    def _add_to(self, x: str, rows: Rows | str, layer: Linear, name: str) -> str:
        change = self.graph("Add", self._times(rows, layer), layer.bias)
        return self._normalise(self.graph("Add", x, change), name)

    def _normalise(self, x: str, name: str) -> str:
        scale, bias = (self._checkpoint[f"{name}LayerNorm.{part}"] for part in ("weight", "bias"))
        return self.graph("LayerNormalization", x, scale, bias, epsilon=self._checkpoint.epsilon)

    def _linear(self, name: str, tap: str = "") -> Linear:
        layer = Linear(self._checkpoint[name + ".weight"].T, self._checkpoint[name + ".bias"])
        return self._levellings[tap].before(layer) if tap in self._levellings else layer

    def _level(self, x: str, tap: str) -> str:
        self.taps[tap] = x
        if not self._levellings:
            return x
        centre, spread = self._levellings[tap]
        return self.graph("Mul", self.graph("Sub", x, centre), 1 / spread)

    def _rows(self, x: str, after_gelu: bool = False) -> Rows | str:
        return Rows(self.graph, x, after_gelu) if self._levellings else x

    def _times(self, rows: Rows | str, layer: Linear) -> str:
        if isinstance(rows, Rows):
            return rows.times(layer.weights)
        return self.graph("MatMul", rows, layer.weights)


def _probe(checkpoint: Checkpoint, layers: range, pieces: Array) -> dict[str, Array]:
    """The states at each tap, and the result, without those of the special pieces at the ends."""
    network = Network(checkpoint, layers, {})
    outputs = {**network.taps, "result": network.result}
    wanted = np.arange(pieces.size, dtype=np.int32).reshape(pieces.shape)[:, 1:-1].ravel()
    session = onnxruntime.InferenceSession(network.graph.file(INPUTS, outputs))
    states = session.run(list(outputs), {"pieces": pieces, "wanted": wanted})
    return {
        name: rows[wanted] if len(rows) == pieces.size else rows
        for name, rows in zip(outputs, states, strict=True)
    }


def export(checkpoint: Checkpoint, layers: range, int8: bool, sample: Array) -> bytes:
    """`sample` is a batch of pieces, which shows the usual size of each dimension."""
    states = _probe(checkpoint, layers, sample)
    result = states.pop("result")
    levellings = {tap: Levelling.of(rows) for tap, rows in states.items()} if int8 else {}
    network = Network(checkpoint, layers, levellings)
    centred = network.graph("Sub", network.result, result.mean(axis=0))
    vectors = network.graph("Div", centred, np.maximum(result.std(axis=0), 1e-3))
    return network.graph.file(INPUTS, {"vectors": vectors})
