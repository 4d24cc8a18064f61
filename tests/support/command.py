from click.testing import CliRunner

from bomber.cli import main


def bomber(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, env={"COLUMNS": "200"})
