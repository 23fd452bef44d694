/** In hexadecimal. The global `crypto` loads on first use, where an import would slow every start. */
export async function sha256(content: string | Buffer): Promise<string> {
  return Buffer.from(await crypto.subtle.digest("SHA-256", Buffer.from(content))).toString("hex");
}
