BEGIN TRANSACTION;
CREATE TABLE actions (
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	request_id TEXT, 
	action JSON NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "actions" VALUES('326daffcad0cd09c',1,'request-0','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B2"], "at": [[0.010924, 1.440714], [0.06, 1.47]]}, {"event": "hit", "balls": ["white", "B1"], "at": [[-0.003059, 1.465112], [-0.06, 1.47]]}, {"event": "hit", "balls": ["white", "B3"], "at": [[-0.002535, 1.472906], [0.0, 1.53]]}, {"event": "pocket", "ball": "B3"}, {"event": "back", "ball": "B3"}, {"event": "hit", "balls": ["white", "B5"], "at": [[0.003436, 1.58184], [0.06, 1.59]]}, {"event": "hit", "balls": ["B1", "B4"], "at": [[-0.100641, 1.54982], [-0.06, 1.59]]}, {"event": "pocket", "ball": "white"}, {"event": "pocket", "ball": "B2"}, {"event": "back", "ball": "white"}, {"event": "hit", "balls": ["B3", "B2"], "at": [[0.038175, 1.93416], [0.083791, 1.905748]]}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 4.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -2.719522, "speed": 3.912466, "loft": 0.593855, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.068305, 1.539035], "B4": [-0.023327, 1.625329], "B5": [0.063915, 1.590765]}}}');
INSERT INTO "actions" VALUES('326daffcad0cd09c',2,NULL,'{"type": "throw", "by": "B", "events": [{"event": "hit", "balls": ["white", "A1"], "at": [[0.023854, -1.425733], [0.06, -1.47]]}, {"event": "hit", "balls": ["white", "A2"], "at": [[-0.005923, -1.451526], [-0.06, -1.47]]}, {"event": "hit", "balls": ["white", "A3"], "at": [[-0.000219, -1.472854], [0.0, -1.53]]}, {"event": "pocket", "ball": "A1"}, {"event": "hit", "balls": ["white", "A4"], "at": [[0.045769, -1.53465], [0.06, -1.59]]}, {"event": "back", "ball": "A1"}, {"event": "hit", "balls": ["A2", "A3"], "at": [[-0.022187, -1.683643], [0.001626, -1.735596]]}, {"event": "hit", "balls": ["A2", "A4"], "at": [[0.037109, -1.703308], [0.079305, -1.664764]]}, {"event": "pocket", "ball": "A3"}, {"event": "pocket", "ball": "A2"}, {"event": "back", "ball": "A3"}, {"event": "pocket", "ball": "white"}, {"event": "hit", "balls": ["white", "A3"], "at": [[0.068247, -1.908386], [0.0498, -1.961857]]}, {"event": "back", "ball": "A2"}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": 1.53, "aim": 3.76, "speed": 4.66, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": 1.53, "aim": 2.483166, "speed": 4.654908, "loft": 6.094748, "roll": 1.0, "spin": 0.0}, "rest": {"A4": [0.206522, -1.691027], "A5": [-0.06, -1.59], "B1": [-0.068305, 1.539035], "B4": [-0.023327, 1.625329], "B5": [0.063915, 1.590765]}}}');
INSERT INTO "actions" VALUES('5bf0eb3a3b67c63f',1,'request-1','{"type": "lag", "by": "A", "distance": 0.2214, "motion": {"physics": 1, "input": {"x": 0.0275, "y": -0.2035, "aim": 0.0, "speed": 1.0, "loft": 0.0, "flip": false}, "release": {"x": 0.0275, "y": -0.2035, "aim": -1.456396, "speed": 0.979675, "loft": 0.094023, "flip": false}, "rest": [0.02306, -0.028851]}}');
INSERT INTO "actions" VALUES('5bf0eb3a3b67c63f',2,'request-2','{"type": "resign", "by": "A"}');
INSERT INTO "actions" VALUES('99b41abba7eb04cf',1,'request-3','{"type": "throw", "by": "A", "events": [{"event": "pocket", "ball": "B1"}]}');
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
INSERT INTO "bouts" VALUES('5d1d04c8c68ba880',0,'{"number":1,"pairing":{"key":"1","players":[10,11],"after":null},"table":1,"wins":[0,1],"winner":11,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('5d1d04c8c68ba880',1,'{"number":3,"pairing":{"key":"2","players":[9,11],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('5d1d04c8c68ba880',2,'{"number":2,"pairing":{"key":"3","players":[8,7],"after":null},"table":2,"wins":[1,0],"winner":8,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('98e4300c23585fdb',0,'{"number":2,"pairing":{"key":"3","players":[9,7],"after":null},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('98e4300c23585fdb',1,'{"number":1,"pairing":{"key":"1","players":[11,8],"after":null},"table":1,"wins":[0,2],"winner":8,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('98e4300c23585fdb',2,'{"number":3,"pairing":{"key":"2","players":[10,8],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('d3278381e955ab86',0,'{"number":1,"pairing":{"key":"11-9","players":[11,9],"after":null},"table":1,"wins":[0,1],"winner":9,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('d3278381e955ab86',1,'{"number":3,"pairing":{"key":"7-9","players":[7,9],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('d3278381e955ab86',2,'{"number":2,"pairing":{"key":"10-8","players":[10,8],"after":null},"table":2,"wins":[1,0],"winner":10,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('d3278381e955ab86',3,'{"number":4,"pairing":{"key":"11-10","players":[11,10],"after":null},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('d5d5559f5517fbb4',0,'{"number":1,"pairing":{"key":"1","players":[9,11],"after":null},"table":1,"wins":[0,1],"winner":11,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('d5d5559f5517fbb4',2,'{"number":2,"pairing":{"key":"2","players":[10,7],"after":null},"table":2,"wins":[1,0],"winner":10,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('d5d5559f5517fbb4',3,'{"number":4,"pairing":{"key":"4","players":[10,9],"after":"2"},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('d5d5559f5517fbb4',4,'{"number":5,"pairing":{"key":"5","players":[12,7],"after":null},"table":3,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('0bfaaf50b12e40ba',0,'{"number":1,"pairing":{"key":"1","players":[14,13],"after":null},"table":1,"wins":[0,1],"winner":13,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('d5d5559f5517fbb4',1,'{"number":3,"pairing":{"key":"3","players":[11,8],"after":"1"},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":"99b41abba7eb04cf","counted":[]}');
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
INSERT INTO "codes" VALUES('39480','5bf0eb3a3b67c63f',1.79828280288033437732e+09);
INSERT INTO "codes" VALUES('96484','5b14ae26270422e7',1.79828280293731284137e+09);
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
INSERT INTO "events" VALUES('5d1d04c8c68ba880','Carpetball, 26 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [9, 8, 7, 10, 11, 12], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 4, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 10], ["entrant", 11]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 9], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 8], ["entrant", 7]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 5], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "5": {"sources": [["winner", 2], ["entrant", 12]], "part": "winners", "is_for_latecomer": true}}, "calls": {"1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3, "latecomers": 1, "struck": [], "is_for_teams": false}',4,0,'be2f18394e3b2d4c44758940',1.79828280333492183688e+09,'9779ecc9a709c819','single',NULL);
INSERT INTO "events" VALUES('98e4300c23585fdb','Carpetball, 26 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "double", "entrants": [10, 9, 7, 11, 8, 12], "tables": 2, "best_of": 3, "streak_cap": 3, "length": 9, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 11], ["entrant", 8]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 10], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 9], ["entrant", 7]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 11], ["loser", 1]], "part": "losers", "is_for_latecomer": false}, "5": {"sources": [["winner", 10], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "6": {"sources": [["winner", 4], ["loser", 2]], "part": "losers", "is_for_latecomer": false}, "7": {"sources": [["loser", 5], ["winner", 6]], "part": "losers", "is_for_latecomer": false}, "8": {"sources": [["winner", 5], ["winner", 7]], "part": "final", "is_for_latecomer": false}, "9": {"sources": [["winner", 8], ["loser", 8]], "part": "second final", "is_for_latecomer": false}, "10": {"sources": [["winner", 2], ["entrant", 12]], "part": "winners", "is_for_latecomer": true}, "11": {"sources": [["loser", 3], ["loser", 10]], "part": "losers", "is_for_latecomer": true}}, "calls": {"2": "3", "1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3, "latecomers": 1, "struck": [], "is_for_teams": false}',4,0,'58d7587c9b979c976fd79b88',1.79828280342320871352e+09,'7aa8edd0292a8d27','double',NULL);
INSERT INTO "events" VALUES('d3278381e955ab86','Carpetball, 26 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "round-robin", "entrants": [7, 11, 10, 8, 9, 12], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 10, "minutes_a_game": 3.0, "bracket": {}, "calls": {"1": "7-9", "2": "11-10"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 4, "latecomers": 1, "struck": [], "is_for_teams": false}',4,0,'be5913d2b51fa621affe9b60',1.7982828034807493687e+09,'cb2e14d683550137','round-robin',NULL);
INSERT INTO "events" VALUES('d5d5559f5517fbb4','Carpetball, 26 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "winner-stays", "entrants": [9, 11, 10, 7, 8, 12], "tables": 3, "best_of": 1, "streak_cap": 3, "length": 60, "minutes_a_game": 3.0, "bracket": {}, "calls": {"1": "3", "2": "4", "3": "5"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 5, "latecomers": 1, "struck": [], "is_for_teams": false}',6,0,'e66910a2e1d49f88b3d606ce',1.79828280352654075622e+09,'926f920ab657665f','winner-stays',NULL);
INSERT INTO "events" VALUES('0bfaaf50b12e40ba','Carpetball, 26 December','carpetball','{"rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [14, 13], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 1, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 14], ["entrant", 13]], "part": "winners", "is_for_latecomer": false}}, "calls": {}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 1, "latecomers": 0, "struck": [], "is_for_teams": true}',1,1,'8cbd8215211dda827fcdf213',1.79828280358640766149e+09,'6250f67ab345ec17','single',13);
CREATE TABLE houses (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	fields JSON NOT NULL, 
	keeper TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "houses" VALUES('80f3a5bebb1f','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','host');
CREATE TABLE lists (
	match_id TEXT NOT NULL, 
	keeper TEXT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	played_at FLOAT, 
	PRIMARY KEY (match_id, keeper), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "lists" VALUES('326daffcad0cd09c','3197e32e46361c4885752a16f77e7f70',0,1.79828280285298490524e+09);
INSERT INTO "lists" VALUES('326daffcad0cd09c','host',0,1.79828280285298490524e+09);
INSERT INTO "lists" VALUES('5bf0eb3a3b67c63f','cf529893fb9a91ec1060a3bd55e3f824',1,1.79828280292326354982e+09);
INSERT INTO "lists" VALUES('5bf0eb3a3b67c63f','host',1,1.79828280292326354982e+09);
INSERT INTO "lists" VALUES('5bf0eb3a3b67c63f','f237d5f831635a17803d6491308a77bd',1,1.79828280292326354982e+09);
INSERT INTO "lists" VALUES('5b14ae26270422e7','3197e32e46361c4885752a16f77e7f70',0,1.7982828029347136021e+09);
INSERT INTO "lists" VALUES('5b14ae26270422e7','host',0,1.7982828029347136021e+09);
INSERT INTO "lists" VALUES('99b41abba7eb04cf','host',0,1.79828280363162398337e+09);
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
INSERT INTO "matches" VALUES('326daffcad0cd09c','carpetball','local',2,'{"format": 1, "game": "carpetball", "first": "A", "seed": 964919480683219, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',2,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A4", "A5"], "B": ["B1", "B4", "B5"]}, "score": {"A": 2, "B": 3}}',1.79828280285298490524e+09,NULL,NULL);
INSERT INTO "matches" VALUES('5bf0eb3a3b67c63f','move-or-shoot','online',2,'{"format": 1, "game": "move-or-shoot", "seed": 2458651082238135, "rules": {"goals_to_win": 11, "steps": "exact", "paths": "corners", "direct_goals": true, "recovery": "opposing-zone", "parking_limit": 3}, "board": {"columns": 7, "rows": 13, "zone_rows": 3, "holes": {"A": "d1", "B": "d13"}, "pegs": {"A1": {"size": "small", "home": "a6"}, "A2": {"size": "medium", "home": "b6"}, "A3": {"size": "large", "home": "c6"}, "A4": {"size": "large", "home": "d6"}, "A5": {"size": "large", "home": "e6"}, "A6": {"size": "medium", "home": "f6"}, "A7": {"size": "small", "home": "g6"}, "B1": {"size": "small", "home": "a8"}, "B2": {"size": "medium", "home": "b8"}, "B3": {"size": "large", "home": "c8"}, "B4": {"size": "large", "home": "d8"}, "B5": {"size": "large", "home": "e8"}, "B6": {"size": "medium", "home": "f8"}, "B7": {"size": "small", "home": "g8"}}}, "equipment": {"pitch": 0.055, "margin": 0.045, "rim_height": 0.0, "ball_diameter": 0.022, "hole_diameter": 0.04, "small": {"diameter": 0.01, "height": 0.016, "knock_out_speed": 1.3}, "medium": {"diameter": 0.014, "height": 0.02, "knock_out_speed": 1.6}, "large": {"diameter": 0.018, "height": 0.024, "knock_out_speed": 1.9}, "flat_friction": 0.28, "round_friction": 0.17, "peg_restitution": 0.65, "peg_friction": 0.1, "board_restitution": 0.3, "flip_speed": 1.1, "min_speed": 0.1, "max_speed": 2.6}}',2,'{"winner": "B", "turn": null, "phase": "over", "score": {"A": 0, "B": 0}, "ball": "hand", "side_down": "flat", "pegs": {"A1": "a6", "A2": "b6", "A3": "c6", "A4": "d6", "A5": "e6", "A6": "f6", "A7": "g6", "B1": "a8", "B2": "b8", "B3": "c8", "B4": "d8", "B5": "e8", "B6": "f8", "B7": "g8"}}',1.79828280292326354982e+09,NULL,NULL);
INSERT INTO "matches" VALUES('5b14ae26270422e7','carpetball','online',0,'{"format": 1, "game": "carpetball", "first": "B", "toss": {"method": "coin"}, "seed": 3555486756923945, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',0,'{"winner": null, "turn": "B", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 5}}',1.7982828029347136021e+09,NULL,NULL);
INSERT INTO "matches" VALUES('99b41abba7eb04cf','carpetball','scored',3,'{"format": 1, "game": "carpetball", "house": "Pine Lake", "first": "A", "toss": {"method": "coin"}, "seed": 8454470634061098, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',1,'{"winner": null, "turn": "B", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 4}}',1.79828280363162398337e+09,NULL,'d5d5559f5517fbb4');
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
INSERT INTO "requests" VALUES('d5d5559f5517fbb4','a tap');
CREATE TABLE scorers (
	event_id TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	PRIMARY KEY (event_id, holder), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "scorers" VALUES('d5d5559f5517fbb4','09f0fcff22761cac00c28c645b780af4');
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
INSERT INTO "seats" VALUES('326daffcad0cd09c','A',1,NULL,'3197e32e46361c4885752a16f77e7f70');
INSERT INTO "seats" VALUES('326daffcad0cd09c','B',2,'regular',NULL);
INSERT INTO "seats" VALUES('5bf0eb3a3b67c63f','A',3,NULL,'cf529893fb9a91ec1060a3bd55e3f824');
INSERT INTO "seats" VALUES('5bf0eb3a3b67c63f','B',4,NULL,'f237d5f831635a17803d6491308a77bd');
INSERT INTO "seats" VALUES('5b14ae26270422e7','A',5,NULL,'3197e32e46361c4885752a16f77e7f70');
INSERT INTO "seats" VALUES('5b14ae26270422e7','B',6,NULL,NULL);
INSERT INTO "seats" VALUES('99b41abba7eb04cf','A',11,NULL,NULL);
INSERT INTO "seats" VALUES('99b41abba7eb04cf','B',8,NULL,NULL);
CREATE TABLE undoings (
	match_id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	PRIMARY KEY (match_id, request_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "undoings" VALUES('99b41abba7eb04cf','request-5');
CREATE UNIQUE INDEX matches_by_forerunner ON matches (follows);
CREATE INDEX lists_by_recency ON lists (keeper, played_at);
CREATE INDEX lists_by_finish ON lists (keeper, finished, played_at);
CREATE UNIQUE INDEX codes_by_match ON codes (match_id);
CREATE INDEX codes_by_age ON codes (given_at);
CREATE INDEX seats_by_person ON seats (person_id);
CREATE INDEX events_by_game ON events (game, created_at, id, stamp);
CREATE INDEX events_by_finish ON events (is_over, created_at);
COMMIT;
