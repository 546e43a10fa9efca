// Property tests run the same cases every time. Set SEED to try others.
require('fast-check').configureGlobal({ seed: Number(process.env.SEED ?? 1805) });
