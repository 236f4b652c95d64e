import re

import pytest
import torch
from conftest import ROOT

from ponnuki_training import planes
from ponnuki_training.model import Network, Shape
from ponnuki_training.optimiser import Optimiser, orthogonalise
from ponnuki_training.quantise import LARGEST, LARGEST_SUM, quantise, scales_for
from ponnuki_training.weights_file import read_weights, write_weights


@pytest.fixture
def network():
    torch.manual_seed(1)
    network = Network(Shape(32, 16, 1, 1, 1))
    for weight in network.parameters():
        if not weight.any():
            torch.nn.init.normal_(weight, std=0.02)
    return network


def test_the_planes_are_numbered_as_in_the_engine():
    header = (ROOT / "src/network/inputs.hpp").read_text()
    names = re.findall(r"^  (\w+),$", header, re.MULTILINE)
    assert len(names) == planes.PLANES
    for name in ("empty", "ko", "own_suicide", "suicide_allowed"):
        assert getattr(planes, name.upper()) == 1 << names.index(name)
    assert sum(1 << i for i, name in enumerate(names) if "last_move" in name) == planes.LAST_MOVES
    assert planes.unpack(torch.tensor([1 << 41 | 4]), 48).nonzero()[:, 1].tolist() == [2, 41]


def test_only_legal_moves_keep_their_logits():
    empty, suicide = planes.EMPTY, planes.EMPTY | planes.OWN_SUICIDE
    row = [empty, 1, empty | planes.KO, suicide, suicide | planes.SUICIDE_ALLOWED]
    logits = planes.only_legal(torch.zeros(1, 6), torch.tensor([[row]]))
    assert (logits[0] == 0).tolist() == [True, False, False, False, True, True]


def test_quantised_weights_are_close_and_cannot_overflow_16_bits():
    weight = torch.randn(3, 3, 64, 16)
    weight[..., 0] = 1
    weight[0, 0, 0, 1] = 100
    whole, scale = quantise(weight, LARGEST, torch.zeros(16))
    assert ((whole * scale - weight).abs() <= scale * 0.501).all()
    assert 0.97 * LARGEST < whole.abs().max() <= LARGEST
    for half in (0, 1):
        lane = whole[:, :, torch.arange(64) // 2 % 2 == half]
        largest = max(lane.clamp(min=0).sum(2).max(), -lane.clamp(max=0).sum(2).min())
        assert largest * LARGEST <= LARGEST_SUM


def test_weights_from_a_file_are_not_rounded_again_however_coarse_they_are():
    whole, known = torch.randint(-3, 4, (3, 3, 16, 16)).float(), torch.rand(16) + 0.5
    again, scales = quantise(whole * known, LARGEST, known)
    assert torch.equal(again, whole) and torch.equal(scales, known)


def test_a_layer_that_was_exported_as_zeros_gets_a_new_scale_once_it_has_learned():
    _, known = quantise(torch.zeros(1, 1, 16, 16), LARGEST, torch.zeros(16))
    weight = torch.full((1, 1, 16, 16), 2.0**26) * known
    assert (weight / scales_for(weight, LARGEST, known)).max() <= LARGEST


def test_muon_brings_singular_values_near_one():
    torch.manual_seed(1)
    matrices = torch.randn(2, 432, 48) * torch.logspace(0, 1.5, 48)
    values = torch.linalg.svdvals(orthogonalise(matrices))
    assert values.min() > 0.65 and values.max() < 1.25


def test_a_step_ignores_what_all_inputs_share(network):
    layer = network.tower.blocks[0].first
    layer.input_mean.uniform_(0.5, 1.5)

    def mean_response():
        return (layer.input_mean @ layer.weight).sum((0, 1)) + layer.bias

    weight, response = layer.weight.clone(), mean_response()
    optimiser = Optimiser(layer)
    optimiser.rate.fill_(0.1)
    optimiser.step([torch.randn_like(weight), torch.zeros_like(layer.bias)])
    assert (layer.weight - weight).norm() > 0.3
    assert torch.allclose(mean_response(), response, atol=1e-3)


def test_a_batch_that_overflowed_leaves_the_weights_finite(network, positions):
    optimiser = Optimiser(network.tower)
    optimiser.rate.fill_(0.1)
    optimiser.step(optimiser.gradients(network(positions).lead.sum() * torch.nan))
    assert all(parameter.isfinite().all() for parameter in network.parameters())


def test_exported_weights_answer_as_before(network, positions, tmp_path):
    write_weights(network, 1, tmp_path / "network.bin")
    read = read_weights(tmp_path / "network.bin")
    assert torch.equal(read.tower.trunk(positions), network.tower.trunk(positions))
    before, after = network(positions), read(positions)
    assert torch.allclose(before.policy_logits, after.policy_logits, atol=0.05)
    assert torch.allclose(before.lead, after.lead, atol=0.3)
    assert torch.allclose(network.human_policy(positions), read.human_policy(positions), atol=0.05)
