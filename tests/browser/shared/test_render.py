"""The renderer that both screens share, on a real page under its Content-Security-Policy."""

import pytest

SETUP = """async () => {
    Object.assign(window, await import("/static/games/shared/render.js"));
    window.root = document.body.appendChild(document.createElement("div"));
}"""


@pytest.fixture
def run(new_page, server):
    page = new_page()
    page.goto(server.page_url)
    page.evaluate(SETUP)
    return lambda body: page.evaluate(f"async () => {{ {body} }}")


def test_the_page_follows_the_tree_and_text_stays_text(run):
    first, second, taps = run("""
        const taps = [];
        render(root, h("p#a.b", { class: { c: true, d: false }, hidden: true, "aria-busy": false, style: { "--e": 1 },
            onclick: () => taps.push("old") }, "<b>x</b>", 0, null, [h("svg", h("use"))]));
        const first = [root.innerHTML, root.querySelector("use") instanceof SVGElement];
        render(root, h("p#a", { onclick: () => taps.push("new") }, "y"));
        root.firstChild.click();
        return [first, root.innerHTML, taps];
    """)
    attributes = 'class="b c" hidden="" aria-busy="false" id="a" style="--e: 1;"'
    assert first == [f"<p {attributes}>&lt;b&gt;x&lt;/b&gt;<svg><use></use></svg></p>", True]
    assert (second, taps) == ('<p id="a" style="">y</p>', ["new"])


def test_drawing_the_same_tree_touches_nothing(run):
    changes, calls = run("""
        const calls = [];
        const list = () => h("ul", { role: "status", drawn: (it, isNew) => calls.push([it.isConnected, isNew]) },
            ["a", "b"].map(key => h("li", { key, style: { "--x": key } }, key)));
        render(root, list());
        const watcher = new MutationObserver(() => {});
        watcher.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
        render(root, list());
        return [watcher.takeRecords().length, calls];
    """)
    assert (changes, calls) == (0, [[True, True], [True, False]])


def test_keyed_fields_keep_their_text_and_the_focus_in_any_order(run):
    orders = ["abcd", "dcba", "xbyad", "adb", "bzda"]
    seen = run(f"""
        const draw = order => render(root, [...order].map(key => h("input", {{ key, name: key, value: "" }})));
        draw("b");
        const field = root.firstChild;
        field.value = "typed";
        field.focus();
        return {orders}.map(order => {{
            draw(order);
            return [[...root.children].map(it => it.name).join(""), document.activeElement.value];
        }});
    """)
    assert seen == [[order, "typed"] for order in orders]


def test_changes_in_one_task_are_drawn_once(run):
    assert run("""
        let draws = 0;
        const update = mount(root, { a: "1", b: "1" }, ({ a, b }) => (draws++, a + b));
        update({ a: "2" });
        update({ b: "3" });
        await null;
        return [draws, root.textContent];
    """) == [1, "23"]
