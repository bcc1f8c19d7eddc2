const data = JSON.parse(document.getElementById("data").textContent);
const sweep = data.sweep;
const systems = Object.entries(data.systems).map(([name, entry]) => ({ name, ...entry }));
const ensemble = systems.find((system) => system.name === data.default);
const learnersAndEnsemble = [ensemble, ...systems.filter((system) => system.role !== "combiner")];
// A sense or word may be called "constructor", which every plain object seems to have.
const lookUp = (object, name) => (Object.hasOwn(object, name) ? object[name] : undefined);

const note = (text) => html("p", {}, text);
const folded = (...content) => html("details", {}, html("summary", {}, "The numbers"), content);
const textColumn = (name, value) => ({ name, value });
const percentColumn = (name, value) => ({ name, value, format: percent });
const intervalColumn = (pick, format = percent) =>
  ({ name: "95% interval", value: (row) => pick(row)[0], format: (_, row) => span(pick(row), format) });
const testColumns = (pick) => [
  intervalColumn((row) => pick(row).interval, signed),
  { name: "p", value: (row) => pick(row).p_value, format: (p) => p.toPrecision(2) }];

function scopeOf({ fixed, averaged }, apartFrom) {
  const rest = averaged.filter((name) => name !== apartFrom);
  return [fixed.length && `with ${fixed.join(", ")}`, rest.length && `mean over ${rest.join(", ")}`]
    .filter(Boolean).join("; ");
}

function headline() {
  const card = (value, caption) => html("div", {}, html("strong", {}, value), caption);
  const members = systems.filter((system) => system.role === "member");
  const top = members.reduce((a, b) => (b.accuracy > a.accuracy ? b : a));
  const method = data.folds ? `${data.folds}-fold cross-validation` : "the test set";
  const detail = `${data.instances.toLocaleString("en")} instances of ${data.slices.word.length} words, by ${method}.`;
  if (!sweep) {
    return [note(detail), html("div", { class: "figures" },
      card(`${percent(ensemble.accuracy)}%`, `${ensemble.name}, ${span(ensemble.interval)}`),
      card(`${percent(top.accuracy)}%`, `best member, ${top.name}`),
      card(`${percent(data.oracle.accuracy)}%`, "oracle: any member is right"),
      card(`${percent(ensemble.macro_f1)}%`, "macro-F1"))];
  }
  const best = sweep.best;
  return [note(`The best of ${best.rivals} settings is point ${best.point}: ${best.values}. The sections from Systems on describe it: ${detail}`),
    html("div", { class: "figures" },
      card(String(sweep.points.length), "points"),
      card(`${percent(best.accuracy)}%`, `best point${best.runs > 1 ? `, mean over ${best.runs} corpora or seeds` : ""}`),
      card(`${percent(best.estimate)}%`, `corrected for having been chosen, ${span(best.interval)}`))];
}

function curveSection(curve) {
  const xs = curve.values.map(Number);
  const ordered = curve.axis !== "seed" && curve.axis !== "corpus" && xs.every(Number.isFinite);
  const log = Math.min(...xs) > 0 && Math.max(...xs) > Math.min(...xs) * (curve.log ? 1 : 24);
  const views = Object.keys(curve.views);
  const holder = html("div");
  const control = views.length > 1 && chooser("Lines by", views, show);
  function show(view) {
    const lines = curve.views[view];
    const draw = ordered
      ? linePlot({ xs, lines, log, xTitle: curve.axis, yTitle: "Accuracy (%)", draws: view === "system" ? curve.draws : [] })
      : dotPlot({ names: curve.values, lines, xTitle: "Accuracy (%)" });
    const scope = scopeOf(curve.others, view);
    holder.replaceChildren(scope && note(scope), figure(curve.axis, draw, control), folded(table(
      [textColumn(curve.axis, (i) => curve.values[i]), ...lines.map((line) => percentColumn(line.name, (i) => line.cells[i]?.accuracy))],
      curve.values.keys())));
  }
  show(views[0]);
  return [html("h3", {}, curve.axis), holder];
}

function ablationSection() {
  const rows = sweep.ablations;
  const names = [...new Set(rows.flatMap((row) => Object.keys(row.changes)))];
  const change = (name) => ({ name, value: (row) => row.changes[name], format: signed });
  const scoped = rows.some((row) => scopeOf(row.others));
  return [note("The change in accuracy, in points, from the same setting with nothing left out. The interval and p are the ensemble's, paired by instance."),
    table([textColumn("change", (row) => `${row.axis.replace("_", " ")} ${row.value}`),
      ...(scoped ? [textColumn("scope", (row) => scopeOf(row.others))] : []), change("ensemble"),
      ...testColumns((row) => row.test), ...names.filter((name) => name !== "ensemble").map(change)], rows)];
}

const pointSection = () => table([textColumn("point", (row) => row.point),
  percentColumn("accuracy", (row) => row.accuracy), intervalColumn((row) => row.interval),
  ...sweep.axes.map((axis) => textColumn(axis, (row) => row.values[axis]))],
sweep.points, (row) => row.point === sweep.best.point);

function systemSection() {
  const parts = data.slices.pos.length > 1 ? data.slices.pos : [];
  const shared = data.shared_text;
  return [note(`Accuracy in percent. The oracle, right wherever any member is, scores ${percent(data.oracle.accuracy)}. Of the tested sentences, ${shared.in_context} also stand in the training text, ${shared.same_instance} of them as an example of the same word.`),
    figure("systems", dotPlot({ names: systems.map((system) => system.name), lines: [{ name: "accuracy", cells: systems }], xTitle: "Accuracy (%)" })),
    table([textColumn("system", (row) => row.name), textColumn("role", (row) => (row === ensemble ? "default" : row.role)),
      percentColumn("accuracy", (row) => row.accuracy), intervalColumn((row) => row.interval),
      percentColumn("macro-F1", (row) => row.macro_f1),
      ...parts.map(({ name }) => percentColumn(name, (row) => row.by_pos[name]))], systems, (row) => row === ensemble)];
}

const agreementSection = () => [
  note("The percentage of instances on which two learners give the same answer."),
  figure("agreement", heatMap(data.agreement)),
  folded(table([textColumn("learner", (row) => row.name), textColumn("family", (row) => row.family),
    ...data.agreement.map(({ name }, i) => percentColumn(name, (row) => row.shares[i]))], data.agreement))];

function memberSection() {
  const rows = Object.entries(data.without_member).map(([name, test]) => ({ name, ...test }));
  const cells = rows.map((row) => ({ accuracy: row.difference, interval: row.interval }));
  return [note(`The change in accuracy when ${ensemble.name} is fitted again without one member, paired by instance.`),
    figure("members", dotPlot({ names: rows.map((row) => row.name), lines: [{ name: "change", cells }], xTitle: "Change in accuracy (points)", zero: true })),
    folded(table([textColumn("without", (row) => row.name), percentColumn("accuracy", (row) => row.b),
      { name: "change", value: (row) => row.difference, format: signed }, ...testColumns((row) => row)], rows))];
}

const coverageSection = () => [
  note("Precision when only the surest answers are given, as with predict --min-confidence."),
  figure("coverage", linePlot({ xs: data.coverage.map((step) => 100 * step.coverage), markers: data.coverage.length < 10,
    lines: [{ name: "precision", cells: data.coverage }], xTitle: "Coverage (%)", yTitle: "Precision (%)" })),
  folded(table([percentColumn("coverage", (row) => row.coverage), percentColumn("precision", (row) => row.accuracy),
    { name: "least confidence", value: (row) => row.confidence, format: (value) => value.toFixed(3) }], data.coverage))];

const accuracyColumns = (by) => learnersAndEnsemble.map((system) =>
  percentColumn(system.name, (row) => lookUp(system[`by_${by}`], row.name)));

const difficultySection = () => [["senses", "number of senses"], ["entropy", "sense entropy (bits)"]].map(([by, title]) => [
  html("h3", {}, `By ${title}`),
  table([textColumn(title, (row) => row.name), textColumn("instances", (row) => row.instances), ...accuracyColumns(by)], data.slices[by])]);

function wordDetail(word) {
  const gold = Object.entries(word.by_sense).sort((a, b) => b[1].support - a[1].support).map(([name, score]) => ({ name, ...score }));
  const answers = [...new Set([...gold.map((sense) => sense.name), ...word.confusions.map(([, answer]) => answer)])];
  const counts = new Map(word.confusions.map(([truth, answer, count]) => [JSON.stringify([truth, answer]), count]));
  const number = (sense) => answers.indexOf(sense) + 1;
  const rows = answers.map((name) => gold.find((sense) => sense.name === name) ?? { name, support: 0 });
  const cellColumn = (answer) => {
    const value = (row) => counts.get(JSON.stringify([row.name, answer]));
    const tint = (row) => `background: rgb(${row.name === answer ? "0 114 178" : "213 94 0"} / ${0.08 + (0.5 * value(row)) / row.support})`;
    return { name: String(number(answer)), value, format: String, style: (row) => value(row) && tint(row) };
  };
  const passage = ({ text: [before, target, after] }) => html("span", { class: "passage" }, before, html("mark", {}, target), after);
  const hasText = word.errors.some((error) => error.text);
  return [html("h3", {}, "Confusion matrix"), note("Gold senses in rows, and answers in the columns of the same number."),
    table([textColumn("no.", (row) => number(row.name)), textColumn("sense", (row) => row.name), textColumn("support", (row) => row.support),
      percentColumn("recall", (row) => row.recall), ...answers.map(cellColumn)], rows),
    html("h3", {}, "Most confident errors"),
    word.errors.length === 0 ? note("None.") : [
      !hasText && note("Sentences are left out. Pass --with-text to show them."),
      table([textColumn("id", (row) => row.id), textColumn("gold", (row) => row.gold.join(", ")), textColumn("answer", (row) => row.answer),
        percentColumn("confidence", (row) => row.confidence),
        ...(hasText ? [{ name: "context", value: (row) => row.text.join(""), show: passage }] : [])], word.errors)]];
}

function wordSection() {
  const words = data.slices.word.map(({ name }) => ({ name, ...lookUp(data.words, name) }));
  const detail = html("div");
  const show = (name) => detail.replaceChildren(html("div", {}, wordDetail(words.find((word) => word.name === name))));
  const control = chooser("Word", words.map((word) => word.name), show);
  const link = (word) => html("a", {
    href: "#word",
    click: () => {
      control.querySelector("select").selectedIndex = words.indexOf(word);
      show(word.name);
    },
  }, word.name);
  show(words[0].name);
  return [note("Click a heading to sort, and a word for its errors."),
    table([{ name: "word", value: (row) => row.name, show: link }, textColumn("instances", (row) => row.instances),
      textColumn("senses", (row) => row.senses), { name: "entropy", value: (row) => row.entropy, format: (bits) => bits.toFixed(2) },
      ...accuracyColumns("word")], words),
    html("div", { id: "word" }, control, detail)];
}

function optionSection() {
  const rows = Object.entries(data.options);
  return [note(`Made by sensemble ${data.version}, with the default options${rows.length ? " but for these" : ""}.`),
    rows.length > 0 && table([textColumn("option", ([name]) => name), textColumn("value", ([, value]) => [value].flat().join(", "))], rows)];
}

const sections = [
  sweep?.curves.length && ["Axes", () => [note("Bands and whiskers are 95% intervals of one run's accuracy."), sweep.curves.map(curveSection)]],
  sweep?.ablations.length && ["Ablations", ablationSection],
  sweep && ["Points", pointSection],
  ["Systems", systemSection],
  data.agreement.length > 1 && ["Agreement", agreementSection],
  Object.keys(data.without_member).length && ["Members", memberSection],
  data.coverage.length && ["Coverage", coverageSection],
  ["Difficulty", difficultySection],
  ["Words", wordSection],
  ["Options", optionSection],
].filter(Boolean);

document.title = data.title;
build(document.querySelector("main"), {}, [
  html("h1", {}, data.title), headline(),
  html("nav", {}, sections.map(([title]) => html("a", { href: `#${title.toLowerCase()}` }, title))),
  sections.map(([title, content]) => html("section", { id: title.toLowerCase() }, html("h2", {}, title), content()))]);
