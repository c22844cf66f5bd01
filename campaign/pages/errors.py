from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def error_page(request: HttpRequest, status: int, detail: str) -> HttpResponse:
    return render(request, "error.html", {"detail": detail}, status=status)
