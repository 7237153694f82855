"""Top Speed starts here, on a board and under `topspeed play` alike."""

VERSION = "1.2.0"  # as in topspeed/__init__.py


def obstacle() -> str:
    """Why the folder topspeed cannot run, in lines that fit a handheld's console."""
    try:
        from topspeed import __version__
    except ValueError:
        return (
            "This CircuitPython cannot\nread the game's bytecode.\n"
            "Install CircuitPython 10,\nor a newer Top Speed."
        )
    if __version__ != VERSION:  # after a zip, an old .py is taken for a new .mpy
        return (
            "Two versions are mixed.\nKeep any added language,\n"
            "delete the topspeed\nfolder, unpack the zip\nagain, and reset."
        )
    return ""


if __name__ == "__main__":
    import sys
    import time

    while obstacle():
        print(obstacle())
        time.sleep(10)
    del obstacle
    sys.path.insert(0, "/topspeed/lib")

    from topspeed.main import run_guarded

    run_guarded()
else:
    # Imported, so someone (pdb) wants Python's own `code` module, which this file hides. Become it.
    import os

    _path = os.path.join(os.path.dirname(os.__file__), "code.py")
    with open(_path, "rb") as _source:
        exec(compile(_source.read(), _path, "exec"))
