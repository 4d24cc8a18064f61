"""What `host` and `join` say before any socket is opened."""

import pytest

from tests.support.command import bomber, without_a_display

WITHOUT_IROH = "import sys; sys.modules.update(iroh=None, zeroconf=None); from bomber.cli import main; main()"
LOADED = "import sys; import bomber.cli.network, bomber.ui.launch; print({'iroh', 'zeroconf'} & sys.modules.keys())"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("host --level 1 --arena 1", "not both"),
        ("host --level 1 --rounds 2", "not both"),
        ("host --arena 99", "the pack has 24 arenas"),
        ("host --arena 12 --players 3", "no room for 3 players"),
        ("host --bot wizard", "no skill"),
        ("host --address my.house", "no IP address"),
        ("host --relay ftp://relay", "no relay's address"),
        ("join hello", "no invitation"),
        ("join bomber-abcdefghijklmnopqrstuvwxyz", "missing or changed"),
    ],
)
def test_a_mistake_is_named(arguments, words):
    result = bomber(*arguments.split(), "--headless")
    assert result.exit_code == 2
    assert words in result.stderr


@pytest.mark.end_to_end
def test_without_iroh_hosting_says_so_and_the_rest_works():
    refused = without_a_display(WITHOUT_IROH, "host", "--headless")
    assert (refused.returncode, "needs iroh" in refused.stderr) == (1, True)
    assert without_a_display(WITHOUT_IROH, "playtest", "--level", 1, "--runs", 1, "--jobs", 1).returncode == 0


@pytest.mark.end_to_end
def test_the_networks_libraries_are_not_loaded_until_they_are_needed():
    assert without_a_display(LOADED).stdout.strip() == "set()"
