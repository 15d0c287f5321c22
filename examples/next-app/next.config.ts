import type { NextConfig } from 'next';

// crosstone needs no setting. This one makes a folder that runs on its own, as in a Docker image.
export default { output: 'standalone' } satisfies NextConfig;
