from bomber.ui.screens.screen import Navigator


def test_the_window_has_every_member_of_a_navigator(drive):
    """mypy compares the types of the members, but can't tell that one is missing."""
    app, names = drive().app, [*Navigator.__annotations__, *vars(Navigator)]
    assert [name for name in names if not name.startswith("_") and not hasattr(app, name)] == []
