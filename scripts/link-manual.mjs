// Shows the page's links to the manual, once mdBook has put it in dist/. Run by make site.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "./site.mjs";

for (const name of ["index.html", "embed.html"]) {
  const path = join(SITE, name);
  writeFileSync(path, readFileSync(path, "utf8").replace(/(<a id="manual"[^>]*) hidden(="")?/, "$1"));
}
