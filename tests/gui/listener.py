"""A screen reader of sorts: prints each AT-SPI announcement and focus change as a JSON line.

Run by the system's Python, which has pyatspi. A line on stdin names a control to press, and an
empty one asks for the names in the tree.
"""

import json
import sys

import pyatspi
from gi.repository import GLib


def say(kind, value):
    print(json.dumps([kind, value]), flush=True)


def descendants(node):
    for child in filter(None, node):
        yield child
        yield from descendants(child)


def obey(*_):
    name = sys.stdin.readline().strip()
    nodes = list(descendants(pyatspi.Registry.getDesktop(0)))
    for node in nodes:
        if node.getRole() == pyatspi.ROLE_FRAME:
            box = node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
            say("corner", [box.x, box.y])
        if name and node.name == name:
            node.queryAction().doAction(0)
            break
    say("tree", [f"{node.getRoleName()}: {node.name}" for node in nodes])
    return True


def focused(event):
    if event.detail1:
        say("focus", event.source.name)


pyatspi.Registry.registerEventListener(lambda e: say("said", e.any_data), "object:announcement")
pyatspi.Registry.registerEventListener(focused, "object:state-changed:focused")
GLib.io_add_watch(sys.stdin, GLib.IO_IN, obey)
say("ready", True)
pyatspi.Registry.start()
