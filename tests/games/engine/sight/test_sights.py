from games.engine.rules import events
from games.engine.sight import Sights, may_see
from tests.support.stories import BODY_DOUBLE, BOSS, MUSCLE, SAFECRACKER, THIEF, deal


def test_every_kind_of_event_has_one_audience():
    audiences = (events.PublicEvent, events.PrivateEvent, events.HiddenEvent)
    assert all(sum(issubclass(kind, audience) for audience in audiences) == 1 for kind in events.KINDS.values())


def test_who_may_see_what():
    def audience(event):
        return [viewer for viewer in (None, 0, 1) if may_see(viewer, event)]

    assert audience(events.DieRolled(3)) == [None, 0, 1]
    assert audience(events.RoleDealt(0, THIEF)) == [0]
    assert audience(events.LootKept([1, 2])) == []


def test_a_sight_needs_only_the_events_that_its_viewer_may_see():
    game = deal(ana=BOSS, ben=SAFECRACKER, cy=BODY_DOUBLE, dee=MUSCLE, loot=[6, 4, 1, 0])
    game.lock_team("ana", "ben").reveal("cy").reveal("cy")
    for name in game.names:
        assert Sights(game.book, game.seen_by(name)).of(game.seat(name)) == game.sight(name)


def test_cards_that_were_not_used_stay_secret_after_the_turn():
    game = deal(ana=BOSS, ben=MUSCLE, cy=SAFECRACKER).lock_team("ana", "ben").finish_turn()
    assert not any(hasattr(event, "role") for event in game.seen_by(None))


def test_the_referee_keeps_what_nobody_has_seen_out_of_the_sights_that_it_shares():
    def sights(loot):
        game = deal(ana=BOSS, ben=THIEF, cy=MUSCLE, loot=loot).lock_team("ana", "ben").everyone_passes()
        return game.state.vault.kept, vars(game.state.sights)

    (kept, seen), (other_kept, other_seen) = sights([6, 4, 1]), sights([1, 4, 6])
    assert kept != other_kept
    assert seen == other_seen
