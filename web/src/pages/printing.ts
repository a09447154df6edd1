import { byId } from "../shell/elements";

byId("print").onclick = () => print();
