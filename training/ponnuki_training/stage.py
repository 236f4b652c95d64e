"""One stage of training, which can be stopped and resumed."""

import itertools
import json
import math
import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import torch
from torch import Tensor, nn

from .device import BATCHES_OF_STEP, DEVICE, Batch, Recorded, prepare
from .optimiser import Optimiser

BATCHES_OF_ROUND = 40
WARM_UP_STEPS = 200
LOG = "log.jsonl"
REPORTS = 20
SECONDS_OF_CHECKPOINT = 600


class Course(Protocol):
    """What a stage teaches, and to which part of the network."""

    name: str
    part: nn.Module

    def round(self, progress: float) -> Iterator[Batch]: ...
    def loss(self, batch: Batch) -> Tensor: ...
    def held_out_figures(self) -> dict[str, dict[str, float]]: ...
    def state(self) -> dict[str, Any]: ...
    def restore(self, state: dict[str, Any]) -> None: ...


@dataclass
class Schedule:
    """The learning rate falls in a straight line, to nothing when the steps or the time end."""

    rate: float
    steps: int
    seconds: float = math.inf


class Stage:
    def __init__(self, course: Course, schedule: Schedule, folder: Path) -> None:
        self.course = course
        self.schedule = schedule
        self.checkpoint = folder / f"{course.name}.pt"
        self.log = folder / LOG
        self.optimiser = Optimiser(course.part)
        self.other_cores = ThreadPoolExecutor(initializer=prepare)
        self.steps = 0
        self.samples = 0
        self.seconds = 0.0

    @property
    def progress(self) -> float:
        return min(1, max(self.steps / self.schedule.steps, self.seconds / self.schedule.seconds))

    def run(self, seed: int) -> Iterator[None]:
        """Yields after each report and checkpoint."""
        if self.checkpoint.exists():
            self._resume()
        random.seed(f"{seed} {self.course.name} {self.steps}")
        torch.manual_seed(random.getrandbits(32))
        step = Recorded(self._step)
        start, reported = time.monotonic() - self.seconds, self.seconds
        while self.progress < 1:
            next_report = (int(self.progress * REPORTS) + 1) / REPORTS
            for batches in itertools.batched(self.course.round(self.progress), BATCHES_OF_STEP):
                warmth = min(1, (self.steps + 1) / WARM_UP_STEPS)
                self.optimiser.rate.fill_(self.schedule.rate * warmth * (1 - self.progress))
                step(batches)
                self.steps += 1
                self.samples += sum(len(batch["planes"]) for batch in batches)
            self.seconds = time.monotonic() - start
            if self.progress >= next_report or self.seconds > reported + SECONDS_OF_CHECKPOINT:
                reported = self.seconds
                self._report()
                self._save()
                yield

    def _step(self, batches: Sequence[Batch]) -> None:
        def gradients(batch: Batch) -> Sequence[Tensor]:
            return self.optimiser.gradients(self.course.loss(batch) / len(batches))

        others = self.other_cores.map(gradients, batches[1:])
        self.optimiser.step(gradients(batches[0]), *others)

    def _report(self) -> None:
        with torch.no_grad():
            figures = self.course.held_out_figures()
        done = {"steps": self.steps, "samples": self.samples, "seconds": round(self.seconds)}
        with self.log.open("a") as log:
            print(json.dumps({"stage": self.course.name, **done, **figures}), file=log)
        print(f"{self.course.name}: " + ", ".join(f"{n:,} {unit}" for unit, n in done.items()))
        for size, row in figures.items():
            print(
                f"  {size:6}" + "".join(f"  {name} {n:.4f}" for name, n in row.items()), flush=True
            )

    def _save(self) -> None:
        draft = self.checkpoint.with_suffix(".draft")
        state = {
            "weights": self.course.part.state_dict(),
            "optimiser": self.optimiser.state_dict(),
            "course": self.course.state(),
            "done": (self.steps, self.samples, self.seconds),
        }
        torch.save(state, draft)
        draft.replace(self.checkpoint)

    def _resume(self) -> None:
        print(f"Resuming from {self.checkpoint}")
        state = torch.load(self.checkpoint, map_location=DEVICE)
        self.course.part.load_state_dict(state["weights"])
        self.optimiser.load_state_dict(state["optimiser"])
        self.course.restore(state["course"])
        self.steps, self.samples, self.seconds = state["done"]
