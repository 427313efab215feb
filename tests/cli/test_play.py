"""The terminal game, played as a person would play it."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import bots
from pinochle_rules.cli.main import main
from support import FOUR_SUITS, act, dealt

SAVE = Path("game.json")


@pytest.fixture
def play(capsys, tmp_path, monkeypatch):
    """Play with these lines typed, or those that an iterator yields, and return the screen."""
    monkeypatch.chdir(tmp_path)

    def play(flags, typed=(), status=0):
        lines = iter(typed)

        def read(prompt):
            if (line := next(lines, None)) is None:
                raise EOFError
            print(prompt + line)
            return line

        monkeypatch.setattr("builtins.input", read)
        assert main(shlex.split(f"play --effort 0 --seed 3 --save {SAVE} {flags}")) == status
        out, err = capsys.readouterr()
        assert bool(err) == bool(status)
        return err or out

    return play


def saved():
    return pr.loads(SAVE.read_bytes(), any_game=True)


def files():
    return sorted(file.name for file in Path().iterdir())


def good_moves():
    """Type what the computer would do, going by the saved game. Say yes to losing."""
    asked = None
    while True:
        game = saved()
        yield "yes" if game == asked else str(bots.choose_action(pr.view_for(game, 0), 0))
        asked = game


@pytest.mark.parametrize(
    "rules",
    [
        *(evolve(rules, max_deals=1) for rules in pr.ALL_PRESETS.values()),
        evolve(pr.SINGLE_DECK, max_deals=2, declare_meld=True, min_meld=60, show_short_meld=False),
        evolve(pr.SINGLE_DECK, max_deals=1, players=8, teams=4, pass_cards=2, pass_together=True),
    ],
    ids=[*pr.ALL_PRESETS, "declared-meld", "eight-seats"],
)
def test_a_whole_game_is_played_saved_and_told_with_names(play, rules):
    Path("club.toml").write_text(pr.to_toml(rules), encoding="utf-8")
    screen, game = play("club.toml", good_moves()), saved()
    names = ["Player", "Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"][: rules.players]
    assert screen.endswith(pr.describe(game.result, rules, names=names, you=0) + "\n")
    assert not any(word in screen.lower() for word in ("seat ", "team ", "sorry", "\x1b"))
    assert files() == ["club.toml", "game.json"]
    assert "This game is over." in play("")


def test_the_screen_shows_the_scores_the_trick_and_the_hand_by_suit(play):
    assert play("two-handed").split("\n\n")[2].splitlines()[:9] == [
        "     Score  Meld  Trick points",
        "You      0     0             0",
        "Ann      0     0             0",
        "Trump: ♠   Stock: 23 over the Q♠   Target: 1000",
        f"Trick: Ann {saved().trick[0].label}",
        "  ♠ 10 K J     trump",
        "  ♥ A Q J",
        "  ♦ A 9",
        "  ♣ A 10 K 9",
    ]


def test_the_hand_shows_its_meld_while_that_can_still_change(play):
    assert "\n  ♠ A K Q Q         240 meld if trump\n" in play("three-handed --seed 4")
    assert "\n  ♥ 10 K Q 9        trump, with 250 meld in hand\n" in play("", ["hearts"])


def test_nothing_but_a_legal_move_changes_the_game(play):
    play("")
    before = saved()
    screen = play("", ["255", "shuffle", "", "Help", "hint", "claim", "undo", "quit", "pass"])
    assert saved() == before
    for words in (
        "(auction.ladder)",
        "'shuffle' is not",
        "  resign ",
        "  claim ",
        "ahead (+) or behind (-)",
        "  pass (",
        "no move",
    ):
        assert words in screen


@pytest.mark.parametrize("rules", ["single-deck", "two-handed"])
def test_undo_goes_back_choice_by_choice_even_after_resuming(play, rules):
    play(rules)
    choices = [saved()]
    for _ in range(16):
        play("", [next(good_moves())])
        choices.append(saved())
    for earlier in reversed(choices[:-1]):
        play("", ["undo"])
        assert saved() == earlier


def all_the_trumps(**start):
    """Return a game in which the person holds every trump, and is to lead to the first trick."""
    return act(dealt(pr.BIG_MIKE, *FOUR_SUITS, **start), "pass", "pass", "pass", "trump S")


def test_a_claim_takes_the_rest_and_is_undone_as_one_move(play):
    SAVE.write_text(pr.dumps(all_the_trumps(scores=(-900, -900))))
    play("", ["AS"])
    before = saved()
    assert "Deal 2" in play("", ["claim", "undo"])
    assert saved() == before


@pytest.mark.parametrize(("rules", "move"), [("two-handed", "out"), ("big-mike", "resign")])
def test_a_move_that_loses_the_game_needs_a_yes(play, rules, move):
    play(rules, [move, "no", move, "", move])
    assert saved().result is None
    play(rules, [move, "Yes"])
    assert saved().result.winner == 1


def test_a_concession_needs_a_yes_only_if_it_loses_the_game(play):
    for most_deals, asked in (1, True), (2, False):
        rules = evolve(pr.BIG_MIKE, concede="declarer", max_deals=most_deals)
        SAVE.write_text(pr.dumps(act(dealt(rules, *FOUR_SUITS), "pass", "pass", "pass", "trump S")))
        assert ("That loses the game" in play("", ["concede"])) == asked
        assert saved().deals_played == (not asked)


def test_enter_makes_the_only_move(play):
    game = pr.deal(pr.new_game(pr.BIG_MIKE), seed=1)
    while game.turn != 0 or not game.trick or len(pr.legal_actions(game, 0)) != 1:
        game = pr.apply(game, game.turn, bots.choose_action(pr.view_for(game, game.turn), 0))
    SAVE.write_text(pr.dumps(game))
    assert f"You play the {pr.legal_actions(game, 0)[0].card.label}." in play("", [""])


def test_a_save_keeps_its_own_rules(play):
    play("big-mike")
    assert "keeps its own rules" not in play("big-mike") + play("")
    assert "keeps its own rules" in play("two-handed", ["pass"])
    assert saved().rules == pr.BIG_MIKE


@pytest.mark.parametrize("rules", ["single-deck", "two-handed"])
def test_a_transcript_is_written_and_resumed_with_its_names(play, rules):
    play(rules)
    play(f"{rules} --save game.TXT --name ann")
    move = next(good_moves())
    play("", [move])
    play("--save game.TXT", [move])
    transcript = pr.from_text(Path("game.TXT").read_bytes())
    assert transcript.names[:2] == ("ann", "Bo")
    assert pr.events_for(transcript.game, 0) == pr.events_for(saved(), 0)


def test_a_name_picks_a_seat_in_a_transcript(play):
    game = pr.deal(pr.new_game(pr.THREE_HANDED), seed=1)
    Path("game.txt").write_text(text := "# Ours\n" + pr.to_text(game, ["Pat", "Sam", "Lee"]))
    assert "with Lee, Pat." in play("--save game.txt --name SAM")
    assert Path("game.txt").read_text() == text
    play("--save game.txt --name sam", ["bid 600"])
    assert pr.from_text(Path("game.txt").read_bytes()).game.auction.declarer == 1


def test_a_name_that_a_transcript_lacks_is_refused(play):
    game = pr.deal(pr.new_game(pr.THREE_HANDED), seed=1)
    Path("game.txt").write_text(text := "# Ours\n" + pr.to_text(game, ["Pat", "Sam", "Lee"]))
    assert "one of Pat, Sam, Lee, not 'Sma'" in play("--save game.txt --name Sma", status=2)
    assert (files(), Path("game.txt").read_text()) == (["game.txt"], text)


def test_typed_text_is_kept_beside_the_save_once_for_each_edit(play):
    file = Path("game.txt")
    play("--save game.txt")
    assert "kept" not in play("--save game.txt")
    for number, move in enumerate(["I pass", "undo"], 1):
        file.write_text(text := f"# Note {number}\n{file.read_text()}")
        play("--save game.txt")
        assert f"kept in game-typed-{number}.txt" in play("--save game.txt", [move])
        assert Path(f"game-typed-{number}.txt").read_text() == text != file.read_text()
    assert files() == ["game-typed-1.txt", "game-typed-2.txt", "game.txt"]


def test_two_handed_help_offers_nothing_from_the_auction_game(play):
    shown = play("two-handed", ["help"]).partition("> help")[2]
    assert "meld pinochle" in shown
    assert not any(word in shown for word in ("claim", "250", "pass"))


def test_names_cannot_drive_the_terminal(play):
    game = pr.deal(pr.new_game(evolve(pr.two_handed.CLASSIC, name="Us\u202e")), seed=1)
    Path("game.txt").write_text(pr.to_text(game, ["Pat", "\x1b[2J\n\x9b"]), encoding="utf-8")
    screen = play("--save game.txt", ["\x1b[A"])
    assert "\\x1b[2J\\n\\x9b plays the" in screen
    assert all(line.isprintable() for line in screen.split("\n") if not line.startswith(">"))


@pytest.mark.parametrize("file", ["game.json", "game.txt"])
@pytest.mark.parametrize("content", [b"", b"Dear diary", b'{"version": 2', b"\xff\x00\xfe"])
def test_a_save_that_cannot_be_read_is_left_alone(play, file, content):
    Path(file).write_bytes(content)
    assert f"cannot resume {file}" in play(f"--save {file}", ["pass"], status=2)
    assert Path(file).read_bytes() == content


def test_a_failure_to_save_stops_the_game_and_leaves_the_last_save_whole(play, monkeypatch):
    play("")
    before = SAVE.read_bytes()

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    assert "cannot save to game.json: No space left" in play("", ["pass"], status=2)
    assert (SAVE.read_bytes(), files()) == (before, ["game.json"])


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_save_keeps_its_link_and_its_mode(play):
    play("--save real.json")
    Path("real.json").chmod(0o600)
    SAVE.symlink_to("real.json")
    play("", ["pass"])
    assert (SAVE.is_symlink(), SAVE.stat().st_mode & 0o777) == (True, 0o600)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--effort 1001", "--effort must be"), ("nope", "neither a"), ("--save a/b", "cannot save")],
)
def test_bad_flags_are_refused_before_anything_is_written(play, flags, cause):
    assert cause in play(flags, status=2)
    assert files() == []


def test_red_suits_are_red_on_a_terminal_unless_told_not(play, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    screen = play("")
    assert "\n  \x1b[31m♥\x1b[0m " in screen
    assert "\n  ♠ " in screen
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in play("")


def test_ctrl_c_leaves_quietly(play):
    def interrupted():
        yield "pass"
        raise KeyboardInterrupt

    assert "You pass." in play("", interrupted())


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_terminal_without_suit_signs_gets_letters(encoding):
    done = subprocess.run(
        [sys.executable, "-m", "pinochle_rules", "play", "--seed=3", "--effort=0"],
        input=b"\x81\xff\nhint\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": encoding},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Your hand is AS JS JS 9S AH " in done.stdout.decode(encoding)
