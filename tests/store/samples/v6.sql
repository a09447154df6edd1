BEGIN TRANSACTION;
CREATE TABLE actions (
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	request_id TEXT, 
	action JSON NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "actions" VALUES('396ff4f25fb34d9a',1,'request-0','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B1"], "at": [[-0.008926, 1.444356], [-0.06, 1.47]]}, {"event": "hit", "balls": ["white", "B2"], "at": [[0.00286, 1.468939], [0.06, 1.47]]}, {"event": "hit", "balls": ["white", "B3"], "at": [[0.002837, 1.47292], [0.0, 1.53]]}, {"event": "hit", "balls": ["B3", "B4"], "at": [[-0.002857, 1.589131], [-0.06, 1.59]]}, {"event": "pocket", "ball": "B3"}, {"event": "back", "ball": "B3"}, {"event": "hit", "balls": ["white", "B5"], "at": [[0.025091, 1.544751], [0.06, 1.59]]}, {"event": "hit", "balls": ["white", "B1"], "at": [[-0.042274, 1.748855], [-0.072935, 1.797084]]}, {"event": "pocket", "ball": "B1"}, {"event": "hit", "balls": ["B1", "B3"], "at": [[-0.035293, 1.94891], [0.009702, 1.979505]]}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "B1"}, {"event": "hit", "balls": ["white", "B1"], "at": [[-0.028767, 1.941684], [-0.060634, 1.989125]]}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 4.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -3.097598, "speed": 4.051596, "loft": 0.5789, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B2": [0.131363, 1.513528], "B4": [-0.072801, 1.590835], "B5": [0.137851, 1.693049]}}}');
INSERT INTO "actions" VALUES('396ff4f25fb34d9a',2,NULL,'{"type": "throw", "by": "B", "events": [{"event": "hit", "balls": ["white", "A2"], "at": [[-0.107566, -1.43832], [-0.06, -1.47]]}, {"event": "hit", "balls": ["A2", "A3"], "at": [[-0.037223, -1.486634], [0.0, -1.53]]}, {"event": "hit", "balls": ["A3", "A4"], "at": [[0.019079, -1.550105], [0.06, -1.59]]}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}, {"event": "hit", "balls": ["A2", "A1"], "at": [[0.003921, -1.45899], [0.06, -1.47]]}, {"event": "pocket", "ball": "A4"}, {"event": "back", "ball": "A4"}, {"event": "hit", "balls": ["white", "A4"], "at": [[0.051031, -1.992145], [0.104579, -1.97738]]}], "motion": {"physics": 1, "input": {"x": 0.074, "y": 1.556, "aim": 1.4, "speed": 5.66, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.074, "y": 1.556, "aim": 3.469983, "speed": 5.206124, "loft": 0.887232, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.072723, -1.472017], "A2": [0.01561, -1.435246], "A3": [0.020288, -1.553273], "A5": [-0.06, -1.59], "B2": [0.131363, 1.513528], "B4": [-0.072801, 1.590835], "B5": [0.137851, 1.693049]}}}');
INSERT INTO "actions" VALUES('c631a50563e03c8a',1,'request-1','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B2"], "at": [[0.013021, 1.437456], [0.06, 1.47]]}, {"event": "hit", "balls": ["white", "B1"], "at": [[-0.003401, 1.462082], [-0.06, 1.47]]}, {"event": "hit", "balls": ["white", "B3"], "at": [[-0.002149, 1.47289], [0.0, 1.53]]}, {"event": "pocket", "ball": "B3"}, {"event": "back", "ball": "B3"}, {"event": "hit", "balls": ["B1", "B4"], "at": [[-0.10806, 1.559074], [-0.06, 1.59]]}, {"event": "hit", "balls": ["white", "B5"], "at": [[0.04664, 1.534433], [0.06, 1.59]]}, {"event": "hit", "balls": ["B5", "B4"], "at": [[0.06447, 1.60853], [0.016323, 1.639321]]}, {"event": "pocket", "ball": "B2"}, {"event": "hit", "balls": ["B2", "B3"], "at": [[0.049171, 1.863348], [0.027607, 1.883393]]}, {"event": "pocket", "ball": "B4"}, {"event": "back", "ball": "B2"}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "B4"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 6.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -2.682102, "speed": 5.977705, "loft": 0.763087, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.00972, 1.480473], "B5": [0.268506, 1.674894]}}}');
INSERT INTO "actions" VALUES('c631a50563e03c8a',2,NULL,'{"type": "throw", "by": "B", "events": [{"event": "hit", "balls": ["white", "A2"], "at": [[-0.052682, -1.41332], [-0.06, -1.47]]}, {"event": "hit", "balls": ["A2", "A5"], "at": [[-0.06757, -1.533354], [-0.06, -1.59]]}], "motion": {"physics": 1, "input": {"x": -0.228, "y": 1.735, "aim": -3.08, "speed": 2.04, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": -0.228, "y": 1.735, "aim": -3.187294, "speed": 1.989871, "loft": 6.497504, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.077217, -1.545564], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.053807, -1.641426], "B1": [-0.00972, 1.480473], "B5": [0.268506, 1.674894]}}}');
INSERT INTO "actions" VALUES('c631a50563e03c8a',3,'request-2','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B1"], "at": [[0.045603, 1.466137], [-0.00972, 1.480473]]}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}, {"event": "off", "ball": "white"}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -3.07556929754357, "speed": 6.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -2.034453, "speed": 6.12841, "loft": 7.655526, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.077217, -1.545564], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.053807, -1.641426], "B1": [-0.03038, 1.734486], "B5": [0.268506, 1.674894]}}}');
INSERT INTO "actions" VALUES('c631a50563e03c8a',4,NULL,'{"type": "throw", "by": "B", "events": [], "motion": {"physics": 1, "input": {"x": 0.131, "y": 1.71, "aim": 1.6, "speed": 2.39, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.131, "y": 1.71, "aim": 0.023963, "speed": 1.715737, "loft": 0.750088, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.077217, -1.545564], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.053807, -1.641426], "B1": [-0.03038, 1.734486], "B2": [0.06, 1.47], "B3": [0.0, 1.53], "B4": [-0.06, 1.59], "B5": [0.268506, 1.674894]}}}');
INSERT INTO "actions" VALUES('c631a50563e03c8a',5,'request-3','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B3"], "at": [[-0.040585, 1.489764], [0.0, 1.53]]}, {"event": "hit", "balls": ["white", "B4"], "at": [[-0.088802, 1.540642], [-0.06, 1.59]]}, {"event": "pocket", "ball": "B3"}, {"event": "hit", "balls": ["B4", "B1"], "at": [[-0.010842, 1.680779], [-0.03038, 1.734486]]}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "B3"}, {"event": "hit", "balls": ["B3", "white"], "at": [[0.075256, 1.958443], [0.082631, 1.941627]]}, {"event": "back", "ball": "white"}, {"event": "pocket", "ball": "B1"}, {"event": "hit", "balls": ["B1", "white"], "at": [[-0.084005, 1.929657], [-0.050976, 1.976293]]}, {"event": "hit", "balls": ["B3", "B1"], "at": [[-0.193333, 1.859357], [-0.151315, 1.898095]]}, {"event": "pocket", "ball": "B4"}, {"event": "hit", "balls": ["B1", "B3"], "at": [[-0.154668, 1.908164], [-0.193651, 1.866374]]}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 6.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -3.649739, "speed": 5.882114, "loft": 2.973093, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.077217, -1.545564], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.053807, -1.641426], "B2": [0.06, 1.47], "B5": [0.268506, 1.674894]}}}');
INSERT INTO "actions" VALUES('c631a50563e03c8a',6,NULL,'{"type": "throw", "by": "B", "events": [{"event": "hit", "balls": ["white", "A2"], "at": [[-0.098226, -1.492416], [-0.077217, -1.545564]]}, {"event": "hit", "balls": ["A2", "A5"], "at": [[-0.062641, -1.584963], [-0.053807, -1.641426]]}, {"event": "pocket", "ball": "A5"}, {"event": "hit", "balls": ["A2", "A3"], "at": [[-0.020387, -1.58339], [0.0, -1.53]]}, {"event": "back", "ball": "A5"}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": 0.161, "y": 1.73, "aim": 4.2, "speed": 2.31, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.161, "y": 1.73, "aim": 4.599231, "speed": 3.108697, "loft": 1.954505, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.006556, -1.586789], "A3": [0.000596, -1.528637], "A4": [0.06, -1.59], "B2": [0.06, 1.47], "B5": [0.268506, 1.674894]}}}');
INSERT INTO "actions" VALUES('c631a50563e03c8a',7,'request-4','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B2"], "at": [[0.064557, 1.413032], [0.06, 1.47]]}, {"event": "pocket", "ball": "B2"}, {"event": "back", "ball": "B2"}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -1.7571688150798657, "speed": 6.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -1.70252, "speed": 5.457257, "loft": 1.038065, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.006556, -1.586789], "A3": [0.000596, -1.528637], "A4": [0.06, -1.59], "B5": [0.268506, 1.674894]}}}');
INSERT INTO "actions" VALUES('c631a50563e03c8a',8,NULL,'{"type": "throw", "by": "B", "events": [{"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": -0.021, "y": 1.657, "aim": -1.25, "speed": 2.42, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": -0.021, "y": 1.657, "aim": 1.143153, "speed": 2.715024, "loft": 0.359391, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.006556, -1.586789], "A3": [0.000596, -1.528637], "A4": [0.06, -1.59], "B5": [0.268506, 1.674894]}}}');
INSERT INTO "actions" VALUES('c631a50563e03c8a',9,'request-5','{"type": "throw", "by": "A", "events": [{"event": "hit", "balls": ["white", "B5"], "at": [[0.250439, 1.620675], [0.268506, 1.674894]]}, {"event": "pocket", "ball": "B5"}, {"event": "back", "ball": "B5"}, {"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": 2.0813226416742, "speed": 6.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": 1.78894, "speed": 5.836261, "loft": 2.814952, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.006556, -1.586789], "A3": [0.000596, -1.528637], "A4": [0.06, -1.59]}}}');
INSERT INTO "actions" VALUES('c631a50563e03c8a',10,NULL,'{"type": "throw", "by": "B", "events": [{"event": "pocket", "ball": "white"}, {"event": "back", "ball": "white"}], "motion": {"physics": 1, "input": {"x": -0.036, "y": 1.68, "aim": -0.88, "speed": 2.8, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": -0.036, "y": 1.68, "aim": 5.385972, "speed": 2.443064, "loft": 2.485537, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.006556, -1.586789], "A3": [0.000596, -1.528637], "A4": [0.06, -1.59]}}}');
INSERT INTO "actions" VALUES('e84b1c77f4a116db',1,'request-6','{"type": "lag", "by": "A", "distance": 0.318, "motion": {"physics": 1, "input": {"x": 0.0275, "y": -0.2585, "aim": 0.0, "speed": 1.0, "loft": 0.0, "flip": false}, "release": {"x": 0.0275, "y": -0.2585, "aim": 1.666143, "speed": 1.016503, "loft": 0.312632, "flip": false}, "rest": [0.032969, -0.070497]}}');
INSERT INTO "actions" VALUES('e84b1c77f4a116db',2,'request-7','{"type": "resign", "by": "A"}');
INSERT INTO "actions" VALUES('79538a4e44d8b21e',1,'request-8','{"type": "throw", "by": "A", "events": [], "motion": {"physics": 1, "input": {"x": 0.152034, "y": -1.53, "aim": -2.844362557410616, "speed": 1.0, "loft": 0.0, "roll": 1.0, "spin": 0.0}, "release": {"x": 0.152034, "y": -1.53, "aim": -2.829401, "speed": 0.998557, "loft": 0.138735, "roll": 1.0, "spin": 0.0}, "rest": {"A1": [0.06, -1.47], "A2": [-0.06, -1.47], "A3": [0.0, -1.53], "A4": [0.06, -1.59], "A5": [-0.06, -1.59], "B1": [-0.06, 1.47], "B2": [0.06, 1.47], "B3": [0.0, 1.53], "B4": [-0.06, 1.59], "B5": [0.06, 1.59]}}}');
INSERT INTO "actions" VALUES('53502df234496618',1,'request-9','{"type": "throw", "by": "A", "events": [{"event": "pocket", "ball": "B1"}]}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('6');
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
INSERT INTO "bests" VALUES('a6ad98d50af61bb3','carpetball','rival','duckling',3);
CREATE TABLE bouts (
	event_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	bout TEXT NOT NULL, 
	PRIMARY KEY (event_id, position), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "bouts" VALUES('84c4e1e12921488c',0,'{"number":1,"pairing":{"key":"1","players":[15,12],"after":null},"table":1,"wins":[0,1],"winner":12,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798726652.0650125}');
INSERT INTO "bouts" VALUES('84c4e1e12921488c',1,'{"number":3,"pairing":{"key":"2","players":[14,12],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('84c4e1e12921488c',2,'{"number":2,"pairing":{"key":"3","players":[11,13],"after":null},"table":2,"wins":[1,0],"winner":11,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798726652.081514}');
INSERT INTO "bouts" VALUES('e703e16a9d32748e',0,'{"number":2,"pairing":{"key":"3","players":[14,15],"after":null},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('e703e16a9d32748e',1,'{"number":1,"pairing":{"key":"1","players":[12,13],"after":null},"table":1,"wins":[0,2],"winner":13,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798726652.2267804}');
INSERT INTO "bouts" VALUES('e703e16a9d32748e',2,'{"number":3,"pairing":{"key":"2","players":[11,13],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('b08af682420ffc8c',0,'{"number":1,"pairing":{"key":"12-14","players":[12,14],"after":null},"table":1,"wins":[0,1],"winner":14,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798726652.3072176}');
INSERT INTO "bouts" VALUES('b08af682420ffc8c',1,'{"number":3,"pairing":{"key":"13-14","players":[13,14],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('b08af682420ffc8c',2,'{"number":2,"pairing":{"key":"11-15","players":[11,15],"after":null},"table":2,"wins":[1,0],"winner":11,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798726652.3222153}');
INSERT INTO "bouts" VALUES('b08af682420ffc8c',3,'{"number":4,"pairing":{"key":"12-11","players":[12,11],"after":null},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('b7a8e95b8d4fcc70',0,'{"number":1,"pairing":{"key":"1","players":[15,11],"after":null},"table":1,"wins":[0,1],"winner":11,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798726652.375084}');
INSERT INTO "bouts" VALUES('b7a8e95b8d4fcc70',2,'{"number":2,"pairing":{"key":"2","players":[13,14],"after":null},"table":2,"wins":[1,0],"winner":13,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798726652.3909488}');
INSERT INTO "bouts" VALUES('b7a8e95b8d4fcc70',3,'{"number":4,"pairing":{"key":"4","players":[13,15],"after":"2"},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('b7a8e95b8d4fcc70',4,'{"number":5,"pairing":{"key":"5","players":[16,14],"after":null},"table":3,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('ef3c30d11d974068',0,'{"number":1,"pairing":{"key":"1","players":[18,17],"after":null},"table":1,"wins":[0,1],"winner":17,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798726652.4798744}');
INSERT INTO "bouts" VALUES('b7a8e95b8d4fcc70',1,'{"number":3,"pairing":{"key":"3","players":[11,12],"after":"1"},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":"53502df234496618","counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('035bac2d910874d6',0,'{"number":1,"pairing":{"key":"26-25","players":[26,25],"after":null},"table":2,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
INSERT INTO "bouts" VALUES('ae169d42dea074c6',0,'{"number":1,"pairing":{"key":"1","players":[19,20],"after":null},"table":0,"wins":[1,0],"winner":19,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798726653.29513}');
INSERT INTO "bouts" VALUES('59cbebbac0ba59fa',0,'{"number":1,"pairing":{"key":"29-28","players":[29,28],"after":null},"table":1,"wins":[1,0],"winner":29,"is_forfeit":false,"match":null,"counted":[],"finished_at":1798726653.3056917}');
INSERT INTO "bouts" VALUES('59cbebbac0ba59fa',1,'{"number":2,"pairing":{"key":"19-30","players":[19,30],"after":null},"table":1,"wins":[0,0],"winner":null,"is_forfeit":false,"match":null,"counted":[],"finished_at":null}');
CREATE TABLE browsers (
	fingerprint TEXT NOT NULL, 
	device TEXT NOT NULL, 
	PRIMARY KEY (fingerprint)
);
INSERT INTO "browsers" VALUES('db5ac3d9d17aa0abac7398c06723dfed','1048112022d19b79b025cdef5beb6fdc');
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
INSERT INTO "codes" VALUES('37060','e84b1c77f4a116db',1.7987266493328433037e+09);
INSERT INTO "codes" VALUES('56763','79538a4e44d8b21e',1.79872665162543749805e+09);
INSERT INTO "codes" VALUES('49125','b9793ebee3ab5e4f',1.79872665171650052075e+09);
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
INSERT INTO "events" VALUES('84c4e1e12921488c','Carpetball, 31 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [14, 11, 13, 15, 12, 16], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 60, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 15], ["entrant", 12]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 14], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 11], ["entrant", 13]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 5], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "5": {"sources": [["winner", 2], ["entrant", 16]], "part": "winners", "is_for_latecomer": true}}, "calls": {"1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3, "latecomers": 1, "struck": [], "is_for_teams": false, "teams": {}, "cabins": {}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [], "is_finished": false, "lineup": [], "is_shared": false}',4,0,'441a816f3c7cce536e34f1ce',1.79872665199771094319e+09,'819d51210e5bba5b','single',NULL,NULL);
INSERT INTO "events" VALUES('e703e16a9d32748e','Carpetball, 31 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "double", "entrants": [11, 14, 15, 12, 13, 16], "tables": 2, "best_of": 3, "streak_cap": 3, "length": 24, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 12], ["entrant", 13]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 11], ["winner", 1]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["entrant", 14], ["entrant", 15]], "part": "winners", "is_for_latecomer": false}, "4": {"sources": [["winner", 11], ["loser", 1]], "part": "losers", "is_for_latecomer": false}, "5": {"sources": [["winner", 10], ["winner", 3]], "part": "winners", "is_for_latecomer": false}, "6": {"sources": [["winner", 4], ["loser", 2]], "part": "losers", "is_for_latecomer": false}, "7": {"sources": [["loser", 5], ["winner", 6]], "part": "losers", "is_for_latecomer": false}, "8": {"sources": [["winner", 5], ["winner", 7]], "part": "final", "is_for_latecomer": false}, "9": {"sources": [["winner", 8], ["loser", 8]], "part": "second final", "is_for_latecomer": false}, "10": {"sources": [["winner", 2], ["entrant", 16]], "part": "winners", "is_for_latecomer": true}, "11": {"sources": [["loser", 3], ["loser", 10]], "part": "losers", "is_for_latecomer": true}}, "calls": {"2": "3", "1": "2"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 3, "latecomers": 1, "struck": [], "is_for_teams": false, "teams": {}, "cabins": {}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [], "is_finished": false, "lineup": [], "is_shared": false}',4,0,'87c9c095fa00a60b7a2a8b91',1.7987266521844344139e+09,'7c190005f3c4527c','double',NULL,NULL);
INSERT INTO "events" VALUES('b08af682420ffc8c','Carpetball, 31 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "round-robin", "entrants": [13, 12, 11, 15, 14, 16], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 60, "minutes_a_game": 3.0, "bracket": {}, "calls": {"1": "13-14", "2": "12-11"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 4, "latecomers": 1, "struck": [], "is_for_teams": false, "teams": {}, "cabins": {}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [], "is_finished": false, "lineup": [{"pairing": {"key": "13-15", "players": [13, 15], "after": null}, "table": 1, "turn": 0}, {"pairing": {"key": "15-14", "players": [15, 14], "after": null}, "table": 1, "turn": 1}, {"pairing": {"key": "12-16", "players": [12, 16], "after": null}, "table": 2, "turn": 2}, {"pairing": {"key": "11-16", "players": [11, 16], "after": null}, "table": 2, "turn": 3}], "is_shared": false}',4,0,'557b101e35ef21dc9a4be166',1.79872665229450774196e+09,'440d450134646c72','round-robin',NULL,NULL);
INSERT INTO "events" VALUES('b7a8e95b8d4fcc70','Carpetball, 31 December','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "winner-stays", "entrants": [15, 11, 13, 14, 12, 16], "tables": 3, "best_of": 1, "streak_cap": 3, "length": 60, "minutes_a_game": 3.0, "bracket": {}, "calls": {"1": "3", "2": "4", "3": "5"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 5, "latecomers": 1, "struck": [], "is_for_teams": false, "teams": {}, "cabins": {}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [], "is_finished": false, "lineup": [], "is_shared": false}',6,0,'6f1b6faf8fe51974c95f7639',1798726652.36571,'c2d291b4fd0ae67b','winner-stays',NULL,NULL);
INSERT INTO "events" VALUES('ef3c30d11d974068','Carpetball, 31 December','carpetball','{"rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [18, 17], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 30, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 18], ["entrant", 17]], "part": "winners", "is_for_latecomer": false}}, "calls": {}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 1, "latecomers": 0, "struck": [], "is_for_teams": true, "teams": {}, "cabins": {}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [], "is_finished": false, "lineup": [], "is_shared": false}',1,1,'732f9b23857a446f44a1b9b1',1.79872665246790075302e+09,'262c0a080bce3f85','single',17,NULL);
INSERT INTO "events" VALUES('ae169d42dea074c6','Carpetball ladder','carpetball','{"rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "ladder", "entrants": [19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 0, "minutes_a_game": 0.0, "bracket": {}, "calls": {}, "closed": [1, 2], "away": [], "withdrawn": [], "bouts_called": 1, "latecomers": 0, "struck": [], "is_for_teams": false, "teams": {}, "cabins": {"19": "Alder", "20": "Birch", "21": "Cedar", "22": "Dogwood", "23": "Alder", "24": "Birch", "25": "Cedar", "26": "Dogwood", "27": "Alder", "28": "Birch", "29": "Cedar", "30": "Dogwood"}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [], "is_finished": false, "lineup": [], "is_shared": true}',4,0,'cb7deef6856e850d636a58eb',1.79872665295716977111e+09,'a24fd65d70b13b04','ladder',NULL,'9be4489c841bb8a5');
INSERT INTO "events" VALUES('59cbebbac0ba59fa','Thursday''s Carpetball: Juniors','carpetball','{"rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "groups", "entrants": [29, 20, 27, 19, 30, 22, 28, 21], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 40, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["group winner", 0], ["group runner-up", 1]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["group winner", 1], ["group runner-up", 0]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["winner", 1], ["winner", 2]], "part": "winners", "is_for_latecomer": false}}, "calls": {"1": "19-30"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 2, "latecomers": 0, "struck": [], "is_for_teams": false, "teams": {}, "cabins": {"29": "Cedar", "20": "Birch", "27": "Alder", "19": "Alder", "30": "Dogwood", "22": "Dogwood", "28": "Birch", "21": "Cedar"}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [[29, 19, 30, 28], [20, 27, 22, 21]], "is_finished": false, "lineup": [{"pairing": {"key": "20-21", "players": [20, 21], "after": null}, "table": 1, "turn": 2}, {"pairing": {"key": "27-22", "players": [27, 22], "after": null}, "table": 2, "turn": 3}, {"pairing": {"key": "29-30", "players": [29, 30], "after": null}, "table": 1, "turn": 4}], "is_shared": true}',5,0,'61b3ba302b0c32afddac1ce0',1.79872665317270684238e+09,'f15b35f872b219b5','groups',NULL,'9be4489c841bb8a5');
INSERT INTO "events" VALUES('035bac2d910874d6','Thursday''s Carpetball: Middles','carpetball','{"rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "groups", "entrants": [26, 23, 24, 25], "tables": 2, "best_of": 1, "streak_cap": 3, "length": 20, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["group winner", 0], ["group runner-up", 0]], "part": "winners", "is_for_latecomer": false}}, "calls": {"2": "26-25"}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 1, "latecomers": 0, "struck": [], "is_for_teams": false, "teams": {}, "cabins": {"26": "Dogwood", "23": "Alder", "24": "Birch", "25": "Cedar"}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [[26, 23, 24, 25]], "is_finished": false, "lineup": [{"pairing": {"key": "23-24", "players": [23, 24], "after": null}, "table": 2, "turn": 1}], "is_shared": true}',3,0,'305d558d4104e87a32202060',1.79872665317362403873e+09,'1385bc2dac6b620c','groups',NULL,'9be4489c841bb8a5');
INSERT INTO "events" VALUES('07c8acb70c441cc7','Thursday''s Carpetball 2','carpetball','{"rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','{"format": "single", "entrants": [32, 34, 33, 31], "tables": 2, "best_of": 3, "streak_cap": 3, "length": 24, "minutes_a_game": 3.0, "bracket": {"1": {"sources": [["entrant", 32], ["entrant", 31]], "part": "winners", "is_for_latecomer": false}, "2": {"sources": [["entrant", 34], ["entrant", 33]], "part": "winners", "is_for_latecomer": false}, "3": {"sources": [["winner", 1], ["winner", 2]], "part": "winners", "is_for_latecomer": false}}, "calls": {}, "closed": [], "away": [], "withdrawn": [], "bouts_called": 0, "latecomers": 0, "struck": [], "is_for_teams": true, "teams": {"31": [19, 27, 23], "32": [25, 21, 29], "33": [20, 24, 28], "34": [26, 30, 22]}, "cabins": {"32": "Cedar", "34": "Dogwood", "33": "Birch", "31": "Alder", "19": "Alder", "27": "Alder", "23": "Alder", "25": "Cedar", "21": "Cedar", "29": "Cedar", "20": "Birch", "24": "Birch", "28": "Birch", "26": "Dogwood", "30": "Dogwood", "22": "Dogwood"}, "has_third_place": false, "group_size": 4, "through": 2, "groups": [], "is_finished": false, "lineup": [], "is_shared": true}',1,0,'ff567936db5dd56d22c261bc',1.79872665325854134564e+09,'9b3b7f44d9868b58','single',NULL,'9be4489c841bb8a5');
CREATE TABLE houses (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	fields JSON NOT NULL, 
	keeper TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "houses" VALUES('783af07df371','carpetball','{"house": "Pine Lake", "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}','host');
CREATE TABLE lists (
	match_id TEXT NOT NULL, 
	keeper TEXT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	played_at FLOAT, has_news BOOLEAN DEFAULT '0' NOT NULL, 
	PRIMARY KEY (match_id, keeper), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "lists" VALUES('396ff4f25fb34d9a','1048112022d19b79b025cdef5beb6fdc',0,1.79872664903997516632e+09,0);
INSERT INTO "lists" VALUES('396ff4f25fb34d9a','host',0,1.79872664903997516632e+09,0);
INSERT INTO "lists" VALUES('c631a50563e03c8a','1048112022d19b79b025cdef5beb6fdc',1,1.79872664930101084715e+09,0);
INSERT INTO "lists" VALUES('c631a50563e03c8a','host',1,1.79872664930101084715e+09,0);
INSERT INTO "lists" VALUES('e84b1c77f4a116db','eb0eedcd0f933352cd7292ed46384d77',1,1.79872665160157442099e+09,1);
INSERT INTO "lists" VALUES('e84b1c77f4a116db','host',1,1.79872665160157442099e+09,0);
INSERT INTO "lists" VALUES('e84b1c77f4a116db','79c0f9f677ad16526ab9a17c5057858c',1,1.79872665160157442099e+09,1);
INSERT INTO "lists" VALUES('79538a4e44d8b21e','75f1376896dbdf73a47c72a348fe6c69',0,1.79872665169875168796e+09,0);
INSERT INTO "lists" VALUES('79538a4e44d8b21e','host',0,1.79872665169875168796e+09,0);
INSERT INTO "lists" VALUES('79538a4e44d8b21e','c9cbc027aa9ce0a1d2c9eded2c7b54d9',0,1.79872665169875168796e+09,0);
INSERT INTO "lists" VALUES('b9793ebee3ab5e4f','1048112022d19b79b025cdef5beb6fdc',0,1.7987266517142822742e+09,0);
INSERT INTO "lists" VALUES('b9793ebee3ab5e4f','host',0,1.7987266517142822742e+09,0);
INSERT INTO "lists" VALUES('53502df234496618','host',0,1.79872665262006235127e+09,0);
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
INSERT INTO "matches" VALUES('396ff4f25fb34d9a','carpetball','local',2,'{"format": 1, "game": "carpetball", "first": "A", "seed": 4835531656024667, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',2,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A5"], "B": ["B2", "B4", "B5"]}, "score": {"A": 4, "B": 3}}',1.79872664903997516632e+09,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c631a50563e03c8a','carpetball','trail',10,'{"format": 1, "game": "carpetball", "first": "A", "seed": 8028953698389467, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',10,'{"winner": "A", "turn": null, "phase": "over", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4"], "B": []}, "score": {"A": 4, "B": 0}}',1.79872664930101084715e+09,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('e84b1c77f4a116db','move-or-shoot','online',2,'{"format": 1, "game": "move-or-shoot", "seed": 2684499967607973, "rules": {"goals_to_win": 3, "steps": "exact", "paths": "corners", "direct_goals": true, "recovery": "opposing-zone", "parking_limit": 3}, "board": {"columns": 7, "rows": 13, "zone_rows": 2, "holes": {"A": "d1", "B": "d13"}, "pegs": {"A1": {"size": "small", "home": "a3"}, "A2": {"size": "medium", "home": "b3"}, "A3": {"size": "large", "home": "c3"}, "A4": {"size": "large", "home": "d3"}, "A5": {"size": "large", "home": "e3"}, "A6": {"size": "medium", "home": "f3"}, "A7": {"size": "small", "home": "g3"}, "B1": {"size": "small", "home": "a11"}, "B2": {"size": "medium", "home": "b11"}, "B3": {"size": "large", "home": "c11"}, "B4": {"size": "large", "home": "d11"}, "B5": {"size": "large", "home": "e11"}, "B6": {"size": "medium", "home": "f11"}, "B7": {"size": "small", "home": "g11"}}}, "equipment": {"pitch": 0.055, "margin": 0.055, "rim_height": 0.0, "ball_diameter": 0.022, "hole_diameter": 0.055, "small": {"diameter": 0.01, "height": 0.016, "knock_out_speed": 1.3}, "medium": {"diameter": 0.014, "height": 0.02, "knock_out_speed": 1.6}, "large": {"diameter": 0.018, "height": 0.024, "knock_out_speed": 1.9}, "flat_friction": 0.28, "round_friction": 0.17, "peg_restitution": 0.65, "peg_friction": 0.1, "board_restitution": 0.3, "flip_speed": 1.1, "min_speed": 0.1, "max_speed": 2.6}}',2,'{"winner": "B", "turn": null, "phase": "over", "score": {"A": 0, "B": 0}, "ball": "hand", "side_down": "flat", "pegs": {"A1": "a3", "A2": "b3", "A3": "c3", "A4": "d3", "A5": "e3", "A6": "f3", "A7": "g3", "B1": "a11", "B2": "b11", "B3": "c11", "B4": "d11", "B5": "e11", "B6": "f11", "B7": "g11"}}',1.79872665160157442099e+09,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('79538a4e44d8b21e','carpetball','online',1,'{"format": 1, "game": "carpetball", "first": "A", "seed": 5559094489394824, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',1,'{"winner": null, "turn": "B", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 5}}',1.79872665169875168796e+09,NULL,NULL,'{"bookmarks": {"A": {"seen": 1, "undo": null}, "B": {"seen": 0, "undo": null}}, "asks_take_back": null, "turned_down": [], "offers_rematch": null}');
INSERT INTO "matches" VALUES('b9793ebee3ab5e4f','carpetball','online',0,'{"format": 1, "game": "carpetball", "first": "A", "toss": {"method": "coin"}, "seed": 7341560801469740, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',0,'{"winner": null, "turn": "A", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 5}}',1.7987266517142822742e+09,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('53502df234496618','carpetball','scored',3,'{"format": 1, "game": "carpetball", "house": "Pine Lake", "first": "A", "toss": {"method": "coin"}, "seed": 6691838422453961, "rules": {"balls": 5, "placement": "x", "final_throw": "one", "overtime": "growing", "white_off": "replace-all", "rebounds": "dead", "handicap": {"A": 0, "B": 0}}, "equipment": {"length": 3.66, "width": 0.61, "wall_height": 0.08, "pocket_length": 0.2, "pocket_depth": 0.08, "ball_diameter": 0.05715, "ball_restitution": 0.95, "ball_friction": 0.05, "bed_restitution": 0.5, "sliding_friction": 0.25, "rolling_friction": 0.06, "spin_friction": 0.0127, "wall_restitution": 0.6, "back_restitution": 0.5, "wall_friction": 0.2, "rack_distance": 0.3, "rack_side": 0.12, "release_depth": 0.3, "min_speed": 0.5, "max_speed": 8.0}}',1,'{"winner": null, "turn": "B", "phase": "throw", "overtime": 0, "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B2", "B3", "B4", "B5"]}, "score": {"A": 5, "B": 4}}',1.79872665262006235127e+09,NULL,'b7a8e95b8d4fcc70',NULL);
CREATE TABLE members (
	team_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	PRIMARY KEY (team_id, position), 
	FOREIGN KEY(team_id) REFERENCES campers (person_id), 
	FOREIGN KEY(person_id) REFERENCES campers (person_id)
);
INSERT INTO "members" VALUES(31,0,19);
INSERT INTO "members" VALUES(31,1,27);
INSERT INTO "members" VALUES(31,2,23);
INSERT INTO "members" VALUES(32,0,25);
INSERT INTO "members" VALUES(32,1,21);
INSERT INTO "members" VALUES(32,2,29);
INSERT INTO "members" VALUES(33,0,20);
INSERT INTO "members" VALUES(33,1,24);
INSERT INTO "members" VALUES(33,2,28);
INSERT INTO "members" VALUES(34,0,26);
INSERT INTO "members" VALUES(34,1,30);
INSERT INTO "members" VALUES(34,2,22);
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
INSERT INTO "people" VALUES(31,'Ava L. & Ava T. & Elif L.');
INSERT INTO "people" VALUES(32,'Gus L. & Chloé L. & Chloé T.');
INSERT INTO "people" VALUES(33,'Ben L. & Finn L. & Ben T.');
INSERT INTO "people" VALUES(34,'Hana L. & Dev T. & Dev L.');
CREATE TABLE players (
	id TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	holder TEXT NOT NULL, 
	picked INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "players" VALUES('a6ad98d50af61bb3',3,'1048112022d19b79b025cdef5beb6fdc',1);
CREATE TABLE requests (
	event_id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	PRIMARY KEY (event_id, request_id), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "requests" VALUES('b7a8e95b8d4fcc70','a tap');
CREATE TABLE return_codes (
	device TEXT NOT NULL, 
	code TEXT NOT NULL, 
	PRIMARY KEY (device)
);
INSERT INTO "return_codes" VALUES('1048112022d19b79b025cdef5beb6fdc','50194427');
CREATE TABLE scorers (
	event_id TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	PRIMARY KEY (event_id, holder), 
	FOREIGN KEY(event_id) REFERENCES events (id)
);
INSERT INTO "scorers" VALUES('b7a8e95b8d4fcc70','6b7189b9cb55afb7a254881bf03c39fe');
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
INSERT INTO "seats" VALUES('396ff4f25fb34d9a','A',1,NULL,'1048112022d19b79b025cdef5beb6fdc');
INSERT INTO "seats" VALUES('396ff4f25fb34d9a','B',2,'regular',NULL);
INSERT INTO "seats" VALUES('c631a50563e03c8a','A',3,NULL,'1048112022d19b79b025cdef5beb6fdc');
INSERT INTO "seats" VALUES('c631a50563e03c8a','B',4,'duckling',NULL);
INSERT INTO "seats" VALUES('e84b1c77f4a116db','A',5,NULL,'eb0eedcd0f933352cd7292ed46384d77');
INSERT INTO "seats" VALUES('e84b1c77f4a116db','B',6,NULL,'79c0f9f677ad16526ab9a17c5057858c');
INSERT INTO "seats" VALUES('79538a4e44d8b21e','A',7,NULL,'75f1376896dbdf73a47c72a348fe6c69');
INSERT INTO "seats" VALUES('79538a4e44d8b21e','B',8,NULL,'c9cbc027aa9ce0a1d2c9eded2c7b54d9');
INSERT INTO "seats" VALUES('b9793ebee3ab5e4f','A',9,NULL,'1048112022d19b79b025cdef5beb6fdc');
INSERT INTO "seats" VALUES('b9793ebee3ab5e4f','B',10,NULL,NULL);
INSERT INTO "seats" VALUES('53502df234496618','A',11,NULL,NULL);
INSERT INTO "seats" VALUES('53502df234496618','B',12,NULL,NULL);
CREATE TABLE undoings (
	match_id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	PRIMARY KEY (match_id, request_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "undoings" VALUES('53502df234496618','request-11');
CREATE TABLE week_scorers (
	week_id TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	PRIMARY KEY (week_id, holder), 
	FOREIGN KEY(week_id) REFERENCES weeks (id)
);
INSERT INTO "week_scorers" VALUES('9be4489c841bb8a5','9a6caa8b0579bf17f478f02116f558db');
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
INSERT INTO "weeks" VALUES('9be4489c841bb8a5','Week 1','{"tables": ["carpetball", "carpetball"], "closed": [], "roster": {"19": {"cabin": "Alder", "division": "Juniors", "has_left": false}, "20": {"cabin": "Birch", "division": "Juniors", "has_left": false}, "21": {"cabin": "Cedar", "division": "Juniors", "has_left": false}, "22": {"cabin": "Dogwood", "division": "Juniors", "has_left": false}, "23": {"cabin": "Alder", "division": "Middles", "has_left": false}, "24": {"cabin": "Birch", "division": "Middles", "has_left": false}, "25": {"cabin": "Cedar", "division": "Middles", "has_left": false}, "26": {"cabin": "Dogwood", "division": "Middles", "has_left": false}, "27": {"cabin": "Alder", "division": "Juniors", "has_left": false}, "28": {"cabin": "Birch", "division": "Juniors", "has_left": false}, "29": {"cabin": "Cedar", "division": "Juniors", "has_left": false}, "30": {"cabin": "Dogwood", "division": "Juniors", "has_left": false}}, "points": {"first": 10, "second": 6, "third": 4, "win": 1, "taking_part": 2, "is_per_camper": true}, "answers": {"carpetball house": "sheet", "move-or-shoot house": "sheet", "division heading": "Age group", "carpetball minutes": "90", "carpetball minutes_a_game": "3", "carpetball seeding": "random", "carpetball group_size": "4", "carpetball streak_cap": "3", "carpetball through": "2", "carpetball third_place": "no", "carpetball plan": "single 3"}, "is_closed": false}',15,0,'71d0227be4c3253188575ed0',1798726652.94579);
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
CREATE UNIQUE INDEX return_codes_by_code ON return_codes (code);
COMMIT;
