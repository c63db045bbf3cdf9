export interface TestServer {
  readonly url: string;
  /** Stops the server and deletes its data. */
  stop(): Promise<void>;
}

export interface TestPostgres extends TestServer {
  /** Makes an empty database and returns its URL. Far cheaper than another server. */
  freshDatabase(): Promise<string>;
}
