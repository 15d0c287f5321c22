// curl localhost:3000/api/classify --data 'Sehr gut!'
import { load } from 'crosstone';
import 'crosstone/genre';
import 'crosstone/sentiment';

const classifier = await load(['sentiment', 'genre'], { lazy: true });

export async function POST(request: Request): Promise<Response> {
  const [result] = await classifier.classifyAll([await request.text()]);
  return Response.json(result);
}
