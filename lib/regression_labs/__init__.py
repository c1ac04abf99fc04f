"""The helper library of Regression Labs: what the notebooks import."""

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
