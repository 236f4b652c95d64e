import gzip
from dataclasses import replace

import pytest
import torch

from ponnuki_training import selfplay
from ponnuki_training.labeller import (
    LEAST_INTEREST,
    MOST_INTEREST,
    Labeller,
    _interest,
    close_komi,
    next_komi,
)
from ponnuki_training.labels import Labels, in_pairs
from ponnuki_training.loss import PARDONED_SHARE, _laplace_loss, _pardoning_size, figures, losses
from ponnuki_training.model import Network, Shape
from ponnuki_training.planes import EMPTY
from ponnuki_training.teacher import KOMI_PARITY, Teacher, _with_komi


@pytest.mark.parametrize("version", [8, 15])
def test_a_teacher_answers_for_legal_moves_and_without_the_komi(files, positions, version):
    teacher = Teacher(files / f"{version}.bin.gz")
    answers = teacher(positions, torch.full((12,), 7.5))
    assert teacher.name == f"tiny{version}"
    assert answers["margin"].eq(10).all() and answers["lead"].eq(2.5).all()
    occupied = positions["planes"].flatten(1) & EMPTY == 0
    assert answers["policy"][:, :-1][occupied].max() < -1000
    assert torch.allclose(answers["policy"].exp().sum(1), torch.ones(12))


def test_bad_files_are_refused_with_the_cause(files, library, tmp_path):
    path = tmp_path / "other.bin.gz"
    path.write_bytes(gzip.compress(b"newer 99\n"))
    with pytest.raises(ValueError, match="not a KataGo network"):
        Teacher(path)
    with pytest.raises(ValueError, match="game"):
        selfplay.Library(library.code, [path])


def test_the_komi_that_allows_a_draw_lies_on_the_rising_side_of_the_parity():
    figures = _with_komi(torch.zeros(4, 19), torch.tensor([6.5, 7, 7.5, 8]), 81)
    assert figures[:, KOMI_PARITY].tolist() == [-0.5, 0, 0.5, 0]


def test_the_komi_makes_the_game_close_as_far_as_a_teacher_can_bear():
    komi = close_komi(torch.tensor([12.0] * 50 + [300]), 81, torch.Generator())
    assert (komi[:-1] + 12).abs().max() < 4
    assert komi[-1] == -33.5
    assert (komi % 1).eq(0.5).all()


@pytest.mark.parametrize(("rows", "columns", "symmetries"), [(3, 3, 8), (2, 3, 4)])
def test_inputs_and_targets_turn_together(rows, columns, symmetries):
    points = torch.arange(rows * columns + 1)[None]
    labels = Labels(1)
    labels.add({"planes": points[:, :-1].view(1, rows, columns), "policy": points})
    batch = labels.draw(200)
    assert torch.equal(batch["planes"].flatten(1), batch["policy"][:, :-1])
    assert len(batch["policy"].unique(dim=0)) == symmetries


def test_the_oldest_labels_make_room():
    labels = Labels(2)
    for number in range(3):
        labels.add({"planes": torch.full((1, 2, 2), number)})
    assert labels.draw(50)["planes"].unique().tolist() == [1, 2]


def test_after_a_checkpoint_the_oldest_labels_are_still_the_first_to_go():
    labels, resumed = Labels(3), Labels(3)
    for number in range(4):
        labels.add({"planes": torch.full((1, 2, 2), number)})
    resumed.restore(labels.state())
    resumed.add({"planes": torch.full((1, 2, 2), 4)})
    assert resumed.draw(99)["planes"].unique().tolist() == [2, 3, 4]


def test_the_expected_error_is_that_of_all_positions_however_they_were_drawn():
    errors = torch.tensor([1.0] * 2 + [3] * 6)  # Two pairs, of which one was drawn three times.
    expected = torch.tensor(2.0, requires_grad=True)
    (slope,) = torch.autograd.grad(_laplace_loss(errors, expected, interest=errors), expected)
    assert slope.item() == pytest.approx(0, abs=1e-6)


def test_a_shared_error_is_mostly_pardoned_and_a_skewed_batch_shifts_nothing():
    def slope(errors):
        shift = torch.zeros((), requires_grad=True)
        size = _pardoning_size(torch.tensor(errors) + shift, torch.ones(len(errors)), 0.5)
        return torch.autograd.grad(size, shift)[0].item()

    assert slope([4.0, 5, 6]) == pytest.approx(1 - PARDONED_SHARE)
    assert slope([-1.0, 0, 30]) == pytest.approx(0, abs=1e-6)


def test_pairs_are_drawn_in_proportion_to_their_interest():
    torch.manual_seed(1)
    labels = Labels(3)
    interest = torch.tensor([0.5, 0.5, 1, 2])
    labels.add({"planes": torch.zeros(4, 2, 2), "lead": torch.arange(4), "interest": interest})
    shares = labels.draw(4000, together=2)["lead"].bincount() / 2000
    assert shares.tolist() == pytest.approx([0.25, 0.25, 0.75, 0.75], abs=0.04)


def test_a_position_is_the_more_interesting_the_further_the_student_is_off(positions):
    guess = Network(Shape(16, 16, 1, 0, 0))(positions)
    labels = {
        "policy": guess.policy_logits / 2,
        "ownership": torch.full((12, 81), 127),
        "lead": guess.lead + torch.tensor([1] * 10 + [1000, torch.nan]),
    }
    *usual, lost, overflowed = _interest(guess, labels).tolist()
    assert min(usual) > LEAST_INTEREST and max(usual) < lost == MOST_INTEREST
    assert overflowed == LEAST_INTEREST


def test_the_komi_stays_with_its_colour_until_the_game_is_no_longer_close():
    komi = next_komi(torch.tensor([7.5, 7.5]), torch.tensor([9.0, 20]), 81, torch.Generator())
    assert komi[0] == -7.5
    assert abs(komi[1] + 20) < 2


def test_pairs_are_drawn_whole_and_none_has_overflowed():
    def labels(*leads):
        policy = torch.zeros(4, 5)
        policy[3, 1] = torch.inf
        return {"planes": torch.zeros(4, 2, 2), "lead": torch.tensor(leads), "policy": policy}

    kept = Labels(1)
    kept.add(in_pairs(labels(1.0, 2, 3, 4), labels(torch.nan, -2, -3, -4)))
    pairs = kept.draw(100, together=2)["lead"].view(50, 2)
    assert pairs.unique(dim=0).tolist() == [[2, -2], [3, -3]]


def test_the_second_of_a_pair_follows_by_a_move_for_teacher_and_judge(files, library):
    labeller = Labeller(library, selfplay.Size(9, 9), 60, seed=1)
    faculty = Network(Shape(16, 16, 1, 0, 0)), *(Teacher(files / f"{n}.bin.gz") for n in (8, 15))
    assert labeller.label(*faculty) == []
    taught, judged = labeller.label(*faculty)
    assert len(taught["lead"]) == 120 and len(judged["lead"]) == 48
    assert taught.keys() == judged.keys()  # A GPU replays one recorded step for both.
    for pairs in (taught, judged):
        is_empty = pairs["planes"].flatten(1) & EMPTY != 0
        new_stones = (is_empty[0::2] & ~is_empty[1::2]).sum(1)[pairs["follows"][1::2]]
        assert len(new_stones) > len(is_empty) / 4 and new_stones.max() == 1


def test_a_close_pair_shares_its_komi_and_the_next_pair_draws_another(files, library):
    labeller = Labeller(library, selfplay.Size(9, 9), 20, seed=1)
    teacher, komis = Teacher(files / "8.bin.gz"), []
    teacher.register_forward_pre_hook(lambda _, inputs: komis.append(inputs[1]))
    student = Network(Shape(16, 16, 1, 0, 0))
    student.register_forward_hook(lambda _, __, answers: replace(answers, lead=torch.zeros(20)))
    for _ in range(3):
        labeller.label(student, teacher, None)
    assert torch.equal(komis[1], -komis[0])
    assert not torch.equal(komis[2], -komis[1])


@pytest.mark.parametrize(("errors", "swing"), [([3, -3, 9, 9], 0), ([3, 3, 9, 9], 6)])
def test_an_error_that_a_pair_shares_is_no_error_of_its_swing(positions, errors, swing):
    batch = {name: column[:4] for name, column in positions.items()}
    answers = Network(Shape(16, 16, 1, 0, 0))(batch)
    labels = {
        "policy": answers.policy_logits,
        "ownership": answers.ownership_logits,
        "lead": answers.lead - torch.tensor(errors),
        "margin": torch.zeros(4),
        "win_rate": torch.full((4,), 0.5),
        "follows": torch.tensor([False, True, True, False]),
        "interest": torch.ones(4),
    }
    assert figures(answers, labels)["swing error"].item() == pytest.approx(swing, abs=1e-4)
    assert (losses(answers, labels)["swing"] > 0.01) == (swing > 0)
