"""`--generator openai:MODEL`, against servers that the tests start on loopback."""

import json
import socket
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from decoding.backbones.server import REASONING_TOKENS, ServerError, ServerModel
from decoding.backbones.text_model import CompletionRequest
from decoding.settings import ServerSettings
from fadco_core.errors import FadcoError
from tests.helpers import FERRY_DOCUMENTS, read_rows, run_decode, write_rows
lazy from tests.processes import start_command

API_KEY = "sk-test-0123456789"
SANK, RESCUED = "The ferry sank near the harbor on Sunday.", "Divers rescued 52 passengers from the cold water."
CHAT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def build_reply(*texts, finish_reason="stop", log_probabilities=()):
    choices = [
        {"index": index, "finish_reason": finish_reason, "message": {"role": "assistant", "content": text}}
        for index, text in enumerate(texts)
    ]
    for choice, value in zip(choices, log_probabilities, strict=False):
        choice["logprobs"] = {"content": [{"token": "x", "logprob": value, "top_logprobs": []}]}
    return 200, {"choices": choices}


def build_error(status, message):
    return status, {"error": {"message": message}}


class ScriptedHandler(BaseHTTPRequestHandler):
    """Replies with `server.build_response(body)`: a status and a JSON value, or `None` to close the connection."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(body)
        if response := self.server.build_response(body):
            content = json.dumps(response[1]).encode()
            self.send_response(response[0])
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Retry-After-Ms", "1")
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), ScriptedHandler) as server:
        server.requests, server.build_response = [], lambda body: build_reply(f"{SANK} {RESCUED}")
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", API_KEY)
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}).start()
        yield server
        server.shutdown()


@pytest.fixture
def complete_prompt(server):
    """Return a function that connects, and then sends one request to the scripted `build_response`."""

    def send_request(build_response, settings=None, **request):
        model = ServerModel("tiny", settings or ServerSettings())
        server.requests, server.build_response = [], build_response
        return model.complete_prompts([CompletionRequest("Summarize.", 50, **request)])[0]

    return send_request


@pytest.fixture
def decode_flags(tmp_path, fake_flags):
    write_rows(tmp_path / "input.jsonl", [{"id": "ferry", "documents": FERRY_DOCUMENTS}])
    return "--input", tmp_path / "input.jsonl", "--out", tmp_path / "run", "--generator", "openai:tiny", *fake_flags


@pytest.mark.offline
def test_a_run_uses_the_server_and_stores_no_key(server, decode_flags, tmp_path, capsys):
    run_decode(*decode_flags, "--systems", "grounded,greedy", "--wandb.mode", "offline")
    assert [row["summary"] for row in read_rows(tmp_path / "run/summaries.jsonl")] == [f"{SANK} {RESCUED}"] * 2
    assert [SANK in request["messages"][0]["content"] for request in server.requests] == [False, True, True]
    assert not any(API_KEY.encode() in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert API_KEY not in "".join(capsys.readouterr())


@pytest.mark.offline
def test_a_pool_uses_n_and_log_probabilities(server, decode_flags, tmp_path):
    server.build_response = lambda body: (
        build_reply(SANK, RESCUED, log_probabilities=(-2, -1)) if body.get("n") == 2 else build_reply("A whale sang.")
    )
    run_decode(*decode_flags, "--systems", "constrained", "--pool.size", 3)
    [row] = read_rows(tmp_path / "run/summaries.jsonl")
    assert [(each["origin"], each["likelihood"]) for each in row["candidates"]] == [
        ("greedy", 0),
        ("sample", -2),
        ("sample", -1),
    ]
    assert row["summary"] == RESCUED


@pytest.mark.offline
def test_a_system_that_needs_tokens_is_refused_by_name(server, decode_flags, run_failing_command, tmp_path):
    message = run_failing_command(run_decode, *decode_flags, "--systems", "grounded,beam,constrained-heal")
    assert "beam, constrained-heal cannot use the generator openai:tiny" in message
    assert not server.requests and not (tmp_path / "run").exists()


@pytest.mark.offline
@pytest.mark.parametrize(
    ("response", "expected"),
    [
        (build_error(401, f"Incorrect API key: {API_KEY[:10]}"), "refused the key; check OPENAI_API_KEY"),
        (build_error(404, f"No such model for {API_KEY}"), "has no model 'tiny'"),
        (build_error(429, "Slow down"), "limited the rate in 3 attempts"),
        (build_error(500, "Crashed"), "failed to run the model 'tiny': Crashed"),
        ((200, {"status": "ok"}), "returned no chat completion"),
    ],
)
def test_a_server_failure_stops_the_command(response, expected, server, decode_flags, run_failing_command, tmp_path):
    server.build_response = lambda body: response
    message = run_failing_command(run_decode, *decode_flags)
    assert expected in message
    assert API_KEY[:10] not in message
    assert not (tmp_path / "run").exists()


@pytest.mark.offline
def test_too_long_a_prompt_skips_only_its_row(server, decode_flags, tmp_path):
    write_rows(tmp_path / "input.jsonl", [{"documents": FERRY_DOCUMENTS}, {"documents": ["A whale sang all night."]}])
    overflow = build_error(400, "This model's maximum context length is 64 tokens; lower max_completion_tokens.")
    server.build_response = lambda body: overflow if "whale" in body["messages"][0]["content"] else build_reply(SANK)
    run_decode(*decode_flags)
    [skipped] = read_rows(tmp_path / "run/skipped.jsonl")
    assert "exceeds the context of tiny; lower packing.budget" in skipped["reason"]
    assert len(read_rows(tmp_path / "run/summaries.jsonl")) == 1


@pytest.mark.offline
@pytest.mark.parametrize("failure", [build_error(429, "Slow down"), None], ids=["rate limit", "closed connection"])
def test_a_transient_failure_is_retried(failure, complete_prompt, server):
    [completion] = complete_prompt(lambda body: failure if len(server.requests) == 1 else build_reply(SANK))
    assert (completion.text, len(server.requests)) == (SANK, 2)


@pytest.mark.offline
@pytest.mark.parametrize(("delay", "expected"), [(0, "connection to .* failed in 1 attempts"), (3, "within 2 seconds")])
def test_a_missing_reply_is_an_error(delay, expected, complete_prompt):
    with pytest.raises(ServerError, match=expected):
        complete_prompt(lambda body: time.sleep(delay), ServerSettings(timeout=2, retries=0))


@pytest.mark.offline
def test_concurrency_is_bounded_and_order_is_kept(server):
    model, barrier, slots = (
        ServerModel("tiny", ServerSettings(concurrency=2)),
        threading.Barrier(2),
        threading.Semaphore(2),
    )

    def echo_prompt(body):
        if not slots.acquire(blocking=False):
            return build_error(400, "A third simultaneous request")
        barrier.wait(30)
        slots.release()
        return build_reply(body["messages"][0]["content"])

    server.build_response = echo_prompt
    results = model.complete_prompts([CompletionRequest(prompt, 5) for prompt in "abcdef"])
    assert [completion.text for [completion] in results] == list("abcdef")


@pytest.mark.offline
def test_a_rejected_or_ignored_parameter_is_worked_around(complete_prompt, server):
    rejection = build_error(400, "Unsupported parameter: 'logprobs'.")
    completions = complete_prompt(
        lambda body: rejection if "logprobs" in body else build_reply(f"Seed {body['seed']}."), count=3, temperature=1.0
    )
    assert [completion.text for completion in completions] == ["Seed 0.", "Seed 1.", "Seed 2."]
    assert len(server.requests) == 4


@pytest.mark.offline
@pytest.mark.parametrize("reasoning", [None, "<think>The user wants"])
@pytest.mark.parametrize("answer", [SANK, ""])
def test_a_reasoning_only_reply_is_retried_once_with_more_tokens(reasoning, answer, complete_prompt, server):
    def build_response(body):
        is_enough = answer and body["max_completion_tokens"] > REASONING_TOKENS
        return (
            build_reply(f"<think>Hm.</think>\n{answer}")
            if is_enough
            else build_reply(reasoning, finish_reason="length")
        )

    assert [completion.text for completion in complete_prompt(build_response)] == [answer]
    assert len(server.requests) == 2


@pytest.mark.offline
def test_a_truncated_sentence_is_dropped(server, decode_flags, tmp_path):
    server.build_response = lambda body: build_reply(f"{SANK} Divers rescued 5", finish_reason="length")
    run_decode(*decode_flags, "--systems", "greedy")
    assert read_rows(tmp_path / "run/summaries.jsonl")[0]["summary"] == SANK


@pytest.mark.offline
def test_no_client_is_created_without_an_address_or_a_key(monkeypatch):
    monkeypatch.setattr("openai.OpenAI", lambda **_: pytest.fail("a client was created"))
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with pytest.raises(FadcoError, match="requires OPENAI_BASE_URL"):
        ServerModel("tiny", ServerSettings())


@pytest.mark.slow
def test_transformers_serve_writes_a_summary(decode_flags, tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as reservation:
        port = reservation.getsockname()[1]
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{port}/v1")
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    flags = "--host", "127.0.0.1", "--port", port, "--device", "cpu", "--dtype", "float32"
    with start_command("transformers.cli.transformers", "serve", CHAT_MODEL, *flags) as process:
        wait_until_listening(port, process)
        run_decode(*decode_flags, "--generator", f"openai:{CHAT_MODEL}", "--words", 8, "--mending.repairs", "[quote]")
    [row] = read_rows(tmp_path / "run/summaries.jsonl")
    assert {sentence["verdict"] for sentence in row["sentences"]} == {"supported"}
    assert "warning" not in row


def wait_until_listening(port, process, timeout_seconds=600):
    deadline = time.monotonic() + timeout_seconds
    while True:
        with socket.socket() as client:
            if client.connect_ex(("127.0.0.1", port)) == 0:
                return
        assert process.is_alive() and time.monotonic() < deadline, "the server did not start"
        time.sleep(0.1)
