from django.urls import path

from games.tables.sockets.consumers import TableSocket

websocket_urlpatterns = [path("ws/v1/tables/<str:code>/", TableSocket.as_asgi())]
