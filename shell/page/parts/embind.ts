/** The generated types let a text field hold bytes too. What comes out of a module is always a string. */
export type Plain<T> = ArrayBuffer extends T
  ? string | Extract<T, undefined>
  : T extends object
    ? { [Key in keyof T]: Plain<T[Key]> }
    : T;

/** A module whose functions return plain values. */
export type Bound<Module> = {
  [Name in keyof Module]: Module[Name] extends (...inputs: infer Inputs) => infer Output
    ? (...inputs: Inputs) => Plain<Output>
    : never;
};
