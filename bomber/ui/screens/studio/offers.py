"""Makes an edit. If the map or the pack must first be converted or copied, a dialog offers to do that."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bomber.language import _
from bomber.model.problem import ValidationError
from bomber.pack.documents.map_document import NeedsNewerFormatError, NeedsTiledMapError
from bomber.studio.access import NeedsACopyError
from bomber.studio.level_list import add_level_for, convert_to_tiled, upgrade_pack_format
from bomber.studio.session import NeedsALevelError, Session
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.file_actions import with_error_dialog
from bomber.ui.screens.screen import Navigator


def try_edit(navigator: Navigator, session: Session, edit: Callable[[], object]) -> None:
    """If the edit is refused and there is nothing to offer, a dialog says why."""

    def offer(error: ValidationError, label: str, remedy: Callable[[], None]) -> None:
        def accept() -> None:
            navigator.pop()
            try_edit(navigator, session, remedy)

        choices = (label, accept), (_("Back"), navigator.pop)
        text = f"{error.problems[0].advice}\n" + _("Then make your change again.")
        navigator.push(DialogScreen(navigator, _("One step first"), text, choices, is_dismissible=True))

    def edit_or_offer() -> None:
        try:
            edit()
        except NeedsTiledMapError as error:
            # The offer would convert the level's map, which is no help while a piece is being painted.
            if session.open_piece_file:
                raise
            offer(error, _("Convert the map"), partial(convert_to_tiled, session.editor, session.level))
        except NeedsNewerFormatError as error:
            offer(error, _("Raise the format"), partial(upgrade_pack_format, session.editor))
        except NeedsACopyError as error:
            offer(error, _("Edit a copy"), partial(edit_a_copy, session))
        except NeedsALevelError as error:
            offer(error, _("Make it a level"), partial(make_it_a_level, session))

    edit_and_show_errors = with_error_dialog(navigator, edit_or_offer)
    edit_and_show_errors()


def edit_a_copy(session: Session) -> None:
    session.wants_a_copy = True  # The studio's screen then copies the pack, and opens the copy in its place.


def make_it_a_level(session: Session) -> None:
    """Adds a level for the standalone map. Raises a ValidationError if it is not in the pack."""
    assert session.standalone_map
    # This check always raises for a standalone map. NeedsALevelError means that it only lacks the level added below.
    with suppress(NeedsALevelError):
        session.require_map_has_level()
    session.go_to(add_level_for(session.editor, session.standalone_map, session.spec))
