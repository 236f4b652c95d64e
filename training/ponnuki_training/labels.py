"""Labelled positions of one size, kept on the device."""

import torch
from torch import Tensor

from .device import DEVICE, Batch

OWNERSHIP_STEPS = 127
INPUTS = ("planes", "chains", "groups")


def as_labels(positions: Batch, answers: Batch) -> Batch:
    # In a rout, a teacher's lead falls far short of what its own ownership adds up to.
    by_ownership = answers["ownership"].sum(1)
    leeway = answers["ownership"].shape[1] ** 0.5 / 2 + 2
    return {name: positions[name] for name in INPUTS} | {
        "policy": answers["policy"].half(),
        "ownership": (answers["ownership"] * OWNERSHIP_STEPS).round().to(torch.int8),
        "lead": answers["lead"].clamp(by_ownership - leeway, by_ownership + leeway),
        "margin": answers["margin"],
        "win_rate": answers["win_rate"],
        "follows": positions["follows"],
        "interest": torch.ones_like(by_ownership),  # A pair is drawn in proportion to its sum.
    }


def in_pairs(before: Batch, after: Batch) -> Batch:
    """Each row is followed by the next position of its game, or of the game that replaced it."""
    # Should a teacher overflow its 16 bits, another pair takes that place.
    answers = [one for one in (*before.values(), *after.values()) if one.is_floating_point()]
    is_sound = torch.stack([one.isfinite().reshape(len(one), -1).all(1) for one in answers]).all(0)
    rows = torch.where(
        is_sound, torch.arange(len(is_sound), device=DEVICE), is_sound.int().argmax()
    )
    return {
        name: torch.stack([before[name], after[name]], 1)[rows].flatten(0, 1) for name in before
    }


def _orders(rows: int, columns: int) -> Tensor:
    """The points, and then the pass, under each symmetry that keeps the board's shape."""
    grid = torch.arange(rows * columns, device=DEVICE).view(rows, columns)
    grids = [grid, grid.flip(0), grid.flip(1), grid.flip(0, 1)]
    if rows == columns:
        grids += [turned.T for turned in grids]
    return torch.nn.functional.pad(torch.stack(grids).flatten(1), (0, 1), value=rows * columns)


class Labels:
    """Holds so many equal additions. After that, each replaces the oldest."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.additions = 0
        self.columns: Batch = {}
        self.orders = torch.empty(0)

    def add(self, labels: Batch) -> None:
        for name, column in labels.items():
            if name not in self.columns:
                self.columns[name] = column.new_empty(self.capacity, *column.shape)
            self.columns[name][self.additions % self.capacity] = column
        self.additions += 1

    def draw(self, count: int, together: int = 1) -> Batch:
        """So many neighbouring rows together, and each under its own symmetry."""
        if len(self.orders) == 0:
            self.orders = _orders(*self.columns["planes"].shape[2:])
        firsts = together * self._draw_runs(count // together, together)[:, None]
        rows = (firsts + torch.arange(together, device=DEVICE)).flatten()
        orders = self.orders[torch.randint(len(self.orders), rows.shape, device=DEVICE)]
        batch = {}
        for name, column in self.columns.items():
            drawn = column.flatten(0, 1)[rows]
            if drawn.dim() > 1:
                points = drawn.flatten(1)
                drawn = points.gather(1, orders[:, : points.shape[1]]).view(drawn.shape)
            batch[name] = drawn
        return batch

    def _draw_runs(self, count: int, length: int) -> Tensor:
        """In proportion to their interest, if they have such a column."""
        if "interest" in self.columns:
            weights = self.columns["interest"][: self.additions].view(-1, length).sum(1)
            bounds = weights.cumsum(0, dtype=torch.float64)
            return torch.searchsorted(
                bounds, torch.rand(count, device=DEVICE).double() * bounds[-1]
            )
        held = self.columns["planes"][: self.additions].shape[:2].numel()
        return torch.randint(held // length, (count,), device=DEVICE)

    def state(self) -> Batch:
        """The oldest first, so that they are again the first to go."""
        return {
            name: held[: self.additions].roll(-self.additions, 0)
            for name, held in self.columns.items()
        }

    def restore(self, state: Batch) -> None:
        for addition in zip(*state.values(), strict=True):
            self.add(dict(zip(state, addition, strict=True)))
