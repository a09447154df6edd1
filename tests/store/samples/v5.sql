BEGIN TRANSACTION;
CREATE TABLE actions (
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	request_id TEXT, 
	action JSON NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "actions" VALUES('efaaf16fee918d4f',1,'request-0','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B2"], "at": [[0.044776, 1.414915], [0.06, 1.47]]}, {"event": "hit", "balls": ["B2", "B5"], "at": [[0.077028, 1.535446], [0.06, 1.59]]}, {"event": "hit", "balls": ["white", "B1"], "at": [[-0.012549, 1.438148], [-0.06, 1.47]]}, {"event": "pocket", "ball": "B5"}, {"event": "back", "ball": "B5"}, {"event": "hit", "balls": ["white", "B3"], "at": [[-0.040254, 1.489432], [0.0, 1.53]]}, {"event": "hit", "balls": ["white", "B4"], "at": [[-0.069577, 1.533658], [-0.06, 1.59]]}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 4.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -2.085873, "speed": 4.012199, "loft": 1.98656, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.226864, 1.687598], "B2": [0.029123, 1.728648], "B3": [0.025357, 1.556749], "B4": [-0.042494, 1.710956]}}}');
INSERT INTO "actions" VALUES('efaaf16fee918d4f',2,NULL,'{"type": "throw", "by": "B", "events": [{"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": -0.05, "y": 1.576, "aim": 0.2, "speed": 5.87, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": -0.05, "y": 1.576, "aim": 2.160093, "speed": 5.852631, "loft": 0.210281, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.226864, 1.687598], "B2": [0.029123, 1.728648], "B3": [0.025357, 1.556749], "B4": [-0.042494, 1.710956]}}}');
INSERT INTO "actions" VALUES('42520bcb0c807810',1,'request-1','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B1"], "at": [[-0.032343, 1.419988], [-0.06, 1.47]]}, {"event": "hit", "balls": ["B1", "B4"], "at": [[-0.103678, 1.553145], [-0.06, 1.59]]}, {"event": "hit", "balls": ["white", "B2"], "at": [[0.008402, 1.445547], [0.06, 1.47]]}, {"event": "pocket", "ball": "B1"}, {"event": "hit", "balls": ["white", "B3"], "at": [[0.003859, 1.47298], [0.0, 1.53]]}, {"event": "back", "ball": "B1"}, {"event": "hit", "balls": ["B3", "white"], "at": [[-0.003793, 1.583822], [-0.005046, 1.526686]]}, {"event": "pocket", "ball": "B4"}, {"event": "hit", "balls": ["B3", "white"], "at": [[-0.001538, 1.714063], [-0.036988, 1.669236]]}, {"event": "pocket", "ball": "B2"}, {"event": "pocket", "ball": "white"}, {"event": "pocket", "ball": "B3"}, {"event": "back", "ball": "white"}, {"event": "back", "ball": "B4"}, {"event": "back", "ball": "B2"}, {"event": "back", "ball": "B3"}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 6.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -3.57638, "speed": 5.695626, "loft": 4.444184, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B5": [0.06, 1.59]}}}');
INSERT INTO "actions" VALUES('42520bcb0c807810',2,NULL,'{"type": "throw", "by": "B", "events": [{"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": -0.144, "y": 1.775, "aim": -2.26, "speed": 2.77, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": -0.144, "y": 1.775, "aim": -6.597865, "speed": 2.401062, "loft": 2.77171, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B5": [0.06, 1.59]}}}');
INSERT INTO "actions" VALUES('42520bcb0c807810',3,'request-2','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B5"], "at": [[0.059064, 1.532858], [0.06, 1.59]]}, {"event": "pocket", "ball": "B5"}, {"event": "back", "ball": "B5"}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -1.6896253568512511, "speed": 6.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -1.738622, "speed": 6.211091, "loft": 0.268905, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59]}}}');
INSERT INTO "actions" VALUES('42520bcb0c807810',4,NULL,'{"type": "throw", "by": "B", "events": [{"event": "hit", "balls": ["white", "A2"], "at": [[-0.01178, -1.439324], [-0.06, -1.47]]}, {"event": "hit", "balls": ["white", "A1"], "at": [[0.003098, -1.464683], [0.06, -1.47]]}, {"event": "hit", "balls": ["white", "A3"], "at": [[0.002491, -1.472904], [0.0, -1.53]]}, {"event": "hit", "balls": ["white", "A5"], "at": [[-0.005971, -1.571372], [-0.06, -1.59]]}, {"event": "pocket", "ball": "A3"}, {"event": "back", "ball": "A3"}], "motion": {"physics": 1, "input": {"x": 0.262, "y": 1.709, "aim": 5.82, "speed": 2.51, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.262, "y": 1.709, "aim": 4.969976, "speed": 2.72671, "loft": 1.107309, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.247158, -1.50947], "A2": [-0.194809, -1.745738], "A4": [0.06, -1.59], "A5": [-0.071261, -1.594486]}}}');
INSERT INTO "actions" VALUES('43c6b71b6f6b0e93',1,'request-3','{"type": "lag", "by": "A", "distance": 0.3023, "motion": {"physics": 1, "input": {"x": 0.0275, "y": -0.2585, "aim": 0.0, "speed": 1.0, "loft": 0.0, "flip": false}, "release": {"x": 0.0275, "y": -0.2585, "aim": -1.471586, "speed": 1.058043, "loft": 0.17226, "flip": false}, "rest": [0.022267, -0.054795]}}');
INSERT INTO "actions" VALUES('43c6b71b6f6b0e93',2,'request-4','{"type": "resign", "by": "A"}');
INSERT INTO "actions" VALUES('3a264f202d8699e5',1,'request-5','{"type": "throw", "by": "A", "events": [], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 1.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -2.726605, "speed": 1.019874, "loft": 0.126415, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.06, 1.47], "B2": [0.06, 1.47], "B3": [0.0, 1.53], "B4": [-0.06, 1.59], "B5": [0.06, 1.59]}}}');
INSERT INTO "actions" VALUES('b41a81c15eb6673f',1,'request-6','{"type": "throw", "by": "A", "events": [{"event": "pocket", "ball": "B1"}]}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('5');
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
INSERT INTO "bests" VALUES('606ba74a11882917','carpetball','rival','duckling',3);
CREATE TABLE bouts (
	event_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	bout TEXT NOT NULL, 
	PRIMARY KEY (event_id, position), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "bouts" VALUES('eb6efd9b457fe697',0,'{"number":1,"pairing":{"key":"1","players":[13,14],"after":null},"table":1,"wins":[0,1],"winner":14,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798719558.7020373}');
INSERT INTO "bouts" VALUES('eb6efd9b457fe697',1,'{"number":3,"pairing":{"key":"2","players":[11,14],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('eb6efd9b457fe697',2,'{"number":2,"pairing":{"key":"3","players":[12,15],"after":null},"table":2,"wins":[1,0],"winner":12,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798719558.7657473}');
INSERT INTO "bouts" VALUES('2da9c502b6b3d7e9',0,'{"number":2,"pairing":{"key":"3","players":[13,11],"after":null},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('2da9c502b6b3d7e9',1,'{"number":1,"pairing":{"key":"1","players":[15,14],"after":null},"table":1,"wins":[0,2],"winner":14,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798719559.3091872}');
INSERT INTO "bouts" VALUES('2da9c502b6b3d7e9',2,'{"number":3,"pairing":{"key":"2","players":[12,14],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('d49d95540b5605e9',0,'{"number":1,"pairing":{"key":"13-12","players":[13,12],"after":null},"table":1,"wins":[0,1],"winner":12,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798719559.9561288}');
INSERT INTO "bouts" VALUES('d49d95540b5605e9',1,'{"number":3,"pairing":{"key":"14-12","players":[14,12],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('d49d95540b5605e9',2,'{"number":2,"pairing":{"key":"11-15","players":[11,15],"after":null},"table":2,"wins":[1,0],"winner":11,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798719560.0514555}');
INSERT INTO "bouts" VALUES('d49d95540b5605e9',3,'{"number":4,"pairing":{"key":"13-11","players":[13,11],"after":null},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('29091b1d72902414',0,'{"number":1,"pairing":{"key":"1","players":[11,13],"after":null},"table":1,"wins":[0,1],"winner":13,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798719560.8392203}');
INSERT INTO "bouts" VALUES('29091b1d72902414',2,'{"number":2,"pairing":{"key":"2","players":[15,12],"after":null},"table":2,"wins":[1,0],"winner":15,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798719560.9429383}');
INSERT INTO "bouts" VALUES('29091b1d72902414',3,'{"number":4,"pairing":{"key":"4","players":[15,11],"after":"2"},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('29091b1d72902414',4,'{"number":5,"pairing":{"key":"5","players":[16,12],"after":null},"table":3,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('18dc4fe45f000f54',0,'{"number":1,"pairing":{"key":"1","players":[18,17],"after":null},"table":1,"wins":[0,1],"winner":17,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798719561.6546857}');
INSERT INTO "bouts" VALUES('29091b1d72902414',1,'{"number":3,"pairing":{"key":"3","players":[13,14],"after":"1"},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":"b41a81c15eb6673f","counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('4d2702b9c919afd0',0,'{"number":1,"pairing":{"key":"23-26","players":[23,26],"after":null},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('14e191043eb97e3b',0,'{"number":1,"pairing":{"key":"1","players":[19,20],"after":null},"table":0,"wins":[1,0],"winner":19,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798719566.68736}');
INSERT INTO "bouts" VALUES('917c3c46d579af37',0,'{"number":1,"pairing":{"key":"30-19","players":[30,19],"after":null},"table":1,"wins":[1,0],"winner":30,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798719566.8066983}');
INSERT INTO "bouts" VALUES('917c3c46d579af37',1,'{"number":2,"pairing":{"key":"28-21","players":[28,21],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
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
INSERT INTO "campers" VALUES(19,'Ava Lindqvist','Alder',0);
INSERT INTO "campers" VALUES(20,'Ben Lindqvist','Birch',0);
INSERT INTO "campers" VALUES(21,'Chloé Lindqvist','Cedar',0);
INSERT INTO "campers" VALUES(22,'Dev Lindqvist','Dogwood',0);
INSERT INTO "campers" VALUES(23,'Elif Lindqvist','Alder',0);
INSERT INTO "campers" VALUES(24,'Finn Lindqvist','Birch',0);
INSERT INTO "campers" VALUES(25,'Gus Lindqvist','Cedar',0);
INSERT INTO "campers" VALUES(26,'Hana Lindqvist','Dogwood',0);
INSERT INTO "campers" VALUES(27,'Ava Tran','Alder',0);
INSERT INTO "campers" VALUES(28,'Ben Tran','Birch',0);
INSERT INTO "campers" VALUES(29,'Chloé Tran','Cedar',0);
INSERT INTO "campers" VALUES(30,'Dev Tran','Dogwood',0);
INSERT INTO "campers" VALUES(31,'','',1);
INSERT INTO "campers" VALUES(32,'','',1);
INSERT INTO "campers" VALUES(33,'','',1);
INSERT INTO "campers" VALUES(34,'','',1);
CREATE TABLE codes (
	code TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	given_at FLOAT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "codes" VALUES('78379','43c6b71b6f6b0e93',1.79871954110543632501e+09);
INSERT INTO "codes" VALUES('68523','3a264f202d8699e5',1.79871955602819061283e+09);
INSERT INTO "codes" VALUES('93048','7c7150e0f780e2fe',1.79871955636634469027e+09);
CREATE TABLE column_mappings (
	fingerprint TEXT NOT NULL, 
	mapping JSON NOT NULL, 
	PRIMARY KEY (fingerprint)
);
INSERT INTO "column_mappings" VALUES('d873f2697906c465cda44da35520af5e','{"heading_row": 1, "layout": "rows", "names": [0], "cabin": 1}');
CREATE TABLE events (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	game TEXT NOT NULL, 
	house JSON NOT NULL, 
	tournament JSON NOT NULL, 
	revision INTEGER NOT NULL, 
	is_over BOOLEAN NOT NULL, 
	scorer_token TEXT NOT NULL, 
	created_at FLOAT NOT NULL, stamp TEXT DEFAULT '' NOT NULL, format TEXT DEFAULT '' NOT NULL, champion_id INTEGER, week_id TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES('eb6efd9b457fe697','Carpetball, 31 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [11, 12, 15, 13, 14, 16], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 60, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 13], ["entrant", 14]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 11], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 12], ["entrant", 15]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 5], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "5": {"sources": [["winner", 2], ["entrant", 16]], "part": "winners", "is_for_latecomer": true}}, "calls": {"1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3, "latecomers": 1, "struck": [], "is_for_teams": false, "teams": {}, "cabins": {}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [], "is_finished": false, "lineup": [], "is_shared": false}',4,0,'e0104b08e2970fe988f03bc8',1.79871955830344390872e+09,'26b0e841dae96f03','single',NULL,NULL);
INSERT INTO "events" VALUES('2da9c502b6b3d7e9','Carpetball, 31 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "double", "entrants": [12, 13, 11, 15, 14, 16], "tables": 2, "best_of": 3, "streak_cap": 3, "length": 24, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 15], ["entrant", 14]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 12], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 13], ["entrant", 11]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 11], ["loser", 1]], "part": "losers", "is_for_latecomer": false}, "5": {"sources": [["winner", 10], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "6": {"sources": [["winner", 4], ["loser", 2]], "part": "losers", "is_for_latecomer": false}, "7": {"sources": [["loser", 5], ["winner", 6]], "part": "losers", "is_for_latecomer": false}, "8": {"sources": [["winner", 5], ["winner", 7]], "part": "final", "is_for_latecomer": false}, "9": {"sources": [["winner", 8], ["loser", 8]], "part": "second final", "is_for_latecomer": false}, "10": {"sources": [["winner", 2], ["entrant", 16]], "part": "winners", "is_for_latecomer": true}, "11": {"sources": [["loser", 3], ["loser", 10]], "part": "losers", "is_for_latecomer": true}}, "calls": {"2": "3", "1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3, "latecomers": 1, "struck": [], "is_for_teams": false, "teams": {}, "cabins": {}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [], "is_finished": false, "lineup": [], "is_shared": false}',4,0,'a11cd3089798439faa2353b0',1.79871955917435622212e+09,'43cfccedb2946044','double',NULL,NULL);
INSERT INTO "events" VALUES('d49d95540b5605e9','Carpetball, 31 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "round-robin", "entrants": [14, 13, 11, 15, 12, 16], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 60, "minutes_a_game": 3.0, "bracket": {}, "calls": {"1": "14-12", "2": "13-11"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 4, "latecomers": 1, "struck": [], "is_for_teams": false, "teams": {}, "cabins": {}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [], "is_finished": false, "lineup": [{"pairing": {"key": "14-15", "players": [14, 15], "after": null}, "table": 1, "turn": 0}, {"pairing": {"key": "15-12", "players": [15, 12], "after": null}, "table": 1, "turn": 1}, {"pairing": {"key": "13-16", "players": [13, 16], "after": null}, "table": 2, "turn": 2}, {"pairing": {"key": "11-16", "players": [11, 16], "after": null}, "table": 2, "turn": 3}], "is_shared": false}',4,0,'b1b406889cffed59eb1e7565',1798719559.866,'116f7a2fb91df0f6','round-robin',NULL,NULL);
INSERT INTO "events" VALUES('29091b1d72902414','Carpetball, 31 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "winner-stays", "entrants": [11, 13, 15, 12, 14, 16], "tables": 3, "best_of": 1, "streak_cap": 3, "length": 60, "minutes_a_game": 3.0, "bracket": {}, "calls": {"1": "3", "2": "4", "3": "5"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 5, "latecomers": 1, "struck": [], "is_for_teams": false, "teams": {}, "cabins": {}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [], "is_finished": false, "lineup": [], "is_shared": false}',6,0,'b284e9377f1577ace4532c59',1.79871956067946600914e+09,'190d9e45b0f8701c','winner-stays',NULL,NULL);
INSERT INTO "events" VALUES('18dc4fe45f000f54','Carpetball, 31 December','carpetball','{"rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [18, 17], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 30, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 18], ["entrant", 17]], "part": "winners", "is_for_latecomer": false}}, "calls": {}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 1, "latecomers": 0, "struck": [], "is_for_teams": true, "teams": {}, "cabins": {}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [], "is_finished": false, "lineup": [], "is_shared": false}',1,1,'40ddb7dc903e2f5dc70bf42d',1.79871956161666941647e+09,'241697be912f5d46','single',17,NULL);
INSERT INTO "events" VALUES('14e191043eb97e3b','Carpetball ladder','carpetball','{"rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "ladder", "entrants": [19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 0, "minutes_a_game": 0.0, "bracket": {}, "calls": {}, "closed": [1, 2], "away": [], "withdrawn": [], "bouts_called": 1, "latecomers": 0, "struck": [], "is_for_teams": false, "teams": {}, "cabins": {"19": "Alder", "20": "Birch", "21": "Cedar", "22": "Dogwood", "23": "Alder", "24": "Birch", "25": "Cedar", "26": "Dogwood", "27": "Alder", "28": "Birch", "29": "Cedar", "30": "Dogwood"}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [], "is_finished": false, "lineup": [], "is_shared": true}',4,0,'f319cc05c2d7f4ba5a373ebd',1.79871956446571397781e+09,'f593988cb7397511','ladder',NULL,'93c19b26eaad679f');
INSERT INTO "events" VALUES('917c3c46d579af37','Thursday''s Carpetball: Juniors','carpetball','{"rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "groups", "entrants": [30, 27, 20, 28, 22, 21, 29, 19], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 40, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["group winner", 0], ["group runner-up", 1]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["group winner", 1], ["group runner-up", 0]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["winner", 1], ["winner", 2]], "part": "winners", "is_for_latecomer": false}}, "calls": {"1": "28-21"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 2, "latecomers": 0, "struck": [], "is_for_teams": false, "teams": {}, "cabins": {"30": "Dogwood", "27": "Alder", "20": "Birch", "28": "Birch", "22": "Dogwood", "21": "Cedar", "29": "Cedar", "19": "Alder"}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [[30, 28, 21, 19], [27, 20, 22, 29]], "is_finished": false, "lineup": [{"pairing": {"key": "27-29", "players": [27, 29], "after": null}, "table": 1, "turn": 2}, {"pairing": {"key": "20-22", "players": [20, 22], "after": null}, "table": 2, "turn": 3}, {"pairing": {"key": "30-21", "players": [30, 21], "after": null}, "table": 1, "turn": 4}], "is_shared": true}',5,0,'d88072670c882532a49373a5',1798719565.21429,'5ca01188fa7a1e1c','groups',NULL,'93c19b26eaad679f');
INSERT INTO "events" VALUES('4d2702b9c919afd0','Thursday''s Carpetball: Middles','carpetball','{"rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "groups", "entrants": [23, 24, 25, 26], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 20, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["group winner", 0], ["group runner-up", 0]], "part": "winners", "is_for_latecomer": false}}, "calls": {"2": "23-26"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 1, "latecomers": 0, "struck": [], "is_for_teams": false, "teams": {}, "cabins": {"23": "Alder", "24": "Birch", "25": "Cedar", "26": "Dogwood"}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [[23, 24, 25, 26]], "is_finished": false, "lineup": [{"pairing": {"key": "24-25", "players": [24, 25], "after": null}, "table": 2, "turn": 1}], "is_shared": true}',3,0,'cfc6007fbac08fc6fd8e90ac',1.79871956522054123875e+09,'1779a5f4767af3b3','groups',NULL,'93c19b26eaad679f');
INSERT INTO "events" VALUES('85d72bff1d844cdf','Thursday''s Carpetball 2','carpetball','{"rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [31, 34, 32, 33], "tables": 2, "best_of": 3, "streak_cap": 3, "length": 24, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 31], ["entrant", 33]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 34], ["entrant", 32]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["winner", 1], ["winner", 2]], "part": "winners", "is_for_latecomer": false}}, "calls": {}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 0, "latecomers": 0, "struck": [], "is_for_teams": true, "teams": {"31": [25, 21, 29], "32": [30, 22, 26], "33": [23, 19, 27], "34": [28, 20, 24]}, "cabins": {"31": "Cedar", "34": "Birch", "32": "Dogwood", "33": "Alder"}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [], "is_finished": false, "lineup": [], "is_shared": true}',1,0,'3496d062d9c9c014e47f3a70',1.79871956620215916631e+09,'3ea4dbc82d792b3e','single',NULL,'93c19b26eaad679f');
CREATE TABLE houses (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	fields JSON NOT NULL, 
	keeper TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "houses" VALUES('2761e2e6f22e','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','host');
CREATE TABLE lists (
	match_id TEXT NOT NULL, 
	keeper TEXT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	played_at FLOAT, has_news BOOLEAN DEFAULT '0' NOT NULL, 
	PRIMARY KEY (match_id, keeper), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "lists" VALUES('efaaf16fee918d4f','ab91d50ce14cac6e91b7225c436710e4',0,1.79871954000181794161e+09,0);
INSERT INTO "lists" VALUES('efaaf16fee918d4f','host',0,1.79871954000181794161e+09,0);
INSERT INTO "lists" VALUES('42520bcb0c807810','ab91d50ce14cac6e91b7225c436710e4',1,1.79871954089706110949e+09,0);
INSERT INTO "lists" VALUES('42520bcb0c807810','host',1,1.79871954089706110949e+09,0);
INSERT INTO "lists" VALUES('43c6b71b6f6b0e93','3bc8fdeaa0d795c77149859889700f7f',1,1.79871955592294168477e+09,1);
INSERT INTO "lists" VALUES('43c6b71b6f6b0e93','host',1,1.79871955592294168477e+09,0);
INSERT INTO "lists" VALUES('43c6b71b6f6b0e93','5908fcb11c83c488477b4bc9a89b9d18',1,1.79871955592294168477e+09,1);
INSERT INTO "lists" VALUES('3a264f202d8699e5','77fd897bcaac9f0d8f0ba1826a3baf3c',0,1.79871955630423569676e+09,0);
INSERT INTO "lists" VALUES('3a264f202d8699e5','host',0,1.79871955630423569676e+09,0);
INSERT INTO "lists" VALUES('3a264f202d8699e5','3b5567a3f0209dd5669ad07eb17fd2f9',0,1.79871955630423569676e+09,0);
INSERT INTO "lists" VALUES('7c7150e0f780e2fe','ab91d50ce14cac6e91b7225c436710e4',0,1.79871955633875679966e+09,0);
INSERT INTO "lists" VALUES('7c7150e0f780e2fe','host',0,1.79871955633875679966e+09,0);
INSERT INTO "lists" VALUES('b41a81c15eb6673f','host',0,1.7987195623811430931e+09,0);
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
INSERT INTO "matches" VALUES('efaaf16fee918d4f','carpetball','local',2,'{"format": 1, "game": "carpetball", "first": "A", "seed": 8730130747466206, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',2,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B2", "B3", "B4"]}, "score": {"A": 5, "B": 4}}',1.79871954000181794161e+09,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('42520bcb0c807810','carpetball','trail',4,'{"format": 1, "game": "carpetball", "first": "A", "seed": 6726136656440345, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',4,'{"winner": "A", "turn": null, "phase": "over", "overtime": 0, "standing": {"A": ["A1", "A2", "A4", "A5"], "B": []}, "score": {"A": 4, "B": 0}}',1.79871954089706110949e+09,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('43c6b71b6f6b0e93','move-or-shoot','online',2,'{"format": 1, "game": "move-or-shoot", "seed": 2957106528053575, "rules": {"goals_to_win": 3, "steps": "exact", "paths": "corners", "direct_goals": true, "recovery": "opposing-zone", "parking_limit": 3}, "board": {"columns": 7, "rows": 13, "zone_rows": 2, "holes": {"A": "d1", "B": "d13"}, "pegs": {"A1": {"size": "small", "home": "a3"}, "A2": {"size": "medium", "home": "b3"}, "A3": {"size": "large", "home": "c3"}, "A4": {"size": "large", "home": "d3"}, "A5": {"size": "large", "home": "e3"}, "A6": {"size": "medium", "home": "f3"}, "A7": {"size": "small", "home": "g3"}, "B1": {"size": "small", "home": "a11"}, "B2": {"size": "medium", "home": "b11"}, "B3": {"size": "large", "home": "c11"}, "B4": {"size": "large", "home": "d11"}, "B5": {"size": "large", "home": "e11"}, "B6": {"size": "medium", "home": "f11"}, "B7": {"size": "small", "home": "g11"}}}, "equipment": {"pitch": 0.055, "margin": 0.055, "rim_height": 0.0, "ball_diameter": 0.022, "hole_diameter": 0.055, "small": {"diameter": 0.01, "height": 0.016, "knock_out_speed": 1.3}, "medium": {"diameter": 0.014, "height": 0.02, "knock_out_speed": 1.6}, "large": {"diameter": 0.018, "height": 0.024, "knock_out_speed": 1.9}, "flat_friction": 0.28, "round_friction": 0.17, "peg_restitution": 0.65, "peg_friction": 0.1, "board_restitution": 0.3, "flip_speed": 1.1, "min_speed": 0.1, "max_speed": 2.6}}',2,'{"winner": "B", "turn": null, "phase": "over", "score": {"A": 0, "B": 0}, "ball": "hand", "side_down": "flat", "pegs": {"A1": "a3", "A2": "b3", "A3": "c3", "A4": "d3", "A5": "e3", "A6": "f3", "A7": "g3", "B1": "a11", "B2": "b11", "B3": "c11", "B4": "d11", "B5": "e11", "B6": "f11", "B7": "g11"}}',1.79871955592294168477e+09,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('3a264f202d8699e5','carpetball','online',1,'{"format": 1, "game": "carpetball", "first": "A", "seed": 3299457302737860, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',1,'{"winner": null, "turn": "B", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 5}}',1.79871955630423569676e+09,NULL,NULL,'{"bookmarks": {"A": {"seen": 1, "undo": null}, "B": {"seen": 0, "undo": null}}, "asks_take_back": null, "turned_down": [], "offers_rematch": null}');
INSERT INTO "matches" VALUES('7c7150e0f780e2fe','carpetball','online',0,'{"format": 1, "game": "carpetball", "first": "A", "toss": {"method": "coin"}, "seed": 2272910298395023, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',0,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 5}}',1.79871955633875679966e+09,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('b41a81c15eb6673f','carpetball','scored',3,'{"format": 1, "game": "carpetball", "house": "Pine Lake", "first": "A", "toss": {"method": "coin"}, "seed": 1924808152551221, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',1,'{"winner": null, "turn": "B", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 4}}',1.7987195623811430931e+09,NULL,'29091b1d72902414',NULL);
CREATE TABLE members (
	team_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	PRIMARY KEY (team_id, position), 
	FOREIGN KEY(team_id) REFERENCES campers (person_id), 
	FOREIGN KEY(person_id) REFERENCES campers (person_id)
);
INSERT INTO "members" VALUES(31,0,25);
INSERT INTO "members" VALUES(31,1,21);
INSERT INTO "members" VALUES(31,2,29);
INSERT INTO "members" VALUES(32,0,30);
INSERT INTO "members" VALUES(32,1,22);
INSERT INTO "members" VALUES(32,2,26);
INSERT INTO "members" VALUES(33,0,23);
INSERT INTO "members" VALUES(33,1,19);
INSERT INTO "members" VALUES(33,2,27);
INSERT INTO "members" VALUES(34,0,28);
INSERT INTO "members" VALUES(34,1,20);
INSERT INTO "members" VALUES(34,2,24);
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
INSERT INTO "people" VALUES(19,'Ava Lindqvist');
INSERT INTO "people" VALUES(20,'Ben Lindqvist');
INSERT INTO "people" VALUES(21,'Chloé Lindqvist');
INSERT INTO "people" VALUES(22,'Dev Lindqvist');
INSERT INTO "people" VALUES(23,'Elif Lindqvist');
INSERT INTO "people" VALUES(24,'Finn Lindqvist');
INSERT INTO "people" VALUES(25,'Gus Lindqvist');
INSERT INTO "people" VALUES(26,'Hana Lindqvist');
INSERT INTO "people" VALUES(27,'Ava Tran');
INSERT INTO "people" VALUES(28,'Ben Tran');
INSERT INTO "people" VALUES(29,'Chloé Tran');
INSERT INTO "people" VALUES(30,'Dev Tran');
INSERT INTO "people" VALUES(31,'Gus L. & Chloé L. & Chloé T.');
INSERT INTO "people" VALUES(32,'Dev T. & Dev L. & Hana L.');
INSERT INTO "people" VALUES(33,'Elif L. & Ava L. & Ava T.');
INSERT INTO "people" VALUES(34,'Ben T. & Ben L. & Finn L.');
CREATE TABLE players (
	id TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	holder TEXT NOT NULL, 
	picked INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "players" VALUES('606ba74a11882917',3,'ab91d50ce14cac6e91b7225c436710e4',1);
CREATE TABLE requests (
	event_id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	PRIMARY KEY (event_id, request_id), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "requests" VALUES('29091b1d72902414','a tap');
CREATE TABLE scorers (
	event_id TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	PRIMARY KEY (event_id, holder), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "scorers" VALUES('29091b1d72902414','f6984670d7431b1c02aa66bd02945d83');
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
INSERT INTO "seats" VALUES('efaaf16fee918d4f','A',1,NULL,'ab91d50ce14cac6e91b7225c436710e4');
INSERT INTO "seats" VALUES('efaaf16fee918d4f','B',2,'regular',NULL);
INSERT INTO "seats" VALUES('42520bcb0c807810','A',3,NULL,'ab91d50ce14cac6e91b7225c436710e4');
INSERT INTO "seats" VALUES('42520bcb0c807810','B',4,'duckling',NULL);
INSERT INTO "seats" VALUES('43c6b71b6f6b0e93','A',5,NULL,'3bc8fdeaa0d795c77149859889700f7f');
INSERT INTO "seats" VALUES('43c6b71b6f6b0e93','B',6,NULL,'5908fcb11c83c488477b4bc9a89b9d18');
INSERT INTO "seats" VALUES('3a264f202d8699e5','A',7,NULL,'77fd897bcaac9f0d8f0ba1826a3baf3c');
INSERT INTO "seats" VALUES('3a264f202d8699e5','B',8,NULL,'3b5567a3f0209dd5669ad07eb17fd2f9');
INSERT INTO "seats" VALUES('7c7150e0f780e2fe','A',9,NULL,'ab91d50ce14cac6e91b7225c436710e4');
INSERT INTO "seats" VALUES('7c7150e0f780e2fe','B',10,NULL,NULL);
INSERT INTO "seats" VALUES('b41a81c15eb6673f','A',13,NULL,NULL);
INSERT INTO "seats" VALUES('b41a81c15eb6673f','B',14,NULL,NULL);
CREATE TABLE undoings (
	match_id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	PRIMARY KEY (match_id, request_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "undoings" VALUES('b41a81c15eb6673f','request-8');
CREATE TABLE week_scorers (
	week_id TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	PRIMARY KEY (week_id, holder), 
	FOREIGN KEY(week_id) REFERENCES weeks (id)
);
INSERT INTO "week_scorers" VALUES('93c19b26eaad679f','5dfc75c8c18c8c5c05c602781961c2b4');
CREATE TABLE weeks (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	week JSON NOT NULL, 
	revision INTEGER NOT NULL, 
	is_closed BOOLEAN NOT NULL, 
	scorer_token TEXT NOT NULL, 
	created_at FLOAT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "weeks" VALUES('93c19b26eaad679f','Week 1','{"tables": ["carpetball", "carpetball"], "closed": [], "roster": {"19": {"cabin": "Alder", "division": "Juniors", "has_left": false}, "20": {"cabin": "Birch", "division": "Juniors", "has_left": false}, "21": {"cabin": "Cedar", "division": "Juniors", "has_left": false}, "22": {"cabin": "Dogwood", "division": "Juniors", "has_left": false}, "23": {"cabin": "Alder", "division": "Middles", "has_left": false}, "24": {"cabin": "Birch", "division": "Middles", "has_left": false}, "25": {"cabin": "Cedar", "division": "Middles", "has_left": false}, "26": {"cabin": "Dogwood", "division": "Middles", "has_left": false}, "27": {"cabin": "Alder", "division": "Juniors", "has_left": false}, "28": {"cabin": "Birch", "division": "Juniors", "has_left": false}, "29": {"cabin": "Cedar", "division": "Juniors", "has_left": false}, "30": {"cabin": "Dogwood", "division": "Juniors", "has_left": false}}, "points": {"first": 10, "second": 6, "third": 4, "win": 1, "taking_part": 2, "is_per_camper": true}, "answers": {"carpetball house": "sheet", "move-or-shoot house": "sheet", "division heading": "Age group", "carpetball minutes": "90", "carpetball minutes_a_game": "3", "carpetball seeding": "random", "carpetball group_size": "4", "carpetball streak_cap": "3", "carpetball through": "2", "carpetball third_place": "no", "carpetball plan": "single 3"}, "is_closed": false}',15,0,'d635ff495efe8911e7115db3',1.7987195644461150169e+09);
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
CREATE INDEX members_by_person ON members (person_id);
CREATE INDEX events_by_week ON events (week_id, created_at);
COMMIT;
