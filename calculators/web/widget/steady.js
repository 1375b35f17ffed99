// Keeps the fields from jumping under a finger when an answer gets shorter.

/** Call it before the response is drawn. @param {HTMLElement} widget @param {WidgetResponse} response */
export function keepFieldsStill(widget, response) {
  // The sentence that a link brings is taller than the key figures that replace it.
  const sent = widget.querySelector(".wr-sent")?.parentElement;
  if (sent) widget.style.setProperty("--least-answer", `${sent.getBoundingClientRect().height}px`);
  // A mistake takes the picture away.
  const picture = response.state === "error" && widget.querySelector(".wr-lead-picture");
  if (picture) {
    const card = [picture, picture.nextElementSibling];
    const height = card.reduce((sum, x) => sum + (x?.getBoundingClientRect().height ?? 0), 0);
    widget.style.setProperty("--least-card", `${height}px`);
  }
}
