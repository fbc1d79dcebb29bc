"""Builds docker/Dockerfile with buildah, with no Docker engine and no registry. It needs Debian 12, and root."""

import json
import re
import shutil
import ssl
from pathlib import Path

from tests.platforms.installing import ROOT, run

DOCKERFILE = ROOT / "docker/Dockerfile"
STORE = ROOT / "build/image"  # buildah's own, so that the stand-in base never replaces a real image of that name
BUILDAH = ["buildah", "--root", STORE / "root", "--runroot", STORE / "run", "--storage-driver", "vfs"]
NAME = "heist"
TRUSTED = "/etc/ssl/certs/ca-certificates.crt"


def build():
    """Returns the image's configuration."""
    base = re.search(r"^FROM (\S+)", DOCKERFILE.read_text(), re.MULTILINE)[1]
    if base not in run(*BUILDAH, "images", "--format", "{{.Name}}:{{.Tag}}"):
        _make_base(base)
    options = ["--pull-never", "--isolation", "chroot", "--format", "docker", "--file", DOCKERFILE, "--tag", NAME]
    run(*BUILDAH, "bud", *options, ROOT)
    return json.loads(run(*BUILDAH, "inspect", "--type", "image", NAME))["Docker"]["config"]


def _make_base(name):
    """Debian's Python 3.11 and pip stand in for the official image. pip trusts what this machine trusts."""
    container = run(*BUILDAH, "from", "scratch").strip()
    folder = Path(run(*BUILDAH, "mount", container).strip())
    packages = "--include=python3-venv,python3-pip,python-is-python3"
    run("debootstrap", "--variant=minbase", packages, "bookworm", folder)
    shutil.copy(ssl.get_default_verify_paths().cafile, folder / TRUSTED.lstrip("/"))
    (folder / "etc/pip.conf").write_text(f"[global]\ncert = {TRUSTED}\n")
    run(*BUILDAH, "config", "--env", "PATH=/usr/local/bin:/usr/sbin:/usr/bin", container)
    run(*BUILDAH, "commit", "--format", "docker", "--rm", container, name)
