"""The MCP server: tools for agents, written on the Python client, so that they share the API's rules."""
