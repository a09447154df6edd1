import { byId } from "../ui/elements";
import { HouseForm } from "../workshop/house-form";
import { addSteppers } from "../workshop/steppers";

const form = byId<HTMLFormElement>("house-form");
addSteppers(form);
new HouseForm(form);
