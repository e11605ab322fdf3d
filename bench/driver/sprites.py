"""Draws small sprites of circular walls and spokes. Angles are in degrees from 12 o'clock."""

import math
import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

WALL, FLOOR, CLEAR = b"\x18\x18\x18\xff", b"\xf0\xe8\xd8\xff", bytes(4)
HALF_WALL = 2  # pixels


@dataclass(frozen=True)
class Circle:
    radius: float
    doors: Sequence[float]
    door_degrees: float

    def covers(self, radius: float, angle: float) -> bool:
        return abs(radius - self.radius) <= HALF_WALL and all(
            _apart(angle, door) > self.door_degrees / 2 for door in self.doors)


@dataclass(frozen=True)
class Spoke:
    angle: float
    inner: float
    outer: float

    def covers(self, radius: float, angle: float) -> bool:
        return (self.inner <= radius <= self.outer
                and radius * math.radians(_apart(angle, self.angle)) <= HALF_WALL)


def _apart(one: float, other: float) -> float:
    return abs((one - other + 180) % 360 - 180)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def draw(path: Path, side: int, walls: Sequence[Circle | Spoke],
         band: tuple[float, float] = (0, 0)) -> str:
    """Floor is painted within `band`, and is clear elsewhere. Returns the file's name."""
    def pixel(x: float, y: float) -> bytes:
        radius, angle = math.hypot(x, y), math.degrees(math.atan2(x, -y))
        if any(wall.covers(radius, angle) for wall in walls):
            return WALL
        return FLOOR if band[0] < radius < band[1] else CLEAR

    centres = [at + 0.5 - side / 2 for at in range(side)]
    rows = b"".join(b"\0" + b"".join(pixel(x, y) for x in centres) for y in centres)
    path.write_bytes(b"\x89PNG\r\n\x1a\n"
                     + _chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0))
                     + _chunk(b"IDAT", zlib.compress(rows)) + _chunk(b"IEND", b""))
    return path.name
