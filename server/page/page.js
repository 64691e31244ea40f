import { call, explain } from "./api.js";
import { featureCard, findingCard, scoreItem } from "./cards.js";
import { canCorrect, correct } from "./corrections.js";
import { centred, element, revealed, selectedSpan, shaded } from "./shading.js";

const MAX_FINDINGS = 200;

const byId = (id) => document.getElementById(id);
const apiKey = () => byId("key").value.trim();
let running = new AbortController();

function setStatus(kind, text) {
  Object.assign(byId("status"), { className: kind, textContent: text });
}

function fill(id, nodes) {
  byId(id).replaceChildren();
  for (const node of nodes) byId(id).append(node);
}

/** No verdict may stand beside, or arrive for, a text or role that it is not about. */
function clear() {
  running.abort(); // the server drops the scan
  byId("result").hidden = true;
  setStatus("", "");
}

function showProgress(signal) {
  const started = performance.now();
  const tick = () => (byId("elapsed").textContent = `${Math.floor((performance.now() - started) / 1000)} s`);
  const timer = setInterval(tick, 250);
  tick();
  byId("progress").hidden = false;
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    byId("progress").hidden = true;
  });
}

async function scan(event) {
  event.preventDefault();
  clear();
  const request = { text: byId("text").value, role: byId("role").value };
  if (!request.text) return setStatus("", "There is no text to scan.");
  const own = (running = new AbortController());
  const { signal } = own;
  const key = apiKey();
  setStatus("", "Scanning…");
  showProgress(signal);
  try {
    const bundle = await call("v1/bundle", key, { signal });
    const explanation = await explain(request, key, bundle.max_characters, signal);
    const features = await Promise.all(
      citedFeatures(explanation).map(async (cited) => ({
        ...(await call(`v1/features/${cited.id}`, key, { signal }).catch(() => ({}))),
        ...cited,
      })),
    );
    if (!signal.aborted) show(request, explanation, features, bundle);
  } catch (failure) {
    if (signal.aborted) return;
    if (failure.code === "unauthorised") byId("key-field").hidden = false;
    setStatus("error", `No verdict. ${failure.message}`);
  } finally {
    own.abort();
  }
}

/** Every feature that the page names, once, strongest first. */
function citedFeatures({ verdict, features }) {
  const all = [...features, ...verdict.findings.slice(0, MAX_FINDINGS).flatMap((finding) => finding.features)];
  all.sort((a, b) => b.contribution - a.contribution);
  return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
}

function show({ text, role }, { verdict, tokens }, features, bundle) {
  const { findings, unread, notes = [] } = verdict;
  // Blank text is scanned, since spaces can carry bits, but there is nothing in it to pass.
  if (!verdict.flagged && !text.trim()) return setStatus("", "There is no text to scan, only blank space.");
  const count = `${findings.length} finding${findings.length === 1 ? "" : "s"}`;
  if (verdict.flagged) setStatus("flagged", `Flagged as ${role} text: ${count}`);
  else if (unread.length) setStatus("", `Not flagged as ${role} text, but not all of it was screened`);
  else setStatus("passed", `Not flagged as ${role} text`);
  showBundle(bundle);
  fill("scores", Object.keys(verdict.scores).map((detector) => scoreItem(detector, verdict)));
  fill("unread", unread.map((part) => element("li", "", "Not screened: ", revealed(part))));
  const unshaded = tokens ? [] : ["All of the text was scanned, but it is too long to score each token."];
  fill("notes", [...notes, ...unshaded].map((note) => element("li", "quiet", "Note: ", revealed(note))));
  byId("features-note").textContent = featuresNote(features, verdict);
  fill("features", features.map(featureCard));
  byId("result").hidden = false;

  // The verdict's own threshold may be that of a decoded payload, which is read as tool text.
  const threshold = bundle.injection_thresholds[role] ?? verdict.thresholds.hidden_tokens ?? 0.5;
  const width = bundle.injection_windows[role];
  const scored = width ? centred(tokens ?? [], findings, width, threshold) : (tokens ?? []);
  const scanned = { text, role, injections: findings.filter(({ detector }) => detector === "injection") };
  showText(scanned, scored, findings, threshold);
  byId("marking").hidden = !canCorrect(role);
  byId("marking-problem").textContent = "";
  byId("mark-attack").onclick = () => markAttack(scanned);
}

/** The selection may be among the tokens or in the text box, which still holds the scanned text. */
function markAttack(scanned) {
  const { selectionStart, selectionEnd } = byId("text");
  const typed = [selectionStart, selectionEnd].map((unit) => [...scanned.text.slice(0, unit)].length);
  const [start, end] = selectedSpan(byId("shaded")) ?? typed;
  byId("marking-problem").textContent = start < end ? "" : "Nothing is selected.";
  if (start < end) correct(scanned, 1, [start, end]);
}

function showText(scanned, tokens, findings, threshold) {
  const characters = [...scanned.text]; // the server counts code points, not UTF-16 units
  const [box, nodes] = [byId("shaded"), shaded(characters, tokens, findings, threshold)];
  fill("shaded", nodes.values());
  const scrollTo = ({ start }) => {
    const below = (nodes.get(start) ?? box).getBoundingClientRect().top - box.getBoundingClientRect().top;
    box.scrollTop += below - box.clientHeight / 3;
  };
  const showInText = (finding) => {
    for (const [start, node] of nodes) node.classList.toggle("chosen", finding.start <= start && start < finding.end);
    scrollTo(finding);
    box.scrollIntoView({ block: "nearest" });
  };
  const listed = findings.slice(0, MAX_FINDINGS);
  byId("findings-section").hidden = !findings.length;
  const marker = (finding) =>
    canCorrect(scanned.role) && scanned.injections.includes(finding) && (() => correct(scanned, 0, [finding.start, finding.end]));
  fill("findings", listed.map((finding) => findingCard(finding, characters, () => showInText(finding), marker(finding))));
  if (findings.length > listed.length) {
    byId("findings").append(element("li", "quiet", `and ${findings.length - listed.length} more, underlined above`));
  }
  box.scrollTop = 0;
  if (findings.length) scrollTo(findings[0]);
}

function showBundle({ name, hash, mode }) {
  byId("bundle").textContent = `${name} · ${hash} · ${mode} mode`;
}

function featuresNote(features, { findings }) {
  if (!features.length) return "No named feature is cited for this text.";
  if (findings.some((finding) => finding.features_decided)) return "Each number is the log-odds that the score loses without the feature.";
  return "These describe the highest-scoring words. A separate probe gives the verdict.";
}

byId("form").addEventListener("submit", scan);
byId("text").addEventListener("input", clear);
byId("role").addEventListener("change", clear);
byId("cancel").addEventListener("click", clear);
byId("text").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("form").requestSubmit();
});
call("v1/bundle", apiKey()).then(showBundle, (failure) => {
  if (failure.code === "unauthorised") byId("key-field").hidden = false;
  if (!byId("status").textContent) setStatus("", failure.message);
});
