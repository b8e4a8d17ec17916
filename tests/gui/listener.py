"""A screen reader of sorts: prints each AT-SPI announcement and focus change as a JSON line.

Run by the system's Python, which has pyatspi. A line on stdin names a control to press, and an
empty one asks for the names in the tree.
"""

import json
import sys
from contextlib import suppress

import pyatspi
from gi.repository import GLib


def say(kind, value):
    print(json.dumps([kind, value]), flush=True)


def descendants(node):
    for child in filter(None, node):
        yield child
        yield from descendants(child)


def named_nodes():
    """A node can go while the tree is walked, as the game draws on. Then the walk begins again."""
    while True:
        with suppress(GLib.Error):
            nodes = list(descendants(pyatspi.Registry.getDesktop(0)))
            return [(node, node.getRoleName(), node.name) for node in nodes]


def obey(*_):
    wanted = sys.stdin.readline().strip()
    nodes = named_nodes()
    for node, role, name in nodes:
        if role == "frame":
            box = node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
            say("corner", [box.x, box.y])
        if wanted and name == wanted:
            node.queryAction().doAction(0)
            break
    say("tree", [f"{role}: {name}" for _, role, name in nodes])
    return True


def focused(event):
    if event.detail1:
        say("focus", event.source.name)


pyatspi.Registry.registerEventListener(lambda e: say("said", e.any_data), "object:announcement")
pyatspi.Registry.registerEventListener(focused, "object:state-changed:focused")
GLib.io_add_watch(sys.stdin, GLib.IO_IN, obey)
say("ready", True)
pyatspi.Registry.start()
