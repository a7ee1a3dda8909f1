// For each kind of file that we write: how its name ends, and the Python that loads it with nothing altered.

interface Files {
  name: string;
  tableName?: string;
  /** By column, whether it holds text. */
  texts: readonly boolean[];
  directed?: boolean;
}

interface Loader {
  ending: string;
  /** That of the second file, where there may be one. */
  tableEnding?: string;
  python(files: Files): string;
}

/** JSON's strings are Python's too. */
const quoted = JSON.stringify;

/** Left to guess, pandas would read 007 as 7 and NA as missing, and round the last digit of a number. */
function readCsv(name: string, texts: readonly boolean[], more = ""): string {
  const places = texts.flatMap((isText, place) => (isText ? [`${place}: str`] : []));
  return `pd.read_csv(${quoted(name)}, dtype={${places.join(", ")}}, keep_default_na=False, na_values=[""],
    float_precision="round_trip"${more})`;
}

const LIST = {
  word2vec: {
    ending: ".txt",
    python: ({ name }) => `from gensim.models import KeyedVectors
vectors = KeyedVectors.load_word2vec_format(${quoted(name)})`,
  },
  csv: {
    ending: ".csv",
    python: ({ name }) => `import pandas as pd
table = pd.read_csv(${quoted(name)}, dtype={"id": str}, keep_default_na=False)
vectors = table.set_index("id").astype("float32")`,
  },
  projector: {
    ending: "-vectors.tsv",
    tableEnding: "-metadata.tsv",
    python: ({ name, tableName, texts }) => `import csv, numpy as np, pandas as pd
vectors = np.loadtxt(${quoted(name)}, dtype="float32", delimiter="\\t", ndmin=2)
metadata = pd.read_csv(${quoted(tableName)}, sep="\\t", quoting=csv.QUOTE_NONE, dtype=str,
    keep_default_na=False${texts.length > 0 ? "" : ', names=["id"]'})`,
  },
  npz: {
    ending: ".npz",
    python: ({ name }) => `import json, numpy as np
data = np.load(${quoted(name)})
ids, vectors = json.loads(data["ids_json"].item()), data["vectors"]
settings = json.loads(data["settings"].item())`,
  },
  walks: {
    ending: ".txt",
    python: ({ name }) => `with open(${quoted(name)}, encoding="utf-8") as lines:
    walks = [line.split() for line in lines]`,
  },
  table: {
    ending: ".csv",
    python: ({ name, texts }) => `import pandas as pd\ntable = ${readCsv(name, texts)}`,
  },
  nodeTable: {
    ending: ".csv",
    python: ({ name, texts }) => `import pandas as pd\ntable = ${readCsv(name, [true, ...texts])}`,
  },
  graphml: {
    ending: ".graphml",
    python: ({ name }) => `import networkx as nx\ngraph = nx.read_graphml(${quoted(name)})`,
  },
  gexf: {
    ending: ".gexf",
    python: ({ name }) => `import networkx as nx\ngraph = nx.read_gexf(${quoted(name)})`,
  },
  edgeList: {
    ending: "-edges.csv",
    tableEnding: "-nodes.csv",
    python: ({ name, tableName, directed }) => `import networkx as nx, pandas as pd
edges = ${readCsv(name, [true, true])}
graph = nx.from_pandas_edgelist(edges.dropna(subset="target"), edge_attr=True,
    create_using=nx.${directed ? "DiGraph" : "Graph"})
graph.add_nodes_from(edges["source"])${
      tableName
        ? `
nodes = ${readCsv(tableName, [true])}
nx.set_node_attributes(graph, nodes.set_index(nodes.columns[0]).to_dict("index"))`
        : ""
    }`,
  },
} satisfies Record<string, Loader>;

export const LOADERS: Record<keyof typeof LIST, Loader> = LIST;
