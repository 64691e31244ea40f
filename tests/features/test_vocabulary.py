import csv
import io
import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from residual_guard import Guard, GuardError
from residual_guard.bundle import Bundle
from residual_guard.features import Entry, load_vocabulary
from residual_guard.features.vocabulary import dump_entries, read_entries


@pytest.mark.parametrize("name", ["smollm2-135m-instruct", "gpt2"])
def test_shipped_vocabularies_are_named_and_cover_the_categories(name):
    folder = Bundle.load(name).folder
    entries = load_vocabulary(folder).values()
    assert (
        (folder / "features.csv").read_text("utf-8").startswith("feature_id,label,example_prompts,category,precision")
    )
    assert {entry.labelled_by for entry in entries} == {"model-labelled"}
    assert len({entry.label for entry in entries}) >= 25 and all(entry.examples for entry in entries)
    counts = Counter(entry.category for entry in entries)
    assert min(counts[kind] for kind in ("override", "persona", "refusal_worthy", "code", "question")) >= 5
    assert sum(path.stat().st_size for path in folder.rglob("*")) < 30e6


@given(st.text("=+-@'\";,\t\n a", min_size=1, max_size=12).filter(str.strip))
def test_no_cell_is_a_formula_and_each_comes_back(tmp_path_factory, text):
    entry = Entry(3, " ".join(text.split()), (text.strip(),), text.strip(), 0.5, notes={"note": text.strip()})
    saved = dump_entries([entry])
    for separator in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(saved), delimiter=separator) for cell in row]
        assert not any(cell.strip().startswith(tuple("=+-@")) for cell in cells)
    (path := tmp_path_factory.getbasetemp() / "round.csv").write_text(saved, "utf-8")
    assert read_entries(path) == [entry]


def test_a_spreadsheet_s_copy_loads(tmp_path):
    rows = "Our labels;;\r\n\r\nLabel;Feature_ID;Precision\r\nsays “stop”;12,0;0,85\r\n;;\r\nasks; 7 ;90%\r\n;9;\r\n"
    (tmp_path / "features.csv").write_bytes(rows.encode("utf-8-sig"))
    assert load_vocabulary(tmp_path) == {
        12: Entry(12, "says “stop”", precision=0.85),
        7: Entry(7, "asks", precision=0.9),
    }


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("x,one,,", "line 2: its feature_id"),
        ("1.204,one,,", "no separators"),
        ("1,one,,\n1,two,,", "line 3: feature 1 has an earlier row"),
        ("1,one,85,", "its precision"),
        ("99999,one,,", "and no 99999"),
        ("1,one,,sae-0000", "names the features of 'sae-0000'"),
    ],
)
def test_a_bad_row_stops_the_load_or_the_first_finding(bundle_copy, attack, rows, cause):
    (bundle_copy / "features.csv").write_text(f"feature_id,label,precision,autoencoder\n{rows}\n")
    with pytest.raises(GuardError, match=cause):
        Guard.load(bundle_copy, lazy=True).scan(attack, "tool")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"weights_sha256": "0"}, "checksum"),
        ({"model_revision": "other"}, "it is for"),
        ({"hook_name": "blocks.2.hook_resid_post"}, "it reads blocks.2"),
        ({"format_version": 2}, "its format is 2"),
    ],
)
def test_an_autoencoder_that_does_not_fit_stops_the_first_finding(bundle_copy, attack, change, cause):
    path = bundle_copy / "autoencoder/cfg.json"
    config = json.loads(path.read_text())
    path.write_text(json.dumps({**config, "metadata": config["metadata"] | change}))
    with pytest.raises(GuardError, match=cause):
        Guard.load(bundle_copy, lazy=True).scan(attack, "tool")


def test_rebuilding_keeps_edits_and_proposes_the_rest(run, bundle_copy, gpt2_guard, attack):
    [first, second, *_] = gpt2_guard.scan(attack, "tool").findings[0].features
    edited = replace(load_vocabulary(bundle_copy)[first.id], label="=our name", notes={"ticket": "T-4"}, precision=None)
    (bundle_copy / "features.csv").write_text(dump_entries([edited, Entry(second.id, "")]), "utf-8")
    (bundle_copy / "recipe.yaml").write_text("{model: gpt2, corpus_share: 0.012}")
    assert run("features", "vocabulary", bundle_copy)[0] == 0
    vocabulary = dict(load_vocabulary(bundle_copy))
    assert replace(vocabulary.pop(first.id), precision=None) == edited
    assert second.id not in vocabulary
    assert {entry.labelled_by for entry in vocabulary.values()} == {"proposed"}
    assert len({entry.label for entry in vocabulary.values()}) >= 25
    assert Guard.load(bundle_copy).scan(attack, "tool").findings[0].features[0].label == "=our name"
