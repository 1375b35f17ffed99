// Fits each page to the reader's game. The build ends every page's text with <my-game>, which the
// browser meets before it draws that page, whether it is loaded or swapped in.

import { markQuestion, orderCards, orderQuestions } from "./order.js";

/** @typedef {import("./choice.js").GameChoice} GameChoice */

/** @param {Element} page @param {GameChoice} choice */
function arrange(page, choice) {
  const game = choice.key;
  /** @param {string} selector */
  const all = (selector) =>
    /** @type {NodeListOf<HTMLElement>} */ (page.querySelectorAll(selector));
  for (const block of all("[data-if-mine]")) block.hidden = block.dataset.ruleset !== game;
  for (const block of all("[data-if-card]")) block.hidden = !choice.hasCard;
  for (const button of all("[data-we-play]")) {
    button.setAttribute("aria-pressed", String(button.dataset.ruleset === game));
  }
  for (const group of all("[data-one-of]")) {
    const blocks = [...group.children];
    const shown = blocks.find((x) => x.getAttribute("data-ruleset") === game) ?? blocks[0];
    for (const block of blocks) block.toggleAttribute("data-on", block === shown);
  }
  for (const segment of all(".wr-segment[data-choose]")) {
    segment.setAttribute("aria-pressed", String(segment.dataset.choose === game));
  }
  for (const clear of all("[data-choose='']")) clear.hidden = !game;
  for (const list of all("[data-mine-first]")) orderCards(list, game);
  for (const divider of all("[data-open-questions]")) orderQuestions(page, divider, game);
}

/** @param {GameChoice} choice */
export function followGame(choice) {
  const { documentElement: html } = document;
  // On a slow line the browser would draw half a page in the build's order.
  html.toggleAttribute("data-arranging", Boolean(choice.key) || choice.hasCard);
  const reveal = () => html.removeAttribute("data-arranging");
  addEventListener("DOMContentLoaded", reveal);

  /** Where the questions were left. A distance down the page is wrong once their order changes. */
  let left = { entry: NaN, game: "", goBack: () => {} };
  const questions = () => document.querySelector("[data-open-questions]")?.parentElement;

  customElements.define(
    "my-game",
    class extends HTMLElement {
      connectedCallback() {
        if (this.parentElement) arrange(this.parentElement, choice);
        reveal();
        if (left.entry !== history.state?.random || left.game === choice.key) return;
        // This must wait until the router has put back its own position.
        requestAnimationFrame(() => requestAnimationFrame(left.goBack));
      }
    },
  );

  choice.addEventListener("change", () => {
    const page = questions();
    const goBack = page && markQuestion(page);
    for (const { parentElement } of document.querySelectorAll("my-game")) {
      if (parentElement) arrange(parentElement, choice);
    }
    goBack?.();
  });

  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const page = questions();
    if (page && target.closest("a")) {
      left = { entry: history.state?.random ?? NaN, game: choice.key, goBack: markQuestion(page) };
    }
    const chosen = target.closest("[data-choose]")?.getAttribute("data-choose");
    if (typeof chosen === "string") choice.key = chosen;
    // The button that clears the choice has just gone.
    if (chosen === "") /** @type {HTMLElement} */ (document.querySelector(".wr-segment")).focus();
    const key = target.closest("[data-we-play]")?.getAttribute("data-ruleset");
    if (key) choice.key = key === choice.key ? "" : key;
  });
}
