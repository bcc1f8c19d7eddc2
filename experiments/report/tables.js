// A column is {name, value(row)}, optionally with format(value, row) for its text, show(row) for
// its content and style(row). Numbers are what has a format or is one.

function cellText(column, row) {
  const value = column.value(row);
  if (value === undefined || value === null) return "";
  return column.format ? column.format(value, row) : String(value);
}

function asCsv(lines) {
  const cell = (text) => {
    // A spreadsheet would run these as formulas.
    const safe = /^\s*[=+\-@]/.test(text) && Number.isNaN(Number(text)) ? `'${text}` : text;
    return /[",;\r\n\t]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  return lines.map((line) => line.map(cell).join(",") + "\n").join("");
}

function asLatex([header, ...lines], numeric) {
  const commands = { "\\": "textbackslash", "~": "textasciitilde", "^": "textasciicircum",
    "<": "textless", ">": "textgreater", "|": "textbar" };
  const escape = (text) => text.replace(/\s+/g, " ").replace(/[\\~^<>|&%$#_{}[*]/g, (c) => {
    if (c in commands) return `\\${commands[c]}{}`;
    return "[*".includes(c) ? `{${c}}` : `\\${c}`;
  });
  const cell = (text, i) => (numeric[i] ? escape(text).replace(/(^| )-(?=\d)/g, "$1$$-$$") : escape(text));
  const row = (line) => `${line.map(cell).join(" & ")} \\\\`;
  return [`\\begin{tabular}{${numeric.map((right) => (right ? "r" : "l")).join("")}}`, "\\toprule",
    row(header), "\\midrule", ...lines.map(row), "\\bottomrule", "\\end{tabular}\n"].join("\n");
}

function copyButton(label, makeText) {
  const button = html("button", {
    click: async () => {
      try {
        await navigator.clipboard.writeText(makeText());
        button.textContent = "Copied";
        setTimeout(() => (button.textContent = label), 1200);
      } catch {
        // Pages served over plain HTTP have no clipboard.
        const box = html("textarea", { readonly: "", blur: () => box.remove() }, makeText());
        button.parentNode.after(box);
        box.select();
      }
    },
  }, label);
  return button;
}

function table(columns, givenRows, isStrong = () => false) {
  const rows = [...givenRows];
  const numeric = columns.map((column) =>
    Boolean(column.format) || rows.some((row) => typeof column.value(row) === "number"));
  const align = (i) => (numeric[i] ? undefined : "text");
  const body = html("tbody");
  const fill = () => body.replaceChildren(...rows.map((row) =>
    html("tr", { class: isStrong(row) ? "strong" : undefined }, columns.map((column, i) =>
      html("td", { class: align(i), style: column.style?.(row) },
        column.show ? column.show(row) : cellText(column, row))))));

  const collator = new Intl.Collator("en", { numeric: true });
  function sortBy(i) {
    const before = heads[i].getAttribute("aria-sort");
    const ascending = before ? before === "descending" : !numeric[i];
    for (const head of heads) head.removeAttribute("aria-sort");
    heads[i].setAttribute("aria-sort", ascending ? "ascending" : "descending");
    rows.sort((first, second) => {
      const [a, b] = [first, second].map((row) => columns[i].value(row) ?? "");
      if (a === "" || b === "") return (a === "") - (b === "");
      return (ascending ? 1 : -1) * (Number.isNaN(a - b) ? collator.compare(a, b) : a - b);
    });
    fill();
  }
  const heads = columns.map((column, i) => html("th", { class: align(i), scope: "col" },
    html("button", { click: () => sortBy(i) }, column.name)));
  fill();

  const lines = () => [columns.map((column) => column.name),
    ...rows.map((row) => columns.map((column) => cellText(column, row)))];
  return html("div", {},
    html("div", { class: "scroll" }, html("table", {}, html("thead", {}, html("tr", {}, heads)), body)),
    html("div", { class: "tools" },
      copyButton("Copy CSV", () => asCsv(lines())),
      copyButton("Copy LaTeX", () => asLatex(lines(), numeric))));
}
