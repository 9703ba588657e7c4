#!/usr/bin/env node
// `gomoku engine`, under the kind of name that Piskvork insists on.
import { runEngine } from './engine.js';

await runEngine();
