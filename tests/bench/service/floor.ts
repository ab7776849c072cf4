// The least that a service can do: answer with a constant, or durably commit one row.
import Fastify from 'fastify';
import Libsql from 'libsql';
import pg from 'pg';

const place = process.argv[2]!;
const TABLE = 'create table rows (body text)';

async function committer(): Promise<(body: string) => unknown> {
  if (place.startsWith('postgres')) {
    const pool = new pg.Pool({ connectionString: place });
    await pool.query(TABLE);
    return (body) => pool.query('insert into rows values ($1)', [body]);
  }
  const db = new Libsql(place);
  db.exec(`pragma journal_mode = wal; pragma synchronous = full; ${TABLE}`);
  const insert = db.prepare('insert into rows values (?)');
  return (body) => insert.run([body]);
}

const commit = await committer();
const app = Fastify();
app.get('/constant', async () => ({ ok: true }));
app.post('/commit', async (request) => {
  await commit(JSON.stringify(request.body));
  return { ok: true };
});
console.log(`listening on ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
