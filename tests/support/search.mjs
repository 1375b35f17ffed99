// Answers the queries on standard input with the locations that the site's search finds.

import { stdin, stdout } from "node:process";
import { json } from "node:stream/consumers";
import { isEveryday } from "../../calculators/web/search/everyday.js";
import { finder } from "../../calculators/web/search/finder.js";

const { entries, queries, game, snippets, mended, everyday } = await json(stdin);
const find = finder(entries);
const shown = ({ entry, snippet }) => [entry.location, snippet];
function results(query) {
  if (everyday) return isEveryday(query);
  const hits = find(query, game);
  if (mended) return hits.flatMap((hit) => hit.mended);
  return hits.map(snippets ? shown : (hit) => hit.entry.location);
}
stdout.write(JSON.stringify(queries.map((query) => [query, results(query)])));
