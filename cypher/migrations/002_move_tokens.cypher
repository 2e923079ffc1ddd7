MATCH (t:ErstwhileToken) WHERE t.decoy IS NULL SET t:ErstwhileBearerToken REMOVE t:ErstwhileToken
