"""Django's settings. docs/hosting.md lists the variables that they read."""

import re
from datetime import timedelta
from pathlib import Path
from urllib.parse import unquote, urlsplit

from . import environment as env

env.reject_typos()

# A wheel holds the templates and static files inside this package, and a checkout beside it.
PACKAGE = Path(__file__).resolve().parent
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DATA_DIR = env.data_dir()
SECRET_KEY = env.stored_key(DATA_DIR)
DATABASES = {"default": env.database(DATA_DIR)}
DEBUG = env.debug()
# Django refuses a zone that only the tzdata package knows, so game/apps.py sets that one later.
SITE_ZONE = env.time_zone()
TIME_ZONE = SITE_ZONE if Path("/usr/share/zoneinfo", SITE_ZONE).exists() else "UTC"
RATE_LIMIT = env.switch("RIVER_RATE_LIMIT", True)
CONTACT = env.text("RIVER_CONTACT")
FRAME_ANCESTORS = env.frame_ancestors()

PUBLIC_URL = env.public_url()
PUBLIC_PATH = urlsplit(PUBLIC_URL).path
FORCE_SCRIPT_NAME = unquote(PUBLIC_PATH) or None
NETWORK_ORIGIN = ""  # `serve` sets it when it listens on every address.
ALLOWED_HOSTS = env.hosts() or ["localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(re.sub(r":\d+$", "", urlsplit(PUBLIC_URL).netloc))
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL.removesuffix(PUBLIC_PATH)]
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https")
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc or None
PROXY_COUNT = env.count("RIVER_PROXY_COUNT", int(SECURE_SSL_REDIRECT))
if PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if env.switch("RIVER_HSTS", False):
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "game",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "django_http_compression",
    "axes",
]
MIDDLEWARE = [
    "game.middleware.releases.name_the_release",
    "game.middleware.proxy.under_a_path",
    "game.middleware.proxy.secure_cookies",
    "game.middleware.health.health",
    "game.middleware.proxy.warn_of_unstated_scheme",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django_http_compression.middleware.HttpCompressionMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "game.middleware.framing.content_policy",
    "game.middleware.language.choose_language",
    "django_htmx.middleware.HtmxMiddleware",
    "game.middleware.releases.reload_outdated_pages",
    "game.middleware.refusals.Refusals",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "game.middleware.players.rounds_apart",
    "game.middleware.players.follow_joins",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "riverreckoning.urls"
WSGI_APPLICATION = "riverreckoning.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LANGUAGE_CODE = "en-gb"
LANGUAGE_COOKIE_NAME = "language"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.cache",
                "django.templatetags.l10n",
                "django.templatetags.static",
                "game.views.tags",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

WHITENOISE_STATIC_PREFIX = "/static/"
STATIC_URL = PUBLIC_PATH + WHITENOISE_STATIC_PREFIX
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {"staticfiles": {"BACKEND": "riverreckoning.assets.Storage"}}
WHITENOISE_USE_FINDERS = True

SESSION_COOKIE_AGE = 30 * 24 * 3600
CSRF_FAILURE_VIEW = "game.views.forgery.refuse"
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024  # For pastes. `Refusals` allows other requests less.
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "object-src": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    },
    # The parts of a board that most actions leave as they were.
    "template_fragments": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": "fragments",
        "KEY_FUNCTION": "game.views.tags.fragment_key",
        "OPTIONS": {"MAX_ENTRIES": 8_000},
    },
}

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_CLIENT_IP_CALLABLE = "game.limits.client_address"
AXES_LOCKOUT_CALLABLE = "game.views.errors.locked_out"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {"terse": {"()": "riverreckoning.logs.Terse"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"filters": ["terse"]},
    },
}
