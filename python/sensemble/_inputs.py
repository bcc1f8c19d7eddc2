"""Turns Python's values into those that the native code reads."""

import json
import os
from collections.abc import Iterable, Mapping
from typing import Any, Protocol

PathLike = str | os.PathLike[str]
Row = Mapping[str, Any]


class Frame(Protocol):
    def to_json(self, *, orient: Any, lines: bool, double_precision: int) -> Any: ...


Data = PathLike | Iterable[PathLike] | Iterable[Row] | Frame


def path_text(path: PathLike | None) -> str:
    return "" if path is None else os.fspath(path)


def _plain(value: Any) -> Any:
    """For what JSON lacks: NumPy's values, and pandas' missing ones."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return None if type(value).__name__ in ("NAType", "NaTType") else str(value)


_encode = json.JSONEncoder(default=_plain, check_circular=False, allow_nan=False).encode


def _line(row: Any) -> str:
    if not isinstance(row, dict | Mapping):
        raise TypeError(f"a row must be a dict with text and lemma, not {type(row).__name__}")
    try:
        return _encode(dict(row))
    except ValueError:  # NaN stands for a missing value
        return _encode(
            {
                name: None if isinstance(value, float) and value != value else value
                for name, value in row.items()
            }
        )


def paths_and_rows(data: Data) -> tuple[list[str], str]:
    """One of the two is empty. Rows become JSON Lines."""
    if isinstance(data, str | os.PathLike):
        return [os.fspath(data)], ""
    if isinstance(data, Mapping):
        raise TypeError("pass a list of rows, not a single dict")
    if hasattr(data, "to_json"):
        return [], data.to_json(orient="records", lines=True, double_precision=15).strip()
    items: list[Any] = list(data)
    if all(isinstance(item, str | os.PathLike) for item in items):
        return [os.fspath(item) for item in items], ""
    return [], "\n".join(map(_line, items))


def assignments(values: Mapping[str, Any] | None, prefix: str = "") -> list[str]:
    """`name=value` for each option, nested or dotted."""
    found = []
    for name, value in (values or {}).items():
        if isinstance(value, Mapping):
            found += assignments(value, f"{prefix}{name}.")
        else:
            text = ",".join(map(str, value)) if isinstance(value, list | tuple) else value
            found.append(f"{prefix}{name}={text}")
    return found


def parse_lines(lines: str) -> list[Any]:
    rows: list[Any] = json.loads("[" + lines.rstrip("\n").replace("\n", ",") + "]")
    return rows
