"""The encoder's peer: transformers on PyTorch, in batches of like length.

usage: plain_transformers.py MODEL WINDOWS.jsonl
The windows come from `sensemble encode`. It prints the seconds that encoding took, without loading.
"""

import json
import sys
import time
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

BATCH = 16


def main(name: str, windows: str) -> None:
    tokenizer = AutoTokenizer.from_pretrained(name, add_prefix_space=True)
    model = AutoModel.from_pretrained(name, add_pooling_layer=False).eval()
    rows = [json.loads(line) for line in Path(windows).read_bytes().splitlines()]

    start = time.perf_counter()
    pieces = tokenizer([row["text"] for row in rows])["input_ids"]
    order = sorted(range(len(rows)), key=lambda i: len(pieces[i]))
    vectors = np.zeros((len(rows), model.config.hidden_size))
    with torch.inference_mode():
        for first in range(0, len(order), BATCH):
            batch = order[first : first + BATCH]
            inputs = tokenizer.pad({"input_ids": [pieces[i] for i in batch]}, return_tensors="pt")
            *_, last_but_one, last = model(**inputs, output_hidden_states=True).hidden_states
            targets = [rows[i]["target_piece"] for i in batch]
            vectors[batch] = (last_but_one + last)[range(len(batch)), targets]
    print(time.perf_counter() - start)


if __name__ == "__main__":
    main(*sys.argv[1:])
