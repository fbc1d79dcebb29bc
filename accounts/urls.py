from django.urls import path
from django.views.generic import RedirectView

urlpatterns = [
    path("account/", RedirectView.as_view(url="/"), name="profile"),
    path("account/sign-in/", RedirectView.as_view(url="/"), name="login"),
    path("account/sign-up/", RedirectView.as_view(url="/"), name="sign-up"),
]
