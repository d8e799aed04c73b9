// Replaces a still picture with a player. Player.java appends the call, with the frames as data.
(function (/** @type {{head: string, parts: string[], frames: {parts: number[], caption: string, status: string, alt: string}[]}} */ film) {
  const root = document.currentScript?.parentElement;
  const still = root?.querySelector(".blockfall-still");
  if (!root || !still) return;

  /** @type {(parent: Element, tag: string, css: string, properties?: object) => any} */
  const add = (parent, tag, css, properties = {}) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.style.cssText = css;
    return parent.appendChild(element);
  };
  const box = add(root, "div", "display:flex;flex-wrap:wrap;gap:8px 14px;align-items:center;padding:6px;font:18px/1.35 sans-serif", { tabIndex: 0, className: "blockfall-live" });
  box.setAttribute("role", "group");
  box.setAttribute("aria-label", "Player. The arrow keys step, Home and End jump, and Space plays or pauses.");
  box.setAttribute("data-lm-suppress-shortcuts", "true");
  const picture = add(box, "img", "max-width:100%;margin:0");
  const panel = add(box, "div", "flex:1 1 300px;max-width:440px");
  const caption = add(panel, "div", "font-size:24px;font-weight:bold;min-height:4.1em", { className: "blockfall-caption" });
  caption.setAttribute("aria-live", "polite");
  const status = add(panel, "div", "margin:8px 0", { className: "blockfall-status" });
  const buttons = add(panel, "div", "display:flex;flex-wrap:wrap;gap:4px");
  const last = film.frames.length - 1;
  const slider = add(panel, "input", "width:100%;margin:14px 0", { type: "range", min: 0, max: last, ariaLabel: "Step" });
  const controlCss = "font:17px sans-serif;color:#111;background:#f2f2f2;border:1px solid #666;border-radius:5px;padding:7px 5px;cursor:pointer";
  const speed = add(add(panel, "label", "", { textContent: "Speed " }), "select", controlCss, { ariaLabel: "Speed" });
  for (const times of [0.5, 1, 2, 4, 8]) speed.add(new Option(times + "×", String(times), times === 1, times === 1));
  add(panel, "div", "font-size:15px;margin-top:8px", { textContent: "Or click the picture, and use ← and →" });

  let at = 0;
  let timer = 0;
  /** @type {(index: number) => void} */
  const show = (index) => {
    at = Math.max(0, Math.min(last, index));
    const frame = film.frames[at];
    picture.src = "data:image/svg+xml," + encodeURIComponent(film.head + frame.parts.map((i) => film.parts[i]).join("") + "</svg>");
    picture.alt = frame.alt;
    caption.textContent = frame.caption;
    status.textContent = `Step ${at} of ${last} · ${frame.status}`;
    slider.value = at;
  };
  /** @type {(on: boolean) => void} */
  const setPlaying = (on) => {
    clearInterval(timer);
    timer = on ? setInterval(tick, 1200 / Number(speed.value)) : 0;
    play.textContent = on ? "Pause" : "Play";
  };
  const tick = () => {
    show(at + 1);
    if (at === last || !root.isConnected) setPlaying(false);
  };
  /** @type {(index: number) => void} */
  const go = (index) => {
    setPlaying(false);
    show(index);
  };
  const toggle = () => {
    if (!timer && at === last) show(0);
    setPlaying(!timer);
  };
  /** @type {(label: string, action: () => void) => HTMLButtonElement} */
  const button = (label, action) => add(buttons, "button", controlCss, { type: "button", textContent: label, onclick: action });
  button("First", () => go(0));
  button("Back", () => go(at - 1));
  const play = button("Play", toggle);
  play.style.width = "3.6em";
  button("Forward", () => go(at + 1));
  button("Last", () => go(last));
  slider.oninput = () => go(Number(slider.value));
  speed.onchange = () => setPlaying(timer !== 0);

  box.addEventListener("click", () => box.contains(document.activeElement) || box.focus({ preventScroll: true }));
  box.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    // Page Up and Page Down are what a presenter's remote control sends.
    const target = { ArrowLeft: at - 1, PageUp: at - 1, ArrowRight: at + 1, PageDown: at + 1, Home: 0, End: last }[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (target !== undefined) go(target);
    else if (event.key === " " && (event.target === box || event.target === slider)) toggle();
    else return;
    event.preventDefault();
    event.stopPropagation();
  });

  /** @type {HTMLElement} */ (still).style.display = "none";
  root.querySelectorAll(".blockfall-live").forEach((old) => old !== box && old.remove());
  root.prepend(box);
  show(0);
})
