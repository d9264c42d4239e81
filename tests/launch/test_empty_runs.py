"""A run on real ranks that checked nothing must not exit with 0."""

import pytest

from tests.launch.runs import ALL_WAYS, command, run, write_tests


@pytest.mark.parametrize("way", ALL_WAYS)
def test_skipping_every_multidevice_test_is_not_green(way, tmp_path):
    write_tests(tmp_path, way, "@pytest.mark.mpi(min_size=8)\ndef test_wide(): pass\n")
    (tmp_path / "test_plain.py").write_text("def test_plain(): pass\n")
    report = run(command(way, 2), tmp_path)
    assert report.status == 1
    assert "every multidevice test was skipped" in report.output
    assert "needs 8 ranks, and this run has 2" in report.output


@pytest.mark.parametrize("way", ALL_WAYS)
def test_an_exit_with_0_on_some_ranks_is_not_green(way, tmp_path):
    body = "def test_it(): RANK and pytest.exit('enough', returncode=0)\ndef test_never(): assert 0\n"
    report = run(command(way, 2), write_tests(tmp_path, way, body))
    assert report.status == 2
    assert "only some ranks called pytest.exit" in report.output, report


def test_nor_is_it_while_the_others_are_stuck(tmp_path):
    body = "def test_it(): pytest.exit('enough', returncode=0) if RANK == 0 else time.sleep(1000)\n"
    report = run([*command("mpirun", 2), "--rank-grace=1"], write_tests(tmp_path, "mpirun", body))
    assert (report.status, report.outcomes) == (1, {"test_it": "failure"}), report
    assert "rank 0: called pytest.exit (enough), but the others did not" in report.output


@pytest.mark.parametrize("way", ALL_WAYS)
def test_an_exit_with_0_on_all_ranks_is_the_user_s_choice(way, tmp_path):
    body = (
        "def test_it(): time.sleep(RANK / 2); pytest.exit('enough', returncode=0)\ndef test_never(): assert 0"
    )
    report = run(command(way, 2), write_tests(tmp_path, way, body))
    assert report.status == 0
    assert "enough" in report.output, report
