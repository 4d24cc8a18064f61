"""Reads Tiled's .tmx maps. tidy.py rewrites a map in a form that pytmx reads correctly, and template.py reads that."""

import logging

# On import, pytmx complains that pygame is missing.
logging.getLogger("pytmx.util_pygame").disabled = True
