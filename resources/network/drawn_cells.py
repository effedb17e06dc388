"""Draws labelled cells as newspapers, cameras and other programs would show them."""

import math
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from glyphs import NOT_DIGITS, Glyphs

# A cell with a little of its neighbours, as ui/picture/vision/straight_grid.h cuts it.
SIDE, CELL = 64, 56
BLANK, OTHER = 0, 10

Colour = tuple[float, ...]


@dataclass
class Sample:
    pixels: np.ndarray
    # BLANK, a digit, or OTHER.
    label: int
    is_handwritten: bool
    # How far a usual digit of the same grid stands out from its ground.
    usual_contrast: float


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    return tuple(a + (b - a) * share for a, b in zip(first, second))


class CellDrawer:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.glyphs = Glyphs(self.random)
        self.noise = np.random.default_rng(seed).standard_normal((512, 512, 3), np.float32)
        self.noise = 0.8 * self.noise[..., :1] + 0.5 * self.noise
        self.pixels = np.zeros((SIDE, SIDE, 3), np.uint8)
        self.centre = (0.0, 0.0)
        self.is_paper = True

    def draw(self) -> Sample:
        self.is_paper = self.chance(0.62)
        spread = 0.055 if self.is_paper else 0.025
        self.centre = (self.random.gauss(0, spread), self.random.gauss(0, spread))
        ground, ink = self.colours()
        self.draw_ground(ground, ink)
        label, is_handwritten = self.draw_content(ground, ink)
        if self.is_paper and self.chance(0.3):
            self.draw_blemishes(ground, ink)
        pixels = self.degraded(math.dist(ground, ink))
        # A digit may be paler than its neighbours, but a blank cell says nothing about them.
        paleness = self.random.uniform(1, 3.2) if label != BLANK and self.chance(0.3) else 1
        usual = math.dist(ground, ink) * self.random.uniform(0.35 if self.is_paper else 0.6, 1) * paleness
        return Sample(pixels, label, is_handwritten, usual)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def colour(self, low: float, high: float, tint: float) -> Colour:
        grey = self.random.uniform(low, high)
        return tuple(min(255, max(0, self.random.gauss(grey, tint))) for _ in range(3))

    def colours(self) -> tuple[Colour, Colour]:
        while True:
            if self.is_paper:
                ground = self.colour(90, 250, 12)
                ink = mixed(ground, self.colour(0, 60, self.random.choice([5, 50])), self.random.uniform(0.4, 1))
            else:
                ground = self.colour(170, 280, self.random.choice([0, 10, 50]))
                ink = self.colour(0, 130, self.random.choice([0, 10, 70]))
                if self.chance(0.35):
                    ground, ink = ink, ground
            if math.dist(ground, ink) > (50 if self.is_paper else 110):
                return ground, ink

    def at(self, x: float, y: float) -> tuple[int, int]:
        """The pixel that lies so many cells from the cell's centre."""
        return round(SIDE / 2 + (self.centre[0] + x) * CELL), round(SIDE / 2 + (self.centre[1] + y) * CELL)

    def draw_ground(self, ground: Colour, ink: Colour) -> None:
        self.pixels[:] = ground
        outside = mixed(ground, self.colour(0, 255, 40), self.random.uniform(0.05, 0.8))
        if not self.is_paper and self.chance(0.35):
            self.pixels[:] = outside
            self.draw_tile(ground, self.random.uniform(0.38, 0.49))
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if self.chance(0.08):
                cv2.rectangle(self.pixels, self.at(dx - 0.5, dy - 0.5), self.at(dx + 0.5, dy + 0.5), outside, -1)
        line = ink if self.chance(0.7) else self.colour(0, 255, 30)
        thin = mixed(ground, line, self.random.uniform(0.05, 1))
        lean = self.random.gauss(0, 0.025) if self.is_paper else 0
        for side in (-0.5, 0.5):
            for ends in (((side - lean, -1), (side + lean, 1)), ((-1, side + lean), (1, side - lean))):
                is_thick = self.chance(0.33)
                if self.chance(0.93):
                    cv2.line(self.pixels, self.at(*ends[0]), self.at(*ends[1]), line if is_thick else thin,
                             self.random.randint(2, 7) if is_thick else self.random.randint(1, 2), cv2.LINE_AA)
        if not self.is_paper and self.chance(0.15):
            self.draw_cursor(self.colour(0, 255, 80), self.random.uniform(0.4, 0.48))

    def draw_tile(self, colour: Colour, half: float) -> None:
        radius = self.random.choice([0.02, 0.1, 0.18, half, half])
        inner = half - radius
        corners = np.array([self.at(x * inner, y * inner) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))])
        cv2.fillConvexPoly(self.pixels, corners, colour)
        cv2.polylines(self.pixels, [corners], True, colour, round(2 * radius * CELL), cv2.LINE_AA)

    def draw_cursor(self, colour: Colour, half: float) -> None:
        shape, thickness = self.random.random(), self.random.randint(1, 4)
        if shape < 0.55:
            cv2.rectangle(self.pixels, self.at(-half, -half), self.at(half, half), colour, thickness)
        elif shape < 0.85:
            cv2.circle(self.pixels, self.at(0, 0), round(half * CELL), colour, thickness, cv2.LINE_AA)
        else:
            cv2.fillConvexPoly(self.pixels, np.array([self.at(-0.5, -0.5), self.at(0, -0.5), self.at(-0.5, 0)]), colour)

    def stamp(self, mask: np.ndarray, colour: Colour, height: float, x: float = 0, y: float = 0,
              degrees: float = 0) -> None:
        """Paints a glyph `height` cells high, with its middle so many cells from the cell's centre."""
        scale = 2 * height * CELL / mask.shape[0]
        matrix = cv2.getRotationMatrix2D((0, 0), degrees, scale)
        matrix[:, 0] *= self.random.uniform(0.82, 1.15)
        matrix[:, 2] = 2 * np.array(self.at(x, y)) - matrix[:, :2] @ (mask.shape[1] / 2, mask.shape[0] / 2)
        cover = cv2.resize(cv2.warpAffine(mask, matrix, (2 * SIDE, 2 * SIDE)), (SIDE, SIDE),
                           interpolation=cv2.INTER_AREA).astype(np.float32) / 255
        paint = cv2.rectangle(np.empty_like(self.pixels), (0, 0), (SIDE, SIDE), colour, -1)
        self.pixels = cv2.blendLinear(paint, self.pixels, cover, 1 - cover)

    def draw_content(self, ground: Colour, ink: Colour) -> tuple[int, bool]:
        random = self.random
        digit, kind = random.randint(1, 9), random.random()
        if kind < 0.1:
            return BLANK, False
        if kind < 0.24:
            self.draw_marks(mixed(ground, ink, random.uniform(0.45, 1)), random.choice([1, 1, 1, 2, 2, 3, 3, 4, 6, 9]))
            return BLANK, False
        if kind < 0.34:
            self.draw_other(ink)
            return OTHER, False
        if self.is_paper and kind < 0.72:
            if self.chance(0.12):
                self.draw_marks(mixed(ground, ink, random.uniform(0.3, 1)), random.randint(1, 3))
            self.stamp(self.glyphs.handwritten(digit), ink, random.uniform(0.36, 0.9), random.gauss(0, 0.06),
                       random.gauss(0, 0.06), random.gauss(0, 6))
            return digit, True
        self.stamp(self.glyphs.face()[str(digit)], ink, random.triangular(0.33, 0.82, 0.48), random.gauss(0, 0.015),
                   random.gauss(0, 0.035), random.gauss(0, 2) if self.is_paper else 0)
        return digit, False

    def draw_marks(self, ink: Colour, count: int) -> None:
        """Pencil marks: each in its own place, in lines from the top left, or in a row at the centre."""
        random, face = self.random, self.glyphs.face()
        digits = sorted(random.sample(range(1, 10), count))
        by_hand = self.is_paper and self.chance(0.8)
        height, reach = random.uniform(0.13, 0.28), random.uniform(0.25, 0.33)
        layout = random.choice(["places", "places", "lines"] if by_hand else ["places", "places", "lines", "centre"])
        if layout == "centre":
            height = min(height, 0.26, 1.05 / count)
        per_line = random.randint(3, 4)
        for index, digit in enumerate(digits):
            if layout == "places":
                x, y = reach * ((digit - 1) % 3 - 1), reach * ((digit - 1) // 3 - 1)
            elif layout == "lines":
                x, y = -reach + index % per_line * 2 * reach / (per_line - 1), reach * (index // per_line - 1)
            else:
                x, y = (index - (count - 1) / 2) * height * 0.8, 0
            self.stamp(self.glyphs.handwritten(digit) if by_hand else face[str(digit)], ink, height, x, y)

    def draw_other(self, ink: Colour) -> None:
        """What shows that a grid lies on its side or upside down, or is no Sudoku."""
        random, face = self.random, self.glyphs.face()
        kind, height = random.random(), random.uniform(0.38, 0.7)
        if kind < 0.7:
            degrees = random.choice([90, 180, 270])
            digit = random.choice([2, 3, 4, 5, 7] if degrees == 180 else range(1, 10))
            by_hand = self.is_paper and self.chance(0.25) and (degrees != 180 or digit in (3, 4, 7))
            self.stamp(self.glyphs.handwritten(digit) if by_hand else face[str(digit)], ink, height, 0, 0, degrees)
        elif kind < 0.88:
            self.stamp(face[random.choice(NOT_DIGITS)], ink, height)
        else:
            for side in (-1, 1):
                self.stamp(face[random.choice("1123456789")], ink, 0.75 * height, side * 0.3 * height)

    def draw_blemishes(self, ground: Colour, ink: Colour) -> None:
        """Print from the other side of the page, creases, specks, and a neighbour's pen."""
        random = self.random
        drawn, self.pixels = self.pixels, np.full_like(self.pixels, 255)
        shade = 1 - random.uniform(0.03, 0.2) * math.dist(ground, ink) / math.hypot(*ground)
        for _ in range(random.randint(0, 3)):
            self.stamp(self.glyphs.face()[random.choice(NOT_DIGITS + "23456789")][:, ::-1], (255 * shade,) * 3,
                       random.uniform(0.25, 0.9), random.uniform(-0.4, 0.4), random.uniform(-0.4, 0.4))
        if self.chance(0.3):
            ends = [(random.uniform(-0.5, 0.5), side) for side in (-1, 1)]
            order = random.choice([1, -1])
            cv2.line(self.pixels, self.at(*ends[0][::order]), self.at(*ends[1][::order]), (255 * shade**2,) * 3,
                     random.randint(1, 9), cv2.LINE_AA)
        self.pixels = cv2.multiply(drawn, cv2.blur(self.pixels, (3, 3)), scale=1 / 255)
        if self.chance(0.3):
            cv2.circle(self.pixels, self.at(random.uniform(-0.4, 0.4), random.uniform(-0.4, 0.4)),
                       random.randint(1, 3), ink, -1, cv2.LINE_AA)
        if self.chance(0.3):
            x, y = random.choice([(0, -0.8), (0, 0.8), (-0.7, 0), (0.7, 0)])
            self.stamp(self.glyphs.handwritten(random.randint(1, 9)), ink, random.uniform(0.6, 0.9), x, y)

    def degraded(self, contrast: float) -> np.ndarray:
        """Through a lens and a small sensor, and perhaps a JPEG file."""
        random, pixels = self.random, self.pixels
        if self.is_paper and self.chance(0.6):
            pixels = cv2.GaussianBlur(pixels, (0, 0), random.triangular(0.4, 2.9, 0.6))
        side = random.choice([20, 24, 28, 34, 40, 48, 64, 64])
        pixels = cv2.resize(pixels, (side, side), interpolation=cv2.INTER_AREA)
        if self.is_paper:
            top, left = random.randrange(512 - side), random.randrange(512 - side)
            noise = self.noise[top:top + side, left:left + side] * (contrast * random.uniform(0, 0.17) ** 2 * 1.6)
            light = self.noise[top:top + 2, left:left + 2, :1].repeat(3, 2) * (contrast * random.uniform(0, 0.07))
            pixels = cv2.add(pixels, noise + cv2.resize(light, (side, side)), dtype=cv2.CV_8U)
        if self.chance(0.6):
            encoded = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, random.randint(45, 95)])[1]
            pixels = cv2.imdecode(encoded, cv2.IMREAD_COLOR)
        return cv2.resize(cv2.resize(pixels, (SIDE, SIDE)), (SIDE // 2, SIDE // 2), interpolation=cv2.INTER_AREA)
