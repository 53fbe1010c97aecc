"""Loading models by hub name."""

import pytest
import torch
from huggingface_hub import constants, get_session, is_offline_mode
from transformers import AutoConfig, AutoModelForSequenceClassification, modeling_utils

from fadco_core.errors import FadcoError
from fadco_core.runtime import hub
from fadco_core.runtime.hub import load_tokenizer  # Imported before the session memoizes it.
from tests.helpers import SMALL_NLI


def test_hub_name_loads_beside_a_directory_named_like_its_owner(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cross-encoder").mkdir()
    assert hub.load_config(SMALL_NLI).model_type == "deberta-v2"
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(FadcoError, match="no such model directory, and loading it from the hub failed"):
        hub.load_config("cross-encoder/mistyped")


def test_a_cached_configuration_loads_without_a_request(monkeypatch):
    hub.load_config(SMALL_NLI)
    requests = []
    monkeypatch.setitem(get_session().event_hooks, "request", [requests.append])
    hub.load_config(SMALL_NLI)
    assert requests == []
    AutoConfig.from_pretrained(SMALL_NLI)  # Confirms that the hook records a request.
    assert requests or is_offline_mode()


def test_model_with_only_bin_weights_starts_no_conversion(tmp_path, monkeypatch):
    config = hub.load_config(SMALL_NLI)
    config.update({"vocab_size": 8, "num_hidden_layers": 1})
    weights_path = tmp_path / "pytorch_model.bin"
    torch.save(AutoModelForSequenceClassification.from_config(config).state_dict(), weights_path)
    conversions = []
    monkeypatch.setenv("DISABLE_SAFETENSORS_CONVERSION", "")
    monkeypatch.delenv("DISABLE_SAFETENSORS_CONVERSION")
    monkeypatch.setattr(modeling_utils, "is_offline_mode", lambda: False)
    monkeypatch.setattr(modeling_utils, "has_file", lambda *_, **__: False)
    monkeypatch.setattr(modeling_utils, "auto_conversion", lambda *arguments, **_: conversions.append(arguments))
    monkeypatch.setattr(
        modeling_utils, "cached_file", lambda _, name, **__: str(weights_path) if name == weights_path.name else None
    )
    hub.load_model(AutoModelForSequenceClassification, SMALL_NLI, config=config)
    assert not conversions
    monkeypatch.setenv("DISABLE_SAFETENSORS_CONVERSION", "0")  # Confirms that the mocks reach the conversion.
    hub.load_model(AutoModelForSequenceClassification, SMALL_NLI, config=config)
    assert conversions


def test_a_huge_request_timeout_is_reduced_to_one_that_a_selector_accepts(monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_ETAG_TIMEOUT", 1_500_000_000)
    hub.load_config(SMALL_NLI)
    assert 86_400 < constants.HF_HUB_ETAG_TIMEOUT < 2**31 / 1000


def test_a_cached_tokenizer_loads_without_a_request(monkeypatch):
    load_tokenizer(SMALL_NLI)
    requests = []
    monkeypatch.setitem(get_session().event_hooks, "request", [requests.append])
    assert load_tokenizer(SMALL_NLI).model_max_length == 512
    assert requests == []
