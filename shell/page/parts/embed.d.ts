/** Text that the build puts into a bundle: see `embed` in scripts/lib/embed-wasm.ts. */
declare module "embed:*" {
  const text: string;
  export default text;
}
