"""A thin way to write ONNX graphs."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

MICROSOFT = "com.microsoft"


class Graph:
    """An operator's inputs are earlier results, which are names, or constants."""

    def __init__(self) -> None:
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def __call__(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        output = f"n{len(self._nodes)}"
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, value: Any) -> str:
        array = np.asarray(value)
        name = f"c{len(self._constants)}"
        narrow = array.astype(np.float32) if array.dtype == np.float64 else array
        self._constants.append(numpy_helper.from_array(narrow, name))
        return name

    def file(self, inputs: Mapping[str, Sequence[str]], outputs: dict[str, str]) -> bytes:
        """`inputs` names the axes of each integer input, and `outputs` the results to give."""
        graph = helper.make_graph(
            self._nodes
            + [helper.make_node("Identity", [x], [name]) for name, x in outputs.items()],
            "encoder",
            [
                helper.make_tensor_value_info(name, TensorProto.INT32, inputs[name])
                for name in inputs
            ],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self._constants,
        )
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(MICROSOFT, 1)]
        model = helper.make_model(graph, opset_imports=operators, ir_version=8)
        return bytes(model.SerializeToString())
