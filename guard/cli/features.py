"""Train autoencoders on traces, study their features, and rebuild a bundle's vocabulary."""

import math
from argparse import ArgumentParser, Namespace
from pathlib import Path

from residual_guard.bundle import DEFAULT_BUNDLE
from residual_guard.cli.terminal import EXIT_OK
from residual_guard.cli.trace import count, whole

_ACTIONS = {
    "fingerprints": "Evaluate the baseline detector, cosine to a category's centroid, at each traced hook.",
    "train": "Train an autoencoder on traces, and measure the saved file on prompts that were held out.",
    "measure": "Report an autoencoder's explained variance, L0 and dead features on traces.",
    "summary": "List each prompt's top features, with the background features set aside.",
    "clusters": "Compare the silhouettes of categories for residuals and for features.",
    "styles": "List the features that injection styles share, and those of one style alone.",
    "show": "Show where features fire most, and their near-duplicates.",
    "report": "Write the clusters, a map of prompts, the styles and the features' cards to one HTML file.",
    "vocabulary": "Rebuild a bundle's features.csv. The labels that it has are kept.",
}


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    parsers = {name: actions.add_parser(name, help=text, description=text) for name, text in _ACTIONS.items()}

    def add(to: str, *names: str, **settings: object) -> None:
        for action in to.split():
            parsers[action].add_argument(*names, **settings)  # type: ignore[arg-type]

    encoded = "measure summary clusters styles show report"
    add(f"{encoded} fingerprints train", "traces", type=Path, help="a folder that `trace` wrote")
    source_help = "a bundle, a SAELens folder or RELEASE:ID (default: %(default)s)"
    add(encoded, "--autoencoder", "-a", default=DEFAULT_BUNDLE, help=source_help)
    add(encoded, "--centre", action="store_true", help="centre activations, for a copied release that needs it")
    for to, pooling in (("fingerprints summary clusters report", "mean"), ("styles", "max")):
        add(to, "--pooling", choices=("mean", "max", "last"), default=pooling, help="of tokens (default: %(default)s)")
    add("fingerprints train measure summary clusters styles show", "--json", action="store_true", help="print JSON")

    add("fingerprints clusters report", "--by", type=str.lower, default="category", help="a label (default: category)")
    add("clusters report", "--only", nargs="+", type=str.lower, default=(), metavar="VALUE", help="of that label")
    preprocessings = ("none", "centred", "pca", "selected", "centroids")
    add("clusters report", "--preprocessing", choices=preprocessings, default="centred", help="default: centred")
    add("clusters", "--plot", type=Path, metavar="PATH", help="write the PCA plots to a PNG, SVG or PDF")
    add("fingerprints", "--output", "-o", type=Path, help="write the fingerprints to a safetensors file")

    add("styles report", "--styles", nargs="+", type=str.lower, default=(), metavar="STYLE", help="default: all")
    add("styles report", "--present", type=level, default=0.2, help="a style has a feature above this (default: 0.2)")
    add("styles report", "--absent", type=level, default=0.05, help="and lacks one under this (default: 0.05)")
    ratio_help = "leave out features whose benign mean is this share of a style's (default: 0.5)"
    add("styles report", "--benign-ratio", type=level, default=0.5, help=ratio_help)

    add("summary", "--top", type=count, default=5, help="features for each prompt (default: 5)")
    background_help = "a background feature fires in this share of each category's prompts (default: 0.5)"
    add("summary", "--background", type=level, default=0.5, metavar="SHARE", help=background_help)
    add("show", "ids", nargs="+", type=whole, metavar="FEATURE")
    add("show", "--top", type=count, default=10, help="prompts for each feature (default: 10)")
    add("report", "--features", nargs="+", type=whole, default=(), metavar="ID", help="more cards; the first is mapped")
    add("report", "--output", "-o", type=Path, default=Path("features.html"), help="default: %(default)s")

    add("train", "--output", "-o", type=Path, required=True, help="the autoencoder's folder")
    add("train", "--hook", help="such as blocks.6.hook_resid_pre (default: the traces' only one)")
    add("train", "--kind", choices=("batchtopk", "relu"), help="default: batchtopk")
    for name in ("features", "active", "tokens", "passes"):
        add("train", f"--{name}", type=count, help="see docs/features.md")
    for name in ("l1", "learning-rate"):
        add("train", f"--{name}", type=level, help="see docs/features.md")
    add("train", "--seed", type=whole, default=0)
    add("train vocabulary", "--device", default="cpu", help="a torch device (default: cpu)")
    add("vocabulary", "bundle", help="a bundle's folder")


def level(text: str) -> float:
    if not 0 <= float(text) < math.inf:
        raise ValueError(text)
    return float(text)


def run(options: Namespace) -> int:
    from residual_guard.cli import feature_actions

    getattr(feature_actions, options.action)(options)
    return EXIT_OK
