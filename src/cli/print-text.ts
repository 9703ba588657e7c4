// Prints its standard input as UTF-8. It is a process of its own, so that a bot does not keep the decoder's 40 MiB.
import { buffer } from 'node:stream/consumers';
import { decode } from '../records/decode.js';

process.stdout.write(decode(await buffer(process.stdin)).text);
