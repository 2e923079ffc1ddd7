// For each of $ids, the proposal's property $name; or null if that is over $longest characters.
RETURN COLLECT {
  UNWIND $ids AS id
  WITH coalesce(COLLECT { {{ seek("p", "ErstwhileProposal", id="id") }} RETURN p[$name] }[0], "[]") AS text
  RETURN CASE WHEN size(text) <= $longest THEN text END
}
