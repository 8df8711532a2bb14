// Printing for the parts of the command that are not C++. Both return the exit status.

export function fail(status: number, message: string): number {
  console.error(`twenty48: ${message}`);
  return status;
}

/** Unlike console.log, it notices a write that fails. */
export function print(text: string): Promise<number> {
  return new Promise((resolve) => {
    process.stdout.once("error", (error: Error) => {
      resolve(fail(1, `cannot write to standard output: ${error.message}`));
    });
    process.stdout.write(text, (error) => {
      if (!error) resolve(0);
    });
  });
}
