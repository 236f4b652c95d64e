"""Inputs as bits. The numbers are those of src/network/inputs.hpp."""

import torch
from torch import Tensor

PLANES = 48
EMPTY = 1 << 2
KO = 1 << 22
OWN_SUICIDE = 1 << 25
LAST_MOVES = 0b111 << 37
SUICIDE_ALLOWED = 1 << 45


def unpack(planes: Tensor, count: int) -> Tensor:
    """Adds an axis for the first bits, of which there must be whole bytes."""
    octets = planes[..., None].view(torch.uint8)[..., : count // 8, None]
    return (octets >> torch.arange(8, dtype=torch.uint8, device=planes.device) & 1).flatten(-2)


def only_legal(logits: Tensor, planes: Tensor) -> Tensor:
    """The pass comes last, and is always legal."""
    suicide = planes & (OWN_SUICIDE | SUICIDE_ALLOWED) == OWN_SUICIDE
    illegal = (planes & (EMPTY | KO) != EMPTY) | suicide
    return logits.masked_fill(torch.nn.functional.pad(illegal.flatten(1), (0, 1)), -1e4)
