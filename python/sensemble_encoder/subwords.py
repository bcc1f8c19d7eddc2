"""Turns a Hugging Face tokeniser into the tables that encoder/subwords.cpp reads."""

import json
import sys
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer, models

from sensemble_encoder import Refusal
from sensemble_encoder.checkpoint import Array

Tables = dict[str, Any]

# The cuts before each method that the C++ side reproduces: a step's name, or its pattern.
SPLITTERS = {
    "WordPiece": {"BertPreTokenizer"},
    "BPE": {r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"},
    "Unigram": {"▁", "WhitespaceSplit"},
}
UNKNOWN_PENALTY = 10


class Subwords:
    def __init__(self, path: Path) -> None:
        self._reference = Tokenizer.from_file(str(path))
        description = json.loads(self._reference.to_str())
        self._model = description["model"]
        splitter = description["pre_tokenizer"] or {"type": "nothing"}
        steps = {_cut_of(step) for step in splitter.get("pretokenizers", [splitter])}
        method = self._model["type"]
        spells_bytes = self._model.get("byte_level", False)
        if (
            not steps <= SPLITTERS.get(method, set())
            or spells_bytes != (method == "BPE")
            or self._model.get("byte_fallback")
        ):
            raise Refusal(
                f"the tokeniser is {method} after {', '.join(sorted(steps))}; "
                "choose a model with that of BERT, RoBERTa or XLM-RoBERTa"
            )
        added = [token["content"] for token in description["added_tokens"] if not token["special"]]
        if added:
            raise Refusal(f"the tokeniser has added tokens, such as {added[0]!r}; use one without")
        compiled = self._reference.compile()
        self._vocabulary: dict[str, int] = compiled.get_vocab()
        ends = compiled.encode("", padding=None).ids
        if len(ends) != 2:
            raise Refusal("the tokeniser does not mark a sequence's two ends; use the model's own")
        self.first: int = ends[0]
        self.last: int = ends[1]

    def sample(self, sequences: int, length: int) -> Array:
        """Random pieces, the early and so common ones likelier. They do as well as real text."""
        vocabulary = self._vocabulary
        usable = np.array(sorted(vocabulary[text] for text in vocabulary if text[0] not in "[<"))
        draws = np.random.RandomState(0).uniform(size=(sequences, length))
        pieces: Array = usable[(min(len(usable), 20_000) ** draws).astype(int)].astype(np.int32)
        pieces[:, 0], pieces[:, -1] = self.first, self.last
        return pieces

    def tables(self) -> Tables:
        method = self._model["type"]
        own = {"WordPiece": _word_piece, "BPE": _byte_pairs, "Unigram": _unigram}[method]
        return {"method": method, **self._characters(), **own(self._model)}

    def _characters(self) -> Tables:
        """What the reference does to each character that Unicode has."""
        normalise, count_words = _normaliser_of(self._reference), _word_counter_of(self._reference)
        by_punctuation = self._model["type"] == "WordPiece"
        rewrites, dropped, loners = {}, [], []
        for code in (*range(0xD800), *range(0xE000, sys.maxunicode + 1)):
            character = chr(code)
            normal = normalise(character)
            if not normal:
                dropped.append(code)
            elif normal not in (character, f" {character} "):
                rewrites[character] = normal
            elif normal != character or (by_punctuation and count_words(f"a{character}a") == 3):
                loners.append(code)
            parts = unicodedata.normalize("NFD", character)
            if len(parts) > 1 and normalise(parts) != "".join(map(normalise, parts)):
                rewrites[parts] = normalise(parts)
        word_start = "▁" if self._model["type"] == "Unigram" else ""
        spaces = [code for code in range(0x3001) if chr(code).isspace() or chr(code) == word_start]
        return {
            "rewrites": rewrites,
            "dropped": _ranges(dropped),
            "spaces": _ranges(spaces),
            "loners": _ranges(loners),
        }


def _cut_of(step: Tables) -> str:
    pattern = step.get("pattern", {})
    return str(pattern.get("String") or pattern.get("Regex", {}).get("pattern") or step["type"])


def _normaliser_of(reference: Tokenizer) -> Callable[[str], str]:
    """The library runs no step alone, so this one goes before a model whose ids are bytes."""
    if reference.normalizer is None:
        return str
    byte_ids = {f"<0x{byte:02X}>": byte for byte in range(256)}
    probe = Tokenizer(models.BPE(byte_ids, [], byte_fallback=True))
    probe.normalizer = reference.normalizer
    encode = probe.compile().encode
    return lambda text: bytes(encode(text).ids).decode()


def _word_counter_of(reference: Tokenizer) -> Callable[[str], int]:
    probe = Tokenizer(models.WordLevel({"any": 0}, unk_token="any"))
    probe.pre_tokenizer = reference.pre_tokenizer
    encode = probe.compile().encode
    return lambda text: len(encode(text).ids)


def _ranges(codes: Iterable[int]) -> list[list[int]]:
    ranges: list[list[int]] = []
    for code in codes:
        if ranges and ranges[-1][1] == code - 1:
            ranges[-1][1] = code
        else:
            ranges.append([code, code])
    return ranges


def _word_piece(model: Tables) -> Tables:
    texts = {number: text for text, number in model["vocab"].items()}
    return {
        "pieces": [texts.get(number, "") for number in range(max(texts) + 1)],
        "unknown": model["vocab"][model["unk_token"]],
        "continuation": model["continuing_subword_prefix"],
        "longest_word": model["max_input_chars_per_word"],
    }


def _byte_pairs(model: Tables) -> Tables:
    ids = model["vocab"]
    # The vocabulary spells the bytes that do not print as the characters from 256 on.
    hidden = [byte for byte in range(256) if byte == 32 or not chr(byte).isprintable()]
    spelt = [chr(256 + hidden.index(byte) if byte in hidden else byte) for byte in range(256)]
    return {
        "byte_ids": [ids[text] for text in spelt],
        "merges": [[ids[left], ids[right], ids[left + right]] for left, right in model["merges"]],
    }


def _unigram(model: Tables) -> Tables:
    scores = [score for _, score in model["vocab"]]
    return {
        # No text can spell a special piece.
        "pieces": [
            "" if text[0] + text[-1] == "<>" and not score else text
            for text, score in model["vocab"]
        ],
        "scores": scores,
        "unknown": model["unk_id"],
        "unknown_score": min(scores) - UNKNOWN_PENALTY,
    }
