"""Cards drawn as SVG. The suit signs are shapes, so that they look alike whatever the fonts."""

from collections.abc import Sequence

from pinochle_rules.cards.card import Card, Suit

_WIDTH, _HEIGHT, _OVERLAP_STEP, _MARGIN, _LINE = 50, 70, 25, 10, 20
_FELT, _GOLD, _RED, _BLACK = "#1f6f4a", "#f2c75c", "#c0242c", "#26221c"

# Each sign fills a square from (0, 0) to (20, 20).
_SIGNS = {
    Suit.SPADES: (
        "M10 0C6 5 1 8 1 12a4.2 4.2 0 0 0 8 2Q9 18 6 20h8q-3-2-3-6"
        "a4.2 4.2 0 0 0 8-2C19 8 14 5 10 0z"
    ),
    Suit.HEARTS: "M10 20C6 14 0 11 0 5.5a5 5 0 0 1 10-.5a5 5 0 0 1 10 .5C20 11 14 14 10 20z",
    Suit.DIAMONDS: "M10 0Q7 6 2 10q5 4 8 10q3-6 8-10Q13 6 10 0z",
    Suit.CLUBS: (
        "M5.5 4.5a4.5 4.5 0 0 1 9 0a4.5 4.5 0 0 1-9 0zM0 12a4.5 4.5 0 0 1 9 0a4.5 4.5 0 0 1-9 0z"
        "M11 12a4.5 4.5 0 0 1 9 0a4.5 4.5 0 0 1-9 0zM8 8h4l1 4h-2q0 6 3 8H6q3-2 3-8H7z"
    ),
}


def draw_rows(rows: Sequence[tuple[str, Sequence[Card]]]) -> str:
    """Draw fans of cards one under another, each below its caption, if it has one."""
    shapes, width, y = [], 0, _MARGIN
    for caption, cards in rows:
        if caption:
            shapes.append(_text(caption, _MARGIN, y + 13, "#fff", 13))
            width, y = max(width, 8 * len(caption)), y + _LINE
        if cards:
            for place, card in enumerate(cards):
                shapes.append(_card(card, _MARGIN + place * _OVERLAP_STEP, y))
            width, y = max(width, _WIDTH + (len(cards) - 1) * _OVERLAP_STEP), y + _HEIGHT
        y += _MARGIN
    words = [
        " ".join([caption, *(card.label for card in cards)]).strip() for caption, cards in rows
    ]
    return _picture(shapes, width + 2 * _MARGIN, y, "; ".join(words))


def draw_in_turn(cards: Sequence[Card], captions: Sequence[str], marked: int) -> str:
    """Draw cards side by side over their captions, with a ring round one of them."""
    shapes, step = [], _WIDTH + _MARGIN
    for place, (card, caption) in enumerate(zip(cards, captions, strict=True)):
        x, colour = _MARGIN + place * step, _GOLD if place == marked else "#fff"
        if place == marked:
            shapes.append(_box(x - 3, _MARGIN - 3, _WIDTH + 6, _HEIGHT + 6, _GOLD))
        shapes += [
            _card(card, x, _MARGIN),
            _text(caption, x + 4, _MARGIN + _HEIGHT + 18, colour, 13),
        ]
    words = ", ".join(
        f"{caption} {card.label}" for card, caption in zip(cards, captions, strict=True)
    )
    return _picture(shapes, _MARGIN + len(cards) * step, _HEIGHT + _LINE + 2 * _MARGIN, words)


def _card(card: Card, x: int, y: int) -> str:
    colour = _RED if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else _BLACK
    sign = f'd="{_SIGNS[card.suit]}" fill="{colour}"'
    signs = [
        f'<path {sign} transform="translate({left} {top}) scale({scale})"/>'
        for left, top, scale in [(x + 5, y + 22, 0.65), (x + 26, y + 45, 1)]
    ]
    rank = _text(
        card.label[:-1], x + 12, y + 18, colour, 15, 'font-weight="bold" text-anchor="middle"'
    )
    return "".join([_box(x, y, _WIDTH, _HEIGHT, "#fffefb", "#8d887c"), rank, *signs])


def _box(x: int, y: int, width: int, height: int, fill: str, edge: str = "none") -> str:
    size = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<rect {size} rx="6" fill="{fill}" stroke="{edge}"/>'


def _text(words: str, x: int, y: int, colour: str, size: int, style: str = "") -> str:
    return (
        f'<text x="{x}" y="{y}" fill="{colour}" font-size="{size}" {style}>{_escape(words)}</text>'
    )


def _picture(shapes: list[str], width: int, height: int, title: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" font-family="sans-serif" '
        f'width="{width}" height="{height}" viewBox="0 0 {width} {height}">'
        f"<title>{_escape(title)}</title>{_box(0, 0, width, height, _FELT)}{''.join(shapes)}</svg>"
    )


def _escape(words: str) -> str:
    from html import escape  # slow to import, and most programs draw nothing

    return escape("".join(filter(str.isprintable, words)))
