// Restored rows of one kind, as they are. A fact with a value is a loop on its subject.
UNWIND $rows AS row
{% if label %}
CREATE (new:{{ label }}) SET new = row
{% if label == "ErstwhileEntityVersion" %} WITH row {{ keep_copy("row") }} {% endif %}
{% else %}
{{ seek("subject", "ErstwhileEntity", key="row.subject") }}
{{ seek("object", "ErstwhileEntity", key="coalesce(row.object, row.subject)") }}
CREATE (subject)-[new:ERSTWHILE_FACT]->(object) SET new = row
{% endif %}
RETURN count(*)
