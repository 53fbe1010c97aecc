"""The pipeline and the output file of `repair`."""

from dataclasses import replace

from decoding.backbones.text_model import TextFunction
from decoding.context.batch import Generator
from decoding.loading import load_audit_pipeline, load_generator
from decoding.pipeline import Pipeline
from decoding.repair.answers.repairer import AnswerRepairer
from decoding.run.directory import REPAIRED_FILE_NAME, RunDirectory
from decoding.run.settings import REPAIR_SYSTEM_NAME, RepairConfig
from decoding.settings import DecodingConfig
from decoding.systems import AUDIT_SYSTEM
from fadco_core.errors import raise_unless
from fadco_core.files import write_atomically
lazy from fadco_core.runtime.hardware import Hardware
lazy from fadco_core.runtime.inference import InferenceCache


def build_repair_pipeline(audit_pipeline: Pipeline, generator: Generator | None = None) -> Pipeline:
    """Return a pipeline that repairs the input's texts, with the verifier that `audit_pipeline` has loaded."""
    system = replace(AUDIT_SYSTEM, repairer=AnswerRepairer(uses_writer=generator is not None))
    return Pipeline({REPAIR_SYSTEM_NAME: system}, audit_pipeline.checker, generator, audit_pipeline.constraints)


def load_rewriter(
    config: RepairConfig, hardware: Hardware, generate_text: TextFunction | None = None
) -> Generator | None:
    """Load `config.generator` if it is set. `generate_text` overrides it."""
    if config.generator is None:
        return None
    return load_generator(DecodingConfig(generator=config.generator, server=config.server), hardware, generate_text)


def load_repair_pipeline(config: RepairConfig, hardware: Hardware, inference_cache: InferenceCache | None) -> Pipeline:
    """Load the verifier and, if `config` names one, the generator."""
    generator = load_rewriter(config, hardware)
    return build_repair_pipeline(load_audit_pipeline(config, hardware, inference_cache), generator)


def write_repaired_text(run: RunDirectory) -> None:
    """Write the run's only text as `repaired.md`, with its own line ends. A copy that the user edited is kept."""
    [summary], path = run.read_summaries(run.find_done_ids()), run.path / REPAIRED_FILE_NAME
    content = summary.summary.encode()
    raise_unless(
        not path.exists() or path.read_bytes() == content,
        f"{path} changed since `repair` wrote it; move it away, or pass --overwrite to replace it",
    )
    with write_atomically(path) as temporary_path:
        temporary_path.write_bytes(content)
