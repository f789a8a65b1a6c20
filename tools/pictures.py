"""Render the app icons and Open Graph cards in static/art from the sprites.

Run `python tools/pictures.py` after changing a sprite. It needs Playwright, Pillow,
Chromium on PATH and the Noto Serif font. The cards show no real position.
"""

import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from game.puzzles.classics import every_classic
from game.puzzles.named import NamedPuzzle

ART = Path(__file__).resolve().parent.parent / "static" / "art"
PAPER, INK, CREAM, WOOD = "#f7f2e4", "#22303a", "#fff8e7", "#7a4a26"
# Sky, lettering, grass, sand, water, ripples.
DAY = (PAPER, INK, "#c3d69b", "#ead9a8", "#2f7f9b", "#7db9cb")
NIGHT = ("#14232e", PAPER, "#587455", "#a39a74", "#17485f", "#3b7891")
HULL = "M378 500H822Q805 562 730 562H470Q395 562 378 500z"
DECK = "M378 488H822a10 10 0 0 1 0 20H378a10 10 0 0 1 0-20z"
RIPPLES = ((400, 275), (590, 262), (740, 300), (640, 335), (385, 590), (560, 603), (750, 585))


def use(name: str, x: float, y: float, width: float, height: float | None = None) -> str:
    return f'<use href="#{name}" x="{x}" y="{y}" width="{width}" height="{height or width}"/>'


def text(words: str, x: float, y: float, size: float, colour: str, weight: int = 700) -> str:
    return (
        f'<text x="{x}" y="{y}" font-family="Noto Serif, serif" font-size="{size}" '
        f'font-weight="{weight}" text-anchor="middle" fill="{colour}">{words}</text>'
    )


def tile(name: str, x: float, y: float, size: float) -> str:
    """An item on its cream card; the name "?" gives a question mark."""
    box = f'x="{x}" width="{size}" height="{size}" rx="14" stroke="{WOOD}" stroke-width="3"'
    if name == "?":
        face = text("?", x + size / 2, y + size * 0.79, size * 0.8, "#b5362a")
    else:
        face = use(name, x + size * 0.1, y + size * 0.1, size * 0.8)
    return f'<rect {box} y="{y + 5}" fill="{WOOD}"/><rect {box} y="{y}" fill="{CREAM}"/>{face}'


def bank(names: str, left: float, columns: int) -> str:
    step = 256 / columns
    return "".join(
        tile(name, left + i % columns * step, 275 + i // columns * (step + 5), step - 14)
        for i, name in enumerate(names.split())
    )


def isle(names: str, grass: str, sand: str) -> str:
    """An island behind the ferry, and those who wait on it."""
    land = f'<ellipse cx="620" cy="312" rx="190" ry="44" fill="{grass}" stroke="{sand}" '
    waiting = "".join(tile(name, 578 + i * 94, 252, 84) for i, name in enumerate(names.split()))
    return land + 'stroke-width="14"/>' + use("reeds", 470, 262, 66) + waiting


def card(
    title: str,
    line: str,
    near: str,
    aboard: str,
    far: str,
    *,
    deep: bool = False,
    rowed: bool = False,
    island: str | None = None,
) -> str:
    """A title above a river. The groups are space-separated symbol ids."""
    sky, lettering, grass, sand, water, ripple = NIGHT if deep else DAY
    columns = 3 if deep else 2
    shore = f'd="M-20 228H285C345 330 290 470 330 650H-20z" fill="{grass}" stroke="{sand}"'
    waves = "".join(f"M{x} {y}q14-12 28 0t28 0" for x, y in RIPPLES)
    pen = 'stroke-width="5" stroke-linecap="round" stroke-linejoin="round"'
    parts = [
        f'<rect width="1200" height="630" fill="{water}"/>',
        f'<path {shore} stroke-width="20"/>',
        f'<path {shore} stroke-width="20" transform="matrix(-1 0 0 1 1200 0)"/>',
        f'<rect width="1200" height="240" fill="{sky}"/>',
        f'<path d="M0 240H1200" stroke="{INK}" stroke-width="4"/>',
        text(title, 600, 130, min(100, 1900 // len(title)), lettering),
        text(line, 600, 198, 34, lettering, 400),
        f'<path d="{waves}" fill="none" stroke="{ripple}" {pen}/>',
        "" if island is None else isle(island, grass, sand),
        use("oar", 410, 372, 116) if rowed else use("ferryman", 402, 280, 120, 210),
        *(tile(name, 540 + i * 128, 367, 116) for i, name in enumerate(aboard.split())),
        f'<path d="{HULL}" fill="{WOOD}" stroke="{INK}" {pen}/>',
        f'<path d="{DECK}" fill="#c9935a" stroke="{INK}" {pen}/>',
        bank(near, 28, columns),
        bank(far, 930, columns),
        use("reeds", 232, 540, 94),
        use("reeds", 874, 540, 94),
    ]
    return "".join(parts)


def classic_card(named: NamedPuzzle) -> str:
    """A classic's whole cast, spread about so as to give no move away."""
    puzzle = named.puzzle
    line = named.subtitle[0].upper() + named.subtitle[1:]
    if puzzle.river.starts_far:
        near = " ".join(puzzle.named(puzzle.river.ends_far))
        far = " ".join(puzzle.named(puzzle.river.starts_far))
        return card(named.title, line, near, "", far, rowed=True)
    seats = 2 if puzzle.party else 1
    aboard = " ".join(puzzle.items[:seats])
    ashore = list(puzzle.items[seats:])
    island = ashore.pop() if puzzle.river.island else None
    near = " ".join(ashore[::2])
    far = " ".join(ashore[1::2])
    return card(named.title, line, near, aboard, far, rowed=bool(puzzle.party), island=island)


def icon(size: int) -> str:
    """The logo inside the maskable safe zone, a centred circle 80% of the width across."""
    background = f'<rect width="{size}" height="{size}" fill="{PAPER}"/>'
    return background + use("logo", size * 0.1, size * 0.1, size * 0.8)


def save(page: Page, name: str, drawing: str, width: int, height: int, colours: int) -> None:
    """Write a palette PNG, a fraction of the size of Chromium's full-colour one."""
    sprite = "".join((ART / name).read_text("utf-8") for name in ("items.svg", "cast.svg"))
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(
        f'<body style="margin:0"><div hidden>{sprite}</div>'
        f'<svg width="{width}" height="{height}" style="display:block">{drawing}</svg>'
    )
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    path = ART / f"{name}.png"
    picture.quantize(colours, Image.Quantize.FASTOCTREE).save(path, optimize=True)
    print(f"{path.name}: {path.stat().st_size} bytes")


def main() -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        raise SystemExit("Chromium was not found on PATH.")
    cards = {
        "card-cross": card("River Cross", "Ferry everyone safely across.", "B C D E", "A F", "G J"),
        "card-reckoning": card(
            "River Reckoning",
            "Work out who cannot be left together.",
            "goat cabbage owl crab",
            "fox ?",
            "cheese whale dragon teapot",
        ),
        "card-deep": card(
            "Deep Water",
            "More cargo, harder crossings.",
            "A B C E G H",
            "D J",
            "F I K L",
            deep=True,
        ),
    }
    cards["card-company"] = card(
        "Strange Company",
        "No ferryman, and everyone has a rule.",
        "bear lamb thief goose",
        "farmer fox",
        "cook corn",
        rowed=True,
    )
    cards["card-shores"] = card(
        "Far Shores",
        "Two shores, and an island to wait on.",
        "wolf rabbit piper",
        "ranger goat",
        "explorer carrot",
        rowed=True,
        island="lamb",
    )
    cards |= {f"card-{named.seed}": classic_card(named) for named in every_classic()}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-lcd-text"])
        page = browser.new_page()
        for size in (192, 512):
            save(page, f"icon-{size}", icon(size), size, size, 48)
        for name, drawing in cards.items():
            save(page, name, drawing, 1200, 630, 256)
        browser.close()


if __name__ == "__main__":
    main()
