// Words what C++ says as a code with arguments. The table is en.json, which the command uses too.

export interface Message {
  /** SECTION.NAME */
  code: string;
  /** Each is a number, a text or another message. */
  arguments: Record<string, unknown>;
}

type Wording = string | Partial<Record<Intl.LDMLPluralRule, string>>;
type Sections = Record<string, Record<string, Wording> | undefined>;

/** Each part of the site imports only the sections that its module can send, so the first move waits for no more. */
export function sayWith(sections: Sections): (message: Message) => string {
  const say = ({ code, arguments: values }: Message): string => {
    const [section = "", name = ""] = code.split(".");
    const wording = sections[section]?.[name] ?? code;
    const text =
      typeof wording === "string" ? wording : wording[new Intl.PluralRules("en").select(Number(values.count))];
    return (text ?? code).replace(/{(\w+)}/g, (unfilled, placeholder: string) => {
      const value = (values[placeholder] ?? unfilled) as number | string | Message;
      return typeof value === "object" ? say(value) : String(value);
    });
  };
  return say;
}
