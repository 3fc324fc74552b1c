"""The standard logger `ibldb`. Its records name collections and causes, and never hold users' values."""

import logging

logger = logging.getLogger("ibldb")
logger.addHandler(logging.NullHandler())
