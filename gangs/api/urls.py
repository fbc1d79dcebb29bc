from django.urls import include, path

from gangs.api import gangs, members, owners, tables

of_a_gang = [
    path("", gangs.OneGang.as_view()),
    path("nights/", gangs.Nights.as_view()),
    path("grudges/", gangs.Grudges.as_view()),
    path("export/", gangs.Export.as_view()),
    path("links/", gangs.Links.as_view()),
    path("key/", gangs.Key.as_view()),
    path("owner-token/", gangs.OwnerToken.as_view()),
    path("members/<int:member>/", members.OneMember.as_view()),
    path("members/<int:member>/merge/", members.Merge.as_view()),
    path("members/<int:member>/account/", members.MembersAccount.as_view()),
    path("members/<int:member>/move/", members.Move.as_view()),
    path("members/<int:member>/link-request/", members.AskToLink.as_view()),
    path("link-requests/", members.LinkRequests.as_view()),
    path("link-requests/<int:link_request>/", members.OneLinkRequest.as_view()),
]

urlpatterns = [
    path("accounts/me/gangs/", owners.AccountsGangs.as_view()),
    path("gangs/<slug:key>/", include(of_a_gang)),
    path("tables/<str:code>/gang/", tables.TablesGang.as_view()),
    path("tables/<str:code>/gang/invitations/", tables.Invitations.as_view()),
]
