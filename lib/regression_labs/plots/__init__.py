"""The course's figures. Every function draws, and returns nothing."""

from .layers import averages as averages
from .layers import diagonal as diagonal
from .layers import line as line
from .layers import point as point
from .layers import scatter as scatter
from .layers import strip as strip
from .triangle import slope_triangle as slope_triangle
