import pytest


@pytest.mark.parametrize(("offered", "is_accepted"), [("text/uri-list", True), ("XdndAware", False)])
def test_a_drag_that_offers_one_type_is_accepted_only_if_it_is_of_files(drive, offered, is_accepted):
    window = drive().app
    if not hasattr(window, "_xdnd_atoms"):
        pytest.skip("The window is not X11's.")
    from pyglet.libs.x11 import xlib

    def send(message, *values):
        event = xlib.XEvent()
        event.xclient.type, event.xclient.display = xlib.ClientMessage, window._x_display
        event.xclient.message_type = window._xdnd_atoms[message]
        event.xclient.data.l[: 1 + len(values)] = window._window, *values
        window._event_clientmessage(event)

    send("XdndEnter", 5 << 24, window._xdnd_atoms[offered])
    send("XdndDrop")
    assert bool(window._xdnd_format) == is_accepted
