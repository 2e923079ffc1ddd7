"""The process that reads one file: PATH FORMAT SECONDS [ENCODING]. It prints a Document or a Refusal, as JSON."""

import faulthandler
import json
import sys
from pathlib import Path

from erstwhile.domain.errors import Refusal
from erstwhile.extraction.files.formats import read_file

if __name__ == "__main__":
    path, format, seconds, *encoding = sys.argv[1:]
    # The server stops this process sooner, unless it has died itself.
    faulthandler.dump_traceback_later(2 * float(seconds), exit=True)
    try:
        json.dump({"document": read_file(Path(path), format, *encoding)}, sys.stdout)
    except Refusal as refusal:
        json.dump({"code": refusal.code, "message": refusal.message}, sys.stdout)
