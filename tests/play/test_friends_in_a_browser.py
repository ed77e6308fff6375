"""Several real browsers at one table."""

import re
from itertools import pairwise

from playwright.sync_api import expect

from tests.support.servers import Server, ThreadedGunicorn
from tests.support.tab import DESKTOP, Tab
from tests.support.visitor import Visitor

DEAL = "KS 9C 5C TH QS 8C 5D 8H"
ANNOUNCEMENTS = """window.heard = [];
const spoken = change => change.type === "childList" ? [...change.addedNodes] : [change.target];
new MutationObserver(changes => heard.push(...changes.flatMap(spoken).map(n => n.textContent)))
    .observe(document.querySelector("[role=status]"),
        {childList: true, subtree: true, characterData: true})"""
POLLS = """window.polls = []; window.EventSource = class extends EventSource {
    constructor(url) { super(url); polls.push(performance.now()) } }"""


def test_three_friends_play_a_round_and_one_has_no_javascript(open_tab):
    ann = open_tab(DESKTOP).new(rules="classic", online="yes", players="Ann", cards=DEAL, timer=120)
    ann.page.context.grant_permissions(["clipboard-read"])
    ann.page.get_by_role("button", name="Copy link").click()
    link = ann.page.evaluate("navigator.clipboard.readText()")
    assert link == ann.page.url
    bo, cy = open_tab().join(link, "Bo"), open_tab(script=False).join(link, "Cy")
    expect(ann("[data-seat]")).to_have_count(3)

    ann("[name=command]").press_sequentially("2")
    bo.bet(10)
    cy.bet(5)
    expect(ann("[role=status]")).to_contain_text("Cy bet 5")
    ann.page.keyboard.type("5")
    ann.moving(lambda: ann.page.keyboard.press("Enter"))
    expect(ann("[data-hand]").first).to_have_attribute("data-bet", "25")

    bo.page.evaluate(ANNOUNCEMENTS)
    ann.press("Stand")
    expect(bo("[value=stand]")).to_be_enabled()
    bo.press("Stand")
    expect(cy("[value=stand]")).to_be_enabled(timeout=10_000)
    cy.press("Stand")
    expect(ann("[data-standings] li").first).to_contain_text("125")
    expect(bo("[role=status]")).to_contain_text("You lost 10")
    ann.bet(1)
    expect(bo("[role=status]")).to_contain_text("Ann bet 1")
    assert sum("You lost 10" in words for words in bo.page.evaluate("heard")) == 1


def test_the_clock_runs_down_and_the_hand_stands(open_tab):
    ann = open_tab().new(rules="classic", online="yes", cards="KS 9H QS 8H", timer=5).bet(10)
    expect(ann("[role=timer]")).to_have_text(re.compile("[0-3] s"))
    expect(ann("[role=status]")).to_contain_text("Time ran out. You stood on 20.", timeout=10_000)


def test_a_lost_connection_is_reported_and_brings_you_back_to_your_seat(open_tab):
    ann = open_tab().new(rules="classic", online="yes", players="Ann", timer=120)
    bo = open_tab().join(ann.page.url, "Bo")
    bo.page.context.set_offline(True)
    expect(bo("[role=alert]")).to_contain_text("Connection lost")
    ann.bet(25)
    bo.page.context.set_offline(False)
    expect(bo("[role=status]")).to_contain_text("Ann bet 25. You have 100 points.")
    expect(bo("[role=alert]")).to_have_count(0)


def test_a_refusal_goes_once_it_is_untrue(open_tab):
    ann = open_tab().new(
        rules="classic", online="yes", players="Ann", cards="KS 9C TH 6S 8C 8H", timer=120
    )
    bo = open_tab().join(ann.page.url, "Bo").bet(10)
    ann.bet(10)
    expect(bo("[data-hand]")).to_have_count(2)
    bo("[name=command]").fill("hit")
    bo(".submit").click()
    expect(bo("[role=alert]")).to_contain_text("Ann's turn")
    ann.press("Stand")
    expect(bo("[role=alert]")).to_have_count(0)


def test_a_lost_server_is_tried_again_every_few_seconds(open_tab):
    tab = open_tab().new(rules="classic", online="yes", timer=5)
    tab.page.evaluate(
        """() => { window.pauses = []; const later = setTimeout;
        window.EventSource = class { close() {} set onerror(end) { later(end, 0) } };
        window.setTimeout = (job, pause) =>
            pause > 4000 || pauses.push(pause) < 6 && later(job, 0);
        dispatchEvent(new Event("online")) }"""
    )
    tab.page.wait_for_function("() => pauses.length >= 6")
    assert tab.page.evaluate("pauses")[-2:] == [3000, 3000]


def test_where_the_server_cant_hold_a_stream_the_page_polls(open_tab, tmp_path):
    with ThreadedGunicorn(f"sqlite:///{tmp_path}/test.sqlite3", workers=1) as plain:
        ann, tab = Visitor(plain.port), open_tab()
        ann.new(rules="classic", online="yes", players="Ann")
        tab.page.add_init_script(POLLS)
        tab.page.goto(plain.url + ann.table)
        for name in ("Bo", "Cy", "Di"):
            ann.friend(name)
            expect(tab(f"[data-name={name}]")).to_be_visible()
        polls = tab.page.evaluate("polls")
        assert len(polls) > 2 and min(later - earlier for earlier, later in pairwise(polls)) > 400


def test_a_match_from_lobby_to_podium(open_tab):
    ann = open_tab().new(
        rules="classic", online="yes", players="Ann", rounds=1, cards="KS 9C TH QS 8C 8H"
    )
    bo = open_tab().join(ann.page.url, "Bo")
    bo.page.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => ++buzzes }")
    bo.page.get_by_role("button", name="Good luck!").click()
    expect(ann("[data-name=Bo] [data-said]")).to_have_text("🍀 Good luck!")
    ann.page.get_by_role("button", name="Start", exact=True).click()
    expect(bo.page).to_have_title(re.compile("^Your turn"))
    assert bo.page.evaluate("buzzes") == 1
    bo.bet(10)
    expect(bo.page).not_to_have_title(re.compile("^Your turn"))
    ann.bet(10).press("Stand")
    bo.press("Stand")
    expect(bo("[data-podium] h2")).to_have_text("Ann wins")
    ann.press("Next match")
    expect(bo("[data-podium]")).to_have_count(0)


def test_many_tabs_in_one_browser_block_no_move_and_all_keep_up(open_tab):
    first = open_tab().new(rules="classic", online="yes", players="Ann", timer=120, cards=DEAL)
    tabs = [first, *(Tab(first.page.context.new_page()) for _ in range(8))]
    for tab in tabs[1:]:
        tab.page.goto(first.page.url)
    tabs[3].bet(10)
    for tab in tabs:
        expect(tab("[data-hand]")).to_have_count(1)


def test_a_page_catches_up_after_a_restart(open_tab, tmp_path):
    with Server(f"sqlite:///{tmp_path}/test.sqlite3") as server:
        ann, tab = Visitor(server.port), open_tab()
        ann.new(online="yes", players="Ann", timer=120)
        tab.page.goto(server.url + ann.table)
        server.kill()
        expect(tab("[role=alert]")).to_contain_text("Connection lost")
        server.start()
        ann.friend("Bo")
        expect(tab("[data-name=Bo]")).to_be_visible(timeout=10_000)
        expect(tab("[role=alert]")).to_have_count(0)


def test_a_stream_that_goes_silent_is_replaced(open_tab, site):
    """As behind a proxy that saves its events up, or on a phone that has slept."""
    ann, tab = Visitor(site.port), open_tab()
    ann.new(online="yes", players="Ann", timer=120)
    tab.page.clock.install()
    tab.page.route(re.compile("events=all"), lambda route: None)
    tab.page.goto(ann.table)
    ann.friend("Bo")
    tab.page.clock.run_for(6000)
    expect(tab("[data-name=Bo]")).to_be_visible()


def test_a_hint_and_a_half_typed_line_outlast_a_friends_card(open_tab, site):
    bo = Visitor(site.port)
    bo.new(online="yes", players="Bo", timer=120, cards="2S 9C TH 3S 7C 8H 2D 2C")
    ann = open_tab().join(bo.table, "Ann").bet(10)
    ann("[name=say]").press_sequentially("Good")
    bo.type("10")
    expect(ann("[value=hit]")).to_be_visible()
    ann.page.keyboard.type(" deal")
    ann.page.keyboard.press("Enter")
    expect(ann("[data-name=Ann] [data-said]")).to_have_text("Good deal")
    expect(ann("[name=say]")).to_have_value("")
    ann.page.get_by_role("button", name="Hint").click()
    expect(ann(".advice")).to_be_visible()
    bo.type("hit")
    expect(ann("[data-name=Bo] [data-card]")).to_have_count(3)
    expect(ann(".advice")).to_be_visible()
    ann("label[for=say]").click()
    ann.page.get_by_role("button", name="Ouch!").click()
    expect(ann("[data-name=Ann] [data-said]")).to_have_text("😭 Ouch!")


def test_resume_works_at_the_first_click(open_tab):
    ann = open_tab(DESKTOP).new(online="yes", timer=120, cards="KS TH 6S 8H").bet(10)
    ann("[data-key=host].menu > summary").click()
    ann("[value=pause]").click()
    ann("[value=resume]").click()
    expect(ann("[value=hit]")).to_be_visible()


def test_a_bubble_that_has_faded_doesnt_come_back_with_the_deal(open_tab):
    ann = open_tab().new(online="yes", timer=120, cards="KS TH 6S 8H")
    ann.page.clock.install()
    ann("label[for=say]").click()
    ann.page.get_by_role("button", name="Ouch!").click()
    expect(ann("[data-said]")).to_have_css("opacity", "1")
    ann.page.clock.fast_forward(7000)
    assert ann.bet(10)("[data-said]").evaluate("bubble => bubble.getAnimations().length") == 0
