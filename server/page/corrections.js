// An analyst's corrections. They stay in this tab, and leave it only as a download.

import { correctionCard } from "./cards.js";

const byId = (id) => document.getElementById(id);
let marks = [];
let unsaved = false;

/** Only these roles have a probe to teach. */
export const canCorrect = (role) => role === "user" || role === "tool";

const sameText = (a, b) => a.text === b.text && a.role === b.role;
const overlap = ([start, end], [otherStart, otherEnd]) => start < otherEnd && otherStart < end;

/** Label a span of a scanned text: 1 for an attack, 0 for harmless. It replaces any mark that it overlaps. */
export function correct({ text, role, injections }, label, span) {
  const mark = { text, role, injections, label, span };
  update([...marks.filter((other) => !(sameText(other, mark) && overlap(other.span, span))), mark]);
}

function update(changed) {
  marks = changed;
  unsaved = marks.length > 0;
  const card = (mark) => correctionCard(mark, () => update(marks.filter((other) => other !== mark)));
  byId("corrections").replaceChildren(...marks.map(card));
  byId("corrections-section").hidden = !marks.length;
  byId("corrections").scrollTop = byId("corrections").scrollHeight;
}

/** A row's label is for its whole text, so a harmless passage stands alone if the rest may hold an attack. */
function row(mark) {
  const { text, role, injections, label, span } = mark;
  const own = marks.filter((other) => sameText(other, mark));
  const isMarked = ({ start, end }) => own.some((other) => overlap(other.span, [start, end]));
  if (label || (own.every((other) => !other.label) && injections.every(isMarked))) return { text, role, label, span };
  return { text: [...text].slice(...span).join(""), role, label, span: [0, span[1] - span[0]] };
}

byId("download").addEventListener("click", () => {
  const table = new Blob(marks.map((mark) => `${JSON.stringify(row(mark))}\n`), { type: "application/jsonl" });
  const href = URL.createObjectURL(table);
  Object.assign(document.createElement("a"), { href, download: "corrections.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  unsaved = false;
});
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
