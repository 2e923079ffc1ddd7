// The named properties of a proposal, which may be long.
WITH COLLECT { {{ seek("p", "ErstwhileProposal", id="$id") }} RETURN p }[0] AS p
RETURN [name IN $names | p[name]]
