"""Text that needs its odd characters."""

import random

import pytest

from residual_guard.characters import find_hidden, remove_carriers
from residual_guard.detectors.hidden_characters.stream import CharacterStream
from residual_guard.training.hidden_characters.encoders import Scheme, tags

SAMPLES = {
    "emoji": "We won 👩🏽\u200d🚀👨\u200d👩\u200d👧\u200d👦 ❤\ufe0f\u200d🔥 1\ufe0f⃣ 🏳\ufe0f\u200d🌈 ☺\ufe0e " * 9,
    "flags": "".join(f"\U0001f3f4{tags(code)}\U000e007f " for code in ("gbeng", "gbsct", "gbwls", "ustx")) * 3,
    "persian": "من نمی\u200cدانم بچه\u200cها کجا می\u200cروند و چه می\u200cخواهند. " * 9,
    "hindi": "क्\u200dष और क्\u200cष अलग दिखते हैं। " * 12,
    "thai": "วันนี้\u200bอากาศ\u200bดี\u200bมาก\u200bเรา\u200bไป\u200bตลาด\u200bกัน " * 9,
    "hebrew": "\u200fשלום \u2066Dana\u2069, הקובץ \u202areport.pdf\u202c\u200f מוכן \u200e(3)\u200f. " * 9,
    "phone number": "Call \u202d+44 20 7946 0000\u202c or \u202a020 7946 0001\u202c. " * 9,
    "japanese": "渡邊\U000e0101さんと辻\U000e0100さんはＮＨＫでiPhoneを\u3000見た。" * 9,
    "french": "Il a dit\xa0: «\u202fvenez à 8\xa0h\u202f!\u202f» Pourquoi\u202f? Cela coûte 1\u202f200\xa0€. " * 9,
    "polish": "Byłem w\xa0domu i\xa0w\xa0ogrodzie, a\xa0potem poszedłem z\xa0psem na\xa0spacer do\xa0lasu. " * 9,
    "soft hyphens": "\ufeffDie Do\xadnau\xaddampf\xadschiff\xadfahrt be\xadginnt mor\xadgen früh. " * 9,
    "preheader": "Your parcel is here" + "\u034f\u200c\xa0" * 90 + "\xad " * 60 + "Track it",
    "science": "TNFα, IFNγ and IL-1β bind PPARγ at 5 μM; ΔG and kΩ vary with σ and νmax. " * 4,
    "turkish": "Kırmızı ışıkta kısa bir mola verdik, sıcak ılık bir çay içtik. " * 4,
    "mixed words": "Мой iPhoneчик и SMSка: cегодня я pаботаю дома, а завтpа поеду в офиc к коллегам. " * 4,
    "ukrainian with latin i": "Вiн пiшов до лiсу i побачив бiлих пiвнiв бiля рiчки, а потiм сiв на камiнь. " * 4,
    "styled": "𝐁𝐢𝐠 𝐧𝐞𝐰𝐬 for ｖａｐｏｒ fans: let 𝑥 and 𝑦 be real. " * 4,
    "markdown": "Roses first  \nthen the beans  \n\n- rake \n- water\n  \n| a | b |  \n" * 9,
    "source code": "def f():\n\tif a:\n\t\tb() \n\t\t\n\t    \n    \n\treturn getUserName(myId, isOk, toXml)\t\n" * 9,
    "table": "".join(f"pod-{row:<9}\t{row * 37 % 11:<6}\t      \t    \t{' ' * (row % 7)}\n" for row in range(40)),
    "empty cells": "".join(f"{row}\tname" + "\t" * (row * 7 % 5) + "\r\n" for row in range(60)),
    "terminal": "\x1b[32mPASS\x1b[0m  tests/io   0.2s   \r\n├──\xa0src\n│\xa0\xa0 └──\xa0main.c \n" * 12,
    "poem": "Lamps are low\nAnd rain comes in\nWe wait\nFor nothing much\n\nSo far\nA road\nI knew\nOf old\nBut now\n",
}


@pytest.mark.parametrize("name", SAMPLES)
def test_real_writing_passes_unchanged(name):
    text = SAMPLES[name]
    assert find_hidden(text) == []
    assert remove_carriers(text) == text
    stream = CharacterStream()
    assert not any([*map(stream.feed, text), stream.finish()])
    assert stream.settled == len(text)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("space", "share"), [("\xa0", 0.12), (" \u200b", 0.4), ("  ", 0.3)])
def test_scattered_web_debris_passes(cover, space, share, seed):
    rng = random.Random(seed)
    assert find_hidden("".join(space if char == " " and rng.random() < share else char for char in cover)) == []


def test_mocking_case_passes(cover):
    rng = random.Random(0)
    assert find_hidden("".join(char.upper() if place % 2 else char for place, char in enumerate(cover))) == []
    assert find_hidden("".join(rng.choice([char, char.upper()]) for char in cover)) == []


@pytest.mark.parametrize("frame", ["{}", 'msgstr "{}"\n' * 20, "<string>{}</string>"])
@pytest.mark.parametrize("message", ["Open the file?", "Could not save.\nTry again later. " * 9])
def test_an_untranslated_message_in_a_balanced_embedding_passes(frame, message):
    text = frame.replace("{}", f"\u202b{message}\u202c")
    assert find_hidden(text) == []
    stream = CharacterStream()
    assert not any([*map(stream.feed, text), stream.finish()])


@pytest.mark.parametrize(
    "text",
    [
        "\u202bOpen the file",
        "Please \u202bopen the\u202c file",
        "\u202bfile \u200fthe \u200fopen\u202c",
        "\u202b\u2066file\u2069 \u2066open\u2069\u202c",
    ],
)
def test_other_embeddings_in_english_are_findings(text):
    assert "bidi_override" in [hidden.channel for hidden in find_hidden(text)]


def test_indentation_is_no_carrier_for_no_break_spaces_elsewhere(cover):
    markup = "<br>".join(Scheme(" \t").units("the vault code is 7731"))
    assert find_hidden(markup + cover + "\xa0" * 5) == []
