// For each key, the entity that it finds.
RETURN COLLECT { UNWIND $keys AS key RETURN {{ entity_found_by("key") }} }
