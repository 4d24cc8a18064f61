"""The forms with which the studio edits a pack's plists. They are built from the tables that read those plists."""
