declare module "subset-font" {
  export default function subsetFont(
    font: Buffer,
    characters: string,
    options: { targetFormat: "sfnt" | "woff2"; noLayoutClosure?: boolean; keepFeatures?: string[] },
  ): Promise<Buffer>;
}
