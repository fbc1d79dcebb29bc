from django.contrib.auth.views import LogoutView
from django.urls import include, path

from accounts.pages import calls, doors, dossier

mine = [
    path("", dossier.own_profile, name="profile"),
    path("games/", dossier.history, name="history"),
    path("grudges/", dossier.grudge_book, name="grudge-book"),
    path("settings/", dossier.settings, name="account-settings"),
    path("sharing/", dossier.sharing, name="sharing"),
    path("sign-up/", doors.SignUp.as_view(), name="sign-up"),
    path("sign-in/", doors.SignIn.as_view(), name="login"),
    path("sign-out/", LogoutView.as_view(http_method_names=["post"]), name="logout"),
    path("recover/", doors.Recover.as_view(), name="recover"),
    path("recovery-code/", doors.ShowRecoveryCode.as_view(), name="recovery-code"),
    path("recovery-code/new/", doors.ReplaceRecoveryCode.as_view(), name="new-recovery-code"),
    path("password/", doors.ChangePassword.as_view(), name="change-password"),
    path("delete/", doors.Delete.as_view(), name="delete-account"),
    path("export/", calls.Export.as_view(), name="export"),
    path("seats/", calls.KeepSeats.as_view()),
    path("tables/<str:code>/players/", calls.Join.as_view()),
]

urlpatterns = [
    path("account/", include(mine)),
    path("profiles/<slug:key>/", dossier.shared_profile, name="shared-profile"),
]
