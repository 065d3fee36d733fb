"""The files of tables that `build/ponker_tables.py` makes, and that ship beside this one.

A file is a run of arrays. Each has its typecode and its length, and then its entries, all
little-endian. The typecodes are B, H, I and Q, whose sizes are the same on Windows as elsewhere.
"""

from __future__ import annotations

import os
import struct
import sys
from array import array

HEADER = struct.Struct("<cI")


def table_path(name: str) -> str:
    return os.path.join(os.path.dirname(__file__), f"{name}.bin")


def read_tables(path: str) -> list[array[int]]:
    tables = []
    with open(path, "rb") as file:
        while header := file.read(HEADER.size):
            typecode, length = HEADER.unpack(header)
            # Allocated at its final size: an array that grows keeps room to spare.
            table = array(typecode.decode(), [0]) * length
            if file.readinto(table) != length * table.itemsize:
                raise ImportError(f"{path} is cut short; install Pocket Cards again")
            if sys.byteorder == "big":
                table.byteswap()
            tables.append(table)
    return tables
