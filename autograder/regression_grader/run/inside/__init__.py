"""The warm process and its forks. Nothing here ever sees a test, a solution or a mark."""

import gc

# Importing makes half a million objects and frees hardly any. `__main__` turns collection back on.
gc.disable()
