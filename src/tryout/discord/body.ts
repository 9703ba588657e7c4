import type { IncomingMessage } from 'node:http';
import { ApiError, invalidField } from './errors.js';
import type { Upload } from './model.js';

const MAX_REQUEST_BYTES = 25 * 2 ** 20;

export interface Body {
  readonly json: unknown;
  /** By the `n` of `files[n]`. */
  readonly uploads: ReadonlyMap<string, Upload>;
}

/** Undefined if the request is larger than Discord allows. */
export async function readBytes(request: IncomingMessage): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
  }
  return size <= MAX_REQUEST_BYTES ? Buffer.concat(chunks) : undefined;
}

function parseJson(bytes: Buffer): unknown {
  try {
    return bytes.length > 0 ? JSON.parse(bytes.toString()) : {};
  } catch {
    throw new ApiError('invalidJson');
  }
}

/** Splits by hand, without copying: `Response.formData` would cost a benchmark more than the bot's own work. */
function parseMultipart(bytes: Buffer, boundary: string): Body {
  const uploads = new Map<string, Upload>();
  const delimiter = `\r\n--${boundary}`;
  let json: unknown = {};
  let start = bytes.indexOf(`--${boundary}`) + boundary.length + 2;
  while (bytes.toString('latin1', start, start + 2) !== '--') {
    const headersEnd = bytes.indexOf('\r\n\r\n', start);
    const end = bytes.indexOf(delimiter, headersEnd);
    if (headersEnd < 0 || end < 0) throw invalidField('files', 'Malformed multipart body');
    const headers = bytes.toString('utf8', start, headersEnd);
    const data = bytes.subarray(headersEnd + 4, end);
    const file = / name="files\[(\d+)\]"; filename="([^"]+)"/.exec(headers);
    if (file) uploads.set(file[1], { name: file[2], data });
    else if (headers.includes(' name="payload_json"')) json = parseJson(data);
    else throw invalidField('files', 'A part is neither payload_json nor files[n]');
    start = end + delimiter.length;
  }
  return { json, uploads };
}

export function decodeBody(bytes: Buffer | undefined, contentType = ''): Body {
  if (!bytes) throw new ApiError('tooLarge');
  if (contentType.startsWith('application/x-www-form-urlencoded')) {
    return { json: Object.fromEntries(new URLSearchParams(bytes.toString())), uploads: new Map() };
  }
  const boundary = /^multipart\/form-data;.*boundary="?([^";]+)/.exec(contentType)?.[1];
  return boundary ? parseMultipart(bytes, boundary) : { json: parseJson(bytes), uploads: new Map() };
}
