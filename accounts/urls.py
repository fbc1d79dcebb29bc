from django.contrib.auth.views import LogoutView
from django.urls import include, path

from accounts.api import account
from accounts.api.base import by_session
from accounts.pages import form_views, profile_views
from games.tables.api import devices, joining, watchers

mine = [
    path("", profile_views.own_profile, name="profile"),
    path("games/", profile_views.history, name="history"),
    path("grudges/", profile_views.grudge_book, name="grudge-book"),
    path("settings/", profile_views.settings, name="account-settings"),
    path("sharing/", profile_views.sharing, name="sharing"),
    path("sign-up/", form_views.SignUp.as_view(), name="sign-up"),
    path("sign-in/", form_views.SignIn.as_view(), name="login"),
    path("sign-out/", LogoutView.as_view(http_method_names=["post"]), name="logout"),
    path("recover/", form_views.Recover.as_view(), name="recover"),
    path("recovery-code/", form_views.ShowRecoveryCode.as_view(), name="recovery-code"),
    path("recovery-code/new/", form_views.ReplaceRecoveryCode.as_view(), name="new-recovery-code"),
    path("password/", form_views.ChangePassword.as_view(), name="change-password"),
    path("delete/", form_views.Delete.as_view(), name="delete-account"),
    path("export/", profile_views.export, name="export"),
    path("seats/", by_session(account.Seats)),
    path("tables/<str:code>/door/", by_session(joining.Door)),
    path("tables/<str:code>/players/<int:seat>/request/", by_session(devices.SeatRequest, http_method_names=["post"])),
    path("tables/<str:code>/players/", by_session(joining.Players)),
    path("tables/<str:code>/watchers/", by_session(watchers.Watchers)),
]

urlpatterns = [
    path("account/", include(mine)),
    path("profiles/<slug:key>/", profile_views.shared_profile, name="shared-profile"),
]
