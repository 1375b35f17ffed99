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

/**
 * A question is a heading and what follows it. Those that the game leaves open go below `divider`.
 * @param {Element} page @param {Element} divider @param {string} game
 */
export function orderQuestions(page, divider, game) {
  /** @type {Element[][]} */
  const groups = [[]];
  for (const element of asWritten(page)) {
    if (element.matches("h2")) groups.push([]);
    if (element !== divider && !element.matches("my-game")) groups.at(-1)?.push(element);
  }
  const [opening, ...questions] = groups;
  const mine = (/** @type {Element} */ reply) => isOf(reply, game);
  const answered = questions.filter((question) =>
    question.some((reply) => mine(reply) && !reply.hasAttribute("data-not-covered")),
  );
  const open = questions.filter((question) => !answered.includes(question));
  const order = [...answered, [divider], ...open];
  place(page, [...opening, ...order.flatMap(([heading, ...x]) => [heading, ...leading(x, mine)])]);
  divider.toggleAttribute("hidden", !answered.length || !open.length);

  const contents = [...document.querySelectorAll(":is(.toc, .md-nav--secondary) li > a")];
  for (const [heading] of [...answered, ...open]) {
    for (const link of contents.filter((x) => x.getAttribute("href") === `#${heading.id}`)) {
      link.closest("ul")?.append(link.parentElement ?? link);
    }
  }
}

/** Notes which question is being read. @param {Element} page @returns {() => void} Goes back to it. */
export function markQuestion(page) {
  const above = (/** @type {Element} */ x) => x.getBoundingClientRect().top < innerHeight / 3;
  const onShow = page.getBoundingClientRect().bottom > innerHeight / 3;
  const heading = [...page.querySelectorAll("h2")].filter(above).at(-1);
  if (!heading || !onShow) return () => {};
  const { top } = heading.getBoundingClientRect();
  return () => {
    const now = document.getElementById(heading.id);
    if (now) scrollBy(0, now.getBoundingClientRect().top - top);
  };
}
