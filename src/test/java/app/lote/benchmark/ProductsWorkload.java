package app.lote.benchmark;

/** What an owner does under Products. It leaves the screen as it found it. */
record ProductsWorkload(TimedWindow window) {
    private static final String ALL = "1–100 of 100,000";

    void run() {
        window.time("open Products", () -> window.press("Products"), () -> window.shows(ALL));
        window.time("search by code", () -> window.type("search", "P099999"), () -> window.shows("1–1 of 1"));
        window.time("clear the search", () -> window.type("search", ""), () -> window.shows(ALL));
        window.await(() -> window.press("Settings"), () -> !window.shows(ALL));
    }
}
