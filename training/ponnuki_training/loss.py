"""How far the network's answers are from the teacher's."""

import torch
from torch import Tensor
from torch.nn import functional

from .model import Answers
from .samples import EMPTY_PLANE, Batch

# Chosen so that the gradients are of like size. The lead adds up every point, so its gradient
# would drown the others.
WEIGHTS = {"policy": 1.0, "ownership": 8.0, "win": 3.0, "lead": 0.09, "lead error": 0.03}


def _binary_divergence(logits: Tensor, target: Tensor) -> Tensor:
    target = target.clamp(0, 1)
    entropy = -torch.xlogy(target, target) - torch.xlogy(1 - target, 1 - target)
    return functional.binary_cross_entropy_with_logits(logits, target) - entropy.mean()


def _log_policy(answers: Answers, batch: Batch) -> Tensor:
    """Over the empty points and the pass."""
    occupied = functional.pad(batch.planes[..., EMPTY_PLANE].flatten(1) == 0, (0, 1))
    return answers.policy_logits.masked_fill(occupied, -1e4).log_softmax(1)


def losses(answers: Answers, batch: Batch) -> dict[str, Tensor]:
    error = answers.lead - batch.lead
    usual_error = 1 + batch.ownership.shape[1] / 40
    return {
        "policy": functional.kl_div(
            _log_policy(answers, batch), batch.policy, reduction="batchmean"
        ),
        "ownership": _binary_divergence(2 * answers.ownership_logits, (1 + batch.ownership) / 2),
        # From the teacher's lead, or the network's own errors would pass for volatility.
        "win": _binary_divergence(batch.lead / answers.volatility, batch.win_rate),
        "lead": functional.smooth_l1_loss(error / usual_error, torch.zeros_like(error), beta=0.3),
        # The likelihood of a Laplace distribution.
        "lead error": (error.detach().abs() / answers.lead_error + answers.lead_error.log()).mean(),
    }


def total_loss(answers: Answers, batch: Batch) -> Tensor:
    return torch.stack(
        [WEIGHTS[name] * loss for name, loss in losses(answers, batch).items()]
    ).sum()


def figures(answers: Answers, batch: Batch) -> dict[str, Tensor]:
    """For people to read."""
    divergences = losses(answers, batch)
    agrees = _log_policy(answers, batch).argmax(1) == batch.policy.argmax(1)
    return {
        "policy KL": divergences["policy"],
        "same move": agrees.float().mean(),
        "ownership KL": divergences["ownership"],
        "lead error": (answers.lead - batch.lead).abs().mean(),
    }
