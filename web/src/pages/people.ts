import { offerSearch } from "../ui/search";

offerSearch();
