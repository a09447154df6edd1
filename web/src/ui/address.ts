const RETRY_MILLISECONDS = 1000;
let timer = 0;

/** Changes the page's address in place. A browser refuses when asked too often, so it may come late. */
export function writeAddress(address: string): void {
  clearTimeout(timer);
  const { href } = new URL(address, location.href);
  try {
    if (href !== location.href) history.replaceState(null, "", href);
  } catch {}
  if (href !== location.href) timer = setTimeout(() => writeAddress(href), RETRY_MILLISECONDS);
}
