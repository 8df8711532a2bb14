/** Text that the build puts into a bundle: see `embed` in tools/embed-wasm.ts. */
declare module "embed:*" {
  const text: string;
  export default text;
}
