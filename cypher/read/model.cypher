// The model on record, or null: [its SDL, its stamp]. With `identity`, only what tells it from any other model of a
// workspace of this name: [the workspace's id, its stamp].
RETURN COLLECT {
  {{ seek("m", "ErstwhileModel", ["key"]) }} AND {{ known("m") }}
  {% if identity %}
  MATCH (w:ErstwhileWorkspace {name: $workspace}) RETURN [w.id, m.recorded_at]
  {% else %}
  RETURN [m.sdl, m.recorded_at]
  {% endif %}
}[0]
