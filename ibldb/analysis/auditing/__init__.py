"""Which instances are wrong or not needed."""

from ibldb.analysis.auditing.inspection import audit
from ibldb.analysis.auditing.result import Audit

__all__ = ["Audit", "audit"]
