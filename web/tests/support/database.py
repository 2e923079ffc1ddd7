"""Runs a Neo4j in the given folder, and prints its address. It stops when its input closes."""

import json
import sys
from pathlib import Path

from erstwhile.runtime.database import open_database
from erstwhile.runtime.settings import Settings

with open_database(Settings(data_dir=Path(sys.argv[1]))) as address:
    print(json.dumps({"URI": address.uri, "USER": address.user, "PASSWORD": address.password}), flush=True)
    sys.stdin.read()
