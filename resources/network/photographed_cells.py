"""Cuts labelled cells from photos that the reader has straightened."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np

from drawn_cells import BLANK, CELL, OTHER, SIDE, Sample


@dataclass
class Photo:
    pixels: np.ndarray
    clues: str
    digits: str
    usual_contrast: float


def is_held_back(name: str) -> bool:
    """A third of the photos are kept for the benchmark: those whose number divides by 3."""
    return int("".join(filter(str.isdigit, name))) % 3 == 0


def photos_in(folder: Path) -> Iterator[Photo]:
    for path in sorted(folder.glob("*.png")):
        _, name, clues, digits = path.stem.split("_")
        if not is_held_back(name):
            pixels = cv2.imread(str(path))
            middles = pixels.reshape(9, CELL, 9, CELL, 3)[:, 12:-12, :, 12:-12].astype(np.float32)
            offsets = middles - np.median(middles, (1, 3), keepdims=True)
            yield Photo(pixels, clues, digits, np.quantile(np.linalg.norm(offsets, axis=4).max((1, 3)), 0.87))


def varied_cell(photo: Photo, cell: int, random: Random) -> Sample:
    label = int(photo.digits[cell])
    by_hand = label != BLANK and photo.clues[cell] == "0"
    # The handwriting in these photos is smaller than most people's.
    zoom = random.choice([1, 1, 1.3, 1.6]) if by_hand else 1
    degrees = random.gauss(0, 6 if by_hand else 2)
    if label != BLANK and not by_hand and random.random() < 0.15:
        degrees, label = degrees + random.choice([90, 270] + [180] * (label in (2, 3, 4, 5, 7))), OTHER

    matrix = cv2.getRotationMatrix2D((0, 0), degrees, zoom)
    matrix[:, :2] += [[random.gauss(0, 0.1 if by_hand else 0.05) for _ in range(2)] for _ in range(2)]
    centre = [(index + 0.5 + random.gauss(0, 0.035 / zoom)) * CELL for index in (cell % 9, cell // 9)]
    matrix[:, 2] = SIDE / 2 - matrix[:, :2] @ centre
    pixels = cv2.warpAffine(photo.pixels, matrix, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE)
    if zoom > 1 and random.random() < 0.5:
        pixels = cv2.dilate(pixels, np.ones((2, 2), np.uint8))
    if random.random() < 0.3:
        pixels = cv2.GaussianBlur(pixels, (0, 0), random.uniform(0.5, 1.5))
    pixels = cv2.resize(pixels, (SIDE // 2, SIDE // 2), interpolation=cv2.INTER_AREA)
    return Sample(pixels, label, by_hand, photo.usual_contrast * math.exp(random.gauss(-0.1, 0.2)))


def photographed_cells(folder: Path, count: int, seed: int) -> Iterator[Sample]:
    random = Random(seed)
    photos = list(photos_in(folder))
    # Handwriting varies most, so the photos that have some are drawn on more often.
    weights = [1 if photo.clues == photo.digits else 2.5 for photo in photos]
    for photo in random.choices(photos, weights, k=count):
        yield varied_cell(photo, random.randrange(81), random)
