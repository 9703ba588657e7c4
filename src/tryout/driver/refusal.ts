/** Something that Discord's own client would not let a person send, so the bot never hears of it. */
export class ClientRefusal extends Error {}
