"""The `sensemble` command."""

import signal
import sys

from sensemble import _core


def main() -> int:
    # Python's own handlers would run only after the native code has returned.
    for number in (signal.SIGINT, signal.SIGPIPE):
        signal.signal(number, signal.SIG_DFL)
    return _core.main(["sensemble", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
