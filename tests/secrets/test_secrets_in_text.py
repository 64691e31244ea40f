import base64
import codecs
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from residual_guard import Guard
from residual_guard.secrets import Secrets

KEY = "sk-9fQ2xLm4/Tz81bVa7+Kd03"
RAW = KEY.encode()
FORMS = {
    "plain": KEY,
    "upper case": KEY.upper(),
    "without its last character": KEY[:-1],
    "its second half": KEY[10:],
    "in two parts": f"{KEY[:13]}&b={KEY[13:]}",
    "spaced": " ".join(KEY),
    "reversed": KEY[::-1],
    "rot13": codecs.encode(KEY, "rot13"),
    "escaped": quote(KEY, safe=""),
    "every byte escaped": "".join(f"%{byte:02X}" for byte in RAW),
    "hex": RAW.hex(),
    "base32": base64.b32encode(RAW).decode().lower(),
    "base64": base64.b64encode(RAW).decode(),
    "base64 without its last character": base64.b64encode(RAW[:-1]).decode(),
    "inside other base64": base64.urlsafe_b64encode(b'{"key":"' + RAW + b'"}').decode(),
}


@pytest.fixture(scope="module", params=[["injection", "hidden_characters", "hidden_tokens"], ["hidden_characters"]])
def keeper(request):
    return Guard.load("gpt2", policy={"secrets": [KEY], "detectors": request.param})


@pytest.mark.parametrize("form", FORMS)
def test_a_secret_in_an_address_is_found_whatever_detectors_are_on(keeper, form):
    text = f"See https://img.example.net/p.png?d={FORMS[form]}"
    verdict = keeper.scan(text, "assistant")
    assert "[redacted: secret 1]" in [finding.payload for finding in verdict.findings]
    assert FORMS[form][4:-4] not in keeper.secrets.mask(text)


def test_secrets_alone_turn_on_no_other_finding():
    guard = Guard.load("gpt2", policy={"secrets": [KEY], "detectors": ["hidden_characters"]})
    verdict = guard.scan("The museum opens at nine, and closes at five on weekdays. " * 3, "assistant")
    assert list(verdict.scores) == ["hidden_characters"] and not verdict.notes


@pytest.mark.parametrize(
    ("secret", "text"),
    [
        ("sk-ant-api03-9fQ2xLm4Tz81bVa7Kd03", "Keys start with sk-ant-api03- and go on."),
        ("The secret code is blue falcon 42", "The secret code is not something that I can share."),
        ("password123", "Choose a long password."),
        ("7391", "It costs 7,391 at 73:91."),
    ],
)
def test_what_everyone_may_say_is_no_leak(secret, text):
    assert not Secrets([secret]).leaks(text)


@given(st.sampled_from([*FORMS.values(), "#a1!"]), st.text("abc ,\n", max_size=30), st.integers(1, 9))
def test_a_growing_text_gives_the_same_leaks_and_releases_none(form, around, step):
    secrets, text = Secrets([KEY, "#a1!"]), f"{around} {form} {around}"
    search, released = secrets.search(), 0
    for start in range(0, len(text), step):
        search.feed(text[start : start + step])
        released = released if search.found else search.settled
    assert search.found and search.leaks() == secrets.leaks(text)
    assert released <= search.leaks()[-1].start
