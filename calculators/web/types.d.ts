/** The browser's half of `calculators/view/protocol.py`, and what the build defines. */

type Pairs = [string, string][];
type WidgetEvent = (string | number | null)[];

interface StoredTable {
  saved: string | null;
  unsaved: string | null;
  history: string | null;
  kept: string[];
  trouble: "" | "full" | "blocked" | "conflict" | "cramped";
  persistent: boolean;
  game: string;
}

interface Save {
  table: string;
  history: string;
  mode: "store" | "hold" | "set-aside";
}

interface WidgetRequest {
  widget: string;
  now?: number;
  hurried?: boolean;
  fragment?: string;
  base: string;
  site: string;
  link: Pairs;
  memory: object | null;
  events: WidgetEvent[];
  storage: StoredTable;
}

interface Leaving {
  save: Save;
  memory: object;
}

interface WidgetResponse {
  state: "live" | "error" | "loading";
  working?: boolean;
  html: string;
  announce: string;
  memory: object;
  link?: Pairs;
  reveal?: string;
  game?: string;
  tab?: string;
  go?: string;
  save?: Save;
  on_leaving?: Leaving;
  download?: { name: string; text: string; share?: boolean };
}

interface RuntimeFile {
  url: string;
  /** In the one-file edition, the content itself. */
  text?: string;
  /** In bytes, unpacked. */
  size: number;
  gzipped?: boolean;
}

/** The wasm is in parts, in order. A pack is fetched only when Python imports its package. */
type RuntimeFiles = Record<
  "loader" | "glue" | "stdlib" | "app" | `wasm:${number}` | `pack:${string}`,
  RuntimeFile
>;

/** What differs between the site and the one-file edition. */
interface Edition {
  /** Leads to the site's root, in the links that Python writes. */
  base: string;
  /** The public address, for links that are sent to others. Empty if there is none. */
  site: string;
  /** Keeps this copy's storage apart from other sites' on the same origin. */
  scope: string;
  /** Changes whenever the Python does. */
  release: string;
  /** The query that a widget should open with. Null if the address is not about it. */
  query(widget: HTMLElement): string | null;
  /** What the address says to the table. Null if it is another page's. */
  fragment(): string | null;
  /** The address that reproduces these fields. */
  address(name: string, query: string, said?: string): string;
  startsAtOnce(widget: HTMLElement): boolean;
  engine: import("./engine/engine.js").Engine;
}

interface SavedFile {
  url: string;
  /** For a page: where its gzipped copy is, which no host rewrites. */
  packed?: string;
  integrity: string;
  /** The bytes to download. */
  size: number;
}

interface OfflineTrouble {
  reason:
    | "unreachable"
    | "silent"
    | "network"
    | "sign-in"
    | "refused"
    | "changed"
    | "type"
    | "full"
    | "forbidden";
  file?: string;
  status?: number;
}

interface OfflineReport {
  version: string;
  total: number;
  damaged: number;
  /** What stopped a repair. */
  trouble?: OfflineTrouble;
}

type OfflineNews =
  | { type: "progress"; gained: boolean; done: number; total: number }
  | ({ type: "failed" } & OfflineTrouble);

declare const RUNTIME: RuntimeFiles;
/** The `info` of Pyodide's lock file, which it checks against itself. */
declare const PYODIDE_INFO: object;
declare const WORKER: string;
/** True under `serve`. */
declare const PREVIEW: boolean;
/** In the one-file edition, the address that the build was given. */
declare const SITE_URL: string;
declare const VERSION: string;
declare const MANIFEST: SavedFile[];

/** Material puts these on the window. */
interface Window {
  document$?: { next(page: Document): void };
  progress$?: { next(percent: number): void };
}
