"""Runs `COMMAND serve --demo` on a new data folder, and does what its welcome says. Part of check_install.sh."""

import json
import os
import re
import shlex
import subprocess
import sys
import threading

import httpx

PATIENCE = 600
KEPT = ("ERSTWHILE_CACHE_DIR", "ERSTWHILE_MAVEN_MIRROR")


def try_welcome(curl_line: str) -> None:
    _, endpoint, *_, body = shlex.split(curl_line)
    with httpx.Client(base_url=endpoint.removesuffix("/graphql"), timeout=PATIENCE, trust_env=False) as http:
        entity = http.post("/graphql", json=json.loads(body)).raise_for_status().json()["data"]["entity"]
        leaders = [entity[field]["nodes"][0]["name"] for field in ("ledBy", "weThought")]
        assert leaders[0].startswith("Tom") and leaders[1].startswith("Mara"), entity
        for page, folder in (("/", "/explorer/"), ("/graphql", "/graphiql/")):
            html = http.get(page, headers={"Accept": "text/html"}).raise_for_status().text
            files = re.findall(rf'(?:src|href)="({folder}[^"]+)"', html)
            assert any(file.endswith(".js") for file in files), html
            for file in files:
                assert http.get(file).raise_for_status().content, file


def main(command: str, data_dir: str) -> None:
    environment = {name: value for name, value in os.environ.items() if name in KEPT or "ERSTWHILE_" not in name}
    arguments = [command, "serve", "--demo", "--port=0", f"--data-dir={data_dir}"]
    with subprocess.Popen(arguments, env=environment, stdout=subprocess.PIPE, text=True) as serve:
        (watchdog := threading.Timer(PATIENCE, serve.terminate)).start()
        try:
            try_welcome(next((line for line in serve.stdout if "curl" in line), None) or sys.exit("It did not start."))
            subprocess.run([command, "check", f"--data-dir={data_dir}"], env=environment, check=True)
        finally:
            watchdog.cancel()
            serve.terminate()
            serve.communicate()
    assert serve.returncode == 0, f"It exited with {serve.returncode}."


if __name__ == "__main__":
    main(*sys.argv[1:])
