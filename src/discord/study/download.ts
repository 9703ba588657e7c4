import { MAX_RECORD_BYTES, type RecordRefusal } from '../../records/types.js';

const ATTACHMENT_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIMEOUT_MS = 15_000;
const MOST_REDIRECTS = 3;

export type DownloadRefusal = RecordRefusal | { readonly refused: 'foreign-file' | 'download-failed' };

const TOO_BIG = { refused: 'record-too-big', megabytes: MAX_RECORD_BYTES / 2 ** 20 } as const;

export function isTrusted(address: string, apiUrl: string): boolean {
  return URL.canParse(address) && [...ATTACHMENT_ORIGINS, new URL(apiUrl).origin].includes(new URL(address).origin);
}

/** Fetches an uploaded record, from Discord's attachment hosts or the API's own origin and nowhere else. */
export async function download(file: { url: string; size: number }, apiUrl: string): Promise<Buffer | DownloadRefusal> {
  if (file.size > MAX_RECORD_BYTES) return TOO_BIG;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  let address = file.url;
  try {
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      if (!isTrusted(address, apiUrl)) return { refused: 'foreign-file' };
      const response = await fetch(address, { redirect: 'manual', signal });
      if (response.ok) return await bodyOf(response);
      await response.body?.cancel();
      const location = response.headers.get('location');
      if (!location) break;
      address = new URL(location, address).href;
    }
  } catch {
    // A timeout or a broken connection, which the person hears of just as they would of an error page.
  }
  return { refused: 'download-failed' };
}

/** The stated size is only a claim, so the bytes are counted as they come. */
async function bodyOf({ body }: Response): Promise<Buffer | DownloadRefusal> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_RECORD_BYTES) return TOO_BIG;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
