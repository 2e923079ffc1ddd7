// Reads the first $depth rows of each of `searched`. Returns a rank that no unread row passes, or -1 if there is none;
// and of those read and the $extra, the best [rank, hit, row] for each hit past $after, or $by_row for each row.
{{ planned_once() }}
{# As `passage_rank` in domain/search/ranking.py. #}
{% macro rank(kind, earned, tie) %} {{ earned }} * $shares.{{ kind.part }} * {{ 2 * lots }} + {{ tie }} {% endmacro %}
{% macro brevity(length) %} {{ 2 * lots - 1 }} - CASE WHEN {{ length }} < {{ lots }} THEN {{ length }} ELSE {{ lots - 1 }} END {% endmacro %}

WITH [{% for kind in searched %}COLLECT {
  {{ matching(kind, "$queries." ~ kind.part) }}
  WITH row, hit, toInteger(score) AS score LIMIT $depth
  {% if kind == kinds.PASSAGE %}
  WITH row, hit, {{ rank(kind, "(score / %d)" % lots, "score %% %d" % lots) }} AS rank
  RETURN [rank, hit, row.id, rank]
  {% elif kind == kinds.ENTITY %}
  // Lucene has added up the points of all its names, where only the best one that held counts.
  RETURN [reduce(best = 0, each IN [phrase IN {{ phrases_held("row") }} | [{{ points("phrase") }}, size(phrase) + CASE row.key WHEN $text THEN -1 ELSE 0 END]]
    | CASE WHEN each[0] > 0 AND {{ rank(kind, "each[0]", brevity("each[1]")) }} > best THEN {{ rank(kind, "each[0]", brevity("each[1]")) }} ELSE best END),
    hit, row.key, {{ rank(kind, "score", 2 * lots - 1) }}]
  {% else %}
  RETURN [{{ rank(kind, "score", brevity("size(row.search[0])")) }}, hit, coalesce(row.id, ''), {{ rank(kind, "score", 2 * lots - 1) }}]
  {% endif %}
}{{ "," if not loop.last }}{% endfor %}] AS read
WITH read, reduce(top = -1, rows IN read | CASE WHEN size(rows) = $depth AND rows[-1][3] > top THEN rows[-1][3] ELSE top END) AS ceiling
CALL (read) {
  UNWIND read + [$extra] AS rows
  UNWIND rows AS row
  WITH CASE WHEN $by_row THEN row[2] ELSE row[1] END AS id, max(row[..3]) AS best
  WHERE best[0] > 0 AND (best[0] < $after[0] OR (best[0] = $after[0] AND id > $after[1]))
  WITH best, id ORDER BY best[0] DESC, id LIMIT $limit
  RETURN collect(best) AS page
}
RETURN [ceiling, page]
