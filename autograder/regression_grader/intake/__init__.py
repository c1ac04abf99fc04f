"""From a folder or a download to one notebook for each student. Nothing is run or extracted."""

from .choose import Opened, open_hand_in
from .files import identify
from .find import find_hand_ins, one_hand_in
from .hand_in import HandIn

__all__ = ["HandIn", "Opened", "find_hand_ins", "identify", "one_hand_in", "open_hand_in"]
