import ts from "typescript";

// prettier-ignore
const OPERATORS = {
  "+": ["-"], "-": ["+"], "*": ["/"], "/": ["*"], "**": ["*"], "+=": ["-=", "="], "-=": ["+=", "="],
  "<": ["<=", ">="], "<=": ["<", ">"], ">": [">=", "<="], ">=": [">", "<"],
  "===": ["!=="], "!==": ["==="], "&&": ["||"], "||": ["&&"], "??": ["&&"],
};
// prettier-ignore
const NAMES = { min: ["max"], max: ["min"], ceil: ["floor"], floor: ["ceil"], shift: ["pop"], push: ["unshift"] };

/** Each way to change a node: the part that is replaced, and its replacements. */
function changes(node: ts.Node): [ts.Node, string[]] {
  if (ts.isBinaryExpression(node)) return [node.operatorToken, OPERATORS[node.operatorToken.getText()] ?? []];
  if (ts.isNumericLiteral(node)) return [node, [`${+node.text + 1}`, `${+node.text - 1}`]];
  if (node.kind === ts.SyntaxKind.TrueKeyword) return [node, ["false"]];
  if (node.kind === ts.SyntaxKind.FalseKeyword) return [node, ["true"]];
  if (ts.isPropertyAccessExpression(node) && Object.hasOwn(NAMES, node.name.text)) {
    return [node.name, NAMES[node.name.text]];
  }
  if (ts.isPrefixUnaryExpression(node)) return [node, [node.operand.getText()]];
  const isDroppable =
    ts.isExpressionStatement(node) || ts.isIfStatement(node) || ts.isIterationStatement(node, false);
  return [node, isDroppable ? [";"] : []];
}

/** Every program one change away, named by its changed line, or by what was dropped. */
export function mutants(source: string): Record<string, string> {
  const found = {};
  const visit = (node: ts.Node) => {
    if (ts.isTypeNode(node) || ts.isInterfaceDeclaration(node)) return;
    const [part, replacements] = changes(node);
    for (const replacement of replacements) {
      const [before, after] = [source.slice(0, part.getStart()), source.slice(part.end)];
      const line = `${before.split("\n").at(-1)}${replacement}${after.split("\n")[0]}`.trim();
      let name = replacement === ";" ? `without ${part.getText().split("\n")[0]}` : line;
      while (name in found) name += " (again)";
      found[name] = before + replacement + after;
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("solution.ts", source, ts.ScriptTarget.Latest, true));
  return found;
}
