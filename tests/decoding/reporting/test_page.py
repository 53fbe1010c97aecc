"""`report.html` in Chromium."""

import random
import shutil

import pytest
from playwright.sync_api import expect

from benchmarks.report import enlarge_run
from decoding.metrics.catalog import METRICS
from decoding.reporting.page import review_data
from tests.decoding.reporting.cases import (
    MARKUP,
    PHONE,
    QUOTING,
    ROWS,
    TOLLS,
    click_element,
    get_address,
    get_texts,
    press_keys,
    wait_for_render,
)
from tests.helpers import FORMAT_V1, read_metrics, read_rows, run_decode, write_rows

DISPUTE = {"view": "summaries", "cluster": "ferry", "system": "given", "sentence": "2"}
SELECTED_SENTENCE = ".sentence[aria-current]"


def get_overflow(page, selector="html"):
    return page.locator(selector).first.evaluate("element => element.scrollWidth - element.clientWidth")


def is_unobscured(page, selector):
    """Return whether the first line of the element is on screen, with nothing over it."""
    return page.locator(selector).evaluate(
        """element => {
            const { x, y, width, height } = element.getClientRects()[0];
            return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


class TestResults:
    def test_every_metric_and_system_is_explained(self, open_report, runs):
        page = open_report()
        terms = {text.split()[0]: text for text in get_texts(page, ".definitions dt")}
        assert terms.keys() == read_metrics(runs / "news")["systems"]["given"].keys()
        assert ["higher is" in terms["rouge1"], "lower is" in terms["nehr"], "no better" in terms["words"]] == [
            True
        ] * 3
        expect(page.locator(".systems")).to_contain_text("Copies the opening of each document")
        expect(page.locator(".caveat")).to_contain_text("Copying wins the verifier's own metrics")
        assert get_texts(page, "#results h3") == ["Low disagreement 9 clusters", "High disagreement 1 cluster"]
        assert page.locator("svg circle").count() == page.locator(".bars .bar").count() == 3

    def test_tables_of_every_metric_fit_1280_pixels(self, open_report, runs, tmp_path, monkeypatch):
        values = random.Random(0)
        for name in ("news", "audit"):
            shutil.copytree(runs / name, tmp_path / name)
            path = tmp_path / name / "scores/verdicts.jsonl"
            extra_names = "judge", "recall", "citation_precision"
            write_rows(path, [row | {name: values.random() for name in extra_names} for row in read_rows(path)])
        monkeypatch.setattr("decoding.reporting.saved_runs._add_missing_scores", lambda *_: None)
        run_decode(
            "report", tmp_path / "news", tmp_path / "audit", "--out", tmp_path / "out", "--metrics", ",".join(METRICS)
        )
        page = open_report(tmp_path / "out")
        page.evaluate("document.querySelectorAll('#results details').forEach(details => details.open = true)")
        assert page.locator(".metrics").first.locator("thead th").count() == 11
        assert set(page.locator(".scroller").evaluate_all("all => all.map(e => e.scrollWidth - e.clientWidth)")) == {0}

    def test_any_system_can_be_the_baseline(self, open_report):
        page = open_report()
        expect(page.locator("#results")).to_contain_text("two-sided paired sign-flip test at the 5% level")
        conclusion = page.locator(".conclusions li").first
        expect(conclusion).to_contain_text("lead against given. Significantly better: supported")
        assert "seconds" in conclusion.inner_text().partition("Too few clusters differ to tell")[2]
        page.select_option("#baseline", "lead")
        page.reload()
        expect(conclusion).to_contain_text("given against lead. Significantly worse: supported")
        page.go_back()
        expect(conclusion).to_contain_text("lead against given.")
        expect(page.locator("#baseline")).to_have_value("given")


class TestFailures:
    def test_the_list_has_every_failure_with_a_reason_and_filters(self, open_report, runs):
        page = open_report(view="failures")
        summaries = read_rows(runs / "news/summaries.jsonl")
        verdicts = [sentence["verdict"] for row in summaries for sentence in row["sentences"] or [{"verdict": "empty"}]]
        assert get_texts(page, ".failure [data-verdict]") == [verdict for verdict in verdicts if verdict != "supported"]
        assert all(len(reason.split()) >= 3 for reason in get_texts(page, ".failure .reason"))

        page.select_option("#failure-system", "given")
        page.select_option("#failure-verdict", "unsupported")
        page.locator("#failure-verdict").blur()
        press_keys(page, "/", *"LISBON tom")
        assert get_texts(page, ".failure div .prose") == ["Tom Abara moved to Lisbon."]
        expect(page.locator(".failure mark")).to_have_text("Lisbon")
        expect(page.locator(".failure .quotation")).to_contain_text("Nearest only")
        click_element(page, ".failure")
        expect(page.locator(SELECTED_SENTENCE)).to_have_text("Tom Abara moved to Lisbon.")
        expect(page.locator("#failure-position")).to_have_text("Failure 1 of 1, filtered")
        page.go_back()
        expect(page.locator("#failure-search")).to_have_value("LISBON tom")
        expect(page.locator(".failure")).to_be_focused()

    def test_a_count_in_the_results_opens_its_failures(self, open_report):
        page = open_report()
        click_element(page, ".tally [data-verdict=empty]")
        assert get_texts(page, ".failure .reason") == ["The summary is empty."]
        click_element(page, ".failure")
        expect(page.locator(".card[aria-current]")).to_contain_text("The summary is empty.")


class TestSummaries:
    def test_input_text_stays_text_and_offsets_count_code_points(self, open_report):
        page = open_report(view="summaries")
        click_element(page, ".sentence")
        assert get_address(page)["cluster"] == page.locator("#cluster-id").text_content() == MARKUP
        assert get_texts(page, "#sources h3")[0] == "1 <b>notes.txt"
        assert get_texts(page, "#sources .prose")[0] == ROWS[0]["documents"][0]["text"]
        assert get_texts(page, ".passage[data-role=contradicting]") == ["The vote was 7 to 2."]
        assert (page.title(), page.locator("img").count()) == ("FADCO report", 0)

    def test_passages_differ_by_line_and_label_and_step_with_their_source(self, open_report):
        page, styles = open_report(**DISPUTE), set()
        read_style = "e => getComputedStyle(e).textDecorationStyle + ' ' + e.dataset.label"
        for toll, source in zip(TOLLS, ("herald.html", "wire.txt"), strict=True):
            expect(page.locator(".passage.current")).to_have_text(toll)
            expect(page.locator("#passage-source")).to_contain_text(source)
            assert is_unobscured(page, ".passage.current")
            assert is_unobscured(page, "#sources section:has(.current) h3")
            styles.add(page.locator(".passage.current").evaluate(read_style))
            click_element(page, "#next-passage")
        assert get_texts(page, "#verdict .quotation .prose") == list(TOLLS)
        page.locator("#sources button").click()
        assert get_texts(page, "#sources .prose")[1] == ROWS[1]["documents"][1]["text"]
        page = open_report(view="summaries", cluster="invented", system="given", sentence=1)
        styles.add(page.locator(".passage.current").evaluate(read_style))
        assert styles == {"solid Supports", "wavy Contradicts", "dotted Nearest only"}

    def test_repairs_show_the_draft_and_each_step(self, open_report):
        page = open_report(view="summaries")
        page.locator(".repairs summary").click()
        draft, final = page.locator(".repairs > .side-by-side .diff").all_inner_texts()
        assert draft.strip() == ROWS[0]["prediction"]
        assert final.strip() == "The vote was 7 to 2. The council approved the budget."
        deletion, swap = (" ".join(text.split()) for text in page.locator(".repairs li").all_inner_texts())
        assert deletion == "Deleted. The sentence did not pass. Before Tom Abara moved to Lisbon. After Removed"
        assert swap.endswith("The figure is wrong. Before The vote was 7 to 3. After The vote was 7 to 2.")
        expect(page.locator(".candidates li").first).to_contain_text("selected · input")

    def test_back_and_reload_keep_the_selection(self, open_report):
        page = open_report(view="summaries", cluster="ferry")
        click_element(page, ".sentence[data-verdict=disputed]")
        assert get_address(page) == DISPUTE
        click_element(page, "#next-cluster")
        expect(page.locator(".summary").first).to_have_text("Penguins painted the harbor.")
        for navigate in (page.go_back, page.reload):
            navigate()
            expect(page.locator("#cluster-id")).to_have_text("ferry")
            expect(page.locator(SELECTED_SENTENCE)).to_have_text(TOLLS[0])

    def test_a_wrong_address_shows_no_other_cluster(self, open_report):
        page = open_report(view="summaries", cluster="missing")
        expect(page.locator("#error")).to_have_text('This report has no cluster with the id "missing".')
        expect(page.locator("#workspace")).to_be_hidden()
        page = open_report(**DISPUTE | {"sentence": "99", "passage": "x"})
        assert (page.locator(SELECTED_SENTENCE).count(), page.locator("#error").is_hidden()) == (0, True)

    def test_a_summary_is_copied_with_its_citations(self, open_report, runs):
        page = open_report(**DISPUTE)
        page.get_by_text("Copy with citations").first.click()
        expect(page.get_by_text("Copied", exact=True)).to_be_visible()
        text = page.evaluate("navigator.clipboard.readText()")
        assert "1. herald.html" in text
        assert f"## ferry: given\n\n{text}" in (runs / "news/summaries.md").read_text("utf-8")
        page.evaluate("delete Navigator.prototype.clipboard")
        page.locator(".card header button").first.click()
        expect(page.locator("textarea")).to_have_value(text)

    def test_the_keyboard_reaches_everything_and_space_does_not_scroll(self, open_report):
        page = open_report(view="summaries", cluster="ferry", size=(1280, 500))
        page.locator(".sentence").first.focus()
        press_keys(page, "Tab", "Space")
        assert (get_address(page), page.evaluate("scrollY")) == (DISPUTE, 0)
        press_keys(page, ".")
        expect(page.locator(".passage.current")).to_have_text(TOLLS[1])
        press_keys(page, "k")
        assert get_address(page) == DISPUTE | {"sentence": "1"}
        press_keys(page, "n", "n")
        assert get_address(page)["system"] == "lead"
        expect(page.locator(SELECTED_SENTENCE)).to_be_focused()
        press_keys(page, "Escape", "]")
        assert get_address(page) == {"view": "summaries", "cluster": "invented", "system": "lead"}
        press_keys(page, "/", *"mill-3", "Enter")
        expect(page.locator("#cluster-id")).to_have_text("mill-3")

    def test_on_a_phone_a_sentence_and_its_evidence_are_both_on_screen(self, open_report):
        page = open_report(size=PHONE)
        for view in ("results", "failures", "disagreements", "summaries"):
            click_element(page, f"[data-tab={view}]")
            assert get_overflow(page) == 0, view
        click_element(page, "#next-cluster")
        click_element(page, f".card[data-system='{QUOTING}'] [data-verdict=disputed]")
        for _ in TOLLS:
            assert all(is_unobscured(page, part) for part in (SELECTED_SENTENCE, ".passage.current", "#passage-source"))
            click_element(page, "#next-passage")


class TestKindsOfRun:
    def test_disagreements_are_side_by_side_and_include_those_of_the_command(self, open_report, runs, tmp_path):
        shutil.copytree(runs / "news", tmp_path / "news")
        first, second = (
            {"document": index, "start": 0, "source": f"Document {index + 1}", "text": f"It cost ${price} million."}
            for index, price in enumerate((4, 9))
        )
        row = {"id": "invented", "reason": "$4 million against $9 million", "first": first, "second": second}
        write_rows(tmp_path / "news/disagreements.jsonl", [{"id": "corrupt"}, row])
        run_decode("report", tmp_path / "news")
        page = open_report(tmp_path / "news", view="disagreements")
        assert get_texts(page, "#disagreements strong") == ["12", "20", "$4", "$9"]
        left, right = (page.locator("#disagreements .quotation").nth(index).bounding_box() for index in range(2))
        assert (left["y"], left["x"] + left["width"] < right["x"]) == (right["y"], True)
        click_element(page, "#disagreements .row")
        assert get_address(page) == DISPUTE

    def test_a_check_run_shows_its_labels(self, open_report):
        page = open_report("audit")
        expect(page.locator("#results")).to_contain_text("Agreement with 11 labels")
        page = open_report("audit", view="summaries", cluster="ferry")
        expect(page.locator("#cards")).to_contain_text("The input labels this row as supported.")

    def test_a_markdown_answer_keeps_its_lines_and_its_repair_is_shown(self, open_report, fake_flags, tmp_path):
        page = open_report("audit", view="summaries", cluster="audit-only")
        assert get_texts(page, ".summary") == [ROWS[-1]["prediction"]]
        assert get_texts(page, ".summary mark") == ["Lisbon"]
        click_element(page, ".sentence[data-verdict=no-claim]")
        expect(page.locator("#verdict")).to_have_text("no-claim It asserts nothing, and counts in no rate.")

        run_decode(
            "repair", "--input", write_rows(tmp_path / "in.jsonl", ROWS[-1:]), "--out", tmp_path / "run", *fake_flags
        )
        page = open_report(tmp_path / "run")
        expect(page.locator(".repairs > .side-by-side del")).to_contain_text("Lisbon")
        expect(page.locator(".repairs li")).to_contain_text("Lisbon")

    def test_compared_runs_show_the_clusters_of_either(self, open_report):
        page = open_report("both", view="summaries", cluster="ferry")
        assert get_texts(page, ".card h2") == ["news/given", "news/lead", f"news/{QUOTING}", "audit/given", "Reference"]
        page = open_report("both", view="summaries", cluster="audit-only")
        assert get_texts(page, ".card h2") == ["audit/given", "Reference"]

    @pytest.mark.parametrize("name", ["decode-finished", "check-finished"])
    def test_a_run_of_the_first_release_opens(self, name, open_report, tmp_path):
        shutil.copytree(FORMAT_V1 / name, tmp_path / name)
        run_decode("report", tmp_path / name)
        page = open_report(tmp_path / name, view="failures")
        assert all(len(reason.split()) >= 3 for reason in get_texts(page, ".failure .reason"))
        click_element(page, ".failure")
        expect(page.locator("#passage-source")).to_contain_text(", line ")
        assert is_unobscured(page, ".passage.current >> nth=0")

    def test_a_large_run_reaches_every_cluster_and_says_what_is_left_out(
        self, open_report, runs, tmp_path, monkeypatch
    ):
        enlarge_run(runs / "news", tmp_path / "run", 102)
        monkeypatch.setattr(review_data, "MAX_COMPLETE_BYTES", 1)
        monkeypatch.setattr(review_data, "_BLOCK_CHARACTERS", 50_000)
        run_decode("report", tmp_path / "run")

        page = open_report(tmp_path / "run", view="failures", of="given")
        expect(page.locator("main > .notice:visible")).to_contain_text("leaves out the uncited source text")
        for _ in range(2):
            page.get_by_text("Show more").click()
        page.locator(".failure").last.click()
        expect(wait_for_render(page).locator("#cluster-position")).to_have_text("102 of 102")
        expect(page.locator("#cards")).to_contain_text("only the cited passages")
        expect(page.locator("#sources .gap").first).to_contain_text("characters left out")
        assert get_texts(page, ".passage") == list(TOLLS)
