CREATE INDEX erstwhile_reading IF NOT EXISTS FOR (r:ErstwhileReading) ON (r.workspace, r.id);
CREATE INDEX erstwhile_reading_source IF NOT EXISTS FOR (r:ErstwhileReading) ON (r.workspace, r.source, r.id);
