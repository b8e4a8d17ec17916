"""Draw the game's icon in each format that a desktop needs: `python assets/make_icon.py`."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

ASSETS = Path(__file__).parent
SIDE = 1024
TILES = (
    ("W", "#2B8252", "white"),
    ("", "#4A5058", ""),
    ("P", "#F2B134", "#1D2125"),
    ("G", "#2B8252", "white"),
)


def icon() -> Image.Image:
    image = Image.new("RGBA", (SIDE, SIDE), "#1D212500")
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((40, 40, SIDE - 40, SIDE - 40), 200, "#1D2125")
    font = ImageFont.truetype(ASSETS / "fonts" / "ClearSans-Bold.ttf", 280)
    for place, (letter, fill, ink) in enumerate(TILES):
        x, y = 140 + place % 2 * 392, 140 + place // 2 * 392
        draw.rounded_rectangle((x, y, x + 352, y + 352), 80, fill)
        draw.text((x + 176, y + 272), letter, ink or fill, font, anchor="ms")
    return image


if __name__ == "__main__":
    icon().resize((128, 128), Image.Resampling.LANCZOS).save(ASSETS / "icon.png", optimize=True)
    icon().save(ASSETS / "icon.ico", sizes=[(n, n) for n in (16, 32, 48, 256)])
    icon().save(ASSETS / "icon.icns")
