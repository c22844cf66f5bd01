from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.urls import include, path

from campaign.admin import site
from laserwar.middleware import error_response


def healthz(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok", content_type="text/plain")


def handler400(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, 400, "That request makes no sense to this server.")


def handler403(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, 403, str(exception) or "Your link does not open this page.")


def handler404(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(
        request, 404, "There is nothing at this address. It may have been deleted."
    )


def handler500(request: HttpRequest) -> HttpResponse:
    return error_response(request, 500, "Something went wrong in the server. Try again.")


urlpatterns = [
    path("api/v1/", include("api.urls")),
    path("healthz", healthz),
    path("admin/", site.urls),
    path("", include("campaign.pages.urls")),
]
