import io
import json

import pytest

from pinochle_rules.protocol import serve
from pinochle_rules.protocol.referee import LONGEST_LINE

REQUEST = b'{"op": "team", "seat": 1, "rules": "big-mike"}'
ANSWER = {"id": None, "result": {"team": 1}}
TOO_LONG = "larger than the limit of 1,000,000 bytes"

every_ending = pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
every_padding = pytest.mark.parametrize("pad", [bytes.ljust, bytes.rjust])


def replies_to(stream):
    replies = io.StringIO()
    serve(io.BytesIO(stream), replies)
    return [json.loads(line) for line in replies.getvalue().splitlines()]


@every_ending
@every_padding
def test_a_line_of_just_the_limit_is_answered(pad, ending):
    line = pad(REQUEST, LONGEST_LINE)
    assert replies_to(line + ending + line) == [ANSWER, ANSWER]


@every_ending
@every_padding
@pytest.mark.parametrize("excess", [1, 2, 3, len(REQUEST) + 1, len(REQUEST) + 2, 2_500_000])
def test_a_longer_line_gets_one_error_wherever_its_spaces_are(pad, ending, excess):
    line = pad(REQUEST, LONGEST_LINE + excess)
    first, second, last = replies_to(ending.join([line, REQUEST, line]))
    assert TOO_LONG in first["error"]["message"]
    assert (second, last) == (ANSWER, first)


@every_ending
@pytest.mark.parametrize("spaces", [0, 1, *range(LONGEST_LINE, LONGEST_LINE + 3), 3_000_000])
def test_a_blank_line_of_any_length_is_passed_over(ending, spaces):
    assert replies_to(ending.join([b" " * spaces, REQUEST, b" " * spaces])) == [ANSWER]
