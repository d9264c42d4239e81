"""`fusion-harness faults`: what the suites catch, and that the measure itself can fail."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from harness.mutation.catalogue import FAULTS, planted

FEW = ("--suite", "shipped_faults")


def test_every_fault_is_caught_and_nine_in_ten_are_named(command):
    status, out, _ = command("faults", "--json")
    data = json.loads(out)
    assert [one["name"] for one in data["results"] if not one["caught"]] == []
    assert data["faults"] == data["caught"] >= 30
    assert data["alarms_with_no_fault"] == []
    assert data["diagnosed"] >= 0.9 * data["change_values"] > 25
    assert 0 < data["caught_by_values_only"] < data["caught"]
    assert {one["place"] for one in data["results"]} == {"pass", "lowering", "backend", "executor"}
    assert "broke off" not in out
    assert status == 0
    assert list(Path().iterdir()) == []


def test_a_fault_that_no_case_meets_survives(command):
    status, out, _ = command(
        "faults", *FEW, "--fault", "output-left-in-float32,group-sorts-its-ranks", "--messages"
    )
    assert status == 1
    assert "SURVIVED" in out
    assert "caught 1 of 2 faults" in out
    assert "likely cause: wrong rank order" in out


def test_a_wrong_diagnosis_is_not_counted(command, monkeypatch):
    monkeypatch.setitem(FAULTS, "mislabelled", replace(FAULTS["average-for-sum"], cause="padding kept"))
    status, out, _ = command("faults", *FEW, "--fault", "mislabelled", "--json")
    assert (status, json.loads(out)["caught"], json.loads(out)["diagnosed"]) == (1, 1, 0)


def test_an_alarm_with_nothing_planted_fails_the_run(command):
    with planted(FAULTS["average-for-sum"]):
        status, out, _ = command("faults", *FEW, "--fault", "group-sorts-its-ranks", "--json")
    assert status == 1
    assert json.loads(out)["false_alarms"] > 0


@pytest.mark.parametrize(("flag", "name"), [("--fault", "gaps-ignore"), ("--suite", "layout")])
def test_an_unknown_name_gets_a_suggestion(command, flag, name):
    status, _, err = command("faults", flag, name)
    assert (status, "did you mean" in err.lower()) == (2, True)
