BEGIN TRANSACTION;
CREATE TABLE actions (
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	request_id TEXT, 
	action JSON NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "actions" VALUES('10cd774faee3e5ba',1,'request-0','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B2"], "at": [[0.027395, 1.423064], [0.06, 1.47]]}, {"event": "hit", "balls": ["white", "B1"], "at": [[-0.006952, 1.448738], [-0.06, 1.47]]}, {"event": "hit", "balls": ["white", "B3"], "at": [[-0.000907, 1.472857], [0.0, 1.53]]}, {"event": "pocket", "ball": "B2"}, {"event": "back", "ball": "B2"}, {"event": "hit", "balls": ["white", "B5"], "at": [[0.020923, 1.548297], [0.06, 1.59]]}, {"event": "hit", "balls": ["white", "B4"], "at": [[-0.00285, 1.589804], [-0.06, 1.59]]}, {"event": "hit", "balls": ["white", "B3"], "at": [[-0.002982, 1.594357], [0.002381, 1.651255]]}, {"event": "hit", "balls": ["B3", "B1"], "at": [[0.00556, 1.712513], [-0.051485, 1.715977]]}, {"event": "pocket", "ball": "B3"}, {"event": "back", "ball": "B3"}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 4.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -2.416834, "speed": 3.838642, "loft": 0.374755, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.017437, 1.805888], "B4": [-0.077459, 1.59089], "B5": [0.135384, 1.673818]}}}');
INSERT INTO "actions" VALUES('10cd774faee3e5ba',2,NULL,'{"type": "throw", "by": "B", "events": [{"event": "hit", "balls": ["white", "A2"], "at": [[-0.080377, -1.416606], [-0.06, -1.47]]}, {"event": "hit", "balls": ["A2", "A3"], "at": [[-0.049072, -1.500707], [0.0, -1.53]]}, {"event": "hit", "balls": ["A3", "A4"], "at": [[0.023741, -1.545826], [0.06, -1.59]]}, {"event": "hit", "balls": ["A2", "A5"], "at": [[-0.067184, -1.533303], [-0.06, -1.59]]}, {"event": "hit", "balls": ["A3", "A1"], "at": [[0.054231, -1.526858], [0.06, -1.47]]}, {"event": "hit", "balls": ["white", "A2"], "at": [[-0.243626, -1.561195], [-0.187175, -1.552292]]}, {"event": "pocket", "ball": "A4"}, {"event": "pocket", "ball": "A5"}, {"event": "back", "ball": "A4"}, {"event": "back", "ball": "A5"}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}, {"event": "hit", "balls": ["A5", "A4"], "at": [[-0.016905, -1.909244], [0.038599, -1.895626]]}], "motion": {"physics": 1, "input": {"x": 0.253, "y": 1.736, "aim": 4.89, "speed": 4.29, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.253, "y": 1.736, "aim": 6.036396, "speed": 3.685883, "loft": 11.302622, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.062975, -1.449242], "A2": [-0.101773, -1.546836], "A3": [0.126868, -1.519442], "B1": [-0.017437, 1.805888], "B4": [-0.077459, 1.59089], "B5": [0.135384, 1.673818]}}}');
INSERT INTO "actions" VALUES('cfaf4d5ce9bb2a4f',1,'request-1','{"type": "lag", "by": "A", "distance": 0.2496, "motion": {"physics": 1, "input": {"x": 0.0275, "y": -0.2035, "aim": 0.0, "speed": 1.0, "loft": 0.0, "flip": false}, "release": {"x": 0.0275, "y": -0.2035, "aim": -1.64257, "speed": 0.897143, "loft": 0.232025, "flip": false}, "rest": [0.0233, -0.057053]}}');
INSERT INTO "actions" VALUES('cfaf4d5ce9bb2a4f',2,'request-2','{"type": "resign", "by": "A"}');
INSERT INTO "actions" VALUES('3e1889d508666be9',1,'request-3','{"type": "throw", "by": "A", "events": [{"event": "pocket", "ball": "B1"}]}');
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
INSERT INTO "codes" VALUES('75429','2890083665ea01a1',1.79822219071312046053e+09);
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
INSERT INTO "events" VALUES('26d6197d2c2ecd57','Carpetball, 25 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [7, 11, 9, 10, 8, 12], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 4, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 10], ["entrant", 8]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 7], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 11], ["entrant", 9]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 5], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "5": {"sources": [["winner", 2], ["entrant", 12]], "part": "winners", "is_for_latecomer": true}}, "bouts": {"1": {"number": 1, "pairing": {"key": "1", "players": [10, 8], "after": null}, "table": 1, "wins": [0, 1], "winner": 8, "is_forfeit": false, "match": null, "counted": []}, "2": {"number": 3, "pairing": {"key": "2", "players": [7, 8], "after": null}, "table": 1, "wins": [0, 0], "winner": null, "is_forfeit": false, "match": null, "counted": []}, "3": {"number": 2, "pairing": {"key": "3", "players": [11, 9], "after": null}, "table": 2, "wins": [1, 0], "winner": 11, "is_forfeit": false, "match": null, "counted": []}}, "calls": {"1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3}',3,0,'d54c56bd621379f7d94e1628',1798222191.0791);
INSERT INTO "events" VALUES('087db51f18d2fd95','Carpetball, 25 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "double", "entrants": [10, 9, 8, 11, 7, 12], "tables": 2, "best_of": 3, "streak_cap": 3, "length": 9, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 11], ["entrant", 7]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 10], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 9], ["entrant", 8]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 11], ["loser", 1]], "part": "losers", "is_for_latecomer": false}, "5": {"sources": [["winner", 10], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "6": {"sources": [["winner", 4], ["loser", 2]], "part": "losers", "is_for_latecomer": false}, "7": {"sources": [["loser", 5], ["winner", 6]], "part": "losers", "is_for_latecomer": false}, "8": {"sources": [["winner", 5], ["winner", 7]], "part": "final", "is_for_latecomer": false}, "9": {"sources": [["winner", 8], ["loser", 8]], "part": "second final", "is_for_latecomer": false}, "10": {"sources": [["winner", 2], ["entrant", 12]], "part": "winners", "is_for_latecomer": true}, "11": {"sources": [["loser", 3], ["loser", 10]], "part": "losers", "is_for_latecomer": true}}, "bouts": {"3": {"number": 2, "pairing": {"key": "3", "players": [9, 8], "after": null}, "table": 2, "wins": [0, 0], "winner": null, "is_forfeit": false, "match": null, "counted": []}, "1": {"number": 1, "pairing": {"key": "1", "players": [11, 7], "after": null}, "table": 1, "wins": [0, 2], "winner": 7, "is_forfeit": false, "match": null, "counted": []}, "2": {"number": 3, "pairing": {"key": "2", "players": [10, 7], "after": null}, "table": 1, "wins": [0, 0], "winner": null, "is_forfeit": false, "match": null, "counted": []}}, "calls": {"2": "3", "1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3}',3,0,'61bc6f2080ded78442739043',1.79822219117475080494e+09);
INSERT INTO "events" VALUES('7f37cf5ed353260b','Carpetball, 25 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "round-robin", "entrants": [10, 11, 8, 7, 9, 12], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 10, "minutes_a_game": 3.0, "bracket": {}, "bouts": {"11-9": {"number": 1, "pairing": {"key": "11-9", "players": [11, 9], "after": null}, "table": 1, "wins": [0, 1], "winner": 9, "is_forfeit": false, "match": null, "counted": []}, "10-9": {"number": 3, "pairing": {"key": "10-9", "players": [10, 9], "after": null}, "table": 1, "wins": [0, 0], "winner": null, "is_forfeit": false, "match": null, "counted": []}, "8-7": {"number": 2, "pairing": {"key": "8-7", "players": [8, 7], "after": null}, "table": 2, "wins": [1, 0], "winner": 8, "is_forfeit": false, "match": null, "counted": []}, "11-8": {"number": 4, "pairing": {"key": "11-8", "players": [11, 8], "after": null}, "table": 2, "wins": [0, 0], "winner": null, "is_forfeit": false, "match": null, "counted": []}}, "calls": {"1": "10-9", "2": "11-8"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 4}',3,0,'cf8f817eb3c5c82b8c0ffe42',1.79822219125441646572e+09);
INSERT INTO "events" VALUES('ef28ab36506ca7b9','Carpetball, 25 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "winner-stays", "entrants": [7, 11, 10, 8, 9, 12], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 60, "minutes_a_game": 3.0, "bracket": {}, "bouts": {"1": {"number": 1, "pairing": {"key": "1", "players": [7, 11], "after": null}, "table": 1, "wins": [0, 1], "winner": 11, "is_forfeit": false, "match": null, "counted": []}, "3": {"number": 3, "pairing": {"key": "3", "players": [11, 9], "after": "1"}, "table": 1, "wins": [0, 0], "winner": null, "is_forfeit": false, "match": "3e1889d508666be9", "counted": []}, "2": {"number": 2, "pairing": {"key": "2", "players": [10, 8], "after": null}, "table": 2, "wins": [1, 0], "winner": 10, "is_forfeit": false, "match": null, "counted": []}, "4": {"number": 4, "pairing": {"key": "4", "players": [10, 7], "after": "2"}, "table": 2, "wins": [0, 0], "winner": null, "is_forfeit": false, "match": null, "counted": []}}, "calls": {"1": "3", "2": "4"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 4}',4,0,'7e36a87b16a5fb8c6c6f21c1',1.79822219133303046224e+09);
CREATE TABLE houses (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	fields JSON NOT NULL, 
	keeper TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "houses" VALUES('843fff89bfbf','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','host');
CREATE TABLE lists (
	match_id TEXT NOT NULL, 
	keeper TEXT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	played_at FLOAT, 
	PRIMARY KEY (match_id, keeper), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "lists" VALUES('10cd774faee3e5ba','host',0,1.7982221906000492573e+09);
INSERT INTO "lists" VALUES('10cd774faee3e5ba','9957d4a3cf0a7295a06752ff7559bb24',0,1.7982221906000492573e+09);
INSERT INTO "lists" VALUES('cfaf4d5ce9bb2a4f','host',1,1.7982221906782319546e+09);
INSERT INTO "lists" VALUES('cfaf4d5ce9bb2a4f','8db7d432762d3b2e874f3ce430a392c0',1,1.7982221906782319546e+09);
INSERT INTO "lists" VALUES('cfaf4d5ce9bb2a4f','71098a56326bdee5034befcc056ce15d',1,1.7982221906782319546e+09);
INSERT INTO "lists" VALUES('2890083665ea01a1','host',0,1.79822219068758606909e+09);
INSERT INTO "lists" VALUES('2890083665ea01a1','9957d4a3cf0a7295a06752ff7559bb24',0,1.7982221906877009868e+09);
INSERT INTO "lists" VALUES('3e1889d508666be9','host',0,1.79822219144002771375e+09);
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
INSERT INTO "matches" VALUES('10cd774faee3e5ba','carpetball','local',2,'{"format": 1, "game": "carpetball", "first": "A", "seed": 6321920148625824, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',2,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3"], "B": ["B1", "B4", "B5"]}, "score": {"A": 3, "B": 3}}',1.7982221906000492573e+09,NULL,NULL);
INSERT INTO "matches" VALUES('cfaf4d5ce9bb2a4f','move-or-shoot','online',2,'{"format": 1, "game": "move-or-shoot", "seed": 1998142363064589, "rules": {"goals_to_win": 11, "steps": "exact", "paths": "corners", "direct_goals": true, "recovery": "opposing-zone", "parking_limit": 3}, "board": {"columns": 7, "rows": 13, "zone_rows": 3, "holes": {"A": "d1", "B": "d13"}, "pegs": {"A1": {"size": "small", "home": "a6"}, "A2": {"size": "medium", "home": "b6"}, "A3": {"size": "large", "home": "c6"}, "A4": {"size": "large", "home": "d6"}, "A5": {"size": "large", "home": "e6"}, "A6": {"size": "medium", "home": "f6"}, "A7": {"size": "small", "home": "g6"}, "B1": {"size": "small", "home": "a8"}, "B2": {"size": "medium", "home": "b8"}, "B3": {"size": "large", "home": "c8"}, "B4": {"size": "large", "home": "d8"}, "B5": {"size": "large", "home": "e8"}, "B6": {"size": "medium", "home": "f8"}, "B7": {"size": "small", "home": "g8"}}}, "equipment": {"pitch": 0.055, "margin": 0.045, "rim_height": 0.0, "ball_diameter": 0.022, "hole_diameter": 0.04, "small": {"diameter": 0.01, "height": 0.016, "knock_out_speed": 1.3}, "medium": {"diameter": 0.014, "height": 0.02, "knock_out_speed": 1.6}, "large": {"diameter": 0.018, "height": 0.024, "knock_out_speed": 1.9}, "flat_friction": 0.28, "round_friction": 0.17, "peg_restitution": 0.65, "peg_friction": 0.1, "board_restitution": 0.3, "flip_speed": 1.1, "min_speed": 0.1, "max_speed": 2.6}}',2,'{"winner": "B", "turn": null, "phase": "over", "score": {"A": 0, "B": 0}, "ball": "hand", "side_down": "flat", "pegs": {"A1": "a6", "A2": "b6", "A3": "c6", "A4": "d6", "A5": "e6", "A6": "f6", "A7": "g6", "B1": "a8", "B2": "b8", "B3": "c8", "B4": "d8", "B5": "e8", "B6": "f8", "B7": "g8"}}',1.7982221906782319546e+09,NULL,NULL);
INSERT INTO "matches" VALUES('2890083665ea01a1','carpetball','online',0,'{"format": 1, "game": "carpetball", "first": "A", "toss": {"method": "coin"}, "seed": 3718038804010492, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',0,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 5}}',1.79822219068604922291e+09,NULL,NULL);
INSERT INTO "matches" VALUES('3e1889d508666be9','carpetball','scored',3,'{"format": 1, "game": "carpetball", "house": "Pine Lake", "first": "A", "toss": {"method": "coin"}, "seed": 2864893386363451, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',1,'{"winner": null, "turn": "B", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 4}}',1.79822219144002771375e+09,NULL,'ef28ab36506ca7b9');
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
INSERT INTO "scorers" VALUES('ef28ab36506ca7b9','c37321c7984201790e18ce654a7ad318');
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
INSERT INTO "seats" VALUES('10cd774faee3e5ba','A',1,NULL,'9957d4a3cf0a7295a06752ff7559bb24');
INSERT INTO "seats" VALUES('10cd774faee3e5ba','B',2,'regular',NULL);
INSERT INTO "seats" VALUES('cfaf4d5ce9bb2a4f','A',3,NULL,'8db7d432762d3b2e874f3ce430a392c0');
INSERT INTO "seats" VALUES('cfaf4d5ce9bb2a4f','B',4,NULL,'71098a56326bdee5034befcc056ce15d');
INSERT INTO "seats" VALUES('2890083665ea01a1','A',5,NULL,'9957d4a3cf0a7295a06752ff7559bb24');
INSERT INTO "seats" VALUES('2890083665ea01a1','B',6,NULL,NULL);
INSERT INTO "seats" VALUES('3e1889d508666be9','A',11,NULL,NULL);
INSERT INTO "seats" VALUES('3e1889d508666be9','B',9,NULL,NULL);
CREATE TABLE undoings (
	match_id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	PRIMARY KEY (match_id, request_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "undoings" VALUES('3e1889d508666be9','request-5');
CREATE UNIQUE INDEX matches_by_forerunner ON matches (follows);
CREATE INDEX lists_by_recency ON lists (keeper, played_at);
CREATE INDEX lists_by_finish ON lists (keeper, finished, played_at);
CREATE UNIQUE INDEX codes_by_match ON codes (match_id);
CREATE INDEX codes_by_age ON codes (given_at);
CREATE INDEX seats_by_person ON seats (person_id);
COMMIT;
