"""Commands: parse arguments, call the client or start the server, print."""
