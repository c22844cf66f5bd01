"""A read-only look at the stored rows, for the host. With no accounts, the key is the login."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from campaign import models
from campaign.reading.access import cookie_holder


class HostSite(admin.AdminSite):
    site_header = site_title = "Laser/WAR database"
    index_title = "Database tables"
    index_template = "admin/records.html"

    def has_permission(self, request: HttpRequest) -> bool:
        request.user = AnonymousUser()  # The admin's templates expect one.
        holder = cookie_holder(request)
        return bool(holder and holder.is_host)

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        @never_cache
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            return view(request, *args, **kwargs) if self.has_permission(request) else redirect("/")

        return guarded

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("/")

    logout = password_change = password_change_done = login  # type: ignore[assignment]


class ReadOnly(admin.ModelAdmin):  # type: ignore[type-arg]
    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return True

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    has_module_permission = has_view_permission
    has_change_permission = has_delete_permission = has_add_permission


COLUMNS = {
    models.Map: "name id shipped owner",
    models.Continent: "name bonus map",
    models.Territory: "name continent map",
    models.Border: "source target",
    models.Campaign: "name status version created",
    models.Team: "name color computer campaign",
    models.Player: "name team presence campaign",
    models.Seat: "name role joined campaign",
    models.Unit: "team number territory strength defending campaign",
    models.Holding: "territory team campaign",
    models.Game: "number kind territory seconds meeting campaign",
    models.Side: "game team players left score won",
    models.Appearance: "game player team own_team won survived seconds",
    models.Meeting: "number starts minutes opened campaign",
    models.Attendance: "meeting player",
    models.Entry: "version kind by at campaign",
}

site = HostSite(name="admin")
for model, columns in COLUMNS.items():
    site.register(
        model, ReadOnly, list_display=columns.split(), exclude=["key"] * (model is models.Seat)
    )
