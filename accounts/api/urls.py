from django.urls import include, path

from accounts.api import account, stats

mine = [
    path("", account.Me.as_view()),
    path("password/", account.Password.as_view()),
    path("recovery-code/", account.RecoveryCodes.as_view()),
    path("sharing/", account.Sharing.as_view()),
    path("seats/", account.Seats.as_view()),
    path("deletion/", account.Deletion.as_view()),
    path("stats/", stats.Stats.as_view()),
    path("games/", stats.Games.as_view()),
    path("grudges/", stats.Grudges.as_view()),
    path("export/", stats.Export.as_view()),
]

urlpatterns = [
    path("accounts/", account.Accounts.as_view()),
    path("accounts/tokens/", account.Tokens.as_view()),
    path("accounts/tokens/current/", account.CurrentToken.as_view()),
    path("accounts/recoveries/", account.Recoveries.as_view()),
    path("accounts/me/", include(mine)),
    path("profiles/<slug:key>/", stats.SharedStats.as_view()),
    path("tables/<str:code>/account/", account.SeatsAccount.as_view()),
    path("tables/<str:code>/standings/", stats.Standings.as_view()),
]
