"""The command `bomber play --watch`. It opens the studio on any pack or map, even a broken or a read-only one."""

import os
from pathlib import Path

from bomber.cli.group import print_problems
from bomber.cli.options import RequestedLevel
from bomber.cli.studio import picked_level_id
from bomber.cli.window import open_window
from bomber.modes.seeds import fresh_seed
from bomber.pack import BUILT_IN, paths
from bomber.pack.opening import open_pack
from bomber.pack.zips.source import source_of
from bomber.studio.editor import PackEditor
from bomber.studio.mailbox import Mailbox, Request
from bomber.studio.session import Session
from bomber.workshop.check import check_pack_or_map


def watch(folder: Path, map_file: Path | None, pick: RequestedLevel | None, seed: int | None, monsters: bool) -> None:
    """Opens the studio on the pack. If a studio has it open already, that one shows the level instead."""
    source_of(folder).require_a_folder(action="watched")  # A zip is refused with "can't be watched".
    if not (folder.is_dir() and (map_file or folder).exists()):
        check_pack_or_map(folder, map_file)  # This raises an error that explains what is wrong with the path.
    # The built-in pack is the default, so a map that lies in another pack is opened with that pack.
    if map_file and paths.is_built_in(folder):
        folder = paths.pack_around(map_file) or folder
    editor = PackEditor(folder)
    encoded_map = os.fsencode(paths.normalised(map_file)) if map_file else None
    request = Request(encoded_map, picked_level_id(editor, pick), seed, has_monsters=monsters)
    # The mailbox passes the request to a studio that already has this pack open, if there is one.
    if (mailbox := Mailbox(editor.folder)).hand_over(request):
        return
    session = Session(editor, seed=fresh_seed(), request=request)
    session.on_new_problems = print_problems
    # The window needs a pack that works, and the watched one may be broken.
    app = open_window(open_pack(BUILT_IN).pack)
    app.flows.show_studio_watching_files(session, mailbox, app.quit)
    app.run()
