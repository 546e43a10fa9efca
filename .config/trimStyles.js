// A TypeScript transformer for the site and the widgets' scripts. Minifiers leave tagged templates alone, and ours all hold CSS,
// so without it every visitor would download their comments and indentation.
import ts from 'typescript';

const trim = (css) =>
  css
    .replace(/\/\*[^]*?\*\//g, '')
    .replace(/\s*\n\s*/g, ' ')
    .replace(/ ?([{};]) ?|(:) /g, '$1$2');

export const trimStyles = (context) => (file) => {
  function visit(node) {
    if (!ts.isTemplateLiteralToken(node)) return ts.visitEachChild(node, visit, context);
    return ts.findAncestor(node, ts.isTemplateLiteral)?.parent.kind === ts.SyntaxKind.TaggedTemplateExpression
      ? context.factory.createTemplateLiteralLikeNode(node.kind, trim(node.text), trim(node.rawText))
      : node;
  }
  return visit(file);
};
