/**
 * The Content-Security-Policy. Other sites may only be fetched from, which the page does for a linked
 * graph after a click. Any site may embed the page.
 */
export const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "manifest-src 'self'",
  "img-src 'self' blob: data:",
  "connect-src 'self' https: http:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

export const HEADERS = { "content-security-policy": POLICY, "x-content-type-options": "nosniff" };
