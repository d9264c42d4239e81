import json
import pickle

from harness.executors.protocol import Finding


def test_a_finding_is_identified_by_kind_and_subject_and_reads_as_its_text():
    before = Finding("buffer-orders", "the allgather", "T1 → T2: orders differ")
    after = Finding("buffer-orders", "the allgather", "T4 → T5: orders differ")
    assert before.key == after.key != Finding("buffer-orders", "the scatter", before.text).key
    assert json.loads(json.dumps(before)) == before.text == "T1 → T2: orders differ"
    assert type(before.text) is str
    assert pickle.loads(pickle.dumps(before)).key == before.key
    assert Finding.of(before) is before


def test_a_plain_string_is_identified_by_its_text():
    assert Finding.of("rank 1 gets nothing").key == ("other", "rank 1 gets nothing")
