// Downloads that are checked against the build's hashes, and given up if they stall. fetch() can
// check a hash itself, but then shows nothing until the last byte, so slow looks like stalled.

const STALLED_AFTER_MS = 15_000;

/** @param {BufferSource} body @param {SavedFile} file */
export async function isIntact(body, file) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return `sha256-${btoa(String.fromCharCode(...digest))}` === file.integrity;
}

export class CheckedDownload {
  #stop = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;
  #file;

  /** @param {SavedFile} file */
  constructor(file) {
    this.#file = file;
    this.request = new Request(file.url, { cache: "reload", signal: this.#stop.signal });
    this.#watch();
  }

  #watch() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#stop.abort(), STALLED_AFTER_MS);
  }

  /**
   * @param {Response} response To `request`. @param {(bytes: number) => void} onProgress
   * @returns {Promise<Response>} A copy, which unlike a redirected one may answer a navigation.
   */
  async finish(response, onProgress) {
    let arrived = 0;
    const counter = new TransformStream({
      transform: (part, onward) => {
        this.#watch();
        onProgress((arrived += part.length));
        onward.enqueue(part);
      },
    });
    const body = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    clearTimeout(this.#watchdog);
    // This is also what fails a download when a release lands in the middle of it.
    if (!(await isIntact(body, this.#file))) throw new Error(`${this.#file.url} has changed`);
    return new Response(body, response);
  }
}
