package app.lote.benchmark;

import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;

/** What an owner does under Suppliers, with the one that has a year of lists. It leaves the screen as it found it. */
record SuppliersWorkload(TimedWindow window) {
    private static final String OVERVIEW = LargeShop.SUPPLIERS.size() + " suppliers";
    private static final String ROWS = "1–100 of";

    void run() {
        window.time("open Suppliers", () -> window.press("Suppliers"), () -> window.shows(OVERVIEW));
        window.time(
                "open a supplier's page",
                () -> window.press(LargeShop.SUPPLIERS.get(0)),
                () -> window.shows(ROWS) && window.shows("since the first list"));
        window.time(
                "its costs over a year",
                () -> window.node("period", ComboBox.class).getSelectionModel().select(4),
                () -> window.shows("lists up to") && window.shows(ROWS));
        window.time("its offers", () -> window.press("Offers"), () -> window.shows("Tied") && window.shows(ROWS));
        window.time(
                "search its offers",
                () -> window.type("offerSearch", LargeShop.suppliersCode(0, 99_990)),
                () -> window.shows("1 row"));
        window.time("its lists", () -> window.press("Lists and rules"), () -> window.shows("52 rows"));
        window.await(() -> window.node("allSuppliers", Button.class).fire(), () -> window.shows(OVERVIEW));
        window.await(() -> window.press("Settings"), () -> !window.shows(OVERVIEW));
    }
}
