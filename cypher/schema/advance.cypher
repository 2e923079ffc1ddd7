MATCH (s:ErstwhileSchema {name: 'erstwhile'}) SET s.held = true REMOVE s.held
WITH s WHERE s.version < {{ FORMAT_VERSION }}
SET s.version = {{ FORMAT_VERSION }}
