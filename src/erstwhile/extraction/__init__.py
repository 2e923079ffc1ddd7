"""From documents to proposals: a file becomes a source, and a model reads facts out of it."""
