"""How far the student's answers are from the labels."""

import torch
from torch import Tensor
from torch.nn import functional

from .device import Batch
from .labels import OWNERSHIP_STEPS
from .model import Answers

WEIGHTS = {
    "policy": 1,
    "soft policy": 1,
    "ownership": 20,
    "win": 3,
    "lead": 0.1,
    "swing": 0.08,
    "error": 0.03,
}

# A softened policy ranks the unlikely moves, among which a search has to find the tesuji.
SOFT_TEMPERATURE = 2.5

# Of the error that a whole batch has in common. Each step shifts all leads by some points, which
# would drown what there is to learn about each.
PARDONED_SHARE = 0.8


def policy_divergence(logits: Tensor, label: Tensor, temperature: float = 1) -> Tensor:
    """For each position."""
    wanted = (label.float() / temperature).log_softmax(1)
    return (wanted.exp() * (wanted - (logits / temperature).log_softmax(1))).sum(1)


def _binary_divergence(logits: Tensor, target: Tensor) -> Tensor:
    entropy = -torch.xlogy(target, target) - torch.xlogy(1 - target, 1 - target)
    return functional.binary_cross_entropy_with_logits(logits, target) - entropy.mean()


def _swing_error(error: Tensor, labels: Batch) -> Tensor:
    """In what each pair's move gains. A search compares moves, so errors that they share cancel."""
    return (error[0::2] + error[1::2]) * labels["follows"][1::2]


def _pardoning_size(errors: Tensor, counted: Tensor, beta: float) -> Tensor:
    """A smooth absolute error, of which one share is measured from the batch's mean."""
    centred = errors - counted * errors.sum() / counted.sum().clamp(min=1)
    whole, own = (
        functional.smooth_l1_loss(one, torch.zeros_like(one), beta=beta)
        for one in (errors, centred)
    )
    return whole.lerp(own, PARDONED_SHARE)


def _laplace_loss(error: Tensor, expected: Tensor, interest: Tensor) -> Tensor:
    """The negative log-likelihood. Large errors were drawn more often, so they count for less."""
    of_pairs = (error.abs() / expected + expected.log()).view(-1, 2).mean(1)
    weights = 1 / interest.view(-1, 2).sum(1)
    return (weights * of_pairs).sum() / weights.sum()


def losses(answers: Answers, labels: Batch) -> dict[str, Tensor]:
    """The labels come in pairs."""
    error = answers.lead - labels["lead"]
    # A point matters more to the result where little is left to change, and little is in doubt.
    stake = (answers.volatility.square() + answers.lead_error.square() / 2 + 1).sqrt().detach()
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
        "lead": _pardoning_size(error / stake, torch.ones_like(error), 0.5),
        "swing": _pardoning_size(
            _swing_error(error, labels) / stake[0::2], labels["follows"][1::2], 0.25
        ),
        "error": _laplace_loss(error.detach(), answers.lead_error, labels["interest"]),
    }


def total_loss(answers: Answers, labels: Batch) -> Tensor:
    parts = losses(answers, labels)
    return torch.stack([weight * parts[name] for name, weight in WEIGHTS.items()]).sum()


def figures(answers: Answers, labels: Batch) -> dict[str, Tensor]:
    """For people to read."""
    divergences = losses(answers, labels)
    agrees = answers.policy_logits.argmax(1) == labels["policy"].argmax(1)
    error = answers.lead - labels["lead"]
    return {
        "policy KL": divergences["policy"],
        "same move": agrees.float().mean(),
        "ownership KL": divergences["ownership"],
        "lead error": error.abs().mean(),
        "swing error": _swing_error(error, labels).abs().sum() / labels["follows"][1::2].sum(),
    }
