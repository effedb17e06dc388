// Measures the contrast of every character in every picture of the page, as WCAG defines it.

function luminance(channels) {
  const [red, green, blue] = channels.map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(colour, ground) {
  const [red, green, blue, alpha = 1] = colour.match(/[\d.]+/g).map(Number);
  const ink = [red, green, blue].map((channel, index) => alpha * channel + (1 - alpha) * ground[index]);
  const [darker, lighter] = [luminance(ink), luminance(ground)].sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** Fills, and strokes that are wide enough to stand on. */
function paintGround(context, shape, { fill, stroke, strokeWidth }) {
  const leastWidthOfGround = 10;
  const path = new Path2D(shape.getAttribute("d") ?? "");
  if (shape.matches("circle"))
    path.arc(...["cx", "cy", "r"].map((name) => Number(shape.getAttribute(name))), 0, 2 * Math.PI);
  if (fill !== "none") {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (stroke !== "none" && parseFloat(strokeWidth) >= leastWidthOfGround) {
    Object.assign(context, { strokeStyle: stroke, lineWidth: parseFloat(strokeWidth), lineCap: "round" });
    context.stroke(path);
  }
}

/** By place, as only the last character that is drawn in a place can be seen. */
function contrastsOf(picture, styleOf) {
  const scale = 0.25;
  const side = scale * picture.viewBox.baseVal.width;
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.fillStyle = styleOf(document.body).backgroundColor;
  context.fillRect(0, 0, side, side);
  context.scale(scale, scale);

  const contrasts = new Map();
  for (const child of picture.children) {
    const shape = child.matches("use") ? document.querySelector(child.getAttribute("href")) : child;
    const style = styleOf(shape);
    if (!shape.matches("text")) {
      paintGround(context, shape, style);
      continue;
    }
    const [xs, baselines] = ["x", "y"].map((name) => shape.getAttribute(name).split(" ").map(Number));
    xs.forEach((x, index) => {
      const y = baselines[index] - 0.36 * parseFloat(style.fontSize);
      const ground = Array.from(context.getImageData(scale * x, scale * y, 1, 1).data);
      contrasts.set(`${x} ${baselines[index]}`, { ratio: contrast(style.fill, ground), ink: style.fill, ground });
    });
  }
  return Array.from(contrasts.values());
}

/** The character that is hardest to read. */
function leastContrast() {
  const styles = new Map();
  const styleOf = (element) => {
    const name = element.getAttribute("class");
    if (!styles.has(name)) {
      const { fill, stroke, strokeWidth, fontSize, backgroundColor } = getComputedStyle(element);
      styles.set(name, { fill, stroke, strokeWidth, fontSize, backgroundColor });
    }
    return styles.get(name);
  };
  return Array.from(document.querySelectorAll("article > svg"))
    .flatMap((picture) => contrastsOf(picture, styleOf).map((each) => ({ ...each, id: picture.parentElement.id })))
    .reduce((least, each) => (each.ratio < least.ratio ? each : least));
}
