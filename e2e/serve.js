// Serves a built page as `npm start` does. Usage: node e2e/serve.js FOLDER PORT
import { createServer } from 'node:http';
import sirv from 'sirv';

const [folder, port] = process.argv.slice(2);
createServer(sirv(folder, { dev: true, etag: true })).listen(Number(port), '127.0.0.1');
