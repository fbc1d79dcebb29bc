import hashlib

from django.core.management import call_command

from games.models import SeatToken
from tests.support.night import rows


def test_the_migrations_are_complete(db):
    call_command("makemigrations", "--check", "--dry-run", verbosity=0)


def test_only_a_tokens_hash_is_stored(night):
    tokens = [*night.tokens.values(), night.do(None, "POST", "players/1/request/")["token"]]
    night.start().play_a_turn()
    stored = repr(rows())
    assert not any(token.removeprefix("seat_") in stored for token in tokens)
    digests = {hashlib.sha256(token.encode()).hexdigest() for token in tokens}
    assert set(SeatToken.objects.values_list("digest", flat=True)) == digests
