"""Each request, and each workspace, gets a bounded share of the connections and of the event loop.

docs/deploying.md tells the story.
"""
