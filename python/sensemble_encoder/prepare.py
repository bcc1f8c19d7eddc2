"""Writes an encoder's folder."""

import json
import tempfile
from pathlib import Path

import xxhash

from sensemble_encoder import Refusal
from sensemble_encoder.checkpoint import FILES, Checkpoint, fetch
from sensemble_encoder.network import export
from sensemble_encoder.subwords import Subwords

FORMAT = 1
OWN_FILES = {"encoder.json", "network.onnx", "subwords.json"}
MOST_PIECES = 510


def prepare(source: str, folder: Path, layers: range | None, context: int, int8: bool) -> None:
    """The folder appears whole or not at all. Without `layers` the last two are used."""
    if folder.exists() and not {path.name for path in folder.iterdir()} <= OWN_FILES:
        raise Refusal(f"{folder} holds other files than an encoder's; name a new folder")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".encoder-") as scratch:
        draft = Path(scratch, "new")
        draft.mkdir()
        for name, content in _files(source, layers, context, int8).items():
            (draft / name).write_bytes(content)
        if folder.exists():
            folder.rename(Path(scratch, "old"))
        draft.rename(folder)


def _files(source: str, layers: range | None, context: int, int8: bool) -> dict[str, bytes]:
    origin = fetch(source)
    try:
        checkpoint, subwords = Checkpoint(origin), Subwords(origin / "tokenizer.json")
    except Refusal:
        raise
    except Exception as error:  # the readers' errors share no other base
        raise Refusal(f"cannot read {source} ({error}); download or save it again") from error
    layers = layers or range(max(1, checkpoint.layers - 1), checkpoint.layers + 1)
    if layers[-1] > checkpoint.layers:
        raise Refusal(f"the model has {checkpoint.layers} layers; choose --layers among them")
    most_pieces = min(MOST_PIECES, len(checkpoint.positions()) - 2)
    files = {
        "network.onnx": export(checkpoint, layers, int8, subwords.sample(24, min(32, most_pieces))),
        "subwords.json": json.dumps(subwords.tables(), ensure_ascii=False).encode(),
    }
    # A model names its encoder by the recipe, as the files' last bits depend on the processor.
    recipe = {
        "source": [xxhash.xxh3_64_hexdigest((origin / name).read_bytes()) for name in FILES],
        "layers": [layers[0], layers[-1]],
        "precision": "int8" if int8 else "float32",
        "context": context,
        "width": checkpoint.width,
        "most_pieces": most_pieces,
        "first_piece": subwords.first,
        "last_piece": subwords.last,
    }
    manifest = {
        "format": FORMAT,
        "name": origin.resolve().name if Path(source).is_dir() else source,
        "recipe": recipe,
        "files": {name: xxhash.xxh3_64_hexdigest(content) for name, content in files.items()},
    }
    return {**files, "encoder.json": json.dumps(manifest, indent=2).encode()}
