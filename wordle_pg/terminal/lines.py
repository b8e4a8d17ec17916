"""What the formatting functions return."""

from rich.text import Text

Lines = list[Text | str]
