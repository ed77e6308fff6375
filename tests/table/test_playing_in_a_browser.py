import pytest
from playwright.sync_api import expect

from tests.support.tab import DESKTOP, LOW_CARDS, PHONE


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
@pytest.mark.parametrize("script", [True, False])
def test_a_newcomer_plays_by_tapping(open_tab, size, script):
    tab = open_tab(size, script)
    tab.page.goto("/")
    expect(tab.press("Deal")("[data-welcome]")).to_have_count(0)
    tab.new(rules="casino", cards="8S TH 8D 7H 3C TC 9C").bet(25)
    tab.page.get_by_role("button", name="Hint").click()
    expect(tab("[data-best]")).to_have_attribute("data-move", "split")
    tab.press("Split").press("Double").press("Stand")
    expect(tab("[data-seat]")).to_have_attribute("data-points", "175")
    tab("summary:has-text('Options')").click()
    tab.page.get_by_role("button", name="Only hints").click()
    expect(tab("[data-verdict]")).to_have_count(0)
    tab.page.get_by_role("link", name="Review").click()
    tab.page.get_by_role("link", name="First", exact=True).click()
    expect(tab("[data-hand]")).to_have_count(1)


@pytest.mark.parametrize("script", [True, False])
def test_reload_and_back_repeat_nothing(open_tab, script):
    tab = open_tab(script=script).new(rules="classic", cards=LOW_CARDS).bet(10).press("Hit")
    tab.page.reload()
    tab.page.go_back()
    tab.page.go_forward()
    expect(tab("[data-hand] [data-card]")).to_have_count(3)


def test_moves_update_in_place_and_focus_stays_but_never_enters_the_box(open_tab):
    tab = open_tab().new(rules="classic", cards=LOW_CARDS)
    tab.page.evaluate("window.sameDocument = true")
    assert tab.bet(10).focus == "Submit"
    assert tab.press("Hit").focus == "Hit"
    assert tab.type("hit").focus == "command"
    expect(tab("[name=command]")).to_have_value("")
    assert tab.press("Stand").focus == "Deal"
    assert tab.page.evaluate("window.sameDocument")


def test_keys_make_moves_unless_a_field_has_focus(open_tab):
    tab = open_tab(DESKTOP).new(rules="casino", cards="8S TH 8D 7H 2C 3C 4C 5C KS 9H 6S TD")
    tab.bet(10)("[name=command]").press("h")
    expect(tab("[name=command]")).to_have_value("h")
    tab("[name=command]").blur()
    for key in "pHsd":
        tab.moving(lambda key=key: tab.page.keyboard.press(key))
    assert tab("[data-hand]").evaluate_all("all => all.map(h => h.dataset.total)") == ["14", "16"]
    tab.bet(10).moving(lambda: tab.page.keyboard.press("r"))
    expect(tab("[data-hand]")).to_have_attribute("data-outcome", "surrender")


def test_enter_deals_as_soon_as_the_page_opens(open_tab):
    tab = open_tab(DESKTOP).new(rules="classic", cards=LOW_CARDS)
    tab.moving(lambda: tab.page.keyboard.press("Enter"))
    expect(tab("[data-hand]")).to_have_attribute("data-bet", "10")


def test_a_refusal_keeps_what_was_typed(open_tab):
    tab = open_tab().new(rules="classic")
    tab("[name=command]").fill("2.5")
    tab.page.keyboard.press("Enter")
    expect(tab("[role=alert]")).to_contain_text("whole number")
    expect(tab("[name=command]")).to_have_value("2.5")
    expect(tab.type("2")("[role=alert]")).to_have_count(0)


def test_chips_stack_in_the_box_and_on_the_felt_and_can_be_undone(open_tab):
    tab = open_tab().new(rules="classic", cards=LOW_CARDS).tap(".chip[value='25']", times=3)
    tab.tap(".chip[value='50']")
    expect(tab("[name=command]")).to_have_value("100")
    tab.tap(".undo", times=2).tap(".chip[value='5']")
    expect(tab(".pile")).to_have_text("55")
    expect(tab.press("Submit")("[data-hand]")).to_have_attribute("data-bet", "55")
    expect(tab("[name=command]")).to_have_value("")


def test_a_chip_replaces_a_bet_that_was_too_large(open_tab):
    tab = open_tab().new(rules="classic")
    tab("[name=command]").fill("500")
    expect(tab.tap(".chip[value='5']")("[name=command]")).to_have_value("5")


def test_an_empty_submit_doesnt_wipe_a_podium(open_tab):
    tab = (
        open_tab()
        .new(rules="classic", bots=1, rounds=1, cards="9C KS TH 8C QS 8H")
        .type("10", "s")
        .ready()
    )
    tab(".submit").click()
    expect(tab("[role=alert]")).to_contain_text("The match is over.")
    expect(tab.ready().press("Next match")("[data-podium]")).to_have_count(0)


def test_chips_stack_straight_after_a_round(open_tab):
    tab = open_tab().new(rules="classic", cards="KS 9H QS 8H").bet(10).freeze().press("Stand")
    box = tab(".chip[value='1']").bounding_box()
    for _ in range(6):
        tab.page.mouse.click(box["x"] + 20, box["y"] + 20)
        tab.pass_time(200)
    assert int(tab("[name=command]").input_value()) >= 3


def test_letter_keys_act_only_at_the_table_and_can_be_turned_off(open_tab):
    tab = open_tab(DESKTOP).new(rules="casino", cards="KS 9H 6S AH").bet(10)
    posts = []
    tab.moving(lambda: tab.page.keyboard.press("n"))
    tab.page.on("request", lambda request: request.method == "POST" and posts.append(request))
    tab.page.get_by_role("link", name="Strategy").press("r")
    tab("summary:has-text('Options')").click()
    tab("[data-switch=keys]").click()
    tab("[value=hit]").press("r")
    tab.press("Stand")
    assert ["action=stand" in post.post_data for post in posts] == [True]


@pytest.mark.parametrize("path", ["/", "/rules"])
def test_a_menu_closes_on_escape_or_a_tap_outside(open_tab, path):
    tab = open_tab()
    tab.page.goto(path)
    for close in (lambda: tab.page.keyboard.press("Escape"), lambda: tab.page.mouse.click(9, 300)):
        tab("nav summary").click()
        expect(tab(".menu[open]")).to_have_count(1)
        close()
        expect(tab(".menu[open]")).to_have_count(0)


@pytest.mark.parametrize("script", [True, False])
def test_a_position_is_tried_beside_your_game(open_tab, script):
    tab = open_tab(script=script).new(rules="classic", cards=LOW_CARDS).bet(25)
    tab.page.goto("/odds?hand=565&up=10")
    tab.page.get_by_role("link", name="Play this position").click()
    tab.page.get_by_role("button", name="Hint").click()
    expect(tab("[data-best]")).to_be_visible()
    expect(tab("[data-hand]")).to_have_attribute("data-total", "16")
    tab.press("Stand").press("Submit")
    expect(tab("[data-hand]")).to_have_attribute("data-bet", "25")
    expect(tab.page).to_have_url("/")
