#!/usr/bin/env node
import { battleships } from '../battleships.js';
import { start } from './start.js';

await start('battleships', battleships);
