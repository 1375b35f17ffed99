// Puts the reader's ruleset first, in the document itself, so a keyboard and a screen reader agree.

/** Each parent's children as the build wrote them. @type {WeakMap<Element, Element[]>} */
const written = new WeakMap();

/** @param {Element} parent */
function asWritten(parent) {
  if (!written.has(parent)) written.set(parent, [...parent.children]);
  return written.get(parent) ?? [];
}

/** @template T @param {T[]} items @param {(item: T) => boolean} leads */
const leading = (items, leads) => [...items.filter(leads), ...items.filter((x) => !leads(x))];

/** @param {Element} element @param {string} game */
const isOf = (element, game) => element.getAttribute("data-ruleset") === game;

/** Moving an element drops its focus, so those in order stay. @param {Element} parent @param {Element[]} order */
function place(parent, order) {
  order.forEach((element, at) => {
    if (parent.children[at] !== element) parent.insertBefore(element, parent.children[at]);
  });
}

/** @param {Element} list @param {string} game */
export function orderCards(list, game) {
  const order = leading(asWritten(list), (card) => isOf(card, game));
  place(list, order);
}

/** @param {Element} question @param {string} game */
const answers = (question, game) => question.matches(`[data-answered-by~="${CSS.escape(game)}"]`);

/** Puts the game's reply first in each run of replies. @param {Element} parent @param {string} game */
function orderReplies(parent, game) {
  /** @type {Element[][]} */
  const runs = [[]];
  for (const element of asWritten(parent)) {
    if (element.matches(".wr-verdict")) runs.at(-1)?.push(element);
    else runs.push([element], []);
  }
  place(
    parent,
    runs.flatMap((run) => leading(run, (reply) => isOf(reply, game))),
  );
}

/** Puts the questions that the game leaves open below the divider. @param {Element} rows @param {Element | undefined} divider @param {string} game */
function orderTopic(rows, divider, game) {
  rows.querySelector(".wr-divider")?.remove();
  const order = leading(asWritten(rows), (question) => answers(question, game));
  place(rows, order);
  if (divider) order.find((x) => !answers(x, game))?.before(divider.cloneNode(true));
}

/** @param {Element} page @param {Element} dividers One for each ruleset. @param {string} game */
export function orderQuestions(page, dividers, game) {
  const replies = [...page.querySelectorAll(".wr-verdict")];
  for (const parent of new Set(replies.map((x) => x.parentElement))) {
    if (parent) orderReplies(parent, game);
  }
  const divider = [...dividers.children].find((x) => isOf(x, game));
  for (const rows of page.querySelectorAll(".wr-topic > .wr-rows")) orderTopic(rows, divider, game);

  // A topic on which the game has nothing to say goes last, in the contents too.
  const all = asWritten(page);
  const topics = leading(
    all.filter((x) => x.matches(".wr-topic")),
    (topic) => [...topic.querySelectorAll("details")].some((x) => answers(x, game)),
  );
  const contents = [...document.querySelectorAll(".md-nav--secondary li > a")];
  for (const { id } of topics.flatMap((topic) => topic.querySelector("h2") ?? [])) {
    for (const link of contents.filter((x) => x.getAttribute("href") === `#${id}`)) {
      link.closest("ul")?.append(link.parentElement ?? link);
    }
  }
  if (!topics.length) return;
  // The topics take each other's places, and whatever lies between them stays.
  const order = all.flatMap((x) => (x.matches(".wr-topic") ? topics.splice(0, 1) : x));
  place(page, order);
}

/** Notes which question is being read. @param {Element} page @returns {() => void} Goes back to it. */
export function markQuestion(page) {
  const above = (/** @type {Element} */ x) => x.getBoundingClientRect().top < innerHeight / 3;
  const onShow = page.getBoundingClientRect().bottom > innerHeight / 3;
  const questions = [...page.querySelectorAll("[data-answered-by]")];
  const inView = (/** @type {Element} */ x) =>
    x.getBoundingClientRect().bottom > 0 && x.getBoundingClientRect().top < innerHeight;
  const heading =
    questions.find((x) => x.hasAttribute("open") && inView(x)) ?? questions.filter(above).at(-1);
  if (!heading || !onShow) return () => {};
  const { top } = heading.getBoundingClientRect();
  return () => {
    const now = document.getElementById(heading.id);
    if (now) scrollBy(0, now.getBoundingClientRect().top - top);
  };
}
