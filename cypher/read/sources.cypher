// For each [key, moment], the source as it was on record then, or its text.
RETURN COLLECT {
  UNWIND $wanted AS wanted
  RETURN COLLECT {
    {{ seek("s", "ErstwhileSource", even_hidden=not text, key="wanted[0]") }} AND {{ known("s", "wanted[1]") }}
    RETURN {{ "s.text" if text else source("s") }}
  }[0]
}
