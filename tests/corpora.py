"""Builds small corpora for tests."""

from html import escape


def xml(item, instances, lang="en"):
    body = "".join(
        f'<instance id="{item} {i}"><answer senseid="{escape(sense)}"/>'
        f"<context>{text}</context></instance>"
        for i, (sense, text) in enumerate(instances)
    )
    return f'<corpus lang="{lang}"><lexelt item="{item}">{body}</lexelt></corpus>'
