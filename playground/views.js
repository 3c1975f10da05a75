// The views on the right. Each has a job for anoa, and shows its result.
import {byId, element} from './dom.js';

const MOST_NODES = 2000;
const MOST_CODE = 20000;

/** From the offsets of `anoa parse` to the editor's. They count bytes of a text, or else tokens. */
function offsetsIn(input, isText) {
  if (!isText) {
    const words = [...input.matchAll(/\S+/g)];
    const start = at => (words[at] ? words[at].index : input.length);
    return (begin, end) => [
      start(begin),
      Math.max(start(begin), input.slice(0, start(end)).trimEnd().length),
    ];
  }
  const bytes = new TextEncoder().encode(input);
  const decoder = new TextDecoder('utf-8', {ignoreBOM: true});
  return (...ends) => ends.map(end => decoder.decode(bytes.subarray(0, end)).length);
}

function treeRows(root, choose) {
  const rows = [];
  const waiting = [[root, 0]];
  while (waiting.length > 0 && rows.length < MOST_NODES) {
    const [node, depth] = waiting.pop();
    const text = node.missing ? 'missing' : node.text;
    const says = text && !node.kind.includes(text) ? [' ', element('span', {}, text)] : [];
    const row = element(
      'button',
      {
        className: `node${node.missing ? ' missing' : ''}${node.error ? ' error' : ''}`,
        onclick: () => choose(node),
      },
      node.field ? `${node.field}: ` : '',
      node.kind,
      ...says
    );
    row.style.marginLeft = `${2 * depth}ch`;
    rows.push(row);
    for (const child of [...(node.children || [])].reverse()) waiting.push([child, depth + 1]);
  }
  return waiting.length > 0 ? [...rows, `Only the first ${MOST_NODES} nodes are shown.`] : rows;
}

async function showInput({run, inputEditor}) {
  const input = inputEditor.text;
  const parse = async (...options) => {
    const asText = await run('parse', '-Wnone', '--file=-', ...options);
    const isText = !asText.errors.includes('to parse a text');
    return {isText, ...(isText ? asText : await run('parse', '-Wnone', ...options))};
  };
  let result = await parse('-Fapi.tree', '-Fparse.repair', '--json');
  const hasNodes = result.status < 2;
  // A GLR parser has neither trees nor repair.
  if (!hasNodes) result = await parse();
  const lines = result.output.trimEnd().split('\n');
  const root = hasNodes && JSON.parse(lines.pop());
  const offsets = offsetsIn(input, result.isText);
  byId('errors').textContent = (result.errors + (hasNodes ? lines.join('\n') : '')).trim();
  byId('tree').replaceChildren(
    ...(root
      ? treeRows(root, node => inputEditor.mark(...offsets(node.begin, node.end)))
      : [element('pre', {}, result.output)])
  );
}

async function showMethods({run}) {
  const {output, errors} = await run('compare', '-Wnone', '--tables');
  byId('methods').textContent = (errors + output).slice(0, 5 * MOST_CODE);
}

/** Frees the addresses that the holder's old children had. */
function replaceLinked(holder, ...children) {
  for (const old of holder.children) URL.revokeObjectURL(old.href || old.src);
  holder.replaceChildren(...children);
}

const addressOf = (text, type) => URL.createObjectURL(new Blob([text], {type}));

async function showReport({run}) {
  const {files, errors} = await run('-Wnone', '--html=report.html');
  replaceLinked(
    byId('report-view'),
    files['report.html']
      ? element('iframe', {title: 'Report', src: addressOf(files['report.html'], 'text/html')})
      : element('pre', {}, errors)
  );
}

async function showParser({run}) {
  const language = byId('languages').value;
  const {files, errors} = await run('-Wnone', ...(language ? ['-L', language] : []));
  replaceLinked(
    byId('downloads'),
    ...Object.entries(files).map(([name, text]) =>
      element('a', {download: name, href: addressOf(text, 'text/plain')}, `Download ${name}`)
    )
  );
  const [code = ''] = Object.values(files);
  byId('code').textContent =
    errors + code.slice(0, MOST_CODE) + (code.length > MOST_CODE ? '\n…' : '');
}

export const VIEWS = {
  input: showInput,
  methods: showMethods,
  report: showReport,
  parser: showParser,
};
