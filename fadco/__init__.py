"""Multi-document summaries that you can check, sentence by sentence."""

lazy from decoding.candidates import Candidate
lazy from decoding.context.batch import BatchContext, CandidateGenerator
lazy from decoding.metrics.protocol import BatchMetric, Metric
lazy from decoding.repair.protocol import Repairer, RepairResult
lazy from decoding.results import CandidateRecord, Repair, Summary
lazy from decoding.selection.selectors import Selector
lazy from decoding.systems import System
lazy from fadco.api import Summarizer, Verifier
lazy from fadco_core.corpus.cluster import Cluster
lazy from fadco_core.corpus.documents.document import Document
lazy from fadco_core.corpus.documents.reading import read_documents
lazy from fadco_core.errors import FadcoError
lazy from verifier.claims import Claim, ClaimScore, ClaimScorer
lazy from verifier.disagreements.results import Disagreement
lazy from verifier.verdicts import Entity, Evidence, Sentence

__all__ = [
    "BatchContext",
    "BatchMetric",
    "Candidate",
    "CandidateGenerator",
    "CandidateRecord",
    "Claim",
    "ClaimScore",
    "ClaimScorer",
    "Cluster",
    "Disagreement",
    "Document",
    "Entity",
    "Evidence",
    "FadcoError",
    "Metric",
    "Repair",
    "RepairResult",
    "Repairer",
    "Selector",
    "Sentence",
    "Summarizer",
    "Summary",
    "System",
    "Verifier",
    "read_documents",
]
