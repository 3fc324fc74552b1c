"""`python -m ibldb.cli` is `ibldb`."""

import sys

from ibldb.cli import main

if __name__ == "__main__":
    sys.exit(main())
