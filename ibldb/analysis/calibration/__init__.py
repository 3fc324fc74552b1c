"""`calibrate`: answers stored instances as if they were new, and fits intervals or label sets to the errors."""

from ibldb.analysis.calibration.fitting import calibrate

__all__ = ["calibrate"]
