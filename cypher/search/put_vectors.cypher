// Keeps each [passage's id, vector] whose passage is still there, in the place of one by another model.
UNWIND $rows AS row
{{ seek("p", kinds.PASSAGE.label, id="row[0]") }}
MERGE (v:ErstwhileVector {workspace: $workspace, key: p.key, id: p.digest})
SET v.recorded_at = p.recorded_at, v.model = $model, v.vector = row[1]
