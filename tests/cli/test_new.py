import pytest

from tests.tools import run


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("tonight", "tonight.pack.yaml"),
        ("week 2", '"week 2.pack.yaml"'),
        ("Jo's", '"Jo\'s.pack.yaml"'),
    ],
)
def test_the_next_command_is_quoted_as_every_shell_takes_it(tmp_path, monkeypatch, name, typed):
    monkeypatch.chdir(tmp_path)
    assert run("new", "recon", name).stdout.endswith(f"playaid build {typed}\n")
