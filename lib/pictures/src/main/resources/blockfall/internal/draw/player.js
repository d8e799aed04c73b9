// Swaps a still picture for a player. Player.java puts NAME and the data, FILM, before this script.
/** @param {HTMLElement} still @param {HTMLElement} root */
const build = (still, root) => {
  const { texts, sprites, listings, steps } = FILM;
  const last = steps.length - 1;
  const hasCode = listings[0].length > 0;

  // A film has its picture beside the controls. Code has them on top, where they never move.
  const row = "display:flex;flex-wrap:wrap;gap:4px 10px;align-items:";
  const box = add(root, "div", `${row}center;padding:6px;font:17px/1.3 sans-serif`, {
    tabIndex: 0,
    className: "blockfall-live",
    role: "group",
    ariaLabel: "Player. The arrow keys step, Home and End jump, and Space plays or pauses.",
  });
  const pictures = add(box, "div", "display:flex;gap:4px;align-items:start;min-width:0");
  const panel = add(box, "div", `${row}center;flex:1 1 ${hasCode ? "100%" : "300px"}`);
  const caption = add(panel, "div", "flex:1 1 100%;font-weight:bold;overflow-wrap:anywhere", {
    className: "blockfall-caption",
    ariaLive: "polite",
  });
  const status = add(panel, "div", "flex:1 1 100%", { className: "blockfall-status" });
  const buttons = add(panel, "div", "display:flex;flex-wrap:wrap;gap:4px");
  const control =
    "font:16px sans-serif;color:#111;background:#f2f2f2;border:1px solid #666;border-radius:5px;padding:6px;cursor:pointer";
  const speed = add(panel, "select", control, { ariaLabel: "Speed" });
  for (const times of [0.5, 1, 2, 4, 8]) {
    speed.add(new Option(`${times}×`, `${times}`, times === 1, times === 1));
  }
  const slider = add(panel, "input", "flex:1 1 120px;margin:8px 0", {
    type: "range",
    max: `${last}`,
    ariaLabel: "Step",
  });
  const beside = document.createElement("div");
  const lines = Math.min(14, Math.max(...listings.map((listing) => listing.length + 1)));
  const code = add(beside, "div", `position:relative;overflow:auto;height:${lines * 21 + 8}px`, {
    className: "blockfall-code",
  });
  const variables = add(beside, "div", `${row}start;margin:6px 0;font:17px monospace`, {
    className: "blockfall-variables",
  });
  if (hasCode) {
    caption.style.cssText += ";order:1;font-size:19px;min-height:2.6em";
    status.style.cssText = "font-size:15px;margin-bottom:4px";
    beside.prepend(status);
    beside.style.cssText = "flex:1 1 360px;min-width:0;align-self:start;order:1";
    pictures.style.cssText += `;align-self:start;flex:1 1 min(${FILM.width}px,52%);max-width:${FILM.width}px`;
    box.append(beside, pictures);
    if (FILM.width)
      add(beside, "div", "font-size:14px", {
        textContent: "◯ read   ▢ written   ◀ index.  Click a line to run to it.",
      }).style.whiteSpace = "pre-wrap";
  } else {
    caption.style.cssText += ";font-size:24px;min-height:4em";
    panel.style.maxWidth = "440px";
    pictures.style.maxWidth = "max(62%,min(100%,520px))";
    add(panel, "div", "flex:1 1 100%;font-size:15px", {
      textContent: "Or click the picture, and use ← and →",
    });
  }

  /** The tiles of each board, by their place, as they are after the step `applied`.
   * @type {Map<number, Map<string, number>>} */
  const tiles = new Map();
  let applied = -1;
  let at = 0;
  let timer = 0;

  /** @param {number} id */
  const placed = (id) => {
    const [svg, x, y] = sprites[id];
    return `<g transform='translate(${x} ${y})'>${texts[svg]}</g>`;
  };
  const showPictures = () => {
    if (at < applied) {
      tiles.clear();
      applied = -1;
    }
    while (applied < at) {
      for (const [key, , , changed] of steps[++applied][2]) {
        const board = tiles.get(key) ?? new Map();
        for (const id of changed) board.set(sprites[id].slice(1).join(), id);
        tiles.set(key, board);
      }
    }
    const panels = steps[at][2];
    while (pictures.children.length > panels.length) pictures.lastChild?.remove();
    panels.forEach(([key, backdrop, alt, , marks], i) => {
      const fit = `min-width:0;max-width:100%;max-height:max(260px,100vh - ${hasCode ? 310 : 200}px)`;
      const image =
        pictures.children[i] ??
        add(pictures, "img", `${fit};margin:0;object-fit:contain;object-position:left top`);
      const svg =
        texts[backdrop] + [...(tiles.get(key)?.values() ?? []), ...marks].map(placed).join("");
      image.setAttribute("src", `data:image/svg+xml,${encodeURIComponent(`${svg}</svg>`)}`);
      image.setAttribute("alt", texts[alt]);
    });
  };
  const scrollToLine = () => {
    const marked = code.querySelector("[aria-current]");
    if (marked instanceof HTMLElement) {
      const { offsetTop, offsetHeight } = marked;
      const least = offsetTop + offsetHeight + 21 - code.clientHeight;
      code.scrollTop = Math.max(least, Math.min(code.scrollTop, offsetTop - 21));
    }
  };
  // In a closed fold, or before it is on the page, the code has no size yet.
  new ResizeObserver(() => hasCode && showCode()).observe(root);
  /** @param {string} text */
  const indentOf = (text) => text.length - text.trimStart().length;
  const showCode = () => {
    const [, , , listing, line, now] = steps[at];
    code.replaceChildren();
    const typed = listings[listing].map((text) => text.replaceAll("\t", "    "));
    // Wide indents are drawn at half their width, so that fewer lines wrap beside the boards.
    const narrow = typed.some((text) => /^ {1,3}[^ *]/.test(text)) ? 1 : 0.5;
    // No line wraps: the letters shrink a little to fit, and then the listing scrolls.
    const longest = Math.max(
      ...typed.map((text) => 5 + text.length - indentOf(text) * (1 - narrow)),
    );
    const size = Math.max(12, Math.min(15, code.clientWidth / longest / 0.61));
    // On a phone the boards come straight after the buttons.
    pictures.style.order = root.clientWidth < 600 ? "0" : "2";
    typed.forEach((text, i) => {
      const indent = indentOf(text);
      const css = `font:${size}px/21px monospace;white-space:pre;min-width:max-content;cursor:pointer`;
      const shown = add(code, "div", css, {
        textContent: `${`${i + 1}`.padStart(3)} `,
        onclick: () => runTo(listing, i + 1),
      });
      add(shown, "span", `letter-spacing:${narrow - 1}ch`, { textContent: text.slice(0, indent) });
      shown.append(text.slice(indent));
      if (i + 1 === line) {
        shown.style.cssText += ";background:#ffe066;color:#111;font-weight:bold";
        shown.ariaCurrent = "step";
      }
    });
    scrollToLine();
    variables.replaceChildren();
    for (const id of now) {
      const fresh =
        at > 0 && !steps[at - 1][5].includes(id)
          ? "font-weight:bold;border-color:currentColor"
          : "";
      add(variables, "span", `padding:1px 6px;border:1px solid #8886;border-radius:4px;${fresh}`, {
        textContent: texts[id],
      });
    }
  };
  /** @param {number} index */
  const show = (index) => {
    at = Math.max(0, Math.min(last, index));
    const [phrases, where, , , line] = steps[at];
    const words = phrases.map((id) => texts[id]).join(" · ");
    caption.textContent = line ? `Line ${line}${words && ": "}${words}` : words;
    status.textContent = [`Step ${at} of ${last}`, texts[where]].filter(Boolean).join(" · ");
    slider.value = `${at}`;
    showPictures();
    if (hasCode) showCode();
  };

  /** @param {boolean} on */
  const setPlaying = (on) => {
    clearInterval(timer);
    timer = on ? window.setInterval(tick, (hasCode ? 800 : 1200) / Number(speed.value)) : 0;
    play.textContent = on ? "Pause" : "Play";
  };
  const tick = () => {
    show(at + 1);
    if (at === last || !root.isConnected) setPlaying(false);
  };
  /** @param {number} index */
  const go = (index) => {
    setPlaying(false);
    show(index);
  };
  const toggle = () => {
    if (!timer && at === last) show(0);
    setPlaying(!timer);
  };
  /** The next step in one direction that passes a test, or else the end.
   * @param {number} by @param {(step: Step) => boolean} test */
  const seek = (by, test) => {
    let index = at + by;
    while (steps[index] && !test(steps[index])) index += by;
    return index;
  };
  /** @param {number} by */
  const change = (by) =>
    seek(by, (step) => step[7].some((id) => !chosen.value || texts[id] === chosen.value));
  const over = () => seek(1, (step) => step[6] <= steps[at][6]);
  const out = () => seek(1, (step) => step[6] < steps[at][6]);
  /** Goes to the next time that a line runs, or else to the first.
   * @param {number} listing @param {number} line */
  const runTo = (listing, line) => {
    const isIt = (/** @type {Step} */ step) => step[3] === listing && step[4] === line;
    const index = steps[seek(1, isIt)] ? seek(1, isIt) : steps.findIndex(isIt);
    if (index >= 0) go(index);
    else caption.textContent = `Line ${line} has no step in this run.`;
  };
  /** @type {(label: string, action: () => void) => HTMLButtonElement} */
  const button = (label, action) =>
    add(buttons, "button", control, { type: "button", textContent: label, onclick: action });
  button("First", () => go(0));
  button("Back", () => go(at - 1));
  const play = button("Play", toggle);
  play.style.width = "3.8em";
  button("Forward", () => go(at + 1));
  button("Last", () => go(last));
  if (steps.some((step) => step[6] !== steps[0][6])) {
    button("Step over", () => go(over())).title = "↓";
    button("Step out", () => go(out())).title = "↑";
  }
  // Names that always change together are one array's.
  const names = [...new Set(steps.flatMap((step) => step[7]))];
  const when = names.map((id) => steps.map((step) => step[7].includes(id)).join());
  const arrays = names.filter((_, i) => when.indexOf(when[i]) === i).map((id) => texts[id]);
  if (arrays.length) {
    button("Previous change", () => go(change(-1))).title = "Shift+←";
    button("Next change", () => go(change(1))).title = "Shift+→";
  }
  const chosen = add(buttons, "select", control, { ariaLabel: "Array", hidden: arrays.length < 2 });
  for (const name of ["", ...arrays]) chosen.add(new Option(`of ${name || "any array"}`, name));
  slider.oninput = () => go(Number(slider.value));
  speed.onchange = () => setPlaying(timer !== 0);

  takeKeys(box, (event) => {
    const { key, shiftKey, target } = event;
    // Page Up and Page Down are what a presenter's remote sends. At either end they scroll.
    const index = {
      ArrowLeft: shiftKey && hasCode ? change(-1) : at - 1,
      ArrowRight: shiftKey && hasCode ? change(1) : at + 1,
      ArrowDown: hasCode && !(target instanceof HTMLSelectElement) ? over() : undefined,
      ArrowUp: hasCode && !(target instanceof HTMLSelectElement) ? out() : undefined,
      PageUp: at > 0 ? at - 1 : undefined,
      PageDown: at < last ? at + 1 : undefined,
      Home: 0,
      End: last,
    }[key];
    if (index !== undefined) go(index);
    else if (key === " " && (target === box || target === slider)) toggle();
    else {
      if (key.startsWith("Page")) box.focus({ preventScroll: true });
      return;
    }
    event.preventDefault();
  });
  box.addEventListener("click", () => {
    if (!box.contains(document.activeElement)) box.focus({ preventScroll: true });
  });

  still.style.display = "none";
  for (const old of root.querySelectorAll(".blockfall-live")) if (old !== box) old.remove();
  root.prepend(box);
  show(FILM.first);
};
// JupyterLab runs this script where it stands, and VS Code from a box round the whole output.
for (const still of (document.currentScript?.parentElement ?? document).querySelectorAll(
  `.${NAME}`,
)) {
  if (still instanceof HTMLElement && still.parentElement) build(still, still.parentElement);
}
