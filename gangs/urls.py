from django.urls import include, path

from accounts.api.base import by_session
from gangs.api import owners
from gangs.pages import at_home, views

of_a_gang = [
    path("", views.overview, name="gang"),
    path("nights/", views.night_by_night, name="gang-nights"),
    path("grudges/", views.grudges, name="gang-grudges"),
    path("account/", views.link_account, name="gang-account"),
    path("run/", views.run, name="run-gang"),
    path("heist.xlsx", views.workbook, name="gang-workbook"),
    path("games.csv", views.spreadsheet, {"sheet": "games"}, name="gang-games-csv"),
    path("turns.csv", views.spreadsheet, {"sheet": "turns"}, name="gang-turns-csv"),
]

urlpatterns = [
    path("account/gangs/", by_session(owners.AccountsGangs)),
    path("gangs/at-home/", at_home.every_gang),
    path("gangs/<slug:key>/", include(of_a_gang)),
]
