"""The frames that screens draw from a view, at chosen moments of its story."""

import pytest

# A time is written as seconds into the story. `framesAt` gives the frame at each of several moments.
SETUP = """async () => {
    const { Timeline, lagOf } = await import("/static/games/shared/timeline.js");
    const { setClock } = await import("/static/games/shared/clock.js");
    const time = (seconds) => new Date(Date.UTC(2026, 0, 1) + seconds * 1000).toISOString();
    const scene = (n, kind, starts, at, until, table = {}) => ({
        n, kind, text: kind, starts: time(starts), at: time(at), until: time(until),
        scene: { turn: 1, players: [], fates: [], ...table },
    });
    const view = (fields) => ({ turn: 1, screen_lag: 0, story: [], players: [], bargains: [], remarks: [], ...fields });
    const framesAt = (steps, options) => {
        let frame;
        const timeline = new Timeline((it) => (frame = it), options);
        return steps.map(([seconds, latest]) => {
            setClock(time(seconds));
            timeline.follow(latest);
            clearTimeout(timeline.timer);
            return frame;
        });
    };
    Object.assign(window, { time, scene, view, framesAt, lagOf, setClock });
}"""


@pytest.fixture
def run(new_page, server):
    page = new_page()
    page.goto(server.page_url)
    page.evaluate(SETUP)
    return lambda body: page.evaluate(f"() => {{ {body} }}")


def test_phones_wait_for_a_slow_television_and_its_countdown_runs_ahead(run):
    phone, screen, deadline, measured = run("""
        const rolled = view({ screen_lag: 3, die: 2, deadline: time(12), story: [scene(1, "roll", 0, 1, 3, { die: 2 })],
            question: { window: "pursuit", standoff: true, at: time(4) } });
        const steps = [[-1, view({ die: null })], [1.5, rolled], [3.5, rolled], [4.5, rolled]];
        const [onPhone, onScreen] = [framesAt(steps), framesAt(steps, { sharedScreen: true })];
        const seen = (frame) => [frame.view.die, Boolean(frame.beat), Boolean(frame.view.question)];
        setClock(time(3.3));
        return [onPhone.slice(1).map(seen), seen(onScreen[1]), onScreen[1].view.deadline === time(9),
            [0, 4, -9].map((flash) => lagOf(time(flash)))];
    """)
    assert phone == [[None, False, False], [None, True, False], [2, True, True]]
    assert (screen, deadline, measured) == ([2, True, True], True, [3, None, None])


def test_a_phone_that_opens_while_it_waits_for_the_television_draws_the_table_before_the_scene(run):
    assert run("""
        const roll = { ...scene(1, "roll", 0, 1, 3, { die: 2 }), before: { turn: 1, players: [], die: null } };
        const [{ view: shown, beat }] = framesAt([[1.5, view({ screen_lag: 3, die: 2, story: [roll] })]]);
        return [shown.die, shown.story, shown.question, beat];
    """) == [None, [], None, None]


def test_no_countdown_or_hold_is_shown_while_orders_may_close_the_window(run):
    on_order, asked, late_television = run("""
        const open = view({ deadline: time(9), story: [scene(1, "roll", 0, 1, 3)],
            question: { window: "pursuit", can_hold: true, at: time(1) } });
        const seen = ({ view }) => [Boolean(view.deadline), view.question.can_hold];
        return [framesAt([[2, open], [3.2, open], [3.6, open]]).map(seen),
            framesAt([[2, { ...open, prompt: {} }]]).map(seen),
            framesAt([6, 7].map((at) => [at, { ...open, screen_lag: 3 }]), { sharedScreen: true }).map(seen)];
    """)
    assert (on_order, asked) == ([[False, False], [False, False], [True, True]], [[True, True]])
    assert late_television == [[False, False], [True, True]]


def test_a_word_and_a_bargain_are_as_they_were_until_their_scene(run):
    card, favour = run("""
        const then = (broken, fate) =>
            ({ players: [{ seat: 0, word: { broken } }], fates: [{ id: 7, fates: [fate] }] });
        const before = view({ bargains: [{ id: 7, state: "agreed", sides: [{ fate: "pending" }] }] });
        const after = view({ turn: 2, players: [{ seat: 0, word: { broken: 1 } }], story: [
            scene(1, "card", 0, 0, 2, then(0, "pending")), scene(2, "favour", 2, 2, 4, then(1, "broken")),
            scene(3, "deal", 4, 4, 6, { turn: 2 })] });
        return framesAt([[-1, before], [1, after], [3, after]]).slice(1).map(({ view }) =>
            [view.players[0].word.broken, view.bargains[0].sides[0].fate, view.orders_late]);
    """)
    assert (card, favour) == ([0, "pending", True], [1, "broken", True])
