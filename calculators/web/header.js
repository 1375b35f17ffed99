// Material's menu and search buttons are labels, which a keyboard cannot reach.

export function makeHeaderOperable() {
  const names = { __drawer: "Menu", __search: "Search" };
  for (const [id, name] of Object.entries(names)) {
    const label = document.querySelector(`.md-header__button[for=${id}]`);
    const toggle = document.getElementById(id);
    if (!(label instanceof HTMLElement && toggle instanceof HTMLInputElement)) continue;
    const button = document.createElement("button");
    button.className = label.className;
    button.setAttribute("for", id); // Material's styles select on it.
    button.ariaLabel = name;
    button.ariaExpanded = "false";
    button.append(...label.childNodes);
    label.replaceWith(button);
    button.addEventListener("click", () => toggle.click());
    toggle.addEventListener("change", () => (button.ariaExpanded = String(toggle.checked)));
    window.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || id !== "__drawer" || !toggle.checked) return;
      toggle.click();
      button.focus();
    });
  }
}
