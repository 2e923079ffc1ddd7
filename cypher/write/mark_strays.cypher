// For rows that no commit of this format wrote: gives `stray` to each fact with more than one statement, and with
// `never_held`, to each that never holds. Nobody may be reading the workspace.
CALL () {
  {{ seek_kind("s", kinds.STATEMENT) }}
  WITH s {{ index_order("s", ["fact", "id"]) }}
  WITH s.workspace AS workspace, s.fact AS key, count(*) AS statements
  WHERE statements > 1 OR EXISTS { {% call seek_statements("first", ["id"], born=true, fact="key") %}{% endcall %} }
  {{ seek_kind("f", kinds.FACT, ["key"]) }} RETURN f
  {% if never_held %}
  UNION ALL {{ seek_kind("f", kinds.FACT) }} AND f.valid_until - f.valid_from <= 0 RETURN f
  {% endif %}
}
CALL (f) { SET f.stray = f.link } IN TRANSACTIONS OF 5000 ROWS
