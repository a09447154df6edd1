BEGIN TRANSACTION;
CREATE TABLE actions (
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	request_id TEXT, 
	action JSON NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "actions" VALUES('fa2dc767ef26f7ae',1,'request-0','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B1"], "at": [[-0.004358, 1.456959], [-0.06, 1.47]]}, {"event": "hit", "balls": ["white", "B3"], "at": [[-0.000783, 1.472855], [0.0, 1.53]]}, {"event": "hit", "balls": ["white", "B2"], "at": [[0.002948, 1.473268], [0.06, 1.47]]}, {"event": "pocket", "ball": "B3"}, {"event": "back", "ball": "B3"}, {"event": "hit", "balls": ["white", "B5"], "at": [[0.006878, 1.568925], [0.06, 1.59]]}, {"event": "hit", "balls": ["white", "B4"], "at": [[-0.004092, 1.601852], [-0.06, 1.59]]}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 4.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -2.997165, "speed": 4.114714, "loft": 0.22293, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.21528, 1.568291], "B2": [0.27132, 1.46259], "B4": [-0.061517, 1.589753], "B5": [0.090106, 1.603314]}}}');
INSERT INTO "actions" VALUES('fa2dc767ef26f7ae',2,NULL,'{"type": "throw", "by": "B", "events": [{"event": "hit", "balls": ["white", "A1"], "at": [[0.013536, -1.436725], [0.06, -1.47]]}, {"event": "hit", "balls": ["white", "A2"], "at": [[-0.003478, -1.461548], [-0.06, -1.47]]}, {"event": "hit", "balls": ["white", "A3"], "at": [[-0.002079, -1.472888], [0.0, -1.53]]}, {"event": "pocket", "ball": "A3"}, {"event": "hit", "balls": ["white", "A4"], "at": [[0.027301, -1.543129], [0.06, -1.59]]}, {"event": "back", "ball": "A3"}, {"event": "hit", "balls": ["A2", "A5"], "at": [[-0.112804, -1.56814], [-0.06, -1.59]]}, {"event": "hit", "balls": ["A5", "white"], "at": [[-0.054283, -1.592472], [0.002297, -1.584424]]}, {"event": "pocket", "ball": "A1"}, {"event": "hit", "balls": ["white", "A4"], "at": [[0.054248, -1.641276], [0.108109, -1.660385]]}, {"event": "back", "ball": "A1"}], "motion": {"physics": 1, "input": {"x": 0.19, "y": 1.569, "aim": 4.14, "speed": 4.24, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.19, "y": 1.569, "aim": 3.359931, "speed": 3.905846, "loft": 7.453639, "roll": 1.0, "spin": 0.0}, "rest": {"A2": [-0.083845, -1.575137], "A4": [0.230564, -1.762957], "A5": [-0.085059, -1.661886], "B1": [-0.21528, 1.568291], "B2": [0.27132, 1.46259], "B4": [-0.061517, 1.589753], "B5": [0.090106, 1.603314]}}}');
INSERT INTO "actions" VALUES('a39075e5fec17a94',1,'request-1','{"type": "lag", "by": "A", "distance": 0.2208, "motion": {"physics": 1, "input": {"x": 0.0275, "y": -0.2035, "aim": 0.0, "speed": 1.0, "loft": 0.0, "flip": false}, "release": {"x": 0.0275, "y": -0.2035, "aim": -1.619569, "speed": 0.981353, "loft": 0.352323, "flip": false}, "rest": [0.022546, -0.028272]}}');
INSERT INTO "actions" VALUES('a39075e5fec17a94',2,'request-2','{"type": "resign", "by": "A"}');
INSERT INTO "actions" VALUES('025a582a2b7bb4d2',1,'request-3','{"type": "throw", "by": "A", "events": [{"event": "pocket", "ball": "B1"}]}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE aliases (
	person_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	cabin TEXT NOT NULL, 
	PRIMARY KEY (person_id, name, cabin), 
	FOREIGN KEY(person_id) REFERENCES campers (person_id)
);
INSERT INTO "aliases" VALUES(7,'Ava Okafor','');
CREATE TABLE bouts (
	event_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	bout TEXT NOT NULL, 
	PRIMARY KEY (event_id, position), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "bouts" VALUES('f7f6fa749a81d16f',0,'{"number":1,"pairing":{"key":"1","players":[8,7],"after":null},"table":1,"wins":[0,1],"winner":7,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('f7f6fa749a81d16f',1,'{"number":3,"pairing":{"key":"2","players":[10,7],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('f7f6fa749a81d16f',2,'{"number":2,"pairing":{"key":"3","players":[9,11],"after":null},"table":2,"wins":[1,0],"winner":9,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('f50dc551462b034f',0,'{"number":2,"pairing":{"key":"3","players":[8,7],"after":null},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('f50dc551462b034f',1,'{"number":1,"pairing":{"key":"1","players":[10,11],"after":null},"table":1,"wins":[0,2],"winner":11,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('f50dc551462b034f',2,'{"number":3,"pairing":{"key":"2","players":[9,11],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('5ae4d665d033c6ba',0,'{"number":1,"pairing":{"key":"11-8","players":[11,8],"after":null},"table":1,"wins":[0,1],"winner":8,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('5ae4d665d033c6ba',1,'{"number":3,"pairing":{"key":"9-8","players":[9,8],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('5ae4d665d033c6ba',2,'{"number":2,"pairing":{"key":"10-7","players":[10,7],"after":null},"table":2,"wins":[1,0],"winner":10,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('5ae4d665d033c6ba',3,'{"number":4,"pairing":{"key":"11-10","players":[11,10],"after":null},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('25fa31e7329cd443',0,'{"number":1,"pairing":{"key":"1","players":[7,11],"after":null},"table":1,"wins":[0,1],"winner":11,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('25fa31e7329cd443',2,'{"number":2,"pairing":{"key":"2","players":[10,8],"after":null},"table":2,"wins":[1,0],"winner":10,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('25fa31e7329cd443',3,'{"number":4,"pairing":{"key":"4","players":[10,7],"after":"2"},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('25fa31e7329cd443',4,'{"number":5,"pairing":{"key":"5","players":[12,8],"after":null},"table":3,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('857b8217c78c02a5',0,'{"number":1,"pairing":{"key":"1","players":[14,13],"after":null},"table":1,"wins":[0,1],"winner":13,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('25fa31e7329cd443',1,'{"number":3,"pairing":{"key":"3","players":[11,9],"after":"1"},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":"025a582a2b7bb4d2","counted":[]}');
CREATE TABLE campers (
	person_id INTEGER NOT NULL, 
	roster_name TEXT, 
	cabin TEXT NOT NULL, is_team BOOLEAN DEFAULT '0' NOT NULL, 
	PRIMARY KEY (person_id), 
	FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "campers" VALUES(7,'Ava Okafor','',0);
INSERT INTO "campers" VALUES(8,'Ben Okafor','',0);
INSERT INTO "campers" VALUES(9,'Chloé Okafor','',0);
INSERT INTO "campers" VALUES(10,'Dev Okafor','',0);
INSERT INTO "campers" VALUES(11,'Elif Okafor','',0);
INSERT INTO "campers" VALUES(12,'Zed','',0);
INSERT INTO "campers" VALUES(13,'Oak','',1);
INSERT INTO "campers" VALUES(14,'Pine','',1);
CREATE TABLE codes (
	code TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	given_at FLOAT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "codes" VALUES('20471','a39075e5fec17a94',1.79831496857402491572e+09);
INSERT INTO "codes" VALUES('53757','b90b4bd4b483a7c1',1.79831496866641306871e+09);
CREATE TABLE column_mappings (
	fingerprint TEXT NOT NULL, 
	mapping JSON NOT NULL, 
	PRIMARY KEY (fingerprint)
);
CREATE TABLE events (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	game TEXT NOT NULL, 
	house JSON NOT NULL, 
	tournament JSON NOT NULL, 
	revision INTEGER NOT NULL, 
	is_over BOOLEAN NOT NULL, 
	scorer_token TEXT NOT NULL, 
	created_at FLOAT NOT NULL, stamp TEXT DEFAULT '' NOT NULL, format TEXT DEFAULT '' NOT NULL, champion_id INTEGER, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES('f7f6fa749a81d16f','Carpetball, 26 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [10, 9, 11, 8, 7, 12], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 4, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 8], ["entrant", 7]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 10], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 9], ["entrant", 11]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 5], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "5": {"sources": [["winner", 2], ["entrant", 12]], "part": "winners", "is_for_latecomer": true}}, "calls": {"1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3, "latecomers": 1, "struck": [], "is_for_teams": false}',4,0,'9a634b9073e7e2613ff66709',1.79831496925095200541e+09,'e563e058b02bf82c','single',NULL);
INSERT INTO "events" VALUES('f50dc551462b034f','Carpetball, 26 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "double", "entrants": [9, 8, 7, 10, 11, 12], "tables": 2, "best_of": 3, "streak_cap": 3, "length": 9, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 10], ["entrant", 11]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 9], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 8], ["entrant", 7]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 11], ["loser", 1]], "part": "losers", "is_for_latecomer": false}, "5": {"sources": [["winner", 10], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "6": {"sources": [["winner", 4], ["loser", 2]], "part": "losers", "is_for_latecomer": false}, "7": {"sources": [["loser", 5], ["winner", 6]], "part": "losers", "is_for_latecomer": false}, "8": {"sources": [["winner", 5], ["winner", 7]], "part": "final", "is_for_latecomer": false}, "9": {"sources": [["winner", 8], ["loser", 8]], "part": "second final", "is_for_latecomer": false}, "10": {"sources": [["winner", 2], ["entrant", 12]], "part": "winners", "is_for_latecomer": true}, "11": {"sources": [["loser", 3], ["loser", 10]], "part": "losers", "is_for_latecomer": true}}, "calls": {"2": "3", "1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3, "latecomers": 1, "struck": [], "is_for_teams": false}',4,0,'17d2ba088afb5391474022d1',1.79831496940741229059e+09,'e05cb78f3b7d15b9','double',NULL);
INSERT INTO "events" VALUES('5ae4d665d033c6ba','Carpetball, 26 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "round-robin", "entrants": [9, 11, 10, 7, 8, 12], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 10, "minutes_a_game": 3.0, "bracket": {}, "calls": {"1": "9-8", "2": "11-10"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 4, "latecomers": 1, "struck": [], "is_for_teams": false}',4,0,'274fee9bf3ae816ecd75a3d0',1.79831496951456928251e+09,'4c68a022c825c313','round-robin',NULL);
INSERT INTO "events" VALUES('25fa31e7329cd443','Carpetball, 26 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "winner-stays", "entrants": [7, 11, 10, 8, 9, 12], "tables": 3, "best_of": 1, "streak_cap": 3, "length": 60, "minutes_a_game": 3.0, "bracket": {}, "calls": {"1": "3", "2": "4", "3": "5"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 5, "latecomers": 1, "struck": [], "is_for_teams": false}',6,0,'7de0f5e2a53364a0dc879c67',1.79831496962476110454e+09,'dddc8132fc3a2f43','winner-stays',NULL);
INSERT INTO "events" VALUES('857b8217c78c02a5','Carpetball, 26 December','carpetball','{"rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [14, 13], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 1, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 14], ["entrant", 13]], "part": "winners", "is_for_latecomer": false}}, "calls": {}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 1, "latecomers": 0, "struck": [], "is_for_teams": true}',1,1,'414230bdebce62079a3531e9',1.79831496977110695837e+09,'ff139018ddbfdd32','single',13);
CREATE TABLE houses (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	fields JSON NOT NULL, 
	keeper TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "houses" VALUES('9b2955e3d763','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','host');
CREATE TABLE lists (
	match_id TEXT NOT NULL, 
	keeper TEXT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	played_at FLOAT, 
	PRIMARY KEY (match_id, keeper), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "lists" VALUES('fa2dc767ef26f7ae','81d8cf3f85a27a8d44628d1b6438b0a8',0,1.79831496852564525607e+09);
INSERT INTO "lists" VALUES('fa2dc767ef26f7ae','host',0,1.79831496852564525607e+09);
INSERT INTO "lists" VALUES('a39075e5fec17a94','host',1,1.7983149686480557919e+09);
INSERT INTO "lists" VALUES('a39075e5fec17a94','319863ae5bad087ad9c7dd41beaa908f',1,1.7983149686480557919e+09);
INSERT INTO "lists" VALUES('a39075e5fec17a94','d46f7a818015d7acf370d665305c7e98',1,1.7983149686480557919e+09);
INSERT INTO "lists" VALUES('b90b4bd4b483a7c1','81d8cf3f85a27a8d44628d1b6438b0a8',0,1.79831496866304707529e+09);
INSERT INTO "lists" VALUES('b90b4bd4b483a7c1','host',0,1.79831496866304707529e+09);
INSERT INTO "lists" VALUES('025a582a2b7bb4d2','host',0,1.79831496988932013512e+09);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	header JSON NOT NULL, 
	action_count INTEGER NOT NULL, 
	snapshot JSON NOT NULL, 
	updated_at FLOAT NOT NULL, 
	follows TEXT, event_id TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('fa2dc767ef26f7ae','carpetball','local',2,'{"format": 1, "game": "carpetball", "first": "A", "seed": 1941639179789416, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',2,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A2", "A4", "A5"], "B": ["B1", "B2", "B4", "B5"]}, "score": {"A": 3, "B": 4}}',1.79831496852564525607e+09,NULL,NULL);
INSERT INTO "matches" VALUES('a39075e5fec17a94','move-or-shoot','online',2,'{"format": 1, "game": "move-or-shoot", "seed": 4752895828150924, "rules": {"goals_to_win": 11, "steps": "exact", "paths": "corners", "direct_goals": true, "recovery": "opposing-zone", "parking_limit": 3}, "board": {"columns": 7, "rows": 13, "zone_rows": 3, "holes": {"A": "d1", "B": "d13"}, "pegs": {"A1": {"size": "small", "home": "a6"}, "A2": {"size": "medium", "home": "b6"}, "A3": {"size": "large", "home": "c6"}, "A4": {"size": "large", "home": "d6"}, "A5": {"size": "large", "home": "e6"}, "A6": {"size": "medium", "home": "f6"}, "A7": {"size": "small", "home": "g6"}, "B1": {"size": "small", "home": "a8"}, "B2": {"size": "medium", "home": "b8"}, "B3": {"size": "large", "home": "c8"}, "B4": {"size": "large", "home": "d8"}, "B5": {"size": "large", "home": "e8"}, "B6": {"size": "medium", "home": "f8"}, "B7": {"size": "small", "home": "g8"}}}, "equipment": {"pitch": 0.055, "margin": 0.045, "rim_height": 0.0, "ball_diameter": 0.022, "hole_diameter": 0.04, "small": {"diameter": 0.01, "height": 0.016, "knock_out_speed": 1.3}, "medium": {"diameter": 0.014, "height": 0.02, "knock_out_speed": 1.6}, "large": {"diameter": 0.018, "height": 0.024, "knock_out_speed": 1.9}, "flat_friction": 0.28, "round_friction": 0.17, "peg_restitution": 0.65, "peg_friction": 0.1, "board_restitution": 0.3, "flip_speed": 1.1, "min_speed": 0.1, "max_speed": 2.6}}',2,'{"winner": "B", "turn": null, "phase": "over", "score": {"A": 0, "B": 0}, "ball": "hand", "side_down": "flat", "pegs": {"A1": "a6", "A2": "b6", "A3": "c6", "A4": "d6", "A5": "e6", "A6": "f6", "A7": "g6", "B1": "a8", "B2": "b8", "B3": "c8", "B4": "d8", "B5": "e8", "B6": "f8", "B7": "g8"}}',1.7983149686480557919e+09,NULL,NULL);
INSERT INTO "matches" VALUES('b90b4bd4b483a7c1','carpetball','online',0,'{"format": 1, "game": "carpetball", "first": "B", "toss": {"method": "coin"}, "seed": 588785388031624, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',0,'{"winner": null, "turn": "B", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 5}}',1.79831496866304707529e+09,NULL,NULL);
INSERT INTO "matches" VALUES('025a582a2b7bb4d2','carpetball','scored',3,'{"format": 1, "game": "carpetball", "house": "Pine Lake", "first": "A", "toss": {"method": "coin"}, "seed": 7380613413059512, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',1,'{"winner": null, "turn": "B", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 4}}',1.79831496988932013512e+09,NULL,'25fa31e7329cd443');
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
INSERT INTO "people" VALUES(7,'Ava O.');
INSERT INTO "people" VALUES(8,'Ben Okafor');
INSERT INTO "people" VALUES(9,'Chloé Okafor');
INSERT INTO "people" VALUES(10,'Dev Okafor');
INSERT INTO "people" VALUES(11,'Elif Okafor');
INSERT INTO "people" VALUES(12,'Zed');
INSERT INTO "people" VALUES(13,'Oak');
INSERT INTO "people" VALUES(14,'Pine');
CREATE TABLE requests (
	event_id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	PRIMARY KEY (event_id, request_id), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "requests" VALUES('25fa31e7329cd443','a tap');
CREATE TABLE scorers (
	event_id TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	PRIMARY KEY (event_id, holder), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "scorers" VALUES('25fa31e7329cd443','e1345b7eef67c9ef95cb2fb2fa66c302');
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
INSERT INTO "seats" VALUES('fa2dc767ef26f7ae','A',1,NULL,'81d8cf3f85a27a8d44628d1b6438b0a8');
INSERT INTO "seats" VALUES('fa2dc767ef26f7ae','B',2,'regular',NULL);
INSERT INTO "seats" VALUES('a39075e5fec17a94','A',3,NULL,'319863ae5bad087ad9c7dd41beaa908f');
INSERT INTO "seats" VALUES('a39075e5fec17a94','B',4,NULL,'d46f7a818015d7acf370d665305c7e98');
INSERT INTO "seats" VALUES('b90b4bd4b483a7c1','A',5,NULL,'81d8cf3f85a27a8d44628d1b6438b0a8');
INSERT INTO "seats" VALUES('b90b4bd4b483a7c1','B',6,NULL,NULL);
INSERT INTO "seats" VALUES('025a582a2b7bb4d2','A',11,NULL,NULL);
INSERT INTO "seats" VALUES('025a582a2b7bb4d2','B',9,NULL,NULL);
CREATE TABLE undoings (
	match_id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	PRIMARY KEY (match_id, request_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "undoings" VALUES('025a582a2b7bb4d2','request-5');
CREATE UNIQUE INDEX matches_by_forerunner ON matches (follows);
CREATE INDEX lists_by_recency ON lists (keeper, played_at);
CREATE INDEX lists_by_finish ON lists (keeper, finished, played_at);
CREATE UNIQUE INDEX codes_by_match ON codes (match_id);
CREATE INDEX codes_by_age ON codes (given_at);
CREATE INDEX seats_by_person ON seats (person_id);
CREATE INDEX events_by_game ON events (game, created_at, id, stamp);
CREATE INDEX events_by_finish ON events (is_over, created_at);
COMMIT;
