"""The bridge to the system's screen reader, through accesskit where that is installed."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from typing import Any
from zlib import crc32

from wordle_pg.gui.platform.compat import Window
from wordle_pg.gui.platform.display import TITLE
from wordle_pg.gui.scene.speech import Item, items
from wordle_pg.gui.scene.sprites import Scene

# Node ids. An item's is a checksum of its name; an announcement's is new each time, so that the
# same refusal twice is spoken twice.
ROOT, DIALOG, FIRST_ANNOUNCEMENT = 1 << 32, 2 << 32, 3 << 32


class ScreenReader:
    """Costs nothing until a reader connects. `requests` holds (id, whether to click it)."""

    def __init__(self, window: Window) -> None:
        self.requests: SimpleQueue[tuple[str, bool]] = SimpleQueue()
        self.shown: tuple[Scene, str | None] | None = None
        self.announcement = (FIRST_ANNOUNCEMENT, "")
        self.names: dict[int, str] = {}
        self.wants_tree = False
        self.kit: Any = None
        self.adapter: Any = None
        with suppress(ImportError, OSError):
            self.kit = import_module("accesskit")
            self.adapter = self.attach(window)

    def attach(self, window: Window) -> Any:
        """On Windows this must happen while the window is still hidden."""
        if sys.platform == "win32":
            return self.kit.windows.SubclassingAdapter(window.handle(), self.activate, self.request)
        if sys.platform == "darwin":
            self.kit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            adapter = self.kit.macos.SubclassingAdapter
            return adapter.for_window(window.handle(), self.activate, self.request)
        return self.kit.unix.Adapter(self.activate, self.request, lambda: None)

    def activate(self) -> None:
        """This and `request` may run on another thread, so they only leave word for the loop."""
        self.wants_tree = True

    def request(self, request: Any) -> None:
        name, actions = self.names.get(request.target), self.kit.Action
        if name and request.action in (actions.CLICK, actions.FOCUS):
            self.requests.put((name, request.action == actions.CLICK))

    def announce(self, texts: Sequence[str]) -> None:
        if texts:
            self.announcement = (self.announcement[0] + 1, ". ".join(texts))
            self.publish()

    def show(self, scene: Scene, focus: str | None) -> None:
        self.shown, self.wants_tree = (scene, focus), False
        self.publish()

    def set_window_focus(self, focused: bool) -> None:
        if hasattr(self.adapter, "update_window_focus_state"):
            self.adapter.update_window_focus_state(focused)
        elif hasattr(self.adapter, "update_view_focus_state"):
            raise_events(self.adapter.update_view_focus_state(focused))

    def publish(self) -> None:
        if self.adapter and self.shown:
            raise_events(self.adapter.update_if_active(self.tree))

    def tree(self) -> Any:
        assert self.shown is not None
        scene, focus = self.shown
        by_id = {crc32(item.id.encode(errors="replace")): item for item in items(scene)}
        self.names = {number: item.id for number, item in by_id.items()}
        nodes = [(number, self.node(item, scene.scale)) for number, item in by_id.items()]
        top, home = list(by_id), ROOT
        if scene.dialog:
            nodes.append((DIALOG, self.group("DIALOG", scene.dialog.title, top)))
            top, home = [DIALOG], DIALOG
        if self.announcement[1]:
            nodes.append((self.announcement[0], self.live(self.announcement[1])))
            top = [*top, self.announcement[0]]
        update = self.kit.TreeUpdate(next((n for n, i in by_id.items() if i.id == focus), home))
        update.nodes = [(ROOT, self.group("WINDOW", TITLE, top)), *nodes]
        update.tree = self.kit.Tree(ROOT)
        return update

    def node(self, item: Item, scale: float) -> Any:
        node, rect = self.kit.Node(getattr(self.kit.Role, item.role)), item.rect
        node.set_bounds(
            self.kit.Rect(*(scale * n for n in (rect.x, rect.y, rect.right, rect.bottom)))
        )
        if item.role == "LABEL":
            node.set_value(item.label)
            return node
        node.set_label(item.label)
        node.add_action(self.kit.Action.FOCUS)
        node.add_action(self.kit.Action.CLICK)
        if item.on is not None:
            node.set_toggled(self.kit.Toggled.TRUE if item.on else self.kit.Toggled.FALSE)
        return node

    def group(self, role: str, label: str, children: list[int]) -> Any:
        node = self.kit.Node(getattr(self.kit.Role, role))
        node.set_label(label)
        node.set_children(children)
        return node

    def live(self, text: str) -> Any:
        node = self.kit.Node(self.kit.Role.LABEL)
        node.set_value(text)
        node.set_live(self.kit.Live.POLITE)
        return node


def raise_events(events: Any) -> None:
    """Windows and macOS hand events back to be raised; on Linux there are none."""
    if events is not None:
        events.raise_events()
