const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("solo").get("command");
  const documentSelector = [{ scheme: "file", language: "markdown" }];
  client = new LanguageClient("solo", "solo", { command, args: ["lsp"] }, { documentSelector });
  return client.start();
};

exports.deactivate = () => client?.stop();
