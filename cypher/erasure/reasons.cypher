// The last id of the next page of changes that have a reason, and their commits' reasons.
{% call seek_changes("c", ["id"], born) %}
  AND c.id > $after AND c.reason IS NOT NULL
  WITH c {{ index_order("c", ["id"]) }} LIMIT $limit
  RETURN max(c.id), collect(DISTINCT [c.recorded_at, c.reason])
{% endcall %}
