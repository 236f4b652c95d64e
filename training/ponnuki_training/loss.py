"""How far the student's answers are from the labels."""

import torch
from torch import Tensor
from torch.nn import functional

from .device import Batch
from .labels import OWNERSHIP_STEPS
from .model import Answers

WEIGHTS = {"policy": 1, "soft policy": 1, "ownership": 8, "win": 3, "lead": 0.1, "error": 0.03}

# A softened policy ranks the unlikely moves, among which a search has to find the tesuji.
SOFT_TEMPERATURE = 2.5


def policy_divergence(logits: Tensor, label: Tensor, temperature: float = 1) -> Tensor:
    """For each position."""
    wanted = (label.float() / temperature).log_softmax(1)
    return (wanted.exp() * (wanted - (logits / temperature).log_softmax(1))).sum(1)


def _binary_divergence(logits: Tensor, target: Tensor) -> Tensor:
    entropy = -torch.xlogy(target, target) - torch.xlogy(1 - target, 1 - target)
    return functional.binary_cross_entropy_with_logits(logits, target) - entropy.mean()


def losses(answers: Answers, labels: Batch) -> dict[str, Tensor]:
    error = answers.lead - labels["lead"]
    # A point matters more to the result where little is left to change.
    stake = (answers.volatility.detach().square() + 1).sqrt()
    owned = (1 + labels["ownership"] / OWNERSHIP_STEPS).clamp(0, 2) / 2
    policies = answers.policy_logits, labels["policy"]
    return {
        "policy": policy_divergence(*policies).mean(),
        "soft policy": policy_divergence(*policies, SOFT_TEMPERATURE).mean(),
        "ownership": _binary_divergence(2 * answers.ownership_logits, owned),
        # From the teacher's margin, or the student's own errors would pass for volatility.
        "win": _binary_divergence(
            labels["margin"] / (answers.volatility + 0.05), labels["win_rate"]
        ),
        "lead": functional.smooth_l1_loss(error / stake, torch.zeros_like(error), beta=0.5),
        # The likelihood of a Laplace distribution.
        "error": (error.detach().abs() / answers.lead_error + answers.lead_error.log()).mean(),
    }


def total_loss(answers: Answers, labels: Batch) -> Tensor:
    parts = losses(answers, labels)
    return torch.stack([weight * parts[name] for name, weight in WEIGHTS.items()]).sum()


def figures(answers: Answers, labels: Batch) -> dict[str, Tensor]:
    """For people to read."""
    divergences = losses(answers, labels)
    agrees = answers.policy_logits.argmax(1) == labels["policy"].argmax(1)
    return {
        "policy KL": divergences["policy"],
        "same move": agrees.float().mean(),
        "ownership KL": divergences["ownership"],
        "lead error": (answers.lead - labels["lead"]).abs().mean(),
    }
