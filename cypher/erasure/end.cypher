// Last, since an erasure that is taken up again learns from these rows what it is about.
CALL () { UNWIND $versions_of AS key {{ seek("e", "ErstwhileEntityVersion", key="key") }} DELETE e }
CALL () { UNWIND $entities AS key {{ seek("e", "ErstwhileEntity", key="key") }} DELETE e }
CALL () { {{ seek("s", "ErstwhileSource", key="$source") }} DELETE s }
{% for kind in kinds.KINDS if kind.derived %}
CALL () { {{ seek_kind("row", kind, ["$source"]) }} DELETE row }
{% endfor %}
CALL () { {{ seek("s", "ErstwhileSnapshot", ["date"], source="$source") }} DELETE s }
CALL () { {{ seek_kind("d", kinds.DISCLOSURE, ["$source"]) }} DELETE d }
CALL () { MATCH (e:ErstwhileErasure {workspace: $workspace}) DELETE e }
RETURN true
