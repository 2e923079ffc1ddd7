MATCH (w:ErstwhileWorkspace {name: $workspace}) SET w.language = $language
