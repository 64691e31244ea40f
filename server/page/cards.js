// The cards for scores, findings and features.

import { element, revealed } from "./shading.js";

const OPEN_EXAMPLES = 2;
const QUOTE_ENDS = 200; // characters kept at each end of a long quote

const spaced = (name) => name.replaceAll("_", " ");

export function scoreItem(detector, { scores, thresholds, findings }) {
  return element(
    "li",
    findings.some((finding) => finding.detector === detector) ? "flagged" : "",
    spaced(detector),
    element("strong", "", scores[detector].toFixed(4)),
    element("span", "quiet", `threshold ${thresholds[detector].toFixed(4)}`),
  );
}

function heading(title, aside) {
  return element("p", "heading", element("span", "", revealed(title)), element("span", "quiet", aside));
}

function link(label, go) {
  return Object.assign(element("button", "link", revealed(label)), { type: "button", onclick: go });
}

export function findingCard(finding, characters, showInText, markHarmless) {
  const { detector, channel, start, end, score, bits, payload, features } = finding;
  const title = spaced(detector) + (channel ? ` in ${spaced(channel)}` : "");
  const place = Object.assign(link(`characters ${start} to ${end}`, showInText), { title: "Show in the text" });
  const card = element(
    "li",
    "card",
    heading(title, [place, ` · ${bits ? `${bits} bits` : `score ${score.toFixed(4)}`}`]),
    element("p", "quote", revealed(quote(characters.slice(start, end)))),
  );
  if (payload !== null) card.append(element("p", "payload", revealed(payload)));
  else if (channel) card.append(element("p", "quiet", "What it carries could not be decoded."));
  const links = features.map(({ id, label }) => link(label, () => document.getElementById(`feature-${id}`).focus()));
  if (links.length) card.append(element("p", "quiet cited", links.flatMap((one) => [" · ", one]).slice(1)));
  if (markHarmless) card.append(element("p", "quiet", link("Mark as harmless", markHarmless)));
  return card;
}

export function correctionCard({ text, role, label, span }, remove) {
  return element(
    "li",
    label ? "card" : "card harmless",
    heading(`${label ? "An attack" : "Harmless"} in ${role} text`, [link("Remove", remove)]),
    element("p", "quote", revealed(quote([...text].slice(...span)))),
  );
}

function quote(characters) {
  if (characters.length <= 2 * QUOTE_ENDS) return characters.join("");
  return `${characters.slice(0, QUOTE_ENDS).join("")} … ${characters.slice(-QUOTE_ENDS).join("")}`;
}

export function featureCard({ id, label, contribution, category, precision, labelled_by, examples = [] }) {
  const details = [`#${id}`, category, precision != null && `precision ${precision.toFixed(2)}`, labelled_by];
  const quotes = examples.map(example);
  const card = element(
    "li",
    "card",
    heading(label, `${contribution < 0 ? "" : "+"}${contribution.toFixed(2)}`),
    element("p", "quiet", revealed(details.filter(Boolean).join(" · "))),
    quotes.slice(0, OPEN_EXAMPLES),
  );
  if (quotes.length > OPEN_EXAMPLES) {
    card.append(element("details", "", element("summary", "quiet", "More examples"), quotes.slice(OPEN_EXAMPLES)));
  }
  return Object.assign(card, { id: `feature-${id}`, tabIndex: -1 });
}

// The vocabulary puts an example's strongest token in guillemets.
function example(text) {
  const pieces = text.split(/«([^«»]*)»/).map((piece, index) => element(index % 2 ? "mark" : "span", "", revealed(piece)));
  return element("p", "example", pieces);
}
