// The files that `crosstone init` writes.

const WORKER = `import { createApp } from 'crosstone/edge';

export default createApp();
`;

const wranglerConfig = (name: string): string => `name = "${name}"
main = "src/worker.ts"
compatibility_date = "2026-04-01"
minify = true
# Keeping names would cost every closure a call.
keep_names = false
send_metrics = false

# Checks every bundle in models/ and lays it out, with the shipped ones, as static assets.
[build]
command = "npx --no crosstone stage"

[assets]
directory = ".wrangler/assets"
binding = "ASSETS"
# Without this, anyone could download your models.
run_worker_first = true

# Once deployed, this Worker is locked until you run \`npx wrangler secret put API_KEYS\`, or set PUBLIC here.
[vars]
# PUBLIC = "true"
# CORS_ORIGINS = "https://www.example.com"
# DEFAULT_MODELS = "sentiment,tickets"
RATE_LIMIT_PERIOD = 10

# Per key, or per address where there is no key. Keep RATE_LIMIT_PERIOD equal to the period.
[[ratelimits]]
name = "RATE_LIMITER"
namespace_id = "7401"
simple = { limit = 1000, period = 10 }

# Cloudflare's invocation logs hold URLs and headers. The Worker's own hold neither.
[observability.logs]
enabled = true
invocation_logs = false
`;

const LOCAL_SETTINGS = `# Wrangler reads this file on your machine and never deploys it. It is committed: put secrets in .env.local.
CLOUDFLARE_CF_FETCH_ENABLED=false
WRANGLER_SEND_ERROR_REPORTS=false
`;

const readme = (name: string): string => `# ${name}

A Cloudflare Worker that tells the sentiment and genre of a text, made with crosstone.

\`\`\`sh
npm install
npm start      # the playground and the API on localhost:8787, with no key
curl localhost:8787/v1/classify --json '{"text": "Sehr gut!"}'
\`\`\`

Every bundle in \`models/\` is served under its name, beside the shipped models, after the next \`npm start\`:

\`\`\`sh
npx crosstone train text tickets.csv --out models/tickets
npm start
curl localhost:8787/v1/classify --json '{"text": "Still no refund.", "models": ["tickets"]}'
\`\`\`

The deployed Worker classifies nothing until it has a key:

\`\`\`sh
npm run deploy
npx wrangler secret put API_KEYS      # callers send it as "Authorization: Bearer KEY"
\`\`\`
`;

/** Each file's contents by its path. `source` is what the project's package.json asks for as crosstone. */
export function projectFiles(name: string, source: string): Record<string, string> {
  const manifest = {
    name,
    private: true,
    type: 'module',
    scripts: { start: 'wrangler dev --var PUBLIC:true', deploy: 'wrangler deploy' },
    dependencies: { crosstone: source },
    devDependencies: { wrangler: '^4.86.0' },
    allowScripts: { esbuild: true, workerd: true },
  };
  return {
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'wrangler.toml': wranglerConfig(name),
    'src/worker.ts': WORKER,
    'models/.gitkeep': '',
    'README.md': readme(name),
    '.env': LOCAL_SETTINGS,
    '.gitignore': 'node_modules/\n.wrangler/\n.dev.vars*\n.env*.local\n',
  };
}
