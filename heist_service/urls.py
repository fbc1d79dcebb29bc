from django.contrib import admin
from django.urls import include, path, re_path
from django.views.decorators.csrf import csrf_exempt
from django.views.generic import RedirectView, TemplateView

from heist_service.plumbing.web import errors, reference

urlpatterns = [
    path("api/v1/", include("games.api_urls")),
    path("api/v1/", include("accounts.api.urls")),
    path("api/v1/", include("gangs.api.urls")),
    path("api/v1/schema/", csrf_exempt(reference.schema), name="schema"),
    path("api/v1/docs/", TemplateView.as_view(template_name="reference.html"), name="api-docs"),
    re_path(r"^api/", errors.no_such_route),
    # The admin's own form would neither count wrong guesses nor record the session that it begins.
    path("admin/password_change/", RedirectView.as_view(pattern_name="change-password")),
    path("admin/", admin.site.urls),
    path("", include("games.urls")),
    path("", include("accounts.urls")),
    path("", include("gangs.urls")),
]

handler400 = handler403 = handler404 = errors.refused
handler500 = errors.server_error
