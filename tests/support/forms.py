"""Helpers for the tests of the studio's forms."""


def at(form, *path):
    entry = form.root()
    for step in path:
        entry = entry[step]
    return entry


def spec_of(session):
    session.refresh()
    assert session.plan, session.problems
    return session.spec
