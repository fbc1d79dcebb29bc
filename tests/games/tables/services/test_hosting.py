def test_the_host_hands_the_part_on(night):
    night.start().do(0, "PUT", "host/", {"seat": 2})
    assert (night.host(), night.notices()) == (2, [("host_changed", 2, None)])
    assert night.refusal(0, "PUT", "lock/") == (403, "not_the_host")


def test_a_host_who_has_gone_is_taken_over_from_even_in_a_pause(night):
    night.start().do(0, "PUT", "pause/")
    assert night.do(2, "POST", "host/request/")["host_request"]["seat"] == 2
    assert night.refusal(1, "POST", "host/request/") == (409, "already_requested")
    night.wait(19)
    assert night.host() == 0
    assert night.wait(1)["host_request"] is None
    assert night.do(2, "DELETE", "pause/")["paused"] is False


def test_a_host_who_is_here_keeps_the_part(night):
    night.start().do(2, "POST", "host/request/")
    assert night.refusal(1, "DELETE", "host/request/") == (403, "not_the_host")
    night.do(0, "DELETE", "host/request/")
    night.wait(60)
    assert (night.host(), night.notices()) == (0, [("host_requested", 2, None), ("host_kept", 0, 0)])


def test_a_request_goes_with_whoever_made_it(night):
    night.do(2, "POST", "host/request/")
    night.do(2, "DELETE", "players/2/")
    assert (night.wait(60)["host_request"], night.host()) == (None, 0)


def test_a_host_who_leaves_is_followed_by_whoever_asked(night):
    night.do(3, "POST", "host/request/")
    night.do(0, "DELETE", "players/0/")
    assert night.host() == 3


def test_the_host_is_a_person_who_is_playing_while_there_is_one(gather):
    night = gather(2)
    night.do(0, "PUT", "players/0/stand-in/")
    assert night.host() == 1
    night.do(1, "PUT", "players/1/stand-in/")
    assert night.host() == 1
    night.do(0, "DELETE", "players/0/stand-in/")
    assert night.host() == 0
