"""Django's settings. None needs setting for a game at home; docs/hosting.md lists the ones that can be."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF

from heist_service import environment

django_stubs_ext.monkeypatch()  # Lets annotations such as ModelAdmin[Table] run.

HEIST_PUBLIC_URL = environment.public_url()
HEIST_PACE = environment.pace()
HEIST_RATE_LIMITS = environment.switch("HEIST_RATE_LIMITS", default=True)
HEIST_TRUSTED_PROXIES = environment.trusted_proxies()
HEIST_HEARTBEAT_FILE = environment.text("HEIST_HEARTBEAT_FILE")
HEIST_METRICS_ADDRESS = environment.metrics_address()
REDIS_URL = environment.redis_url()
PRODUCTION = HEIST_PUBLIC_URL.startswith("https://")

DEBUG = environment.switch("HEIST_DEBUG", default=False) and not PRODUCTION
SECRET_KEY = environment.secret_key()
DATABASES: dict[str, dict[str, Any]] = {"default": environment.database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "heist_service",  # First, for its runserver.
    "accounts",
    "games",
    "gangs",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "heist_service.plumbing.web.health.health_check",
    "django.middleware.security.SecurityMiddleware",
    "heist_service.plumbing.assets.middleware.StaticFiles",
    "heist_service.plumbing.web.middleware.ContentSecurityPolicy",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "heist_service.plumbing.web.middleware.Locale",
    "heist_service.plumbing.web.middleware.no_store_by_default",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "heist_service.urls"
ASGI_APPLICATION = "heist_service.asgi.application"
STATIC_URL = "/static/"
STORAGES = {"staticfiles": {"BACKEND": "heist_service.plumbing.assets.storage.VersionedStorage"}}
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True  # Each file is looked up when it is asked for.
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

# The layer carries news between web processes. A game at home has only one.
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {}
if REDIS_URL:
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {
            "hosts": [{"address": REDIS_URL, "socket_connect_timeout": 2, "socket_keepalive": True, "protocol": 2}]
        },
    }

# Accounts

AUTH_USER_MODEL = "accounts.User"
HEIST_COUNT_GAMES = "heist_service.ending.count"  # see games/tables/ending.py
HEIST_ROSTER = "gangs.services.roster.GangRoster"  # see games/tables/rosters.py
PASSWORD_HASHERS = ["heist_service.plumbing.web.passwords.SmallArgon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60  # A group may meet only once a month.
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = "/"

# Language

LANGUAGE_CODE = "en"
TIME_ZONE = "UTC"
LOCALE_PATHS = [Path(__file__).parent / "locale"]
if _extra := environment.text("HEIST_LOCALE_DIR"):
    LOCALE_PATHS.insert(0, Path(_extra))
# Only the languages that Heist itself speaks, or a page would be half in Django's translation and half in English.
_spoken = {it.parts[-3].lower().replace("_", "-") for path in LOCALE_PATHS for it in path.glob("*/LC_MESSAGES/*.mo")}
LANGUAGES = [(code, code) for code in sorted({LANGUAGE_CODE, *_spoken})]

# Security

DATA_UPLOAD_MAX_MEMORY_SIZE = 16 * 1024
CONTENT_SECURITY_POLICY: dict[str, Any] = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "script-src": [SELF],
        "style-src": [SELF],
        "font-src": [SELF],
        "media-src": [SELF],
        "manifest-src": [SELF],
        "img-src": [SELF, "data:"],
        "connect-src": [SELF],  # web/middleware.py adds the socket's address.
        "form-action": [SELF],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
    }
}
# At home, phones reach the laptop by whatever address or name the network gives it.
ALLOWED_HOSTS = ["*"]
# Browsers ignore this header over plain http, and complain about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if PRODUCTION else None
CSRF_TRUSTED_ORIGINS = [HEIST_PUBLIC_URL] if HEIST_PUBLIC_URL else []
CSRF_FAILURE_VIEW = "heist_service.plumbing.web.errors.stale_form"
# Set by the proxy of a hosted service, or by a tunnel at home. A caller who forges it misleads only their own page.
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if PRODUCTION:
    ALLOWED_HOSTS = [urlsplit(HEIST_PUBLIC_URL).hostname or ""]
    SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # These two ask for HSTS on subdomains and for preloading, which would bind other sites of the same owner.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
    SESSION_COOKIE_SECURE = True
    CSRF_COOKIE_SECURE = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "text": {
            "class": "logging.Formatter" if DEBUG else "heist_service.plumbing.runtime.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        },
        "json": {"class": "heist_service.plumbing.runtime.logs.JsonFormatter"},
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": environment.log_format()}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A refused move is no news, and the host, who can read this log, is also a player.
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        # It logs a traceback every second while Redis is away, which runtime/outage.py reports once.
        "channels_redis.pubsub": {"level": "CRITICAL"},
    },
}

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.api.authentication.AccountTokenAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "UNAUTHENTICATED_USER": None,
    "DEFAULT_PARSER_CLASSES": ["heist_service.plumbing.web.codec.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["heist_service.plumbing.web.codec.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "heist_service.plumbing.web.codec.AlwaysJSON",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "heist_service.plumbing.web.errors.handle_exception",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Heist",
    "DESCRIPTION": "Tables, moves, gangs and accounts. Views are pushed over a WebSocket at `/ws/v1/tables/{code}/`.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "COMPONENT_SPLIT_PATCH": False,
    "POSTPROCESSING_HOOKS": [],
    "APPEND_COMPONENTS": {
        "securitySchemes": {
            "token": {"type": "http", "scheme": "bearer", "description": "A seat's token, or an account's."}
        }
    },
}
