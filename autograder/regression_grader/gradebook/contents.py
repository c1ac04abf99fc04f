"""Cells and pictures. Most of a class's are the lab's own, so each is stored once, by digest."""

import zlib
from dataclasses import replace
from functools import lru_cache, partial
from hashlib import sha256
from typing import Any, TypeVar

from regression_labs.records import Cell, Picture, Result

from .database import Database
from .packing import from_json, to_json

Illustrated = TypeVar("Illustrated", Cell, Result)
_CELLS_KEPT = 512


class Contents:
    """A stored cell or result holds the id of each picture in place of its data."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cell = lru_cache(_CELLS_KEPT)(partial(self._get, kind=Cell))

    def put(self, record: Cell | Picture) -> str:
        data = to_json(record)
        id_ = sha256(data).hexdigest()[:24]
        if not self._database.query("SELECT 1 FROM contents WHERE id = ?", id_):
            # An image is compressed already, and only its base64 leaves anything to gain.
            quick = isinstance(record, Picture)
            packer = zlib.compressobj(strategy=zlib.Z_HUFFMAN_ONLY if quick else 0)
            packed = packer.compress(data) + packer.flush()
            self._database.execute("INSERT INTO contents VALUES (?, ?)", id_, packed)
        return id_

    def without_pictures(self, record: Illustrated) -> Illustrated:
        if not record.pictures:
            return record
        return replace(
            record, pictures=tuple(replace(each, data=self.put(each)) for each in record.pictures)
        )

    def with_pictures(self, record: Illustrated) -> Illustrated:
        return replace(record, pictures=tuple(self.picture(each.data) for each in record.pictures))

    def cell(self, id_: str) -> Cell:
        cell: Cell = self._cell(id_)
        return cell

    def picture(self, id_: str) -> Picture:
        picture: Picture = self._get(id_, Picture)
        return picture

    def _get(self, id_: str, kind: type) -> Any:
        packed = self._database.only("SELECT record FROM contents WHERE id = ?", id_)
        with self._database.explained():
            return from_json(zlib.decompress(packed), kind)
