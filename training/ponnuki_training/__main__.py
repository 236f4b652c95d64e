"""Labels positions, trains the network on them, and exports it in 8 bits."""

import argparse
import ctypes
import subprocess
import sys
from pathlib import Path

import torch

from .answers_file import write_answers
from .model import Network
from .samples import read_samples
from .training import Run
from .weights_file import read_weights, write_weights

ROOT = Path(__file__).resolve().parents[2]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "ponnuki_training",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("games", nargs="*", help="SGF files and folders to draw positions from")
    add("--work", type=Path, required=True, help="a folder for labels, samples and the checkpoint")
    add("--teacher", help="a GTP engine that knows kata-raw-nn; without one, nothing is labelled")
    add("--positions", type=int, default=500_000, help="label until there are this many")
    add("--minutes", type=float, default=120, help="the length of the training run")
    add("--rate", type=float, default=0.007, help="the learning rate at its start")
    add("--start", type=Path, default=ROOT / "data/network.bin", help="the weights to go on from")
    add("--channels", type=int, choices=(16, 32, 48, 64), help="start afresh, with this width")
    add("--blocks", type=int, default=8, help="blocks are added until there are this many")
    add("--output", type=Path, default=ROOT / "data/network.bin", help="gets the weights")
    add("--lab", type=Path, default=ROOT / "build/ponnuki-lab", help="the ponnuki-lab to use")
    add("--report-minutes", type=float, default=5, help="between figures and checkpoints")
    return parser.parse_args()


def keep_freed_memory() -> None:
    """Or glibc hands each large tensor back to the system, which then has to zero it again."""
    if sys.platform == "linux":
        trim_threshold, mmap_threshold = -1, -3
        for option in (trim_threshold, mmap_threshold):
            ctypes.CDLL(None).mallopt(option, 1 << 30)


def prepare_samples(options: argparse.Namespace) -> int:
    """Returns the signature of the inputs."""
    labels = options.work / "labels"
    if options.teacher:
        command = ["label", "--teacher", options.teacher, "--positions", str(options.positions)]
        subprocess.run([options.lab, *command, "--output", labels, *options.games], check=True)
    inputs = [options.lab, "inputs", "--output", options.work / "samples", labels]
    summary = subprocess.run(inputs, check=True, stdout=subprocess.PIPE, text=True).stdout
    print(summary, end="", flush=True)
    return int(summary.split()[-1], 16)


def begin_run(options: argparse.Namespace, checkpoint: Path) -> Run:
    if checkpoint.exists():
        print(f"Resuming from {checkpoint}; remove it to begin a new run")
        return Run.resume(checkpoint, options.rate, 60 * options.minutes)
    network = Network(options.channels, 0) if options.channels else read_weights(options.start)
    network.grow(options.blocks)
    return Run(network, options.rate, 60 * options.minutes)


def main() -> None:
    options = parse_arguments()
    keep_freed_memory()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    signature = prepare_samples(options)
    files = read_samples(options.work / "samples")
    checkpoint = options.work / "checkpoint.pt"
    run = begin_run(options, checkpoint)
    while run.progress < 1:
        run.train(files, 60 * options.report_minutes)
        run.save(checkpoint)
        write_weights(run.network, signature, options.work / "latest.bin")
        print(run.report(files), flush=True)
    write_weights(run.network, signature, options.output)
    answers = options.output.with_name(f"{options.output.stem}-answers.txt")
    write_answers(run.network, files, answers)
    print(f"Wrote {options.output} and {answers}")


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"ponnuki_training: {error}")
