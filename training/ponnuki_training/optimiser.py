"""Muon (Jordan and others, 2024) for the hidden weights and Adam for the rest.

Both step as if every input had a mean of 0. Activations are never negative, so a plain step moves
all of a unit's weights the same way. That switches units off for good, whole blocks at a time.
"""

from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from .device import DEVICE, STUDENT_FLOAT
from .layers import Layer

MOMENTUM = 0.95
WEIGHT_DECAY = 0.03
ADAM_SHARE = 0.3  # Of Muon's learning rate.
ADAM_MEMORY = 0.99
LEAST_MUON_SIDE = 16
LARGEST_GRADIENT = 5


def orthogonalise(matrices: Tensor) -> Tensor:
    """Newton-Schulz iterations, which bring every singular value near 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalise(matrices.mT).mT
    wide: Tensor = (matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-20)).to(STUDENT_FLOAT)
    for _ in range(5):
        gram = wide @ wide.mT
        factor = torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        wide = torch.baddbmm(wide, factor, wide, beta=3.4445)
    return wide.float()


class _Moments(nn.Module):
    mean: Tensor
    square: Tensor

    def __init__(self, like: Tensor) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros_like(like))
        self.register_buffer("square", torch.zeros_like(like))

    def muon(self, gradient: Tensor) -> Tensor:
        ahead = gradient.lerp(self.mean.lerp_(gradient, 1 - MOMENTUM), MOMENTUM)
        return orthogonalise(ahead.flatten(1, -2)).reshape(gradient.shape)

    def adam(self, gradient: Tensor) -> Tensor:
        """The warm-up stands in for the usual correction of the first steps."""
        self.square.lerp_(gradient.square(), 1 - ADAM_MEMORY)
        return ADAM_SHARE * self.mean.lerp_(gradient, 0.1) / (self.square.sqrt() + 1e-10)


class _Stack(nn.Module):
    """Layers of one shape, which step together."""

    def __init__(self, layers: list[Layer]) -> None:
        super().__init__()
        self.weights: list[Tensor] = [layer.weight for layer in layers]
        self.biases: list[Tensor] = [layer.bias for layer in layers]
        self.input_means = [layer.input_mean for layer in layers]
        self.of_weights = _Moments(torch.stack(self.weights))
        self.of_biases = _Moments(torch.stack(self.biases))

    @torch.no_grad()
    def step(self, gradients: dict[Tensor, Tensor], share: Tensor, rate: Tensor) -> None:
        # Should a gradient overflow, that batch is lost and not the run.
        of_weights, of_biases = (
            (share * torch.stack([gradients[one] for one in alike])).nan_to_num()
            for alike in (self.weights, self.biases)
        )
        count, *_, inputs, outputs = of_weights.shape
        means = torch.stack(self.input_means).view(count, 1, inputs, 1)
        centred = of_weights.view(count, -1, inputs, outputs) - means * of_biases[:, None, None]
        is_hidden = min(inputs, outputs) >= LEAST_MUON_SIDE
        method = self.of_weights.muon if is_hidden else self.of_weights.adam
        direction = method(centred.view_as(of_weights))
        change = -rate * (WEIGHT_DECAY * torch.stack(self.weights) + direction)
        mean_response = (means * change.reshape(centred.shape)).sum((1, 2))
        shift = -rate * self.of_biases.adam(of_biases) - mean_response
        torch._foreach_add_(self.weights + self.biases, change.unbind() + shift.unbind())


class Optimiser(nn.Module):
    def __init__(self, part: nn.Module) -> None:
        super().__init__()
        by_shape: dict[torch.Size, list[Layer]] = defaultdict(list)
        for layer in part.modules():
            if isinstance(layer, Layer):
                by_shape[layer.weight.shape].append(layer)
        self.stacks = nn.ModuleList(_Stack(layers) for layers in by_shape.values())
        self.learned: list[Tensor] = list(part.parameters())
        self.rate = torch.zeros((), device=DEVICE)  # A tensor, so that recorded steps follow it.

    def gradients(self, loss: Tensor) -> Sequence[Tensor]:
        return torch.autograd.grad(loss, self.learned)

    def step(self, first: Sequence[Tensor], *others: Sequence[Tensor]) -> None:
        """By the sum of some batches' gradients."""
        gradients = {
            learned: sum(rest, start)
            for learned, start, *rest in zip(self.learned, first, *others, strict=True)
        }
        norm = torch.nn.utils.get_total_norm(gradients.values())
        for stack in self.stacks:
            assert isinstance(stack, _Stack)
            stack.step(gradients, (LARGEST_GRADIENT / norm).clamp(max=1), self.rate)
