// For each [key, moment], the entity of that very key as it was on record then, merged or not.
RETURN COLLECT {
  UNWIND $wanted AS wanted
  RETURN COLLECT {
    {{ seek("e", "ErstwhileEntityVersion", key="wanted[0]") }} AND {{ known("e", "wanted[1]") }}
    RETURN {{ entity("e") }}
  }[0]
}
