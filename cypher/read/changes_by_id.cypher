UNWIND $ids AS id
{{ seek("c", "ErstwhileChange", id="id") }}
RETURN collect({{ change("c") }})
