import json
import math

import pytest
import torch
import yaml

from harness import CaseFileError, DeviceMesh, Fusion, Sharding, ShardingError, load_case, save_case
from harness.fusion.cases import limits
from harness.suites.catalogue import catalogue

TEXT = """\
version: 1
meshes:
  src: {devices: [1, 0, 2]}
  dst: {devices: [[0, 1], [2, 3]], axes: [dp, tp]}
tensors:
  a: {op: input, shape: [4, 6, 5], dtype: float32, mesh: src, spec: [null, x]}
  b: {op: set, args: [a], mesh: dst, spec: [[dp, tp]], allocation: [1, 0, 2]}
outputs: [b]
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "a.case.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_case(path)

    return load


def test_version_1_opens_whole(load):
    a, b = load(TEXT).nodes
    assert (a.shape, a.dtype, a.sharding) == (
        (4, 6, 5),
        torch.float32,
        Sharding(DeviceMesh([1, 0, 2]), (None, "x")),
    )
    assert b.sharding == Sharding(DeviceMesh([[0, 1], [2, 3]], ["dp", "tp"]), [("dp", "tp")])
    assert (b.op, b.args, b.allocation) == ("set", (a,), (1, 0, 2))


LINES = TEXT.splitlines(keepends=True)
SPELLINGS = {
    "bom": "\ufeff" + TEXT,
    "crlf": TEXT.replace("\n", "\r\n"),
    "utf-16": TEXT.encode("utf-16"),
    "json": json.dumps(yaml.safe_load(TEXT), separators=(",", ":")),
    "json with tabs": json.dumps(yaml.safe_load(TEXT), indent="\t"),
    "block style": yaml.safe_dump(yaml.safe_load(TEXT), default_flow_style=False),
    "document markers": f"---\n{TEXT}...\n",
    "Float32": TEXT.replace("float32", "Float32"),
    "torch.float32": TEXT.replace("float32", "torch.float32"),
    "python's None": TEXT.replace("null", "None"),
    "bare names": TEXT.replace("[a]", "a").replace("[b]", "b").replace("2]}\n  dst", "2], axes: x}\n  dst"),
    "bare mesh": TEXT.replace("{devices: [1, 0, 2]}", "[1, 0, 2]"),
    "mesh by shape": TEXT.replace("devices: [[0, 1], [2, 3]]", "shape: [2, 2]"),
    "used before made": "".join([*LINES[:5], LINES[6], LINES[5], LINES[7]]),
    "alias": TEXT.replace("devices: [1, 0, 2]", "devices: &o [1, 0, 2]").replace(
        "tion: [1, 0, 2]", "tion: *o"
    ),
    "merge": TEXT.replace("op: set,", "<<: {op: set, args: [b]},"),
    "dense: yes": TEXT.replace("op: input", "op: input, dense: yes"),
}


@pytest.mark.parametrize("content", SPELLINGS.values(), ids=SPELLINGS)
def test_files_load_as_people_save_them(load, content):
    assert load(content).digest() == load(TEXT).digest()


def test_a_bare_axis_name_cuts_dim_0(load):
    assert load(TEXT.replace("[null, x]", "x")).inputs[0].sharding.spec == (("x",), (), ())


BOMB = "a: &a0 [0, 0]\n" + "".join(f"b{n}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25))
FAULTS = {
    "6: tensor a: unknown key 'shpae'; did you mean 'shape'": TEXT.replace("shape", "shpae"),
    "8: unknown key 'output'; did you mean 'outputs'": TEXT.replace("outputs", "output"),
    "3: mesh src: unknown key 'device'; did you mean 'devices'": TEXT.replace("devices", "device"),
    "7: tensor b: unknown op 'sett'; did you mean 'set'": TEXT.replace("set", "sett"),
    "7: tensor b: unknown op 'output'": TEXT.replace("op: set", "op: output"),
    "7: tensor b: unknown tensor 'aa'; did you mean 'a'": TEXT.replace("[a]", "[aa]"),
    "7: tensor b: unknown mesh 'dest'; did you mean 'dst'": TEXT.replace("mesh: dst", "mesh: dest"),
    "7: tensor b: set needs t": TEXT.replace("args: [a],", ""),
    "7: tensor b: set takes t, each once, but args has 2": TEXT.replace("[a]", "[a, a]"),
    "7: tensors b depend on a cycle": TEXT.replace("[a]", "[b]"),
    "7: the key 'a' repeats that of line 6": TEXT.replace("  b:", "  a:"),
    "8: outputs: there are none": TEXT.replace("[b]", "[]"),
    "1: version 2 is not known": TEXT.replace("version: 1", "version: 2"),
    "1: the key 'version' is missing": TEXT.replace("version: 1\n", ""),
    "1: a case file is a mapping": "",
    "9: a second YAML document": TEXT + "--- {}",
    "3: this is not YAML: .* not tabs": TEXT.replace("  src", "\tsrc"),
    "2: this is not utf-8 text": b"version: 1\n# caf\xe9",
    "6: the tag .*os.system is not allowed": TEXT.replace(
        "[4, 6, 5]", "!!python/object/apply:os.system [id]"
    ),
    "6: tensor a: .* past the limit of 4 GiB": TEXT.replace("[4, 6, 5]", "[100000, 100000, 100000]"),
    "7: tensor b is .* past the limit of 4 GiB": TEXT.replace(
        "op: set", "op: expand, shape: [9999999, 4, 6, 5]"
    ).replace(", allocation: [1, 0, 2]", ""),
    "3: mesh src: rank 999999999 is past the limit": TEXT.replace("1, 0, 2]}\n  dst", "999999999]}\n  dst"),
    "1: nesting goes past the limit of 32": "[" * 40 + "]" * 40,
    r"\d+: aliases expand past the limit": BOMB,
    "1: the alias .a has no finished anchor": "a: &a [*a]",
    " the file is larger than the limit": TEXT + "#" * (1 << 20),
}


@pytest.mark.parametrize(("message", "content"), FAULTS.items(), ids=FAULTS)
def test_a_malformed_file_is_refused_at_its_line(load, message, content):
    with pytest.raises(CaseFileError, match=rf"a\.case\.yaml:{message}"):
        load(content)


def with_tensors(*entries, mesh="[0, 1]"):
    lines = ["a: {op: input, shape: [], mesh: m}", *entries]
    return f"version: 1\nmeshes:\n  m: {mesh}\noutputs: [a]\ntensors:\n" + "".join(
        f"  {one}\n" for one in lines
    )


LARGEST = "{shape: [131072]}"
GREEDY = {
    r"35: mesh m31: the meshes are past the limit of 4194304 ranks": with_tensors(
        mesh=LARGEST + "".join(f"\n  m{n}: {LARGEST}" for n in range(20_000))
    ),
    "3: mesh m: 1001 mesh axes are past the limit of 16": with_tensors(
        mesh="{shape: [9" + ", 1" * 1000 + "]}"
    ),
    "7: tensor b: 99999 dims are past the limit": with_tensors(
        "b: {op: set, args: a, spec: [" + "~," * 99_999 + "]}"
    ),
    r"\d+: the tensors are past the limit of 33554432 shards": with_tensors(
        *[f"t{n}: {{op: neg, args: a}}" for n in range(300)], mesh=LARGEST
    ),
}


@pytest.mark.parametrize(("message", "content"), GREEDY.items(), ids=GREEDY)
def test_a_small_file_that_asks_for_too_much_is_refused(load, message, content):
    with pytest.raises(CaseFileError, match=rf"a\.case\.yaml:{message}"):
        load(content)


@pytest.mark.parametrize(
    ("limit", "entry", "message"),
    [
        ("MAX_OPS", "{{op: grad, args: [{last}, a]}}", "limit of 500 ops"),
        ("MAX_DIFFERENTIATED_OPS", "{{op: grad, args: [a, a]}}", "limit of 500 earlier ops"),
        ("MAX_MESH_ENTRIES", "{{op: set, args: a, mesh: {{shape: [{n}]}}}}", "limit of 500 ranks"),
    ],
)
def test_what_grows_with_each_call_is_stopped(load, monkeypatch, limit, entry, message):
    monkeypatch.setattr(limits, limit, 500)
    calls = [f"g{n}: " + entry.format(n=n, last=f"g{n - 1}.0" if n > 1 else "e") for n in range(1, 60)]
    with pytest.raises(CaseFileError, match=message):
        load(with_tensors("e: {op: tanh, args: a}", *calls))


def test_one_large_mesh_may_be_written_out_many_times(load):
    f = load(with_tensors(*[f"t{n}: {{op: set, args: a, mesh: {LARGEST}}}" for n in range(40)]))
    assert [node.sharding.mesh.size for node in f.nodes[1:]] == [131072] * 40
    f.output(f.neg(f.nodes[-1]))


def test_a_long_word_of_digits_is_text(load):
    assert load(f"{TEXT}description: {'1' * 500_000}x\n").digest() == load(TEXT).digest()


DATA = yaml.safe_load(TEXT)
JSON = json.dumps(DATA, indent=1)
LINE = 1 + JSON[: JSON.index('"dtype"')].count("\n")


@pytest.fixture
def load_json(tmp_path):
    def load(content):
        (tmp_path / "a.case.json").write_text(content, encoding="utf-8")
        return load_case(tmp_path / "a.case.json")

    return load


@pytest.mark.parametrize(
    "content",
    [
        json.dumps({**DATA, "description": "ships \N{ROCKET}"}),
        json.dumps({**DATA, "description": "\N{ROCKET} \x7f \x85 \u2028"}, ensure_ascii=False),
        json.dumps({"description": {'"{[' * 500: '": \\'}, **DATA}),
        JSON.replace('":', '"\n:'),
        JSON.replace('"float32",', "float32, # as YAML has it"),
    ],
    ids=[
        "an escaped emoji",
        "what YAML forbids",
        "brackets in a long key",
        "a colon on its own line",
        "YAML",
    ],
)
def test_json_loads_whatever_it_holds(load, load_json, content):
    assert load_json(content).digest() == load(TEXT).digest()


JSON_FAULTS = {
    f"{LINE}: tensor a: unknown key 'dtpye'": JSON.replace("dtype", "dtpye"),
    f"{LINE}: the key 'op' repeats that of line {LINE - 6}": JSON.replace("dtype", "op"),
    f"{LINE}: this is not JSON: Expecting ',' delimiter": JSON.replace('"float32"', '"float32" ]'),
    f"{LINE}: a number is longer than the limit": JSON.replace('"float32"', "9" * 5000),
    f"{LINE}: nesting goes past the limit": JSON.replace('"float32"', "[" * 100_000),
    f"{LINE}: .* half of a surrogate pair": JSON.replace("float32", "\\ud83d"),
    r"\d+: this is not JSON": JSON[:-20],
    "1: this is not JSON: Expecting value": f"// a comment\n{JSON}",
}


@pytest.mark.parametrize(("message", "content"), JSON_FAULTS.items(), ids=JSON_FAULTS)
def test_malformed_json_is_refused_at_its_line(load_json, message, content):
    with pytest.raises(CaseFileError, match=rf"a\.case\.json:{message}"):
        load_json(content)


def test_a_broken_rule_is_both_kinds_of_error(load):
    with pytest.raises(ShardingError, match=r":7: tensor b \(set\): .*repeats mesh axis 'dp'") as caught:
        load(TEXT.replace("[[dp, tp]]", "[dp, dp]"))
    assert isinstance(caught.value, CaseFileError)


@pytest.mark.parametrize("path", ["no/such.case.yaml", ".", "/dev/zero"])
def test_what_is_no_file_is_refused(path):
    with pytest.raises(CaseFileError, match=r"No such file|not a regular file"):
        load_case(path)


@pytest.mark.parametrize("suffix", [".yaml", ".json"])
def test_odd_names_and_numbers_survive_saving(tmp_path, suffix):
    f = Fusion(seed=7)
    t = f.input((), mesh=DeviceMesh([0], ["on"]), dtype=torch.complex64, name="1e5")
    for name, scalar in zip(
        ["no", "NULL", "a: b", "größe", "#"], [1e-5, -math.inf, 2 - 1j, True, 10], strict=True
    ):
        t = f.mul(scalar, t, name=name)
    f.output(t)
    save_case(f, tmp_path / f"odd.case{suffix}")
    loaded = load_case(tmp_path / f"odd.case{suffix}")
    assert (loaded.digest(), loaded.seed) == (f.digest(), 7)


def test_the_catalogue_survives_saving(tmp_path):
    cases = [case for number, case in enumerate(catalogue()) if number % 9 == 0 or "layouts" not in case.name]
    for case in cases:
        fusion = case.build()
        save_case(fusion, tmp_path / "one.case.yaml")
        assert load_case(tmp_path / "one.case.yaml").digest() == fusion.digest(), case.name


def test_a_failed_save_keeps_the_earlier_file(tmp_path):
    path = tmp_path / "a.case.yaml"
    path.write_text(TEXT)
    with pytest.raises(CaseFileError, match="no outputs"):
        save_case(Fusion(), path)
    assert (path.read_text(), list(tmp_path.iterdir())) == (TEXT, [path])
