// Gives stored rows of one kind their words.
{% set columns = [] %}{% for name in kind.columns %}{% set _ = columns.append("new." ~ name) %}{% endfor %}
UNWIND $rows AS new
{{ seek_kind("row", kind, columns) }} AND row.recorded_at = new.recorded_at
SET row.search = new.search
