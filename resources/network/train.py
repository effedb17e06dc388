#!/usr/bin/python3
"""Trains the network that reads cells, in two stages. README.md says how to run them."""

import argparse
import itertools
import struct
from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from drawn_cells import BLANK, OTHER, CellDrawer, Sample
from photographed_cells import photographed_cells

# Each is a convolution: its outputs, kernel, stride and padding. The reader takes outputs in
# sixteens, so the last layer has a few to spare.
LAYERS = [(32, 5, 2, 2), (48, 3, 2, 1), (48, 3, 1, 1), (64, 3, 2, 1), (64, 3, 1, 1), (96, 4, 1, 0), (16, 1, 1, 0)]
CLASSES = OTHER + 1
HANDWRITTEN = CLASSES
BATCH = 128
SEED = 1
WEIGHTS = Path(__file__).with_name("cells.weights")


def ink_of(sample: Sample) -> np.ndarray:
    """0 for the ground and 1 for the ink, in any colours. ui/picture/vision/cell_ink.cpp does the same."""
    ground = np.sort(sample.pixels[4:28, 4:28].reshape(-1, 3), 0)[24 * 24 // 2]
    offsets = sample.pixels.astype(np.float32) - ground
    middle = offsets[7:25, 7:25].reshape(-1, 3)
    ink = offsets @ np.linalg.eigh(middle.T @ middle)[1][:, -1]
    if (ink[7:25, 7:25] ** 3).sum() < 0:
        ink = -ink
    return np.clip(ink / max(ink[7:25, 7:25].max(), sample.usual_contrast / 2, 10), -1, 1.5)


def as_tensors(samples: Iterable[Sample]) -> list[torch.Tensor]:
    rows = []
    for sample in samples:
        ink = ink_of(sample)
        # A digit that blurring has wiped out would teach the network to see digits in stains.
        if sample.label == BLANK or ink[7:25, 7:25].max() > 0.35:
            rows.append((ink.astype(np.float16)[None], sample.label, sample.is_handwritten))
    return [torch.from_numpy(np.array(column)) for column in zip(*rows)]


def new_network() -> nn.Sequential:
    parts, inputs = [], 1
    for outputs, kernel, stride, padding in LAYERS:
        parts += [nn.Conv2d(inputs, outputs, kernel, stride, padding), nn.BatchNorm2d(outputs), nn.ReLU(True)]
        inputs = outputs
    return nn.Sequential(*parts[:-2]).to(memory_format=torch.channels_last)


def train(network: nn.Sequential, cells: list[torch.Tensor], epochs: int, rate: float) -> None:
    inks, labels, by_hand = cells
    batches = len(inks) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=epochs * batches, pct_start=0.15)
    for epoch in range(epochs):
        wrong = 0
        for batch in torch.randperm(len(inks))[:batches * BATCH].view(batches, BATCH):
            # Shifting by a pixel keeps the network from learning its cells by heart.
            x, y = torch.randint(3, (2,)).tolist()
            shifted = nn.functional.pad(inks[batch].float(), (1, 1, 1, 1), "replicate")[..., y:y + 32, x:x + 32]
            outputs = network(shifted.contiguous(memory_format=torch.channels_last)).flatten(1)
            is_digit = (labels[batch] != BLANK) & (labels[batch] != OTHER)
            loss = nn.functional.cross_entropy(outputs[:, :CLASSES], labels[batch])
            loss += nn.functional.binary_cross_entropy_with_logits(
                outputs[:, HANDWRITTEN], by_hand[batch].float(), is_digit.float())
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            wrong += int((outputs[:, :CLASSES].argmax(1) != labels[batch]).sum())
        print(f"Epoch {epoch + 1}: {wrong / len(inks):.2%} wrong", flush=True)


def folded(network: nn.Sequential) -> list[nn.Conv2d]:
    """The convolutions, each with its normalisation worked into it."""
    parts = list(network.eval())
    return [nn.utils.fuse_conv_bn_eval(*pair) for pair in zip(parts[::3], parts[1::3])] + parts[-1:]


def save(convolutions: list[nn.Conv2d]) -> None:
    """In the form that ui/picture/vision/cell_network.cpp reads."""
    with WEIGHTS.open("wb") as file:
        for layer, convolution in zip(LAYERS, convolutions):
            numbers = torch.cat([convolution.bias, convolution.weight.permute(2, 3, 1, 0).flatten()])
            file.write(struct.pack("4B", *layer) + numbers.detach().numpy().astype("<f2").tobytes())


def load() -> list[nn.Conv2d]:
    convolutions = folded(new_network())
    with WEIGHTS.open("rb") as file:
        for convolution in convolutions:
            file.read(4)
            for stored in (convolution.bias.data, convolution.weight.data.permute(2, 3, 1, 0)):
                numbers = np.frombuffer(file.read(2 * stored.numel()), "<f2").astype(np.float32)
                stored.copy_(torch.from_numpy(numbers).view(stored.shape))
    return convolutions


def train_on_drawings() -> None:
    drawer = CellDrawer(SEED)
    cells = as_tensors(drawer.draw() for _ in range(100_000))
    network = new_network()
    train(network, cells, epochs=4, rate=4e-3)
    save(folded(network))


def refine_on_photos(folder: Path) -> None:
    drawer = CellDrawer(SEED + 1)
    drawn = (drawer.draw() for _ in range(80_000))
    cells = as_tensors(itertools.chain(drawn, photographed_cells(folder, 40_000, SEED)))
    convolutions = load()
    parts = [part for convolution in convolutions for part in (convolution, nn.ReLU(True))]
    train(nn.Sequential(*parts[:-1]).to(memory_format=torch.channels_last), cells, epochs=2, rate=6e-4)
    save(convolutions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--refine", type=Path, metavar="FOLDER",
                        help="go on from cells.weights, with the grids that picture_bench saved in FOLDER")
    folder = parser.parse_args().refine
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(SEED)
    if folder:
        refine_on_photos(folder)
    else:
        train_on_drawings()


if __name__ == "__main__":
    main()
