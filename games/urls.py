from django.urls import path

from games.history.page import replay_page
from games.tables import pages, rule_pages
from heist_service.plumbing.assets.catalog import catalog

urlpatterns = [
    path("", pages.start, name="start"),
    path("play/<str:code>/", pages.table_page, {"page": "phone"}, name="phone"),
    path("table/<str:code>/", pages.table_page, {"page": "screen"}, name="screen"),
    path("rules/", rule_pages.rules_page, name="rules"),
    path("rules/file/", rule_pages.rules_page, {"as_file": True}, name="rules-file"),
    path("games/<uuid:game_id>/replay/", replay_page, name="replay"),
    path("catalog.js", catalog, name="catalog"),
]
