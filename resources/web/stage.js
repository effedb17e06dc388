/**
 * Scrolls `box` alone, and no further than it must. The start of a part wins over its end.
 * @type {(box: HTMLElement, part: HTMLElement) => void}
 */
function scrollWithin(box, part) {
  const outer = box.getBoundingClientRect();
  const inner = part.getBoundingClientRect();
  box.scrollTop += Math.min(inner.top - outer.top, Math.max(0, Math.ceil(inner.bottom - outer.bottom)));
}

/** @type {(element: HTMLElement) => boolean} */
function isOnScreen(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return top < 0.75 * innerHeight && bottom > 0.25 * innerHeight;
}

/** Shows the player's scene: one of its pictures, and its words so far. */
class Stage {
  /** @type {HTMLElement[]} */
  #current = [];

  /** @param {Player} player */
  show(player) {
    const { scene, beat, isBrief, isListing } = player;
    const beatsToCome = player.beats.length - 1 - beat;
    const frame = scene.frames.at(-1 - beatsToCome) ?? scene.frames[0];
    const current = [scene.puzzle.section, scene.article, frame];
    for (const element of [...this.#current, ...current])
      element.classList.toggle("current", current.includes(element));
    this.#current = current;
    document.body.classList.toggle("player", !isListing);
    document.body.classList.toggle("listing", isListing);

    scene.article.classList.toggle("briefly", isBrief);
    scene.paragraphs.forEach((paragraph, index) => {
      paragraph.classList.toggle("ahead", index > beat);
      paragraph.classList.toggle("lit", scene.isChain && index === beat);
    });
    if (!scene.previous)
      scene.article.lastElementChild.append(control("welcome"));
    if (!isListing)
      this.#scrollWords(player);
    else if (!isOnScreen(scene.article))
      scene.article.scrollIntoView();
    this.#narrate(player);
  }

  /**
   * The reasons follow the one being told. A finished step is read from its start, and of a
   * conclusion that is too long it shows the result, which is at the end.
   * @param {Player} player
   */
  #scrollWords({ scene, beat, isPlaying }) {
    for (const conclusion of all(".conclusion", scene.article))
      conclusion.scrollTop = isPlaying ? 0 : conclusion.scrollHeight;
    const [reasons] = all(".reasons", scene.article);
    if (!reasons)
      return;
    if (reasons.contains(scene.paragraphs[beat]))
      scrollWithin(reasons, scene.paragraphs[beat]);
    else if (beat === 0 || !isPlaying)
      reasons.scrollTop = 0;
    reasons.tabIndex = reasons.scrollHeight > reasons.clientHeight ? 0 : -1;
  }

  /**
   * For screen readers, which could not keep up with the film.
   * @param {Player} player
   */
  #narrate({ scene, beat, isPlaying }) {
    const told = scene.previous ? scene.paragraphs.slice(scene.isChain ? beat : 0, beat + 1) : [];
    const words = [`${scene.name}.`, ...told.map((paragraph) => paragraph.textContent)];
    control("narration").textContent = isPlaying ? "" : words.join(" ");
  }
}

