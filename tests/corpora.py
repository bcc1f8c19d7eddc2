"""Builds small corpora for tests."""

import json
from html import escape

SMALL_TRANSFORMER = "sentence-transformers/all-MiniLM-L6-v2"


def xml(item, instances, lang="en"):
    body = "".join(
        f'<instance id="{item} {i}"><answer senseid="{escape(sense)}"/>'
        f"<context>{text}</context></instance>"
        for i, (sense, text) in enumerate(instances)
    )
    return f'<corpus lang="{lang}"><lexelt item="{item}">{body}</lexelt></corpus>'


def json_lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def parse_lines(text):
    return [json.loads(line) for line in text.split("\n") if line]
