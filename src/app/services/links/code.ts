// The codes are made beside the puzzle formats, as `parsePuzzles` reads the site's links too.
export {
  LINK_VERSION,
  decode,
  encode,
  forSharing,
  oneOf,
  readList,
  readText,
  writeList,
  writeText,
  type Read,
  type Write,
} from '../../../puzzle/internal.js';
