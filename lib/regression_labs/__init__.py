"""The helper library of Regression Labs: what the notebooks import."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .averages import graph_of_averages, strip_average
    from .regression import (
        bootstrap_slopes,
        correlation,
        fit,
        intercept,
        residuals,
        rmse,
        slope,
        slope_ci,
        slope_se,
        standard_units,
    )
    from .summaries import predict_from_summaries, slope_from_summaries

__all__ = [
    "bootstrap_slopes",
    "correlation",
    "fit",
    "graph_of_averages",
    "intercept",
    "predict_from_summaries",
    "residuals",
    "rmse",
    "slope",
    "slope_ci",
    "slope_from_summaries",
    "slope_se",
    "standard_units",
    "strip_average",
]


def __getattr__(name: str) -> Any:
    """Import the arithmetic on first use, so that reading a notebook never waits for NumPy."""
    for module in ("regression", "averages", "summaries") if name in __all__ else ():
        if function := getattr(import_module(f"{__name__}.{module}"), name, None):
            return function
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
