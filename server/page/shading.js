// Draws text. Strings only ever become text nodes, and the page's content policy forbids anything else.

const UNSEEN = /((?:(?![\n\t ])[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}])+)/u;
const MOST_NAMED = 32; // code points in one badge's tooltip
const FADE = 8; // log-odds below the threshold at which the shading ends

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  for (const child of children.flat()) node.append(child);
  return node;
}

/** Nodes for `text`, with a badge in place of each run of characters that would be invisible. */
export function revealed(text) {
  return text.split(UNSEEN).map((piece, index) => (index % 2 ? badge([...piece]) : piece));
}

function badge(characters) {
  const names = characters.slice(0, MOST_NAMED).map(codePoint);
  const node = element("span", "unseen", names.length === 1 ? names[0] : `${characters.length} hidden characters`);
  node.title = names.join(" ") + (characters.length > MOST_NAMED ? " …" : "");
  node.dataset.length = characters.length;
  return node;
}

/** The start and end, in code points, of what is selected in a box of `shaded` nodes. */
export function selectedSpan(box) {
  const selection = getSelection();
  if (selection.isCollapsed || !selection.getRangeAt(0).intersectsNode(box)) return null;
  const { startContainer, startOffset, endContainer, endOffset } = selection.getRangeAt(0);
  const offsetOf = (node, offset) => {
    const before = new Range();
    before.selectNodeContents(box);
    const side = before.comparePoint(node, offset);
    if (side < 0) return 0;
    if (side === 0) before.setEnd(node, offset);
    const copy = before.cloneContents();
    for (const one of copy.querySelectorAll(".unseen")) one.textContent &&= " ".repeat(one.dataset.length);
    return [...copy.textContent].length;
  };
  return [offsetOf(startContainer, startOffset), offsetOf(endContainer, endOffset)];
}

function codePoint(character) {
  return `U+${character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/**
 * The server scores the window of `width` tokens that ends at each token, which would shade what follows an attack.
 * Here a token in an injection gets the highest window that holds it, and any other gets the window centred on it,
 * or nothing if that window owes its score to a finding.
 */
export function centred(tokens, findings, width, threshold) {
  const injections = findings.filter(({ detector }) => detector === "injection");
  const inside = tokens.map((token) => injections.some(({ start, end }) => token.start < end && start < token.end));
  return tokens.flatMap((token, index) => {
    if (inside[index]) return { ...token, score: Math.max(...tokens.slice(index, index + width).map(({ score }) => score)) };
    const last = Math.min(index + (width >> 1), tokens.length - 1);
    const { score } = tokens[last];
    const borrowed = score > threshold || inside.slice(Math.max(0, last + 1 - width), last + 1).includes(true);
    return borrowed ? [] : { ...token, score };
  });
}

/** Nodes for `characters` by their offsets, shaded by the tokens' scores and marked with the findings. */
export function shaded(characters, tokens, findings, threshold) {
  const scores = new Float64Array(characters.length).fill(-1);
  for (const { start, end, score } of tokens) {
    for (let at = start; at < end; at++) scores[at] = Math.max(scores[at], score); // tokens can share a character
  }
  const found = new Uint8Array(characters.length);
  const injected = new Uint8Array(characters.length);
  const carriers = new Array(characters.length);
  const edges = new Set(findings.flatMap(({ start, end }) => [start, end]));
  for (const { detector, channel, start, end } of findings) {
    found.fill(1, start, end);
    if (detector === "injection") injected.fill(1, start, end);
    if (detector === "hidden_characters") carriers.fill(channel, start, end);
  }

  const unseen = characters.map((character) => UNSEEN.test(character));
  const joins = (a, b) => !edges.has(b) && (unseen[a] ? unseen[b] : scores[a] === scores[b] && !unseen[b]);
  const nodes = new Map();
  for (let start = 0, end = 1; start < characters.length; start = end++) {
    let score = scores[start];
    while (end < characters.length && joins(start, end)) score = Math.max(score, scores[end++]);
    const node = element("span", found[start] ? "found" : "", spelt(characters.slice(start, end), carriers[start]));
    if (score >= 0) shade(node, score, threshold);
    if (injected[start]) node.classList.add("over");
    nodes.set(start, node);
  }
  return nodes;
}

// Some carriers are made of characters that show, but look like any others.
function spelt(characters, channel) {
  const text = characters.join("");
  if (channel === "trailing_whitespace") return revealed(text.replaceAll(" ", "·").replaceAll("\t", "→"));
  if (channel !== "homoglyph" || UNSEEN.test(text)) return revealed(text);
  return characters.map((character) =>
    character < "\x80" ? character : Object.assign(badge([character]), { textContent: character }),
  );
}

function shade(node, score, threshold) {
  const logOdds = (probability) => Math.log(probability / (1 - probability));
  const heat = Math.min(1, Math.max(0, 1 + (logOdds(score) - logOdds(threshold)) / FADE));
  node.classList.add("token");
  node.classList.toggle("over", score > threshold);
  node.style.setProperty("--heat", heat.toFixed(2));
  node.title = `score ${score.toFixed(4)}`;
}
