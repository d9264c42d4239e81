"""A training check that goes wrong on one rank costs one test, and its report has the cause and a figure."""

from tests.launch.runs import command, run

SUITE = """
import pytest
import torch

def check(spmd, mistake):
    spmd.init_process_group()
    torch.manual_seed(0)
    batches = torch.randn(2, 4, 8)

    def train(model, batches, mistake=None):
        optimizer = torch.optim.SGD(model.parameters())
        for step, batch in enumerate(batches):
            if (mistake, step, spmd.rank) == ("raises", 1, 1):
                raise KeyError("no such batch")
            model(batch).square().mean().backward()
            optimizer.step()
            optimizer.zero_grad()

    def parallel(model):
        wrapped = model if mistake == "unreduced" else torch.nn.parallel.DistributedDataParallel(model)
        train(wrapped, batches.chunk(2, 1)[spmd.rank], mistake)

    model = torch.nn.Sequential(torch.nn.Linear(8, 8), torch.nn.Dropout())
    spmd.validate_training(model, lambda model: train(model, batches), parallel)

@pytest.mark.parametrize("mistake", ["raises", "unreduced", "none"])
def test_loop(spmd, mistake):
    check(spmd, mistake)
"""


def test_a_rank_that_raises_a_wrong_gradient_and_a_pass(tmp_path):
    (tmp_path / "test_loops.py").write_text(SUITE)
    report = run([*command("pytest", ranks=2), "--harness-report=report.html"], tmp_path)
    raised, unreduced, right = report.cases.values()
    assert [case.outcome for case in (raised, unreduced, right)] == ["failure", "failure", "passed"], report
    assert "no such batch" in raised.text and "parallel run of validate_training, on rank 1" in raised.text
    assert "step 1: the gradient of 0.weight is wrong: it was never reduced" in unreduced.text
    assert "dropout was switched off on both sides" in report.output
    assert 'class="over first"' in (tmp_path / "report.html").read_text()
