"""A scripted model behind a real HTTP endpoint."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from typing import Any, NamedTuple


class Raw(NamedTuple):
    """A whole HTTP answer. A status of None drops the connection."""

    status: int | None
    body: Any = "No."
    headers: tuple[tuple[str, str], ...] = ()


def cut_short(content):
    return Raw(200, {"choices": [{"message": {"content": content}, "finish_reason": "length"}]})


@contextmanager
def scripted_model(script):
    """Gives its URL and its requests. `script` takes a request's body, and gives a message, a status or a Raw."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append({**body, "path": self.path, "authorization": self.headers["Authorization"]})
            said = script(body)
            if not isinstance(said, Raw):
                said = Raw(said) if isinstance(said, int) else Raw(200, {"choices": [{"message": said}]})
            if said.status is None:
                return
            self.send_response(said.status)
            for header in said.headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(json.dumps(said.body).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1", requests
        finally:
            server.shutdown()
