import { offerToCopy } from "../shell/copying";

offerToCopy();
