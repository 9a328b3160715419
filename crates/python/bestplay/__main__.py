"""The `bestplay` command, which is the same program as the binary."""

import signal
import sys

from bestplay import _native


def main() -> int:
    # Python's handler only sets a flag, which nothing would read until the command had ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["bestplay", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
