BEGIN TRANSACTION;
CREATE TABLE actions (
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	request_id TEXT, 
	action JSON NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "actions" VALUES('15de5a887a15e955',1,'request-0','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B1"], "at": [[-0.009266, 1.443691], [-0.06, 1.47]]}, {"event": "hit", "balls": ["white", "B2"], "at": [[0.002877, 1.468241], [0.06, 1.47]]}, {"event": "hit", "balls": ["white", "B3"], "at": [[0.002797, 1.472918], [0.0, 1.53]]}, {"event": "hit", "balls": ["B3", "B4"], "at": [[-0.002853, 1.589402], [-0.06, 1.59]]}, {"event": "pocket", "ball": "B3"}, {"event": "back", "ball": "B3"}, {"event": "hit", "balls": ["white", "B5"], "at": [[0.018325, 1.550893], [0.06, 1.59]]}, {"event": "hit", "balls": ["white", "B1"], "at": [[-0.052687, 1.746829], [-0.095281, 1.784933]]}, {"event": "pocket", "ball": "B1"}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "B1"}, {"event": "hit", "balls": ["white", "B3"], "at": [[-0.006457, 1.90525], [0.005196, 1.958669]]}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 4.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -3.104811, "speed": 3.939182, "loft": 1.182063, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B2": [0.130359, 1.519973], "B4": [-0.06963, 1.590583], "B5": [0.133129, 1.661067]}}}');
INSERT INTO "actions" VALUES('15de5a887a15e955',2,NULL,'{"type": "throw", "by": "B", "events": [{"event": "hit", "balls": ["white", "A2"], "at": [[-0.041464, -1.41594], [-0.06, -1.47]]}, {"event": "hit", "balls": ["A2", "A5"], "at": [[-0.081879, -1.537204], [-0.06, -1.59]]}, {"event": "hit", "balls": ["white", "A1"], "at": [[0.011664, -1.439508], [0.06, -1.47]]}, {"event": "pocket", "ball": "A5"}, {"event": "back", "ball": "A5"}, {"event": "hit", "balls": ["white", "A3"], "at": [[0.032253, -1.482821], [0.0, -1.53]]}, {"event": "hit", "balls": ["white", "A4"], "at": [[0.067155, -1.5333], [0.06, -1.59]]}, {"event": "pocket", "ball": "A2"}, {"event": "hit", "balls": ["A2", "A5"], "at": [[0.257672, -1.941602], [0.256969, -1.998677]]}, {"event": "hit", "balls": ["A2", "A5"], "at": [[0.253637, -1.943251], [0.258039, -2.00023]]}, {"event": "hit", "balls": ["white", "A1"], "at": [[0.187567, -1.689796], [0.174195, -1.74536]]}], "motion": {"physics": 1, "input": {"x": 0.0, "y": 1.53, "aim": -0.18, "speed": 4.32, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.0, "y": 1.53, "aim": 0.806378, "speed": 4.638626, "loft": 1.312461, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.170837, -1.754693], "A3": [-0.030662, -1.575581], "A4": [0.046475, -1.707041], "B2": [0.130359, 1.519973], "B4": [-0.06963, 1.590583], "B5": [0.133129, 1.661067]}}}');
INSERT INTO "actions" VALUES('ddded93ad2c44dc8',1,'request-1','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B3"], "at": [[0.001157, 1.472862], [0.0, 1.53]]}, {"event": "hit", "balls": ["white", "B1"], "at": [[-0.003366, 1.47667], [-0.06, 1.47]]}, {"event": "pocket", "ball": "B3"}, {"event": "back", "ball": "B3"}, {"event": "hit", "balls": ["white", "B4"], "at": [[-0.010803, 1.560918], [-0.06, 1.59]]}, {"event": "hit", "balls": ["white", "B5"], "at": [[0.002855, 1.589215], [0.06, 1.59]]}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}, {"event": "hit", "balls": ["B3", "white"], "at": [[-0.0234, 1.859859], [-0.009324, 1.911295]]}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 6.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -2.876372, "speed": 5.896694, "loft": 0.889783, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.071098, 1.468449], "B2": [0.06, 1.47], "B4": [-0.118653, 1.625756], "B5": [0.093935, 1.592138]}}}');
INSERT INTO "actions" VALUES('ddded93ad2c44dc8',2,NULL,'{"type": "throw", "by": "B", "events": [{"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": 1.53, "aim": 4.17, "speed": 2.13, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": 1.53, "aim": 8.706838, "speed": 2.248767, "loft": 0.211193, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.071098, 1.468449], "B2": [0.06, 1.47], "B4": [-0.118653, 1.625756], "B5": [0.093935, 1.592138]}}}');
INSERT INTO "actions" VALUES('ddded93ad2c44dc8',3,'request-2','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B2"], "at": [[0.037499, 1.417466], [0.06, 1.47]]}, {"event": "hit", "balls": ["B2", "B5"], "at": [[0.086401, 1.535491], [0.093935, 1.592138]]}, {"event": "hit", "balls": ["white", "B1"], "at": [[-0.018886, 1.445379], [-0.071098, 1.468449]]}, {"event": "pocket", "ball": "B5"}, {"event": "back", "ball": "B5"}, {"event": "hit", "balls": ["B1", "B4"], "at": [[-0.174894, 1.615602], [-0.118653, 1.625756]]}, {"event": "hit", "balls": ["B4", "white"], "at": [[-0.02435, 1.647279], [-0.030387, 1.590448]]}, {"event": "pocket", "ball": "B4"}, {"event": "pocket", "ball": "white"}, {"event": "hit", "balls": ["B4", "B5"], "at": [[0.250478, 1.872502], [0.268122, 1.903919]]}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -1.7571688150798657, "speed": 6.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -2.225335, "speed": 6.153837, "loft": 2.202805, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.15456, 1.719707], "B2": [0.198952, 1.495639]}}}');
INSERT INTO "actions" VALUES('ddded93ad2c44dc8',4,NULL,'{"type": "throw", "by": "B", "events": [{"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": 0.0, "y": 1.53, "aim": 0.08, "speed": 2.75, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.0, "y": 1.53, "aim": -2.459859, "speed": 2.719894, "loft": 2.41095, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.15456, 1.719707], "B2": [0.198952, 1.495639]}}}');
INSERT INTO "actions" VALUES('ddded93ad2c44dc8',5,'request-3','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B1"], "at": [[-0.126224, 1.670077], [-0.15456, 1.719707]]}, {"event": "pocket", "ball": "B1"}, {"event": "back", "ball": "B1"}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}, {"event": "hit", "balls": ["B1", "white"], "at": [[0.052456, 1.988097], [0.108794, 1.978564]]}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -5.389624011238008, "speed": 6.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -4.969564, "speed": 5.993578, "loft": 4.166164, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B2": [0.198952, 1.495639]}}}');
INSERT INTO "actions" VALUES('ddded93ad2c44dc8',6,NULL,'{"type": "throw", "by": "B", "events": [{"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": -0.076, "y": 1.728, "aim": -2.21, "speed": 2.32, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": -0.076, "y": 1.728, "aim": -3.836067, "speed": 2.667541, "loft": 4.348666, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B2": [0.198952, 1.495639]}}}');
INSERT INTO "actions" VALUES('ddded93ad2c44dc8',7,'request-4','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B2"], "at": [[0.227634, 1.446208], [0.198952, 1.495639]]}, {"event": "pocket", "ball": "B2"}, {"event": "back", "ball": "B2"}, {"event": "pocket", "ball": "white"}, {"event": "hit", "balls": ["B2", "white"], "at": [[-0.264286, 1.989317], [-0.224254, 1.973057]]}, {"event": "back", "ball": "white"}, {"event": "hit", "balls": ["B2", "white"], "at": [[-0.174513, 1.989153], [-0.187681, 1.933541]]}, {"event": "hit", "balls": ["white", "B2"], "at": [[-0.196787, 1.945277], [-0.164087, 1.992148]]}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": 0.888403390114361, "speed": 6.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": 1.455089, "speed": 6.461043, "loft": 1.405336, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59]}}}');
INSERT INTO "actions" VALUES('ddded93ad2c44dc8',8,NULL,'{"type": "throw", "by": "B", "events": [{"event": "hit", "balls": ["white", "A2"], "at": [[-0.020326, -1.428865], [-0.06, -1.47]]}, {"event": "hit", "balls": ["white", "A1"], "at": [[0.004554, -1.456149], [0.06, -1.47]]}, {"event": "hit", "balls": ["white", "A3"], "at": [[0.001433, -1.472868], [0.0, -1.53]]}, {"event": "hit", "balls": ["white", "A5"], "at": [[-0.013916, -1.556201], [-0.06, -1.59]]}, {"event": "pocket", "ball": "A2"}, {"event": "back", "ball": "A2"}], "motion": {"physics": 1, "input": {"x": 0.071, "y": 1.675, "aim": 2.28, "speed": 2.66, "loft": 22.6, "roll": 1.0, "spin": -0.4}, "release": {"x": 0.071, "y": 1.675, "aim": 1.685338, "speed": 2.534877, "loft": 17.500382, "roll": 1.0, "spin": -0.4}, "rest": {"A1": [0.237641, -1.557562], "A3": [-0.007651, -1.742244], "A4": [0.06, -1.59], "A5": [-0.071513, -1.598977]}}}');
INSERT INTO "actions" VALUES('277ad4d5557ceb5e',1,'request-5','{"type": "lag", "by": "A", "distance": 0.3057, "motion": {"physics": 1, "input": {"x": 0.0275, "y": -0.2585, "aim": 0.0, "speed": 1.0, "loft": 0.0, "flip": false}, "release": {"x": 0.0275, "y": -0.2585, "aim": 2.799955, "speed": 1.04969, "loft": 0.273761, "flip": false}, "rest": [0.037297, -0.058174]}}');
INSERT INTO "actions" VALUES('277ad4d5557ceb5e',2,'request-6','{"type": "resign", "by": "A"}');
INSERT INTO "actions" VALUES('a727b6d03a5de437',1,'request-7','{"type": "throw", "by": "A", "events": [{"event": "pocket", "ball": "B1"}]}');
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
INSERT INTO "aliases" VALUES(9,'Ava Okafor','');
CREATE TABLE bests (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	stars INTEGER NOT NULL, 
	PRIMARY KEY (player_id, game, kind, "key"), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "bests" VALUES('821d339733c8b0aa','carpetball','rival','duckling',3);
CREATE TABLE bouts (
	event_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	bout TEXT NOT NULL, 
	PRIMARY KEY (event_id, position), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "bouts" VALUES('60338b0e1c1f24ed',0,'{"number":1,"pairing":{"key":"1","players":[9,12],"after":null},"table":1,"wins":[0,1],"winner":12,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('60338b0e1c1f24ed',1,'{"number":3,"pairing":{"key":"2","players":[13,12],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('60338b0e1c1f24ed',2,'{"number":2,"pairing":{"key":"3","players":[11,10],"after":null},"table":2,"wins":[1,0],"winner":11,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('a8c7e488502e55ad',0,'{"number":2,"pairing":{"key":"3","players":[9,12],"after":null},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('a8c7e488502e55ad',1,'{"number":1,"pairing":{"key":"1","players":[10,11],"after":null},"table":1,"wins":[0,2],"winner":11,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('a8c7e488502e55ad',2,'{"number":3,"pairing":{"key":"2","players":[13,11],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('34fb91f5e88b1112',0,'{"number":1,"pairing":{"key":"10-9","players":[10,9],"after":null},"table":1,"wins":[0,1],"winner":9,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('34fb91f5e88b1112',1,'{"number":3,"pairing":{"key":"13-9","players":[13,9],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('34fb91f5e88b1112',2,'{"number":2,"pairing":{"key":"12-11","players":[12,11],"after":null},"table":2,"wins":[1,0],"winner":12,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('34fb91f5e88b1112',3,'{"number":4,"pairing":{"key":"10-12","players":[10,12],"after":null},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('1a65a9b0228b8efb',0,'{"number":1,"pairing":{"key":"1","players":[11,9],"after":null},"table":1,"wins":[0,1],"winner":9,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('1a65a9b0228b8efb',2,'{"number":2,"pairing":{"key":"2","players":[12,10],"after":null},"table":2,"wins":[1,0],"winner":12,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('1a65a9b0228b8efb',3,'{"number":4,"pairing":{"key":"4","players":[12,11],"after":"2"},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('1a65a9b0228b8efb',4,'{"number":5,"pairing":{"key":"5","players":[14,10],"after":null},"table":3,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('9dc8890682087cf8',0,'{"number":1,"pairing":{"key":"1","players":[15,16],"after":null},"table":1,"wins":[0,1],"winner":16,"is_forfeit":false,"match":null,"counted":[]}');
INSERT INTO "bouts" VALUES('1a65a9b0228b8efb',1,'{"number":3,"pairing":{"key":"3","players":[9,13],"after":"1"},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":"a727b6d03a5de437","counted":[]}');
CREATE TABLE campers (
	person_id INTEGER NOT NULL, 
	roster_name TEXT, 
	cabin TEXT NOT NULL, is_team BOOLEAN DEFAULT '0' NOT NULL, 
	PRIMARY KEY (person_id), 
	FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "campers" VALUES(9,'Ava Okafor','',0);
INSERT INTO "campers" VALUES(10,'Ben Okafor','',0);
INSERT INTO "campers" VALUES(11,'Chloé Okafor','',0);
INSERT INTO "campers" VALUES(12,'Dev Okafor','',0);
INSERT INTO "campers" VALUES(13,'Elif Okafor','',0);
INSERT INTO "campers" VALUES(14,'Zed','',0);
INSERT INTO "campers" VALUES(15,'Oak','',1);
INSERT INTO "campers" VALUES(16,'Pine','',1);
CREATE TABLE codes (
	code TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	given_at FLOAT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "codes" VALUES('86977','277ad4d5557ceb5e',1.79855311289122891428e+09);
INSERT INTO "codes" VALUES('69816','a594e607a881c071',1.79855313178545761108e+09);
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
INSERT INTO "events" VALUES('60338b0e1c1f24ed','Carpetball, 29 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [13, 11, 10, 9, 12, 14], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 4, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 9], ["entrant", 12]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 13], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 11], ["entrant", 10]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 5], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "5": {"sources": [["winner", 2], ["entrant", 14]], "part": "winners", "is_for_latecomer": true}}, "calls": {"1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3, "latecomers": 1, "struck": [], "is_for_teams": false}',4,0,'0d6fa0b4a470aa645a18ab5b',1.79855313347656154635e+09,'50e1693278ee50fd','single',NULL);
INSERT INTO "events" VALUES('a8c7e488502e55ad','Carpetball, 29 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "double", "entrants": [13, 9, 12, 10, 11, 14], "tables": 2, "best_of": 3, "streak_cap": 3, "length": 9, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 10], ["entrant", 11]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 13], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 9], ["entrant", 12]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 11], ["loser", 1]], "part": "losers", "is_for_latecomer": false}, "5": {"sources": [["winner", 10], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "6": {"sources": [["winner", 4], ["loser", 2]], "part": "losers", "is_for_latecomer": false}, "7": {"sources": [["loser", 5], ["winner", 6]], "part": "losers", "is_for_latecomer": false}, "8": {"sources": [["winner", 5], ["winner", 7]], "part": "final", "is_for_latecomer": false}, "9": {"sources": [["winner", 8], ["loser", 8]], "part": "second final", "is_for_latecomer": false}, "10": {"sources": [["winner", 2], ["entrant", 14]], "part": "winners", "is_for_latecomer": true}, "11": {"sources": [["loser", 3], ["loser", 10]], "part": "losers", "is_for_latecomer": true}}, "calls": {"2": "3", "1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3, "latecomers": 1, "struck": [], "is_for_teams": false}',4,0,'d59f78c1c7116dc6051fcf8d',1.79855313462092852591e+09,'8bff072359124602','double',NULL);
INSERT INTO "events" VALUES('34fb91f5e88b1112','Carpetball, 29 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "round-robin", "entrants": [13, 10, 12, 11, 9, 14], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 10, "minutes_a_game": 3.0, "bracket": {}, "calls": {"1": "13-9", "2": "10-12"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 4, "latecomers": 1, "struck": [], "is_for_teams": false}',4,0,'04bdf90b7e2af84ea18eb9e7',1.79855313532708883288e+09,'f67cb97b3e4eb0fb','round-robin',NULL);
INSERT INTO "events" VALUES('1a65a9b0228b8efb','Carpetball, 29 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "winner-stays", "entrants": [11, 9, 12, 10, 13, 14], "tables": 3, "best_of": 1, "streak_cap": 3, "length": 60, "minutes_a_game": 3.0, "bracket": {}, "calls": {"1": "3", "2": "4", "3": "5"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 5, "latecomers": 1, "struck": [], "is_for_teams": false}',6,0,'795b9eecb797ecb8df5ff182',1.79855313599423146243e+09,'cd3ab8bbcff48495','winner-stays',NULL);
INSERT INTO "events" VALUES('9dc8890682087cf8','Carpetball, 29 December','carpetball','{"rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [15, 16], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 1, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 15], ["entrant", 16]], "part": "winners", "is_for_latecomer": false}}, "calls": {}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 1, "latecomers": 0, "struck": [], "is_for_teams": true}',1,1,'652f62b301ff6e920dc0d47d',1798553136.86195,'0c085e1e3efe6968','single',16);
CREATE TABLE houses (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	fields JSON NOT NULL, 
	keeper TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "houses" VALUES('71a4a820b471','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','host');
CREATE TABLE lists (
	match_id TEXT NOT NULL, 
	keeper TEXT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	played_at FLOAT, 
	PRIMARY KEY (match_id, keeper), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "lists" VALUES('15de5a887a15e955','host',0,1.79855311061696290968e+09);
INSERT INTO "lists" VALUES('15de5a887a15e955','042e27cba152270590d22029359cf309',0,1.79855311061696290968e+09);
INSERT INTO "lists" VALUES('ddded93ad2c44dc8','host',1,1.79855311185004854198e+09);
INSERT INTO "lists" VALUES('ddded93ad2c44dc8','042e27cba152270590d22029359cf309',1,1.79855311185004854198e+09);
INSERT INTO "lists" VALUES('277ad4d5557ceb5e','host',1,1.79855313170099043846e+09);
INSERT INTO "lists" VALUES('277ad4d5557ceb5e','03968eb251c70c28c69f0657ab0e3e90',1,1.79855313170099043846e+09);
INSERT INTO "lists" VALUES('277ad4d5557ceb5e','1e00dd72d000e2204a386bb33e76a43b',1,1.79855313170099043846e+09);
INSERT INTO "lists" VALUES('a594e607a881c071','host',0,1.7985531317568571567e+09);
INSERT INTO "lists" VALUES('a594e607a881c071','042e27cba152270590d22029359cf309',0,1.7985531317568571567e+09);
INSERT INTO "lists" VALUES('a727b6d03a5de437','host',0,1.79855313760892724988e+09);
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
INSERT INTO "matches" VALUES('15de5a887a15e955','carpetball','local',2,'{"format": 1, "game": "carpetball", "first": "A", "seed": 7131498419660892, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',2,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A3", "A4"], "B": ["B2", "B4", "B5"]}, "score": {"A": 3, "B": 3}}',1.79855311061696290968e+09,NULL,NULL);
INSERT INTO "matches" VALUES('ddded93ad2c44dc8','carpetball','trail',8,'{"format": 1, "game": "carpetball", "first": "A", "seed": 631286347298353, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',8,'{"winner": "A", "turn": null, "phase": "over", "overtime": 0, "standing": {"A": ["A1", "A3", "A4", "A5"], "B": []}, "score": {"A": 4, "B": 0}}',1.79855311185004854198e+09,NULL,NULL);
INSERT INTO "matches" VALUES('277ad4d5557ceb5e','move-or-shoot','online',2,'{"format": 1, "game": "move-or-shoot", "seed": 1841702656114034, "rules": {"goals_to_win": 3, "steps": "exact", "paths": "corners", "direct_goals": true, "recovery": "opposing-zone", "parking_limit": 3}, "board": {"columns": 7, "rows": 13, "zone_rows": 2, "holes": {"A": "d1", "B": "d13"}, "pegs": {"A1": {"size": "small", "home": "a3"}, "A2": {"size": "medium", "home": "b3"}, "A3": {"size": "large", "home": "c3"}, "A4": {"size": "large", "home": "d3"}, "A5": {"size": "large", "home": "e3"}, "A6": {"size": "medium", "home": "f3"}, "A7": {"size": "small", "home": "g3"}, "B1": {"size": "small", "home": "a11"}, "B2": {"size": "medium", "home": "b11"}, "B3": {"size": "large", "home": "c11"}, "B4": {"size": "large", "home": "d11"}, "B5": {"size": "large", "home": "e11"}, "B6": {"size": "medium", "home": "f11"}, "B7": {"size": "small", "home": "g11"}}}, "equipment": {"pitch": 0.055, "margin": 0.055, "rim_height": 0.0, "ball_diameter": 0.022, "hole_diameter": 0.055, "small": {"diameter": 0.01, "height": 0.016, "knock_out_speed": 1.3}, "medium": {"diameter": 0.014, "height": 0.02, "knock_out_speed": 1.6}, "large": {"diameter": 0.018, "height": 0.024, "knock_out_speed": 1.9}, "flat_friction": 0.28, "round_friction": 0.17, "peg_restitution": 0.65, "peg_friction": 0.1, "board_restitution": 0.3, "flip_speed": 1.1, "min_speed": 0.1, "max_speed": 2.6}}',2,'{"winner": "B", "turn": null, "phase": "over", "score": {"A": 0, "B": 0}, "ball": "hand", "side_down": "flat", "pegs": {"A1": "a3", "A2": "b3", "A3": "c3", "A4": "d3", "A5": "e3", "A6": "f3", "A7": "g3", "B1": "a11", "B2": "b11", "B3": "c11", "B4": "d11", "B5": "e11", "B6": "f11", "B7": "g11"}}',1.79855313170099043846e+09,NULL,NULL);
INSERT INTO "matches" VALUES('a594e607a881c071','carpetball','online',0,'{"format": 1, "game": "carpetball", "first": "B", "toss": {"method": "coin"}, "seed": 2469168438984599, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',0,'{"winner": null, "turn": "B", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 5}}',1.7985531317568571567e+09,NULL,NULL);
INSERT INTO "matches" VALUES('a727b6d03a5de437','carpetball','scored',3,'{"format": 1, "game": "carpetball", "house": "Pine Lake", "first": "A", "toss": {"method": "coin"}, "seed": 2564716059594353, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',1,'{"winner": null, "turn": "B", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 4}}',1.79855313760892724988e+09,NULL,'1a65a9b0228b8efb');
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
INSERT INTO "people" VALUES(7,'Red');
INSERT INTO "people" VALUES(8,'Blue');
INSERT INTO "people" VALUES(9,'Ava O.');
INSERT INTO "people" VALUES(10,'Ben Okafor');
INSERT INTO "people" VALUES(11,'Chloé Okafor');
INSERT INTO "people" VALUES(12,'Dev Okafor');
INSERT INTO "people" VALUES(13,'Elif Okafor');
INSERT INTO "people" VALUES(14,'Zed');
INSERT INTO "people" VALUES(15,'Oak');
INSERT INTO "people" VALUES(16,'Pine');
CREATE TABLE players (
	id TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	holder TEXT NOT NULL, 
	picked INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "players" VALUES('821d339733c8b0aa',3,'042e27cba152270590d22029359cf309',1);
CREATE TABLE requests (
	event_id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	PRIMARY KEY (event_id, request_id), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "requests" VALUES('1a65a9b0228b8efb','a tap');
CREATE TABLE scorers (
	event_id TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	PRIMARY KEY (event_id, holder), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "scorers" VALUES('1a65a9b0228b8efb','8a9f06132d91bc9b283a13f0bfa35eb6');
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
INSERT INTO "seats" VALUES('15de5a887a15e955','A',1,NULL,'042e27cba152270590d22029359cf309');
INSERT INTO "seats" VALUES('15de5a887a15e955','B',2,'regular',NULL);
INSERT INTO "seats" VALUES('ddded93ad2c44dc8','A',3,NULL,'042e27cba152270590d22029359cf309');
INSERT INTO "seats" VALUES('ddded93ad2c44dc8','B',4,'duckling',NULL);
INSERT INTO "seats" VALUES('277ad4d5557ceb5e','A',5,NULL,'03968eb251c70c28c69f0657ab0e3e90');
INSERT INTO "seats" VALUES('277ad4d5557ceb5e','B',6,NULL,'1e00dd72d000e2204a386bb33e76a43b');
INSERT INTO "seats" VALUES('a594e607a881c071','A',7,NULL,'042e27cba152270590d22029359cf309');
INSERT INTO "seats" VALUES('a594e607a881c071','B',8,NULL,NULL);
INSERT INTO "seats" VALUES('a727b6d03a5de437','A',9,NULL,NULL);
INSERT INTO "seats" VALUES('a727b6d03a5de437','B',13,NULL,NULL);
CREATE TABLE undoings (
	match_id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	PRIMARY KEY (match_id, request_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "undoings" VALUES('a727b6d03a5de437','request-9');
CREATE UNIQUE INDEX matches_by_forerunner ON matches (follows);
CREATE INDEX lists_by_recency ON lists (keeper, played_at);
CREATE INDEX lists_by_finish ON lists (keeper, finished, played_at);
CREATE UNIQUE INDEX codes_by_match ON codes (match_id);
CREATE INDEX codes_by_age ON codes (given_at);
CREATE INDEX seats_by_person ON seats (person_id);
CREATE INDEX events_by_game ON events (game, created_at, id, stamp);
CREATE INDEX events_by_finish ON events (is_over, created_at);
CREATE INDEX players_by_holder ON players (holder);
CREATE UNIQUE INDEX players_by_person ON players (person_id);
COMMIT;
