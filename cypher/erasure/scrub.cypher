// Deletes each [id, null], and sets the properties of each [id, {…}].
UNWIND $rows AS wanted
{{ seek_kind("row", kind, ["wanted[0]"]) }}
FOREACH (_ IN CASE WHEN wanted[1] IS NULL THEN [] ELSE [1] END | SET row += wanted[1])
FOREACH (_ IN CASE WHEN wanted[1] IS NULL THEN [1] ELSE [] END | DELETE row)
