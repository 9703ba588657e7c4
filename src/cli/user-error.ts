/** Something that the person running us can put right. The message is one line that says how. */
export class UserError extends Error {}
