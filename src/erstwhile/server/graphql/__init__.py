"""GraphQL's transports: HTTP, WebSocket and server-sent events."""
