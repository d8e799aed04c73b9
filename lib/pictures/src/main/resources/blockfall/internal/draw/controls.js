// What player.js and live.js share. Player.java puts it before each of them.
// biome-ignore-all lint/correctness/noUnusedVariables: those two use them

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {Element} parent @param {T} tag @param {string} css @param {object} properties
 * @returns {HTMLElementTagNameMap[T]}
 */
const add = (parent, tag, css, properties = {}) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.style.cssText = css;
  return parent.appendChild(element);
};

/** JupyterLab takes plain letters as commands, so it hears only the keys that are meant for it.
 * @param {HTMLElement} box @param {(event: KeyboardEvent) => void} onKey gets the others */
const takeKeys = (box, onKey) => {
  /** @param {KeyboardEvent} event */
  const sort = (event) => {
    const { key, target } = event;
    const within = target instanceof Element && target.closest(".blockfall-live,.blockfall-play");
    if (within !== box) return;
    const cell = box.closest(".jp-Cell");
    if (key === "Escape" && cell instanceof HTMLElement) cell.focus({ preventScroll: true });
    if (event.altKey || event.ctrlKey || event.metaKey || key === "Escape") return;
    if (key === "Enter" && event.shiftKey) return;
    event.stopPropagation();
    onKey(event);
  };
  box.addEventListener("focusin", () => addEventListener("keydown", sort, true));
  box.addEventListener("focusout", () => removeEventListener("keydown", sort, true));
};
