export interface AssetsBinding {
  fetch(url: string): Promise<Response>;
}

/** A Worker's variables, secrets and bindings. A list is separated by commas, or is a TOML array. */
export interface Environment {
  API_KEYS?: unknown;
  PUBLIC?: unknown;
  CORS_ORIGINS?: unknown;
  DEFAULT_MODELS?: unknown;
  LOG_REQUESTS?: unknown;
  RATE_LIMIT_PERIOD?: unknown;
  RATE_LIMITER?: { limit(options: { key: string }): Promise<{ success: boolean }> };
  ASSETS?: AssetsBinding;
}

/** Each one, given to `createApp`, takes the place of the variable of the same name. */
export interface Settings {
  /** Any one of these lets a caller in. */
  apiKeys: readonly string[];
  /** Lets anyone in, as long as there are no `apiKeys`. */
  public: boolean;
  /** The origins whose pages may call the service, or `*`. */
  corsOrigins: readonly string[];
  /** The models that answer a request which names none. */
  defaultModels: readonly string[];
  /** Log every request, not only those that fail. */
  logRequests: boolean;
  /** The rate limiter's period in seconds, which its binding does not tell. It is sent as `Retry-After`. */
  rateLimitPeriod: number;
}

const isOn = (value: unknown): boolean => String(value).trim().toLowerCase() === 'true';
const listOf = (value: unknown): string[] =>
  String(value ?? '')
    .split(/[,\n]/)
    .map((item) => item.trim())
    .filter(Boolean);

/** A browser sends its origin in lower case and with no final slash. */
const asSent = (origin: string): string => origin.toLowerCase().replace(/\/$/, '');

export function settingsOf(env: Environment, given: Partial<Settings>): Settings {
  return {
    apiKeys: listOf(given.apiKeys ?? env.API_KEYS),
    public: isOn(given.public ?? env.PUBLIC),
    corsOrigins: listOf(given.corsOrigins ?? env.CORS_ORIGINS).map(asSent),
    defaultModels: listOf(given.defaultModels ?? env.DEFAULT_MODELS),
    logRequests: isOn(given.logRequests ?? env.LOG_REQUESTS),
    rateLimitPeriod: Number(given.rateLimitPeriod ?? env.RATE_LIMIT_PERIOD) || 10,
  };
}
