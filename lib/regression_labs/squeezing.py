"""JSON as one run of letters: short, and not to be read by eye. It is not encryption."""

import base64
import json
import zlib
from typing import Any


def squeeze(facts: Any) -> str:
    text = json.dumps(facts, separators=(",", ":"))
    return base64.b64encode(zlib.compress(text.encode(), 9)).decode()


def unsqueeze(text: str) -> Any:
    return json.loads(zlib.decompress(base64.b64decode(text)))
