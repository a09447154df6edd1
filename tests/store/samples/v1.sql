BEGIN TRANSACTION;
CREATE TABLE actions (
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	request_id TEXT, 
	action JSON NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "actions" VALUES('d0fbc46943c6fc6a',1,'request-0','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B2"], "at": [[0.047342, 1.414269], [0.06, 1.47]]}, {"event": "hit", "balls": ["B2", "B5"], "at": [[0.073791, 1.534539], [0.06, 1.59]]}, {"event": "hit", "balls": ["white", "B1"], "at": [[-0.012226, 1.438635], [-0.06, 1.47]]}, {"event": "pocket", "ball": "B5"}, {"event": "back", "ball": "B5"}, {"event": "hit", "balls": ["white", "B3"], "at": [[-0.0267, 1.47947], [0.0, 1.53]]}, {"event": "hit", "balls": ["white", "B4"], "at": [[-0.063586, 1.532963], [-0.06, 1.59]]}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 4.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -2.03646, "speed": 3.861794, "loft": 0.893694, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.260071, 1.636417], "B2": [0.16374, 1.639852], "B3": [0.027736, 1.584037], "B4": [-0.056481, 1.682485]}}}');
INSERT INTO "actions" VALUES('d0fbc46943c6fc6a',2,NULL,'{"type": "throw", "by": "B", "events": [{"event": "hit", "balls": ["white", "A1"], "at": [[0.067341, -1.413323], [0.06, -1.47]]}, {"event": "hit", "balls": ["A1", "A3"], "at": [[0.054654, -1.513315], [0.0, -1.53]]}, {"event": "hit", "balls": ["A1", "A4"], "at": [[0.060374, -1.532862], [0.06, -1.59]]}, {"event": "hit", "balls": ["A3", "A5"], "at": [[-0.030552, -1.541021], [-0.06, -1.59]]}, {"event": "hit", "balls": ["A3", "A2"], "at": [[-0.055793, -1.526995], [-0.06, -1.47]]}, {"event": "pocket", "ball": "A4"}, {"event": "back", "ball": "A4"}, {"event": "pocket", "ball": "A5"}, {"event": "hit", "balls": ["A1", "white"], "at": [[0.264898, -1.543478], [0.213515, -1.518594]]}, {"event": "back", "ball": "A5"}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}, {"event": "hit", "balls": ["white", "A5"], "at": [[-0.133006, -1.930064], [-0.159262, -1.882447]]}], "motion": {"physics": 1, "input": {"x": 0.095, "y": 1.785, "aim": 2.46, "speed": 5.77, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.095, "y": 1.785, "aim": 0.495488, "speed": 6.103722, "loft": 6.143918, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.165642, -1.618672], "A2": [-0.088721, -1.238954], "A3": [-0.200575, -1.545463], "B1": [-0.260071, 1.636417], "B2": [0.16374, 1.639852], "B3": [0.027736, 1.584037], "B4": [-0.056481, 1.682485]}}}');
INSERT INTO "actions" VALUES('312de4df262bbe8e',1,'request-1','{"type": "lag", "by": "A", "distance": 0.2204, "motion": {"physics": 1, "input": {"x": 0.0275, "y": -0.2035, "aim": 0.0, "speed": 1.0, "loft": 0.0, "flip": false}, "release": {"x": 0.0275, "y": -0.2035, "aim": -1.699363, "speed": 0.982382, "loft": 0.173882, "flip": false}, "rest": [0.02229, -0.027906]}}');
INSERT INTO "actions" VALUES('312de4df262bbe8e',2,'request-2','{"type": "resign", "by": "A"}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE codes (
	code TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	given_at FLOAT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "codes" VALUES('53975','2c1c2d6606d5ff88',1.79820192038423085209e+09);
CREATE TABLE lists (
	match_id TEXT NOT NULL, 
	keeper TEXT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	played_at FLOAT, 
	PRIMARY KEY (match_id, keeper), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "lists" VALUES('d0fbc46943c6fc6a','host',0,1.79820192016946148877e+09);
INSERT INTO "lists" VALUES('d0fbc46943c6fc6a','2604e528badafb216f4c05c38fb43187',0,1.79820192016946148877e+09);
INSERT INTO "lists" VALUES('312de4df262bbe8e','e23f7f20ec4cf21d8c633e4369a1133c',1,1.79820192032004261013e+09);
INSERT INTO "lists" VALUES('312de4df262bbe8e','host',1,1.79820192032004261013e+09);
INSERT INTO "lists" VALUES('312de4df262bbe8e','6e3da741923ab49b92b68f8644776749',1,1.79820192032004261013e+09);
INSERT INTO "lists" VALUES('2c1c2d6606d5ff88','host',0,1.79820192034947466848e+09);
INSERT INTO "lists" VALUES('2c1c2d6606d5ff88','2604e528badafb216f4c05c38fb43187',0,1.7982019203497474194e+09);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	header JSON NOT NULL, 
	action_count INTEGER NOT NULL, 
	snapshot JSON NOT NULL, 
	updated_at FLOAT NOT NULL, 
	follows TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('d0fbc46943c6fc6a','carpetball','local',2,'{"format": 1, "game": "carpetball", "first": "A", "seed": 7671368896389084, "rules": {"balls": 5}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',2,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3"], "B": ["B1", "B2", "B3", "B4"]}, "score": {"A": 3, "B": 4}}',1.79820192016946148877e+09,NULL);
INSERT INTO "matches" VALUES('312de4df262bbe8e','move-or-shoot','online',2,'{"format": 1, "game": "move-or-shoot", "seed": 3535635157802162, "rules": {"goals_to_win": 11, "parking_limit": 3}, "board": {"columns": 7, "rows": 13, "zone_rows": 3, "holes": {"A": "d1", "B": "d13"}, "pegs": {"A1": {"size": "small", "home": "a6"}, "A2": {"size": "medium", "home": "b6"}, "A3": {"size": "large", "home": "c6"}, "A4": {"size": "large", "home": "d6"}, "A5": {"size": "large", "home": "e6"}, "A6": {"size": "medium", "home": "f6"}, "A7": {"size": "small", "home": "g6"}, "B1": {"size": "small", "home": "a8"}, "B2": {"size": "medium", "home": "b8"}, "B3": {"size": "large", "home": "c8"}, "B4": {"size": "large", "home": "d8"}, "B5": {"size": "large", "home": "e8"}, "B6": {"size": "medium", "home": "f8"}, "B7": {"size": "small", "home": "g8"}}}, "equipment": {"pitch": 0.055, "margin": 0.045, "ball_diameter": 0.022, "hole_diameter": 0.04, "small": {"diameter": 0.01, "height": 0.016, "knock_out_speed": 1.3}, "medium": {"diameter": 0.014, "height": 0.02, "knock_out_speed": 1.6}, "large": {"diameter": 0.018, "height": 0.024, "knock_out_speed": 1.9}, "flat_friction": 0.28, "round_friction": 0.17, "peg_restitution": 0.65, "peg_friction": 0.1, "board_restitution": 0.3, "flip_speed": 1.1, "min_speed": 0.1, "max_speed": 2.6}}',2,'{"winner": "B", "turn": null, "phase": "over", "score": {"A": 0, "B": 0}, "ball": "hand", "side_down": "flat", "pegs": {"A1": "a6", "A2": "b6", "A3": "c6", "A4": "d6", "A5": "e6", "A6": "f6", "A7": "g6", "B1": "a8", "B2": "b8", "B3": "c8", "B4": "d8", "B5": "e8", "B6": "f8", "B7": "g8"}}',1.79820192032004261013e+09,NULL);
INSERT INTO "matches" VALUES('2c1c2d6606d5ff88','carpetball','online',0,'{"format": 1, "game": "carpetball", "first": "A", "toss": {"method": "coin"}, "seed": 568155334187635, "rules": {"balls": 5}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',0,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 5}}',1.7982019203452415466e+09,NULL);
CREATE TABLE people (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(1,'Zoë');
INSERT INTO "people" VALUES(2,'Computer');
INSERT INTO "people" VALUES(3,'Al');
INSERT INTO "people" VALUES(4,'Bo');
INSERT INTO "people" VALUES(5,'Red');
INSERT INTO "people" VALUES(6,'Blue');
CREATE TABLE seats (
	match_id TEXT NOT NULL, 
	side TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	level TEXT, 
	holder TEXT, 
	PRIMARY KEY (match_id, side), 
	FOREIGN KEY(match_id) REFERENCES matches (id), 
	FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "seats" VALUES('d0fbc46943c6fc6a','A',1,NULL,'2604e528badafb216f4c05c38fb43187');
INSERT INTO "seats" VALUES('d0fbc46943c6fc6a','B',2,'regular',NULL);
INSERT INTO "seats" VALUES('312de4df262bbe8e','A',3,NULL,'e23f7f20ec4cf21d8c633e4369a1133c');
INSERT INTO "seats" VALUES('312de4df262bbe8e','B',4,NULL,'6e3da741923ab49b92b68f8644776749');
INSERT INTO "seats" VALUES('2c1c2d6606d5ff88','A',5,NULL,'2604e528badafb216f4c05c38fb43187');
INSERT INTO "seats" VALUES('2c1c2d6606d5ff88','B',6,NULL,NULL);
CREATE UNIQUE INDEX matches_by_forerunner ON matches (follows);
CREATE INDEX lists_by_recency ON lists (keeper, played_at);
CREATE INDEX lists_by_finish ON lists (keeper, finished, played_at);
CREATE UNIQUE INDEX codes_by_match ON codes (match_id);
CREATE INDEX codes_by_age ON codes (given_at);
CREATE INDEX seats_by_person ON seats (person_id);
COMMIT;
