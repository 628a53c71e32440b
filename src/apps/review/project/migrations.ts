/**
 * Step N takes a project file from version N to N + 1. A released step is never edited: add another, so that files
 * from every earlier release still open.
 */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE notes (
    key INTEGER PRIMARY KEY,
    digest BLOB NOT NULL UNIQUE,
    id TEXT, patient TEXT, encounter TEXT, date TEXT, type TEXT
  );
  CREATE INDEX notes_by_id ON notes (id);
  CREATE INDEX notes_by_patient ON notes (patient, date);
  CREATE TABLE texts (key INTEGER PRIMARY KEY REFERENCES notes, text TEXT NOT NULL);
  CREATE VIRTUAL TABLE search USING fts5 (text, content = texts, content_rowid = key, tokenize = 'porter unicode61');
  CREATE TABLE results (key INTEGER PRIMARY KEY REFERENCES notes, rules TEXT NOT NULL, answers TEXT NOT NULL);
  CREATE TABLE unread (id TEXT, error TEXT NOT NULL);

  CREATE TABLE phenotype_files (id INTEGER PRIMARY KEY, name TEXT NOT NULL, text TEXT, at TEXT NOT NULL);

  CREATE TABLE reviewers (name TEXT PRIMARY KEY COLLATE NOCASE);
  CREATE TABLE studies (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL, unit TEXT NOT NULL, method TEXT NOT NULL, tasks TEXT NOT NULL, seed INTEGER NOT NULL,
    blind INTEGER NOT NULL, fresh INTEGER NOT NULL, strata TEXT NOT NULL, last_note INTEGER NOT NULL,
    version TEXT NOT NULL, knowledge TEXT NOT NULL, created_at TEXT NOT NULL
  );
  CREATE TABLE items (
    study INTEGER NOT NULL REFERENCES studies, position INTEGER NOT NULL,
    note INTEGER REFERENCES notes, title TEXT NOT NULL, stratum TEXT NOT NULL, predicted TEXT NOT NULL,
    PRIMARY KEY (study, position)
  );
  CREATE INDEX items_by_note ON items (note);
  CREATE TABLE judgments (
    id INTEGER PRIMARY KEY,
    study INTEGER NOT NULL, position INTEGER NOT NULL, task TEXT NOT NULL,
    reviewer TEXT NOT NULL REFERENCES reviewers, role TEXT NOT NULL, label TEXT,
    undoes INTEGER UNIQUE REFERENCES judgments, at TEXT NOT NULL,
    FOREIGN KEY (study, position) REFERENCES items
  );
  CREATE INDEX judgments_by_cell ON judgments (study, position, task, role, reviewer);
  CREATE TRIGGER judgments_are_never_changed BEFORE UPDATE ON judgments
    BEGIN SELECT RAISE (ABORT, 'judgments are a history: add a row instead'); END;
  CREATE TRIGGER judgments_are_never_removed BEFORE DELETE ON judgments
    BEGIN SELECT RAISE (ABORT, 'judgments are a history: add a row instead'); END;
  `,
  `
  ALTER TABLE studies ADD COLUMN asked INTEGER;
  ALTER TABLE studies ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE judgments ADD COLUMN seen TEXT;
  ALTER TABLE reviewers ADD COLUMN known_as TEXT;
  UPDATE reviewers SET known_as = name;
  CREATE TABLE changes (
    id INTEGER PRIMARY KEY,
    study INTEGER REFERENCES studies, reviewer TEXT NOT NULL, action TEXT NOT NULL, was TEXT NOT NULL, became TEXT NOT NULL,
    last_judgment INTEGER NOT NULL, at TEXT NOT NULL
  );
  CREATE TABLE sightings (
    study INTEGER NOT NULL, position INTEGER NOT NULL, task TEXT NOT NULL, reviewer TEXT NOT NULL, shown TEXT NOT NULL,
    last_judgment INTEGER NOT NULL,
    PRIMARY KEY (study, position, task, reviewer, shown),
    FOREIGN KEY (study, position) REFERENCES items
  ) WITHOUT ROWID;
  CREATE INDEX items_by_patient ON items (title) WHERE note IS NULL;

  CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, at TEXT, finished INTEGER NOT NULL DEFAULT 0,
    added INTEGER NOT NULL DEFAULT 0, known INTEGER NOT NULL DEFAULT 0,
    withdrawn INTEGER NOT NULL DEFAULT 0, unread INTEGER NOT NULL DEFAULT 0
  );
  CREATE TABLE records (
    id INTEGER PRIMARY KEY, import INTEGER NOT NULL REFERENCES imports, note INTEGER REFERENCES notes, fields TEXT NOT NULL
  );
  CREATE INDEX records_by_import ON records (import, note);
  CREATE INDEX records_by_note ON records (note);

  -- Version 1 did not keep a patient's authority or where an id came from. Importing a note again supplies both.
  -- Until then, an id that ends in a colon and a number is taken for one of ours, as in export:12.
  ALTER TABLE notes ADD COLUMN fields TEXT NOT NULL DEFAULT '{}';
  ALTER TABLE notes ADD COLUMN person TEXT;
  ALTER TABLE notes ADD COLUMN former_person TEXT;
  ALTER TABLE notes ADD COLUMN last_record INTEGER;
  ALTER TABLE notes ADD COLUMN from_version_1 INTEGER NOT NULL DEFAULT 0;
  UPDATE notes SET person = patient, former_person = patient, last_record = key, from_version_1 = 1, fields = json_patch(
    '{}', json_object('id', id, 'patient', patient, 'encounter', encounter, 'date', date, 'type', type,
      'id_generated', json(iif(id GLOB '*:*[0-9]' AND rtrim(id, '0123456789') GLOB '*:', 'true', 'null'))));
  ALTER TABLE notes DROP COLUMN encounter;
  ALTER TABLE notes DROP COLUMN type;
  CREATE INDEX notes_by_person ON notes (person, date);
  INSERT INTO imports (id, name, finished, added, unread)
    SELECT 1, 'From an earlier release', 1, notes, unread
    FROM (SELECT (SELECT count(*) FROM notes) AS notes, (SELECT count(*) FROM unread) AS unread) WHERE notes + unread > 0;
  INSERT INTO records SELECT key, 1, key, fields FROM notes;
  INSERT INTO records (import, fields) SELECT 1, json_patch('{}', json_object('id', id, 'error', error)) FROM unread;
  DROP TABLE unread;
  UPDATE results SET rules = '';

  CREATE TABLE settings (json TEXT NOT NULL);
  INSERT INTO settings VALUES ('{"packs": []}');
  ALTER TABLE studies ADD COLUMN notes INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE studies ADD COLUMN scope TEXT NOT NULL DEFAULT '{}';
  UPDATE studies SET notes = last_note;
  ALTER TABLE items ADD COLUMN chart TEXT;
  ALTER TABLE items ADD COLUMN index_date TEXT;
  UPDATE items SET chart = (
    SELECT json_group_array(key ORDER BY date, key) FROM notes
    WHERE patient = items.title AND key <= (SELECT last_note FROM studies WHERE id = items.study)
  ) WHERE note IS NULL;

  CREATE TABLE checks (
    id INTEGER PRIMARY KEY,
    note INTEGER REFERENCES notes, patient TEXT, task TEXT NOT NULL, label TEXT NOT NULL,
    reviewer TEXT NOT NULL REFERENCES reviewers, machine TEXT NOT NULL, confidence REAL, seen TEXT NOT NULL, at TEXT NOT NULL
  );
  CREATE TABLE checks_undone (id INTEGER PRIMARY KEY REFERENCES checks, at TEXT NOT NULL);

  DROP INDEX notes_by_id;
  CREATE INDEX notes_by_id ON notes (id COLLATE NOCASE);
  CREATE INDEX notes_by_patient_in_any_case ON notes (patient COLLATE NOCASE);
  CREATE VIRTUAL TABLE abbreviations USING fts5 (words, content = '', detail = none);
  INSERT INTO abbreviations (rowid, words) SELECT key, abbreviations_in(text) FROM texts;
  `,
];
