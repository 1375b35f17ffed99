// Every calculator, and the table. It queues what the reader does, and shows what its
// conversation with Python brings back. It knows no rule, field or calculator.

import { gameChoice } from "../my-game/choice.js";
import { rewriteAddress } from "../navigation/address.js";
import { listen, prefill } from "./controls.js";
import { Conversation } from "./conversation.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { canShareFiles, handOver } from "./handover.js";
import { hasHouseRules, houseRules, leftToTheTable } from "./house-rules.js";
import { LastDrawn } from "./last-drawn.js";
import { showEngine } from "./notice.js";
import { whenContentIsParsed } from "./parsed.js";
import { render, reveal } from "./render.js";
import { fragmentFor, showSaid } from "./said.js";
import { listenForSharing } from "./sharing.js";
import { keepFieldsStill } from "./steady.js";
import { TableStorage } from "./storage.js";
import { decoded, follow, goTo, turnTo } from "./tabs.js";
import { fieldsOf, queryOf, Visits } from "./visits.js";
import { Voice } from "./voice.js";
import { defineYourTable } from "./your-table.js";

const LATE_AFTER_MS = 120;

/** Fired on `window` when the address has changed but the widgets have stayed. */
export const NAVIGATED = "wr-navigated";
/** Fired on `window` when Back or Forward has only closed or opened a panel. */
export const STAYED = "wr-stayed";

/** Call it before the page is drawn. @param {Edition} edition */
export function defineWidget(edition) {
  const { engine } = edition;
  const storage = new TableStorage(edition.scope);
  const visits = new Visits(edition);
  const lastDrawn = new LastDrawn(edition, storage);
  // The build knew neither the link's fields nor this table's house rules.
  document.documentElement.toggleAttribute(
    "data-linked",
    Boolean(location.search) || hasHouseRules(storage.text),
  );
  document.documentElement.toggleAttribute("data-shares-files", canShareFiles());
  ignoreDoubleTaps();

  /** Changes to the table that are not stored yet, and that closing the tab would lose. @type {WidgetEvent[]} */
  let unstored = [];
  addEventListener("beforeunload", (event) => unstored.length && event.preventDefault());

  class Widget extends HTMLElement {
    #name = this.dataset.calculator ?? this.dataset.widget ?? "";
    #page = location.pathname;
    #body = /** @type {HTMLFieldSetElement} */ (this.querySelector("fieldset"));
    #voice = new Voice(this);
    #key = `${this.#page} ${this.#name}`;
    #visit = visits.open(this.#key, edition.query(this));
    /** Whether the reader has changed a field since the address was last written. */
    #edited = false;
    #toReveal = "";
    /** The table's tab, or a link for it to open. */
    #fragment = "";
    /** Whether it has asked Python for an answer yet. */
    #awake = false;
    #conversation = new Conversation(
      {
        element: this,
        name: this.#name,
        key: this.#key,
        visit: () => this.#visit,
        fragment: () => this.#fragment,
        refresh: () => this.#refresh(),
        send: (event) => this.#send(event),
        heard: (request, response) => this.#heard(request, response),
        show: (response) => this.#show(response),
      },
      edition,
      storage,
      visits,
    );
    #listeners = new AbortController();
    #visibility = new IntersectionObserver((entries) => this.#wakeIfInView(entries));
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    #lateTimer;

    connectedCallback() {
      const { signal } = this.#listeners;
      this.#body.disabled = false;
      listen(this, (event) => this.#send(event));
      this.addEventListener("focusin", () => this.#wake());
      listenForSharing(this, edition, storage, () => {
        this.#wake();
        return this.#visit;
      });
      engine.addEventListener("change", () => this.#engineChanged(), { signal });
      storage.addEventListener("change", () => this.#tableChanged(), { signal });
      addEventListener(NAVIGATED, () => this.#navigated(), { signal });
      addEventListener(STAYED, () => this.#stayed(), { signal });
      addEventListener("pagehide", () => this.#conversation.storeDraft(), { signal });
      const storeIfHidden = () => document.hidden && this.#conversation.storeDraft();
      document.addEventListener("visibilitychange", storeIfHidden, { signal });
      this.closest("details")?.addEventListener("toggle", () => this.#toggled(), { signal });
      this.#visibility.observe(this);
      this.#open();
    }

    disconnectedCallback() {
      this.#listeners.abort();
      this.#visibility.disconnect();
      this.#conversation.storeDraft();
    }

    #open() {
      const visit = this.#visit;
      if (this.dataset.widget === "table") unstored = visit.events;
      // A card may be read for months and never saved again.
      if (this.dataset.widget && !storage.isEmpty) storage.askToPersist();
      // The reader may have left before the address had caught up with their last edit.
      const isBehind = visit.touched && queryOf(visit) !== visit.query;
      this.#edited = visit.events.length > 0 || (isBehind && edition.query(this) !== null);
      // A card's foe is in the visit and not in storage, so the drawing would show another.
      const mayRecall = this.dataset.widget === "table" || (this.dataset.widget && !visit.touched);
      const drawn = mayRecall && !this.#awake && lastDrawn.recall(this.#name, visit.query);
      if (drawn) this.#body.innerHTML = drawn;
      this.#followTab();
      const fields = fieldsOf(visit);
      const house = this.#houseRules();
      // A link's answer knows nothing of the house rules that it leaves to the reader.
      const isAsSent = !visit.events.length && !house.length;
      if (this.dataset.calculator && this.hasAttribute("data-own-page") && isAsSent) showSaid(this);
      prefill(this, [...house, ...fields]);
      this.#updateOpenLink();
      const isInUse = Boolean(visit.query) || visit.touched || this.#awake;
      const differsFromBuild =
        isInUse || hasHouseRules(storage.text) || this.hasAttribute("data-said");
      this.#markStale(drawn ? visit.events.length > 0 : differsFromBuild, { late: true });
      if (!this.#folded && (isInUse || edition.startsAtOnce(this))) this.#refresh();
    }

    /** The table's rules that Python will apply here, apart from any that have been typed over. */
    #houseRules() {
      const { link, query } = this.#visit;
      const boxes = this.dataset.calculator ? this.querySelectorAll("[data-house]") : [];
      const fields = [...boxes].map((box) => box.getAttribute("name") ?? "");
      const house = houseRules(storage.text, this.dataset.plays);
      const given = new Map(fieldsOf(this.#visit));
      return leftToTheTable(house, fields, [...new URLSearchParams(link ?? query)]).filter(
        ([name]) => !given.has(name),
      );
    }

    #tableChanged() {
      if (this.#conversation.isSaving) return;
      if (this.#awake || hasHouseRules(storage.text)) this.#markStale(true);
      if (this.#awake) this.#refresh();
      else this.#toggled();
    }

    get #folded() {
      return this.closest("details")?.open === false;
    }

    #toggled() {
      if (!this.#folded && this.hasAttribute("data-stale")) this.#wake();
    }

    /**
     * Only a late answer gives way to a placeholder. Doing it at each keystroke would flicker. No
     * style may read `data-stale` either, or each keystroke would restyle the whole widget twice.
     * @param {boolean} stale
     */
    #markStale(stale, { late = engine.status !== "ready" } = {}) {
      if (late || !stale) this.toggleAttribute("data-late", stale);
      if (stale === this.hasAttribute("data-stale")) return;
      this.toggleAttribute("data-stale", stale);
      clearTimeout(this.#lateTimer);
      if (stale) this.#lateTimer = setTimeout(() => (this.dataset.late = ""), LATE_AFTER_MS);
    }

    /** @returns {boolean} Whether the table has another tab to show. */
    #followTab() {
      const before = this.#fragment;
      if (this.dataset.widget !== "table") return false;
      this.#fragment = decoded(edition.fragment() ?? before);
      if (this.#fragment !== before) turnTo(this, this.#fragment);
      return this.#fragment !== before;
    }

    #navigated() {
      if (location.pathname !== this.#page) return;
      // In the one file the table stays, though the reader has gone to another page.
      if (edition.fragment() === null) this.#conversation.storeDraft();
      if (this.#followTab()) this.#refresh();
      const visit = visits.open(this.#key, edition.query(this));
      if (visit === this.#visit) return;
      this.#visit = visit;
      this.#open();
    }

    /** A panel's entry has the address that it was opened at, whatever has been typed since. */
    #stayed() {
      // A link that was answered here and is then opened again looks like the same entry.
      if (this.#followTab()) this.#refresh();
      const { query } = this.#visit;
      if (this.dataset.calculator && (edition.query(this) ?? query) !== query)
        history.replaceState(history.state, "", edition.address(this.#name, query));
    }

    /** The link above an embedded calculator opens it as it stands. */
    #updateOpenLink() {
      const link = this.previousElementSibling?.querySelector("[data-opens]");
      if (!link || !this.#visit.touched) return;
      const query = new URLSearchParams([...this.#houseRules(), ...fieldsOf(this.#visit)]);
      link.setAttribute("href", edition.address(this.#name, String(query)));
    }

    /** A GM's house rules and roster belong in every widget. @param {IntersectionObserverEntry[]} entries */
    #wakeIfInView(entries) {
      const inView = !this.#folded && entries.some((entry) => entry.isIntersecting);
      if (inView && !storage.isEmpty) this.#wake();
    }

    #wake() {
      if (!this.#awake) this.#refresh();
    }

    #engineChanged() {
      if (!this.#awake) return;
      if (engine.status === "failed") this.dataset.state = "error";
      else if (this.dataset.state === "error" && engine.status === "starting") this.#refresh();
      this.#showEngine();
    }

    #showEngine() {
      const slot = this.querySelector("[data-notice]");
      const kept = this.dataset.widget ? " Your taps are kept." : " Your changes are kept.";
      if (slot) showEngine(slot, engine, this.#visit.events.length ? kept : "");
    }

    /** @param {WidgetEvent} event */
    #send(event) {
      this.#visit.events.push(event);
      this.#visit.touched = this.#edited = true;
      if (this.hasAttribute("data-said")) this.dataset.said = "outdated";
      visits.keep(this.#key, this.#visit);
      this.#updateOpenLink();
      // Opening a panel changes no figure, so a sheet that is waiting for Python stays readable.
      if (event[0] !== "open") this.#markStale(true);
      this.#refresh();
    }

    #refresh() {
      this.#awake = true;
      engine.start();
      this.dataset.state = engine.status === "failed" ? "error" : "loading";
      this.#showEngine();
      this.#conversation.ask();
    }

    /** Acts on a response, even one that is too old to draw. @param {WidgetRequest} request @param {WidgetResponse} response */
    #heard(request, response) {
      this.#voice.tell(request, response);
      this.#toReveal = response.reveal ?? this.#toReveal;
      if (response.game !== undefined) gameChoice(edition.scope).key = response.game;
      // Python's choice of tab gives way to one that the reader has chosen since.
      if (response.tab && this.#fragment === request.fragment && this.isConnected) {
        const from = this.#fragment;
        this.#fragment = response.tab;
        goTo(this, response.tab, from);
      }
      if (response.download) handOver(response.download);
      if (response.go) follow(this, response.go);
    }

    /** @param {WidgetResponse} response */
    #show(response) {
      // Only the fields are new. What stands in for the answer stays until it comes.
      if (response.state === "loading") return render(this.#body, response.html);
      if (this.#visit.touched) keepFieldsStill(this, response);
      delete this.dataset.said;
      render(this.#body, response.html);
      if (this.dataset.widget) lastDrawn.renewSoon(this.#name, this.#visit.query);
      if (this.#toReveal) reveal(this.#toReveal);
      this.#toReveal = "";
      this.#markStale(false);
      this.dataset.state = response.state;
      this.#showEngine();
      this.#updateOpenLink();
      // Only an edit rewrites the address. At any other redraw the reader may be elsewhere on the page.
      if (response.link && this.#edited && this.hasAttribute("data-own-page")) {
        const query = String(new URLSearchParams(response.link));
        const [visit, address] = [this.#visit, location.href];
        const said = response.state === "live" ? fragmentFor(response.announce) : "";
        this.#edited = false;
        rewriteAddress(() => {
          if (!this.isConnected || location.pathname !== this.#page || location.href !== address)
            return;
          history.replaceState(history.state, "", edition.address(this.#name, query, said));
          visit.query = query;
          visits.keep(this.#key, visit);
        });
      }
    }
  }

  whenContentIsParsed(() => {
    customElements.define("reach-widget", Widget);
    defineYourTable(storage);
  });
}
