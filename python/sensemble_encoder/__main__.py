"""The `sensemble-encoder` command."""

import argparse
import re
import sys
from pathlib import Path

from sensemble_encoder import Refusal

USUAL_CONTEXT = 320
MOST_CONTEXT = 2000


def _layers(text: str) -> range:
    match = re.fullmatch(r"([1-9]\d*)(?:-(\d+))?", text)
    layers = range(int(match[1]), int(match[2] or match[1]) + 1) if match else None
    if not layers:
        raise argparse.ArgumentTypeError("write one layer or a range, counted from 1, as in 9-12")
    return layers


def _context(text: str) -> int:
    if not text.isdecimal() or int(text) > MOST_CONTEXT:
        raise argparse.ArgumentTypeError(f"give a number from 0 to {MOST_CONTEXT}")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "sensemble-encoder", description="Prepares a transformer for `sensemble --encoder`."
    )
    add = parser.add_argument
    add("source", help="a name on Hugging Face, such as FacebookAI/roberta-base, or a folder")
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="the folder to write")
    add("--layers", type=_layers, help="the layers to sum, as in 9-12; by default the last two")
    add(
        "--context",
        type=_context,
        default=USUAL_CONTEXT,
        metavar="N",
        help="a shorter sentence is read with its neighbours, up to N characters (%(default)s)",
    )
    add("--precision", choices=["int8", "float32"], default="int8", help="(%(default)s)")
    return parser


def main() -> int:
    call = _parser().parse_args()
    try:
        from sensemble_encoder.prepare import prepare

        prepare(
            call.source, call.output.resolve(), call.layers, call.context, call.precision == "int8"
        )
    except ModuleNotFoundError as error:
        print(f"error: {error}; pip install 'sensemble[encoder]'", file=sys.stderr)
        return 1
    except (Refusal, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    print(f"prepared {call.source}; use it with --encoder {call.output}", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main())
