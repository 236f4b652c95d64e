"""Self-play in which a teacher labels every position, and a stronger judge the hardest."""

import math
import random
from concurrent.futures import ThreadPoolExecutor

import torch
from torch import Generator, Tensor

from .device import DEVICE, Batch, to_device, when_done
from .labels import OWNERSHIP_STEPS, as_labels, in_pairs
from .loss import policy_divergence
from .model import Answers, Network
from .selfplay import Library, Pool, Size
from .teacher import Teacher

JUDGED_SHARE = 0.4

# A student who saw only surprises would doubt what is sure, or learn a few of them by heart.
LEAST_INTEREST = 0.5
MOST_INTEREST = 4

# Where the student's moves differ from the teacher's, it has the most to learn from what follows.
STUDENT_SHARE = 0.35

# A search has to judge bad moves too.
TEMPERATURES = {0.7: 0.45, 1.0: 0.38, 1.6: 0.14, 3.5: 0.03}

SETTLED_OWNERSHIP = 0.85


def _komi_spread(area: int) -> float:
    return 0.5 + math.sqrt(area) / 10


def close_komi(lead: Tensor, area: int, dice: Generator) -> Tensor:
    """A teacher plays for every point only in a close game, and is lost with a huge komi."""
    largest = 20 + area / 6
    offset = _komi_spread(area) * torch.empty_like(lead).uniform_(-1, 1, generator=dice)
    return (offset - lead).clamp(-largest, largest).floor() + 0.5


def next_komi(last: Tensor | None, lead: Tensor, area: int, dice: Generator) -> Tensor:
    """The last mover's while the game stays close, so that two leads differ by the move alone."""
    fresh = close_komi(lead, area, dice)
    if last is None:
        return fresh
    return torch.where((lead - last).abs() < 3 * _komi_spread(area), -last, fresh)


def draw_indices(log_weights: Tensor, count: int, dice: Generator) -> Tensor:
    """Along the last axis, without replacement."""
    noise = torch.empty_like(log_weights).exponential_(generator=dice).clamp(min=1e-20).log()
    drawn: Tensor = torch.topk(log_weights - noise, count).indices
    return drawn


def _interest(guess: Answers, labels: Batch) -> Tensor:
    """It grows with how far the student is off, compared with the other positions."""
    kinds = (
        policy_divergence(guess.policy_logits, labels["policy"]),
        (guess.lead - labels["lead"]).abs() / (guess.volatility + 1),
        (guess.ownership_logits.tanh() - labels["ownership"] / OWNERSHIP_STEPS).square().sum(1),
    )
    disagreement = torch.stack([kind / kind.nanmean() for kind in kinds]).mean(0).nan_to_num()
    return (LEAST_INTEREST + disagreement).clamp(max=MOST_INTEREST)


class Labeller:
    """Its games advance on other threads while the device trains."""

    def __init__(self, library: Library, size: Size, rows: int, seed: int) -> None:
        self.area = size.area
        self.pool = Pool(library, size, rows)
        self.random = random.Random(seed)
        self.dice = Generator(DEVICE).manual_seed(seed)
        self.temperatures = torch.tensor(list(TEMPERATURES), device=DEVICE)
        self.chances = torch.tensor(list(TEMPERATURES.values()), device=DEVICE).log()
        self.background = ThreadPoolExecutor(1)
        self.unpaired: list[Batch] = []
        self.komis: dict[Teacher, Tensor] = {}
        self.judged_rows = torch.empty(0)
        self._advance()

    @torch.no_grad()
    def label(self, student: Network, teacher: Teacher, judge: Teacher | None) -> list[Batch]:
        """At each second call, pairs of positions: the teacher's, and then the judge's if any."""
        self.advanced.result()
        positions = to_device(self.pool.columns)
        guess = student(positions)
        answers = self._ask(teacher, positions, guess.lead)
        self._play(guess, answers)
        labels = [as_labels(positions, answers)]
        labels[0]["interest"] = _interest(guess, labels[0])
        if judge is not None:
            if not self.unpaired:
                count = max(2, round(JUDGED_SHARE * len(guess.lead)))
                self.judged_rows = draw_indices(labels[0]["interest"].log(), count, self.dice)
            hardest = {name: column[self.judged_rows] for name, column in positions.items()}
            verdicts = self._ask(judge, hardest, labels[0]["lead"][self.judged_rows])
            labels.append(as_labels(hardest, verdicts))
        if not self.unpaired:
            self.unpaired = labels
            return []
        pairs = list(map(in_pairs, self.unpaired, labels))
        self.unpaired, self.komis = [], {}
        return pairs

    def _ask(self, teacher: Teacher, positions: Batch, lead: Tensor) -> Batch:
        self.komis[teacher] = next_komi(self.komis.get(teacher), lead, self.area, self.dice)
        answers: Batch = teacher(positions, self.komis[teacher])
        return answers

    def _play(self, guess: Answers, answers: Batch) -> None:
        count = len(guess.lead)
        by_student = torch.rand(count, 1, device=DEVICE, generator=self.dice) < STUDENT_SHARE
        logits = torch.where(by_student, guess.policy_logits, answers["policy"])
        temperatures = self.temperatures[draw_indices(self.chances.expand(count, -1), 1, self.dice)]
        settled = (answers["ownership"].abs() < SETTLED_OWNERSHIP).sum(1) < 2
        moves = draw_indices(logits / temperatures, 1, self.dice)[:, 0]
        self.pool.columns["moves"].copy_(moves, non_blocking=True)
        self.pool.columns["settled"].copy_(settled, non_blocking=True)
        self._advance()

    def _advance(self) -> None:
        wait, seed = when_done(), self.random.getrandbits(64)

        def advance() -> None:
            wait()
            self.pool.advance(seed)

        self.advanced = self.background.submit(advance)
