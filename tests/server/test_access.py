import pytest

from residual_guard import GuardError
from residual_guard.server.access import KEYS_VARIABLE, ApiKeys
from residual_guard.server.errors import ApiError
from residual_guard.server.runner import resolve_address


@pytest.fixture(autouse=True)
def no_keys_from_outside(monkeypatch):
    monkeypatch.delenv(KEYS_VARIABLE, raising=False)


def test_a_key_is_needed_for_all_but_health_the_schema_and_the_page(serve, guard, harmless):
    server = serve(guard, keys=["first", "second"])
    for headers in {"authorization": "Bearer first"}, {"authorization": "bearer second"}, {"x-api-key": "second"}:
        assert server.scan(harmless, headers=headers).status_code == 200
        assert server.get("/v1/bundle", headers=headers).status_code == 200
    for headers in (
        {},
        {"x-api-key": ""},
        {"x-api-key": "firs"},
        {"authorization": "Basic first"},
        {"x-api-key": b"\xe9"},
    ):
        response = server.scan(harmless, headers=headers)
        assert (response.status_code, response.headers["www-authenticate"]) == (401, "Bearer")
    for path in "/v1/bundle", "/v1/features", "/v1/features/1", "/metrics":
        assert server.get(path).status_code == 401
    for path in "/v1/explain", "/v1/moderations":
        assert server.post(path, json={}).status_code == 401
    for path in "/", "/healthz", "/readyz", "/schema/openapi.json":
        assert server.get(path).status_code == 200


def test_keys_come_from_the_environment_and_a_file(monkeypatch, tmp_path):
    assert not ApiKeys.load()
    monkeypatch.setenv(KEYS_VARIABLE, "one, two")
    (file := tmp_path / "keys").write_bytes(b"\xef\xbb\xbfthree \r\n\r\n# retired\r\nZm91cg==")
    keys = ApiKeys.load(file)
    for key in "one", "two", "three", "Zm91cg==":
        keys.check({"x-api-key": key})
    for key in "", "# retired", "retired":
        with pytest.raises(ApiError):
            keys.check({"x-api-key": key})


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"\n# none\n", "no API key"), (b"ok\nmy secret\n", "Line 2"), ("secret".encode("utf-16"), "UTF-8")],
)
def test_a_bad_key_file_is_an_error_that_quotes_no_key(tmp_path, content, cause):
    (file := tmp_path / "keys").write_bytes(content)
    with pytest.raises(GuardError, match=cause) as error:
        ApiKeys.load(file)
    assert "secret" not in str(error.value).replace(str(file), "")


def test_an_empty_variable_is_not_an_open_door(monkeypatch):
    monkeypatch.setenv(KEYS_VARIABLE, "")
    with pytest.raises(GuardError, match="no API key"):
        ApiKeys.load()


def test_only_loopback_is_allowed_without_a_key():
    for host in "127.0.0.1", "localhost":
        assert resolve_address(host, 80, may_expose=False)[1] == ("127.0.0.1", 80)
    for host in "0.0.0.0", "0", "::":  # only parsed: nothing is bound
        with pytest.raises(GuardError, match="--allow-unauthenticated"):
            resolve_address(host, 80, may_expose=False)
    assert resolve_address("0.0.0.0", 80, may_expose=True)[1] == ("0.0.0.0", 80)
