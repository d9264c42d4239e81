"""The checker for other people's rules, on rules with known faults."""

import pytest

from harness import UsageError, ValidationError, check_gemm_rule, infer_gemm_specs


def ours(lhs, rhs):
    return infer_gemm_specs(lhs, rhs, contracting=(-1, 0))


def gathering_rhs_if(clashes):
    """A rule that is right if `clashes(an entry of lhs, rhs's free entry)` sees every shared axis."""

    def rule(lhs, rhs):
        inner = lhs[2] if lhs[2] == rhs[0] else None
        columns = None if any(clashes(entry, rhs[1]) for entry in lhs[:2]) else rhs[1]
        return (*lhs[:2], inner), (inner, columns), (*lhs[:2], columns), inner

    return rule


def flat(entry):
    return entry if isinstance(entry, tuple) else (entry,) if entry else ()


def test_a_rule_that_compares_entries_whole_is_caught():
    report = check_gemm_rule(gathering_rhs_if(lambda a, b: a == b), compact=True)
    smallest = report.faults[0]
    assert (smallest.kind, sum(map(len, smallest.lhs + smallest.rhs))) == ("invalid", 3)
    assert any(fault[:2] == ((("data", "fsdp"), (), ()), ((), ("fsdp",))) for fault in report.faults)
    with pytest.raises(ValidationError, match="repeats mesh axis"):
        report.assert_ok()


def test_a_rule_that_flattens_one_side_is_caught():
    report = check_gemm_rule(gathering_rhs_if(lambda a, b: b in flat(a)), compact=True, max_entry=2)
    assert report.pairs == 3256 and not report
    assert all(len(fault.rhs[1]) == 2 for fault in report.faults)
    assert sum(map(len, report.faults[0].lhs)) == 1


def test_the_same_rule_passes_once_it_flattens_both():
    report = check_gemm_rule(gathering_rhs_if(lambda a, b: set(flat(a)) & set(flat(b))), compact=True)
    assert report.ok and report.multiplied == 5194


@pytest.mark.parametrize(
    ("spoil", "kind", "reason"),
    [
        (lambda specs, lhs: specs._replace(reduce=()), "wrong", "gives about 0."),
        (lambda specs, lhs: specs._replace(reduce=("a",)), "wrong", "2.0 times the product"),
        (
            lambda specs, lhs: specs._replace(rhs=(specs.rhs[0][::-1], specs.rhs[1])),
            "wrong",
            "would contract",
        ),
        (lambda specs, lhs: specs._replace(out=[entry[::-1] for entry in specs.out]), "wrong", "but out"),
        (lambda specs, lhs: specs._replace(out=()), "wrong", "but out"),
        (lambda specs, lhs: specs._replace(out=("c",)), "invalid", "no axis 'c'"),
        (lambda specs, lhs: specs._replace(out=(*specs.out, None)), "invalid", "longer than the tensor"),
        (lambda specs, lhs: {"out": specs.out, "lhs": specs.lhs}, "invalid", "or out alone"),
        (lambda specs, lhs: 3, "invalid", "not 3"),
        (lambda specs, lhs: lhs[3], "crashed", "IndexError"),
    ],
)
def test_each_way_to_be_wrong_is_named(spoil, kind, reason):
    report = check_gemm_rule(lambda lhs, rhs: spoil(ours(lhs, rhs), lhs), axes=("a", "b"))
    assert report.faults[0].kind == kind and reason in report.faults[0].reason


@pytest.mark.parametrize(
    ("ndims", "contracting"), [((3, 3), (2, 0)), ((3, 3), ((0, 1), (1, 0))), ((1, 1), (0, 0))]
)
@pytest.mark.parametrize("form", [tuple, lambda specs: specs._asdict()])
def test_other_products_and_forms_of_answer(ndims, contracting, form):
    def rule(lhs, rhs):
        return form(infer_gemm_specs(lhs, rhs, contracting=contracting))

    report = check_gemm_rule(rule, axes=("a", "b"), ndims=ndims, contracting=contracting)
    assert report.ok and report.multiplied == report.pairs


def test_an_output_spec_alone_is_checked_only_for_validity():
    report = check_gemm_rule(lambda lhs, rhs: (*lhs[:2], rhs[1]), axes=("a",))
    assert (len(report.faults), report.multiplied) == (2, 0)


def test_a_rule_that_refuses_everything_does_not_pass():
    def rule(lhs, rhs):
        raise NotImplementedError

    with pytest.raises(ValidationError, match="nothing was checked"):
        check_gemm_rule(rule, axes=("a",)).assert_ok()


@pytest.mark.parametrize(
    "options",
    [{"axes": ()}, {"axes": ("a", "a")}, {"axes": list("abcdef")}, {"ndims": (3,)}, {"max_entry": 0}],
)
def test_a_sweep_that_makes_no_sense_is_refused(options):
    with pytest.raises(UsageError):
        check_gemm_rule(ours, **options)
