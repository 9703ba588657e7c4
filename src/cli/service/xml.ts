export const escapeXml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** The text that each group of the pattern finds in XML that `escapeXml` went into. */
export const findInXml = (xml: string, pattern: RegExp): string[] =>
  (pattern.exec(xml) ?? [])
    .slice(1)
    .map((text) => text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&'));
