// For each of $keys, the keys that its `link` leads to.
{% import "typed/fields.cypher" as fields %}
RETURN COLLECT {
  UNWIND $keys AS key
  RETURN [x IN {{ fields.values(link, "key", "$at", 0) }} WHERE {{ fields.leads_to("x", link, 0) }} | {{ fields.other("x", link) }}]
}
