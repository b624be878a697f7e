-- The game. Every write to these tables is part of a step of history.

CREATE TABLE campaign (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  uid TEXT NOT NULL,
  name TEXT NOT NULL,
  system TEXT NOT NULL,
  now INTEGER NOT NULL,
  session_id TEXT,
  calendar TEXT NOT NULL,
  rules TEXT NOT NULL
) STRICT;
CREATE INDEX campaign_order ON campaign (position);

CREATE TABLE maps (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  layout TEXT NOT NULL,
  cols INTEGER NOT NULL,
  rows INTEGER NOT NULL,
  grown TEXT NOT NULL,
  numbering TEXT NOT NULL,
  hex_hours REAL,
  hex_length REAL,
  unit TEXT NOT NULL,
  manual INTEGER NOT NULL,
  backdrop TEXT
) STRICT;
CREATE INDEX maps_order ON maps (position);

CREATE TABLE chunks (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  map_id TEXT NOT NULL REFERENCES maps DEFERRABLE INITIALLY DEFERRED,
  layer TEXT NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  cells TEXT NOT NULL
) STRICT;
CREATE INDEX chunks_order ON chunks (position);
CREATE INDEX chunks_by_map ON chunks (map_id, position);

CREATE TABLE terrains (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  code INTEGER NOT NULL,
  name TEXT,
  colour TEXT NOT NULL,
  glyph TEXT,
  hours REAL,
  passable INTEGER NOT NULL
) STRICT;
CREATE INDEX terrains_order ON terrains (position);

CREATE TABLE event_tables (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  die TEXT
) STRICT;
CREATE INDEX event_tables_order ON event_tables (position);

CREATE TABLE event_rows (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  table_id TEXT NOT NULL REFERENCES event_tables DEFERRABLE INITIALLY DEFERRED,
  weight INTEGER NOT NULL,
  range TEXT,
  kind TEXT NOT NULL,
  text TEXT NOT NULL,
  nested_id TEXT REFERENCES event_tables DEFERRABLE INITIALLY DEFERRED,
  foes TEXT NOT NULL,
  once INTEGER NOT NULL,
  used INTEGER NOT NULL,
  terrain_ids TEXT NOT NULL,
  hours TEXT,
  min_rating INTEGER,
  max_rating INTEGER
) STRICT;
CREATE INDEX event_rows_order ON event_rows (position);
CREATE INDEX event_rows_by_table ON event_rows (table_id, position);

CREATE TABLE zones (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  code INTEGER NOT NULL,
  name TEXT NOT NULL,
  max_rating INTEGER NOT NULL,
  event_from INTEGER,
  safe INTEGER NOT NULL,
  table_id TEXT REFERENCES event_tables DEFERRABLE INITIALLY DEFERRED
) STRICT;
CREATE INDEX zones_order ON zones (position);

CREATE TABLE places (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  map_id TEXT NOT NULL REFERENCES maps DEFERRABLE INITIALLY DEFERRED,
  hex TEXT NOT NULL,
  name TEXT NOT NULL,
  glyph TEXT NOT NULL,
  renown TEXT NOT NULL,
  link_id TEXT REFERENCES places DEFERRABLE INITIALLY DEFERRED
) STRICT;
CREATE INDEX places_order ON places (position);
CREATE INDEX places_by_map ON places (map_id, hex, position);

CREATE TABLE prepared (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  kind TEXT NOT NULL,
  rating INTEGER,
  map_id TEXT REFERENCES maps DEFERRABLE INITIALLY DEFERRED,
  hex TEXT,
  at INTEGER,
  used INTEGER NOT NULL,
  foes TEXT NOT NULL
) STRICT;
CREATE INDEX prepared_order ON prepared (position);
CREATE INDEX prepared_by_hex ON prepared (map_id, hex, position);

CREATE TABLE deadlines (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  secret INTEGER NOT NULL,
  segments INTEGER NOT NULL,
  filled INTEGER NOT NULL,
  at INTEGER,
  every INTEGER
) STRICT;
CREATE INDEX deadlines_order ON deadlines (position);

CREATE TABLE reports (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  group_id TEXT NOT NULL,
  at INTEGER NOT NULL,
  site TEXT,
  entry TEXT NOT NULL
) STRICT;
CREATE INDEX reports_order ON reports (position);

CREATE TABLE groups (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  kind TEXT NOT NULL,
  name TEXT,
  glyph TEXT NOT NULL,
  mode TEXT NOT NULL,
  hex_hours REAL,
  map_id TEXT REFERENCES maps DEFERRABLE INITIALLY DEFERRED,
  hex TEXT,
  base TEXT,
  standing_order TEXT,
  route TEXT NOT NULL,
  progress INTEGER NOT NULL,
  halted INTEGER NOT NULL,
  camp TEXT,
  last_rest_began INTEGER,
  marched INTEGER NOT NULL,
  fatigue TEXT NOT NULL,
  commander TEXT NOT NULL,
  headcount INTEGER NOT NULL,
  strength INTEGER NOT NULL,
  tallies TEXT NOT NULL,
  rolls_events INTEGER NOT NULL,
  rations INTEGER NOT NULL,
  game INTEGER NOT NULL,
  mixture INTEGER NOT NULL,
  treasury INTEGER NOT NULL
) STRICT;
CREATE INDEX groups_order ON groups (position);

CREATE TABLE visits (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  group_id TEXT NOT NULL REFERENCES groups DEFERRABLE INITIALLY DEFERRED,
  count INTEGER NOT NULL
) STRICT;
CREATE INDEX visits_order ON visits (position);
CREATE INDEX visits_by_group ON visits (group_id, position);

CREATE TABLE heroes (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  group_id TEXT NOT NULL REFERENCES groups DEFERRABLE INITIALLY DEFERRED,
  name TEXT NOT NULL,
  player TEXT NOT NULL,
  status TEXT NOT NULL,
  portrait TEXT,
  build TEXT NOT NULL,
  state TEXT NOT NULL
) STRICT;
CREATE INDEX heroes_order ON heroes (position);

CREATE TABLE skills (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  hero_id TEXT NOT NULL REFERENCES heroes DEFERRABLE INITIALLY DEFERRED,
  parent_id TEXT REFERENCES skills DEFERRABLE INITIALLY DEFERRED,
  name TEXT NOT NULL,
  level INTEGER NOT NULL,
  description TEXT NOT NULL
) STRICT;
CREATE INDEX skills_order ON skills (position);
CREATE INDEX skills_by_hero ON skills (hero_id, position);

CREATE TABLE items (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  hero_id TEXT REFERENCES heroes DEFERRABLE INITIALLY DEFERRED,
  place TEXT NOT NULL,
  quantity INTEGER NOT NULL,
  details TEXT NOT NULL
) STRICT;
CREATE INDEX items_order ON items (position);
CREATE INDEX items_by_hero ON items (hero_id, position);

CREATE TABLE abilities (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  skill_id TEXT REFERENCES skills DEFERRABLE INITIALLY DEFERRED,
  item_id TEXT REFERENCES items DEFERRABLE INITIALLY DEFERRED,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  level INTEGER NOT NULL,
  description TEXT NOT NULL,
  uses INTEGER
) STRICT;
CREATE INDEX abilities_order ON abilities (position);
CREATE INDEX abilities_by_skill ON abilities (skill_id, position);
CREATE INDEX abilities_by_item ON abilities (item_id, position);

CREATE TABLE traits (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  hero_id TEXT NOT NULL REFERENCES heroes DEFERRABLE INITIALLY DEFERRED,
  skill_id TEXT REFERENCES skills DEFERRABLE INITIALLY DEFERRED,
  name TEXT NOT NULL,
  description TEXT NOT NULL,
  bonuses TEXT NOT NULL
) STRICT;
CREATE INDEX traits_order ON traits (position);
CREATE INDEX traits_by_hero ON traits (hero_id, position);

CREATE TABLE counters (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  hero_id TEXT NOT NULL REFERENCES heroes DEFERRABLE INITIALLY DEFERRED,
  name TEXT NOT NULL,
  max INTEGER NOT NULL,
  refresh TEXT NOT NULL,
  level INTEGER
) STRICT;
CREATE INDEX counters_order ON counters (position);
CREATE INDEX counters_by_hero ON counters (hero_id, position);

CREATE TABLE xp_entries (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  hero_id TEXT NOT NULL REFERENCES heroes DEFERRABLE INITIALLY DEFERRED,
  at INTEGER NOT NULL,
  cause TEXT NOT NULL,
  earned INTEGER NOT NULL,
  spent INTEGER NOT NULL
) STRICT;
CREATE INDEX xp_entries_order ON xp_entries (position);
CREATE INDEX xp_entries_by_hero ON xp_entries (hero_id, position);

CREATE TABLE tasks (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  hero_id TEXT NOT NULL REFERENCES heroes DEFERRABLE INITIALLY DEFERRED,
  ends_at INTEGER NOT NULL,
  work TEXT NOT NULL
) STRICT;
CREATE INDEX tasks_order ON tasks (position);

CREATE TABLE craft_parts (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  kind TEXT NOT NULL,
  name TEXT,
  cost INTEGER NOT NULL,
  precious INTEGER NOT NULL
) STRICT;
CREATE INDEX craft_parts_order ON craft_parts (position);

CREATE TABLE encounters (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  group_id TEXT NOT NULL,
  group_name TEXT,
  is_party INTEGER NOT NULL,
  kind TEXT NOT NULL,
  title TEXT NOT NULL,
  rating INTEGER,
  at INTEGER NOT NULL,
  map_id TEXT,
  hex TEXT,
  spot TEXT,
  zone TEXT,
  proposed INTEGER NOT NULL,
  table_id TEXT,
  spent_row_ids TEXT NOT NULL,
  prepared_id TEXT,
  force_id TEXT,
  foes TEXT NOT NULL,
  open INTEGER NOT NULL,
  outcome TEXT,
  xp INTEGER,
  salvage TEXT NOT NULL,
  terms TEXT,
  charged TEXT NOT NULL
) STRICT;
CREATE INDEX encounters_order ON encounters (position);
CREATE INDEX encounters_by_open ON encounters (open, position);
CREATE INDEX encounters_by_hex ON encounters (map_id, hex, position);

CREATE TABLE offers (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  encounter_id TEXT NOT NULL REFERENCES encounters DEFERRABLE INITIALLY DEFERRED,
  hero_id TEXT NOT NULL REFERENCES heroes DEFERRABLE INITIALLY DEFERRED,
  bid TEXT NOT NULL,
  name TEXT NOT NULL,
  payment TEXT,
  vigour TEXT NOT NULL,
  cost TEXT,
  charged INTEGER NOT NULL,
  typed INTEGER NOT NULL,
  by_standing_order INTEGER NOT NULL,
  link TEXT NOT NULL,
  note TEXT NOT NULL,
  real_time INTEGER NOT NULL
) STRICT;
CREATE INDEX offers_order ON offers (position);
CREATE INDEX offers_by_encounter ON offers (encounter_id, position);
CREATE INDEX offers_by_hero ON offers (hero_id, position);

CREATE TABLE foes (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  tags TEXT NOT NULL,
  rating INTEGER,
  glyph TEXT NOT NULL,
  block TEXT,
  sheet_id TEXT REFERENCES heroes DEFERRABLE INITIALLY DEFERRED
) STRICT;
CREATE INDEX foes_order ON foes (position);

CREATE TABLE fights (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  layout TEXT NOT NULL,
  cols INTEGER NOT NULL,
  rows INTEGER NOT NULL,
  backdrop TEXT,
  round INTEGER NOT NULL,
  tide TEXT NOT NULL
) STRICT;
CREATE INDEX fights_order ON fights (position);

CREATE TABLE areas (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  fight_id TEXT NOT NULL REFERENCES fights DEFERRABLE INITIALLY DEFERRED,
  name TEXT NOT NULL,
  kind TEXT NOT NULL,
  colour TEXT NOT NULL,
  cost INTEGER NOT NULL,
  secret INTEGER NOT NULL,
  hexes TEXT NOT NULL
) STRICT;
CREATE INDEX areas_order ON areas (position);
CREATE INDEX areas_by_fight ON areas (fight_id, position);

CREATE TABLE combatants (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  fight_id TEXT NOT NULL REFERENCES fights DEFERRABLE INITIALLY DEFERRED,
  hero_id TEXT REFERENCES heroes DEFERRABLE INITIALLY DEFERRED,
  name TEXT NOT NULL,
  side TEXT NOT NULL,
  glyph TEXT NOT NULL,
  hex TEXT NOT NULL,
  hidden INTEGER NOT NULL,
  fate TEXT,
  body TEXT,
  turn TEXT NOT NULL
) STRICT;
CREATE INDEX combatants_order ON combatants (position);
CREATE INDEX combatants_by_fight ON combatants (fight_id, position);

CREATE TABLE habits (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  hero_id TEXT NOT NULL,
  move TEXT NOT NULL
) STRICT;
CREATE INDEX habits_order ON habits (position);

CREATE TABLE chronicle (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  at INTEGER NOT NULL,
  secret INTEGER NOT NULL,
  group_id TEXT,
  hero_id TEXT,
  site TEXT,
  encounter_id TEXT,
  session_id TEXT,
  topic TEXT NOT NULL,
  entry TEXT NOT NULL
) STRICT;
CREATE INDEX chronicle_order ON chronicle (position);
CREATE INDEX chronicle_by_site ON chronicle (site, position);
CREATE INDEX chronicle_by_encounter ON chronicle (encounter_id, position)
  WHERE encounter_id IS NOT NULL;
CREATE INDEX chronicle_by_time ON chronicle (at, position, secret, topic, session_id, group_id);

CREATE TABLE sessions (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  start TEXT,
  "end" TEXT,
  hero_ids TEXT NOT NULL,
  checklist TEXT NOT NULL
) STRICT;
CREATE INDEX sessions_order ON sessions (position);

CREATE TABLE requests (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  hero_id TEXT,
  what TEXT NOT NULL,
  since INTEGER NOT NULL,
  link TEXT NOT NULL
) STRICT;
CREATE INDEX requests_order ON requests (position);

CREATE TABLE imports (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL
) STRICT;
CREATE INDEX imports_order ON imports (position);

-- Outside history: no undo or retcon touches these.

CREATE TABLE prose (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  owner_id TEXT NOT NULL,
  audience TEXT NOT NULL,
  text TEXT NOT NULL
) STRICT;
CREATE INDEX prose_order ON prose (position);
CREATE INDEX prose_by_owner ON prose (owner_id, position);

CREATE TABLE notes (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  title TEXT NOT NULL,
  kind TEXT NOT NULL,
  quest_state TEXT NOT NULL,
  folder TEXT NOT NULL,
  tags TEXT NOT NULL,
  shared INTEGER NOT NULL,
  trashed INTEGER NOT NULL,
  links TEXT NOT NULL,
  import_id TEXT
) STRICT;
CREATE INDEX notes_order ON notes (position);

CREATE TABLE note_bodies (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  body TEXT NOT NULL
) STRICT;
CREATE INDEX note_bodies_order ON note_bodies (position);

CREATE TABLE posts (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  real_time INTEGER NOT NULL,
  at INTEGER NOT NULL,
  link TEXT NOT NULL,
  text TEXT NOT NULL,
  own_words TEXT NOT NULL
) STRICT;
CREATE INDEX posts_order ON posts (position);

CREATE TABLE published (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  post_id TEXT,
  at INTEGER NOT NULL,
  entry TEXT
) STRICT;
CREATE INDEX published_order ON published (position);

CREATE TABLE search_rows (
  number INTEGER PRIMARY KEY,
  source TEXT NOT NULL,
  id TEXT NOT NULL,
  text TEXT NOT NULL,
  UNIQUE (source, id)
) STRICT;

-- Its rowid is the number of a search row.
CREATE VIRTUAL TABLE search_words USING fts5 (
  name, body, entry, content = '', contentless_delete = 1, detail = column
);

CREATE TABLE pictures (
  hash TEXT PRIMARY KEY,
  type TEXT NOT NULL,
  bytes BLOB NOT NULL
) STRICT;

-- History. Step 0 is the root, and has no row.

CREATE TABLE history_steps (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  parent INTEGER NOT NULL,
  depth INTEGER NOT NULL,
  origin TEXT NOT NULL,
  name TEXT NOT NULL,
  input TEXT NOT NULL,
  real_time INTEGER NOT NULL,
  at INTEGER NOT NULL,
  subject TEXT NOT NULL,
  assumed TEXT NOT NULL,
  images TEXT NOT NULL
) STRICT;

CREATE TABLE history_dice (
  step INTEGER NOT NULL REFERENCES history_steps DEFERRABLE INITIALLY DEFERRED,
  key TEXT NOT NULL,
  sides INTEGER NOT NULL,
  faces TEXT NOT NULL,
  typed INTEGER NOT NULL
) STRICT;
CREATE INDEX history_dice_by_step ON history_dice (step);
CREATE INDEX history_dice_by_key ON history_dice (key, sides, step);

CREATE TABLE history_moves (
  number INTEGER PRIMARY KEY,
  source INTEGER NOT NULL,
  target INTEGER NOT NULL,
  name TEXT NOT NULL,
  subject TEXT NOT NULL
) STRICT;

CREATE TABLE history_head (
  step INTEGER NOT NULL,
  move INTEGER NOT NULL
) STRICT;
INSERT INTO history_head VALUES (0, 0);
