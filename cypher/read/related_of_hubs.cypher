// A page of `related` for each anchor, found from the other end: by trying entities in order of key. It tries up to
// $tries of them, and looks at up to $hub relationships. Null where that does not settle it.
{% macro link(start, f, way, end="") -%}
({{ start }}){{ "<" if way == "object" }}-[{{ f }}:ERSTWHILE_FACT]-{{ ">" if way == "subject" }}({{ end }})
{%- endmacro %}
{# Neo4j keeps this number. It decides only how the page is found. #}
{% macro degree(node, way) -%}
COUNT { {{ link(node, "counted", way) }} {{ opened("counted") }} }
{%- endmacro %}
RETURN COLLECT {
  UNWIND $anchors AS anchor
  OPTIONAL {{ seek("hub", "ErstwhileEntity", key="anchor") }}
  WITH hub, COLLECT {
    {{ seek("e", "ErstwhileEntity", ["key"]) }} AND e.key > $after
    WITH e {{ index_order("e", ["key"]) }} LIMIT $tries
    // Between two known nodes, Neo4j reads the relationships of the one that has fewer.
    WITH e {% for way in ways %}, {{ degree("hub", way) }} AS own_{{ way }},
      {{ degree("e", "object" if way == "subject" else "subject") }} AS its_{{ way }} {% endfor %}
    RETURN [e, 0 {% for way in ways %} + CASE WHEN own_{{ way }} < its_{{ way }} THEN own_{{ way }} ELSE its_{{ way }} END {% endfor %}]
  } AS nearest
  WITH hub, nearest, reduce(sum = [0, 0], each IN nearest |
    CASE WHEN sum[1] + each[1] > $hub THEN [sum[0], $hub + 1] ELSE [sum[0] + 1, sum[1] + each[1]] END)[0] AS affordable
  WITH affordable = size(nearest) AND affordable < $tries AS is_last, COLLECT {
    UNWIND nearest[..affordable] AS each
    WITH each[0] AS other
    WHERE {% for way in ways %} EXISTS {
      MATCH {{ link("hub", "f", way, "other") }}
      WHERE CASE WHEN f.object IS NOT NULL{{ shown("f", kinds.FACT.label) }} AND {{ matches("f", shape) }} THEN true END
    } {{ "OR" if not loop.last }} {% endfor %}
    RETURN [other.key] LIMIT $limit
  } AS page
  RETURN CASE WHEN is_last OR size(page) = $limit THEN page END
}
