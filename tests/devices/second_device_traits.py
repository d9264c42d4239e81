"""That the second device differs from the CPU in the ways that a GPU does. It runs under that plugin."""

import threading

import pytest
import torch


def test_the_fixtures_are_on_it(multidevice, spmd):
    assert multidevice.device.type == spmd.device.type == "second"


def test_it_does_not_mix_with_the_cpu(spmd):
    ones = torch.ones(3, device=spmd.device)
    assert (ones * torch.tensor(2.0)).cpu().tolist() == [2, 2, 2]
    with pytest.raises(RuntimeError, match="same device"):
        ones + torch.ones(3)
    with pytest.raises((RuntimeError, TypeError)):
        ones.numpy()


def test_backward_runs_on_another_thread(spmd):
    leaf, threads = torch.ones(3, device=spmd.device, requires_grad=True), []
    leaf.register_hook(lambda _: threads.append(threading.get_ident()))
    leaf.sum().backward()
    assert len(threads) == 1
    assert threads != [threading.get_ident()]
