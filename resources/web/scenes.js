// Reads the puzzles and their scenes from the page. All timing is written there.

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));

/** @type {(id: string) => HTMLInputElement} */
const control = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {(element: HTMLElement) => number[]} */
const secondsOfBeats = (element) => element.dataset.beats.split(" ").map(Number);

/** The start of a puzzle, a step, a line of a net, or the ending. */
class Scene {
  /**
   * @param {HTMLElement} article
   * @param {number} index
   * @param {Puzzle} puzzle
   */
  constructor(article, index, puzzle) {
    this.article = article;
    this.index = index;
    this.puzzle = puzzle;
    this.start = Number(article.dataset.start);
    this.beats = secondsOfBeats(article);
    this.lastBeat = this.beats.length - 1;
    /** One for each beat, or one in all. */
    this.frames = all("svg", article);
    this.paragraphs = all("p:not(.brief)", article);
    /** The few words that stand for the paragraphs while the page plays, or null. */
    this.brief = article.querySelector(".brief");
    this.name = all("hgroup > *", article).map((part) => part.textContent).join(" · ");
    /** Only a scene that begins a step has one. */
    this.kind = ["single", "harder", "key"].find((kind) => article.classList.contains(kind));
    this.isChain = article.classList.contains("chain");
    this.opensChapter = article.previousElementSibling.matches("h3");
  }

  /** @returns {Scene | undefined} */
  get next() {
    return this.puzzle.scenes[this.index + 1];
  }

  /** @returns {Scene | undefined} */
  get previous() {
    return this.puzzle.scenes[this.index - 1];
  }
}

class Puzzle {
  /** @type {Scene[] | undefined} */
  #scenes;

  /**
   * @param {HTMLElement} section
   * @param {number} index
   */
  constructor(section, index) {
    this.section = section;
    this.index = index;
    this.title = section.querySelector("h2").textContent;
    this.list = section.querySelector("nav");
  }

  /** They are read when first wanted, as a page may hold a thousand puzzles. */
  get scenes() {
    this.#scenes ??= all("article", this.section).map((article, index) => new Scene(article, index, this));
    return this.#scenes;
  }

  get ending() {
    return this.scenes.at(-1);
  }

  /** @returns {Scene | undefined} */
  get keyStep() {
    return this.scenes.find((scene) => scene.kind === "key");
  }
}

const puzzles = all("section").map((section, index) => new Puzzle(section, index));

/** @type {(id: string) => Scene | undefined} */
function sceneWithId(id) {
  const article = document.getElementById(id);
  const puzzle = puzzles.find(({ section }) => section === article?.parentElement);
  return puzzle?.scenes.find((scene) => scene.article === article);
}

