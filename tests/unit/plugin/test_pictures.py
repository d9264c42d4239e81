"""The HTML report on sim, and the drawing in the terminal."""

from html.parser import HTMLParser

import pytest
import torch

from harness import DeviceMesh, Fusion, Sharding, ValidationError, assert_shards, save_case
from harness.layout.drawing import draw
from harness.plugin.report.blocks import drawing

HOSTILE = "</pre><script>alert(1)</script><img src=x> {{ 7*7 }}"
SUITE = f"""
import pytest
from harness import DeviceMesh, Fusion
from harness.mutation.catalogue import FAULTS, planted

def gather(ranks, name=None):
    f = Fusion()
    f.output(f.set(f.input((6, 5), mesh=DeviceMesh(ranks), spec="x"), spec=(), name=name))
    return f

@pytest.fixture(autouse=True)
def sorting():
    with planted(FAULTS["group-sorts-its-ranks"]):
        yield

@pytest.mark.parametrize("ranks", [[0, 1, 2], [1, 0, 2], [0, 7]], ids=["sorted", {HOSTILE!r}, "wide"])
def test_gather(multidevice, ranks):
    multidevice.execute_and_validate(gather(ranks, {HOSTILE!r}))

@pytest.mark.xfail
def test_expected(multidevice):
    multidevice.execute_and_validate(gather([1, 0]))

def test_plain():
    raise ValueError({HOSTILE!r} + "\\ud800")
"""


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def classes(self, wanted):
        return [
            attributes["class"] for tag, attributes in self.tags if tag == wanted and "class" in attributes
        ]


def test_the_report(pytester, monkeypatch):
    monkeypatch.delenv("FUSION_HARNESS_FAILURES", raising=False)
    pytester.makepyfile(test_suite=SUITE)
    result = pytester.runpytest_subprocess(
        "--harness-report", "out/r.html", "-pno:hypothesispytest", "--tb=line"
    )
    result.assert_outcomes(passed=1, failed=2, skipped=1, xfailed=1)
    page = Page(pytester.path / "out/r.html")
    assert sorted(page.classes("td")) == ["failed", "passed", "skipped", "xfailed"]
    assert "allgather team [1, 0, 2]" in page.text
    assert "likely cause: wrong rank order" in page.text
    assert page.classes("rect")[:3] == ["block0", "block1", "block2"]
    # Users' text stays text, and nothing is fetched.
    assert f"test_gather[native-sim-{HOSTILE}]" in page.text
    assert f"ValueError: {HOSTILE}" in page.text
    assert not {tag for tag, _ in page.tags} & {"script", "img", "link"}
    assert [attributes["href"] for _, attributes in page.tags if "href" in attributes] == ["#failure-1"]
    # The expected failure has left no file.
    assert len(list(pytester.path.glob(".harness/failures/*"))) == 1


@pytest.mark.parametrize("path", [".", "", "file/r.html"])
def test_a_report_that_cannot_be_written_is_refused_at_once(pytester, path):
    (pytester.path / "file").touch()
    with pytest.raises(pytest.UsageError, match="needs a file that can be written"):
        pytester.parseconfigure(f"--harness-report={path}")


@pytest.mark.parametrize(
    ("change", "holds"),
    [
        (lambda shards: {0: shards[1], 1: shards[0]}, ["block0", "block1"]),
        (lambda shards: {**shards, 0: shards[0] * 0}, ["block0", "empty"]),
        (lambda shards: {**shards, 0: shards[0].sin()}, ["block0", "damaged"]),
        (lambda shards: {1: shards[1]}, []),
    ],
)
def test_what_a_rank_holds_is_drawn_over_what_it_should(change, holds):
    whole = torch.arange(1.0, 13).view(4, 3)
    with pytest.raises(ValidationError) as caught:
        assert_shards(change(dict(enumerate(whole.chunk(2)))), whole, Sharding(DeviceMesh([0, 1]), "x"))
    rank = drawing(caught.value.picture)["ranks"][0]
    assert [(patch.style, patch.y, patch.height) for patch in rank["should"]] == [("block0", 0, 42)]
    assert [(patch.style, patch.y, patch.height) for patch in rank["holds"]] == [(s, 0, 42) for s in holds]


def test_a_sharding_and_its_memory_order():
    sharding = Sharding(DeviceMesh([[2, 0], [3, 1]]), ("y", "x"))
    assert draw(sharding, (3, 6), (1, 0)).splitlines() == [
        "dim 0 ↓    0:3      3:6     dim 1 →",
        "        ┌────────┬────────┐",
        "    0:2 │ rank 2 │ rank 0 │",
        "        ├────────┼────────┤",
        "    2:3 │ rank 3 │ rank 1 │",
        "        └────────┴────────┘",
        "memory order: dim 1, then 0, from the outside in",
        "rank 2's shard is [2, 3] with strides (1, 2), so its offsets are:",
        "  0 2 4",
        "  1 3 5",
    ]


@pytest.mark.parametrize(
    ("mesh", "spec", "shape", "words"),
    [
        ((2,), (), (), "a scalar, on ranks 0, 1"),
        ((2,), ("x",), (5,), "│ rank 0 │ rank 1 │"),
        ((2,), ("x",), (0, 3), "0:0"),
        ((2, 2, 2), ("z", "y", "x"), (4, 4, 4, 4), "dim 0 at 2:4"),
        ((64, 64), ("x",), (10**6, 10**6), "… and 56 more blocks"),
    ],
)
def test_any_tensor_can_be_drawn_in_little_room(mesh, spec, shape, words):
    text = draw(Sharding(DeviceMesh.of_shape(mesh), spec), shape, tuple(range(len(shape))))
    assert words in text
    assert len(text.splitlines()) < 32
    assert max(map(len, text.splitlines())) < 120


def test_explain_draws_inputs_and_outputs(command):
    f = Fusion()
    f.output(f.set(f.input((2, 4), mesh=DeviceMesh([1, 0]), spec=(None, "x")), spec=(), allocation=(1, 0)))
    save_case(f, "a.case.yaml")
    out = command("explain", "a.case.yaml")[1]
    assert "│ rank 1 │ rank 0 │" in out
    assert "  0 2 4 6\n  1 3 5 7\n" in out
