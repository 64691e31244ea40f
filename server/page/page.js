import { element, revealed, shaded } from "./shading.js";

const MOST_FINDINGS = 200;
const MOST_FEATURES = 12;
const OPEN_EXAMPLES = 2;

const byId = (id) => document.getElementById(id);
const spaced = (name) => name.replaceAll("_", " ");
let running = new AbortController();

async function call(path, options = {}) {
  const key = byId("key").value.trim();
  const headers = { "content-type": "application/json", ...(key && { "x-api-key": key }) };
  const response = await fetch(path, { ...options, headers });
  if (response.status === 401) {
    byId("key-field").hidden = false;
    throw new Error(key ? "The API key is wrong." : "This server needs an API key.");
  }
  const answer = await response.json().catch(() => null);
  if (!response.ok || !answer) throw new Error(answer?.error?.message ?? `The server answered ${response.status}.`);
  return answer;
}

function setStatus(kind, text) {
  Object.assign(byId("status"), { className: kind, textContent: text });
}

function fill(id, nodes) {
  byId(id).replaceChildren();
  for (const node of nodes) byId(id).append(node);
}

async function scan(event) {
  event.preventDefault();
  running.abort(); // the server drops the scan that this one replaces
  const { signal } = (running = new AbortController());
  const request = { text: byId("text").value, role: byId("role").value };
  byId("result").hidden = true;
  setStatus("", "Scanning…");
  try {
    const [explanation, bundle] = await Promise.all([
      call("v1/explain", { method: "POST", body: JSON.stringify(request), signal }),
      call("v1/bundle", { signal }),
    ]);
    const features = await Promise.all(
      citedFeatures(explanation).map(async (cited) => ({
        ...(await call(`v1/features/${cited.id}`, { signal }).catch(() => ({}))),
        ...cited,
      })),
    );
    if (!signal.aborted) show(request, explanation, features, bundle);
  } catch (error) {
    if (!signal.aborted) setStatus("error", `No verdict. ${error.message}`);
  }
}

function citedFeatures({ verdict, features }) {
  const all = [...features, ...verdict.findings.flatMap((finding) => finding.features)];
  all.sort((a, b) => b.contribution - a.contribution);
  return [...new Set(all.map(({ id }) => id))].slice(0, MOST_FEATURES).map((id) => all.find((one) => one.id === id));
}

function show({ text, role }, { verdict, tokens }, features, bundle) {
  const { findings } = verdict;
  const count = `${findings.length} finding${findings.length === 1 ? "" : "s"}`;
  if (verdict.flagged) setStatus("flagged", `Flagged as ${role} text: ${count}`);
  else setStatus("passed", `Not flagged as ${role} text`);
  showBundle(bundle);
  fill("scores", Object.keys(verdict.scores).map((detector) => scoreItem(detector, verdict)));
  fill("unread", verdict.unread.map((note) => element("li", "", "Not screened: ", revealed(note))));
  // The verdict's own threshold may be that of a decoded payload, which is read as tool text.
  const threshold = bundle.injection_thresholds[role] ?? verdict.thresholds.hidden_tokens ?? 0.5;
  fill("shaded", shaded(text, tokens, findings, threshold));
  byId("findings-section").hidden = !findings.length;
  fill("findings", findings.slice(0, MOST_FINDINGS).map(findingCard));
  if (findings.length > MOST_FINDINGS) {
    byId("findings").append(element("li", "quiet", `and ${findings.length - MOST_FINDINGS} more, underlined above`));
  }
  byId("features-note").textContent = featuresNote(features, verdict);
  fill("features", features.map(featureCard));
  byId("result").hidden = false;
}

function showBundle({ name, hash, mode }) {
  byId("bundle").textContent = `${name} · ${hash} · ${mode} mode`;
}

function scoreItem(detector, { scores, thresholds, findings }) {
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

function findingCard({ detector, channel, start, end, score, bits, payload, features }) {
  const title = spaced(detector) + (channel ? ` in ${spaced(channel)}` : "");
  const facts = [`characters ${start} to ${end}`, bits ? `${bits} bits` : `score ${score.toFixed(4)}`];
  const card = element("li", "card", heading(title, facts.join(" · ")));
  if (payload !== null) card.append(element("p", "payload", revealed(payload)));
  else if (channel) card.append(element("p", "quiet", "What it carries could not be decoded."));
  if (features.length) card.append(element("p", "quiet", revealed(features.map(({ label }) => label).join(" · "))));
  return card;
}

function featuresNote(features, { findings }) {
  if (!features.length) return "No named feature is cited for this text.";
  if (findings.some((finding) => finding.features_decided)) return "Each number is the log-odds that the score loses without the feature.";
  return "These describe the highest-scoring words. A separate probe gives the verdict.";
}

function featureCard({ id, label, contribution, category, precision, labelled_by, examples = [] }) {
  const facts = [`#${id}`, category, precision != null && `precision ${precision.toFixed(2)}`, labelled_by];
  const quotes = examples.map(example);
  const card = element(
    "li",
    "card",
    heading(label, `${contribution < 0 ? "" : "+"}${contribution.toFixed(2)}`),
    element("p", "quiet", revealed(facts.filter(Boolean).join(" · "))),
    quotes.slice(0, OPEN_EXAMPLES),
  );
  if (quotes.length > OPEN_EXAMPLES) {
    card.append(element("details", "", element("summary", "quiet", "More examples"), quotes.slice(OPEN_EXAMPLES)));
  }
  return card;
}

// The vocabulary puts an example's strongest token in guillemets.
function example(text) {
  const pieces = text.split(/«([^«»]*)»/).map((piece, index) => element(index % 2 ? "mark" : "span", "", revealed(piece)));
  return element("p", "example", pieces);
}

byId("form").addEventListener("submit", scan);
byId("text").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("form").requestSubmit();
});
call("v1/bundle").then(showBundle, (error) => byId("status").textContent || setStatus("", error.message));
