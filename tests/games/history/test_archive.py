"""A finished game is put away, and is told the same for ever."""

from dataclasses import replace

import pytest
from django.core.management import call_command
from django.utils import translation

from accounts.models import Grudge, Result, RoleResult
from games.history import api, cache, finished, narrative, replay
from games.history.finished import FinishedGame
from games.models import Game, GameArchive, LoggedEvent, Player, Proof, Receipt
from games.tables import log, people
from games.tables.story import lines
from heist_service import ending
from tests.accounts.archive import store
from tests.support.party import call, ok
from tests.support.record import load_stored, stored_token
from tests.support.stories import BOSS, MUSCLE, THIEF, deal


def told(client, game, tokens=()):
    """All that the API says of a game, worked out afresh."""
    cache.cache.clear()
    paths = [f"games/{game}/{route}" for route in ("replay/", "reel/", "events/", "events/?after=40")]
    return [ok(call(client, "GET", path, token=token)) for path in paths for token in (None, *tokens)]


def stats():
    call_command("rebuild_stats", verbosity=0)
    return [
        sorted(Result.objects.values_list("player", "place", "cash", "claims", "lies", "lies_caught")),
        sorted(RoleResult.objects.values_list("result__player", "role", "heists", "cash")),
        sorted(Grudge.objects.values_list("result__player", "other", "lead", "robbed", "paid")),
    ]


def unused(replay):
    return {chance["ability"] for turn in replay["turns"] for chance in turn["unused"]}


@pytest.mark.parametrize("name", ["revised-finished", "original-finished"])
def test_a_game_of_the_first_release_comes_through_whole(name, watch, client, request):
    load_stored(name)
    game, tokens = Game.objects.get(), [stored_token(1)]
    table = f"tables/{game.table.code}/"
    before = told(client, game.pk, tokens), log.whole(game.pk), ok(call(client, "GET", table))
    request.getfixturevalue("dearer_discards")
    ending.count([game.pk])
    assert not LoggedEvent.objects.exists()
    assert (told(client, game.pk, tokens), log.whole(game.pk), ok(call(client, "GET", table))) == before
    archive = GameArchive.objects.get()
    assert len(archive.events) + len(archive.recap) < 1200 * Game.objects.get().turns + 1000


def test_a_backlog_is_counted_a_few_games_at_a_time(db, monkeypatch):
    monkeypatch.setattr(ending, "BATCH", 2)
    for _ in range(3):
        store(deal(ana=BOSS, ben=THIEF, cy=MUSCLE).call_off(), counted=False)
    for archived in (2, 3):
        ending.count_due()
        assert GameArchive.objects.count() == archived


@pytest.mark.parametrize("release", ["this", "1.1"])
def test_a_game_opens_when_its_edition_has_lost_a_role(db, client, monkeypatch, release):
    story = deal(ana=BOSS, ben=THIEF, cy=MUSCLE, cash={"cy": 1}).lock_team("ana", "ben").roll(6).reveal("cy")
    game = store(story.finish_turn().call_off())

    def pages():
        heists = ok(call(client, "GET", f"games/{game.pk}/heists/"))
        return told(client, game.pk), heists, client.get(f"/games/{game.pk}/replay/").text

    before = pages()
    assert "the Muscle" in before[2]
    if release == "1.1":
        GameArchive.objects.update(narrative=None)
        smaller = replace(story.book, roles={name: role for name, role in story.book.roles.items() if name != MUSCLE})
        monkeypatch.setattr(narrative, "rulebook_for", lambda _settings: smaller)
    else:
        monkeypatch.setattr(lines, "all_roles", dict)
        for module in (api, finished, narrative):
            monkeypatch.setattr(module, "rulebook_for", None)
    assert pages() == before


def test_a_change_of_price_rewrites_no_finished_game(db, client, request):
    story = deal(ana=BOSS, ben=THIEF, cy=MUSCLE, cash={"cy": 1}).lock_team("ana", "ben").finish_turn().call_off()
    game = store(story)
    before = told(client, game.pk), stats()
    assert unused(before[0][0]) == {"discard_loot"}
    request.getfixturevalue("dearer_discards")
    assert (told(client, game.pk), stats()) == before
    assert unused(told(client, store(story).pk)[0]) == set(), "the change does reach a game that ends after it"


def test_an_answer_can_be_sent_again_after_its_game_is_put_away(night, broadcasts):
    night.start().do(0, "POST", "last-heist/")
    seat, answer = night.play_a_turn()
    assert (LoggedEvent.objects.count(), Receipt.objects.count()) == (0, 0)
    assert night.do(seat, "POST", "answers/", answer)["status"] == "finished"
    night.start()
    assert night.do(seat, "POST", "answers/", answer)["turn"] == 1
    assert night.refusal(seat, "POST", "answers/", answer | {"choice": [99]}) == (409, "already_answered")


def test_a_replay_is_worded_once_for_each_language(night, broadcasts):
    night.start().do(0, "POST", "call-off/")
    tellings = []

    def tell(game):
        tellings.append(translation.get_language())
        return replay.replay_of(game)

    for language in ("en", "de", "en", "de"):
        with translation.override(language):
            cache.json_once("counted", FinishedGame(Game.objects.get()), tell)
    assert tellings == ["en", "de"]


def test_the_length_of_a_game_leaves_out_pauses_and_a_night_with_the_lid_shut(night, broadcasts, client):
    game = night.start().view()["game"]
    night.wait(4 * 60)
    night.do(0, "PUT", "pause/")
    night.wait(20 * 60)
    night.do(0, "DELETE", "pause/")
    night.wait(3 * 60)
    night.do(1, "POST", "claims/", {"role": "muscle"})
    night.watch.jump(9 * 3600)
    night.do(0, "POST", "call-off/")
    reel = ok(call(client, "GET", f"games/{game}/reel/"))
    assert (reel["played_seconds"], reel["length"]) == (420, "This game took 7 minutes.")
    assert (Game.objects.get().seconds, Game.objects.get().turns) == (420, 1)
    assert b"This game took 7 minutes." in client.get(f"/games/{game}/replay/").content


def test_the_final_cash_stays_when_one_player_leaves_and_another_joins(night, broadcasts):
    def final_cash():
        return [(player["name"], player["cash"]) for player in night.view()["players"] if player["dealt_in"]]

    night.start().do(0, "POST", "last-heist/")
    night.play_a_turn()
    before = final_cash()
    night.do(3, "DELETE", "players/3/")
    night.join("Eli")
    assert final_cash() == before
    assert len(before) == 4


def test_the_history_says_how_long_a_game_took(night, broadcasts, client, django_user_model):
    user = django_user_model.objects.create_user("ana")
    Player.objects.filter(seat=0).update(person=people.of_account(user.pk), proof=Proof.OWN)
    night.start().wait(12 * 60)
    night.do(0, "POST", "call-off/")
    client.force_login(user)
    assert b"12 minutes" in client.get("/account/games/").content
