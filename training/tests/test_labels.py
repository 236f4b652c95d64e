import gzip

import pytest
import torch

from ponnuki_training import selfplay
from ponnuki_training.labeller import close_komi
from ponnuki_training.labels import Labels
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
