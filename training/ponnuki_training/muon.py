"""Muon (Jordan and others, 2024): momentum whose steps are made nearly orthogonal."""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.95
WEIGHT_DECAY = 0.02


def orthogonalise(tall: Tensor) -> Tensor:
    """Newton-Schulz iterations, which bring every singular value near 1."""
    tall = tall / (tall.norm() + 1e-12)
    # Each multiplies by a polynomial in the small Gram matrix, so only that need be followed.
    gram = tall.T @ tall
    product = identity = torch.eye(len(gram), device=gram.device)
    for _ in range(5):
        factor = torch.addmm(3.4445 * identity - 4.775 * gram, gram, gram, alpha=2.0315)
        gram = factor @ gram @ factor
        product = product @ factor
    return tall @ product


class Muon:
    """For weights whose last axis is the output."""

    def __init__(self, weights: Iterable[Tensor]) -> None:
        self.weights = list(weights)
        self.velocities = [torch.zeros_like(weight) for weight in self.weights]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for weight, velocity in zip(self.weights, self.velocities, strict=True):
            assert weight.grad is not None
            velocity.lerp_(weight.grad, 1 - MOMENTUM)
            ahead = weight.grad.lerp(velocity, MOMENTUM)
            direction = orthogonalise(ahead.flatten(0, -2)).view_as(weight)
            weight.mul_(1 - rate * WEIGHT_DECAY).sub_(direction, alpha=rate)
