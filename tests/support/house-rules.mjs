// Gives, for each case on standard input, the house rules that a page fills in before Python starts.

import { stdin, stdout } from "node:process";
import { json } from "node:stream/consumers";
import { houseRules, leftToTheTable } from "../../calculators/web/widget/house-rules.js";

const filledIn = ({ stored, ruleset, fields, link }) =>
  Object.fromEntries(leftToTheTable(houseRules(stored, ruleset), fields, link));
stdout.write(JSON.stringify((await json(stdin)).map(filledIn)));
