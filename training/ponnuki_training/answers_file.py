"""What the exported network says of a few positions. The engine's tests compare with it."""

from pathlib import Path

import torch

from .device import DEVICE, to_device
from .labels import INPUTS
from .model import Network
from .selfplay import Library, Pool, Size

SIZES = (Size(7, 7), Size(9, 9), Size(9, 13), Size(19, 19))
TWELVE_KYU = 18


@torch.no_grad()
def write_answers(network: Network, library: Library, path: Path) -> None:
    """For each position its size, inputs, policy, 12 kyu's policy, ownership and figures."""
    lines = []
    for size in SIZES:
        pool = Pool(library, size, 2)
        pool.advance(seed=1)
        batch = to_device(pool.columns) | {"ranks": torch.full((2,), TWELVE_KYU, device=DEVICE)}
        answers = network(batch)
        lines.append(f"{size.columns} {size.rows}")
        lines += [" ".join(map(str, batch[name][0].flatten().tolist())) for name in INPUTS]
        for values in (
            answers.policy_logits,
            network.human_policy(batch),
            answers.ownership_logits.tanh(),
            torch.stack([answers.lead, answers.volatility, answers.lead_error], 1),
        ):
            lines.append(" ".join(f"{value:.4g}" for value in values[0].tolist()))
    path.write_text("\n".join(lines) + "\n")
