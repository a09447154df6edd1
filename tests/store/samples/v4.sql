BEGIN TRANSACTION;
CREATE TABLE actions (
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	request_id TEXT, 
	action JSON NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "actions" VALUES('8b507c016e2818f2',1,'request-0','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B3"], "at": [[-0.001715, 1.472876], [0.0, 1.53]]}, {"event": "hit", "balls": ["white", "B1"], "at": [[-0.00295, 1.473316], [-0.06, 1.47]]}, {"event": "pocket", "ball": "B3"}, {"event": "back", "ball": "B3"}, {"event": "hit", "balls": ["white", "B4"], "at": [[-0.01062, 1.561229], [-0.06, 1.59]]}, {"event": "hit", "balls": ["white", "B5"], "at": [[0.002855, 1.590737], [0.06, 1.59]]}, {"event": "pocket", "ball": "white"}, {"event": "hit", "balls": ["white", "B3"], "at": [[0.006641, 1.897973], [0.023866, 1.941506]]}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 4.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -2.931013, "speed": 4.055261, "loft": 0.031431, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.097744, 1.469064], "B2": [0.06, 1.47], "B4": [-0.117727, 1.625594], "B5": [0.084089, 1.590891]}}}');
INSERT INTO "actions" VALUES('8b507c016e2818f2',2,NULL,'{"type": "throw", "by": "B", "events": [{"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}, {"event": "hit", "balls": ["white", "B2"], "at": [[0.054692, 1.413097], [0.06, 1.47]]}, {"event": "hit", "balls": ["B2", "B5"], "at": [[0.065819, 1.53674], [0.084089, 1.590891]]}, {"event": "pocket", "ball": "B5"}, {"event": "hit", "balls": ["white", "B2"], "at": [[0.004151, 1.504994], [0.018153, 1.560402]]}, {"event": "back", "ball": "B5"}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": 1.53, "aim": 3.26, "speed": 6.46, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": 1.53, "aim": 0.555758, "speed": 7.821914, "loft": 9.685112, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.097744, 1.469064], "B2": [-0.01216, 1.695272], "B4": [-0.117727, 1.625594]}}}');
INSERT INTO "actions" VALUES('8fde4789ca989d57',1,'request-1','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B2"], "at": [[0.032725, 1.419778], [0.06, 1.47]]}, {"event": "hit", "balls": ["white", "B1"], "at": [[-0.008779, 1.444726], [-0.06, 1.47]]}, {"event": "hit", "balls": ["B2", "B5"], "at": [[0.100833, 1.550015], [0.06, 1.59]]}, {"event": "hit", "balls": ["white", "B3"], "at": [[-0.006697, 1.473244], [0.0, 1.53]]}, {"event": "pocket", "ball": "B2"}, {"event": "back", "ball": "B2"}, {"event": "hit", "balls": ["B3", "white"], "at": [[0.006127, 1.580839], [-0.014763, 1.527644]]}, {"event": "pocket", "ball": "B5"}, {"event": "hit", "balls": ["white", "B4"], "at": [[-0.023352, 1.546148], [-0.06, 1.59]]}, {"event": "hit", "balls": ["B2", "B5"], "at": [[-0.239603, 1.879719], [-0.20743, 1.879402]]}, {"event": "pocket", "ball": "B1"}, {"event": "hit", "balls": ["white", "B3"], "at": [[-0.00761, 1.614811], [0.026822, 1.660424]]}, {"event": "back", "ball": "B5"}, {"event": "back", "ball": "B1"}, {"event": "pocket", "ball": "white"}, {"event": "hit", "balls": ["white", "B5"], "at": [[-0.046684, 1.891287], [-0.09633, 1.916417]]}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 6.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -2.31616, "speed": 5.721311, "loft": 3.274182, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B3": [0.094866, 1.810058], "B4": [-0.107292, 1.647405]}}}');
INSERT INTO "actions" VALUES('8fde4789ca989d57',2,NULL,'{"type": "throw", "by": "B", "events": [{"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": -0.221, "y": 1.547, "aim": -5.27, "speed": 2.54, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": -0.221, "y": 1.547, "aim": -7.954506, "speed": 2.163287, "loft": 2.780736, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B3": [0.094866, 1.810058], "B4": [-0.107292, 1.647405]}}}');
INSERT INTO "actions" VALUES('8fde4789ca989d57',3,'request-4','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B3"], "at": [[0.099189, 1.753072], [0.094866, 1.810058]]}, {"event": "pocket", "ball": "B3"}, {"event": "back", "ball": "B3"}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -0.9805713927700667, "speed": 6.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -0.922159, "speed": 5.877113, "loft": 2.208468, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B4": [-0.107292, 1.647405]}}}');
INSERT INTO "actions" VALUES('8fde4789ca989d57',4,NULL,'{"type": "throw", "by": "B", "events": [{"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": 0.059, "y": 1.77, "aim": 2.27, "speed": 2.67, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.059, "y": 1.77, "aim": 4.498484, "speed": 2.103858, "loft": 15.934342, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B4": [-0.107292, 1.647405]}}}');
INSERT INTO "actions" VALUES('8fde4789ca989d57',5,'request-5','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B4"], "at": [[-0.146964, 1.606268], [-0.107292, 1.647405]]}, {"event": "pocket", "ball": "B4"}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "B4"}, {"event": "back", "ball": "white"}, {"event": "hit", "balls": ["B4", "white"], "at": [[0.185291, 1.87539], [0.131942, 1.893391]]}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -4.665891074249881, "speed": 6.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -5.445873, "speed": 6.34657, "loft": 2.571661, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59]}}}');
INSERT INTO "actions" VALUES('8fde4789ca989d57',6,NULL,'{"type": "throw", "by": "B", "events": [{"event": "hit", "balls": ["white", "A1"], "at": [[0.016368, -1.43309], [0.06, -1.47]]}, {"event": "hit", "balls": ["white", "A2"], "at": [[-0.003487, -1.461493], [-0.06, -1.47]]}, {"event": "hit", "balls": ["white", "A3"], "at": [[-0.002413, -1.472901], [0.0, -1.53]]}], "motion": {"physics": 1, "input": {"x": 0.048, "y": 1.54, "aim": -0.06, "speed": 2.19, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.048, "y": 1.54, "aim": 0.609581, "speed": 2.137252, "loft": 1.987084, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.214444, -1.611514], "A2": [-0.179835, -1.493525], "A3": [0.00752, -1.704534], "A4": [0.06, -1.59], "A5": [-0.06, -1.59]}}}');
INSERT INTO "actions" VALUES('ff87ef67ca76c19a',1,'request-6','{"type": "lag", "by": "A", "distance": 0.3479, "motion": {"physics": 1, "input": {"x": 0.0275, "y": -0.2585, "aim": 0.0, "speed": 1.0, "loft": 0.0, "flip": false}, "release": {"x": 0.0275, "y": -0.2585, "aim": 0.926146, "speed": 0.932117, "loft": 0.155849, "flip": false}, "rest": [0.030056, -0.100367]}}');
INSERT INTO "actions" VALUES('ff87ef67ca76c19a',2,'request-7','{"type": "resign", "by": "A"}');
INSERT INTO "actions" VALUES('bd1dfed9b1ac36fe',1,'request-8','{"type": "throw", "by": "A", "events": [], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 1.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -2.953058, "speed": 0.982043, "loft": 0.114967, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.06, 1.47], "B2": [0.06, 1.47], "B3": [0.0, 1.53], "B4": [-0.06, 1.59], "B5": [0.06, 1.59]}}}');
INSERT INTO "actions" VALUES('cf222f316633b853',1,'request-9','{"type": "throw", "by": "B", "events": [{"event": "pocket", "ball": "B1"}]}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('4');
CREATE TABLE aliases (
	person_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	cabin TEXT NOT NULL, 
	PRIMARY KEY (person_id, name, cabin), 
	FOREIGN KEY(person_id) REFERENCES campers (person_id)
);
INSERT INTO "aliases" VALUES(11,'Ava Okafor','');
CREATE TABLE bests (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	stars INTEGER NOT NULL, 
	PRIMARY KEY (player_id, game, kind, "key"), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "bests" VALUES('362f64f5d8dcc898','carpetball','rival','duckling',3);
CREATE TABLE bouts (
	event_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	bout TEXT NOT NULL, 
	PRIMARY KEY (event_id, position), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "bouts" VALUES('9c1690ec93c4a896',0,'{"number":1,"pairing":{"key":"1","players":[11,13],"after":null},"table":1,"wins":[0,1],"winner":13,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('9c1690ec93c4a896',1,'{"number":3,"pairing":{"key":"2","players":[14,13],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('9c1690ec93c4a896',2,'{"number":2,"pairing":{"key":"3","players":[12,15],"after":null},"table":2,"wins":[1,0],"winner":12,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('e5bea4b8272a3991',0,'{"number":2,"pairing":{"key":"3","players":[12,13],"after":null},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('e5bea4b8272a3991',1,'{"number":1,"pairing":{"key":"1","players":[15,14],"after":null},"table":1,"wins":[0,2],"winner":14,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('e5bea4b8272a3991',2,'{"number":3,"pairing":{"key":"2","players":[11,14],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('2223557794ec3acf',0,'{"number":1,"pairing":{"key":"12-15","players":[12,15],"after":null},"table":1,"wins":[0,1],"winner":15,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('2223557794ec3acf',1,'{"number":3,"pairing":{"key":"13-15","players":[13,15],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('2223557794ec3acf',2,'{"number":2,"pairing":{"key":"14-11","players":[14,11],"after":null},"table":2,"wins":[1,0],"winner":14,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('2223557794ec3acf',3,'{"number":4,"pairing":{"key":"12-14","players":[12,14],"after":null},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('fe813e62291bfbc7',0,'{"number":1,"pairing":{"key":"1","players":[14,11],"after":null},"table":1,"wins":[0,1],"winner":11,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('fe813e62291bfbc7',2,'{"number":2,"pairing":{"key":"2","players":[13,15],"after":null},"table":2,"wins":[1,0],"winner":13,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('fe813e62291bfbc7',3,'{"number":4,"pairing":{"key":"4","players":[13,14],"after":"2"},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('fe813e62291bfbc7',4,'{"number":5,"pairing":{"key":"5","players":[16,15],"after":null},"table":3,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('d2c7a298f5dedf73',0,'{"number":1,"pairing":{"key":"1","players":[17,18],"after":null},"table":1,"wins":[0,1],"winner":18,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('fe813e62291bfbc7',1,'{"number":3,"pairing":{"key":"3","players":[11,12],"after":"1"},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":"cf222f316633b853","counted":[]}');
CREATE TABLE campers (
	person_id INTEGER NOT NULL, 
	roster_name TEXT, 
	cabin TEXT NOT NULL, is_team BOOLEAN DEFAULT '0' NOT NULL, 
	PRIMARY KEY (person_id), 
	FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "campers" VALUES(11,'Ava Okafor','',0);
INSERT INTO "campers" VALUES(12,'Ben Okafor','',0);
INSERT INTO "campers" VALUES(13,'Chloé Okafor','',0);
INSERT INTO "campers" VALUES(14,'Dev Okafor','',0);
INSERT INTO "campers" VALUES(15,'Elif Okafor','',0);
INSERT INTO "campers" VALUES(16,'Zed','',0);
INSERT INTO "campers" VALUES(17,'Oak','',1);
INSERT INTO "campers" VALUES(18,'Pine','',1);
CREATE TABLE codes (
	code TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	given_at FLOAT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "codes" VALUES('85150','ff87ef67ca76c19a',1.79856515386408472058e+09);
INSERT INTO "codes" VALUES('92603','bd1dfed9b1ac36fe',1.79856515423538827896e+09);
INSERT INTO "codes" VALUES('97326','9e68b98ec4ce362a',1798565154.4392);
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
INSERT INTO "events" VALUES('9c1690ec93c4a896','Carpetball, 29 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [14, 12, 15, 11, 13, 16], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 4, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 11], ["entrant", 13]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 14], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 12], ["entrant", 15]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 5], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "5": {"sources": [["winner", 2], ["entrant", 16]], "part": "winners", "is_for_latecomer": true}}, "calls": {"1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3, "latecomers": 1, "struck": [], "is_for_teams": false}',4,0,'55fba16a4e369c2c216622f3',1.79856515558288311963e+09,'195dc9fd0077b28a','single',NULL);
INSERT INTO "events" VALUES('e5bea4b8272a3991','Carpetball, 29 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "double", "entrants": [11, 12, 13, 15, 14, 16], "tables": 2, "best_of": 3, "streak_cap": 3, "length": 9, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 15], ["entrant", 14]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 11], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 12], ["entrant", 13]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 11], ["loser", 1]], "part": "losers", "is_for_latecomer": false}, "5": {"sources": [["winner", 10], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "6": {"sources": [["winner", 4], ["loser", 2]], "part": "losers", "is_for_latecomer": false}, "7": {"sources": [["loser", 5], ["winner", 6]], "part": "losers", "is_for_latecomer": false}, "8": {"sources": [["winner", 5], ["winner", 7]], "part": "final", "is_for_latecomer": false}, "9": {"sources": [["winner", 8], ["loser", 8]], "part": "second final", "is_for_latecomer": false}, "10": {"sources": [["winner", 2], ["entrant", 16]], "part": "winners", "is_for_latecomer": true}, "11": {"sources": [["loser", 3], ["loser", 10]], "part": "losers", "is_for_latecomer": true}}, "calls": {"2": "3", "1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3, "latecomers": 1, "struck": [], "is_for_teams": false}',4,0,'39cf10a6f34c3285bda429ac',1.79856515632737350464e+09,'863147c5a62c29ee','double',NULL);
INSERT INTO "events" VALUES('2223557794ec3acf','Carpetball, 29 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "round-robin", "entrants": [13, 12, 14, 11, 15, 16], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 10, "minutes_a_game": 3.0, "bracket": {}, "calls": {"1": "13-15", "2": "12-14"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 4, "latecomers": 1, "struck": [], "is_for_teams": false}',4,0,'6f88ef7ba6ff141ac2ba0a3a',1.79856515667424964903e+09,'0d936a3942cb5a02','round-robin',NULL);
INSERT INTO "events" VALUES('fe813e62291bfbc7','Carpetball, 29 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "winner-stays", "entrants": [14, 11, 13, 15, 12, 16], "tables": 3, "best_of": 1, "streak_cap": 3, "length": 60, "minutes_a_game": 3.0, "bracket": {}, "calls": {"1": "3", "2": "4", "3": "5"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 5, "latecomers": 1, "struck": [], "is_for_teams": false}',6,0,'f5efba49443328edc392b2ec',1.79856515714103651045e+09,'944fd873943dcae2','winner-stays',NULL);
INSERT INTO "events" VALUES('d2c7a298f5dedf73','Carpetball, 29 December','carpetball','{"rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [17, 18], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 1, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 17], ["entrant", 18]], "part": "winners", "is_for_latecomer": false}}, "calls": {}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 1, "latecomers": 0, "struck": [], "is_for_teams": true}',1,1,'3f9a7a119de75527b9a55bdb',1.7985651578074221611e+09,'fa29576fe1d10f45','single',18);
CREATE TABLE houses (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	fields JSON NOT NULL, 
	keeper TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "houses" VALUES('f09ce002b70b','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','host');
CREATE TABLE lists (
	match_id TEXT NOT NULL, 
	keeper TEXT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	played_at FLOAT, has_news BOOLEAN DEFAULT '0' NOT NULL, 
	PRIMARY KEY (match_id, keeper), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "lists" VALUES('8b507c016e2818f2','host',0,1.79856515277766823763e+09,0);
INSERT INTO "lists" VALUES('8b507c016e2818f2','464e87dc5245f72fc7ad542b540057bb',0,1.79856515277766823763e+09,0);
INSERT INTO "lists" VALUES('8fde4789ca989d57','host',1,1.79856515334991264344e+09,0);
INSERT INTO "lists" VALUES('8fde4789ca989d57','464e87dc5245f72fc7ad542b540057bb',1,1.79856515334991264344e+09,0);
INSERT INTO "lists" VALUES('ff87ef67ca76c19a','host',1,1.79856515414759755141e+09,0);
INSERT INTO "lists" VALUES('ff87ef67ca76c19a','55bccca34a731266ad61f8ae4d3a76e1',1,1.79856515414759755141e+09,1);
INSERT INTO "lists" VALUES('ff87ef67ca76c19a','354b5d42f246ff1b71964bc9e8efabc7',1,1.79856515414759755141e+09,1);
INSERT INTO "lists" VALUES('bd1dfed9b1ac36fe','host',0,1.79856515438030505182e+09,0);
INSERT INTO "lists" VALUES('bd1dfed9b1ac36fe','4a6557bac178ec95ccd3fcdc80630a3e',0,1.79856515438030505182e+09,0);
INSERT INTO "lists" VALUES('bd1dfed9b1ac36fe','4cc8f05634a016d6235298d88588ae04',0,1.79856515438030505182e+09,0);
INSERT INTO "lists" VALUES('9e68b98ec4ce362a','host',0,1.79856515443638825414e+09,0);
INSERT INTO "lists" VALUES('9e68b98ec4ce362a','464e87dc5245f72fc7ad542b540057bb',0,1.79856515443638825414e+09,0);
INSERT INTO "lists" VALUES('cf222f316633b853','host',0,1.79856515825219225881e+09,0);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	header JSON NOT NULL, 
	action_count INTEGER NOT NULL, 
	snapshot JSON NOT NULL, 
	updated_at FLOAT NOT NULL, 
	follows TEXT, event_id TEXT, no_hurry JSON, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('8b507c016e2818f2','carpetball','local',2,'{"format": 1, "game": "carpetball", "first": "A", "seed": 1042391022580959, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',2,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B2", "B4", "B5"]}, "score": {"A": 5, "B": 4}}',1.79856515277766823763e+09,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('8fde4789ca989d57','carpetball','trail',8,'{"format": 1, "game": "carpetball", "first": "A", "seed": 2720530538294395, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',6,'{"winner": "A", "turn": null, "phase": "over", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": []}, "score": {"A": 5, "B": 0}}',1.79856515334991264344e+09,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('ff87ef67ca76c19a','move-or-shoot','online',2,'{"format": 1, "game": "move-or-shoot", "seed": 8403990531626901, "rules": {"goals_to_win": 3, "steps": "exact", "paths": "corners", "direct_goals": true, "recovery": "opposing-zone", "parking_limit": 3}, "board": {"columns": 7, "rows": 13, "zone_rows": 2, "holes": {"A": "d1", "B": "d13"}, "pegs": {"A1": {"size": "small", "home": "a3"}, "A2": {"size": "medium", "home": "b3"}, "A3": {"size": "large", "home": "c3"}, "A4": {"size": "large", "home": "d3"}, "A5": {"size": "large", "home": "e3"}, "A6": {"size": "medium", "home": "f3"}, "A7": {"size": "small", "home": "g3"}, "B1": {"size": "small", "home": "a11"}, "B2": {"size": "medium", "home": "b11"}, "B3": {"size": "large", "home": "c11"}, "B4": {"size": "large", "home": "d11"}, "B5": {"size": "large", "home": "e11"}, "B6": {"size": "medium", "home": "f11"}, "B7": {"size": "small", "home": "g11"}}}, "equipment": {"pitch": 0.055, "margin": 0.055, "rim_height": 0.0, "ball_diameter": 0.022, "hole_diameter": 0.055, "small": {"diameter": 0.01, "height": 0.016, "knock_out_speed": 1.3}, "medium": {"diameter": 0.014, "height": 0.02, "knock_out_speed": 1.6}, "large": {"diameter": 0.018, "height": 0.024, "knock_out_speed": 1.9}, "flat_friction": 0.28, "round_friction": 0.17, "peg_restitution": 0.65, "peg_friction": 0.1, "board_restitution": 0.3, "flip_speed": 1.1, "min_speed": 0.1, "max_speed": 2.6}}',2,'{"winner": "B", "turn": null, "phase": "over", "score": {"A": 0, "B": 0}, "ball": "hand", "side_down": "flat", "pegs": {"A1": "a3", "A2": "b3", "A3": "c3", "A4": "d3", "A5": "e3", "A6": "f3", "A7": "g3", "B1": "a11", "B2": "b11", "B3": "c11", "B4": "d11", "B5": "e11", "B6": "f11", "B7": "g11"}}',1.79856515414759755141e+09,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('bd1dfed9b1ac36fe','carpetball','online',1,'{"format": 1, "game": "carpetball", "first": "A", "seed": 2628508791612555, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',1,'{"winner": null, "turn": "B", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 5}}',1.79856515438030505182e+09,NULL,NULL,'{"bookmarks": {"A": {"seen": 1, "undo": null}, "B": {"seen": 0, "undo": null}}, "asks_take_back": null, "turned_down": [], "offers_rematch": null}');
INSERT INTO "matches" VALUES('9e68b98ec4ce362a','carpetball','online',0,'{"format": 1, "game": "carpetball", "first": "B", "toss": {"method": "coin"}, "seed": 6416345848849917, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',0,'{"winner": null, "turn": "B", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 5}}',1.79856515443638825414e+09,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cf222f316633b853','carpetball','scored',3,'{"format": 1, "game": "carpetball", "house": "Pine Lake", "first": "B", "toss": {"method": "coin"}, "seed": 837689671847910, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',1,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 4}}',1.79856515825219225881e+09,NULL,'fe813e62291bfbc7',NULL);
CREATE TABLE people (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(1,'Zoë');
INSERT INTO "people" VALUES(2,'Computer');
INSERT INTO "people" VALUES(3,'Mo');
INSERT INTO "people" VALUES(4,'Pip');
INSERT INTO "people" VALUES(5,'Al');
INSERT INTO "people" VALUES(6,'Bo');
INSERT INTO "people" VALUES(7,'Al');
INSERT INTO "people" VALUES(8,'Bo');
INSERT INTO "people" VALUES(9,'Red');
INSERT INTO "people" VALUES(10,'Blue');
INSERT INTO "people" VALUES(11,'Ava O.');
INSERT INTO "people" VALUES(12,'Ben Okafor');
INSERT INTO "people" VALUES(13,'Chloé Okafor');
INSERT INTO "people" VALUES(14,'Dev Okafor');
INSERT INTO "people" VALUES(15,'Elif Okafor');
INSERT INTO "people" VALUES(16,'Zed');
INSERT INTO "people" VALUES(17,'Oak');
INSERT INTO "people" VALUES(18,'Pine');
CREATE TABLE players (
	id TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	holder TEXT NOT NULL, 
	picked INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "players" VALUES('362f64f5d8dcc898',3,'464e87dc5245f72fc7ad542b540057bb',1);
CREATE TABLE requests (
	event_id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	PRIMARY KEY (event_id, request_id), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "requests" VALUES('fe813e62291bfbc7','a tap');
CREATE TABLE scorers (
	event_id TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	PRIMARY KEY (event_id, holder), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "scorers" VALUES('fe813e62291bfbc7','8a84acf9899fbd8bacc28c393b031891');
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
INSERT INTO "seats" VALUES('8b507c016e2818f2','A',1,NULL,'464e87dc5245f72fc7ad542b540057bb');
INSERT INTO "seats" VALUES('8b507c016e2818f2','B',2,'regular',NULL);
INSERT INTO "seats" VALUES('8fde4789ca989d57','A',3,NULL,'464e87dc5245f72fc7ad542b540057bb');
INSERT INTO "seats" VALUES('8fde4789ca989d57','B',4,'duckling',NULL);
INSERT INTO "seats" VALUES('ff87ef67ca76c19a','A',5,NULL,'55bccca34a731266ad61f8ae4d3a76e1');
INSERT INTO "seats" VALUES('ff87ef67ca76c19a','B',6,NULL,'354b5d42f246ff1b71964bc9e8efabc7');
INSERT INTO "seats" VALUES('bd1dfed9b1ac36fe','A',7,NULL,'4a6557bac178ec95ccd3fcdc80630a3e');
INSERT INTO "seats" VALUES('bd1dfed9b1ac36fe','B',8,NULL,'4cc8f05634a016d6235298d88588ae04');
INSERT INTO "seats" VALUES('9e68b98ec4ce362a','A',9,NULL,'464e87dc5245f72fc7ad542b540057bb');
INSERT INTO "seats" VALUES('9e68b98ec4ce362a','B',10,NULL,NULL);
INSERT INTO "seats" VALUES('cf222f316633b853','A',11,NULL,NULL);
INSERT INTO "seats" VALUES('cf222f316633b853','B',12,NULL,NULL);
CREATE TABLE undoings (
	match_id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	PRIMARY KEY (match_id, request_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "undoings" VALUES('8fde4789ca989d57','request-3');
INSERT INTO "undoings" VALUES('cf222f316633b853','request-11');
CREATE UNIQUE INDEX matches_by_forerunner ON matches (follows);
CREATE INDEX lists_by_recency ON lists (keeper, played_at);
CREATE INDEX lists_by_finish ON lists (keeper, finished, played_at);
CREATE UNIQUE INDEX codes_by_match ON codes (match_id);
CREATE INDEX codes_by_age ON codes (given_at);
CREATE INDEX seats_by_person ON seats (person_id);
CREATE INDEX events_by_game ON events (game, created_at, id, stamp);
CREATE INDEX events_by_finish ON events (is_over, created_at);
CREATE INDEX lists_by_news ON lists (keeper, has_news, played_at);
CREATE INDEX players_by_holder ON players (holder);
CREATE UNIQUE INDEX players_by_person ON players (person_id);
COMMIT;
