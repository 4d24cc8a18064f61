"""Shows any form of `studio.forms` as a list of rows."""
