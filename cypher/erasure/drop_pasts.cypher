CALL () { UNWIND $keys AS key {{ seek_facts("f", ["recorded_at"], key="key") }} DELETE f }
CALL () { UNWIND $keys AS key {{ seek("s", "ErstwhileStatement", ["id"], fact="key") }} DELETE s }
CALL () { UNWIND $changes AS id {{ seek("c", "ErstwhileChange", id="id") }} DELETE c }
RETURN true
