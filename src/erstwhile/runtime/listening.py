"""The server's socket. It is bound before anything slow happens, so that a taken port is reported at once."""

import errno
import socket
import sys

from erstwhile.runtime.errors import StartupError

LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    except (OSError, UnicodeError) as error:
        raise StartupError(f"Cannot listen on {host!r}: it is not a known host name or address.") from error
    # A name with both kinds of address gets the IPv4 one, which every client can reach.
    family, kind, protocol, _, address = min(found, key=lambda candidate: candidate[0] != socket.AF_INET)
    listener = None
    try:
        listener = socket.socket(family, kind, protocol)
        # Lets a restart take the port at once. On Windows it would instead let two servers share it.
        if sys.platform != "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except OSError as error:
        if listener:
            listener.close()
        if error.errno == errno.EADDRINUSE:
            raise StartupError(f"Port {port} on {host} is already in use. Choose another with --port.") from error
        raise StartupError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    return listener


def url_of(listener: socket.socket) -> str:
    """Return the address at which this machine reaches the socket."""
    host, port = listener.getsockname()[:2]
    host = LOOPBACK_OF.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
