MATCH (s:ErstwhileSchema {name: 'erstwhile'}) SET s.version = $version
