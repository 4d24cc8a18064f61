"""A guest's side of a session. Start at client_session.py."""
