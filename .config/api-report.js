// Writes every export of the built package to api-report.txt. With --check, fails if the report would change.
import { readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

const REPORT = '.config/api-report.txt';

const entries = Object.entries(JSON.parse(readFileSync('package.json', 'utf8')).exports)
  .filter(([, target]) => target.import)
  .map(([path, target]) => ({ name: `battleships${path.slice(1)}`, file: target.import.types }));
const program = ts.createProgram(
  entries.map((entry) => entry.file),
  { module: ts.ModuleKind.NodeNext, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

function describe(exported) {
  const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  if (symbol.getDocumentationComment(checker).length === 0) throw new Error(`${exported.name} has no TSDoc.`);
  return symbol.declarations
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
    .join('\n')
    .replace(/^export (declare )?/gm, '');
}

const report = entries
  .map(({ name, file }) => {
    const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
    return (
      [`// ${name}`, ...exports.sort((a, b) => (a.name < b.name ? -1 : 1)).map(describe)].join('\n\n') + '\n'
    );
  })
  .join('\n');

if (!process.argv.includes('--check')) {
  writeFileSync(REPORT, report);
} else if (readFileSync(REPORT, 'utf8') !== report) {
  console.error(`The public API has changed. If that is meant, run "npm run api" and commit ${REPORT}.`);
  process.exitCode = 1;
}
