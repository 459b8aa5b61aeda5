"""Serves the network of `self_play.py` as a Battlesnake, on this machine alone.

snake-headless arena --bot greedy --bot-server "python policy_server.py policy.pt"

It listens on the port in the variable PORT, or else on 8000.
"""

import json
import os
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from policy import OPTIONS, load_policy

import snake_headless

LARGEST_REQUEST = 1 << 20
POLICY = load_policy(Path(sys.argv[1]))


class Battlesnake(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.reply({"apiversion": "1", "color": "#1fa883"})

    def do_POST(self) -> None:
        try:
            length = int(self.headers.get("Content-Length", 0))
            request = self.rfile.read(min(max(length, 0), LARGEST_REQUEST))
            if self.path != "/move":
                self.reply({})
                return
            move = snake_headless.choose_move(POLICY, request, with_mask=True, **OPTIONS)
            self.reply({"move": move})
        except ValueError as error:
            self.reply({"error": str(error)}, HTTPStatus.BAD_REQUEST)

    def reply(self, fields: dict[str, str], status: HTTPStatus = HTTPStatus.OK) -> None:
        body = json.dumps(fields).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


if __name__ == "__main__":
    port = int(os.environ.get("PORT", "8000"))
    ThreadingHTTPServer(("127.0.0.1", port), Battlesnake).serve_forever()
