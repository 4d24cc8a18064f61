"""Tiled's .tmx maps. `tidy` brings any of them to the plain form that pytmx reads right."""

import logging

# On import, pytmx complains that pygame is missing.
logging.getLogger("pytmx.util_pygame").disabled = True

from bomber.pack.maps.tiled.template import read_tmx  # noqa: E402

__all__ = ["read_tmx"]
