"""Muon for the convolutions and AdamW for the rest, both as if every input had a mean of 0.

Activations are never negative, so a plain step moves all of a unit's weights the same way. That
switches units off for good, whole blocks at a time, and wastes most of the step.
"""

from typing import Any

import torch

from .model import Layer, Network
from .muon import Muon

ADAM_SHARE = 0.3  # Of Muon's learning rate.
LARGEST_GRADIENT = 5


class Optimiser:
    def __init__(self, network: Network) -> None:
        self.layers = [layer for layer in network.modules() if isinstance(layer, Layer)]
        self.parameters = list(network.parameters())
        self.muon = Muon(p for p in self.parameters if p.dim() == 4)
        others = [p for p in self.parameters if p.dim() != 4]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.01, fused=True)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        torch.nn.utils.clip_grad_norm_(
            self.parameters, LARGEST_GRADIENT, error_if_nonfinite=True, foreach=True
        )
        for layer in self.layers:
            assert layer.weight.grad is not None and layer.bias.grad is not None
            layer.weight.grad.sub_(torch.outer(layer.input_mean, layer.bias.grad))
            layer.bias.add_(layer.mean_response())
        self.muon.step(rate)
        self.adam.param_groups[0]["lr"] = ADAM_SHARE * rate
        self.adam.step()
        for layer in self.layers:
            layer.bias.sub_(layer.mean_response())

    def state(self) -> dict[str, Any]:
        return {"adam": self.adam.state_dict(), "muon": self.muon.velocities}

    def restore(self, state: dict[str, Any]) -> None:
        self.adam.load_state_dict(state["adam"])
        for velocity, saved in zip(self.muon.velocities, state["muon"], strict=True):
            velocity.copy_(saved)
