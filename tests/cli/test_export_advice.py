import shlex

from tests.cli.commands import tabi


def test_the_advice_after_exporting_an_expansion_works(tmp_path):
    (tmp_path / "one.csv").write_text(
        "deck,city,name,points,icons,requires,reward\ntokyo,tokyo,Nap,2,calm,,1 points"
    )
    told = tabi("export", "japan", "my cards.xlsx", "--from", "one.csv", cwd=tmp_path)
    advice = shlex.split(told.partition("use: ")[2])
    assert advice == ["--option", "deck=tabi+my cards.xlsx"]
    assert "1 games" in tabi("simulate", "japan", "--games", 1, "--workers", 1, *advice, cwd=tmp_path)
