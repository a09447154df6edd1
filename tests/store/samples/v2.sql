BEGIN TRANSACTION;
CREATE TABLE actions (
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	request_id TEXT, 
	action JSON NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "actions" VALUES('fab054828839ab09',1,'request-0','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B1"], "at": [[-0.019077, 1.430108], [-0.06, 1.47]]}, {"event": "hit", "balls": ["white", "B2"], "at": [[0.004549, 1.456167], [0.06, 1.47]]}, {"event": "hit", "balls": ["white", "B3"], "at": [[0.001138, 1.472861], [0.0, 1.53]]}, {"event": "hit", "balls": ["white", "B4"], "at": [[-0.044012, 1.535132], [-0.06, 1.59]]}, {"event": "pocket", "ball": "B1"}, {"event": "pocket", "ball": "B3"}, {"event": "hit", "balls": ["B2", "B5"], "at": [[0.112259, 1.613133], [0.06, 1.59]]}, {"event": "back", "ball": "B1"}, {"event": "hit", "balls": ["B1", "B3"], "at": [[-0.006669, 1.966763], [-0.008945, 1.910046]]}, {"event": "hit", "balls": ["white", "B4"], "at": [[-0.063774, 1.660966], [-0.094802, 1.708959]]}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 4.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -3.30833, "speed": 4.064483, "loft": 0.596238, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B2": [-0.019197, 1.793015], "B4": [-0.127819, 1.792418], "B5": [-0.004573, 1.564903]}}}');
INSERT INTO "actions" VALUES('fab054828839ab09',2,NULL,'{"type": "throw", "by": "B", "events": [{"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": -0.152034, "y": 1.53, "aim": -3.37, "speed": 6.01, "loft": 0.0, "roll": 1.0, "spin": 0.1}, "release": {"x": -0.152034, "y": 1.53, "aim": -9.29171, "speed": 4.892271, "loft": 4.30626, "roll": 1.0, "spin": 0.1}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B2": [-0.019197, 1.793015], "B4": [-0.127819, 1.792418], "B5": [-0.004573, 1.564903]}}}');
INSERT INTO "actions" VALUES('c70792380464257e',1,'request-1','{"type": "lag", "by": "A", "distance": 0.213, "motion": {"physics": 1, "input": {"x": 0.0275, "y": -0.2035, "aim": 0.0, "speed": 1.0, "loft": 0.0, "flip": false}, "release": {"x": 0.0275, "y": -0.2035, "aim": -0.545934, "speed": 1.002791, "loft": 0.565148, "flip": false}, "rest": [0.025756, -0.020479]}}');
INSERT INTO "actions" VALUES('c70792380464257e',2,'request-2','{"type": "resign", "by": "A"}');
INSERT INTO "actions" VALUES('8498d0f154061fa7',1,'request-3','{"type": "throw", "by": "B", "events": [{"event": "pocket", "ball": "B1"}]}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE campers (
	person_id INTEGER NOT NULL, 
	roster_name TEXT, 
	cabin TEXT NOT NULL, 
	PRIMARY KEY (person_id), 
	FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "campers" VALUES(7,'Ava Okafor','');
INSERT INTO "campers" VALUES(8,'Ben Okafor','');
INSERT INTO "campers" VALUES(9,'Chloé Okafor','');
INSERT INTO "campers" VALUES(10,'Dev Okafor','');
INSERT INTO "campers" VALUES(11,'Elif Okafor','');
INSERT INTO "campers" VALUES(12,'Zed','');
CREATE TABLE codes (
	code TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	given_at FLOAT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "codes" VALUES('65248','0e591061fb1baa7b',1.79822572243255019187e+09);
CREATE TABLE events (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	game TEXT NOT NULL, 
	house JSON NOT NULL, 
	tournament JSON NOT NULL, 
	revision INTEGER NOT NULL, 
	is_over BOOLEAN NOT NULL, 
	scorer_token TEXT NOT NULL, 
	created_at FLOAT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES('8fc4a9d3837c8fce','Carpetball, 25 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [11, 10, 8, 9, 7, 12], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 4, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 9], ["entrant", 7]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 11], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 10], ["entrant", 8]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 5], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "5": {"sources": [["winner", 2], ["entrant", 12]], "part": "winners", "is_for_latecomer": true}}, "bouts": {"1": {"number": 1, "pairing": {"key": "1", "players": [9, 7], "after": null}, "table": 1, "wins": [0, 1], "winner": 7, "is_forfeit": false, "match": null, "counted": []}, "2": {"number": 3, "pairing": {"key": "2", "players": [11, 7], "after": null}, "table": 1, "wins": [0, 0], "winner": null, "is_forfeit": false, "match": null, "counted": []}, "3": {"number": 2, "pairing": {"key": "3", "players": [10, 8], "after": null}, "table": 2, "wins": [1, 0], "winner": 10, "is_forfeit": false, "match": null, "counted": []}}, "calls": {"1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3, "latecomers": 1}',3,0,'d79d7a6f9f56e84a1658d672',1.79822572275855922701e+09);
INSERT INTO "events" VALUES('e7c6937054199109','Carpetball, 25 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "double", "entrants": [7, 11, 10, 9, 8, 12], "tables": 2, "best_of": 3, "streak_cap": 3, "length": 9, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 9], ["entrant", 8]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 7], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 11], ["entrant", 10]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 11], ["loser", 1]], "part": "losers", "is_for_latecomer": false}, "5": {"sources": [["winner", 10], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "6": {"sources": [["winner", 4], ["loser", 2]], "part": "losers", "is_for_latecomer": false}, "7": {"sources": [["loser", 5], ["winner", 6]], "part": "losers", "is_for_latecomer": false}, "8": {"sources": [["winner", 5], ["winner", 7]], "part": "final", "is_for_latecomer": false}, "9": {"sources": [["winner", 8], ["loser", 8]], "part": "second final", "is_for_latecomer": false}, "10": {"sources": [["winner", 2], ["entrant", 12]], "part": "winners", "is_for_latecomer": true}, "11": {"sources": [["loser", 3], ["loser", 10]], "part": "losers", "is_for_latecomer": true}}, "bouts": {"3": {"number": 2, "pairing": {"key": "3", "players": [11, 10], "after": null}, "table": 2, "wins": [0, 0], "winner": null, "is_forfeit": false, "match": null, "counted": []}, "1": {"number": 1, "pairing": {"key": "1", "players": [9, 8], "after": null}, "table": 1, "wins": [0, 2], "winner": 8, "is_forfeit": false, "match": null, "counted": []}, "2": {"number": 3, "pairing": {"key": "2", "players": [7, 8], "after": null}, "table": 1, "wins": [0, 0], "winner": null, "is_forfeit": false, "match": null, "counted": []}}, "calls": {"2": "3", "1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3, "latecomers": 1}',3,0,'8d15d0f6959b32b6fd250d59',1.79822572322823548323e+09);
INSERT INTO "events" VALUES('2157e6fba29b9dca','Carpetball, 25 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "round-robin", "entrants": [10, 9, 7, 8, 11, 12], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 10, "minutes_a_game": 3.0, "bracket": {}, "bouts": {"9-11": {"number": 1, "pairing": {"key": "9-11", "players": [9, 11], "after": null}, "table": 1, "wins": [0, 1], "winner": 11, "is_forfeit": false, "match": null, "counted": []}, "10-11": {"number": 3, "pairing": {"key": "10-11", "players": [10, 11], "after": null}, "table": 1, "wins": [0, 0], "winner": null, "is_forfeit": false, "match": null, "counted": []}, "7-8": {"number": 2, "pairing": {"key": "7-8", "players": [7, 8], "after": null}, "table": 2, "wins": [1, 0], "winner": 7, "is_forfeit": false, "match": null, "counted": []}, "9-7": {"number": 4, "pairing": {"key": "9-7", "players": [9, 7], "after": null}, "table": 2, "wins": [0, 0], "winner": null, "is_forfeit": false, "match": null, "counted": []}}, "calls": {"1": "10-11", "2": "9-7"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 4, "latecomers": 1}',3,0,'2ad7218db0aa0777a773eabe',1.79822572331206059458e+09);
INSERT INTO "events" VALUES('082eb42f54ebd7f9','Carpetball, 25 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "winner-stays", "entrants": [9, 11, 8, 7, 10, 12], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 60, "minutes_a_game": 3.0, "bracket": {}, "bouts": {"1": {"number": 1, "pairing": {"key": "1", "players": [9, 11], "after": null}, "table": 1, "wins": [0, 1], "winner": 11, "is_forfeit": false, "match": null, "counted": []}, "3": {"number": 3, "pairing": {"key": "3", "players": [11, 10], "after": "1"}, "table": 1, "wins": [0, 0], "winner": null, "is_forfeit": false, "match": "8498d0f154061fa7", "counted": []}, "2": {"number": 2, "pairing": {"key": "2", "players": [8, 7], "after": null}, "table": 2, "wins": [1, 0], "winner": 8, "is_forfeit": false, "match": null, "counted": []}, "4": {"number": 4, "pairing": {"key": "4", "players": [8, 9], "after": "2"}, "table": 2, "wins": [0, 0], "winner": null, "is_forfeit": false, "match": null, "counted": []}}, "calls": {"1": "3", "2": "4"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 4, "latecomers": 1}',4,0,'7553ff1f19160d0509c1da26',1.79822572339566898345e+09);
CREATE TABLE houses (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	fields JSON NOT NULL, 
	keeper TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "houses" VALUES('2c465c4be6a4','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','host');
CREATE TABLE lists (
	match_id TEXT NOT NULL, 
	keeper TEXT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	played_at FLOAT, 
	PRIMARY KEY (match_id, keeper), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "lists" VALUES('fab054828839ab09','host',0,1.79822571988162875178e+09);
INSERT INTO "lists" VALUES('fab054828839ab09','fdbbb75a4dcd4aac58931d64a1a0d81a',0,1.79822571988162875178e+09);
INSERT INTO "lists" VALUES('c70792380464257e','3521a77457fe0c7c5221edc5fb85d4d2',1,1.79822572238300180435e+09);
INSERT INTO "lists" VALUES('c70792380464257e','host',1,1.79822572238300180435e+09);
INSERT INTO "lists" VALUES('c70792380464257e','3e5731d79fe203e61aa68b517a734793',1,1.79822572238300180435e+09);
INSERT INTO "lists" VALUES('0e591061fb1baa7b','host',0,1.79822572240410327908e+09);
INSERT INTO "lists" VALUES('0e591061fb1baa7b','fdbbb75a4dcd4aac58931d64a1a0d81a',0,1.79822572240415120125e+09);
INSERT INTO "lists" VALUES('8498d0f154061fa7','host',0,1.79822572351292395585e+09);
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
INSERT INTO "matches" VALUES('fab054828839ab09','carpetball','local',2,'{"format": 1, "game": "carpetball", "first": "A", "seed": 286301847285586, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',2,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B2", "B4", "B5"]}, "score": {"A": 5, "B": 3}}',1.79822571988162875178e+09,NULL,NULL);
INSERT INTO "matches" VALUES('c70792380464257e','move-or-shoot','online',2,'{"format": 1, "game": "move-or-shoot", "seed": 2249790177174027, "rules": {"goals_to_win": 11, "steps": "exact", "paths": "corners", "direct_goals": true, "recovery": "opposing-zone", "parking_limit": 3}, "board": {"columns": 7, "rows": 13, "zone_rows": 3, "holes": {"A": "d1", "B": "d13"}, "pegs": {"A1": {"size": "small", "home": "a6"}, "A2": {"size": "medium", "home": "b6"}, "A3": {"size": "large", "home": "c6"}, "A4": {"size": "large", "home": "d6"}, "A5": {"size": "large", "home": "e6"}, "A6": {"size": "medium", "home": "f6"}, "A7": {"size": "small", "home": "g6"}, "B1": {"size": "small", "home": "a8"}, "B2": {"size": "medium", "home": "b8"}, "B3": {"size": "large", "home": "c8"}, "B4": {"size": "large", "home": "d8"}, "B5": {"size": "large", "home": "e8"}, "B6": {"size": "medium", "home": "f8"}, "B7": {"size": "small", "home": "g8"}}}, "equipment": {"pitch": 0.055, "margin": 0.045, "rim_height": 0.0, "ball_diameter": 0.022, "hole_diameter": 0.04, "small": {"diameter": 0.01, "height": 0.016, "knock_out_speed": 1.3}, "medium": {"diameter": 0.014, "height": 0.02, "knock_out_speed": 1.6}, "large": {"diameter": 0.018, "height": 0.024, "knock_out_speed": 1.9}, "flat_friction": 0.28, "round_friction": 0.17, "peg_restitution": 0.65, "peg_friction": 0.1, "board_restitution": 0.3, "flip_speed": 1.1, "min_speed": 0.1, "max_speed": 2.6}}',2,'{"winner": "B", "turn": null, "phase": "over", "score": {"A": 0, "B": 0}, "ball": "hand", "side_down": "flat", "pegs": {"A1": "a6", "A2": "b6", "A3": "c6", "A4": "d6", "A5": "e6", "A6": "f6", "A7": "g6", "B1": "a8", "B2": "b8", "B3": "c8", "B4": "d8", "B5": "e8", "B6": "f8", "B7": "g8"}}',1.79822572238300180435e+09,NULL,NULL);
INSERT INTO "matches" VALUES('0e591061fb1baa7b','carpetball','online',0,'{"format": 1, "game": "carpetball", "first": "A", "toss": {"method": "coin"}, "seed": 5035031695440129, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',0,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 5}}',1798225722.40311,NULL,NULL);
INSERT INTO "matches" VALUES('8498d0f154061fa7','carpetball','scored',3,'{"format": 1, "game": "carpetball", "house": "Pine Lake", "first": "B", "toss": {"method": "coin"}, "seed": 550382731604510, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',1,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 4}}',1.79822572351292395585e+09,NULL,'082eb42f54ebd7f9');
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
INSERT INTO "people" VALUES(7,'Ava Okafor');
INSERT INTO "people" VALUES(8,'Ben Okafor');
INSERT INTO "people" VALUES(9,'Chloé Okafor');
INSERT INTO "people" VALUES(10,'Dev Okafor');
INSERT INTO "people" VALUES(11,'Elif Okafor');
INSERT INTO "people" VALUES(12,'Zed');
CREATE TABLE scorers (
	event_id TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	PRIMARY KEY (event_id, holder), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "scorers" VALUES('082eb42f54ebd7f9','26d01b08ddad29ddee9d2df66e05f92a');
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
INSERT INTO "seats" VALUES('fab054828839ab09','A',1,NULL,'fdbbb75a4dcd4aac58931d64a1a0d81a');
INSERT INTO "seats" VALUES('fab054828839ab09','B',2,'regular',NULL);
INSERT INTO "seats" VALUES('c70792380464257e','A',3,NULL,'3521a77457fe0c7c5221edc5fb85d4d2');
INSERT INTO "seats" VALUES('c70792380464257e','B',4,NULL,'3e5731d79fe203e61aa68b517a734793');
INSERT INTO "seats" VALUES('0e591061fb1baa7b','A',5,NULL,'fdbbb75a4dcd4aac58931d64a1a0d81a');
INSERT INTO "seats" VALUES('0e591061fb1baa7b','B',6,NULL,NULL);
INSERT INTO "seats" VALUES('8498d0f154061fa7','A',11,NULL,NULL);
INSERT INTO "seats" VALUES('8498d0f154061fa7','B',10,NULL,NULL);
CREATE TABLE undoings (
	match_id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	PRIMARY KEY (match_id, request_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "undoings" VALUES('8498d0f154061fa7','request-5');
CREATE UNIQUE INDEX matches_by_forerunner ON matches (follows);
CREATE INDEX lists_by_recency ON lists (keeper, played_at);
CREATE INDEX lists_by_finish ON lists (keeper, finished, played_at);
CREATE UNIQUE INDEX codes_by_match ON codes (match_id);
CREATE INDEX codes_by_age ON codes (given_at);
CREATE INDEX seats_by_person ON seats (person_id);
COMMIT;
