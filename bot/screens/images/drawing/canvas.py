"""A square of 100 by 100 units to draw on, with outlines written as SVG paths."""

import re
from collections.abc import Iterator
from itertools import pairwise

from PIL import Image, ImageDraw

Point = tuple[float, float]

PIXELS = 128  # the most that Discord shows of an emoji
SCALE = 10.24  # eight times as large while drawing, for smooth edges
CURVE_STEPS = 24


class Canvas:
    def __init__(self) -> None:
        side = round(100 * SCALE)
        self._image = Image.new("RGBA", (side, side))
        self._pen = ImageDraw.Draw(self._image)

    def stroke(self, path: str, colour: str, width: float) -> None:
        for points in _outlines(path):
            self._pen.line([(x * SCALE, y * SCALE) for x, y in points], colour, int(width * SCALE))
            for x, y in points:
                self.dot(x, y, width / 2, colour)

    def fill(self, path: str, colour: str, edge: str | None = None, width: float = 3) -> None:
        """The edge lies outside the shape."""
        if edge:
            self.stroke(path, edge, 2 * width)
        for points in _outlines(path):
            self._pen.polygon([(x * SCALE, y * SCALE) for x, y in points], colour)

    def dot(self, x: float, y: float, radius: float, colour: str, edge: str | None = None) -> None:
        if edge:
            self.dot(x, y, radius + 2.5, edge)
        self._pen.circle((x * SCALE, y * SCALE), radius * SCALE, colour)

    def box(self, left: float, top: float, radius: float, colour: str) -> None:
        """A rounded rectangle, centred on the canvas."""
        corners = [edge * SCALE for edge in (left, top, 100 - left, 100 - top)]
        self._pen.rounded_rectangle(corners, radius * SCALE, colour)

    def finished(self) -> Image.Image:
        return self._image.resize((PIXELS, PIXELS), Image.Resampling.BOX)


def with_mirror_image(path: str) -> str:
    return path + " " + re.sub(r"([\d.]+),", lambda x: f"{100 - float(x[1])},", path)


def moved(path: str, *, scale: float, left: float, top: float) -> str:
    def point(match: re.Match[str]) -> str:
        return f"{float(match[1]) * scale + left},{float(match[2]) * scale + top}"

    return re.sub(r"([\d.]+),([\d.]+)", point, path)


def _outlines(path: str) -> Iterator[list[Point]]:
    """M starts an outline, L adds lines, Q and C add a curve each, and Z closes it."""
    for outline in path.split("M")[1:]:
        points: list[Point] = []
        for command, pairs in re.findall(r"([LQCZ])([^LQCZ]*)", f"L{outline}"):
            given = [(float(x), float(y)) for x, y in (pair.split(",") for pair in pairs.split())]
            if command in "QC":
                controls = [points[-1], *given]
                given = [_along(controls, (n + 1) / CURVE_STEPS) for n in range(CURVE_STEPS)]
            points += given or points[:1]
        yield points


def _along(controls: list[Point], share: float) -> Point:
    while len(controls) > 1:
        controls = [
            (x + (next_x - x) * share, y + (next_y - y) * share)
            for (x, y), (next_x, next_y) in pairwise(controls)
        ]
    return controls[0]
