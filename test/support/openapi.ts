// Checks request bodies against Discord's own description of its API, which lies beside the checkout if anywhere.
import { existsSync, readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';

const SPEC = new URL('../../../shared/discord-openapi.json', import.meta.url);
export const hasSpec = existsSync(SPEC);

if (!hasSpec) console.warn('Not checking request bodies: there is no ../shared/discord-openapi.json.');

/** Compiling a schema takes long enough to make an interaction late, and so does checking many bodies at once. */
const BATCH = { first: 2000, later: 100 };

let spec: ReturnType<typeof load> | undefined;

function load() {
  const { paths, components } = JSON.parse(readFileSync(SPEC, 'utf8'));
  const ajv = new Ajv({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  ajv.addSchema({ paths, components }, 'discord');
  const routes = Object.keys(paths)
    .sort((a, b) => a.split('{').length - b.split('{').length)
    .map((route) => ({ route, pattern: new RegExp(`^${route.replace(/\{\w+\}/g, '[^/]+')}$`) }));
  return { ajv, paths, routes };
}

/** Discord takes an upload's number for its id, and permissions as text. Its description says neither. */
function asDescribed(key: string, value) {
  if (key === 'attachments' && Array.isArray(value)) return value.map((it) => ({ ...it, id: String(it.id) }));
  return key === 'default_member_permissions' && value ? Number(value) : value;
}

function problemWith({ method, path, body }): string | undefined {
  spec ??= load();
  const { ajv, paths, routes } = spec;
  const verb = method.toLowerCase();
  const route = routes.find(({ route, pattern }) => pattern.test(path) && paths[route][verb])?.route;
  if (!route) return `${method} ${path} is not in Discord's description`;
  if (!paths[route][verb].requestBody?.content['application/json']) return undefined;
  const pointer = encodeURIComponent(route.replaceAll('/', '~1'));
  const validate = ajv.getSchema(`discord#/paths/${pointer}/${verb}/requestBody/content/application~1json/schema`);
  if (validate(JSON.parse(JSON.stringify(body), asDescribed))) return undefined;
  const deepest = validate.errors.toSorted((a, b) => b.instancePath.length - a.instancePath.length).slice(0, 3);
  return `${method} ${route} breaks Discord's description: ${ajv.errorsText(deepest)} in ${JSON.stringify(body).slice(0, 600)}`;
}

/** Gives a function that lists what was wrong with the requests so far. */
export function checkBodies(driver): () => string[] {
  const waiting = [];
  const problems: string[] = [];
  function check() {
    problems.push(...waiting.splice(0).flatMap((request) => problemWith(request) ?? []));
    return problems;
  }
  driver.onRequest((request) => {
    const isJson = request.body !== undefined && request.path !== '/oauth2/token';
    if (hasSpec && isJson && waiting.push(request) >= (spec ? BATCH.later : BATCH.first)) check();
  });
  return check;
}
