import numpy as np
import pytest
import torch

from ponnuki_training import cpu, layers
from ponnuki_training.loss import losses
from ponnuki_training.model import Network
from ponnuki_training.muon import orthogonalise
from ponnuki_training.optimiser import Optimiser
from ponnuki_training.quantise import LARGEST, LARGEST_SUM, quantise
from ponnuki_training.samples import SampleFile
from ponnuki_training.training import Run
from ponnuki_training.weights_file import read_weights, write_weights

CPU = torch.device("cpu")
torch.set_num_threads(1)


@pytest.fixture
def samples(tmp_path):
    """Boards of 3x2 with one own stone, which is sure to live. The teacher always passes."""
    data = bytearray()
    for stone in np.random.default_rng(1).integers(6, size=60):
        own = np.arange(6) == stone
        data += np.array([0, 1, 0.6], "<f4").tobytes()
        data += np.where(own, 1, 4).astype("<u4").tobytes() + np.arange(6, dtype="<u2").tobytes()
        data += np.array([0] * 6 + [65535], "<u2").tobytes() + (127 * own).astype("i1").tobytes()
    path = tmp_path / "3x2.samples"
    path.write_bytes(data)
    return SampleFile(path)


def random_network():
    torch.manual_seed(1)
    network = Network(16, 2)
    for block in network.blocks:
        torch.nn.init.normal_(block.second.weight, std=0.05)
    return network


def assert_same_layer(name, *arguments):
    """The results of the compiled layer and the plain one, and their gradients."""
    leaves = [a.requires_grad_() for a in arguments if a is not None and a.is_floating_point()]

    def answers(module):
        result = getattr(module, name)(*arguments)
        result = torch.cat(result) if isinstance(result, tuple) else result
        gradient = torch.randn(result.shape, generator=torch.Generator().manual_seed(1))
        return result, *torch.autograd.grad(result, leaves, gradient)

    for ours, theirs in zip(answers(cpu), answers(layers), strict=True):
        assert (ours - theirs).abs().max() < 1e-3 * theirs.std()


@pytest.mark.parametrize("shape", [(3, 19, 19, 48, 48), (20, 1, 7, 32, 16), (2, 9, 13, 64, 64)])
def test_compiled_layers_agree_with_pytorch_forwards_and_backwards(shape):
    torch.manual_seed(1)
    samples, rows, columns, inputs, outputs = shape
    boards = 2.5 * torch.randn(samples, rows, columns, inputs)
    weight = torch.randn(3, 3, inputs, outputs)
    biases = torch.randn(samples, outputs)
    for trunk in (None, torch.randn(samples, rows, columns, outputs)):
        assert_same_layer("convolve", boards, weight, biases, trunk)
    assert_same_layer("pool", boards)
    area = rows * columns
    chains = torch.randint(area, (samples, area)) + area * torch.arange(samples)[:, None]
    assert_same_layer("sum_over_chains", boards, chains.flatten())


def test_muon_brings_singular_values_near_one():
    torch.manual_seed(1)
    values = torch.linalg.svdvals(orthogonalise(torch.randn(432, 48) * torch.logspace(0, 2, 48)))
    assert values.min() > 0.65 and values.max() < 1.25


def test_a_step_ignores_what_all_inputs_share():
    network = random_network()
    layer = network.blocks[0].first
    layer.input_mean.uniform_(0.5, 1.5)
    for parameter in network.parameters():
        parameter.grad = torch.zeros_like(parameter)
    layer.weight.grad.normal_(std=0.01)
    weight, response = layer.weight.clone(), layer.mean_response() + layer.bias
    Optimiser(network).step(0.1)
    assert (layer.weight - weight).norm() > 0.3
    assert torch.allclose(layer.mean_response() + layer.bias, response, atol=1e-3)


def test_units_that_never_fire_are_counted(samples):
    network = random_network()
    for block in network.blocks:
        block.first.bias.data.fill_(20)
        block.second.weight.data.zero_()
    network.stem.bias.data.fill_(3)
    network.summary.bias.data.fill_(20)
    network.blocks[1].first.bias.data[:5] = -100
    network(samples.batch(np.arange(10), 0, CPU), rounds=False)
    assert network.count_dead_units() == 5


def test_quantised_weights_are_close_and_cannot_overflow_16_bits():
    weight = torch.randn(3, 3, 48, 16)
    weight[..., 0] = 1
    weight[0, 0, 0, 1] = 100
    whole, scale = quantise(weight)
    assert ((whole * scale - weight).abs() <= scale * 0.501).all()
    assert whole.abs().max() == LARGEST
    for half in (0, 1):
        lane = whole[:, :, torch.arange(48) // 2 % 2 == half]
        assert max(lane.clamp(min=0).sum(2).max(), -lane.clamp(max=0).sum(2).min()) <= LARGEST_SUM


def test_a_chain_shares_its_first_channels():
    values = torch.tensor([1.0, 2, 4, 5]).view(1, 1, 4, 1).expand(1, 1, 4, 32)
    summed = layers.sum_over_chains(values, torch.tensor([0, 0, 2, 2]))
    assert summed[0, 0, :, 0].tolist() == [3, 3, 9, 9]
    assert summed[0, 0, :, 16].tolist() == [1, 2, 4, 5]


def test_inputs_and_targets_turn_together(samples):
    for symmetry in range(8):
        batch = samples.batch(np.arange(10), symmetry, CPU)
        assert torch.equal(batch.planes[..., 0].flatten(1), batch.ownership)
        assert batch.policy[:, -1].eq(1).all()


def test_training_can_go_on_from_exported_weights_with_more_blocks(samples, tmp_path):
    network = random_network()
    write_weights(network, 1, tmp_path / "network.bin")
    grown = read_weights(tmp_path / "network.bin")
    grown.grow(4)
    batch = samples.batch(np.arange(10), 0, CPU)
    before, after = network(batch, rounds=True), grown(batch, rounds=True)
    assert torch.allclose(before.policy_logits, after.policy_logits, atol=0.03)
    assert torch.allclose(before.lead, after.lead, atol=0.1)


def test_a_run_learns_and_resumes_where_it_stopped(samples, tmp_path):
    run = Run(random_network(), rate=0.05, seconds=1e9)
    batch = samples.batch(np.arange(20), 0, run.device)
    for _ in range(80):
        run.step(batch)
    assert losses(run.network(batch, rounds=True), batch)["policy"] < 0.1

    run.save(tmp_path / "checkpoint.pt")
    resumed = Run.resume(tmp_path / "checkpoint.pt", rate=0.05, seconds=1e9)
    for either in (run, resumed):
        either.step(batch)
    assert torch.allclose(run.network.stem.weight, resumed.network.stem.weight, atol=1e-6)
    assert resumed.samples_seen == 81 * 20
