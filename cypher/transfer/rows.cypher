// A page of the rows of one kind that were written by $until, in the order of its columns and then of the record.
{% set first, ties = "row." ~ kind.columns[0], [] %}
{% for name in kind.columns[1:] | list + ["recorded_at"] %}{% set _ = ties.append("row." ~ name) %}{% endfor %}
{{ seek_kind("row", kind) }}
  AND {{ first }} >= $after[0] AND ({{ first }} > $after[0] OR [{{ ties | join(", ") }}] > $after[1..])
  AND row.recorded_at <= $until
{% if having %} AND CASE WHEN row.{{ having }} IS NOT NULL THEN true END {% endif %}
{% if by_words %}
  // Cypher cannot fold letters as we do, so any text beyond ASCII may hold the words.
  AND any(text IN [toLower(row.detail), toLower(row.title), toLower(row.uri), toLower(row.text)]
    WHERE NOT text =~ "\\p{ASCII}*" OR any(words IN $phrases WHERE all(word IN words WHERE text CONTAINS word)))
{% endif %}
WITH row ORDER BY row.workspace, {{ first }}, {{ ties | join(", ") }} LIMIT $limit
RETURN collect(row{.*{% for name in left_out %}, {{ name }}: null{% endfor %}})
