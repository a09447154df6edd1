import { offerToCopy } from "../ui/copying";

offerToCopy();
