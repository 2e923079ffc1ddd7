UNWIND $ids AS id
CALL (id) { {% call seek_changes("c", id="id") %} RETURN {{ change("c") }} AS change {% endcall %} }
RETURN collect(change)
