"""Static files, straight from the apps' folders, so that nobody has to run collectstatic.

Modules import each other by plain relative paths, so their URLs outlive an upgrade. Browsers therefore revalidate
each file, and are told by its content's hash that it has not changed.
"""

import functools
import gzip
import hashlib
import mimetypes
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe

# A table of its own, because Windows' registry can call a module text/plain, which browsers refuse to run.
TYPES = mimetypes.MimeTypes()
TYPES.add_type("text/javascript; charset=utf-8", ".js")
TYPES.add_type("text/css; charset=utf-8", ".css")
TYPES.add_type("font/woff2", ".woff2")


@require_safe
def static_file(request: HttpRequest, path: str) -> HttpResponseBase:
    found = finders.find(path)
    if not found or not (file := Path(found)).is_file():
        raise Http404
    compress = "gzip" in request.headers.get("Accept-Encoding", "")
    content, etag = _load(file, file.stat().st_mtime_ns, compress)
    response = HttpResponse(
        content,
        TYPES.guess_type(file.name)[0] or "application/octet-stream",
        headers={"ETag": etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"},
    )
    if compress:
        response["Content-Encoding"] = "gzip"
    return get_conditional_response(request, etag, response=response) or response


@functools.lru_cache(maxsize=512)
def _load(file: Path, modified: int, compress: bool) -> tuple[bytes, str]:
    content = gzip.compress(file.read_bytes(), compresslevel=6, mtime=0) if compress else file.read_bytes()
    return content, f'"{hashlib.blake2b(content, digest_size=12).hexdigest()}"'
