/** Keeps the list of chapters at the player's scene. Results stay hidden until they are reached. */
class ChapterList {
  /** @type {HTMLElement | undefined} */
  #link;
  /**
   * Those that were opened to show the link, and close again behind it.
   * @type {HTMLDetailsElement[]}
   */
  #unfolded = [];

  /** @param {Player} player */
  show({ scene, beat, beats }) {
    const { list } = scene.puzzle;
    // The list has a link for each scene but the start, in order.
    const links = all("a", list);
    const concluded = scene.index - (beat + 1 === beats.length ? 0 : 1);
    links.forEach((link, index) => link.classList.toggle("reached", index < concluded));

    const link = links[scene.index - 1];
    if (link === this.#link)
      return;
    this.#link?.removeAttribute("aria-current");
    this.#link = link;
    link?.setAttribute("aria-current", "step");
    this.#unfold(all("details", list).filter((group) => group.contains(link)));
    this.scrollToCurrent();
  }

  scrollToCurrent() {
    if (this.#link)
      scrollWithin(this.#link.closest("nav"), this.#link);
  }

  /** @param {HTMLDetailsElement[]} groups */
  #unfold(groups) {
    for (const group of this.#unfolded)
      group.open = groups.includes(group);
    this.#unfolded = groups.filter((group) => !group.open || this.#unfolded.includes(group));
    for (const group of groups)
      group.open = true;
  }
}

