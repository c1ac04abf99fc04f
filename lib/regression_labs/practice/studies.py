"""The made-up studies in which practice problems are set."""

from typing import Any, NamedTuple

OTHER_UNIT = {
    "square metre": (1.2, "square yard"),
    "euro": (100, "cent"),
    "month": (30, "day"),
    "dollar": (100, "cent"),
    "centimetre": (10, "millimetre"),
    "gram": (0.035, "ounce"),
    "kilometre": (0.62, "mile"),
    "minute": (60, "second"),
    "degree": (1.8, "Fahrenheit degree"),
    "litre": (4, "cup"),
    "millimetre": (0.1, "centimetre"),
    "hour": (60, "minute"),
}
"""How many of some other unit each unit makes."""


class Variable(NamedTuple):
    name: str
    unit: str
    means: range
    sds: tuple[int, ...]


class Study(NamedTuple):
    """`direction` is the sign of its correlation. `noisy` says that y can be measured twice."""

    many: str
    one: str
    x: Variable
    y: Variable
    direction: int
    noisy: bool = False

    def choices(self) -> dict[str, Any]:
        """The values that a problem's five summaries, and one row's place, are drawn from."""
        return {
            "mean_x": self.x.means,
            "sd_x": self.x.sds,
            "mean_y": self.y.means,
            "sd_y": self.y.sds,
            "x_factor": [OTHER_UNIT[self.x.unit][0]],
            "y_factor": [OTHER_UNIT[self.y.unit][0]],
            "r": [self.direction * tenths / 10 for tenths in (3, 4, 6, 7, 8, 9)],
            "z": [-2.5, -2, -1.5, -0.5, 0.5, 1.5, 2, 2.5],
        }

    def words(self) -> dict[str, str]:
        words = {"many": self.many, "one": self.one}
        for axis, variable in ("x", self.x), ("y", self.y):
            words |= {
                axis: variable.name,
                f"{axis}_units": f"{variable.unit}s",
                f"{axis}_unit": variable.unit,
                f"{axis}_other": OTHER_UNIT[variable.unit][1],
            }
        return words


STUDIES = (
    Study(
        "apartments",
        "apartment",
        Variable("area", "square metre", range(70, 95, 5), (10, 12, 16)),
        Variable("rent", "euro", range(900, 1300, 50), (120, 160, 200)),
        direction=1,
    ),
    Study(
        "used bicycles",
        "bicycle",
        Variable("age", "month", range(36, 50, 2), (8, 10, 12)),
        Variable("price", "dollar", range(200, 320, 20), (30, 40, 50)),
        direction=-1,
    ),
    Study(
        "tomato plants",
        "plant",
        Variable("height", "centimetre", range(90, 140, 10), (10, 16, 20)),
        Variable("harvest", "gram", range(1500, 2100, 100), (200, 240, 300)),
        direction=1,
    ),
    Study(
        "runners",
        "runner",
        Variable("weekly training", "kilometre", range(40, 60, 5), (8, 10, 12)),
        Variable("race time", "minute", range(48, 60, 2), (4, 5, 6)),
        direction=-1,
        noisy=True,
    ),
    Study(
        "summer days at a shop",
        "day",
        Variable("temperature", "degree", range(22, 28), (2, 4, 5)),
        Variable("amount of juice sold", "litre", range(150, 250, 20), (20, 30, 40)),
        direction=1,
    ),
    Study(
        "penguins",
        "penguin",
        Variable("wing length", "millimetre", range(185, 220, 5), (6, 8, 10)),
        Variable("weight", "gram", range(3800, 4800, 200), (300, 400, 480)),
        direction=1,
        noisy=True,
    ),
    Study(
        "phones",
        "phone",
        Variable("age", "month", range(24, 34, 2), (4, 6, 8)),
        Variable("battery life", "hour", range(16, 22), (2, 3)),
        direction=-1,
        noisy=True,
    ),
    Study(
        "deliveries",
        "delivery",
        Variable("distance", "kilometre", range(14, 20), (2, 4, 5)),
        Variable("travel time", "minute", range(35, 55, 5), (6, 8, 10)),
        direction=1,
    ),
)
