// index.d.ts says what these do. Each call has an instance of its own, so none can spoil the next.
import instantiate from './library.mjs';

let compiled;

async function compile() {
  const url = new URL('library.wasm', import.meta.url);
  const bytes =
    url.protocol === 'file:'
      ? (await import('node:fs/promises')).readFile(url)
      : (await fetch(url)).arrayBuffer();
  return WebAssembly.compile(await bytes);
}

async function instanceWith(files) {
  const module = await (compiled = compiled || compile());
  const [input, output, errors] = [new TextEncoder().encode(files['-'] || '').values(), [], []];
  const anoa = await instantiate({
    thisProgram: 'anoa',
    instantiateWasm: (imports, take) => void WebAssembly.instantiate(module, imports).then(take),
    stdin() {
      const {done, value} = input.next();
      return done ? null : value;
    },
    stdout: byte => output.push(byte),
    stderr: byte => errors.push(byte),
  });
  anoa.FS.mkdir('/work');
  anoa.FS.chdir('/work');
  for (const [name, text] of Object.entries(files)) anoa.FS.writeFile(name, text);
  return {anoa, output, errors};
}

const decode = bytes => new TextDecoder('utf-8', {ignoreBOM: true}).decode(new Uint8Array(bytes));

export async function run(words, files = {}) {
  const {anoa, output, errors} = await instanceWith(files);
  // Emscripten makes the status that of the whole process.
  const host = globalThis.process || {};
  const {exitCode} = host;
  const status = anoa.callMain([...words]);
  host.exitCode = exitCode;
  const made = anoa.FS.readdir('.')
    .filter(name => anoa.FS.isFile(anoa.FS.stat(name).mode))
    .map(name => [name, decode(anoa.FS.readFile(name))])
    .filter(([name, text]) => text !== files[name]);
  return {status, output: decode(output), errors: decode(errors), files: Object.fromEntries(made)};
}

/** The index in `text` of each byte that anoa reads, which has no byte order mark or CRLF. */
function indicesOfBytes(text) {
  const indices = [];
  for (const {0: piece, index} of text.matchAll(/\r\n|[^]/gu)) {
    const code = piece.codePointAt(0);
    const bytes = 1 + (code > 0x7f) + (code > 0x7ff) + (code > 0xffff);
    if (index > 0 || piece !== '\ufeff') indices.push(...Array(bytes).fill(index));
  }
  return [...indices, text.length];
}

export async function check(grammar, {explain = false, mostStates = 1000000} = {}) {
  const {anoa} = await instanceWith({'grammar.y': grammar});
  anoa._anoa_check(explain, mostStates);
  let indices;
  const indexOf = offset => (indices = indices || indicesOfBytes(grammar))[offset];
  return JSON.parse(decode(anoa.FS.readFile('findings.json')), (key, value) =>
    key === 'from' || key === 'to' ? indexOf(value) : value
  );
}
