"""What a lab needs from the notebook that it runs in."""

from .handing_in import hand_in
from .lab_cells import saved_cells, set_up, written

__all__ = ["hand_in", "saved_cells", "set_up", "written"]
