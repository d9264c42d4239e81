"""Running the suites with no fault, and then with each."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field

from harness.compiler.pipeline import plan
from harness.errors import CollectiveMismatchError, LoweringError, ValidationError
from harness.mutation import subtle_cases
from harness.mutation.catalogue import planted
from harness.mutation.fault import BACKEND, EXECUTOR, Fault
from harness.mutation.suite_case import SuiteCase, verifier_off
from harness.runner.opening import open_multidevice
from harness.suites.catalogue import cases_of

SUITES = ("shipped_faults", subtle_cases.SUITE, "pipeline", "layouts")
#: How many cases may crash, for each failure that is wanted, before the search for wrong values ends.
_PATIENCE = 10


@dataclass(frozen=True)
class Alarm:
    """An Alarm is a case that failed, with or without a fault planted."""

    case: str
    #: Which check raised it.
    check: str
    message: str
    cause: str | None = None
    changes_values: bool = False


@dataclass
class Result:
    """A Result is what the suites made of one planted fault."""

    fault: Fault
    #: The first alarm of the suites, if there was one.
    alarm: Alarm | None = None
    #: The first case on which allclose fails.
    allclose_case: str | None = None
    #: Alarms with the plan verifier off, so that a bad plan runs. Those with wrong values come first.
    past_verifier: list[Alarm] = field(default_factory=list)

    @property
    def wrong_values(self) -> list[Alarm]:
        """Return the alarms in which values were wrong, with the verifier off."""
        return [alarm for alarm in self.past_verifier if alarm.changes_values]

    @property
    def is_diagnosed(self) -> bool:
        """Return whether the first case with wrong values was given the right cause."""
        return any(one.cause is not None and one.cause == self.fault.cause for one in self.wrong_values[:1])


def suite_cases(suites: Sequence[str]) -> list[SuiteCase]:
    """Return the suites' cases: the scenarios first, so that a fault is usually met early, then a fixed
    shuffle.
    """
    cases = []
    for suite in suites:
        for case in subtle_cases.cases() if suite == subtle_cases.SUITE else cases_of(suite):
            fusion = case.build()
            # As in its own test, the pipeline matrix runs each compiled plan again on new data.
            seeds = (0, 1) if suite == "pipeline" else (fusion.seed,)
            multidevice = open_multidevice(ranks=max(fusion.world_size, 4))
            cases.append(SuiteCase(f"{suite}/{case.name}", case, fusion, multidevice, seeds))
    scenarios = ("shipped_faults/", f"{subtle_cases.SUITE}/")
    first = [one for one in cases if one.name.startswith(scenarios)]
    rest = [one for one in cases if not one.name.startswith(scenarios)]
    return first + sorted(rest, key=lambda one: zlib.crc32(one.name.encode()))


def false_alarms(cases: Sequence[SuiteCase]) -> list[Alarm]:
    """Return the alarms with no fault planted. This also marks the cases on which allclose fails anyway."""
    alarms = []
    for case in cases:
        if alarm := _alarm(case):
            alarms.append(alarm)
        else:
            case.clean_plan = plan(case.fusion)
            case.allclose_is_usable = case.is_allclose(case.clean_plan)
    return alarms


def measure(fault: Fault, cases: Sequence[SuiteCase], failures: int = 1) -> Result:
    """Plant one fault and run the cases. `failures` is how many of those with wrong values to diagnose."""
    sound, result = [one for one in cases if one.clean_plan], Result(fault)
    with planted(fault):
        result.alarm = next(filter(None, map(_alarm, sound)), None)
    keeps_plans = fault.place in (BACKEND, EXECUTOR)
    with planted(fault), verifier_off():
        for case in sound:
            known = case.clean_plan if keeps_plans else None
            is_apart = case.allclose_is_usable and not case.is_allclose(known)
            if is_apart and result.allclose_case is None:
                result.allclose_case = case.name
            is_first = result.alarm is not None and case.name == result.alarm.case
            if (is_apart or is_first) and (alarm := _alarm(case, is_apart)):
                result.past_verifier.append(alarm)
            is_enough = (
                len(result.wrong_values) >= failures or len(result.past_verifier) > _PATIENCE * failures
            )
            if result.allclose_case and is_enough:
                break
    result.past_verifier.sort(key=lambda alarm: not alarm.changes_values)
    return result


def _alarm(case: SuiteCase, is_apart: bool = False) -> Alarm | None:
    try:
        case.check()
    except ValidationError as error:
        # A shape that is only declared wrongly leaves the values as they are, and allclose content.
        changes_values = error.kind == "values" or (error.kind == "shape" and is_apart)
        is_cost = error.kind == "plan" and case.multidevice.outcomes[-1].error is None
        check = "plan cost" if is_cost else "plan verifier" if error.kind == "plan" else error.kind
        return Alarm(case.name, check, str(error), error.cause, changes_values)
    except Exception as error:
        checks: dict[type, str] = {CollectiveMismatchError: "call mismatch", LoweringError: "lowering"}
        return Alarm(case.name, checks.get(type(error), "exception"), f"{type(error).__name__}: {error}")
    return None
