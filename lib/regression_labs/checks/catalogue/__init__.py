"""The known mistakes in each of the nine functions. The first that matches is the hint.

To add one, put a `slip` in that function's module. Its formula is written in the terms of
`facts.py`. The project's tests fail if it equals the right answer or an earlier entry.
"""

from ..mistake import Mistake
from .correlation import CORRELATION
from .fit import FIT
from .intercept import INTERCEPT
from .residuals import RESIDUALS
from .rmse import RMSE
from .slope import SLOPE
from .slope_ci import SLOPE_CI
from .slope_se import SLOPE_SE
from .standard_units import STANDARD_UNITS
from .value_slips import slips_of_a_value

__all__ = ["CATALOGUE", "slips_of_a_value"]

CATALOGUE: dict[str, tuple[Mistake, ...]] = {
    "standard_units": STANDARD_UNITS,
    "correlation": CORRELATION,
    "slope": SLOPE,
    "intercept": INTERCEPT,
    "fit": FIT,
    "residuals": RESIDUALS,
    "rmse": RMSE,
    "slope_se": SLOPE_SE,
    "slope_ci": SLOPE_CI,
}
