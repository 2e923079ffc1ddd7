// The rejections with ids before $before, oldest first; or their number.
{{ seek("r", "ErstwhileRejection", ["id"]) }} AND {{ between("r.id", "$after", "$before") }}
{% if count %}
RETURN count(r)
{% else %}
WITH r {{ index_order("r", ["id"]) }} LIMIT $limit
RETURN collect([r.id, r.code, r.message, r.input])
{% endif %}
