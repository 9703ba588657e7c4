/** Text that gives up its parts one at a time. Whatever is left at the end was not understood. */
export class Remainder {
  constructor(public text: string) {}

  /** The groups of the first match, which is cut out. */
  take(pattern: string): string[] | undefined {
    const wanted = new RegExp(pattern, 'u');
    const found = wanted.exec(this.text);
    this.text = this.text.replace(wanted, ' ');
    return found?.slice(1);
  }
}
