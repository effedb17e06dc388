/** @type {(seconds: number) => string} */
function clockText(seconds) {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** The film as a bar of chapters and steps. An unseen slider serves keys and screen readers. */
class Timeline {
  /** @type {Puzzle | undefined} */
  #puzzle;

  /**
   * @param {(scene: Scene) => void} onJump For a press.
   * @param {(scene: Scene) => void} onChoice For the drag that follows, and for keys.
   */
  constructor(onJump, onChoice) {
    const track = control("track");
    track.onpointerdown = (event) => {
      track.setPointerCapture(event.pointerId);
      onJump(this.#stepAt(event.clientX));
    };
    track.onpointermove = (event) => {
      if (track.hasPointerCapture(event.pointerId))
        onChoice(this.#stepAt(event.clientX));
    };
    control("step").oninput = () => onChoice(this.#puzzle.scenes[control("step").valueAsNumber]);
  }

  /** @param {Player} player */
  show({ scene, second, speed }) {
    if (scene.puzzle !== this.#puzzle)
      this.#layOut(scene.puzzle);
    control("step").value = String(scene.index);
    control("step").setAttribute("aria-valuetext", scene.name);
    control("knob").style.left = this.#share(second);
    control("time").textContent = `${clockText(second / speed)} / ${clockText(this.#length / speed)}`;
  }

  get #length() {
    return this.#puzzle.ending.start;
  }

  get #steps() {
    return this.#puzzle.scenes.filter((scene) => scene.kind);
  }

  /** @param {number} seconds */
  #share(seconds) {
    return `${100 * seconds / (this.#length || 1)}%`;
  }

  /** @param {Puzzle} puzzle */
  #layOut(puzzle) {
    this.#puzzle = puzzle;
    control("step").max = String(puzzle.ending.index);
    const track = control("track");
    track.replaceChildren();
    this.#steps.forEach((step, index, steps) => {
      if (step.opensChapter)
        track.append(document.createElement("div"));
      const bar = document.createElement("span");
      bar.className = step.kind;
      bar.title = step.name;
      bar.style.left = this.#share(step.start);
      bar.style.width = this.#share((steps[index + 1] ?? puzzle.ending).start - step.start);
      track.lastElementChild.append(bar);
    });
  }

  /** @param {number} x */
  #stepAt(x) {
    const { left, width } = control("track").getBoundingClientRect();
    const second = this.#length * (x - left) / width;
    const stops = [...this.#steps, this.#puzzle.ending];
    return stops.findLast((step) => step.start <= second) ?? this.#puzzle.scenes[0];
  }
}

