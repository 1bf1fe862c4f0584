// `npm run test:install`: installs the committed product outside the checkout, from a tarball and from a git URL,
// and uses it. It downloads every package twice, so it is not part of `npm test`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  globSync,
  mkdirSync,
  mkdtempDisposableSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { launch, spawnServer } from '#tests/support/processes.ts';
import { freePort } from '../../scripts/ports.ts';

const checkout = join(import.meta.dirname, '../..');
using scratch = mkdtempDisposableSync(join(tmpdir(), 'premura-install-'));

function run(folder: string, program: string, ...args: string[]) {
  // As typed in a shell, with nothing of the `npm run` that started this check.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name)),
  );
  return execFileSync(program, args, { cwd: folder, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function newFolder(name: string) {
  mkdirSync(join(scratch.path, name));
  return join(scratch.path, name);
}

async function use(label: string, command: string) {
  const packageFiles = () => globSync('**', { cwd: join(realpathSync(command), '../..') });
  const installed = packageFiles();
  const settings = { HOME: newFolder(`${label}-home`), PORT: String(await freePort()) };
  const server = await spawnServer(settings, [command]);
  try {
    const page = await (await fetch(server.url)).text();
    const script = /src="\.?(\/assets\/[^"]+)"/.exec(page)?.[1];
    assert.equal((await fetch(`${server.url}${script}`)).status, 200, 'the web app is served');
    assert.equal((await fetch(`${server.url}/professionisti`)).status, 200, 'the public pages are served');
    assert.equal((await fetch(`${server.url}/anteprima.jpg`)).status, 200, 'a preview is drawn');

    const notices = readFileSync(join(realpathSync(command), '../../THIRD-PARTY-NOTICES.txt'), 'utf8');
    assert.match(notices, /^fastify \d/m, 'the package has its notices');
    const served = await (await fetch(`${server.url}/THIRD-PARTY-NOTICES.txt`)).text();
    assert.match(served, /^react \d/m, "the web app's notices are served");

    const { coordinates } = await server.visitor.call('GET /places/geocode', { query: { address: 'Milano' } });
    const shops = await server.visitor.call('GET /professional-datas/shops', { query: { near: coordinates.join() } });
    assert.ok(shops.length > 0, 'the gazetteer and the demo are there');

    const english = await fetch(`${server.url}/api/nowhere`, { headers: { 'accept-language': 'en-US' } });
    assert.match(await english.text(), /We could not find/, 'the catalogs are there');

    const basic = { email: 'cliente@example.com', password: 'Premura.2027' };
    const { token } = await server.visitor.call('POST /auth/:role', { params: { role: 'user' }, basic });
    const picture = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
    await server.apiWith(token).call('POST /uploads', {
      file: new File([picture], 'foto.png'),
      body: { linkedEntity: { linkedEntityType: 'userProfilePic' } },
    });

    const login = {
      params: { role: 'professional' },
      basic: { ...basic, email: 'professionista@example.com' },
    } as const;
    const professional = server.apiWith((await server.visitor.call('POST /auth/:role', login)).token);
    const [invoice] = await professional.call('GET /invoices');
    const pdf = await professional.call('GET /invoices/:id/pdf', { params: { id: invoice!._id } });
    assert.match(await pdf.text(), /^%PDF.*SourceSans3/s, "the PDF's thread and its fonts are there");

    const doctor = await launch(settings, ['doctor'], [command]).ended;
    assert.equal(doctor.status, 0, doctor.stdout + doctor.stderr);
  } finally {
    assert.equal((await server.stop()).status, 0, 'it stops cleanly');
  }
  assert.ok(existsSync(join(settings.HOME, '.local/share/premura/database')), 'the data is in the home folder');
  assert.deepEqual(packageFiles(), installed, 'nothing is written into the package');
  console.log(`ok: installed from ${label}`);
}

const clone = join(scratch.path, 'clone');
run(scratch.path, 'git', 'clone', '--quiet', checkout, clone);

// npm prints the name last, after the scripts that it ran.
const filename = run(clone, 'npm', 'pack', '--loglevel=warn').trim().split('\n').at(-1)!;
const prefix = newFolder('global');
run(scratch.path, 'npm', 'install', '--global', '--prefix', prefix, join(clone, filename));
await use('tarball', join(prefix, 'bin/premura'));

const project = newFolder('project');
writeFileSync(join(project, 'package.json'), '{}');
run(project, 'npm', 'install', `git+${pathToFileURL(clone).href}`);
await use('git', join(project, 'node_modules/.bin/premura'));
