#!/usr/bin/env node
import { bpg } from '../bpg.js';
import { start } from './start.js';

await start('bpg', bpg);
