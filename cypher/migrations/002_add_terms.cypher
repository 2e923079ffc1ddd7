// Sets the properties of each [key, recorded_at, {…}].
UNWIND $rows AS wanted
{{ seek_kind("row", kind, ["wanted[0]"]) }} AND row.recorded_at = wanted[1]
SET row += wanted[2]
