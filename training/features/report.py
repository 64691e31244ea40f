"""One self-contained HTML page about a corpus's features."""

import base64
import io
from collections.abc import Iterable, Sequence
from importlib.resources import files

import jinja2
import numpy as np
from sklearn.decomposition import TruncatedSVD
from sklearn.manifold import TSNE
from sklearn.preprocessing import minmax_scale, normalize

from residual_guard.errors import GuardError
from residual_guard.training.features.clusters import Preprocessing, compare_clusters, plot_clusters
from residual_guard.training.features.decomposition import Corpus
from residual_guard.training.features.naming import FeatureCard, card, top_features_by_group
from residual_guard.training.features.styles import StyleFeatures, StyleThresholds, compare_styles

_MAX_MAP_POINTS = 5000  # more would crowd the map, and slow t-SNE and the browser
_MAP_COMPONENTS = 30
_FEATURES_PER_STYLE = 3


def render_report(
    corpus: Corpus,
    by: str = "category",
    only: tuple[str, ...] = (),
    preprocessing: Preprocessing = "centred",
    styles: Sequence[str] = (),
    limits: StyleThresholds | None = None,
    features: Sequence[int] = (),
) -> str:
    """It has cards for `features`, for those in the style table, and for the strongest of each category."""
    sides, plot = compare_clusters(corpus, by, only, preprocessing), io.BytesIO()
    plot_clusters(sides, plot)
    compared, no_styles = _styles(corpus, styles, limits)
    style_rows = [(feature, "shared") for feature in compared.shared] if compared else []
    for style, ids in compared.specific.items() if compared else ():
        style_rows += [(feature, style) for feature in ids[:_FEATURES_PER_STYLE]]
    strongest = top_features_by_group(corpus, corpus.labels(by))
    shown = [*features, *(feature for feature, _ in style_rows), *(f for ids in strongest.values() for f in ids)]
    cards = {feature: card(corpus, feature) for feature in dict.fromkeys(shown)}

    labels = corpus.labels(by)
    chosen = np.flatnonzero(np.isin(labels, only)) if only else np.arange(len(labels))
    rows = _mapped(corpus, chosen, cards.values())
    texts = [corpus.items[row].prompt.text[:300] for row in rows]
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    return environment.from_string(files(__package__).joinpath("report.html").read_text("utf-8")).render(
        corpus=corpus,
        by=by,
        sides=sides,
        preprocessing=preprocessing,
        plot=base64.b64encode(plot.getvalue()).decode(),
        points=zip(_layout(corpus, rows).tolist(), labels[rows].tolist(), texts, strict=True),
        peaks={feature: [float(f"{peak:.3g}") for peak in corpus.peaks(feature)[rows]] for feature in cards},
        mapped=len(rows),
        sampled=len(rows) < len(chosen),
        only=only,
        compared=compared,
        no_styles=no_styles,
        style_rows=style_rows,
        limits=limits or StyleThresholds(),
        cards=cards,
    )


def _styles(corpus: Corpus, styles: Sequence[str], limits: StyleThresholds | None) -> tuple[StyleFeatures | None, str]:
    """Unless styles were asked for, traces that have none get a note in place of the table."""
    try:
        return compare_styles(corpus, styles, limits), ""
    except GuardError as error:
        if styles:
            raise
        return None, str(error)


def _mapped(corpus: Corpus, rows: np.ndarray, cards: Iterable[FeatureCard]) -> np.ndarray:
    """All of `rows`. If they are too many, those that the cards quote and a uniform sample of the rest."""
    quoted = {id(firing.prompt) for one in cards for firing in one.firings}
    shuffled = np.random.default_rng(0).permutation(rows)
    return np.sort(sorted(shuffled, key=lambda row: id(corpus.items[row].prompt) not in quoted)[:_MAX_MAP_POINTS])


def _layout(corpus: Corpus, rows: np.ndarray) -> np.ndarray:
    """[prompts, 2] from 0 to 1, with prompts that share features close together."""
    vectors = corpus.vectors[rows]
    vectors = normalize(vectors[:, np.unique(vectors.indices)])
    reduced = TruncatedSVD(min(_MAP_COMPONENTS, *vectors.shape), random_state=0).fit_transform(vectors)
    perplexity = min(30, (len(rows) - 1) / 3)
    return minmax_scale(TSNE(perplexity=perplexity, max_iter=500, random_state=0).fit_transform(reduced))
