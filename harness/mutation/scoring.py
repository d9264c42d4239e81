"""The results of planting faults, as counts and as a table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from harness.mutation.measuring import Alarm, Result
from harness.mutation.suite_case import SuiteCase

#: Of the faults that change values, the share that must get the right cause.
DIAGNOSED_SHARE = 0.9


def score(results: Sequence[Result], cases: Sequence[SuiteCase], alarms: Sequence[Alarm]) -> dict[str, Any]:
    """Return the counts, and a row for each fault, as JSON-able data."""
    changing = [result for result in results if result.wrong_values]
    caught, diagnosed = sum(bool(one.alarm) for one in results), sum(one.is_diagnosed for one in results)
    causes = Counter(
        "none" if alarm.cause is None else "right" if alarm.cause == result.fault.cause else "other"
        for result in changing
        for alarm in result.wrong_values
    )
    return {
        "passed": caught == len(results) and not alarms and diagnosed >= DIAGNOSED_SHARE * len(changing),
        "faults": len(results),
        "caught": caught,
        "caught_by_values_only": sum(result.allclose_case is not None for result in results),
        "change_values": len(changing),
        "diagnosed": diagnosed,
        "causes_given": {word: causes[word] for word in ("right", "other", "none")},
        "cases": len(cases),
        "false_alarms": len(alarms),
        "allclose_false_alarms": sum(not case.allclose_is_usable for case in cases),
        "alarms_with_no_fault": [asdict(alarm) for alarm in alarms],
        "results": [_row(result) for result in results],
    }


def table(data: dict[str, Any], with_messages: bool = False) -> str:
    """Return what `score` gave as text for a terminal."""
    rows = [["fault", "in", "caught by", "allclose", "diagnosis"]]
    rows += [
        [
            one["name"],
            one["place"],
            _checks(one),
            "caught" if one["allclose_case"] else "missed",
            _verdict(one),
        ]
        for one in data["results"]
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    for one in data["results"] if with_messages else ():
        lines += ["", f"== {one['name']}: {one['summary']}"]
        messages = dict.fromkeys(
            [(a["case"], a["message"]) for a in (one, *one["past_verifier"][:1]) if a["case"]]
        )
        lines += [f"{case}: {message}" for case, message in messages]
    lines += [f"\nwith no fault, {one['case']}: {one['message']}" for one in data["alarms_with_no_fault"][:5]]
    given = data["causes_given"]
    return "\n".join(
        [
            *lines,
            "",
            f"caught {data['caught']} of {data['faults']} faults in {data['cases']} cases; "
            f"allclose alone catches {data['caught_by_values_only']}",
            f"right cause for {data['diagnosed']} of the {data['change_values']} faults that change values; "
            f"in all their diagnoses, {given['right']} right, {given['other']} other, {given['none']} none",
            f"alarms with no fault planted: {data['false_alarms']}; "
            f"from allclose, {data['allclose_false_alarms']}",
        ]
    )


def _row(result: Result) -> dict[str, Any]:
    fault, alarm = result.fault, result.alarm
    return {
        "name": fault.name,
        "place": fault.place,
        "summary": fault.summary,
        "source": fault.source,
        "caught": alarm is not None,
        "check": alarm and alarm.check,
        "case": alarm and alarm.case,
        "message": alarm and alarm.message,
        "allclose_case": result.allclose_case,
        "changes_values": bool(result.wrong_values),
        "expected_cause": fault.cause,
        "cause": next((one.cause for one in result.past_verifier), None),
        "diagnosed": result.is_diagnosed,
        "past_verifier": [asdict(one) for one in result.wrong_values or result.past_verifier[:1]],
    }


def _checks(row: dict[str, Any]) -> str:
    if row["check"] == "plan verifier" and row["past_verifier"]:
        return f"plan verifier, {row['past_verifier'][0]['check']}"
    return str(row["check"] or "SURVIVED")


def _verdict(row: dict[str, Any]) -> str:
    if row["changes_values"] and not row["diagnosed"]:
        return f"{row['cause'] or 'no cause'} (should be {row['expected_cause']})"
    return str(row["cause"] or "-")
