// @ts-check
// Turns the list of steps into a player. A step has a beat for each of its paragraphs.
"use strict";
(() => {
  /** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
  const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));
  /** @type {(id: string) => HTMLInputElement} */
  const control = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

  const puzzles = all("section");
  /** @type {HTMLElement[]} */
  let steps = [];
  let puzzle = 0;
  let step = 0;
  let beat = 0;
  let isPlaying = false;
  let timer = 0;

  /** @type {(index: number) => number} */
  const lastBeatOf = (index) => all("p", steps[index]).length - 1;
  /** @type {() => boolean} */
  const isAtEnd = () => step === steps.length - 1 && beat === lastBeatOf(step);
  /** @type {() => boolean} */
  const isChain = () => steps[step].classList.contains("chain");

  /** @type {(newStep: number, newBeat: number) => void} */
  function show(newStep, newBeat) {
    [step, beat] = [newStep, newBeat];
    all(".current").forEach((element) => element.classList.remove("current"));
    const frames = all("svg", steps[step]);
    const frame = frames.filter((each) => Number(each.dataset.beat) <= beat).pop() ?? frames[0];
    [puzzles[puzzle], steps[step], frame].forEach((element) => element.classList.add("current"));

    const paragraphs = all("p", steps[step]);
    paragraphs.forEach((paragraph, index) => {
      paragraph.classList.toggle("ahead", index > beat);
      paragraph.classList.toggle("lit", isChain() && index === beat);
    });
    const words = all("div", steps[step])[0];
    words.scrollTop = words.scrollHeight;

    isPlaying = isPlaying && !isAtEnd();
    control("step").value = String(step);
    control("play").textContent = control("play").dataset[isPlaying ? "pause" : "play"] ?? "";
    clearTimeout(timer);
    if (isPlaying)
      timer = setTimeout(advance, 1000 * Number(paragraphs[beat].dataset.seconds) / Number(control("speed").value));
  }

  /** @type {() => void} */
  function advance() {
    if (beat < lastBeatOf(step)) show(step, beat + 1);
    else if (step + 1 < steps.length) show(step + 1, 0);
  }

  /** A chain goes link by link, and any other step from its question to its answer. @type {() => void} */
  function forward() {
    isPlaying = false;
    if (isAtEnd() && puzzle + 1 < puzzles.length) choosePuzzle(puzzle + 1);
    else if (beat < lastBeatOf(step) && !isChain()) show(step, lastBeatOf(step));
    else advance();
  }

  /** @type {() => void} */
  function back() {
    isPlaying = false;
    if (beat > 0 && isChain()) show(step, beat - 1);
    else seek(step - 1);
  }

  /** @type {(index: number) => void} */
  function seek(index) {
    const target = Math.max(0, Math.min(index, steps.length - 1));
    isPlaying = false;
    show(target, lastBeatOf(target));
  }

  /** @type {() => void} */
  function playOrPause() {
    listAll(false);
    isPlaying = !isPlaying;
    if (isPlaying && (step === 0 || isAtEnd())) show(1, 0);
    else show(step, beat);
  }

  /** @type {(index: number) => void} */
  function choosePuzzle(index) {
    puzzle = index;
    steps = all("li", puzzles[puzzle]);
    control("puzzle").value = String(index);
    control("step").max = String(steps.length - 1);
    seek(0);
  }

  /** @type {(lists: boolean) => void} */
  function listAll(lists) {
    document.body.classList.toggle("player", !lists);
    control("all").setAttribute("aria-pressed", String(lists));
    if (lists) {
      seek(step);
      steps[step].scrollIntoView();
    }
  }

  /** @type {() => void} */
  function switchTheme() {
    const root = document.documentElement;
    const isDark = root.className ? root.className === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.className = isDark ? "light" : "dark";
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowRight: forward, PageDown: forward, ArrowLeft: back, PageUp: back, " ": playOrPause,
    Home: () => seek(0), End: () => seek(steps.length - 1),
  };
  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const isTaken = target.matches("select") || (event.key === " " && target.matches("button"));
    const hasModifier = event.altKey || event.ctrlKey || event.metaKey;
    if (event.key in keys && !isTaken && !hasModifier && document.body.classList.contains("player")) {
      event.preventDefault();
      keys[event.key]();
    }
  });

  /** @type {(command: () => void) => () => void} */
  const inPlayer = (command) => () => {
    listAll(false);
    command();
  };
  control("back").onclick = inPlayer(back);
  control("forward").onclick = inPlayer(forward);
  control("play").onclick = playOrPause;
  control("step").oninput = inPlayer(() => seek(Number(control("step").value)));
  control("puzzle").onchange = inPlayer(() => choosePuzzle(Number(control("puzzle").value)));
  control("all").onclick = () => listAll(document.body.classList.contains("player"));
  control("theme").onclick = switchTheme;

  all("h2").forEach((title, index) => control("puzzle").append(new Option(title.textContent ?? "", String(index))));
  control("puzzle").hidden = puzzles.length < 2;
  all("main")[0].setAttribute("aria-live", "polite");
  all("nav")[0].hidden = false;
  document.body.classList.add("scripted", "player");
  choosePuzzle(0);
})();
