const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("ptxkit").get("path");
  const options = { documentSelector: [{ language: "ptx" }] };
  client = new LanguageClient("ptxkit", "ptxkit", { command, args: ["lsp"] }, options);
  return client.start();
};

exports.deactivate = () => client?.stop();
