// Functions that the tests run inside the page. They know its markup, and nothing of its script.

const every = (selector, within = document) => Array.from(within.querySelectorAll(selector));

const shown = (selector, within = document) =>
  every(selector, within).filter((each) => each.checkVisibility({ visibilityProperty: true }));

function centreOf(selector) {
  const [element] = shown(selector);
  element.scrollIntoView({ block: "center" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** What the player shows. */
function view() {
  const [picture, ...others] = shown("article > svg");
  if (others.length > 0)
    throw new Error("More than one picture is shown");
  const article = picture.parentElement;
  return {
    id: article.id,
    picture: every("svg", article).indexOf(picture),
    words: shown("p", article).map((paragraph) => paragraph.textContent),
  };
}

/** The controls that disagree with the scene on show. */
function contradictions() {
  const article = document.querySelector("article.current");
  const section = article.parentElement;
  const agreements = {
    puzzle: document.getElementById("puzzle").selectedIndex === every("section").indexOf(section),
    step: document.getElementById("step").valueAsNumber === every("article", section).indexOf(article),
    list: document.querySelector("[aria-current]") === section.querySelector(`nav a[href="#${article.id}"]`),
  };
  return Object.keys(agreements).filter((name) => !agreements[name]);
}

function scenesNotShownInFull() {
  const isWhole = (article) => shown(":scope > svg", article).length > 0
    && shown("p", article).length === every("p:not(.brief, #welcome p)", article).length;
  return every("article").filter((article) => !isWhole(article)).map((article) => article.id);
}

/** Presses Play, and runs the page's clock by hand for so many beats. Gives each view with its seconds. */
function playBeats(count) {
  const { setTimeout, clearTimeout } = window;
  const timers = new Map();
  let lastId = 0;
  window.setTimeout = (callback, milliseconds) => {
    timers.set(++lastId, { callback, milliseconds });
    return lastId;
  };
  window.clearTimeout = (id) => timers.delete(id);

  const play = document.getElementById("play");
  const views = [];
  play.click();
  while (play.title === "Pause" && views.length < count) {
    const [[id, { callback, milliseconds }]] = timers;
    views.push({ ...view(), seconds: milliseconds / 1000 });
    timers.delete(id);
    if (views.length < count)
      callback();
  }
  Object.assign(window, { setTimeout, clearTimeout });
  return views;
}

/** Whether nothing covers, clips or scrolls away the element at that height. */
function isInViewAt(element, y) {
  const { left, width } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(left + width / 2, y));
}

const startIsInView = (element) => isInViewAt(element, element.getBoundingClientRect().top + 3);

const isInView = (element) => startIsInView(element) && isInViewAt(element, element.getBoundingClientRect().bottom - 3);

/** Steps through the whole page, and names whatever a reader would have had to scroll for. */
function layoutFaults(leastBoard) {
  const forward = document.getElementById("forward");
  const root = document.documentElement;
  const faults = [];
  for (let presses = every("article > svg").length; presses > 0; --presses, forward.click()) {
    const [picture] = shown("article.current > svg");
    const article = picture.parentElement;
    const { width, height } = picture.getBoundingClientRect();
    const reason = shown(".reasons .lit", article)[0] ?? shown(".reasons p", article)[0];
    const checks = {
      "title": isInView(article.querySelector("h4")),
      "opening or answer": shown(":scope > div > p, #welcome", article).every(isInView),
      "start of the reason": !reason || startIsInView(reason),
      "board": isInView(picture) && Math.min(width, height) >= leastBoard,
      "controls": shown("body > :is(header, footer) > :is(button, select)").every(isInView),
      "page": root.scrollWidth <= innerWidth && root.scrollHeight <= innerHeight,
    };
    faults.push(...Object.keys(checks).filter((name) => !checks[name]).map((name) => `${article.id}: ${name}`));
    if (forward.getAttribute("aria-disabled") === "true")
      return faults;
  }
  throw new Error(`Forward does not reach the end, but stays near ${view().id}`);
}

/** For a browser that cannot be told to print. */
function applyPrintStyles() {
  const rules = Array.from(document.styleSheets).flatMap((sheet) => Array.from(sheet.cssRules));
  for (const { media } of rules.filter((rule) => rule.media))
    media.mediaText = media.mediaText === "print" ? "all" : "not all";
}
