// The page's half of a widget: it sends events, and shows the views that View.java gives back.
const PHASE_MILLISECONDS = 1000;
const CONTROL =
  "font:17px sans-serif;color:#111;border:1px solid #666;border-radius:5px;padding:6px 9px;cursor:pointer";

/** @type {WeakMap<HTMLElement, string>} */
const filled = new WeakMap();
/** Unlike innerHTML, this runs the script of a player.
 * @param {HTMLElement} element @param {string} html */
const fill = (element, html) => {
  if (filled.get(element) !== html) {
    element.replaceChildren(document.createRange().createContextualFragment(html));
    filled.set(element, html);
  }
};

/** Builds the controls, and returns what shows a view in them.
 * @param {HTMLElement} box @param {Send} send @returns {(view: View) => void} */
const build = (box, send) => {
  const row = "display:flex;flex-wrap:wrap;gap:6px;align-items:center";
  const sliding = add(box, "label", `${row};flex:1 1 100%;font-size:20px;font-weight:bold`);
  const slider = add(sliding, "input", "flex:0 1 420px", { type: "range" });
  const value = add(sliding, "span", "");
  const stage = add(box, "div", "position:relative;max-width:100%;user-select:none");
  const picture = add(stage, "div", "", { className: "blockfall-picture" });
  const cursor = add(
    stage,
    "div",
    "position:absolute;outline:3px dashed #d500f9;pointer-events:none",
  );
  const panel = add(box, "div", `${row};flex:1 1 280px`);
  const buttons = add(panel, "div", row);
  const help = add(panel, "div", "flex:1 1 100%;font-size:15px");
  const phases = add(panel, "div", "flex:1 1 100%", {
    className: "blockfall-phases",
    ariaLive: "polite",
  });
  const copy = add(panel, "details", "flex:1 1 100%");
  const summary = add(copy, "summary", "cursor:pointer");
  const text = add(copy, "textarea", "font:16px monospace;width:70%;vertical-align:top", {
    readOnly: true,
    rows: 6,
  });
  add(copy, "button", `${CONTROL};background:#f2f2f2;margin-left:6px`, {
    textContent: "Copy",
    onclick: () => {
      text.select();
      document.execCommand("copy"); // navigator.clipboard needs https
    },
  });
  const message = add(box, "div", "flex:1 1 100%;min-width:0", {
    className: "blockfall-message",
    ariaLive: "polite",
  });

  /** @type {View} */
  let view;
  let at = { row: -1, column: -1 };
  let byKeys = false;
  let timer = 0;

  /** Where the cells are on the screen, and how large. */
  const measure = () => {
    const image = picture.querySelector("img")?.getBoundingClientRect();
    if (!image || !view.cells || !view.hears.length) return undefined;
    const scale = image.width / view.cells.width;
    const x = image.left + view.cells.x * scale;
    const y = image.top + view.cells.y * scale;
    return { ...view.cells, x, y, size: view.cells.size * scale };
  };
  const showCursor = () => {
    const cells = measure();
    cursor.hidden = !cells || !byKeys;
    if (!cells) return;
    const corner = stage.getBoundingClientRect();
    cursor.style.left = `${cells.x - corner.left + at.column * cells.size}px`;
    cursor.style.top = `${cells.y - corner.top + at.row * cells.size}px`;
    cursor.style.width = cursor.style.height = `${cells.size}px`;
  };
  /** The pointer does not break into the phases of a move, but a click does.
   * @param {Action} action */
  const tell = (action) => {
    if (view.hears.includes(action) && !(action === "POINT" && timer)) send({ action, ...at });
  };
  /** @param {number} index @param {boolean} onward */
  const showSlide = (index, onward) => {
    clearTimeout(timer);
    const more = onward && index + 1 < view.slides.length;
    timer = more ? window.setTimeout(() => showSlide(index + 1, true), PHASE_MILLISECONDS) : 0;
    picture.style.minHeight = `${picture.offsetHeight}px`; // or the page jumps while it loads
    fill(picture, view.slides[index].html);
    [...phases.children].forEach((phase, i) => {
      if (phase instanceof HTMLElement) phase.style.opacity = i === index ? "1" : ".55";
    });
    showCursor();
  };

  /** @param {PointerEvent} event */
  const follow = (event) => {
    const cells = measure();
    if (!cells) return;
    const row = Math.floor((event.clientY - cells.y) / cells.size);
    const column = Math.floor((event.clientX - cells.x) / cells.size);
    const inside = row >= 0 && row < cells.rows && column >= 0 && column < cells.columns;
    const now = inside && event.type !== "pointerleave" ? { row, column } : { row: -1, column: -1 };
    const moved = now.row !== at.row || now.column !== at.column;
    [at, byKeys] = [now, false];
    if (event.type === "pointerdown" && event.button === 0 && inside) {
      event.preventDefault();
      box.focus({ preventScroll: true });
      tell("CLICK");
    } else if (moved) {
      tell(event.buttons === 1 && inside && view.hears.includes("DRAG") ? "DRAG" : "POINT");
    }
  };
  stage.onpointermove = stage.onpointerdown = stage.onpointerleave = follow;
  stage.ondragstart = () => false;
  slider.oninput = () => send({ action: "SLIDE", number: Number(slider.value) });

  takeKeys(box, (event) => {
    const { key, target } = event;
    const presses = key === "Enter" || key === " ";
    if (target === slider || target === text || (presses && target !== box)) return;
    const number = view.buttons.findIndex((one) => one.key.toLowerCase() === key.toLowerCase());
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[
      key
    ];
    const cells = measure();
    if (number >= 0 && !(step && event.shiftKey)) send({ action: "PRESS", number });
    else if (cells && (step || presses)) {
      const [down, right] = step ?? [0, 0];
      const row = Math.max(0, Math.min(cells.rows - 1, at.row + down));
      at = { row, column: Math.max(0, Math.min(cells.columns - 1, at.column + right)) };
      byKeys = true;
      box.focus({ preventScroll: true });
      showCursor();
      tell(step ? "POINT" : "CLICK");
    } else return;
    event.preventDefault();
  });

  return (next) => {
    const first = !view;
    view = next;
    sliding.style.display = view.slider ? "flex" : "none";
    panel.style.display = view.slider ? "none" : "flex";
    if (view.slider) {
      value.textContent = slider.ariaValueText = view.slider.label;
      if (first) Object.assign(slider, { max: view.slider.last, value: view.slider.at });
    }
    // Buttons stay the same elements, so that one keeps the focus.
    while (buttons.children.length > view.buttons.length) {
      if (buttons.lastChild === document.activeElement) box.focus({ preventScroll: true });
      buttons.lastChild?.remove();
    }
    view.buttons.forEach(({ label, key, enabled, chosen }, number) => {
      Object.assign(buttons.children[number] ?? add(buttons, "button", ""), {
        textContent: label,
        title: key && `Key: ${key === " " ? "Space" : key}`,
        ariaDisabled: `${!enabled}`,
        ariaPressed: chosen ? "true" : null,
        onclick: () => send({ action: "PRESS", number }),
        style: `${CONTROL};background:${chosen ? "#ffe066" : "#f2f2f2"};opacity:${enabled ? 1 : 0.45}`,
      });
    });
    const shift = view.buttons.some(({ key }) => key.startsWith("Arrow")) ? "Shift with " : "";
    help.textContent = view.help && `${view.help} Or use ${shift}the arrow keys, and Enter.`;
    phases.replaceChildren();
    view.slides.forEach(({ caption }, index) => {
      const css =
        "display:block;font:bold 20px sans-serif;text-align:left;color:inherit;background:none;border:0;padding:3px 0;cursor:pointer";
      add(phases, "button", caption ? css : "display:none", {
        textContent: caption,
        onclick: () => showSlide(index, false),
      });
    });
    copy.hidden = !view.copy;
    summary.textContent = text.ariaLabel = view.copy?.label ?? "";
    text.value = view.copy?.text ?? "";
    fill(message, view.message);
    stage.style.cursor = view.hears.length ? "pointer" : "";
    stage.style.touchAction = view.hears.includes("DRAG") ? "none" : "";
    showSlide(view.first, true);
  };
};

/** Ties a model to the stills that bear its name, until the model or its kernel goes.
 * @param {{model: Model}} context */
const initialize = ({ model }) => {
  const stills = document.getElementsByClassName(model.get("name"));
  /** @type {Map<Element, {box: HTMLElement, show: (view: View) => void}>} */
  const mounted = new Map();
  /** The first has been sent, and the others wait for its answer.
   * @type {LiveEvent[]} */
  const queue = [];
  let slow = 0;

  /** @param {boolean} busy */
  const dim = (busy) => {
    for (const { box } of mounted.values()) {
      box.style.opacity = busy ? ".6" : "";
      box.ariaBusy = `${busy}`;
    }
  };
  const sendFirst = () => {
    model.send({ row: 0, column: 0, number: 0, ...queue[0] });
    slow = window.setTimeout(() => dim(true), 600);
  };
  /** Of several places of the pointer or the slider, only the newest is sent.
   * @type {Send} */
  const send = (event) => {
    const waiting = queue.length > 1 ? queue[queue.length - 1].action : "";
    if (waiting === "POINT" || (waiting === "SLIDE" && event.action === "SLIDE")) queue.pop();
    if (queue.push(event) === 1) sendFirst();
  };
  model.on("msg:custom", (view) => {
    clearTimeout(slow);
    queue.shift();
    for (const root of stills) {
      if (!mounted.has(root) && root.firstElementChild instanceof HTMLElement) {
        root.firstElementChild.hidden = true;
        const css =
          "display:flex;flex-wrap:wrap;gap:4px 12px;align-items:start;padding:6px;font:17px/1.3 sans-serif";
        const box = add(root, "div", css, {
          className: "blockfall-play",
          tabIndex: 0,
          role: "group",
        });
        mounted.set(root, { box, show: build(box, send) });
      }
    }
    for (const { show } of mounted.values()) show(view);
    dim(false);
    if (queue.length) sendFirst();
  });

  // JupyterLab puts an output on the page only when it is near the screen.
  const look = () => {
    if (!queue.length && [...stills].some((root) => !mounted.has(root))) send({ action: "SHOW" });
  };
  const observer = new MutationObserver(look);
  observer.observe(document.body, { childList: true, subtree: true });
  look();

  const kernel = model.widget_manager.kernel;
  const end = () => {
    observer.disconnect();
    kernel?.statusChanged.disconnect(onStatus);
    kernel?.disposed.disconnect(end);
    for (const [root, { box }] of mounted) {
      box.remove();
      root.firstElementChild?.removeAttribute("hidden");
    }
    mounted.clear();
  };
  /** @param {unknown} _ @param {string} status */
  const onStatus = (_, status) => /restarting|dead/.test(status) && end();
  kernel?.statusChanged.connect(onStatus);
  kernel?.disposed.connect(end);
  model.on("comm:close", end);
  return end;
};

export default { initialize };
