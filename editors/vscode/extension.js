const vscode = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');

let client;

function start() {
  const settings = vscode.workspace.getConfiguration('anoa');
  client = new LanguageClient(
    'anoa', { command: settings.get('path'), args: ['lsp', ...settings.get('options')] },
    { documentSelector: ['yacc', 'lex'] });
  return client.start();
}

exports.deactivate = () => (client && client.isRunning() ? client.stop() : undefined);

exports.activate = context => {
  context.subscriptions.push(vscode.workspace.onDidChangeConfiguration(async change => {
    if (!change.affectsConfiguration('anoa')) return;
    await exports.deactivate();
    await start();
  }));
  return start();
};
