from django.urls import include, path

from games.history import api as history
from games.tables.api import controls, joining, moves, network, seats, story, tables, watchers

at_a_table = [
    path("", tables.OneTable.as_view()),
    path("answers/", moves.Answers.as_view()),
    path("payments/", moves.Payments.as_view()),
    path("claims/", moves.Claims.as_view()),
    path("holds/", moves.Holds.as_view()),
    path("order/", moves.Orders.as_view()),
    path("shown/", moves.Shown.as_view()),
    path("draft/", moves.TeamDraft.as_view()),
    path("rules/", tables.Rules.as_view()),
    path("games/", tables.Games.as_view()),
    path("screen/", story.Screen.as_view()),
    path("network/", network.TablesNetwork.as_view()),
    path("door/", joining.Door.as_view()),
    path("players/", joining.Players.as_view()),
    path("players/<int:seat>/", seats.OnePlayer.as_view()),
    path("players/<int:seat>/stand-in/", seats.StandIn.as_view()),
    path("players/<int:seat>/request/", joining.SeatRequest.as_view()),
    path("players/<int:seat>/request/approval/", joining.SeatApproval.as_view()),
    path("watchers/", watchers.Watchers.as_view()),
    path("watchers/me/", watchers.OwnPlace.as_view()),
    path("watchers/<int:watcher>/", watchers.OneWatcher.as_view()),
    path("watchers/<int:watcher>/swap/", watchers.Swap.as_view()),
    path("watch-instead/", watchers.WatchInstead.as_view()),
    path("bots/", seats.Bots.as_view()),
    path("seating/", seats.Seating.as_view()),
    path("skips/", controls.Skips.as_view()),
    path("lock/", controls.Lock.as_view()),
    path("pause/", controls.Pause.as_view()),
    path("talk-clock/", controls.TalkClock.as_view()),
    path("last-heist/", controls.LastHeist.as_view()),
    path("end/", controls.End.as_view()),
    path("call-off/", controls.CallOff.as_view()),
    path("host/", controls.Host.as_view()),
    path("host/request/", controls.HostRequest.as_view()),
]

urlpatterns = [
    path("tables/<str:code>/", include(at_a_table)),
    path("tables/", tables.Tables.as_view()),
    path("wifi-codes/", network.WifiCodes.as_view()),
    path("rule-sets/", tables.RuleSets.as_view()),
    path("menu/", tables.HostsMenu.as_view()),
    path("games/<uuid:id>/events/", tables.Events.as_view()),
    path("games/<uuid:id>/heists/", history.Heists.as_view()),
    path("games/<uuid:id>/replay/", history.GameReplay.as_view()),
    path("games/<uuid:id>/reel/", history.GameReel.as_view()),
]
