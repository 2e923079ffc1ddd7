"""The model of a workspace: reading its SDL, finding it, drafting one, and writing through it."""
