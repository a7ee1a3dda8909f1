// One graph in every format: ten weighted edges a node, to targets scattered over all the nodes.
import { gzipSync } from "node:zlib";

/** @typedef {(source: number, target: number, weight: number, index: number) => string} EdgeText */

/**
 * @param {number} count
 * @param {(index: number) => string} text
 */
const repeat = (count, text, between = "\n") =>
  Array.from({ length: count }, (_, index) => text(index)).join(between);

/**
 * @param {number} count Of edges.
 * @param {(node: number) => string} text
 */
const nodes = (count, text, between = "\n") => repeat(count / 10, (index) => text(index + 1), between);

/**
 * Each edge reaches less than half-way round a circle of nodes, so no pair comes twice.
 * @param {number} count
 * @param {EdgeText} text
 */
function edges(count, text, between = "\n") {
  const [size, band] = [count / 10, count / 250];
  const edge = (/** @type {number} */ index) => {
    const source = Math.floor(index / 10);
    const step = 1 + (index % 10) * band + ((Math.imul(index, 2654435761) >>> 8) % band);
    return text(source + 1, ((source + step) % size) + 1, 1.5 + (index % 7), index);
  };
  return repeat(count, edge, between);
}

/** @type {Record<string, (count: number) => string | Buffer>} */
export const FILES = {
  "Edge list": (m) => edges(m, (a, b) => `${a} ${b}`),
  "Edge list, gzipped": (m) => gzipSync(FILES["Edge list"](m)),
  "Gephi CSV": (m) =>
    `Source,Target,Type,Id,Weight\n${edges(m, (a, b, w, i) => `"Node ${a}","Node ${b}",Directed,${i},${w}`)}`,
  "Neo4j CSV": (m) =>
    `_id,_labels,_start,_end,_type\n${nodes(m, (v) => `${v},:Person,,,`)}\n${edges(m, (a, b) => `,,${a},${b},KNOWS`)}`,
  Excel: (m) =>
    workbook(edges(m, (...cells) => `<row>${repeat(3, (at) => `<c><v>${cells[at]}</v></c>`, "")}</row>`, "")),
  "Adjacency list": (m) => `${edges(m, (a, b, _, i) => (i % 10 ? ` ${b}` : `\n${a} ${b}`), "")}`,
  "Adjacency matrix": (m) => {
    const size = Math.ceil(Math.sqrt(2 * m)) + 1;
    const entry = (/** @type {number} */ low, /** @type {number} */ high) =>
      low < high && (high * (high - 1)) / 2 + low < m ? "1" : "0";
    return repeat(size, (row) =>
      repeat(size, (column) => entry(Math.min(row, column), Math.max(row, column)), " "),
    );
  },
  SIF: (m) => edges(m, (a, b) => `g${a}\tpp\tg${b}`),
  GraphML: (
    m,
  ) => `<graphml><key id="n" for="node" attr.name="name"/><key id="w" for="edge" attr.name="weight"/><graph>
${nodes(m, (v) => `<node id="n${v}"><data key="n">Node ${v}</data></node>`)}
${edges(m, (a, b, w) => `<edge source="n${a}" target="n${b}"><data key="w">${w}</data></edge>`)}</graph></graphml>`,
  GEXF: (m) => `<gexf><graph><nodes>${nodes(m, (v) => `<node id="${v}" label="Node ${v}"/>`)}</nodes>
<edges>${edges(m, (a, b, w, i) => `<edge id="${i}" source="${a}" target="${b}" weight="${w}"/>`)}</edges></graph></gexf>`,
  GML: (m) => `graph [\n${nodes(m, (v) => `node [ id ${v} label "Node ${v}" ]`)}
${edges(m, (a, b, w) => `edge [ source ${a} target ${b} value ${w} ]`)}]`,
  Pajek: (m) =>
    `*Vertices ${m / 10}\n${nodes(m, (v) => `${v} "Node ${v}"`)}\n*Arcs\n${edges(m, (a, b, w) => `${a} ${b} ${w}`)}`,
  "Matrix Market": (m) =>
    `%%MatrixMarket matrix coordinate real general\n${m / 10} ${m / 10} ${m}\n${edges(m, (a, b, w) => `${a} ${b} ${w}`)}`,
  DOT: (m) => `digraph {\n${edges(m, (a, b, w) => `n${a} -> n${b} [weight=${w}];`)}}`,
  "Node-link JSON": (m) => `{"nodes": [${nodes(m, (v) => `{"id": ${v}, "name": "Node ${v}"}`, ",\n")}],
"links": [${edges(m, (a, b, w) => `{"source": ${a}, "target": ${b}, "weight": ${w}}`, ",\n")}]}`,
  "Cytoscape JSON": (m) => `{"elements": {"nodes": [${nodes(m, (v) => `{"data": {"id": "n${v}"}}`, ",\n")}],
"edges": [${edges(m, (a, b, w) => `{"data": {"source": "n${a}", "target": "n${b}", "weight": ${w}}}`, ",\n")}]}}`,
};

/** @param {string} rows */
function workbook(rows) {
  const schema = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const link = (/** @type {string} */ type, /** @type {string} */ target) =>
    `<Relationships><Relationship Id="r1" Type="${schema}/${type}" Target="${target}"/></Relationships>`;
  return zip({
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml": `<workbook xmlns:r="${schema}"><sheets><sheet name="Edges" sheetId="1" r:id="r1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  });
}

/** @param {Record<string, string>} files */
function zip(files) {
  const words = (/** @type {number[]} */ ...values) => Buffer.from(Uint16Array.from(values).buffer);
  const long = (/** @type {number} */ value) => words(value, value >>> 16);
  let [entries, directory] = [Buffer.of(), Buffer.of()];
  for (const [name, text] of Object.entries(files)) {
    // gzip holds the same deflate stream, followed by its checksum and size.
    const packed = gzipSync(text);
    const [stream, checksum, size] = [packed.subarray(10, -8), packed.subarray(-8, -4), packed.subarray(-4)];
    const header = [words(20, 0, 8, 0, 33), checksum, long(stream.length), size, words(name.length, 0)];
    const place = [words(0, 0, 0, 0, 0), long(entries.length)];
    directory = Buffer.concat([
      directory,
      long(0x02014b50),
      words(20),
      ...header,
      ...place,
      Buffer.from(name),
    ]);
    entries = Buffer.concat([entries, long(0x04034b50), ...header, Buffer.from(name), stream]);
  }
  const count = Object.keys(files).length;
  const end = [
    long(0x06054b50),
    words(0, 0, count, count),
    long(directory.length),
    long(entries.length),
    words(0),
  ];
  return Buffer.concat([entries, directory, ...end]);
}
