// Comlink ships this file's types under a name that TypeScript doesn't pair with it.
declare module "comlink/dist/esm/node-adapter.mjs" {
  export default function nodeEndpoint(port: object): import("comlink").Endpoint;
}
