"""What the trained network says of a few positions. The engine's tests compare with it."""

from pathlib import Path

import numpy as np
import torch

from .model import Network
from .samples import SampleFile

SIZES = ("7x7", "9x9", "9x13", "19x19")


@torch.no_grad()
def write_answers(network: Network, files: list[SampleFile], path: Path) -> None:
    """For each position, a line each: size, planes, chains, policy logits, ownership, figures."""
    lines = []
    for file in files:
        if file.name not in SIZES:
            continue
        chosen = len(file.samples) // 2
        batch = file.batch(np.array([chosen]), 0, network.stem.bias.device)
        answers = network(batch, rounds=True)
        figures = answers.lead - batch.head_start, answers.volatility, answers.lead_error
        lines.append(file.name.replace("x", " "))
        for name in ("planes", "chains"):
            lines.append(" ".join(str(number) for number in file.samples[chosen][name]))
        for values in (answers.policy_logits, answers.ownership_logits.tanh(), torch.cat(figures)):
            lines.append(" ".join(f"{value:.3f}" for value in values.flatten().tolist()))
    path.write_text("\n".join(lines) + "\n")
