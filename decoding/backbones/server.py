"""A model on an OpenAI-compatible server, through the `openai` package and its environment variables."""

import logging
import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

import openai
from openai.types.chat.chat_completion import Choice

from decoding.backbones.text_model import SERVER_PREFIX, Completion, CompletionRequest, remove_reasoning
from decoding.settings import ServerSettings
from fadco_core.errors import FadcoError, raise_unless

REASONING_TOKENS = 4096
"""Added to every length limit once a model has spent a whole limit on reasoning."""
_PLACEHOLDER_KEY = "no-key"
"""The client requires a key, although most local servers do not."""
_MAX_DETAIL_CHARACTERS = 300
_CONTEXT_OVERFLOW = re.compile(
    r"context[ _](?:length|size|window)|max(?:imum)?[ _]model[ _]len|too (?:long|many tokens)", re.IGNORECASE
)

logger = logging.getLogger(__name__)


class ServerError(FadcoError, OSError):
    """A failure that no row caused. As an `OSError`, it stops a run instead of skipping rows."""


class ServerModel:
    """Sends chat completion requests, at most `settings.concurrency` at a time.

    The constructor sends one request without user data, so that a wrong address, key or name fails at once.
    """

    def __init__(self, name: str, settings: ServerSettings) -> None:
        raise_unless(name, f"generator must have the form {SERVER_PREFIX}MODEL, got {SERVER_PREFIX!r}")
        self._name, self._settings = name, settings
        self._api_key = os.environ.get("OPENAI_API_KEY", "").strip()
        raise_unless(
            self._api_key or os.environ.get("OPENAI_BASE_URL"),
            f"{SERVER_PREFIX}{name} requires OPENAI_BASE_URL for your own server, or OPENAI_API_KEY for OpenAI's",
        )
        self._client = openai.OpenAI(
            api_key=self._api_key or _PLACEHOLDER_KEY, timeout=settings.timeout, max_retries=settings.retries
        )
        url = self._client.base_url
        self._address = f"{url.scheme}://{url.netloc.decode()}{url.path}"  # Without any credentials in the URL.
        self._rejected_parameters: set[str] = set()
        self._reasoning_tokens = 0
        self._request_choices(CompletionRequest("Reply with one word.", max_tokens=16))

    def complete_prompts(self, requests: Sequence[CompletionRequest]) -> list[list[Completion]]:
        with ThreadPoolExecutor(self._settings.concurrency) as executor:
            return list(executor.map(self._complete_prompt, requests))

    def _complete_prompt(self, request: CompletionRequest) -> list[Completion]:
        completions: list[Completion] = []
        while (missing_count := request.count - len(completions)) > 0:  # Some servers ignore `n`.
            reasoning_tokens = self._reasoning_tokens
            remainder = replace(
                request,
                max_tokens=request.max_tokens + reasoning_tokens,
                count=missing_count,
                seed=request.seed + len(completions),
            )
            received = list(map(_parse_choice, self._request_choices(remainder)))
            if not reasoning_tokens and not any(completion.text or completion.is_finished for completion in received):
                self._reasoning_tokens = REASONING_TOKENS
            else:
                completions += received[:missing_count]
        return completions

    def _request_choices(self, request: CompletionRequest) -> list[Choice]:
        """Send `request`, and send it again without any optional parameter that the server rejects by name."""
        parameters: dict[str, Any] = {
            "max_completion_tokens": request.max_tokens,
            "temperature": request.temperature,
            "logprobs": True,
        }
        if request.temperature:
            parameters |= {"top_p": request.top_p, "seed": request.seed}
        if request.count > 1:
            parameters["n"] = request.count
        parameters = {name: value for name, value in parameters.items() if name not in self._rejected_parameters}
        try:
            response = self._client.chat.completions.create(
                model=self._name, messages=[{"role": "user", "content": request.prompt}], **parameters
            )
        except openai.APIError as error:
            if not (rejected_name := _find_rejected_parameter(error, list(parameters))):
                raise self._translate_error(error) from None  # The cause holds the request's headers.
            logger.warning("%s rejects the parameter %s, so requests omit it", self._address, rejected_name)
            self._rejected_parameters.add(rejected_name)
            return self._request_choices(request)
        if not (choices := getattr(response, "choices", None)):  # The client does not validate a response.
            raise ServerError(f"{self._address} returned no chat completion; check OPENAI_BASE_URL")
        return choices

    def _translate_error(self, error: openai.APIError) -> FadcoError:
        """Return a `ServerError`, or a `FadcoError` if only this request's prompt is at fault."""
        server, attempts = self._address, f"{self._settings.retries + 1} attempts (server.retries)"
        detail = _get_error_message(error)
        detail = (detail.replace(self._api_key, "***") if self._api_key else detail)[:_MAX_DETAIL_CHARACTERS]
        match error:
            case openai.APITimeoutError():
                seconds = f"{self._settings.timeout:g} seconds (server.timeout)"
                return ServerError(f"{server} did not reply within {seconds} in {attempts}")
            case openai.APIConnectionError():
                return ServerError(f"the connection to {server} failed in {attempts}; check OPENAI_BASE_URL")
            case openai.AuthenticationError():  # Its message can quote a part of the key.
                return ServerError(f"{server} refused the key; check OPENAI_API_KEY")
            case openai.RateLimitError():
                return ServerError(f"{server} limited the rate in {attempts}; lower server.concurrency: {detail}")
            case _ if _CONTEXT_OVERFLOW.search(detail):
                return FadcoError(f"the prompt exceeds the context of {self._name}; lower packing.budget: {detail}")
            case openai.BadRequestError() | openai.UnprocessableEntityError():
                return FadcoError(f"{server} rejected a request for the model {self._name!r}: {detail}")
            case openai.NotFoundError():
                return ServerError(f"{server} has no model {self._name!r}, or is not a chat API's base URL: {detail}")
        return ServerError(f"{server} failed to run the model {self._name!r}: {detail}")


def _parse_choice(choice: Choice) -> Completion:
    text = remove_reasoning((choice.message and choice.message.content) or "")
    tokens = (choice.logprobs and choice.logprobs.content) or []
    is_finished = choice.finish_reason not in ("length", "content_filter")
    return Completion(text, is_finished, sum(token.logprob for token in tokens), len(tokens))


def _get_error_message(error: openai.APIError) -> str:
    body = error.body if isinstance(error.body, dict) else {}
    return " ".join(str(body.get("message") or body.get("detail") or error.message).split())


def _find_rejected_parameter(error: openai.APIError, names: Sequence[str]) -> str | None:
    message = _get_error_message(error)
    is_rejection = isinstance(
        error, openai.BadRequestError | openai.PermissionDeniedError | openai.UnprocessableEntityError
    )
    if not is_rejection or _CONTEXT_OVERFLOW.search(message):
        return None
    words = {error.param, *re.findall(r"[\w.-]*\w", message)}
    return next((name for name in names if name in words), None)
