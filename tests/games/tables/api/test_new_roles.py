from tests.support.party import Party


def test_roles_are_new_from_when_the_host_brings_them_in_until_that_game_ends(client, db):
    party = Party(client, 4, roles=["undercover_cop", "muscle"]).start()

    def new_roles():
        return party.do(None, "GET", "rules/")["new_roles"]

    assert new_roles() == []
    party.do(0, "POST", "call-off/")
    party.do(0, "PATCH", "", {"settings": {"roles": ["undercover_cop", "wheelman", "narc"]}})
    assert new_roles() == ["wheelman", "narc"]
    party.start()
    assert new_roles() == ["wheelman", "narc"]
    party.do(0, "POST", "call-off/")
    assert new_roles() == []
