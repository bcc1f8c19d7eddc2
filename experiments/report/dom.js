// Everything reaches the page through these two, as nodes and never as markup.

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== undefined) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child || child === 0) node.append(child);
  return node;
}

const html = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const percent = (share) => (100 * share).toFixed(1);

function signed(share) {
  const size = percent(Math.abs(share));
  return size === "0.0" ? size : (share > 0 ? "+" : "-") + size;
}

const span = ([low, high], format = percent) => `${format(low)} to ${format(high)}`;

function chooser(label, names, choose) {
  const select = html("select", { change: () => choose(names[select.selectedIndex]) },
    names.map((name) => html("option", {}, name)));
  return html("label", {}, label, " ", select);
}
