"""A program of its own: a progress bar, moved by lines on stdin, where zenity is missing."""

import sys
import tkinter
from queue import SimpleQueue
from threading import Thread
from tkinter import ttk


def read_into(lines: SimpleQueue[str]) -> None:
    for line in sys.stdin:
        lines.put(line)
    lines.put("")


def main() -> None:
    root = tkinter.Tk()
    root.title(sys.argv[1])
    frame = ttk.Frame(root, padding=24)
    label, bar = ttk.Label(frame), ttk.Progressbar(frame, length=360)
    frame.pack()
    label.pack(anchor="w", pady=(0, 12))
    bar.pack(fill="x")
    lines: SimpleQueue[str] = SimpleQueue()

    def follow() -> None:
        while not lines.empty():
            if not (line := lines.get().strip()):
                root.quit()
            elif line.startswith("#"):
                label["text"] = line[1:].replace("\\n", "\n")
            else:
                bar["value"] = int(line)
        root.after(100, follow)

    Thread(target=read_into, args=(lines,), daemon=True).start()
    root.after(0, follow)
    root.mainloop()


if __name__ == "__main__":
    main()
