"""Compressing pages and answers."""

import re

import brotli
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

ACCEPTS_BROTLI = re.compile(r"\bbr\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))")
# An action's answer fits two packets however it is squeezed, and there are many of them.
PAGE_QUALITY, ACTION_QUALITY = 9, 1
SHORTEST = 200


class Compression(GZipMiddleware):
    """Brotli where it is accepted, and else gzip.

    The admin keeps Django's gzip, whose padding guards against BREACH. The only secret on other
    pages is the CSRF token, which is masked afresh each time.
    """

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if not isinstance(response, HttpResponse) or "Content-Encoding" in response:
            return super().process_response(request, response)
        accepted = ACCEPTS_BROTLI.search(request.META.get("HTTP_ACCEPT_ENCODING", ""))
        admin = request.resolver_match and request.resolver_match.app_name == "admin"
        if admin or not accepted or len(response.content) < SHORTEST:
            return super().process_response(request, response)
        quality = ACTION_QUALITY if request.method == "POST" else PAGE_QUALITY
        response.content = brotli.compress(response.content, quality=quality, lgwin=16)
        response["Content-Length"], response["Content-Encoding"] = len(response.content), "br"
        patch_vary_headers(response, ["Accept-Encoding"])
        return response
