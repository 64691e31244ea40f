// Calls the server, and words each failure for someone who has only this page.

export class Failure extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

const ADVICE = {
  not_ready: "The model is still loading. Scan again in a moment.",
  overloaded: "The server is busy. Scan again in a moment.",
  too_large: "The text is larger than this server takes. Paste it in parts.",
};

export async function call(path, key, { body, signal } = {}) {
  if (/[^!-~]/.test(key)) throw new Failure("unauthorised", "The API key is wrong.");
  const headers = { "content-type": "application/json", ...(key && { "x-api-key": key }) };
  const request = { headers, signal, ...(body && { method: "POST", body: JSON.stringify(body) }) };
  const response = await fetch(path, request).catch(() => {
    throw new Failure("unreachable", "The server can't be reached. Check that it is running, then scan again.");
  });
  if (response.status === 401) {
    throw new Failure("unauthorised", key ? "The API key is wrong." : "This server needs an API key.");
  }
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  // A proxy in front of the server has errors of its own.
  const code = answer?.error?.code ?? (response.status === 413 ? "too_large" : "failed");
  const unusable = `The answer was not usable (status ${response.status}). Check that the server is running.`;
  throw new Failure(code, ADVICE[code] ?? answer?.error?.message ?? unusable);
}

/** The text's explanation. One that is too long to explain is scanned whole, and has no `tokens`. */
export async function explain(body, key, limit, signal) {
  let length = 0;
  for (const _ of body.text) length++; // the server counts code points, not UTF-16 units
  if (length > limit) {
    const [has, most] = [length, limit].map((count) => count.toLocaleString("en"));
    throw new Failure("too_large", `The text has ${has} characters, and the limit is ${most}. Paste it in parts.`);
  }
  return call("v1/explain", key, { body, signal }).catch(async (failure) => {
    if (failure.code !== "too_large") throw failure;
    return { verdict: await call("v1/scan", key, { body, signal }), features: [] };
  });
}
