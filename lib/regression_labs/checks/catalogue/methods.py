"""The steps of each of the nine functions, in words: the hint when no mistake is known."""

_CHECK = " Print each step for a small case, and compare it with your own working."

METHODS = {
    name: steps + _CHECK
    for name, steps in {
        "standard_units": "Find how far each value is above the mean, then how many SDs that is.",
        "correlation": "Put each column in standard units, multiply them row by row, and average "
        "the products.",
        "slope": "Find r and each column's SD. For a run of one SD of x, the line rises by r SDs "
        "of y, and a slope is rise over run.",
        "intercept": "Find the slope and the two means. The line goes through the point of "
        "averages: follow it from there back to where x is 0.",
        "fit": "Find the slope and the intercept, and put each row's x into the equation of the "
        "line.",
        "residuals": "Find each row's fitted value, then how far its y is above that.",
        "rmse": "Predict each y from the line that is passed in, and find each error. Square the "
        "errors, average the squares, and take the root last. An RMSE is never negative.",
        "slope_se": "Find the residual SD: the squared residuals, added up, shared among the "
        "degrees of freedom, and rooted. Set it against the spread of x: the root of the total of "
        "its squared deviations.",
        "slope_ci": "Turn the level into `p`, and `p` into a multiplier from the t curve. Go that "
        "many SEs below the slope, and then as many above it.",
    }.items()
}
