const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const HOSTS = ["cuda-cpp", "cpp", "c", "python", "rust"];

let clients = [];

exports.activate = () => {
  const command = workspace.getConfiguration("ptxkit").get("path");
  const connect = (name, options) => new LanguageClient(name, name, { command, args: ["lsp"] }, options);
  clients = [
    connect("ptxkit", { documentSelector: [{ language: "ptx" }] }),
    // One server for both would compete with clangd to format and colour a source file.
    connect("ptxkit-inline", {
      documentSelector: HOSTS.map((language) => ({ language })),
      initializationOptions: { inlineOnly: true },
    }),
  ];
  return Promise.all(clients.map((client) => client.start()));
};

exports.deactivate = () => Promise.all(clients.map((client) => client.stop()));
