// The published clock, the workspace's id, the stamp of its last erasure, and whether one is under way.
{{ published_clock() }}
WITH w, w.head AS head, floor
RETURN [head, floor, w.live, {{ restrictions("head") }}], w.id, coalesce(w.erased_at, {{ BEGINNING }}),
  EXISTS { (:ErstwhileErasure {workspace: $workspace}) }
