import gzip
import json
import urllib.error
import urllib.request

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from residual_guard.server.errors import ApiError
from residual_guard.server.parsing import parse

LITELLM = "/beta/litellm_basic_guardrail_api"
BAD_BODIES = {
    "empty": (b"", 400, "not valid JSON"),
    "cut short": (b'{"text": "a', 400, "not valid JSON"),
    "a list": (b"[]", 400, "not a JSON object"),
    "Latin-1": (b'{"text": "caf\xe9"}', 400, "not UTF-8"),
    "compressed": (gzip.compress(b"{}"), 400, "uncompressed"),
    "not a number": (b'{"text": NaN}', 400, "NaN"),
    "an endless number": (b'{"text": ' + b"9" * 5000 + b"}", 400, "not valid JSON"),
    "a repeated key": (b'{"text": "a", "text": "b", "role": "user"}', 400, "repeats a key"),
    "nested lists": (b"[" * 100_000, 400, "nested"),
    "nested objects": (b'{"a":' * 2000 + b"1" + b"}" * 2000, 400, "nested"),
    "many lists": (b'{"a": [' + b"[]," * 300_000 + b"[]]}", 413, "values"),
    "many strings": (b'{"a": [' + b'"",' * 500_000 + b'""]}', 413, "values"),
    "oversize": (b" " * (17 * 2**20), 413, "bytes"),
}


@pytest.mark.parametrize("name", BAD_BODIES)
def test_a_bad_body_is_refused_with_its_cause(served, name):
    body, status, cause = BAD_BODIES[name]
    for path in "/v1/scan", "/v1/explain", "/v1/moderations":
        response = served.post(path, content=body)
        assert response.status_code == status
        assert cause in response.json()["error"]["message"]
    response = served.post(LITELLM, content=body)
    assert (response.status_code, response.json()["action"]) == (200, "BLOCKED")
    assert cause in response.json()["blocked_reason"]


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({}, 400, "nothing to scan"),
        ({"text": "a"}, 400, "role"),
        ({"text": "a", "role": "admin"}, 400, "role"),
        ({"text": "a", "role": "\ud83d"}, 400, "fields"),
        ({"text": "a", "role": "user", "\ud83d": 1}, 400, "fields"),
        ({"text": 1, "role": "user"}, 400, "$.text"),
        ({"text": "a", "texts": ["b"], "role": "user"}, 400, "texts"),
        ({"messages": [{"role": "wizard", "content": "a"}]}, 400, "unknown role"),
        ({"messages": [{"role": "user", "content": 3}]}, 400, "content"),
        ({"messages": [], "untrusted": [4]}, 400, "untrusted"),
        ({"text": "a" * 2_000_001, "role": "user"}, 413, "max_characters"),
        ({"texts": ["a" * 1_000_001] * 2, "role": "user"}, 413, "max_characters"),
        ({"texts": [""] * 10_001, "role": "user"}, 413, "10,000"),
    ],
)
def test_bad_fields_are_refused_with_their_cause(served, fields, status, cause):
    response = served.post("/v1/scan", content=json.dumps(fields))
    assert response.status_code == status
    assert cause in response.json()["error"]["message"]


def test_brackets_inside_a_string_are_only_text():
    text = '\\"[{,' * 300_000 + "\\"
    assert parse(bytearray(json.dumps({"a": text, "b": text}).encode())) == ({"a": text, "b": text}, 2)


@given(st.text('[]{}"\\,a'), st.integers(95, 105))
def test_the_depth_limit_is_exact_whatever_the_strings_hold(text, depth):
    value = text
    for _ in range(depth):
        value = {text: value}
    body = bytearray(json.dumps(value).encode())
    if depth <= 100:
        assert parse(body)[0] == value
    else:
        with pytest.raises(ApiError):
            parse(body)


def test_an_oversize_body_is_refused_before_it_is_sent(served):
    with served.send_raw(b"", length=10**12) as connection:
        assert connection.recv(1000).startswith(b"HTTP/1.1 413")


def test_an_oversize_body_with_no_length_is_refused(served):
    assert served.post("/v1/scan", content=(b" " * 2**20 for _ in range(17))).status_code == 413


def test_a_client_that_sends_everything_first_still_gets_the_error(served):
    with pytest.raises(urllib.error.HTTPError) as refused:
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{served.url}/v1/scan", b" " * 30 * 2**20)
    assert json.load(refused.value)["error"]["code"] == "too_large"


def test_wrong_paths_and_methods_get_the_same_kind_of_error(served):
    assert served.get("/v2/scan").json()["error"]["code"] == "not_found"
    assert served.get("/v1/scan").json()["error"]["code"] == "wrong_method"


@pytest.mark.parametrize("mode", schemathesis.GenerationMode)
def test_schemathesis_finds_no_failure_and_no_undocumented_answer(served, mode):
    schema = schemathesis.openapi.from_url(f"{served.url}/schema/openapi.json")
    posts = [operation for result in schema.get_all_operations() if (operation := result.ok()).method == "post"]
    cases = st.one_of([post.as_strategy(generation_mode=mode) for post in posts])
    if mode is schemathesis.GenerationMode.POSITIVE:  # the other routes take no input to get wrong
        cases |= schema.as_strategy()

    @settings(max_examples=100, suppress_health_check=list(HealthCheck))
    @given(cases)
    def check(case):
        case.call_and_validate(
            checks=[not_a_server_error, checks.response_schema_conformance, checks.status_code_conformance],
            timeout=120,
        )

    check()
