"""The first stage: the tower learns a teacher's answers, and then those of a stronger judge."""

import random
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from .device import DEVICE, ON_GPU, Batch, Helper, to_device
from .labeller import Labeller, close_komi, draw_indices, next_komi
from .labels import Labels, as_labels, in_pairs
from .loss import figures, total_loss
from .model import Network
from .planes import LAST_MOVES
from .selfplay import Library, Pool, Size
from .stage import BATCHES_OF_ROUND
from .teacher import Teacher

# Of the points that are labelled and learned, which is what takes the time.
SHARES = {
    Size(19, 19): 0.56,
    Size(13, 13): 0.17,
    Size(9, 9): 0.18,
    Size(16, 15): 0.03,
    Size(9, 13): 0.025,
    Size(8, 7): 0.015,
    Size(7, 7): 0.015,
    Size(5, 5): 0.005,
}
REPORTED_SIZES = (Size(9, 9), Size(13, 13), Size(19, 19))

USES_OF_LABEL = 6  # Under different symmetries, as a rule.
ROUNDS_OF_PAIR = 2
KEPT_ROUNDS = (400, 1600)  # Of the teacher's labels, and of the judge's.

# The engine also asks about bare boards.
FORGOTTEN_SHARE = 0.05


@dataclass
class Faculty:
    teacher: Teacher
    judge: Teacher | None
    handover: float  # Up to this progress the judge's share of the batches rises from none to all.

    @property
    def strongest(self) -> Teacher:
        return self.judge or self.teacher

    @property
    def names(self) -> list[str]:
        return [one.name for one in (self.teacher, self.judge) if one is not None]


def rows_for(points: float, size: Size) -> int:
    """Whole pairs."""
    return 2 * max(1, round(points / size.area / 2))


def _forgetful(batch: Batch) -> Batch:
    planes = batch["planes"]
    forgets = torch.rand(len(planes), 1, 1, device=DEVICE) < FORGOTTEN_SHARE
    return batch | {"planes": torch.where(forgets, planes & ~LAST_MOVES, planes)}


def _held_out_pairs(faculty: Faculty, pool: Pool, area: int, dice: torch.Generator) -> Batch:
    """The second position of each pair is after the record's move, or one drawn from the policy."""
    labels, komi = [], None
    for seed in range(ROUNDS_OF_PAIR):
        pool.advance(seed)
        positions = to_device(pool.columns)
        lead = torch.zeros(len(positions["planes"]), device=DEVICE)
        for _ in range(2):
            answers = faculty.teacher(positions, close_komi(lead, area, dice))
            lead = as_labels(positions, answers)["lead"]
        komi = next_komi(komi, lead, area, dice)
        answers = faculty.strongest(positions, komi)
        labels.append(as_labels(positions, answers))
        pool.columns["moves"].copy_(draw_indices(answers["policy"], 1, dice)[:, 0])
    return in_pairs(*labels)


def label_held_out(faculty: Faculty, library: Library, rows: int, folder: Path) -> dict[str, Batch]:
    """The strongest teacher's labels. No student has a say, so they serve to compare runs."""
    path = folder / f"held-out-{faculty.strongest.name}.pt"
    if not path.exists():
        dice, pairs = torch.Generator(DEVICE).manual_seed(0), (rows + 1) // 2
        labels = {
            str(size): _held_out_pairs(faculty, Pool(library, size, pairs), size.area, dice)
            for size in REPORTED_SIZES
        }
        torch.save(labels, path)
    held_out: dict[str, Batch] = torch.load(path, map_location=DEVICE)
    return held_out


class Distillation:
    name = "distillation"

    def __init__(
        self,
        network: Network,
        faculty: Faculty,
        library: Library,
        held_out: dict[str, Batch],
        points: int,
    ) -> None:
        self.network = network
        self.part: nn.Module = network.tower
        self.faculty = faculty
        self.library = library
        self.held_out = held_out
        self.points = points
        self.labellers: dict[Size, Labeller] = {}
        self.labels = {
            size: [Labels(n // ROUNDS_OF_PAIR) for n in KEPT_ROUNDS[: len(faculty.names)]]
            for size in SHARES
        }
        self.helper = Helper()
        self.rounds_due = ROUNDS_OF_PAIR
        self.rounds_held = 0

    def round(self, progress: float) -> Iterator[Batch]:
        while self.rounds_held < self.rounds_due:
            self.rounds_held += 1
            self._keep({size: self._label(size) for size in SHARES})
        unlabelled = list(SHARES)
        self.rounds_due = self.rounds_held = self.rounds_held + 1

        handover = self.faculty.handover
        judged_share = 3 * progress / handover - 2 if handover > 0 else 1
        sizes = random.choices(list(SHARES), list(SHARES.values()), k=BATCHES_OF_ROUND)
        ordered: dict[Size, Future[list[Batch]]] = {}
        for number, size in enumerate(sizes):
            # Between the steps, or a GPU would wait while Python starts the small boards' work.
            if unlabelled and number % (BATCHES_OF_ROUND // len(SHARES)) == 0:
                next_size = unlabelled.pop(0)
                ordered[next_size] = self._label(next_size)
            labels = self.labels[size][-1 if random.random() < judged_share else 0]
            yield _forgetful(labels.draw(rows_for(self.points, size), together=2))
        self._keep(ordered)

    def _label(self, size: Size) -> Future[list[Batch]]:
        if size not in self.labellers:
            rows = rows_for(SHARES[size] * self.points * BATCHES_OF_ROUND / USES_OF_LABEL, size)
            self.labellers[size] = Labeller(self.library, size, rows, random.getrandbits(64))
        teacher, judge = self.faculty.teacher, self.faculty.judge
        label = partial(self.labellers[size].label, teacher=teacher, judge=judge)
        return self.helper.run(label, self.network)

    def _keep(self, ordered: dict[Size, Future[list[Batch]]]) -> None:
        for size, fresh in ordered.items():
            for labels, addition in zip(self.labels[size], fresh.result(), strict=False):
                labels.add(addition)

    def loss(self, batch: Batch) -> Tensor:
        return total_loss(self.network(batch), batch)

    def held_out_figures(self) -> dict[str, dict[str, float]]:
        return {
            size: {
                name: round(float(n), 4)
                for name, n in figures(self.network(labels), labels).items()
            }
            for size, labels in self.held_out.items()
        }

    def state(self) -> dict[str, Any]:
        """A GPU's labels would fill the disk, so a resumed run makes them again."""
        state: dict[str, Any] = {"teachers": self.faculty.names, "rounds": self.rounds_due}
        if not ON_GPU:
            state["labels"] = [[one.state() for one in both] for both in self.labels.values()]
        return state

    def restore(self, state: dict[str, Any]) -> None:
        if state["teachers"] != self.faculty.names:
            raise ValueError(f"this run was begun with {' and '.join(state['teachers'])}")
        self.rounds_due = min(state["rounds"], max(KEPT_ROUNDS))
        if "labels" in state:
            self.rounds_held = self.rounds_due
            for both, saved in zip(self.labels.values(), state["labels"], strict=True):
                for labels, held in zip(both, saved, strict=True):
                    labels.restore(held)
