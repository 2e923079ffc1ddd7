// A workspace is condemned while it is restored, so nobody finds it, and what a dead restore leaves is cleared like any
// deleted one. `spared` brings one that was there before back, empty. Returns whether the workspace is hidden by this.
{% if new %}
WITH true AS asked WHERE {{ format_is_ours() }}
MERGE (w:ErstwhileWorkspace {name: $workspace})
ON CREATE SET w.id = $id, w.head = {{ BEGINNING }}, w.floor = $now, w.live = false, w.deleting = true
MERGE (l:ErstwhileWriteLock {workspace: $workspace})
ON CREATE SET l.head = w.head, l.floor = w.floor, l.live = false
RETURN w.id = $id
{% else %}
MATCH (w:ErstwhileWorkspace {name: $workspace}) SET w.spared = true, w.deleting = true
RETURN true
{% endif %}
