import re
from collections import defaultdict
from itertools import cycle
from pathlib import Path

import pytest
from attrs import evolve

import chat_bot
import pinochle_rules as pr


@pytest.mark.parametrize("preset", ["big-mike", "three-handed", "two-handed"])
def test_a_person_plays_a_whole_game_from_the_prompts_alone(preset):
    rules, inbox = evolve(pr.ALL_PRESETS[preset], max_deals=2), defaultdict(list)
    slips = cycle(["eh?", "bid 1", None])

    def receive(seat):
        held, asked = inbox[seat][-1].removeprefix("You hold ").split(". ", 1)
        if asked.startswith("Bury"):
            return " ".join(held.split()[:3])
        return next(slips) or re.split(",| or | for ", asked)[0].split("(")[-1].rstrip(")")

    names = ["Ann", "Bo", "Cy", "Di"][: rules.players]
    chat_bot.host(rules, names, [1], lambda seat, words: inbox[seat].append(words), receive)
    assert [*inbox] == [1]
    assert inbox[1][0].startswith("Ann deals. Your hand is ")
    assert " game" in inbox[1][-1]
    assert any("you could type" in words for words in inbox[1])
    assert not any(re.search(r"Bo\b|(?i:seat|team) \d", words) for words in inbox[1])


def test_it_fits_in_25_lines():
    assert len(Path(chat_bot.__file__).read_text(encoding="utf-8").splitlines()) <= 25
