"""Production settings by default. docs/reference/hosting.md lists the environment variables."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url

from laserwar import data

PACKAGE = Path(__file__).resolve().parent

DEBUG = False
DATA_DIR = data.FOLDER
SECRET_KEY = data.secret("LASERWAR_SECRET_KEY", "secret-key")
HOST_KEY = data.secret("LASERWAR_HOST_KEY", "host-key")

# For tests: it makes every draw and throw repeatable, and so foreseeable.
SEED = os.environ.get("LASERWAR_SEED", "")

# A laptop's address changes from venue to venue, so laserwar.middleware checks the host instead.
ALLOWED_HOSTS = ["*"]
HOST_NAMES = os.environ.get("LASERWAR_HOSTS", "").lower().replace(",", " ").split()

# Where a proxy in front of this server is reached.
PUBLIC_URL = os.environ.get("LASERWAR_URL", "").rstrip("/")
if PUBLIC_URL:
    _public = urlsplit(PUBLIC_URL)
    if _public.scheme not in ("http", "https") or not _public.hostname or _public.path:
        raise SystemExit("LASERWAR_URL must be like https://war.example.org, with no path.")
    HOST_NAMES.append(_public.hostname)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https:"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = _public.netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "campaign",
    "api",
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.staticfiles",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "laserwar.middleware.Guard",
    "django.middleware.security.SecurityMiddleware",
    "laserwar.static.StaticFilesMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "laserwar.deleted.DeletedMeanwhile",
]
# The admin is read-only and opened by the host's key: it needs no sessions, users or messages.
SILENCED_SYSTEM_CHECKS = [f"admin.E{n}" for n in (404, 406, 408, 409, 410)]
ROOT_URLCONF = "laserwar.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [PACKAGE.parent / "templates", PACKAGE / "templates"],  # A checkout; a wheel.
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
            ]
        },
    }
]

SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": data.FOLDER / "laserwar.sqlite3",
    "CONN_MAX_AGE": None,
    "OPTIONS": {
        "transaction_mode": "IMMEDIATE",  # Otherwise concurrent writers fail instead of waiting.
        "timeout": 20,
        "init_command": (
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON;"
            "PRAGMA fullfsync=ON"  # Without it, macOS leaves a commit in the drive's cache.
        ),
    },
}
DATABASE_URL = os.environ.get("DATABASE_URL")
DATABASES = {"default": SQLITE}
if DATABASE_URL:
    if not DATABASE_URL.startswith(("postgres://", "postgresql://")):
        raise SystemExit("DATABASE_URL must be like postgresql://user:password@host/name.")
    _postgres = dj_database_url.parse(DATABASE_URL, conn_max_age=None, conn_health_checks=True)
    _postgres.setdefault("OPTIONS", {}).setdefault("connect_timeout", 3)
    DATABASES = {"default": dict(_postgres)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = os.environ.get("REDIS_URL", "")
if REDIS_URL and not DATABASE_URL:
    raise SystemExit("REDIS_URL is for several processes, which need a DATABASE_URL too.")
CELERY_BROKER_URL = CELERY_RESULT_BACKEND = REDIS_URL
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
# A lost task does no harm, so none is put back. Putting them back can kill a worker that has just
# lost Redis.
CELERY_BROKER_TRANSPORT_OPTIONS = {"ack_emulation": False}
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"  # Nothing to remember, so no file to keep.
CELERY_WORKER_PREFETCH_MULTIPLIER = 1  # Or one worker would take a whole forecast.
CELERY_RESULT_BACKEND_TRANSPORT_OPTIONS = {"retry_policy": {"max_retries": 1}}
CELERY_TASK_ROUTES = {"play_batch": {"priority": 9}}  # The lowest, so that it holds up no game.
CELERY_DB_REUSE_MAX = 1000
CELERY_RESULT_EXPIRES = 10 * 60

STATIC_URL = "/static/"
STORAGES = {"staticfiles": {"BACKEND": "laserwar.static.VersionedStorage"}}
WHITENOISE_USE_FINDERS = True  # The libraries' files are served from where they are installed.
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/[0-9a-f]{12}/"
WHITENOISE_MAX_AGE = 0  # For the addresses without a version.

USE_I18N = False
TIME_ZONE = "UTC"

MAX_JSON_BYTES = 1 << 20
MAX_FILE_BYTES = 20 << 20

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["api.keys.KeyAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["api.keys.HasKey"],
    "DEFAULT_PARSER_CLASSES": ["api.shapes.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["api.shapes.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "api.shapes.AlwaysJSON",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "api.schema.Schema",
    "EXCEPTION_HANDLER": "api.problems.handle",
    "UNAUTHENTICATED_USER": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Laser/WAR",
    "DESCRIPTION": "Run a campaign from any program. The screens use this same API.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "DEFAULT_GENERATOR_CLASS": "api.schema.CachedGenerator",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "POSTPROCESSING_HOOKS": ["api.schema.add_shapes"],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refusal is no news to the host, and what was refused may hold a key.
    "loggers": {"django": {"level": "ERROR"}, "django.security": {"level": "CRITICAL"}},
}
