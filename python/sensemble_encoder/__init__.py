"""Prepares a transformer for `sensemble --encoder`. It needs the extra `sensemble[encoder]`."""

import os

# ONNX Runtime's own builds otherwise report their use to Microsoft.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


class Refusal(Exception):
    """The message gives the cause, then the remedy."""
