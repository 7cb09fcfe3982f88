// Declares the file types that the bundler loads and the type checker cannot parse.
declare module "*.css";
declare module "*/wasm_exec.js";
declare module "*.txt" {
  const text: string;
  export default text;
}
