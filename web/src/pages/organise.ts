import { offerToCopy } from "../ui/copying";
import { has } from "../ui/elements";

if (has("copy")) offerToCopy();
