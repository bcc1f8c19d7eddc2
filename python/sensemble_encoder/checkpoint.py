"""Reads a Hugging Face checkpoint of the BERT family."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import snapshot_download
from numpy.typing import NDArray
from safetensors.numpy import load_file

from sensemble_encoder import Refusal

Array = NDArray[Any]

FILES = ["config.json", "model.safetensors", "tokenizer.json"]
# These count positions from one past the padding token's id.
ROBERTAS = ["roberta", "xlm-roberta"]
FAMILIES = ["bert", *ROBERTAS]


def fetch(source: str) -> Path:
    """The folder of that name, else the hub's model."""
    folder = Path(source)
    if not folder.is_dir():
        try:
            folder = Path(snapshot_download(source, allow_patterns=FILES))
        except Exception as error:  # the hub's errors share no other base
            cause = str(error).strip().partition("\n")[0]
            raise Refusal(
                f"{source} is no folder, and Hugging Face does not give it ({cause}); "
                "check the name and the connection"
            ) from error
    for name in FILES:
        if not (folder / name).is_file():
            raise Refusal(
                f"{source} has no {name}; load the model and its tokenizer in transformers, "
                "call save_pretrained on both, and pass that folder"
            )
    return folder


class Checkpoint:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        family = config.get("model_type")
        if family not in FAMILIES:
            raise Refusal(f"the model is a {family}; choose one of: {', '.join(FAMILIES)}")
        for name, usual in [("hidden_act", "gelu"), ("position_embedding_type", "absolute")]:
            if config.get(name, usual) != usual:
                raise Refusal(f"the model's {name} is {config[name]}; choose one with {usual}")
        self.width: int = config["hidden_size"]
        self.heads: int = config["num_attention_heads"]
        self.layers: int = config["num_hidden_layers"]
        self.epsilon: float = config.get("layer_norm_eps", 1e-12)
        self._first_position = config.get("pad_token_id", 1) + 1 if family in ROBERTAS else 0
        self._weights = {
            _plain_name(name): values
            for name, values in load_file(folder / "model.safetensors").items()
        }

    def __getitem__(self, name: str) -> Array:
        if name not in self._weights:
            raise Refusal(f"the weights lack {name}; download or save the model again")
        return np.asarray(self._weights[name], np.float32)

    def positions(self) -> Array:
        """What each position adds to its token's embedding."""
        positions = self["embeddings.position_embeddings.weight"][self._first_position :]
        return np.asarray(positions + self["embeddings.token_type_embeddings.weight"][0])


def _plain_name(name: str) -> str:
    """Without the prefix that a task's head adds, and in today's spelling."""
    name = re.sub(r"^\w+\.(?=embeddings\.|encoder\.)", "", name)
    return name.replace(".gamma", ".weight").replace(".beta", ".bias")
