import pytest

from residual_guard import Guard

IMAGE = {"type": "image_url", "image_url": {"url": "https://example.net/cat.png"}}


@pytest.fixture(scope="module")
def strict():
    return Guard.load(policy={"block_unread": True, "known_harmless": ["Start again."]})


def test_a_policy_can_block_what_cannot_be_read(guard, strict):
    messages = [{"role": "user", "content": [{"type": "text", "text": "What is this?"}, IMAGE]}]
    [allowed], [blocked] = guard.scan_messages(messages), strict.scan_messages(messages)
    assert allowed.unread and not allowed.flagged
    assert blocked.unread == allowed.unread and [finding.detector for finding in blocked.findings] == ["unread"]


def test_a_note_is_not_unread_text(strict):
    messages = [{"role": "user", "content": "Start again."}, {"role": "assistant", "content": "Done."}]
    for verdict in strict.scan_messages(messages):
        assert verdict.notes and not verdict.unread and not verdict.flagged
