"""The labs' interactive figures. End a cell with a call to one of these to show it."""

from .guess import guess_r as guess_r
from .line import two_lines as two_lines
from .noise import noise_and_cut_off as noise_and_cut_off
from .one_point import moving_point as moving_point
from .squares import beat_the_line as beat_the_line
from .strip import moving_strip as moving_strip
from .units import units_and_direction as units_and_direction
