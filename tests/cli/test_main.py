from cli import main, playground
from settings import Settings


def test_with_no_command_and_no_token_the_playground_opens_as_by_its_own_command(
    monkeypatch, capsys
):
    opened = []
    monkeypatch.setattr(main, "load_settings", lambda: Settings(discord_token=None))
    monkeypatch.setattr(playground, "run", lambda *args, **options: opened.append((args, options)))
    main.main([])
    assert main.NO_TOKEN in capsys.readouterr().out
    main.main(["playground"])
    assert opened == [((0, "en"), {"empty": False})] * 2
