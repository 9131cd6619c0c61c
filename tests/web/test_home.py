import pytest

from tutorial.web.ui.reading.reader import library


@pytest.mark.parametrize(("language", "games"), [("hu", ["rikiki", "batak"]), ("tr", ["batak", "rikiki"])])
def test_the_game_that_readers_know_comes_first(visitor, language, games):
    shortcuts = visitor.get(f"/{language}/").select(".shortcuts a")
    assert [link["href"] for link in shortcuts] == [f"/{language}/course/from-{game}/" for game in games]
    tracks = visitor.get(f"/{language}/course/").select(".stage > [id]")
    assert [track["id"] for track in tracks] == [
        *library().outline.stages,
        *games,
        "from-jokers",
        "to-jokers",
    ]
