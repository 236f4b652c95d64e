"""The files that `ponnuki-lab inputs` writes, and batches drawn from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

PLANES = 32
EMPTY_PLANE = 2
MOST_HELD_OUT = 600


@dataclass
class Batch:
    """Positions of one size with the teacher's answers, all from the view of the side to move."""

    planes: Tensor  # [sample, row, column, plane]
    chains: Tensor  # For each point of the batch, a number that its chain's stones share.
    head_start: Tensor  # The part of the lead that the board does not show, such as komi.
    policy: Tensor  # [sample, point], with the pass last.
    ownership: Tensor
    lead: Tensor
    win_rate: Tensor


class SampleFile:
    """The samples of one board size. The first few are held out."""

    def __init__(self, path: Path) -> None:
        self.name = path.stem
        columns, rows = (int(side) for side in self.name.split("x"))
        self.area = rows * columns
        self.grid = np.arange(self.area).reshape(rows, columns)
        layout = [
            ("head_start", "<f4", ()),
            ("lead", "<f4", ()),
            ("win_rate", "<f4", ()),
            ("planes", "<u4", (self.area,)),
            ("chains", "<u2", (self.area,)),
            ("policy", "<u2", (self.area + 1,)),
            ("ownership", "i1", (self.area,)),
        ]
        self.samples = np.fromfile(path, np.dtype(layout))
        self.held_out = min(MOST_HELD_OUT, len(self.samples) // 20)

    def batch(self, chosen: NDArray[np.int64], symmetry: int, device: torch.device) -> Batch:
        grid = np.rot90(self.grid.T if symmetry >= 4 else self.grid, symmetry)
        order = grid.ravel()
        samples = self.samples[chosen]

        def floats(values: NDArray[np.generic]) -> Tensor:
            return torch.from_numpy(values.astype(np.float32, order="C")).to(device)

        packed = np.ascontiguousarray(samples["planes"][:, order]).view(np.uint8)
        planes = np.unpackbits(packed, axis=1, bitorder="little")
        chains = samples["chains"][:, order] + self.area * np.arange(len(chosen))[:, None]
        policy = floats(samples["policy"][:, [*order, self.area]]).square()
        ownership = floats(samples["ownership"][:, order]) / 127
        head_start = floats(samples["head_start"])
        # In a rout, a teacher's lead falls far short of what its own ownership adds up to.
        by_ownership = head_start + ownership.sum(1)
        leeway = self.area**0.5 / 2 + 2
        return Batch(
            planes=floats(planes).view(len(chosen), *grid.shape, PLANES),
            chains=torch.from_numpy(chains.ravel()).to(device),
            head_start=head_start,
            policy=policy / policy.sum(1, keepdim=True),
            ownership=ownership,
            lead=floats(samples["lead"]).clamp(by_ownership - leeway, by_ownership + leeway),
            win_rate=floats(samples["win_rate"]),
        )

    def held_out_batches(self, points: int, device: torch.device) -> Iterator[Batch]:
        step = max(1, points // self.area)
        for first in range(0, self.held_out, step):
            yield self.batch(np.arange(first, min(first + step, self.held_out)), 0, device)


def read_samples(folder: Path) -> list[SampleFile]:
    return sorted((SampleFile(path) for path in folder.glob("*.samples")), key=lambda f: f.area)


def training_batches(files: list[SampleFile], points: int, device: torch.device) -> Iterator[Batch]:
    """Endless batches of about so many points."""
    random = np.random.default_rng()
    # Small boards are cheap, so their samples come round more often.
    shares = np.array([len(file.samples) * file.area**0.5 for file in files])
    while True:
        file = files[random.choice(len(files), p=shares / shares.sum())]
        chosen = random.integers(file.held_out, len(file.samples), max(1, points // file.area))
        yield file.batch(chosen, int(random.integers(8)), device)
