//! The module of t-SNE and UMAP.
#![no_main]

#[macro_use]
mod host;

use walkscope::projection::tsne::tsne;
use walkscope::projection::umap::umap;

jobs! {
    tsne(TsneOptions) -> Picture = |_, options| tsne(options);
    umap(UmapOptions) -> Picture = |_, options| umap(options);
}
