BEGIN TRANSACTION;
CREATE TABLE actions (
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	request_id TEXT, 
	action JSON NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "actions" VALUES('1a8a3618b216d6c6',1,'request-0','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B2"], "at": [[0.049905, 1.413749], [0.06, 1.47]]}, {"event": "hit", "balls": ["B2", "B5"], "at": [[0.070769, 1.533874], [0.06, 1.59]]}, {"event": "hit", "balls": ["white", "B1"], "at": [[-0.011839, 1.439233], [-0.06, 1.47]]}, {"event": "pocket", "ball": "B5"}, {"event": "back", "ball": "B5"}, {"event": "hit", "balls": ["white", "B3"], "at": [[-0.019978, 1.476456], [0.0, 1.53]]}, {"event": "hit", "balls": ["white", "B4"], "at": [[-0.053254, 1.53325], [-0.06, 1.59]]}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 4.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -1.987004, "speed": 4.04909, "loft": 0.728576, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.272032, 1.614973], "B2": [0.214777, 1.598163], "B3": [0.023359, 1.593938], "B4": [-0.075561, 1.709395]}}}');
INSERT INTO "actions" VALUES('1a8a3618b216d6c6',2,NULL,'{"type": "throw", "by": "B", "events": [{"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": 0.0, "y": 1.53, "aim": -1.03, "speed": 5.18, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.0, "y": 1.53, "aim": -2.573153, "speed": 4.821965, "loft": 5.344988, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.272032, 1.614973], "B2": [0.214777, 1.598163], "B3": [0.023359, 1.593938], "B4": [-0.075561, 1.709395]}}}');
INSERT INTO "actions" VALUES('d1987f91f1074ed5',1,'request-1','{"type": "lag", "by": "A", "distance": 0.2088, "motion": {"physics": 1, "input": {"x": 0.0275, "y": -0.2035, "aim": 0.0, "speed": 1.0, "loft": 0.0, "flip": false}, "release": {"x": 0.0275, "y": -0.2035, "aim": 2.380247, "speed": 1.014557, "loft": 0.310816, "flip": false}, "rest": [0.035281, -0.016299]}}');
INSERT INTO "actions" VALUES('d1987f91f1074ed5',2,'request-2','{"type": "resign", "by": "A"}');
INSERT INTO "actions" VALUES('d8f74dcd162c1dfe',1,'request-3','{"type": "throw", "by": "A", "events": [{"event": "pocket", "ball": "B1"}]}');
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
INSERT INTO "bouts" VALUES('984e27f209783865',0,'{"number":1,"pairing":{"key":"1","players":[10,7],"after":null},"table":1,"wins":[0,1],"winner":7,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('984e27f209783865',1,'{"number":3,"pairing":{"key":"2","players":[11,7],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('984e27f209783865',2,'{"number":2,"pairing":{"key":"3","players":[9,8],"after":null},"table":2,"wins":[1,0],"winner":9,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('6ca8990c7b7079ca',0,'{"number":2,"pairing":{"key":"3","players":[11,9],"after":null},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('6ca8990c7b7079ca',1,'{"number":1,"pairing":{"key":"1","players":[7,10],"after":null},"table":1,"wins":[0,2],"winner":10,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('6ca8990c7b7079ca',2,'{"number":3,"pairing":{"key":"2","players":[8,10],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('7042e39e19592c2a',0,'{"number":1,"pairing":{"key":"9-10","players":[9,10],"after":null},"table":1,"wins":[0,1],"winner":10,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('7042e39e19592c2a',1,'{"number":3,"pairing":{"key":"7-10","players":[7,10],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('7042e39e19592c2a',2,'{"number":2,"pairing":{"key":"8-11","players":[8,11],"after":null},"table":2,"wins":[1,0],"winner":8,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('7042e39e19592c2a',3,'{"number":4,"pairing":{"key":"9-8","players":[9,8],"after":null},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('22e7420f144bfcd5',0,'{"number":1,"pairing":{"key":"1","players":[8,9],"after":null},"table":1,"wins":[0,1],"winner":9,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('22e7420f144bfcd5',2,'{"number":2,"pairing":{"key":"2","players":[7,10],"after":null},"table":2,"wins":[1,0],"winner":7,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('22e7420f144bfcd5',3,'{"number":4,"pairing":{"key":"4","players":[7,8],"after":"2"},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('5b7b82c2289e04c5',0,'{"number":1,"pairing":{"key":"1","players":[14,13],"after":null},"table":1,"wins":[0,1],"winner":13,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('22e7420f144bfcd5',1,'{"number":3,"pairing":{"key":"3","players":[9,11],"after":"1"},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":"d8f74dcd162c1dfe","counted":[]}');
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
INSERT INTO "codes" VALUES('15122','d1987f91f1074ed5',1.79827925175823473934e+09);
INSERT INTO "codes" VALUES('13979','4f734cd8983020e1',1.7982792518537147045e+09);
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
INSERT INTO "events" VALUES('984e27f209783865','Carpetball, 26 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [11, 9, 8, 10, 7, 12], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 4, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 10], ["entrant", 7]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 11], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 9], ["entrant", 8]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 5], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "5": {"sources": [["winner", 2], ["entrant", 12]], "part": "winners", "is_for_latecomer": true}}, "calls": {"1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3, "latecomers": 1, "struck": [], "is_for_teams": false}',4,0,'c3bcc69209b49d4de5003b5e',1.79827925244949769975e+09,'525a75c6ec75cd2f','single',NULL);
INSERT INTO "events" VALUES('6ca8990c7b7079ca','Carpetball, 26 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "double", "entrants": [8, 11, 9, 7, 10, 12], "tables": 2, "best_of": 3, "streak_cap": 3, "length": 9, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 7], ["entrant", 10]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 8], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 11], ["entrant", 9]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 11], ["loser", 1]], "part": "losers", "is_for_latecomer": false}, "5": {"sources": [["winner", 10], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "6": {"sources": [["winner", 4], ["loser", 2]], "part": "losers", "is_for_latecomer": false}, "7": {"sources": [["loser", 5], ["winner", 6]], "part": "losers", "is_for_latecomer": false}, "8": {"sources": [["winner", 5], ["winner", 7]], "part": "final", "is_for_latecomer": false}, "9": {"sources": [["winner", 8], ["loser", 8]], "part": "second final", "is_for_latecomer": false}, "10": {"sources": [["winner", 2], ["entrant", 12]], "part": "winners", "is_for_latecomer": true}, "11": {"sources": [["loser", 3], ["loser", 10]], "part": "losers", "is_for_latecomer": true}}, "calls": {"2": "3", "1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3, "latecomers": 1, "struck": [], "is_for_teams": false}',4,0,'55c062c703d374a433a8c7c0',1.79827925258035516741e+09,'8d5b14b761c2c71d','double',NULL);
INSERT INTO "events" VALUES('7042e39e19592c2a','Carpetball, 26 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "round-robin", "entrants": [7, 9, 8, 11, 10, 12], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 10, "minutes_a_game": 3.0, "bracket": {}, "calls": {"1": "7-10", "2": "9-8"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 4, "latecomers": 1, "struck": [], "is_for_teams": false}',4,0,'6d3c43fbcbcefb611af8cfdf',1.79827925271964478488e+09,'03d08405ea2ecd09','round-robin',NULL);
INSERT INTO "events" VALUES('22e7420f144bfcd5','Carpetball, 26 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "winner-stays", "entrants": [8, 9, 7, 10, 11, 12], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 60, "minutes_a_game": 3.0, "bracket": {}, "calls": {"1": "3", "2": "4"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 4, "latecomers": 1, "struck": [], "is_for_teams": false}',5,0,'e2ee321bc76ce617f9cc00ae',1.79827925281783676143e+09,'c8b929e15c97bc1a','winner-stays',NULL);
INSERT INTO "events" VALUES('5b7b82c2289e04c5','Carpetball, 26 December','carpetball','{"rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [14, 13], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 1, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 14], ["entrant", 13]], "part": "winners", "is_for_latecomer": false}}, "calls": {}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 1, "latecomers": 0, "struck": [], "is_for_teams": true}',1,1,'853a11712e9397f3193b75de',1.79827925292088079451e+09,'c2c836a2423ea3e0','single',13);
CREATE TABLE houses (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	fields JSON NOT NULL, 
	keeper TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "houses" VALUES('a55bcfa60bd3','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','host');
CREATE TABLE lists (
	match_id TEXT NOT NULL, 
	keeper TEXT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	played_at FLOAT, 
	PRIMARY KEY (match_id, keeper), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "lists" VALUES('1a8a3618b216d6c6','host',0,1.79827925171748685836e+09);
INSERT INTO "lists" VALUES('1a8a3618b216d6c6','9a777abf087c1b4b763bef0f1aa422e9',0,1.79827925171748685836e+09);
INSERT INTO "lists" VALUES('d1987f91f1074ed5','host',1,1.79827925183506250376e+09);
INSERT INTO "lists" VALUES('d1987f91f1074ed5','e5594b0fdba303f65bec509ddc73ea70',1,1.79827925183506250376e+09);
INSERT INTO "lists" VALUES('d1987f91f1074ed5','e7f3543a2ee400b6ffcba9f6b07017cd',1,1.79827925183506250376e+09);
INSERT INTO "lists" VALUES('4f734cd8983020e1','host',0,1.79827925185210633278e+09);
INSERT INTO "lists" VALUES('4f734cd8983020e1','9a777abf087c1b4b763bef0f1aa422e9',0,1.79827925185210633278e+09);
INSERT INTO "lists" VALUES('d8f74dcd162c1dfe','host',0,1.79827925299486160275e+09);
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
INSERT INTO "matches" VALUES('1a8a3618b216d6c6','carpetball','local',2,'{"format": 1, "game": "carpetball", "first": "A", "seed": 6610733412227326, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',2,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B2", "B3", "B4"]}, "score": {"A": 5, "B": 4}}',1.79827925171748685836e+09,NULL,NULL);
INSERT INTO "matches" VALUES('d1987f91f1074ed5','move-or-shoot','online',2,'{"format": 1, "game": "move-or-shoot", "seed": 8797494466925842, "rules": {"goals_to_win": 11, "steps": "exact", "paths": "corners", "direct_goals": true, "recovery": "opposing-zone", "parking_limit": 3}, "board": {"columns": 7, "rows": 13, "zone_rows": 3, "holes": {"A": "d1", "B": "d13"}, "pegs": {"A1": {"size": "small", "home": "a6"}, "A2": {"size": "medium", "home": "b6"}, "A3": {"size": "large", "home": "c6"}, "A4": {"size": "large", "home": "d6"}, "A5": {"size": "large", "home": "e6"}, "A6": {"size": "medium", "home": "f6"}, "A7": {"size": "small", "home": "g6"}, "B1": {"size": "small", "home": "a8"}, "B2": {"size": "medium", "home": "b8"}, "B3": {"size": "large", "home": "c8"}, "B4": {"size": "large", "home": "d8"}, "B5": {"size": "large", "home": "e8"}, "B6": {"size": "medium", "home": "f8"}, "B7": {"size": "small", "home": "g8"}}}, "equipment": {"pitch": 0.055, "margin": 0.045, "rim_height": 0.0, "ball_diameter": 0.022, "hole_diameter": 0.04, "small": {"diameter": 0.01, "height": 0.016, "knock_out_speed": 1.3}, "medium": {"diameter": 0.014, "height": 0.02, "knock_out_speed": 1.6}, "large": {"diameter": 0.018, "height": 0.024, "knock_out_speed": 1.9}, "flat_friction": 0.28, "round_friction": 0.17, "peg_restitution": 0.65, "peg_friction": 0.1, "board_restitution": 0.3, "flip_speed": 1.1, "min_speed": 0.1, "max_speed": 2.6}}',2,'{"winner": "B", "turn": null, "phase": "over", "score": {"A": 0, "B": 0}, "ball": "hand", "side_down": "flat", "pegs": {"A1": "a6", "A2": "b6", "A3": "c6", "A4": "d6", "A5": "e6", "A6": "f6", "A7": "g6", "B1": "a8", "B2": "b8", "B3": "c8", "B4": "d8", "B5": "e8", "B6": "f8", "B7": "g8"}}',1.79827925183506250376e+09,NULL,NULL);
INSERT INTO "matches" VALUES('4f734cd8983020e1','carpetball','online',0,'{"format": 1, "game": "carpetball", "first": "A", "toss": {"method": "coin"}, "seed": 5805428263320524, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',0,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 5}}',1.79827925185210633278e+09,NULL,NULL);
INSERT INTO "matches" VALUES('d8f74dcd162c1dfe','carpetball','scored',3,'{"format": 1, "game": "carpetball", "house": "Pine Lake", "first": "A", "toss": {"method": "coin"}, "seed": 7253877299847761, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',1,'{"winner": null, "turn": "B", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 4}}',1.79827925299486160275e+09,NULL,'22e7420f144bfcd5');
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
CREATE TABLE scorers (
	event_id TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	PRIMARY KEY (event_id, holder), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "scorers" VALUES('22e7420f144bfcd5','b773ddbcb2a7fe93bfbe7c68d9c1035d');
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
INSERT INTO "seats" VALUES('1a8a3618b216d6c6','A',1,NULL,'9a777abf087c1b4b763bef0f1aa422e9');
INSERT INTO "seats" VALUES('1a8a3618b216d6c6','B',2,'regular',NULL);
INSERT INTO "seats" VALUES('d1987f91f1074ed5','A',3,NULL,'e5594b0fdba303f65bec509ddc73ea70');
INSERT INTO "seats" VALUES('d1987f91f1074ed5','B',4,NULL,'e7f3543a2ee400b6ffcba9f6b07017cd');
INSERT INTO "seats" VALUES('4f734cd8983020e1','A',5,NULL,'9a777abf087c1b4b763bef0f1aa422e9');
INSERT INTO "seats" VALUES('4f734cd8983020e1','B',6,NULL,NULL);
INSERT INTO "seats" VALUES('d8f74dcd162c1dfe','A',9,NULL,NULL);
INSERT INTO "seats" VALUES('d8f74dcd162c1dfe','B',11,NULL,NULL);
CREATE TABLE undoings (
	match_id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	PRIMARY KEY (match_id, request_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "undoings" VALUES('d8f74dcd162c1dfe','request-5');
CREATE UNIQUE INDEX matches_by_forerunner ON matches (follows);
CREATE INDEX lists_by_recency ON lists (keeper, played_at);
CREATE INDEX lists_by_finish ON lists (keeper, finished, played_at);
CREATE UNIQUE INDEX codes_by_match ON codes (match_id);
CREATE INDEX codes_by_age ON codes (given_at);
CREATE INDEX seats_by_person ON seats (person_id);
CREATE INDEX events_by_game ON events (game, created_at, id, stamp);
CREATE INDEX events_by_finish ON events (is_over, created_at);
COMMIT;
