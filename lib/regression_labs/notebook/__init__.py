"""What a lab needs from the notebook that it runs in."""

from .handing_in import hand_in
from .session import set_up, written

__all__ = ["hand_in", "set_up", "written"]
