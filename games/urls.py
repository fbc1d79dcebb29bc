from django.urls import path
from django.views.i18n import JavaScriptCatalog

from games import pages
from games.recap.page import replay_page

urlpatterns = [
    path("", pages.start, name="start"),
    path("play/<str:code>/", pages.table_page, {"page": "phone"}, name="phone"),
    path("table/<str:code>/", pages.table_page, {"page": "screen"}, name="screen"),
    path("games/<uuid:game_id>/replay/", replay_page, name="replay"),
    path("catalog.js", JavaScriptCatalog.as_view(packages=["games"]), name="catalog"),
]
