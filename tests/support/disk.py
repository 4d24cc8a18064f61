"""A disk with no room left."""

import errno
import os
from contextlib import contextmanager

import pytest


@contextmanager
def full_disk():
    def fail(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        yield
