"""Log a model's activations on a corpus: a JSON file and a safetensors file for each prompt."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from residual_guard.bundle import DEFAULT_BUNDLE, Bundle
from residual_guard.cli.terminal import EXIT_OK, escape
from residual_guard.errors import GuardError

_BUILT_IN_PER_CATEGORY = 60


def add_arguments(parser: ArgumentParser) -> None:
    files_help = "CSV or JSONL tables, whose other columns become labels (default: the built-in corpus)"
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help=files_help)
    parser.add_argument("--column", default="text", help="the tables' text column (default: %(default)s)")
    parser.add_argument("--output", "-o", type=Path, default=Path("traces"), help="default: %(default)s")
    model = parser.add_mutually_exclusive_group()
    model.add_argument("--bundle", default=DEFAULT_BUNDLE, help="trace its model as scan reads (default: %(default)s)")
    model.add_argument("--model", help="a hub id or a folder; each prompt follows its BOS token")
    parser.add_argument("--revision", help="the model's branch, tag or commit")
    layers_help = "from 0 (default: the bundle's, or the middle)"
    parser.add_argument("--layers", nargs="+", type=whole, metavar="L", help=layers_help)
    signals = ("resid_pre", "resid_post", "attn_out", "mlp_out")
    parser.add_argument("--signals", nargs="+", choices=signals, help="default: resid_pre")
    sample_help = f"sample N of each category and style (default: all of a table, {_BUILT_IN_PER_CATEGORY} built-in)"
    parser.add_argument("--per-category", type=count, metavar="N", help=sample_help)
    parser.add_argument("--max-tokens", type=count, default=256, help="of each prompt (default: %(default)s)")
    parser.add_argument("--device", help="a torch device (default: cuda if there is one, else cpu)")


def whole(text: str) -> int:
    if int(text) < 0:
        raise ValueError(text)
    return int(text)


def count(text: str) -> int:
    if not whole(text):
        raise ValueError(text)
    return int(text)


def run(options: Namespace) -> int:
    from residual_guard.features.autoencoder import stream_hook
    from residual_guard.files import check_destination
    from residual_guard.training.features.hook_points import hook_name
    from residual_guard.training.features.prompts import at_most, built_in_prompts, read_prompts
    from residual_guard.training.features.traces import save_trace, trace_prompts
    from residual_guard.training.models import load_model

    if options.revision and not options.model:
        raise GuardError("A bundle pins its own revision. Give --model with --revision.")
    prompts = list(read_prompts(options.files, options.column) if options.files else built_in_prompts())
    if not prompts:
        raise GuardError("The tables have no rows. Check that they are the right files.")
    most = options.per_category or (len(prompts) if options.files else _BUILT_IN_PER_CATEGORY)
    prompts = at_most(prompts, most, lambda prompt: (prompt.labels.get("category"), prompt.labels.get("style")))
    check_destination(options.output)
    if options.model:
        loaded, prefixes = load_model(options.model, options.revision, options.device), None
        layers = [loaded.facts.blocks // 2]
    else:
        manifest = Bundle.load(options.bundle).manifest
        loaded = load_model(manifest.model.id, manifest.model.revision, options.device)
        prefixes, layers = manifest.framing.prefix, manifest.layers
    signals = options.signals or ["resid_pre"]
    hooks = [hook_name(layer, signal) for layer in options.layers or layers for signal in signals]
    if not (options.layers or options.signals) and loaded.facts.blocks in layers:  # no block follows the last
        hooks = [stream_hook(layer) for layer in layers]
    written = truncated = 0
    for trace in trace_prompts(loaded, prompts, list(dict.fromkeys(hooks)), prefixes, options.max_tokens):
        save_trace(trace, options.output)
        written, truncated = written + 1, truncated + trace.metadata.truncated
    print(f"Wrote {written} traces of {', '.join(hooks)} to {escape(str(options.output))}")
    if truncated:
        print(f"{truncated} prompts were cut short by --max-tokens or the model's length, and are marked as truncated.")
    return EXIT_OK
