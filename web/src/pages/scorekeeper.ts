import { fitAgainWithEachFont } from "../scorekeeper/fitting";
import { Scorekeeper } from "../scorekeeper/scorekeeper";

new Scorekeeper();
fitAgainWithEachFont();
