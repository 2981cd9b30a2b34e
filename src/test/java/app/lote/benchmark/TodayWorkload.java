package app.lote.benchmark;

/** A look at Today, and the search of History. An edit stands for any job: the products are counted again after each. */
record TodayWorkload(TimedWindow window) {
    private static final String BACKLOG = "not in your shop";

    void run() {
        window.await(() -> window.press("Settings"), () -> window.shows("Price sources"));
        window.time(
                "open Today",
                () -> window.press("Today"),
                () -> window.shows("your attention") && window.shows(BACKLOG));
        window.time(
                "open History", () -> window.press("History"), () -> window.shows("Any outcome") && window.shows("1–"));
        window.await(() -> window.press("Settings"), () -> window.shows("Price sources"));
    }
}
