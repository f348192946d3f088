"""A stand-in for the Hugging Face Hub on 127.0.0.1, with its status codes and headers.

The client libraries read the Hub's address when they are imported, so run the code under test in a
new process, with `hub.environment(folder)` as its environment. For models, `hub_in_this_process`
is quicker.
"""

import hashlib
import json
import os
import re
import threading
from base64 import b64decode
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from unittest.mock import patch
from urllib.parse import parse_qs, unquote, urlsplit

API = re.compile(r"/api/(?:model|dataset)s/([^/]+/[^/]+)(?:/([\w-]+)/?([^/]*)/?(.*))?")
FILE = re.compile(r"(?:/datasets)?/([^/]+/[^/]+)/(resolve)/([^/]+)/(.+)")
RATE_LIMIT = {"RateLimit": '"api";r=0;t=0', "RateLimit-Policy": '"fixed window";"api";q=500;w=300'}


def commit_of(files):
    return hashlib.sha1(repr(sorted(files.items())).encode()).hexdigest()


@dataclass
class Hub:
    url: str = ""
    repositories: dict = field(default_factory=dict)
    """Each id's branches, each branch's files, and each file's bytes."""
    gated: set = field(default_factory=set)
    private: set = field(default_factory=set)
    requests: list = field(default_factory=list)
    refuse: object = None
    """Given a request such as `GET /api/models/a/b`: the headers of a 429 reply, or None."""

    def publish(self, hub_id, files, branch="main"):
        """`files` is a folder, or bytes by their path. Returns the commit."""
        if isinstance(files, Path):
            paths = filter(Path.is_file, files.rglob("*"))
            files = {path.relative_to(files).as_posix(): path.read_bytes() for path in paths}
        self.repositories.setdefault(hub_id, {"main": {}})[branch] = files
        return commit_of(files)

    def environment(self, home):
        """For a process that knows only this Hub, has no token, and keeps its caches in `home`."""
        others = {k: v for k, v in os.environ.items() if not k.startswith(("HF_", "HUGGING"))}
        return others | {
            "HF_ENDPOINT": self.url,
            "HF_HOME": str(home),
            "HF_HUB_DISABLE_TELEMETRY": "1",
            "HF_HUB_DISABLE_XET": "1",
            "HF_UPDATE_DOWNLOAD_COUNTS": "0",  # which `datasets` sends to another host
            "no_proxy": "127.0.0.1",
            "NO_PROXY": "127.0.0.1",
        }

    def accept(self, path, body):
        """The same for the requests that upload, or None for any other."""
        if path == "/api/repos/create":
            asked = json.loads(body)
            hub_id = f"{asked['organization']}/{asked['name']}"
            if hub_id not in self.repositories:
                self.publish(hub_id, {})
                is_private = asked.get("private") or asked.get("visibility") == "private"
                self.private |= {hub_id} if is_private else set()
            return 200, {}, {"url": f"{self.url}/{hub_id}"}
        if path.endswith("/preupload/main"):
            modes = {"uploadMode": "regular", "shouldIgnore": False}
            return 200, {}, {"files": [file | modes for file in json.loads(body)["files"]]}
        if path.endswith("/commit/main"):
            hub_id, (_, *lines) = API.fullmatch(path)[1], map(json.loads, body.splitlines())
            files = {line["value"]["path"]: b64decode(line["value"]["content"]) for line in lines}
            commit = self.publish(hub_id, files)
            return (
                200,
                {},
                {"commitUrl": f"{self.url}/{hub_id}/commit/{commit}", "commitOid": commit},
            )
        return (200, {}, {}) if path == "/api/validate-yaml" else None

    def reply(self, method, url, body):
        """The status, the headers, and the body as bytes or as a value for JSON."""
        self.requests.append(f"{method} {url.path}")
        if self.refuse and (headers := self.refuse(self.requests[-1])) is not None:
            return 429, headers, {"error": "Too many requests"}
        if accepted := self.accept(url.path, body):
            return accepted
        match = API.fullmatch(url.path) or FILE.fullmatch(url.path)
        if not match:
            return 404, {}, {}
        hub_id, action, revision, path = (unquote(part or "") for part in match.groups())
        if hub_id not in self.repositories:  # The Hub does not tell missing from private.
            return 401, {"X-Error-Message": "Invalid username or password."}, {}
        branches = self.repositories[hub_id]
        files = (branches | {commit_of(f): f for f in branches.values()}).get(revision or "main")
        if files is None:
            return 404, {"X-Error-Code": "RevisionNotFound"}, {}
        headers, entries = {"X-Repo-Commit": commit_of(files)}, _entries(files)
        if action in ("resolve", "auth-check") and hub_id in self.gated:
            return 401, {"X-Error-Code": "GatedRepo"}, {}
        if action == "resolve" and path in files:
            return 200, headers | {"ETag": f'"{entries[path]["oid"]}"'}, files[path]
        if action == "paths-info":
            return (
                200,
                headers,
                [entries[name] for name in parse_qs(body)["paths"] if name in entries],
            )
        if action == "tree" and (not path or (path in entries and path not in files)):
            deep = "recursive=true" in url.query.lower()
            inside = re.compile((path and f"{re.escape(path)}/") + (".+" if deep else "[^/]+"))
            return 200, headers, [entries[name] for name in entries if inside.fullmatch(name)]
        if action in ("", "revision", "auth-check"):
            facts = {"id": hub_id, "sha": commit_of(files), "gated": hub_id in self.gated}
            facts["private"] = hub_id in self.private
            return 200, headers, facts | {"siblings": [{"rfilename": name} for name in files]}
        return 404, headers | {"X-Error-Code": "EntryNotFound"}, {}


def _entries(files):
    folders = {str(folder) for name in files for folder in PurePosixPath(name).parents[:-1]}
    return {
        name: {
            "type": "file" if name in files else "directory",
            "path": name,
            "size": len(files.get(name, b"")),
            "oid": hashlib.sha1(files.get(name, b"")).hexdigest(),
        }
        for name in sorted({*folders, *files})
    }


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        status, headers, body = self.server.hub.reply(self.command, urlsplit(self.path), sent)
        if not isinstance(body, bytes):
            body, headers = (
                json.dumps(body).encode(),
                headers | {"Content-Type": "application/json"},
            )
        elif wanted := re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", "")):
            status, body = 206, body[int(wanted[1]) : int(wanted[2] or len(body)) + 1]
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    do_HEAD = do_POST = do_GET

    def log_message(self, *arguments):
        pass


@contextmanager
def mock_hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.hub = Hub(f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server.hub
        finally:
            server.shutdown()


@contextmanager
def hub_in_this_process(cache):
    """Point `huggingface_hub` at a stand-in, with no token and an empty cache."""
    from huggingface_hub import close_session, constants

    with (
        mock_hub() as hub,
        patch.dict(os.environ, no_proxy="127.0.0.1", NO_PROXY="127.0.0.1"),
        patch.multiple(
            constants,
            ENDPOINT=hub.url,
            HUGGINGFACE_CO_URL_TEMPLATE=hub.url + "/{repo_id}/resolve/{revision}/{filename}",
            HF_HUB_CACHE=str(cache),
            HF_HUB_OFFLINE=False,
            HF_HUB_DISABLE_IMPLICIT_TOKEN=True,
            HF_HUB_DISABLE_TELEMETRY=True,
            HF_HUB_DISABLE_XET=True,
        ),
    ):
        close_session()  # which has read the proxy's settings
        try:
            yield hub
        finally:
            close_session()
