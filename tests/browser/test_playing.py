import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESKTOP, PHONE

LOW_CARDS = "2C TH 2D 7D 2H 2S 3C 3D"
ANIMATED = "document.getAnimations().map(a => [a.effect.target, a.effect.getTiming().delay])"


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
@pytest.mark.parametrize("script", [True, False])
def test_a_newcomer_plays_by_tapping(open_tab, size, script):
    tab = open_tab(size, script)
    tab.page.goto("/")
    expect(tab.press("Submit")("[data-welcome]")).to_have_count(0)
    tab.new(rules="casino", cards="8S TH 8D 7H 3C TC 9C").press("Bet 25")
    tab.page.get_by_role("button", name="Hint").click()
    expect(tab("[data-best]")).to_have_attribute("data-move", "split")
    tab.press("Split").press("Double").press("Stand")
    expect(tab("[data-seat]")).to_have_attribute("data-points", "175")
    tab("summary:has-text('Coach')").click()
    tab.page.get_by_role("button", name="Off").click()
    expect(tab("summary:has-text('Coach')")).to_have_text("Coach: off")
    tab.page.get_by_role("link", name="Review").click()
    tab.page.get_by_role("link", name="Start").click()
    expect(tab("[data-hand]")).to_have_count(1)


@pytest.mark.parametrize("script", [True, False])
def test_reload_and_back_repeat_nothing(open_tab, script):
    tab = open_tab(script=script).new(cards=LOW_CARDS).press("Bet 10").press("Hit")
    tab.page.reload()
    tab.page.go_back()
    tab.page.go_forward()
    expect(tab("[data-hand] [data-card]")).to_have_count(3)


def test_moves_update_in_place_and_focus_stays_but_never_enters_the_box(open_tab):
    tab = open_tab().new(cards=LOW_CARDS)
    tab.page.evaluate("window.sameDocument = true")
    assert tab.press("Bet 10").focus == "Submit"
    assert tab.press("Hit").focus == "Hit"
    assert tab.type("hit").focus == "command"
    expect(tab("[name=command]")).to_have_value("")
    assert tab.press("Stand").focus == "Submit"
    assert tab.page.evaluate("window.sameDocument")


def test_keys_make_moves_unless_a_field_has_focus(open_tab):
    tab = open_tab(DESKTOP).new(rules="casino", cards="8S TH 8D 7H 2C 3C 4C 5C KS 9H 6S TD")
    tab.press("Bet 10")("[name=command]").press("h")
    expect(tab("[name=command]")).to_have_value("h")
    tab("[name=command]").blur()
    for key in "pHsd":
        tab.moving(lambda key=key: tab.page.keyboard.press(key))
    assert tab("[data-hand]").evaluate_all("all => all.map(h => h.dataset.total)") == ["14", "16"]
    tab.press("Bet 10").moving(lambda: tab.page.keyboard.press("r"))
    expect(tab("[data-hand]")).to_have_attribute("data-outcome", "surrender")


def test_a_refusal_keeps_what_was_typed(open_tab):
    tab = open_tab().new()
    tab("[name=command]").fill("2.5")
    tab.page.keyboard.press("Enter")
    expect(tab("[role=alert]")).to_contain_text("whole number")
    expect(tab("[name=command]")).to_have_value("2.5")
    expect(tab.type("2")("[role=alert]")).to_have_count(0)


@pytest.mark.parametrize("arrives", [False, True])
def test_a_failed_request_says_so_and_a_retry_makes_one_move(open_tab, arrives):
    def fail(route):
        if arrives:
            route.fetch()
        route.abort()

    tab = open_tab().new(cards=LOW_CARDS).press("Bet 10")
    tab.page.route("**/", fail, times=1)
    tab("[value=hit]").click()
    expect(tab("[role=alert]")).to_contain_text("didn't get through")
    tab.press("Retry")
    expect(tab("[data-hand] [data-card]")).to_have_count(3)
    expect(tab("[role=alert]")).to_have_count(0)


def test_only_new_cards_move_and_motion_never_blocks_the_next_move(open_tab):
    def moving_cards():
        return dict(tab.page.evaluate(f"{ANIMATED}.map(([e, wait]) => [e.dataset.card, wait])"))

    tab = open_tab(motion=True).new(cards="2C 3H 2D 4D 2H 5S 6S")
    # Frozen, so that what is moving can be read at leisure.
    tab.page.context.new_cdp_session(tab.page).send(
        "Animation.setPlaybackRate", {"playbackRate": 0}
    )
    tab.press("Bet 10").page.evaluate("document.getAnimations().forEach(a => a.finish())")
    tab.press("Hit")
    assert moving_cards() == {"2H": 0}
    tab.press("Stand")
    waits = moving_cards()
    assert waits.keys() == {"3H", "5S", "6S", None}
    assert waits["3H"] < waits["5S"] < waits["6S"] < waits[None]
    expect(tab.press("Bet 10")(".tags")).to_contain_text("Round 2")
    tab.page.reload()
    assert moving_cards() == {}


@pytest.mark.parametrize(("motion", "pause"), [(True, 1000), (False, 0)])
def test_the_duel_dealers_pause_is_in_the_page_and_not_under_reduced_motion(
    open_tab, motion, pause
):
    tab = open_tab(motion=motion).new(rules="duel", seed=500).press("Stand")
    waits = tab("[role=status] > *").evaluate_all(
        "all => all.map(line => 1000 * parseFloat(getComputedStyle(line).animationDelay))"
    )
    assert waits[2] - waits[1] == pytest.approx(pause, abs=1)
    assert motion or tab.page.evaluate(ANIMATED) == []


def test_a_first_visit_is_light_and_all_from_this_host(open_tab, server):
    tab, requests = open_tab(), []
    tab.page.on("requestfinished", lambda request: requests.append(request))
    tab.page.goto("/", wait_until="networkidle")
    sizes = [request.sizes() for request in requests]
    assert all(request.url.startswith(server.url) for request in requests)
    assert 8_000 < sum(s["responseBodySize"] + s["responseHeadersSize"] for s in sizes) <= 30_000
