const PATIENCE_MILLISECONDS = 6000;

/** A request's status and text, or null if no answer came in time. */
export function fetchPatiently(
  path: string,
  options: RequestInit = {},
  patience = PATIENCE_MILLISECONDS,
) {
  return fetch(path, { ...options, signal: AbortSignal.timeout(patience) })
    .then(async (response) => ({ status: response.status, text: await response.text() }))
    .catch(() => null);
}

export function parsed(html: string): Document {
  return new DOMParser().parseFromString(html, "text/html");
}
