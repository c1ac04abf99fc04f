"""Mistakes in `slope_se`."""

import numpy as np

from ..mistake import Mistake
from .facts import slope_se
from .families import (
    P_VALUE,
    always,
    in_place_of,
    slip,
    typed_in,
    wrong_total,
)
from .se_parts import FREEDOM, ROOT, WRONG_FREEDOM, WRONG_SCATTER, WRONG_SE, WRONG_SPREAD
from .statistics import DEVIATIONS_CANCEL, HALF_POWER

SLOPE_SE = (
    P_VALUE,
    *WRONG_SE,
    always(
        0,
        "always 0",
        "That can happen when the residuals are added up before they are squared, when a column is "
        "predicted from itself, or when the SD is taken of one number, such as the slope.",
        "Print each step, and find the first that is 0.",
    ),
    Mistake(
        "root of a negative number",
        "Every result is `nan`, as from the root of a negative number or the mean of nothing.",
        "Print what goes into each root. Check the order of each subtraction, and that the whole "
        "of a difference is in brackets before it is squared.",
        when=lambda got, c: got.ndim == 0 and np.isnan(got),
        clue=True,
    ),
    Mistake(
        "residuals cancel",
        "Every result is almost 0, or `nan`, as when the residuals are added up without squaring.",
        "Print the total under the root. Residuals add up to 0 unless each is squared first: `** "
        "2` squares, and `* 2` doubles.",
        when=lambda got, c: got.ndim == 0 and not abs(got) > 1e-5,
        clue=True,
    ),
    *in_place_of(
        "the n - 2 degrees of freedom", lambda c, df: slope_se(c.but(freedom=df)), WRONG_FREEDOM
    ),
    *in_place_of(
        "the centred sum of squares of x", lambda c, sxx: slope_se(c.but(sxx=sxx)), WRONG_SPREAD
    ),
    *in_place_of("the squared residuals", lambda c, sse: slope_se(c.but(sse=sse)), WRONG_SCATTER),
    DEVIATIONS_CANCEL,
    slip(
        "missing brackets",
        "by dividing by n and then taking off 2",
        "Python divides before it subtracts. Check your brackets.",
        lambda c: np.sqrt((c.sse / c.n - 2) / c.sxx),
    ),
    slip(
        "missing brackets",
        "by dividing by the SD of x, then multiplying by the root of n",
        "Python works `/` and `*` from left to right. Check your brackets.",
        lambda c: c.se * c.n,
    ),
    slip(
        "degrees of freedom left out",
        "without dividing by the degrees of freedom, as from the plain SD of the residuals over "
        "the SD of x",
        "More rows should make the SE smaller. " + FREEDOM,
        lambda c: np.sqrt(c.sse / c.sxx),
    ),
    slip(
        "root left out",
        "with no root on the sum of squares of x",
        ROOT,
        lambda c: c.se / np.sqrt(c.sxx),
    ),
    slip(
        "root left out",
        "with no root on the residuals' variance",
        ROOT,
        lambda c: c.se**2 * np.sqrt(c.sxx),
    ),
    slip(
        "halves instead of root",
        "by halving the slope's variance",
        HALF_POWER,
        lambda c: c.se**2 / 2,
    ),
    slip(
        "extra root of n",
        "by dividing by the root of n once too often, or from the mean of the squared residuals "
        "in place of their sum",
        "A mean has been divided by n already, and a sum of squares already grows with the number "
        "of rows.",
        lambda c: c.se / np.sqrt(c.n),
    ),
    slip(
        "n - 1 for n",
        "with an SD of x that divides by n - 1, times the root of n",
        "`np.std` divides by n. `ddof=1` and pandas divide by n - 1.",
        lambda c: c.se * np.sqrt((c.n - 1) / c.n),
    ),
    slip(
        "negative SE",
        "with the slope's sign on the SE",
        "An SE is a size, so it is never negative, even when the line falls.",
        lambda c: c.se * np.sign(c.slope),
    ),
    slip(
        "x and y mixed up",
        "with the spread of y in place of that of x, with the residuals for predicting x from y, "
        "or in standard units",
        "The SE is in units of y per unit of x. Check which column each part uses.",
        lambda c: c.se * c.sd_x / c.sd_y,
    ),
    slip(
        "SE of the intercept",
        "from the SE of the intercept",
        "Where a function gives several results, check which is which.",
        lambda c: c.se * np.sqrt(np.mean(c.x**2)),
    ),
    slip(
        "t statistic for SE",
        "by dividing the slope by its SE",
        "Return the SE itself.",
        lambda c: c.slope / c.se,
    ),
    slip(
        "sum left out",
        "without adding up the squared residuals",
        "The SE is one number.",
        lambda c: slope_se(c.but(sse=c.residuals**2)),
    ),
    *wrong_total(
        lambda c, sse: slope_se(c.but(sse=sse)), lambda c: c.residuals**2, "squared residuals"
    ),
    typed_in("the degrees of freedom", lambda c, k: k[0] * np.sqrt(c.sse / c.sxx)),
    typed_in("the residual SD", lambda c, k: k[0] / np.sqrt(c.sxx)),
    typed_in("the spread of x", lambda c, k: k[0] * np.sqrt(c.sse / c.freedom)),
    typed_in("the SD of x", lambda c, k: k[0] * np.sqrt(c.sse / c.freedom / c.n)),
    typed_in("the number of rows", lambda c, k: k[0] * np.sqrt(c.sse) / c.sd_x),
)
