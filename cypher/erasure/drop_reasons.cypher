UNWIND $ranges AS ids
{% call seek_changes("c", ["id"], born) %}
  AND ids[0] < c.id < ids[1]
  CALL (c) { REMOVE c.reason } IN TRANSACTIONS OF 5000 ROWS
{% endcall %}
