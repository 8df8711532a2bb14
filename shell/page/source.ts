/** Something that others can follow. They hear in the order in which they subscribed. */
export class Source<News = void> {
  readonly #listeners: ((news: News) => void)[] = [];

  subscribe(listener: (news: News) => void): void {
    this.#listeners.push(listener);
  }

  protected tell(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }
}
