// Wires the parts together. Every control is drawn from the player, so none can contradict it.

const player = new Player(showPlayer);
const address = new Address(player);
const chapterList = new ChapterList();
const views = [new Stage(), chapterList, new Timeline(choose, (scene) => player.seek(scene))];

function showPlayer() {
  views.forEach((view) => view.show(player));
  showControls();
  address.record();
}

function showControls() {
  const { scene, isPlaying, isListing } = player;
  const { puzzle } = scene;
  document.title = puzzle.title;
  control("title").textContent = puzzle.title;
  control("puzzle").selectedIndex = puzzle.index;
  control("speed").value = String(player.speed);
  control("key").hidden = !puzzle.keyStep;
  control("all").setAttribute("aria-pressed", String(isListing));
  control("back").setAttribute("aria-disabled", String(!player.sceneBefore));
  control("forward").setAttribute("aria-disabled", String(!player.sceneAfter));

  const play = control("play");
  play.classList.toggle("playing", isPlaying);
  play.title = isPlaying ? play.dataset.pause : play.dataset.play;
  play.setAttribute("aria-label", play.title);
}

/**
 * On a small screen the chapters come on request, in place of the words.
 * @param {boolean} shows
 */
function showChapters(shows) {
  document.body.classList.toggle("choosing", shows);
  control("chapters").setAttribute("aria-pressed", String(shows));
  chapterList.scrollToCurrent();
}

function switchTheme() {
  const root = document.documentElement;
  const isDark = root.className ? root.className === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.className = isDark ? "light" : "dark";
}

/** @param {Scene} scene */
function choose(scene, isListing = false) {
  showChapters(false);
  address.jumpTo(scene, isListing);
  if (isListing)
    scene.article.scrollIntoView();
}

/**
 * A link chooses its scene, and so does a picture in the list of all steps.
 * @param {MouseEvent} event
 */
function chooseClicked(event) {
  const picture = player.isListing ? event.target.closest("svg") : null;
  const scene = sceneWithId(event.target.closest("a")?.hash.slice(1) ?? picture?.parentElement.id);
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (scene && !opensElsewhere) {
    event.preventDefault();
    choose(scene);
  }
}

/** In the list of all steps, the place goes along once its step has been scrolled out of view. */
function followScrolling() {
  if (!player.isListing || isOnScreen(player.scene.article))
    return;
  const isReached = (element) => element.getBoundingClientRect().top < innerHeight / 2;
  const { scenes } = puzzles.findLast(({ section }) => isReached(section)) ?? puzzles[0];
  player.seek(scenes.findLast(({ article }) => isReached(article)) ?? scenes[0]);
}

control("puzzle").append(...puzzles.map(({ title }) => new Option(title)));
control(puzzles.length > 1 ? "title" : "puzzle").hidden = true;
control("puzzle").onchange = () => choose(puzzles[control("puzzle").selectedIndex].scenes[0], player.isListing);
control("key").onclick = () => choose(player.scene.puzzle.keyStep);
control("chapters").onclick = () => showChapters(!document.body.classList.contains("choosing"));
control("all").onclick = () => choose(player.scene, !player.isListing);
control("theme").onclick = switchTheme;
document.querySelector("footer").addEventListener("click", () => showChapters(false));
control("back").onclick = () => player.back();
control("play").onclick = () => player.playOrPause();
control("watch").onclick = () => player.play();
control("forward").onclick = () => player.forward();
control("speed").onchange = () => player.setSpeed(Number(control("speed").value));
document.querySelector("main").onclick = chooseClicked;
listenToKeys(player, choose);
addEventListener("scroll", followScrolling);

// A browser may bring back a page that was left, with its clock or with what its menus held.
addEventListener("pagehide", () => player.isPlaying && player.pause());
addEventListener("pageshow", showPlayer);
showChapters(false);
address.follow();
