"""Programs from outside Python."""

import os
import shutil
import subprocess
from contextlib import suppress

import pytest


def skip_outside_ci(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason, allow_module_level=True)


def need(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        skip_outside_ci(f"needs {' and '.join(missing)}")


def start_xvfb(screen="1920x1080"):
    """A display of its own, and the function that ends it."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{screen}x24"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)

    def stop():
        server.terminate()
        server.communicate()

    return f":{server.stdout.readline().strip()}", stop


def run_tiled(program, *arguments):
    """Tiled may open sockets, so it gets a network namespace with nothing in it."""
    need(program, "unshare")
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    command = ["unshare", "--map-root-user", "--net", program, *map(str, arguments)]
    subprocess.run(command, env=environment, check=True, capture_output=True)


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(OSError):
        path.symlink_to(target)
    if not path.is_symlink():
        skip_outside_ci("needs symbolic links, which Windows gives only in developer mode")
