"""Labels positions, trains the network on them, and exports it in 8 bits."""

import argparse
import json
import math
import sys
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch

from . import device, selfplay
from .answers_file import write_answers
from .distillation import Distillation, Faculty, label_held_out
from .imitation import Imitation
from .model import Network, Shape
from .operations import CHANNEL_GROUP
from .selfplay import Library
from .stage import LOG, Course, Schedule, Stage
from .teacher import Teacher
from .weights_file import read_weights, write_weights

ROOT = Path(__file__).resolve().parents[2]
HUMAN_ROWS_OF_HELD_OUT = 4  # A person's move says less than a teacher's label.


def parse_arguments(words: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "ponnuki_training",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--games", type=Path, nargs="+", required=True, help="SGF collections to start from")
    add("--held-out", type=Path, nargs="+", required=True, help="others, for the figures")
    add("--teacher", type=Path, required=True, help="a KataGo network, to label every position")
    add("--judge", type=Path, help="a stronger one, to label the hardest again")
    add("--work", type=Path, required=True, help="gets the checkpoints, the log and the weights")
    either = parser.add_mutually_exclusive_group().add_argument
    either("--start", type=Path, help="weights to go on from")
    either("--shape", type=int, nargs=5, default=Shape(), help=", ".join(Shape._fields))
    add("--steps", type=int, default=150_000, help="of the tower; 0 leaves it as it is")
    add("--human-steps", type=int, default=10_000, help="of the human head, afterwards")
    add("--minutes", type=float, default=math.inf, help="hurry the tower's steps to end by then")
    add("--human-minutes", type=float, default=math.inf, help="likewise for the human head")
    add("--batch", type=int, default=18_000, help="points in a batch; a CPU steps by two at once")
    add("--rate", type=float, default=0.003, help="the tower's learning rate at the start")
    add("--human-rate", type=float, default=0.003, help="likewise for the human head")
    add("--handover", type=float, default=0.6, help="the judge alone teaches from this share on")
    add("--held-out-positions", type=int, default=2000, help="of each size")
    add("--seed", type=int, default=1, help="of all that is drawn at random")
    add("--build", type=Path, default=ROOT / "build", help="the folder of the engine's build")
    options = parser.parse_args(words)
    if options.steps == 0 and not options.start:
        parser.error("--steps 0 needs a trained tower from --start")
    if any(width <= 0 or width % CHANNEL_GROUP for width in options.shape[:2]):
        parser.error(f"the widths of --shape must be multiples of {CHANNEL_GROUP}")
    return options


def claim_work_folder(options: argparse.Namespace) -> None:
    """Its checkpoints would overrule other weights to start from, and fit no other batch."""
    start = options.start and zlib.crc32(options.start.read_bytes())
    terms = json.dumps({"start": start, "shape": options.shape, "batch": options.batch})
    options.work.mkdir(parents=True, exist_ok=True)
    path = options.work / "run.json"
    if not (options.work / LOG).exists():
        path.write_text(terms)
    elif path.read_text() != terms:
        raise ValueError(f"{options.work} holds a run with another --start, --shape or --batch")


def courses(
    options: argparse.Namespace, network: Network, games: Library, held_out: Library
) -> Iterator[tuple[Course, Schedule]]:
    rows = options.held_out_positions
    if options.steps > 0:
        judge = Teacher(options.judge) if options.judge else None
        faculty = Faculty(Teacher(options.teacher), judge, options.handover)
        labels = label_held_out(faculty, held_out, rows, options.work)
        yield (
            Distillation(network, faculty, games, labels, options.batch),
            Schedule(options.rate, options.steps, 60 * options.minutes),
        )
    if options.human_steps > 0:
        yield (
            Imitation(network, games, held_out, HUMAN_ROWS_OF_HELD_OUT * rows, options.batch),
            Schedule(options.human_rate, options.human_steps, 60 * options.human_minutes),
        )


def main(words: Sequence[str] | None = None) -> None:
    options = parse_arguments(words)
    device.prepare()
    claim_work_folder(options)
    code = selfplay.load(options.build)
    signature = code.ponnuki_inputs_signature()
    games, held_out = Library(code, options.games), Library(code, options.held_out)
    torch.manual_seed(options.seed)
    network = read_weights(options.start) if options.start else Network(Shape(*options.shape))
    network.to(device.DEVICE)
    weights = options.work / "network.bin"
    for course, schedule in courses(options, network, games, held_out):
        for _ in Stage(course, schedule, options.work).run(options.seed):
            write_weights(network, signature, weights)
    write_weights(network, signature, weights)
    write_answers(network, held_out, options.work / "network-answers.txt")
    print(f"Wrote {weights} and its answers; copy both to data/ and build again")


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError) as error:
        sys.exit(f"ponnuki_training: {error}")
