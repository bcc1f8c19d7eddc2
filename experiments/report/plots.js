// Plots carry their own colours and fonts as attributes, so that a saved one looks the same. Each
// is a function from a width to an SVG element. A cell is {accuracy, interval}, or null.

const PLOT_WIDTH = 680;
const FONT_SIZE = 12;
const FONT = "Helvetica, Arial, sans-serif";
// Okabe and Ito's colours and two more, with shapes that also part the lines in grey print.
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#8c8c8c", "#8a63d2"];
const SHAPES = ["M-3,0a3,3 0 1,0 6,0a3,3 0 1,0 -6,0", "M-2.8,-2.8h5.6v5.6h-5.6z", "M0,-3.8L3.6,2.8H-3.6z",
  "M0,-4L4,0L0,4L-4,0z", "M0,3.8L3.6,-2.8H-3.6z"];

const ruler = html("canvas").getContext("2d");
ruler.font = `${FONT_SIZE}px ${FONT}`;
const widthOf = (text) => ruler.measureText(text).width;

function shorten(text, room) {
  if (widthOf(text) <= room) return text;
  const letters = [...text].slice(0, 100);
  while (letters.length > 1 && widthOf(letters.join("") + "…") > room) letters.pop();
  return letters.join("") + "…";
}

const label = (x, y, text, anchor = "middle", attributes = {}) => svg("text",
  { x, y, "text-anchor": anchor, dy: "0.35em", fill: "currentColor", ...attributes }, text);

const stroke = (d, attributes = {}) => svg("path", { d, fill: "none", stroke: "currentColor", ...attributes });

const canvas = (width, height, ...children) => svg("svg",
  { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT, "font-size": FONT_SIZE, role: "img" },
  children);

function linearScale(values, from, to, tickCount) {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  const rough = (most - least || Math.abs(most) || 1) / tickCount;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough * 0.999);
  const first = Math.floor(least / step + 1e-9);
  const last = Math.max(Math.ceil(most / step - 1e-9), first + 1);
  const scale = (value) => from + ((value / step - first) / (last - first)) * (to - from);
  scale.ticks = Array.from({ length: last - first + 1 }, (_, i) => Number(((first + i) * step).toPrecision(12)));
  return scale;
}

function logScale(values, from, to) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const scale = (value) => from + 8 + (Math.log(value / least) / Math.log(most / least)) * (to - from - 16);
  const within = (factors) => Array.from({ length: 21 }, (_, i) => factors.map((f) => Number(`${f}e${i - 10}`)))
    .flat().filter((tick) => tick >= least && tick <= most);
  scale.ticks = [[1, 2, 5], [1, 3], [1]].map(within).find((ticks) => ticks.length <= (to - from) / 45) ?? within([1]);
  return scale;
}

// The ensemble is drawn in ink, and the others in turn in the colours.
function styled(lines) {
  let turn = 0;
  return lines.map((line, i) => ({
    ...line,
    colour: line.name === "ensemble" ? "currentColor" : COLOURS[turn++ % COLOURS.length],
    shape: SHAPES[i % SHAPES.length],
  }));
}

const marker = (line, x, y, hint) => svg("path",
  { d: line.shape, transform: `translate(${x},${y})`, fill: line.colour }, hint && svg("title", {}, hint));

function legend(lines, left, top, width) {
  if (lines.length < 2) return { items: [], bottom: top };
  let [x, y] = [left, top + 8];
  const items = lines.map((line) => {
    const name = shorten(line.name, width - left - 30);
    const room = widthOf(name) + 36;
    if (x > left && x + room - 12 > width) [x, y] = [left, y + 18];
    x += room;
    return [stroke(`M${x - room},${y}h16`, { stroke: line.colour, "stroke-width": 1.5 }),
      marker(line, x - room + 8, y), label(x - room + 21, y, name, "start")];
  });
  return { items, bottom: y + 12 };
}

const inPercent = (lines) => lines.flatMap((line) => line.cells.flatMap((cell) => cell?.interval ?? []))
  .map((share) => 100 * share);

const hintFor = (line, at, cell) => `${line.name}, ${at}: ${percent(cell.accuracy)} (${span(cell.interval)})`;

function linePlot({ xs, lines: given, xTitle, yTitle, log = false, draws = [], markers = true }) {
  const lines = styled(given);
  const order = xs.map((_, i) => i).sort((a, b) => xs[a] - xs[b]);
  const allXs = [...xs, ...draws.map(([x]) => x)];
  return (width) => {
    const [left, right, top, bottom] = [52, width - 16, 10, Math.max(220, width * 0.46)];
    const x = log ? logScale(allXs, left, right) : linearScale(allXs, left, right, Math.max(5, width / 90));
    const y = linearScale([...inPercent(lines), ...draws.map(([, share]) => 100 * share)], bottom, top, 7);
    const layers = lines.map((line) => {
      const present = order.filter((i) => line.cells[i]);
      const at = (pick) => present.map((i) => [x(xs[i]), y(100 * pick(line.cells[i]))]);
      const middle = at((cell) => cell.accuracy);
      const band = [...at((cell) => cell.interval[0]), ...at((cell) => cell.interval[1]).reverse()];
      return {
        band: svg("polygon", { points: band.join(" "), fill: line.colour, "fill-opacity": 0.13 }),
        line: [svg("polyline", { points: middle.join(" "), fill: "none", stroke: line.colour, "stroke-width": 1.6 }),
          markers && middle.map(([px, py], n) => marker(line, px, py, hintFor(line, xs[present[n]], line.cells[present[n]])))],
      };
    }).reverse();
    const key = legend(lines, left, bottom + 46, width);
    return canvas(width, key.bottom,
      y.ticks.map((tick) => [stroke(`M${left},${y(tick)}H${right}`, { opacity: 0.12 }), label(left - 7, y(tick), String(tick), "end")]),
      x.ticks.map((tick) => [stroke(`M${x(tick)},${bottom}v4`), label(x(tick), bottom + 14, String(tick))]),
      stroke(`M${left},${top}V${bottom}H${right}`),
      label((left + right) / 2, bottom + 34, xTitle),
      label(0, 0, yTitle, "middle", { transform: `translate(10,${(top + bottom) / 2}) rotate(-90)` }),
      layers.map((layer) => layer.band),
      draws.map(([at, share]) => svg("circle", { cx: x(at), cy: y(100 * share), r: 1.8, fill: "currentColor", opacity: 0.35 })),
      layers.map((layer) => layer.line), key.items);
  };
}

// For values that have no order: a row for each, with a dot and whiskers for each line.
function dotPlot({ names, lines: given, xTitle, zero = false }) {
  const lines = styled(given);
  const rowHeight = Math.max(24, 7 * lines.length + 12);
  return (width) => {
    const left = Math.min(Math.max(...names.map(widthOf)) + 14, width * 0.42);
    const [right, top, bottom] = [width - 16, 4, 4 + rowHeight * names.length];
    const x = linearScale([...inPercent(lines), ...(zero ? [0] : [])], left, right, Math.max(4, (right - left) / 65));
    const key = legend(lines, Math.min(left, width * 0.1), bottom + 46, width);
    const rows = names.map((name, row) => {
      const middle = top + rowHeight * (row + 0.5);
      return [row % 2 === 1 && svg("rect", { x: left, y: middle - rowHeight / 2, width: right - left, height: rowHeight, fill: "currentColor", opacity: 0.04 }),
        label(left - 8, middle, shorten(name, left - 10), "end"),
        lines.map((line, i) => {
          const [cell, y] = [line.cells[row], middle + 7 * (i - (lines.length - 1) / 2)];
          return cell && [
            stroke(`M${x(100 * cell.interval[0])},${y}H${x(100 * cell.interval[1])}`, { stroke: line.colour, "stroke-width": 1.4 }),
            marker(line, x(100 * cell.accuracy), y, hintFor(line, name, cell))];
        })];
    });
    return canvas(width, key.bottom,
      x.ticks.map((tick) => [stroke(`M${x(tick)},${top}V${bottom}`, { opacity: zero && tick === 0 ? 0.6 : 0.12 }), label(x(tick), bottom + 14, String(tick))]),
      stroke(`M${left},${bottom}H${right}`), rows,
      label(Math.min((left + right) / 2, width - widthOf(xTitle) / 2 - 2), bottom + 34, xTitle), key.items);
  };
}

// Rows are {name, family, shares}, and each family's rows are next to each other.
function heatMap(rows) {
  const others = rows.flatMap((row, i) => row.shares.filter((_, j) => j !== i));
  const [least, most] = [Math.min(...others), Math.max(...others)];
  const families = [...new Set(rows.map((row) => row.family))];
  const nameWidth = Math.max(...rows.map((row) => widthOf(row.name)));
  const GAP = 6;
  return (width) => {
    const left = nameWidth + 10;
    const margin = Math.max(...families.map(widthOf)) + 16;
    const size = Math.max(24, Math.min(38, Math.floor((width - left - margin - GAP * families.length) / rows.length)));
    const at = (i) => i * size + GAP * families.indexOf(rows[i].family);
    const side = at(rows.length - 1) + size;
    const cells = rows.map((row, i) => row.shares.map((share, j) => {
      const depth = (share - least) / (most - least || 1);
      const fill = `rgb(${[[236, 8], [243, 69], [250, 135]].map(([pale, deep]) => Math.round(pale + (deep - pale) * depth))})`;
      const box = { x: left + at(j), y: at(i), width: size - 1, height: size - 1 };
      if (i === j) return svg("rect", { ...box, fill: "currentColor", opacity: 0.07 });
      return [svg("rect", { ...box, fill }), label(box.x + size / 2, box.y + size / 2, (100 * share).toFixed(0), "middle",
        { fill: depth > 0.55 ? "#fff" : "#111", "font-size": 11 })];
    }));
    const brackets = families.map((family) => {
      const from = at(rows.findIndex((row) => row.family === family));
      const to = from + size * rows.filter((row) => row.family === family).length - 1;
      return [stroke(`M${left + side + 2},${from + 1}h4V${to - 1}h-4`), label(left + side + 12, (from + to) / 2, family, "start", { "font-style": "italic" })];
    });
    return canvas(left + side + margin, side + nameWidth * 0.72 + 20, cells, brackets, rows.map((row, i) => [
      label(left - 6, at(i) + size / 2, row.name, "end"),
      label(0, 0, row.name, "end", { transform: `translate(${left + at(i) + size / 2},${side + 8}) rotate(-45)` })]));
  };
}

function saveSvg(name, draw) {
  const drawing = draw(PLOT_WIDTH);
  drawing.setAttribute("color", "#000");
  drawing.prepend(svg("rect", { width: "100%", height: "100%", fill: "#fff" }));
  const url = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(drawing)], { type: "image/svg+xml" }));
  html("a", { href: url, download: `${name}.svg` }).click();
  setTimeout(() => URL.revokeObjectURL(url), 10000);
}

// Drawn again at the width it gets, so that its text stays readable on a phone.
function figure(name, draw, ...tools) {
  const holder = html("div", { class: "plot" });
  let drawnWidth = 0;
  const fit = (room) => {
    const width = Math.max(280, Math.min(PLOT_WIDTH, Math.floor(room)));
    if (width === drawnWidth) return;
    drawnWidth = width;
    holder.replaceChildren(build(draw(width), { "aria-label": name }, []));
  };
  fit(document.querySelector("main").clientWidth - 32);
  new ResizeObserver(() => requestAnimationFrame(() => holder.clientWidth && fit(holder.clientWidth))).observe(holder);
  return html("div", {}, holder,
    html("div", { class: "tools" }, html("button", { click: () => saveSvg(name, draw) }, "Save SVG"), tools));
}
